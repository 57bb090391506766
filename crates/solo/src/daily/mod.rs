//! The daily challenge: one deal for everyone, and a first attempt each.

mod board;
mod day;

pub use board::routes;
pub use day::Day;
use parlor_accounts::User;
use parlor_base::{ApiError, ApiResult};
use parlor_lessons::{Daily, Mark, PLAYER};
use parlor_rules::{Intervention, Line, Viewer};
use parlor_tables::wire::OccasionKind;
use parlor_tables::{Arrangement, FinishedGame, Fortune, Terms};
use sea_orm::ActiveValue::Set;
use sea_orm::sea_query::OnConflict;
use sea_orm::{
    ColumnTrait, DatabaseTransaction, DeriveActiveEnum, EntityTrait, EnumIter, IntoActiveModel, QueryFilter,
    TransactionTrait,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::rows::attempt::{self, Column};
use crate::{Solo, against_bots, occasion};

/// Whether a first attempt counts, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, EnumIter, DeriveActiveEnum)]
#[serde(rename_all = "snake_case")]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[schema(as = DailyStanding)]
pub enum Standing {
    Counts,
    /// It was begun without an account.
    Guest,
    Resigned,
    /// It was finished after the day's end, when the deal was no longer a secret.
    Late,
}

impl Solo {
    /// The table of today's challenge: the one that is under way, else a first attempt, else one for practice.
    async fn begin_daily(&self, user: &User, game: &str) -> ApiResult<String> {
        let ((_, daily), tables) = (self.part::<Daily>(game)?, &self.0.tables);
        let day = Day::at(self.0.clock.now());
        let occasion = occasion(OccasionKind::Daily, day);
        let key = (user.id.to_string(), game.to_owned(), day.0);
        // Read before the tables are, so that a first attempt which is still running is never taken for a past one.
        let is_first = attempt::Entity::find_by_id(key.clone()).one(self.0.store.reader()).await?.is_none();
        if let Some(id) = self.running(Some(&user.id)).await?.table(game, &occasion) {
            return Ok(id);
        }
        tables.allow_another_table(&user.id).await?;
        let terms = Terms {
            earns: is_first,
            hints: false,
            takebacks: false,
            closed_until: Some(day.end()),
            fortune: Fortune::Keyed(day.to_string()),
            bot_nodes: Some(daily.nodes),
            ..Terms::default()
        };
        let table = against_bots(game, &user.id, daily.bots, daily.level, occasion);
        let table = Arrangement { options: (daily.options)(day.0), spectators: false, terms, ..table };

        let transaction = self.0.store.writer().begin().await?;
        let arranged = tables.arrange_in(&transaction, table).await?;
        if is_first {
            let row = attempt::Model {
                user_id: user.id.to_string(),
                game: game.into(),
                day: day.0,
                table_id: arranged.id.clone(),
                standing: if user.guest { Standing::Guest } else { Standing::Counts },
                won: false,
                figures: None,
                merit: None,
                finished_at: None,
            };
            let once = OnConflict::columns([Column::UserId, Column::Game, Column::Day]).do_nothing().to_owned();
            let insert = attempt::Entity::insert(row.into_active_model()).on_conflict(once);
            if insert.exec_without_returning(&transaction).await? == 0 {
                // Another request of theirs came first, and its table is the attempt.
                let first = attempt::Entity::find_by_id(key).one(&transaction).await?;
                transaction.rollback().await?;
                return first.map(|row| row.table_id).ok_or_else(|| ApiError::internal("a first attempt vanished"));
            }
        }
        transaction.commit().await?;
        Ok(tables.open_arranged(arranged).await)
    }
}

pub async fn mark(game: &FinishedGame) -> ApiResult<Option<Mark>> {
    let Some(&Daily { mark, .. }) = game.title.extra() else { return Ok(None) };
    let game = game.clone();
    let judge = move || Ok(Some(mark(&game.outcome, &game.replay()?.view(Viewer::Seat(PLAYER)))));
    tokio::task::spawn_blocking(judge).await.map_err(ApiError::internal)?
}

/// Enters the result of a game, if it was a first attempt.
pub async fn enter(db: &DatabaseTransaction, game: &FinishedGame, mark: Mark) -> ApiResult<()> {
    let this = || Column::TableId.eq(&game.table_id);
    let Some(row) = attempt::Entity::find().filter(this()).one(db).await? else { return Ok(()) };
    let standing = match row.standing {
        Standing::Counts if game.log.contains(&Line::Intervention(PLAYER, Intervention::Resign)) => Standing::Resigned,
        Standing::Counts if game.finished_at >= Day(row.day).end() => Standing::Late,
        standing => standing,
    };
    let won = game.seats[PLAYER.index()].won;
    let result = attempt::ActiveModel {
        standing: Set(standing),
        won: Set(won),
        figures: Set(Some(serde_json::to_string(&mark.figures).map_err(ApiError::internal)?)),
        merit: Set((standing == Standing::Counts).then(|| merit(won, mark.order))),
        finished_at: Set(Some(game.finished_at)),
        ..Default::default()
    };
    attempt::Entity::update_many().set(result).filter(this()).exec(db).await?;
    Ok(())
}

/// One number that sorts as a win, and then each figure of the order, would.
fn merit(won: bool, order: [i32; 2]) -> i64 {
    const HALF: i64 = 1 << 23;
    order
        .into_iter()
        .fold(won.into(), |merit, figure| merit * 2 * HALF + i64::from(figure).clamp(-HALF, HALF - 1) + HALF)
}
