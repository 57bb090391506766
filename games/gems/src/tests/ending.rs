use super::*;
use crate::state::Phase;

/// Two seats with full reserves and no tokens, at a bank from which nothing can be taken.
fn deadlock() -> State {
    let mut state = State { bank: tokens("RY"), ..opening(2) };
    (0..2).for_each(|seat| fill_reserve(&mut state, seat));
    state
}

#[test]
fn a_seat_passes_only_when_it_can_do_nothing_else() {
    assert_eq!(refusal(&opening(2), "pass"), "cannot_pass");
    assert_eq!(legal(&deadlock(), ""), ["pass"]);
}

#[test]
fn a_noble_still_visits_after_a_pass() {
    let mut state = State { market: Default::default(), ..deadlock() };
    state.players[0].bonuses = tokens("WWWWBBBB");
    play(&mut state, "pass");
    assert_eq!(state.players[0].score, 3);
}

#[test]
fn a_round_of_passes_is_a_stalemate_won_by_the_leader() {
    let mut state = deadlock();
    state.players[1].score = 2;
    play(&mut state, "pass");
    assert_eq!(state.phase, Phase::Acting);
    play(&mut state, "pass");
    assert_eq!((state.phase, state.winners()), (Phase::Over, vec![Seat::at(1)]));
}

#[test]
fn any_other_action_starts_the_count_of_passes_again() {
    let mut state = deadlock();
    state.players[1].reserved[0] = None;
    for text in ["pass", "reserve 3W1", "pass"] {
        play(&mut state, text);
    }
    assert_eq!(state.phase, Phase::Acting);
}

#[test]
fn after_fifteen_points_the_round_is_played_out() {
    let mut state = State { first: Seat::at(2), mover: Seat::at(0), ..opening(3) };
    (state.players[0].score, state.players[0].bonuses) = (14, tokens("GGGRRKK"));
    play(&mut state, "buy 2W1");
    assert_eq!((state.phase, state.final_round), (Phase::Acting, true));
    play(&mut state, "take WBG");
    assert_eq!(state.winners(), [Seat::at(0)]);
}

#[test]
fn equal_scores_go_to_the_fewest_cards_and_then_are_shared() {
    let mut state = opening(4);
    for (player, (score, cards)) in state.players.iter_mut().zip([(16, "WWW"), (16, "BB"), (15, "G"), (16, "RK")]) {
        (player.score, player.bonuses) = (score, tokens(cards));
    }
    assert_eq!(state.outcome().ranks, [3, 1, 4, 1]);
}
