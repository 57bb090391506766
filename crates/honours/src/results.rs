//! Rewards each finished game, in the transaction of its receipt.

use std::collections::BTreeMap;

use parlor_accounts::{AfterCommit, UserId, async_trait};
use parlor_base::{ApiError, ApiResult, Limits, Millis};
use parlor_feats::{Deeds, Feats, Opposition, Sitting, Stored, Tally, Verdict};
use parlor_ledger::{Entry, Kind, PAID_GAMES};
use parlor_rules::Seat;
use parlor_search::Level;
use parlor_tables::{Consumer, FinishedGame};
use sea_orm::{ColumnTrait, DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, PaginatorTrait, QueryFilter};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::careers::{self, Against};
use crate::medals::Medal;
use crate::pay::{self, Experience, Finish};
use crate::rows::reward::{Column, Entity, Model};
use crate::{Honours, calendar, standing, to_json};

/// Why a game earned less than it might have.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Withheld {
    /// Such a table earns nothing: someone held two seats, or the start was set.
    Table,
    /// A bot played my seat at the end.
    Left,
    /// It was over before it had really begun.
    NoContest,
    /// It counts, but pays no gold.
    DailyLimit,
}

/// A reward as it is stored.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Detail {
    withheld: Option<Withheld>,
    xp: i64,
    xp_after: i64,
    streak: i64,
    win_gold: i64,
    event_gold: i64,
    achievements: Vec<String>,
}

/// What a game earned me.
#[derive(Serialize, ToSchema)]
pub struct Reward {
    #[schema(required)]
    withheld: Option<Withheld>,
    before: Experience,
    after: Experience,
    /// Wins in a row, with this one; 0 if it was no win.
    streak: i64,
    win_gold: i64,
    /// From the game's own events.
    event_gold: i64,
    medals: Vec<Medal>,
}

#[async_trait]
impl Consumer for Honours {
    /// By seat; those of bots are left empty.
    type Findings = Vec<Deeds>;

    async fn study(&self, game: &FinishedGame) -> ApiResult<Vec<Deeds>> {
        let game = game.clone();
        let judge = move || {
            let mut all = vec![Deeds::default(); game.seats.len()];
            let Some(feats) = game.title.extra::<Feats>() else { return Ok(all) };
            let people = Seat::all(game.seats.len() as u8).filter(|seat| game.seats[seat.index()].bot.is_none());
            let people: Vec<_> = people.map(|seat| (seat, Verdict::of(&game.outcome, seat))).collect();
            let stored =
                Stored { version: game.rules_version, seats: all.len(), options: &game.options, lines: &game.log };
            for ((seat, _), deeds) in people.iter().zip(feats.judge(&stored, &people).map_err(ApiError::internal)?) {
                all[seat.index()] = deeds;
            }
            Ok(all)
        };
        tokio::task::spawn_blocking(judge).await.map_err(ApiError::internal)?
    }

    async fn apply(
        &self,
        db: &DatabaseTransaction,
        game: &FinishedGame,
        deeds: Vec<Deeds>,
        after: &mut AfterCommit,
    ) -> ApiResult<()> {
        // Each person once, and in the order of their ids, which is the order of their locks.
        let people = game.seats.iter().enumerate().filter_map(|(index, seat)| Some((seat.person.as_ref()?, index)));
        for (user, seat) in people.collect::<BTreeMap<_, _>>() {
            self.reward(db, game, user, seat, &deeds[seat]).await?;
            self.announce(user, after);
        }
        Ok(())
    }
}

