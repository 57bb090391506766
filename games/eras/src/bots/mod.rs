//! The bots. All five levels judge by the same evaluation and use every system; a [`Style`] sets how well.
//!
//! A bot keeps nothing between moves: for each it plans afresh from its view, and plays the plan's first step.

mod aims;
mod baseline;
mod campaign;
mod draft;
mod navy;
mod plan;
mod powers;
mod review;
mod spending;
mod style;
mod world;

use parlor_rules::Perspective;
use parlor_search::{Advice, BotRng, Bots, Budget, Candidate, Effort, Level, Reason};
use rand::RngExt;

use self::plan::Planner;
use self::style::Style;
use self::world::World;
use crate::Eras;
use crate::notation::Move;
use crate::rules::Position;
use crate::state::State;
use crate::wire::{Phase, View};

/// How many of the moves that it weighed a bot reports.
const CANDIDATES: usize = 8;

impl Bots for Eras {
    const AIMS: &[&str] = &review::AIMS;

    fn budget(level: Level) -> Budget {
        Budget::millis(if level == Level::Expert { 100 } else { 40 })
    }

    fn think(seat: &Perspective<Self>, level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        advise(&seat.game, &seat.view, level, effort, rng)
    }

    fn baseline(seat: &Perspective<Self>, effort: &mut Effort, _rng: &mut BotRng) -> Advice<Move> {
        effort.spend(1);
        Advice::only(baseline::choose(seat.game.at(&seat.game.as_seen(&seat.view))))
    }

    fn review(seat: &Perspective<Self>, played: &Move, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        let state = estimate(&seat.game, &seat.view);
        Mind::new(seat.game.at(&state), &seat.view, Level::Expert, effort, rng).review(*played)
    }

    fn chance(seat: &Perspective<Self>, reason: Reason, value: f32) -> Option<f32> {
        let state = estimate(&seat.game, &seat.view);
        let world = World::new(seat.game.at(&state), &cards(&seat.view), Style::of(Level::Expert));
        (reason == Reason::Plan).then(|| world.chance(value))
    }

    fn aim(seat: &Perspective<Self>, mv: &Move) -> Option<&'static str> {
        review::aim(seat.game.at(&estimate(&seat.game, &seat.view)), *mv)
    }
}

/// A level's move for the mover, whose view this is.
pub(crate) fn advise(game: &Eras, view: &View, level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
    let state = estimate(game, view);
    let mut mind = Mind::new(game.at(&state), view, level, effort, rng);
    let mv = mind.decide();
    let is_weighed = mind.weighed.first().is_some_and(|best| best.mv == mv);
    if is_weighed { Advice { mv, candidates: mind.weighed, reason: Reason::Plan } } else { Advice::only(mv) }
}

fn cards(view: &View) -> Vec<usize> {
    view.players.iter().map(|player| player.cards).collect()
}

/// The state as the view shows it, with a guess at the units under fog: they gather at the borders as a game goes on.
fn estimate(game: &Eras, view: &View) -> State {
    let mut state = game.as_seen(view);
    for territory in game.board.territories().filter(|&territory| view.territories[territory].units.is_none()) {
        let settled = game.starting_units.saturating_sub(view.round / 2).max(1);
        let gathered = if game.at(&state).is_border(territory) { 1 + view.round / 4 } else { 0 };
        state.lands[territory].units = settled + gathered.min(8);
    }
    state
}

/// A bot at work on one decision.
struct Mind<'a> {
    at: Position<'a>,
    style: Style,
    world: World<'a>,
    planner: Planner<'a>,
    rng: &'a mut BotRng,
    /// What each stack can achieve as it stands, once that has been planned.
    outlooks: Vec<Option<f32>>,
    /// The moves last weighed, best first.
    weighed: Vec<Candidate<Move>>,
}

impl<'a> Mind<'a> {
    fn new(at: Position<'a>, view: &View, level: Level, effort: &'a mut Effort, rng: &'a mut BotRng) -> Self {
        let style = Style::of(level);
        let world = World::new(at, &cards(view), style);
        let planner = Planner::new(&world, style, effort);
        Self { at, style, world, planner, rng, outlooks: vec![None; at.state.lands.len()], weighed: Vec::new() }
    }

    fn decide(&mut self) -> Move {
        let mv = match (self.at.state.phase, self.at.state.turn.occupation) {
            (Phase::Event, _) => Some(self.choose()),
            (_, Some(occupation)) => Some(self.occupy(occupation)),
            (Phase::Draft, _) => self.draft(),
            (Phase::Attack, _) => self.attack(),
            _ => self.fortify(),
        };
        mv.unwrap_or(Move::End)
    }

    fn lapses(&mut self) -> bool {
        self.style.lapses > 0.0 && self.rng.random_bool(self.style.lapses)
    }

    /// The move that seems best, after the level's errors of judgement, and its value.
    fn best_of(&mut self, moves: Vec<(Move, f32)>) -> Option<(Move, f32)> {
        if moves.is_empty() {
            return None;
        }
        let misjudged =
            |(mv, value)| Candidate { mv, visits: 1, value: value + self.style.noise * self.rng.random::<f32>() };
        self.weighed = Advice::best_of(moves.into_iter().map(misjudged).collect()).candidates;
        self.weighed.truncate(CANDIDATES);
        Some((self.weighed[0].mv, self.weighed[0].value))
    }
}
