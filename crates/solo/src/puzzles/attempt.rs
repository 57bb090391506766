//! One try at a puzzle. It is played again from its start for each request, so nothing of it is kept.

use parlor_base::{ApiError, ApiResult};
use parlor_lessons::{Defence, PLAYER, Puzzle, Solver};
use parlor_rules::{Action, FreshLuck, Match, Outline, Rules, Viewer};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::refused;

/// A slower win than the quickest is accepted, but not one that never comes.
pub const MOVE_LIMIT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleVerdict {
    /// The win is still forced.
    Open,
    Solved,
    /// The last move lets the defender escape, or throws the game away.
    Refuted,
    /// The most moves have been made, and none has won.
    TooSlow,
}

/// Where a try stands.
#[derive(Serialize, ToSchema)]
pub struct PuzzlePosition {
    pub verdict: PuzzleVerdict,
    /// What the last move and its reply showed; before any move, the start.
    frames: Vec<PuzzleFrame>,
    /// The game's own type.
    #[schema(value_type = Vec<Value>)]
    choices: Value,
    /// The moves of both sides so far.
    line: Vec<String>,
    /// How many more of my moves the quickest win takes.
    left: u8,
}

#[derive(Serialize, ToSchema)]
struct PuzzleFrame {
    #[schema(value_type = Vec<Value>)]
    events: Box<RawValue>,
    #[schema(value_type = Value)]
    view: Outline,
}

pub struct Attempt {
    game: Box<dyn Match>,
    position: PuzzlePosition,
}

impl Attempt {
    pub fn begin(rules: &dyn Rules, puzzle: &Puzzle) -> ApiResult<Self> {
        let game = rules.set_up(rules.info().version, 2, &puzzle.options).map_err(refused)?;
        let (verdict, left) = (PuzzleVerdict::Open, puzzle.length);
        let position = PuzzlePosition { verdict, frames: Vec::new(), choices: Value::Null, line: Vec::new(), left };
        let mut attempt = Self { game, position };
        attempt.advance(Action::Begin)?;
        Ok(attempt)
    }

    /// Plays the player's moves, each with the best reply.
    pub fn play(&mut self, solver: &dyn Solver, moves: &[String]) -> ApiResult<()> {
        for (index, text) in moves.iter().enumerate() {
            self.expect_open()?;
            self.position.frames.clear();
            self.push(text)?;
            self.position.verdict = match self.defend(solver)? {
                PuzzleVerdict::Open if index + 1 == MOVE_LIMIT => PuzzleVerdict::TooSlow,
                verdict => verdict,
            };
        }
        Ok(())
    }

    fn defend(&mut self, solver: &dyn Solver) -> ApiResult<PuzzleVerdict> {
        let mut verdict = PuzzleVerdict::Refuted;
        if let Some(defender) = self.game.next().seats().first() {
            match solver.defend(&*self.game.perspective(defender).map_err(refused)?) {
                Defence::Holds { reply } => self.push(&reply)?,
                Defence::Doomed { reply, left } => {
                    self.push(&reply)?;
                    (verdict, self.position.left) = (PuzzleVerdict::Open, left);
                }
            }
        }
        Ok(match self.game.outcome() {
            Some(outcome) if outcome.winners() == [PLAYER] => PuzzleVerdict::Solved,
            Some(_) => PuzzleVerdict::Refuted,
            None => verdict,
        })
    }

    /// Makes a move for whoever is to move.
    pub fn push(&mut self, text: &str) -> ApiResult<()> {
        let seat = self.game.next().seats().first().ok_or_else(over)?;
        self.advance(Action::Moves(seat, &[text.to_owned()]))?;
        self.position.line.push(self.game.spell(text).map_err(refused)?);
        Ok(())
    }

    fn advance(&mut self, action: Action) -> ApiResult<()> {
        let advance = self.game.advance(action, &FreshLuck, &[Viewer::Seat(PLAYER)]).map_err(refused)?;
        let frames = advance.sights.into_iter().flat_map(|sight| sight.frames);
        self.position.frames.extend(frames.map(|frame| PuzzleFrame { events: frame.events, view: frame.view }));
        Ok(())
    }

    fn expect_open(&self) -> ApiResult<()> {
        if self.position.verdict == PuzzleVerdict::Open { Ok(()) } else { Err(over()) }
    }

    pub fn hint(&self, solver: &dyn Solver, puzzle: &Puzzle) -> ApiResult<String> {
        self.expect_open()?;
        if self.position.line.is_empty() {
            return Ok(puzzle.key.clone());
        }
        let found = solver.attack(&*self.game.perspective(PLAYER).map_err(refused)?);
        found.ok_or_else(|| ApiError::internal(format!("puzzle {} has lost its win", puzzle.id)))
    }

    pub fn preview(&self, text: &str) -> ApiResult<Value> {
        self.game.preview(PLAYER, text).map_err(refused)
    }

    pub fn shown(self) -> PuzzlePosition {
        let open = self.position.verdict == PuzzleVerdict::Open;
        PuzzlePosition {
            choices: if open { self.game.choices(PLAYER) } else { Value::Array(Vec::new()) },
            ..self.position
        }
    }
}

fn over() -> ApiError {
    ApiError::conflict("game_over", "this try at the puzzle is over")
}
