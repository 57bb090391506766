//! Finds puzzles in seeded games between two careless players, at most one in each game.

use parlor_search::BotRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::TIERS;
use super::prover::{Path, Prover, all_moves, passed, winning_shots};
use crate::moves::Move;
use crate::piece::Side;
use crate::position::Position;
use crate::setup;

/// Puzzles are taken from between these plies, when the board is neither bare nor picked clean.
const PLIES: std::ops::Range<u8> = 8..50;
/// How many of its moves a player looks at.
const GLANCES: usize = 24;
/// How often a player overlooks that a move loses at once.
const LAPSES: f64 = 0.1;

struct Find {
    tier: usize,
    length: u8,
    key: Move,
    position: Position,
    /// Orders a tier: the turns of the beam after the key, and the pieces to be read.
    intricacy: u32,
}

/// The text of `puzzles.txt`, with so many puzzles in each tier. The same seed gives the same text.
pub fn generate(seed: u64, per_tier: usize) -> String {
    let mut rng = BotRng::seed_from_u64(seed);
    let mut finds: Vec<Find> = Vec::new();
    // The hardest first, as they are the rarest.
    for tier in (1..=TIERS.len()).rev() {
        finds.extend(std::iter::repeat_with(|| search_game(tier, &mut rng)).flatten().take(per_tier));
    }
    finds.sort_by_key(|find| (find.tier, find.intricacy));
    let line = |Find { tier, length, key, position, .. }| {
        format!("{:06x} {tier} {length} {key} {position}\n", Position::key(&position) >> 40)
    };
    finds.into_iter().map(line).collect()
}

fn search_game(tier: usize, rng: &mut BotRng) -> Option<Find> {
    let mut position = setup::random(rng);
    while position.plies < PLIES.end && position.ending().is_none() {
        if position.turn == Side::White
            && PLIES.contains(&position.plies)
            && let Some(find) = examine(&position, tier)
        {
            return Some(find);
        }
        position = position.after(careless_move(&position, rng));
    }
    None
}

/// Builds a long beam and takes what it can, but never a King, so that the game goes on.
fn careless_move(position: &Position, rng: &mut BotRng) -> Move {
    let (side, wary) = (position.turn, !rng.random_bool(LAPSES));
    let worth = |&mv: &Move| {
        let next = position.after(mv);
        let sound = next.ending().is_none() && (!wary || winning_shots(&next).is_empty());
        let material = next.held_by(side).len() - next.held_by(side.other()).len();
        (sound, 3 * material + Path::of(&next, side).turns.min(5) as i32)
    };
    all_moves(position).sample(rng, GLANCES).copied().max_by_key(worth).expect("a side that is to move has a move")
}

fn examine(position: &Position, tier: usize) -> Option<Find> {
    let mut prover = Prover::default();
    let length = [1, 2, 2, 3][tier - 1];
    if prover.quickest_win(position, length - 1).is_some() {
        return None;
    }
    // Only threats are tried as the first of three moves, which misses some puzzles and saves most of the time.
    let is_promising = |&mv: &Move| length < 3 || !winning_shots(&passed(&position.after(mv))).is_empty();
    let keys = all_moves(position).into_iter().filter(is_promising);
    let keys: Vec<_> = keys.filter(|&mv| prover.forces_win(position, mv, length)).take(5).collect();
    let &key = keys.first()?;
    let mut arranged = *position;
    arranged.arrange(key);
    let turns = Path::of(&arranged, Side::White).turns;
    let fits = match tier {
        1 => keys.len() <= 2 && turns >= 2,
        2 => (2..=4).contains(&keys.len()),
        3 => keys.len() == 1,
        _ => keys.len() <= 2,
    };
    let intricacy = 3 * turns + position.occupied().len() as u32;
    fits.then_some(Find { tier, length, key, position: *position, intricacy })
}
