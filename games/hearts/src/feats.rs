//! What a seat did in a game, for the statistics and achievements of `feats.toml`.

use parlor_feats::{Deeds, Honoured, Tally, Verdict};
use parlor_rules::{Play, Seat, Viewer};

use crate::view::Event;
use crate::{Hearts, QUEEN_OF_SPADES, SEATS};

/// Totals can be compared only between full games, which are played out to this.
const TARGET: i32 = 100;

impl Honoured for Hearts {
    const BOOK: &'static str = include_str!("../feats.toml");

    fn deeds(play: &Play<Self>, seat: Seat, verdict: Verdict) -> Deeds {
        let (state, mut tally) = (play.state(), Tally::default());
        let (mut breaks, mut queens) = (0, 0);
        let (mut queen_on_table, mut took_queen) = (false, false);
        for event in play.events(Viewer::Spectator) {
            match event {
                Event::HeartsBroken { seat: breaker } => breaks += i32::from(breaker == seat),
                Event::Played { card, .. } => queen_on_table |= card == QUEEN_OF_SPADES,
                Event::TrickTaken { seat: taker, .. } => {
                    took_queen |= std::mem::take(&mut queen_on_table) && taker == seat;
                }
                Event::HandScored { moon, .. } => {
                    queens += i32::from(std::mem::take(&mut took_queen) && moon.is_none())
                }
                _ => {}
            }
        }
        let (hands, total) = (state.sheet.len(), state.totals[seat.index()]);
        let moons = state.sheet.iter().filter(|hand| hand.moon == Some(seat)).count();
        tally.add("hands", hands);
        tally.add("points", total);
        tally.add("moons", moons);
        tally.add("queens", queens);
        tally.add("clean_hands", state.sheet.iter().filter(|hand| hand.points[seat.index()] <= 0).count());

        if play.game().options.target == TARGET && state.totals.iter().any(|&total| total >= TARGET) {
            let others = Seat::all(SEATS).filter(|&other| other != seat);
            let (next_best, won) = (others.map(|other| state.totals[other.index()]).min(), verdict.won());
            tally.lowest("best_total", total);
            tally.highest("worst_total", total);
            tally.highest("most_moons", moons);
            tally.highest("most_breaks", breaks);
            tally.mark("queenless", won && queens == 0);
            tally.mark("by_one", won && next_best == Some(total + 1));
            tally.mark("on_seven", won && total == 7);
            tally.mark("rout", won && next_best >= Some(TARGET));
            tally.mark("quick_win", won && hands <= 4);
            tally.mark("long_game", hands >= 10);
            tally.mark("worst_end", total == 125);
        }
        tally.into()
    }
}
