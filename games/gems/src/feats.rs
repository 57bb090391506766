//! What a seat did in a game, for the statistics and achievements of `feats.toml`.

use parlor_feats::{Deeds, Honoured, Tally, Verdict};
use parlor_rules::{Play, Seat, Viewer};

use crate::view::Event;
use crate::{Gems, RESERVE_LIMIT, TARGET};

impl Honoured for Gems {
    const BOOK: &'static str = include_str!("../feats.toml");

    fn deeds(play: &Play<Self>, seat: Seat, verdict: Verdict) -> Deeds {
        let (view, won, mut tally) = (play.view(Viewer::Spectator), verdict.won(), Tally::default());
        let (mut reserves, mut free, mut blind) = (0, 0, [false; RESERVE_LIMIT]);
        for event in play.events(Viewer::Spectator) {
            match event {
                Event::Reserved { seat: mover, slot, place, .. } if mover == seat => {
                    reserves += 1;
                    blind[place] = slot.is_none();
                }
                Event::Bought { seat: mover, card, paid, place, .. } if mover == seat => {
                    free += i32::from(paid.total() == 0);
                    tally.mark("five_points", card.points == 5);
                    tally.mark("three_gold", paid.gold() >= 3);
                    tally.mark("blind_buy", place.is_some_and(|place| blind[place]));
                }
                Event::FinalRound { seat: first } => tally.mark("overtaken", won && first != seat),
                _ => {}
            }
        }
        let own = &view.seats[seat.index()];
        tally.add("points", own.score);
        tally.add("cards", own.bought.len());
        tally.add("nobles", own.nobles.len());
        tally.add("reserves", reserves);
        tally.highest("best_score", own.score);
        tally.highest("most_nobles", own.nobles.len());
        tally.highest("most_free", free);
        tally.highest("most_alike", own.bonuses.tallest());
        // A game that ends because nobody can move is won, but is no race.
        if won && own.score >= TARGET {
            tally.lowest("quickest_win", view.round);
            tally.mark("no_nobles", own.nobles.is_empty());
            tally.mark("no_reserves", reserves == 0);
            tally.mark("table_of_four", view.seats.len() == 4);
            tally.mark("tie_break", view.seats.iter().any(|other| other.score == own.score && other.rank > 1));
        }
        Deeds { hollow: view.seats.iter().all(|seat| seat.score == 0), ..tally.into() }
    }
}
