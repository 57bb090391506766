//! Leaderboards. Each person's line is kept up as games finish, so reading a board never reads a game.

mod names;
mod pages;
mod routes;

use names::Against;
pub use names::is_of_wins;
use parlor_tables::FinishedGame;
pub use routes::routes;
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use sea_orm::{DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, QueryFilter};

use crate::ladders;
use crate::rating::glicko::is_provisional;
use crate::rows::leader::{Column, Entity, Model};
use crate::rows::rating;

/// Added to the merit of a rating that is not provisional, so that no lucky first game tops a board.
const ESTABLISHED: i64 = 1_000_000;

pub async fn post_rating(db: &DatabaseTransaction, row: &rating::Model) -> Result<(), DbErr> {
    let line = Model {
        user_id: row.user_id.clone(),
        board: names::of_rating(&row.game, row.pool),
        merit: row.rating.round() as i64 + if is_provisional(row.deviation) { 0 } else { ESTABLISHED },
        seniority: -row.played_at,
        games: row.games.into(),
    };
    let replace = same_line().update_columns([Column::Merit, Column::Seniority, Column::Games]).to_owned();
    Entity::insert(line.into_active_model()).on_conflict(replace).exec_without_returning(db).await.map(drop)
}

/// Counts a game for each of its people on every board that it belongs to. A shared win counts in full for each winner.
pub async fn count_wins(db: &DatabaseTransaction, game: &FinishedGame) -> Result<(), DbErr> {
    let division = ladders::division_of(&game.title, &game.options);
    let mut lines = Vec::new();
    for (index, seat) in game.seats.iter().enumerate() {
        let Some(person) = &seat.person else { continue };
        // A person has no level, and nothing is less than that.
        let kinds = match game.opponents(index).map(|opponent| opponent.bot).min().flatten() {
            None => vec![Against::Anyone, Against::Online],
            Some(weakest) => vec![Against::Anyone, Against::Bots, Against::level(weakest)],
        };
        for against in kinds {
            for division in [None].into_iter().chain(division.map(Some)) {
                lines.extend([None, Some(game.finished_at)].map(|month| Model {
                    user_id: person.to_string(),
                    board: names::of_wins(&game.game, against, division, month),
                    merit: (seat.won && seat.earns).into(),
                    seniority: -game.finished_at,
                    games: 1,
                }));
            }
        }
    }
    add(db, lines).await
}

/// Adds a guest's wins to an account's.
pub async fn hand_over_wins(db: &DatabaseTransaction, guest: &str, account: &str) -> Result<(), DbErr> {
    let lines = Entity::find().filter(Expr::col(Column::UserId).eq(guest)).all(db).await?;
    for line in lines.into_iter().filter(|line| is_of_wins(&line.board)) {
        add(db, vec![Model { user_id: account.into(), ..line }]).await?;
    }
    Ok(())
}

async fn add(db: &DatabaseTransaction, mut lines: Vec<Model>) -> Result<(), DbErr> {
    if lines.is_empty() {
        return Ok(());
    }
    // Every node then locks rows in one order.
    lines.sort_by(|a, b| (&a.user_id, &a.board).cmp(&(&b.user_id, &b.board)));
    let (old, new) = (|column: Column| Expr::col((Entity, column)), |column: Column| Expr::col(("excluded", column)));
    let seniority = Expr::case(new(Column::Merit).gt(0), new(Column::Seniority)).finally(old(Column::Seniority));
    let sum = same_line()
        .value(Column::Merit, old(Column::Merit).add(new(Column::Merit)))
        .value(Column::Games, old(Column::Games).add(new(Column::Games)))
        .value(Column::Seniority, seniority)
        .to_owned();
    let rows = lines.into_iter().map(IntoActiveModel::into_active_model);
    Entity::insert_many(rows).on_conflict(sum).exec_without_returning(db).await.map(drop)
}

fn same_line() -> OnConflict {
    OnConflict::columns([Column::UserId, Column::Board])
}
