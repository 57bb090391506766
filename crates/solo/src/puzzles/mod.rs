//! Puzzles, and who has solved which.

mod attempt;
mod routes;

use std::collections::HashMap;

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult};
use parlor_lessons::{Puzzle, Puzzles, Solver};
pub use routes::routes;
use sea_orm::sea_query::{Expr, OnConflict};
use sea_orm::{ColumnTrait, Condition, ConnectionTrait, EntityTrait, IntoActiveModel, QueryFilter};

use self::attempt::{Attempt, MOVE_LIMIT};
use crate::Solo;
use crate::rows::puzzle::{self, Column};

/// What a try has come to, as far as progress goes.
enum Turn {
    Solved,
    Stumbled,
}

impl Solo {
    /// A puzzle at its start.
    fn set_puzzle(&self, game: &str, id: &str) -> ApiResult<(Attempt, &dyn Solver, &Puzzle)> {
        let (title, puzzles) = self.part::<Puzzles>(game)?;
        let puzzle = puzzles.tiers.iter().flat_map(|tier| &tier.puzzles).find(|puzzle| puzzle.id == id);
        let puzzle = puzzle.ok_or_else(|| ApiError::not_found("no_such_puzzle", "there is no such puzzle"))?;
        Ok((Attempt::begin(title.rules(), puzzle)?, &*puzzles.solver, puzzle))
    }

    /// Plays someone's moves in a puzzle, off the server's own threads, and asks something of where they lead.
    async fn after_moves<T: Send + 'static>(
        &self,
        user: &UserId,
        (game, id): (String, String),
        moves: Vec<String>,
        ask: fn(Attempt, &dyn Solver, &Puzzle) -> ApiResult<T>,
    ) -> ApiResult<T> {
        expect_at_most(MOVE_LIMIT, &moves)?;
        self.0.searches.check(user)?;
        let permit = self.0.searchers.clone().acquire_owned().await.map_err(ApiError::internal)?;
        let solo = self.clone();
        let search = move || {
            let _permit = permit;
            let (mut attempt, solver, puzzle) = solo.set_puzzle(&game, &id)?;
            attempt.play(solver, &moves)?;
            ask(attempt, solver, puzzle)
        };
        tokio::task::spawn_blocking(search).await.map_err(ApiError::internal)?
    }

    /// Nothing changes once a puzzle is solved.
    async fn note_puzzle(&self, user: &UserId, (game, id): &(String, String), turn: Turn) -> ApiResult<()> {
        let db = self.0.store.writer();
        let solved_at = matches!(turn, Turn::Solved).then(|| self.0.clock.now());
        let stumbled = solved_at.is_none();
        let row =
            puzzle::Model { user_id: user.to_string(), game: game.clone(), puzzle: id.clone(), stumbled, solved_at };
        let once = OnConflict::columns([Column::UserId, Column::Game, Column::Puzzle]).do_nothing().to_owned();
        let added =
            puzzle::Entity::insert(row.into_active_model()).on_conflict(once).exec_without_returning(db).await?;
        if let Some(at) = solved_at.filter(|_| added == 0) {
            let unsolved = of(user, game).add(Column::Puzzle.eq(id)).add(Column::SolvedAt.is_null());
            puzzle::Entity::update_many().col_expr(Column::SolvedAt, Expr::value(at)).filter(unsolved).exec(db).await?;
        }
        Ok(())
    }
}

fn expect_at_most(most: usize, moves: &[String]) -> ApiResult<()> {
    if moves.len() > most {
        return Err(ApiError::invalid("too_many_moves", format!("a puzzle's line has at most {most} moves")));
    }
    Ok(())
}

fn of(user: &UserId, game: &str) -> Condition {
    Condition::all().add(Column::UserId.eq(user.as_str())).add(Column::Game.eq(game))
}

/// By the puzzle's id.
pub async fn progress(
    db: &impl ConnectionTrait,
    user: Option<&UserId>,
    game: &str,
) -> ApiResult<HashMap<String, puzzle::Model>> {
    let Some(user) = user else { return Ok(HashMap::new()) };
    let rows = puzzle::Entity::find().filter(of(user, game)).all(db).await?;
    Ok(rows.into_iter().map(|row| (row.puzzle.clone(), row)).collect())
}
