//! What a seat did in a game, for the statistics and achievements of `feats.toml`.

use parlor_cards::{Card, Rank};
use parlor_feats::{Deeds, Honoured, Tally, Verdict, after_each_move};
use parlor_rules::{Play, Seat};

use crate::state::State;
use crate::{Golf, POSITIONS, scoring};

/// Totals can be compared only between rounds of this many holes, with no more than the usual bonus for a block.
const ROUND: usize = 9;
const BLOCK_BONUS: i32 = 20;
const WORST_GRID: i32 = 60;

impl Honoured for Golf {
    const BOOK: &'static str = include_str!("../feats.toml");

    fn deeds(play: &Play<Self>, seat: Seat, verdict: Verdict) -> Deeds {
        let (game, state, mut tally) = (play.game(), play.state(), Tally::default());
        let mut holes = Vec::new();
        after_each_move(play, |_, state| {
            if let Some(hole) = state.sheet.get(holes.len()) {
                holes.push(hole.scores[seat.index()]);
                count_hole(game, state.last_grids[seat.index()], hole.scores[seat.index()], &mut tally);
            }
        });
        let won = verdict.won();
        tally.add("shared_wins", won && state.winners(game).len() > 1);
        tally.mark("table_of_six", won && game.seats == 6);
        tally.mark("recovery", holes.windows(2).any(|pair| pair[0] > 0 && pair[1] < 0));
        if holes.len() == ROUND && game.options.block_bonus <= BLOCK_BONUS {
            let total = state.total(seat);
            let others = Seat::all(game.seats).filter(|&other| other != seat);
            tally.add("rounds", 1);
            tally.add("total", total);
            tally.lowest("best_total", total);
            tally.highest("worst_total", total);
            tally.mark("flawless", holes.iter().all(|&score| score <= 0));
            tally.mark("by_one", others.map(|other| state.total(other)).min() == Some(total + 1));
            tally.mark("comeback", won && was_last_before_the_last_hole(game, state, seat));
        }
        tally.into()
    }
}

fn count_hole(game: &Golf, cards: [Card; POSITIONS], score: i32, tally: &mut Tally) {
    let grid = scoring::Tally::of(&cards.map(Some), &game.options);
    let pairs = grid.columns.iter().filter(|column| column.pair).count();
    // Every block takes in the middle column.
    let block = grid.columns[1].block;
    tally.add("pairs", pairs);
    tally.add("blocks", block);
    tally.lowest("best_hole", score);
    tally.highest("worst_hole", score);
    tally.mark("zero_hole", score == 0);
    tally.mark("minus_one", score == -1);
    tally.mark("minus_two", score == -2);
    tally.mark("three_pairs", pairs == grid.columns.len());
    tally.mark("six_alike", cards.iter().all(|card| card.rank() == cards[0].rank()));
    tally.mark("block_of_twos", block && cards[1].rank() == Rank::TWO);
    tally.mark("worst_grid", grid.score == WORST_GRID && score == WORST_GRID + 10);
}

/// A shared last place counts, unless all were level.
fn was_last_before_the_last_hole(game: &Golf, state: &State, seat: Seat) -> bool {
    let total = |seat: Seat| state.sheet[..ROUND - 1].iter().map(|hole| hole.scores[seat.index()]).sum::<i32>();
    let totals = Seat::all(game.seats).map(total);
    totals.clone().max() == Some(total(seat)) && totals.min() != Some(total(seat))
}
