use std::collections::HashSet;

use crate::moves::Move;
use crate::piece::Side;
use crate::position::{Position, Variant};
use crate::puzzles::prover::{Prover, all_moves, winning_shots};
use crate::puzzles::{FILE, PER_TIER, SEED, all, generate};

/// Each puzzle's position, key and length.
fn puzzles() -> impl Iterator<Item = (Position, Move, u8)> {
    all().tiers.into_iter().flat_map(|tier| tier.puzzles).map(|puzzle| {
        let position = Position::read(puzzle.options["position"].as_str().unwrap(), Variant::Snell).unwrap();
        (position, puzzle.key.parse().unwrap(), puzzle.length)
    })
}

fn legal(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.moves(|mv| moves.push(mv));
    moves
}

fn white_has_won(position: &Position) -> bool {
    position.ending().is_some_and(|ending| ending.winner == Some(Side::White))
}

/// Plays a move and every legal reply to the end. The prover only proposes White's moves; the rules judge them.
fn wins_every_line(position: &Position, mv: Move, length: u8, prover: &mut Prover) -> bool {
    position.check(mv).unwrap();
    let next = position.after(mv);
    if next.ending().is_some() || length == 1 {
        return white_has_won(&next);
    }
    legal(&next).into_iter().map(|reply| next.after(reply)).all(|after| match after.ending() {
        Some(_) => white_has_won(&after),
        None => (prover.quickest_win(&after, length - 1))
            .is_some_and(|(mv, length)| wins_every_line(&after, mv, length, prover)),
    })
}

#[test]
fn there_are_over_a_hundred_different_puzzles_in_tiers_that_never_get_shorter() {
    let tiers = all().tiers;
    let ids: HashSet<_> = tiers.iter().flat_map(|tier| &tier.puzzles).map(|puzzle| &puzzle.id).collect();
    assert_eq!(ids.len(), 120);
    assert!(tiers.iter().all(|tier| tier.puzzles.len() == PER_TIER));
    assert!(puzzles().map(|(.., length)| length).is_sorted());
}

#[test]
fn every_puzzle_is_a_forced_win_of_its_length_and_no_shorter() {
    for (position, key, length) in puzzles() {
        assert_eq!(position.turn, Side::White);
        assert!(wins_every_line(&position, key, length, &mut Prover::default()), "{position}");
        assert_eq!(Prover::default().quickest_win(&position, length - 1), None, "{position}");
    }
}

#[test]
fn the_prover_leaves_out_no_move_and_no_winning_shot() {
    for (start, ..) in puzzles().step_by(3) {
        let nearby = legal(&start).into_iter().step_by(7).map(|mv| start.after(mv));
        for position in nearby.filter(|position| position.ending().is_none()).chain([start]) {
            let moves = legal(&position);
            let listed = all_moves(&position);
            assert!(listed.len() == moves.len() && moves.iter().all(|mv| listed.contains(mv)), "{position}");
            let wins = |&mv: &Move| position.after(mv).ending().is_some_and(|end| end.winner == Some(position.turn));
            assert_eq!(winning_shots(&position).to_vec(), moves.into_iter().filter(wins).collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_defence_holds_out_for_the_whole_length_of_a_puzzle() {
    for (position, key, length) in puzzles().filter(|&(.., length)| length > 1) {
        let next = position.after(key);
        let (reply, left) = Prover::default().best_defence(&next, 2);
        assert_eq!(left, Some(length - 1), "{position}");
        assert_eq!(Prover::default().quickest_win(&next.after(reply), 2).map(|(_, length)| length), left);
    }
}

#[test]
#[ignore = "searches some thousands of positions"]
fn the_generator_finds_the_committed_puzzles() {
    assert_eq!(generate(SEED, PER_TIER), FILE);
}
