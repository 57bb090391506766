//! What a seat did in a game, for the statistics and achievements of `feats.toml`.

use parlor_feats::{Deeds, Honoured, Tally, Verdict};
use parlor_rules::{Play, Seat, Viewer};

use crate::Eras;
use crate::wire::{Action, Building, EndReason, Event, Means};

/// A game that is given up, or that its options cut short, before this round was no contest.
const FEWEST_ROUNDS: u32 = 3;
const XP_FOR_A_TERRITORY: i64 = 2;

impl Honoured for Eras {
    const BOOK: &'static str = include_str!("../feats.toml");

    fn deeds(play: &Play<Self>, seat: Seat, verdict: Verdict) -> Deeds {
        let (game, state, mut tally) = (play.game(), play.state(), Tally::default());
        let (mut round, mut in_turn, mut by_influence, mut lost_ground) = (1, 0, 0, false);
        let (mut anyone_resigned, mut resigned_in) = (false, None);
        for name in ["captures", "eliminations", "units_destroyed"] {
            tally.add(name, 0);
        }
        for event in play.events(Viewer::Seat(seat)) {
            match event {
                Event::TurnBegan { round: now, .. } => (round, in_turn) = (now, 0),
                Event::Captured { seat: captor, by, .. } if captor == seat => {
                    in_turn += 1;
                    by_influence += i32::from(by == Means::Influence);
                    tally.add("captures", 1);
                    tally.highest("best_turn", in_turn);
                }
                Event::Captured { loser, .. } | Event::Freed { loser, .. } => lost_ground |= loser == Some(seat),
                Event::Fought { seat: attacker, defender, exchanges, .. } => {
                    for exchange in exchanges.iter().filter(|exchange| !exchange.sea) {
                        if attacker == seat {
                            tally.add("units_destroyed", exchange.lost[1]);
                            tally.mark("three_sixes", exchange.attack.starts_with(&[6; 3]));
                        } else if defender == Some(seat) {
                            tally.add("units_destroyed", exchange.lost[0]);
                        }
                    }
                }
                Event::Traded { seat: mover, units, .. } if mover == seat => tally.highest("best_trade", units),
                Event::Built { seat: mover, building: Building::Wonder, .. } => tally.mark("wonder", mover == seat),
                Event::Used { seat: mover, action: Action::Bomb, .. } => tally.mark("bomb", mover == seat),
                Event::Used { seat: mover, action: Action::Launch, .. } => tally.mark("launch", mover == seat),
                Event::Eliminated { seat: out, resigned: true, .. } => {
                    anyone_resigned = true;
                    resigned_in = resigned_in.or((out == seat).then_some(round));
                }
                Event::Eliminated { seat: out, by, .. } => tally.mark("eliminations", by == Some(seat) && out != seat),
                _ => {}
            }
        }
        let (own, territories) = (&state[seat], state.owned(seat).count());
        let reason = state.ending.as_ref().map(|ending| ending.reason);
        tally.add("territories", territories);
        tally.highest("most_influence", by_influence);
        tally.mark("whole_tree", own.nodes > 0 && own.nodes.count_ones() as usize == game.era.nodes.len());
        if verdict.won() {
            tally.lowest("quickest_win", round);
            if game.era.id != "none" {
                tally.collect("eras", game.era.id.as_str());
            }
            tally.mark("domination", territories == state.lands.len());
            tally.mark("capitals", reason == Some(EndReason::Capital));
            tally.mark("mission", reason == Some(EndReason::Mission));
            tally.mark("unbroken", !lost_ground);
            tally.mark("crowd", game.seats >= 6);
            tally.mark("fog", game.settings.fog);
        }
        let fought_out =
            !anyone_resigned && matches!(reason, Some(EndReason::Domination | EndReason::Capital | EndReason::Mission));
        Deeds {
            hollow: resigned_in.map_or(round < FEWEST_ROUNDS && !fought_out, |round| round < FEWEST_ROUNDS),
            resigned: resigned_in.is_some(),
            xp: XP_FOR_A_TERRITORY * territories as i64,
            gold: own.gold.into(),
            tally,
        }
    }
}