impl Honours {
    async fn reward(
        &self,
        db: &DatabaseTransaction,
        game: &FinishedGame,
        user: &UserId,
        seat: usize,
        deeds: &Deeds,
    ) -> ApiResult<()> {
        let mut standing = standing::lock(db, user).await?;
        let mut sitting = self.sitting(game, user, seat, standing.utc_offset).await?;
        let (counts, won, at) = (sitting.counts(deeds), sitting.verdict.won(), game.finished_at);
        let partner = partner_of(game, seat).filter(|_| counts && won);
        if let Some(partner) = partner {
            sitting.partner_wins = wins_with(db, user, partner, &game.game).await? + 1;
        }
        let enter = |career: &mut Tally| sitting.enter(deeds, career);
        let career = careers::change(db, user, &game.game, Against::All, enter).await?;
        let achievements = self.award(db, user, &game.game, &career, at).await?;
        let mut detail = Detail { achievements, ..Detail::default() };
        if counts {
            careers::change(db, user, &game.game, sitting.opposition.into(), enter).await?;
            let people = game.seats.iter().filter(|seat| seat.bot.is_none()).count();
            let place = game.seats[seat].rank;
            detail.xp = pay::xp(Finish { won, place, seats: game.seats.len(), people, bonus: deeds.xp });
            detail.streak = career.current_run("streak");
            (detail.win_gold, detail.event_gold) = (pay::gold(detail.streak), deeds.gold);
            if detail.win_gold + detail.event_gold > 0 && self.is_paid_up(db, user, at).await? {
                (detail.win_gold, detail.event_gold, detail.withheld) = (0, 0, Some(Withheld::DailyLimit));
            }
        } else {
            detail.withheld = Some(match () {
                () if !game.earns => Withheld::Table,
                () if deeds.hollow => Withheld::NoContest,
                () => Withheld::Left,
            });
        }
        for (kind, amount) in [(Kind::Win, detail.win_gold), (Kind::Event, detail.event_gold)] {
            let entry = Entry { user, amount, kind, reference: &game.table_id, note: Some(&game.game), at };
            parlor_ledger::post(db, entry).await?;
        }
        standing.xp += detail.xp;
        detail.xp_after = standing.xp;
        standing::save(db, standing).await?;
        let row = Model {
            user_id: user.to_string(),
            table_id: game.table_id.clone(),
            game: game.game.clone(),
            won: counts && won,
            partner_id: partner.map(ToString::to_string),
            gold: detail.win_gold + detail.event_gold,
            detail: to_json(&detail),
            at,
        };
        Entity::insert(row.into_active_model()).exec_without_returning(db).await?;
        Ok(())
    }

    async fn sitting(&self, game: &FinishedGame, user: &UserId, seat: usize, utc_offset: i32) -> ApiResult<Sitting> {
        let (hour, holiday) = calendar::local(game.started_at, utc_offset);
        let sound = self.0.accounts.profile(user).await?.and_then(|profile| profile.preferences.sound);
        let occasion = game.occasion.as_ref().map(|occasion| {
            let kind = serde_json::json!(occasion.kind);
            (kind.as_str().unwrap_or_default().to_owned(), occasion.reference.clone())
        });
        Ok(Sitting {
            verdict: Verdict::of(&game.outcome, Seat::at(seat)),
            earns: game.earns,
            left: game.seats[seat].left,
            // A person comes before every bot, and the weakest bot before the others.
            opposition: game.opponents(seat).map(|other| opposition(other.bot)).min().unwrap_or(Opposition::People),
            people: game.seats.iter().filter(|seat| seat.bot.is_none() && !seat.left).count(),
            partner_wins: 0,
            hour,
            holiday,
            sound_off: sound == Some(false),
            occasion,
        })
    }

    async fn is_paid_up(&self, db: &DatabaseTransaction, user: &UserId, at: Millis) -> Result<bool, DbErr> {
        let lately = Entity::find().filter(Column::UserId.eq(user.as_str())).filter(Column::At.gt(at - calendar::DAY));
        Ok(self.0.limits == Limits::On && lately.filter(Column::Gold.gt(0)).count(db).await? >= PAID_GAMES)
    }

    /// Nothing for someone who did not play at that table, or until its result has been dealt with.
    pub(crate) async fn reward_of(&self, user: &UserId, table: &str) -> ApiResult<Option<Reward>> {
        let row = Entity::find_by_id((user.to_string(), table.to_owned())).one(self.0.store.reader()).await?;
        let Some(row) = row else { return Ok(None) };
        let detail: Detail = serde_json::from_str(&row.detail).map_err(ApiError::internal)?;
        Ok(Some(Reward {
            withheld: detail.withheld,
            before: Experience::of(detail.xp_after - detail.xp),
            after: Experience::of(detail.xp_after),
            streak: detail.streak,
            win_gold: detail.win_gold,
            event_gold: detail.event_gold,
            medals: detail.achievements.iter().filter_map(|id| self.medal(&row.game, id, row.at)).collect(),
        }))
    }
}

fn opposition(bot: Option<Level>) -> Opposition {
    match bot {
        None => Opposition::People,
        Some(Level::Beginner) => Opposition::Beginner,
        Some(Level::Easy) => Opposition::Easy,
        Some(Level::Normal) => Opposition::Normal,
        Some(Level::Hard) => Opposition::Hard,
        Some(Level::Expert) => Opposition::Expert,
    }
}

/// The person who played to the end on this seat's side.
fn partner_of(game: &FinishedGame, seat: usize) -> Option<&UserId> {
    let partner = (0..game.seats.len()).find(|&other| other != seat && game.are_partners(seat, other))?;
    game.seats[partner].person.as_ref().filter(|_| !game.seats[partner].left)
}

async fn wins_with(db: &DatabaseTransaction, user: &UserId, partner: &UserId, game: &str) -> Result<i64, DbErr> {
    let together = Entity::find().filter(Column::PartnerId.eq(partner.as_str())).filter(Column::Game.eq(game));
    Ok(together.filter(Column::UserId.eq(user.as_str())).count(db).await? as i64)
}
