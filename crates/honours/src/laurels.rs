//! The achievements for being among those who have won the most. Awarding one twice does nothing, so any number of
//! nodes may look at once.

use std::ops::Range;
use std::time::Duration;

use parlor_accounts::{AfterCommit, UserId};
use parlor_base::{ApiResult, Millis};
use parlor_feats::Laurel;
use sea_orm::sea_query::{Expr, ExprTrait, Query};
use sea_orm::{ColumnTrait, DbErr, EntityTrait, QueryFilter, QueryOrder, QuerySelect, Select, TransactionTrait};

use crate::careers::{self, Against};
use crate::rows::reward::{Column, Entity};
use crate::{Honours, calendar, standing};

const PLACES: u64 = 10;
/// So that on a new site the first win is not enough.
const FEWEST_WINS: i64 = 10;
const LOOK_EVERY: Duration = Duration::from_secs(6 * 60 * 60);

fn wins_in(game: &str, during: &Range<Millis>) -> Select<Entity> {
    let wins = Entity::find().filter(Column::Game.eq(game)).filter(Column::Won.eq(true));
    wins.filter(Column::At.gte(during.start)).filter(Column::At.lt(during.end))
}

impl Honours {
    pub(crate) async fn keep_crowning(self) {
        loop {
            let next = self.0.clock.after(LOOK_EVERY);
            for (game, _) in self.games() {
                if let Err(cause) = self.crown_in(game).await {
                    tracing::error!(%cause, game, "those who have won the most could not be honoured");
                }
            }
            self.0.clock.sleep_until(next).await;
        }
    }

    async fn crown_in(&self, game: &str) -> ApiResult<()> {
        // The last month with a win need not be the one just gone, as the site may have been down.
        let earlier = 0..calendar::month_of(self.0.clock.now()).start;
        let last_win = wins_in(game, &earlier).order_by_desc(Column::At).one(self.0.store.reader()).await?;
        let month = last_win.map(|win| (Laurel::Month, calendar::month_of(win.at)));
        for (laurel, during) in month.into_iter().chain([(Laurel::AllTime, 0..Millis::MAX)]) {
            for user in self.leaders(game, &during).await? {
                self.crown(&user.into(), game, laurel).await?;
            }
        }
        Ok(())
    }

    /// Accounts that are not banned. Of equals, whoever got there first is ahead.
    async fn leaders(&self, game: &str, during: &Range<Millis>) -> Result<Vec<String>, DbErr> {
        let accounts = Query::select().column("id").from("users").and_where(Expr::col("guest").eq(false)).take();
        let wins = || Expr::col(Column::TableId).count();
        let welcome = parlor_community::names_nobody_banned(Expr::col((Entity, Column::UserId)));
        let theirs = wins_in(game, during).filter(Column::UserId.in_subquery(accounts)).filter(welcome);
        let by_user = theirs.group_by(Column::UserId);
        let ranked = by_user.having(wins().gte(FEWEST_WINS)).order_by_desc(wins());
        let ranked = ranked.order_by_asc(Expr::col(Column::At).max()).limit(PLACES);
        ranked.select_only().column(Column::UserId).into_tuple().all(self.0.store.reader()).await
    }

    async fn crown(&self, user: &UserId, game: &str, laurel: Laurel) -> ApiResult<()> {
        let (db, mut after) = (self.0.store.writer().begin().await?, AfterCommit::default());
        standing::lock(&db, user).await?;
        let career = careers::change(&db, user, game, Against::All, |career| laurel.enter(career)).await?;
        if !self.award(&db, user, game, &career, self.0.clock.now()).await?.is_empty() {
            self.announce(user, &mut after);
        }
        after.commit(db).await
    }
}
