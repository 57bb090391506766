use parlor_feats::testkit::{Trial, at_random, judged, played_out, preferred};
use parlor_rules::testkit::{KitRng, table};
use parlor_rules::{Game, Play, Seat};
use rand::seq::SliceRandom;
use serde_json::json;

use crate::Gems;
use crate::notation::Move;
use crate::pieces::Card;
use crate::tokens::Tokens;

/// Buys the card of the most points, or else takes what the most promising card lacks.
fn grasping(play: &Play<Gems>, seat: Seat, rng: &mut KitRng) -> Move {
    let (state, mut moves) = (play.state(), play.moves(seat));
    let own = &state.players[seat.index()];
    let lacking = |card: Card| own.owed(card).less(own.tokens);
    let promise = |&card: &Card| 2 * i32::from(card.face().points) - 3 * i32::from(lacking(card).total());
    let wanted = state.market.into_iter().flatten().flatten().max_by_key(promise).map_or(Tokens::NONE, lacking);
    moves.shuffle(rng);
    let merit = |mv: &Move| match *mv {
        Move::Buy(card, _) => 100 + card.face().points,
        Move::Take(tokens) => 50 + tokens.total() - 2 * wanted.less(tokens).total(),
        Move::Return(tokens) => wanted.less(tokens).total(),
        _ => 0,
    };
    moves.into_iter().max_by_key(merit).unwrap()
}

/// Everyone buys whatever they can, and otherwise takes tokens if they may.
fn between_spendthrifts(seed: u64) -> Play<Gems> {
    played_out(table(2, json!({})), seed, |play: &Play<Gems>, seat: Seat, rng: &mut KitRng| {
        let wanted: &[&str] = if seed.is_multiple_of(2) { &["buy"] } else { &["buy", "take"] };
        preferred(play, seat, wanted).unwrap_or_else(|| at_random(play, seat, rng))
    })
}

#[test]
fn every_achievement_is_earned() {
    let mut trial = Trial::of::<Gems>();
    let ids = "score_1 score_2 score_3 quick_win no_nobles five_points table_of_four overtaken tie_break";
    trial.finds(ids, 1000, |seed| played_out(table(2 + (seed % 3) as u8, json!({})), seed, grasping));
    trial.finds("three_nobles no_reserves free_cards one_colour blind_buy three_gold", 1000, between_spendthrifts);

    let is_wanted = |play: &Play<Gems>| {
        let own = &play.state().players[0];
        (own.nobles.len(), own.bought.len()) == (1, 20) && play.game().outcome(play.state()).ranks == [1, 2]
    };
    let won = (0..1000).map(between_spendthrifts).find(is_wanted).unwrap();
    trial.climbs("games", &won, 1, [10, 50, 200]);
    trial.climbs("wins", &won, 0, [10, 25, 100]);
    trial.climbs("nobles", &won, 0, [5, 25, 100]);
    trial.climbs("cards", &won, 0, [5, 25, 100]);
    trial.finish(&won, 0, 1);
}

#[test]
fn reserves_are_counted_as_the_record_has_them() {
    let play = between_spendthrifts(0);
    for seat in 0..2 {
        let written = play.record().moves.iter().filter(|mv| mv.0 == seat && mv.1.starts_with("reserve")).count();
        assert_eq!(judged(&play, seat).0.tally.count("reserves"), written as i64);
    }
}
