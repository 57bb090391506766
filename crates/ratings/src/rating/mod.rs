//! Each person's two ratings in each game, and what a finished game does to them.

pub mod glicko;
mod routes;

use std::collections::BTreeMap;

use glicko::{Contender, NEWCOMER, Skill};
use parlor_base::Millis;
use parlor_tables::FinishedGame;
pub use routes::routes;
use sea_orm::sea_query::OnConflict;
use sea_orm::{
    ActiveModelTrait, ColumnTrait, ConnectionTrait, DatabaseTransaction, DbErr, DeriveActiveEnum, EntityTrait,
    EnumIter, IntoActiveModel, QueryFilter, QuerySelect, QueryTrait,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::boards;
use crate::rows::change;
use crate::rows::rating::{Column, Entity, Model};

/// `ranked` moves with the games of the ranked queues alone; `casual` with all others, against bots too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumIter, DeriveActiveEnum)]
#[serde(rename_all = "snake_case")]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[schema(as = RatingPool)]
pub enum Pool {
    #[default]
    Ranked,
    Casual,
}

impl Model {
    /// With the doubt that has grown since its last game.
    pub fn skill_at(&self, time: Millis) -> Skill {
        let Self { rating, deviation, volatility, .. } = *self;
        glicko::after_idling(Skill { rating, deviation, volatility }, time - self.played_at)
    }
}

/// The ranked ratings of those of these people who have one.
pub async fn ranked(db: &impl ConnectionTrait, game: &str, users: Vec<&str>) -> Result<BTreeMap<String, Model>, DbErr> {
    let theirs = Entity::find().filter(Column::UserId.is_in(users)).filter(Column::Game.eq(game));
    let rows = theirs.filter(Column::Pool.eq(Pool::Ranked)).all(db).await?;
    Ok(rows.into_iter().map(|row| (row.user_id.clone(), row)).collect())
}

/// Rates every person at a table, each against the ratings that the others had before it.
pub async fn rate(db: &DatabaseTransaction, game: &FinishedGame) -> Result<(), DbErr> {
    let (pool, at) = (if game.rated { Pool::Ranked } else { Pool::Casual }, game.finished_at);
    // In order of id, so that two nodes never wait for each other's locks.
    let people: BTreeMap<_, _> =
        game.seats.iter().enumerate().filter_map(|(index, seat)| Some((seat.person.as_ref()?, index))).collect();
    let mut rows = BTreeMap::new();
    for (person, index) in people {
        rows.insert(index, lock(db, person.as_str(), &game.game, pool, at).await?);
    }
    let contender = |index: usize| {
        let seat = &game.seats[index];
        Contender {
            skill: rows.get(&index).map(|row| row.skill_at(at)).or(seat.bot.map(glicko::of_bot)).unwrap_or(NEWCOMER),
            side: (0..index).find(|&other| game.are_partners(index, other)).unwrap_or(index),
            rank: if seat.left { u8::MAX } else { seat.rank },
        }
    };
    let contenders: Vec<_> = (0..game.seats.len()).map(contender).collect();
    for (index, old) in rows {
        let Skill { rating, deviation, volatility } = glicko::after_game(&contenders, index);
        let change = change::Model {
            table_id: game.table_id.clone(),
            seat: index as i32,
            user_id: old.user_id.clone(),
            game: old.game.clone(),
            pool,
            old_rating: old.rating,
            rating,
            deviation,
            at,
        };
        change::Entity::insert(change.into_active_model()).exec_without_returning(db).await?;
        let new =
            Model { rating, deviation, volatility, games: old.games + 1, played_at: old.played_at.max(at), ..old };
        boards::post_rating(db, &new).await?;
        new.into_active_model().reset_all().update(db).await?;
    }
    Ok(())
}

/// Someone's rating, made if need be, and held until the transaction ends.
async fn lock(db: &DatabaseTransaction, user: &str, game: &str, pool: Pool, at: Millis) -> Result<Model, DbErr> {
    let Skill { rating, deviation, volatility } = NEWCOMER;
    let new =
        Model { user_id: user.into(), game: game.into(), pool, rating, deviation, volatility, games: 0, played_at: at };
    let keep = OnConflict::columns([Column::UserId, Column::Game, Column::Pool]).do_nothing().to_owned();
    db.execute(&Entity::insert(new.into_active_model()).on_conflict(keep).into_query()).await?;
    let row = Entity::find_by_id((user.to_owned(), game.to_owned(), pool)).lock_exclusive().one(db).await?;
    row.ok_or(DbErr::RecordNotInserted)
}
