use parlor_cards::Suit;
use parlor_feats::Sitting;
use parlor_feats::testkit::{Trial, at_random, judged, play_dealt, played_out, preferred};
use parlor_rules::testkit::{KitRng, table};
use parlor_rules::{Play, Seat};
use rand::RngExt;
use serde_json::json;

use crate::Euchre;
use crate::notation::Move;
use crate::trumps::Trumps;

/// The holder of the first hand takes every trick, with or without the bowers, which then lie in the kitty.
const BOWERS: ([&str; 4], &str) =
    (["JH JD AH KH QH", "9C TC JC QC KC", "9S TS JS QS KS", "9D TD QD KD AD"], "9H TH AC AS");
const NO_BOWER: ([&str; 4], &str) =
    (["TH AH KH QH AC", "9C TC JC QC KC", "9S TS JS QS KS", "9D TD QD KD AD"], "9H JH JD AS");

/// In each hand one of these seats holds the first hand of the deal, orders up hearts and plays alone.
fn lone_marches((hands, kitty): ([&str; 4], &str), makers: &[usize]) -> Play<Euchre> {
    let mut play = table::<Euchre>(4, json!({}));
    for (number, &maker) in makers.iter().enumerate() {
        let mut hands = hands;
        hands.rotate_right(maker);
        let deal = format!("{}: {} / {kitty}", number % 4, hands.join(" / "));
        play_dealt(&mut play, &deal, |play: &Play<Euchre>, seat: Seat, _: &mut KitRng| {
            let bid = if seat.index() == maker { "call H" } else { "pass" };
            preferred(play, seat, &[bid, "alone", "discard 9H", "play AH", "play KH", "play QH", "play TH", "play"])
                .unwrap()
        });
    }
    play
}

/// Calls with three trumps, seldom goes alone, and plays any card.
fn sober(play: &Play<Euchre>, seat: Seat, rng: &mut KitRng) -> Move {
    let (moves, held) = (play.moves(seat), play.state().hand.held[seat.index()]);
    let sound = Suit::ALL.into_iter().filter(|&suit| (held & Trumps(suit).all()).len() >= 3).map(Move::Call);
    let declaring = if rng.random_bool(0.1) { Move::Alone } else { Move::Partner };
    sound.chain([Move::Pass, declaring]).find(|mv| moves.contains(mv)).unwrap_or_else(|| at_random(play, seat, rng))
}

#[test]
fn every_achievement_is_earned() {
    let mut trial = Trial::of::<Euchre>();
    let swept = lone_marches(BOWERS, &[2, 2, 2]);
    let (team, maker) = ("marches_1 never_euchred", "lone_marches_1 two_loners three_loners all_made");
    trial.earns(&swept, 2, &format!("{team} {maker} to_nil quick_win both_bowers"));
    trial.earns(&swept, 0, &format!("{team} to_nil quick_win"));
    trial.earns(&swept, 1, "");
    trial.earns(&lone_marches(NO_BOWER, &[1, 1, 2, 2, 2]), 2, &format!("{team} {maker} from_nil no_bower"));
    trial.climbs("games", &swept, 1, [25, 100, 500]);
    trial.climbs("wins", &swept, 0, [10, 50, 200]);
    trial.climbs("lone_marches", &swept, 2, [1, 4, 17]);
    trial.climbs("marches", &swept, 0, [1, 9, 34]);

    let seeded = |seed| played_out(table::<Euchre>(4, json!({})), seed, sober);
    let ids = "by_one from_nine sealed_by_euchre long_game suits second_round same_colour other_colour \
               shared_march spoiler loner_euchred nine_of_trumps left_over_ace";
    trial.finds(ids, 3000, seeded);
    let reckless = |seed| played_out(table::<Euchre>(4, json!({})), seed, at_random);
    trial.finds("carried was_carried", 3000, reckless);
    let one_euchre = (0..100).map(seeded).find(|play| judged(play, 0).0.tally.count("euchres") == 1).unwrap();
    trial.climbs("euchres", &one_euchre, 0, [1, 25, 100]);

    let (deeds, sitting) = judged(&swept, 0);
    let with = |people, partner_wins| (deeds.clone(), Sitting { people, partner_wins, ..sitting.clone() });
    trial.earns_at_last("four_people", [with(3, 0), with(4, 0)]);
    trial.earns_at_last("partnership", [with(2, 9), with(2, 1), with(2, 10)]);
    trial.finish(&swept, 0, 1);
}

#[test]
fn a_lone_march_is_its_makers_call_and_its_teams_march() {
    let counts = |seat| {
        let tally = judged(&lone_marches(BOWERS, &[1, 2, 2, 2]), seat).0.tally;
        ["hands", "tricks", "calls", "calls_made", "lone_marches", "marches", "euchres"].map(|name| tally.count(name))
    };
    assert_eq!([2, 0, 1].map(counts), [[4, 15, 3, 3, 3, 3, 0], [4, 0, 0, 0, 0, 3, 0], [4, 5, 1, 1, 1, 1, 0]]);
}
