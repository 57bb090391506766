//! What a seat did in a game, for the statistics and achievements of `feats.toml`.

use parlor_cards::{Card, CardSet, Played, Rank};
use parlor_feats::{Deeds, Honoured, Tally, Verdict, after_each_move};
use parlor_rules::{Play, Seat};

use crate::hand::{Hand, Phase};
use crate::scoring::{self, HandScore, Verdict as HandVerdict};
use crate::{Euchre, partner_of, team_of};

/// A full game is played out to this.
const TARGET: i32 = 10;

impl Honoured for Euchre {
    const BOOK: &'static str = include_str!("../feats.toml");

    fn deeds(play: &Play<Self>, seat: Seat, verdict: Verdict) -> Deeds {
        let mut tally = Tally::default();
        for name in ["calls", "calls_made", "marches", "lone_marches", "euchres"] {
            tally.add(name, 0);
        }
        let (mut held, mut tricks) = (CardSet::EMPTY, 0);
        after_each_move(play, |_, state| {
            let hand = &state.hand;
            if hand.played.is_empty() {
                (held, tricks) = (hand.held[seat.index()], 0);
            }
            if std::mem::replace(&mut tricks, hand.tricks[seat.index()]) < tricks {
                count_trick(hand, seat, &mut tally);
            }
            if hand.phase == Phase::Scored {
                count_hand(hand, held, seat, &mut tally);
            }
        });
        let (calls, loners) = (tally.count("calls"), tally.count("lone_marches"));
        tally.mark("all_made", calls >= 3 && calls == tally.count("calls_made"));
        tally.highest("most_loners", loners);
        let state = play.state();
        if play.game().options.target == TARGET && state.totals.iter().any(|&total| total >= TARGET) {
            count_full_game(&state.sheet, team_of(seat), verdict.won(), &mut tally);
        }
        tally.into()
    }
}

/// The seat has just taken a trick.
fn count_trick(hand: &Hand, seat: Seat, tally: &mut Tally) {
    let (trumps, trick) = (hand.trumps(), hand.last_trick.played());
    let played = |card: Card| trick.contains(&Played { seat, card });
    let ace = Card::new(Rank::ACE, trumps.0);
    let over_ace = trick.iter().any(|other| other.card == ace && team_of(other.seat) != team_of(seat));
    tally.mark("nine_of_trumps", played(Card::new(Rank::NINE, trumps.0)));
    tally.mark("left_over_ace", played(trumps.left_bower()) && over_ace);
}

/// `held` is the seat's cards as play began.
fn count_hand(hand: &Hand, held: CardSet, seat: Seat, tally: &mut Tally) {
    let Some(call) = hand.call else { return };
    let (own, partners) = (hand.tricks[seat.index()], hand.tricks[partner_of(seat).index()]);
    let (verdict, alone) = (scoring::score(hand).verdict, hand.out.contains(partner_of(call.maker)));
    let made = !is_euchre(verdict);
    tally.add("hands", 1);
    tally.add("tricks", own);
    if team_of(call.maker) != team_of(seat) {
        tally.mark("euchres", !made);
        tally.mark("loner_euchred", alone && !made);
        return tally.mark("spoiler", alone && own > 0);
    }
    tally.mark("marches", own + partners == 5);
    tally.mark("shared_march", own + partners == 5 && own.min(partners) >= 2);
    if call.maker != seat {
        return tally.mark("carried", own == 5);
    }
    tally.add("calls", 1);
    if made {
        let bowers = [Card::new(Rank::JACK, call.trump), hand.trumps().left_bower()].map(|card| held.contains(card));
        let (lone_march, second_round) = (verdict == HandVerdict::LoneMarch, hand.passes >= 4);
        tally.add("calls_made", 1);
        tally.collect("suits", call.trump.letter());
        tally.mark("lone_marches", lone_march);
        tally.mark("no_bower", lone_march && bowers == [false; 2]);
        tally.mark("both_bowers", bowers == [true; 2]);
        tally.mark("was_carried", own == 0);
        tally.mark("second_round", second_round);
        let colour = if call.trump.twin() == hand.upcard.suit() { "same_colour" } else { "other_colour" };
        tally.mark(colour, second_round && hand.upcard != Card::JOKER);
    }
}

fn is_euchre(verdict: HandVerdict) -> bool {
    matches!(verdict, HandVerdict::Euchred | HandVerdict::LoneEuchre)
}

fn count_full_game(sheet: &[HandScore], team: usize, won: bool, tally: &mut Tally) {
    let scored = sheet.iter().filter(|hand| hand.call.is_some()).count();
    tally.mark("long_game", scored >= 15);
    if !won {
        return;
    }
    let (mut ours, mut theirs) = (0, 0);
    for hand in sheet {
        tally.mark("from_nil", ours == 0 && theirs >= 8);
        tally.mark("from_nine", ours <= 5 && theirs == 9);
        (ours, theirs) = (ours + hand.points[team], theirs + hand.points[1 - team]);
    }
    tally.mark("to_nil", theirs == 0);
    tally.mark("by_one", (ours, theirs) == (10, 9));
    tally.mark("quick_win", scored <= 4);
    tally.mark("sealed_by_euchre", sheet.last().is_some_and(|hand| is_euchre(hand.verdict)));
    tally.mark("never_euchred", !sheet.iter().any(|hand| is_euchre(hand.verdict) && hand.points[team] == 0));
}
