//! The course of a game: it ends, its moves are what it says they are, and its log and record tell it again.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Case, Kit, KitRng, secrecy};
use crate::{Entry, Game, Intervention, Line, Next, Play, Record, Seat, SeededLuck, Viewer};

/// Plays one game to its end, and returns how many redealt twins of it were compared.
pub(super) fn play_through<G: Kit>(play: &mut Play<G>, case: &Case, seed: u64, rng: &mut KitRng) -> usize {
    let game = play.game().clone();
    let mut keys = HashSet::new();
    // Moves that were legal somewhere else: the likeliest ones to be accepted by mistake.
    let mut strays: Vec<G::Move> = Vec::new();
    let mut twins = 0;
    while play.next() != Next::Over {
        assert!(play.log().len() < G::LONGEST, "the game does not end");
        let before = rng.random_ratio(1, case.stride as u32).then(|| play.clone());
        let turn = game.turn(play.state());
        if let Next::Chance(key) = play.next() {
            assert!(keys.insert(key), "two chances share the key {key:?}");
            play.roll(&SeededLuck(seed));
        } else {
            let seat = play.next().seats().iter().choose(rng).expect("some seat is to move");
            let moves = play.moves(seat);
            if before.is_some() {
                let samples: Vec<_> = strays.sample(rng, 12).cloned().collect();
                check_moves(play, seat, &moves, &samples);
                secrecy::check_imagining(play, seat, &samples, rng);
            }
            // A twin costs a replay of the whole log, so they grow rarer as it grows longer.
            if rng.random_ratio(1, (case.stride + play.log().len() / 4) as u32) {
                twins += usize::from(secrecy::compare_with_twin(play, rng));
                check_interventions(play, rng);
            }
            strays.extend(moves.choose(rng).cloned());
            let seen = play.seen(Viewer::Seat(seat));
            play.push(Entry::Move(seat, game.pick(play.state(), &moves, rng))).expect("an offered move is accepted");
            assert!(play.seen(Viewer::Seat(seat)) > seen, "a seat saw no event for its own move");
        }
        assert!(game.turn(play.state()) >= turn, "the turn id fell");
        if let Some(before) = before {
            check_changes_are_announced(&before, play);
        }
    }
    check_outcome(play);
    check_retelling(play);
    twins
}

fn check_moves<G: Kit>(play: &mut Play<G>, seat: Seat, moves: &[G::Move], strays: &[G::Move]) {
    let game = play.game().clone();
    let texts = game.move_texts(play.state(), seat);
    assert!(!texts.is_empty(), "seat {seat} is to move and has no move");
    assert!(!game.choices(play.state(), seat).is_empty(), "seat {seat} is to move and has no choice");
    assert!(texts.windows(2).all(|pair| pair[0] != pair[1]), "a move is listed twice in {texts:?}");
    for mv in moves {
        let text = game.write_move(mv);
        assert_eq!(play.check(seat, mv), Ok(()), "{text} is offered and refused");
        assert_eq!(game.read_move(&text).as_ref(), Ok(mv), "{text} does not read back");
    }

    let (state, logged) = (play.state().clone(), play.log().len());
    for stray in strays.iter().filter(|stray| !moves.contains(stray)) {
        let text = game.write_move(stray);
        if play.check(seat, stray).is_ok() {
            assert!(G::FAMILIES, "{text} is accepted and not offered");
        } else {
            assert!(play.play(seat, &text).is_err(), "{text} is refused and played");
        }
    }
    let text = &texts[0];
    let cut = text.char_indices().map(|(end, _)| &text[..end]).filter(|cut| game.read_move(cut).is_err());
    for junk in cut.chain([format!("{text}é").as_str(), "é", "♥♥♥♥", "\0"]).map(String::from).collect::<Vec<_>>()
    {
        assert!(play.play(seat, &junk).is_err(), "{junk:?} is accepted");
    }
    for idle in Seat::all(play.seats()).filter(|&idle| !game.next(&state).seats().contains(idle)) {
        assert_eq!(play.play(idle, text).err().map(|refusal| refusal.code), Some("not_your_turn"));
    }
    assert!(*play.state() == state && play.log().len() == logged, "a refused move changed the game");
}

/// Clients are updated only when they see an event, so nothing that they show may change without one.
fn check_changes_are_announced<G: Game>(before: &Play<G>, after: &Play<G>) {
    for viewer in Viewer::all(after.seats()).filter(|&viewer| before.seen(viewer) == after.seen(viewer)) {
        assert_eq!(before.view(viewer), after.view(viewer), "the view of {viewer:?} changed with no event");
        if let (Next::Seats(was), Next::Seats(is)) = (before.next(), after.next()) {
            assert_eq!(was, is, "the turn passed with no event for {viewer:?}");
        }
    }
}

fn check_interventions<G: Game>(play: &Play<G>, rng: &mut KitRng) {
    for &what in G::INFO.interventions {
        let anyone = Seat::all(play.seats()).choose(rng).filter(|_| what != Intervention::Timeout);
        let seat = anyone.or(play.next().seats().first()).expect("some seat is to move");
        let mut after = play.clone();
        match after.push(Entry::Intervention(seat, what)) {
            Ok(_) => {
                assert_ne!(after.state(), play.state(), "{what:?} by seat {seat} did nothing");
                check_changes_are_announced(play, &after);
                after.settle(&SeededLuck(rng.random()));
                assert!(after.next().seats().iter().all(|seat| !after.moves(seat).is_empty()), "stuck after {what:?}");
                check_retelling(&after);
            }
            Err(_) => assert_eq!(after.state(), play.state(), "a refused {what:?} changed the game"),
        }
    }
}

fn check_outcome<G: Game>(play: &Play<G>) {
    let outcome = play.game().outcome(play.state());
    assert_eq!([outcome.ranks.len(), outcome.scores.len()], [usize::from(play.seats()); 2]);
    assert!(!outcome.winners().is_empty(), "nobody has the first rank");
}

/// The stored log and the exported record both lead back to the same game.
fn check_retelling<G: Game>(play: &Play<G>) {
    let mut again = play.restarted();
    for entry in play.log() {
        let text = entry.line(play.game()).to_string();
        assert!(!text.contains('\n'), "a log line holds a line break");
        again.replay(&text.parse::<Line>().expect("a line reads back")).expect("the log replays");
    }
    assert_eq!(again.state(), play.state(), "the log replays to another state");
    assert!(Seat::all(play.seats()).all(|seat| again.memory(seat) == play.memory(seat)), "memories differ on replay");

    let text = serde_json::to_string(&play.record()).expect("a record is JSON");
    let record: Record = serde_json::from_str(&text).expect("a record reads back");
    let verdict = Play::<G>::referee(&record).expect("the referee accepts an exported record");
    assert_eq!(verdict.summary, play.game().summary(play.state()), "the record ends otherwise");
    assert_eq!(verdict.legal.len(), record.moves.len());
}
