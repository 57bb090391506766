//! Nothing that reaches a viewer depends on what it cannot know.

use rand::seq::IteratorRandom;

use super::{Kit, KitRng};
use crate::{Game, Play, Seat, Viewer};

/// An imagined state looks, to the seat that imagined it, exactly like the real one.
pub(super) fn check_imagining<G: Kit>(play: &Play<G>, seat: Seat, strays: &[G::Move], rng: &mut KitRng) {
    let (game, real) = (play.game(), play.state());
    let perspective = play.perspective(seat).expect("the seat is to move");
    let imagined = perspective.imagine(rng);
    assert_eq!(game.view(&imagined, Viewer::Seat(seat)), perspective.view, "an imagined state looks different");
    assert_eq!(game.next(&imagined), game.next(real), "an imagined state has another seat to move");
    assert_eq!(game.choices(&imagined, seat), game.choices(real, seat), "choices depend on a secret");
    let mut moves = Vec::new();
    game.moves(&imagined, seat, |mv| moves.push(mv));
    assert_eq!(moves, perspective.moves, "the legal moves, or their order, depend on a secret");
    for mv in strays {
        assert_eq!(game.check(&imagined, seat, mv), game.check(real, seat, mv), "a refusal depends on a secret");
    }
    game.assert_remembered(play, seat, &imagined);

    let mv = moves.iter().choose(rng).expect("a seat that is to move has a move");
    if game.undoable(real, seat, mv) {
        let views = [real.clone(), imagined].map(|mut state| {
            game.apply(&mut state, seat, mv, &mut ());
            game.view(&state, Viewer::Seat(seat))
        });
        assert_eq!(views[0], views[1], "{} is undoable, yet turns something up", game.write_move(mv));
    }
}

/// Redeals what one viewer cannot know and plays both games side by side. False if no such twin came about.
pub(super) fn compare_with_twin<G: Kit>(play: &Play<G>, rng: &mut KitRng) -> bool {
    let game = play.game();
    let viewer = Viewer::all(play.seats()).choose(rng).expect("there is a viewer");
    let mut log = play.log().to_vec();
    game.redeal(&mut log, play.state(), viewer, rng);
    let lines: Vec<_> = log.iter().map(|entry| entry.line(game)).collect();
    let Some(first_change) = play.log().iter().zip(&lines).position(|(entry, line)| entry.line(game) != *line) else {
        return false;
    };
    let mut twin = play.restarted();
    if lines.iter().any(|line| twin.replay(line).is_err()) {
        return false;
    }

    let (mut real, mut twin) = (play.restarted(), play.restarted());
    for (index, (entry, line)) in play.log().iter().zip(&lines).enumerate() {
        let events = [real.push(entry.clone()), twin.replay(line)].map(|events| {
            let events = events.expect("both logs replay").into_iter();
            events.filter(|(audience, _)| audience.includes(viewer)).map(|(_, event)| event).collect::<Vec<_>>()
        });
        if index >= first_change {
            let place = format!("for {viewer:?} at entry {index}, after redealing to \"{}\"", lines[first_change]);
            assert_eq!(events[0], events[1], "events leak a secret {place}");
            assert_eq!(real.view(viewer), twin.view(viewer), "the view leaks a secret {place}");
            assert_eq!(real.next().seats(), twin.next().seats(), "the turn leaks a secret {place}");
            assert_eq!(offer(&real, viewer), offer(&twin, viewer), "choices leak a secret {place}");
        }
    }
    true
}

fn offer<G: Game>(play: &Play<G>, viewer: Viewer) -> Option<(u32, Vec<G::Choice>)> {
    let seat = viewer.seat()?;
    Some((play.decision(seat)?, play.game().choices(play.state(), seat)))
}
