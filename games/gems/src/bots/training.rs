//! TD(λ) by self-play. Each seat takes the turn whose result the net likes best, and each position learns from those
//! that followed it. The net for two seats is trained first, and each larger table's starts from the one before.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use parlor_learning::{Course, Feature, Kind, Learner, Net, Trainer, sigmoid};
use parlor_rules::Game;
use parlor_search::BotRng;
use rand::{RngExt, SeedableRng};

use super::IMPATIENT_ROUND;
use super::features::{FEATURES, LAYOUT};
use super::judge::{Chances, Judge, describe};
use super::turn::Turn;
use crate::deal::Deal;
use crate::state::{Decks, Phase, State};
use crate::{Gems, MOST_SEATS, pieces};

pub static LEARNER: Learner = Learner {
    kind: || Kind::new(Gems::INFO, SHARES.len(), FEATURES, &[LAYOUT, pieces::SOURCE].concat()),
    file: include_bytes!("../../model.bin"),
    train,
    games: 300_000,
    trial: Default::default,
    embedded: OnceLock::new(),
};

/// The percentage of the games that are played with two, three and four seats.
const SHARES: [u64; 3] = [84, 10, 6];
/// The rate of learning at the start of each; it falls evenly to nothing.
const RATES: [f32; 3] = [0.006, 0.003, 0.002];
/// How much a position learns from later ones rather than from the next.
const LAMBDA: f32 = 0.5;
/// The first games are played by rules of thumb, as a net that knows nothing finishes none.
const APPRENTICESHIP: u64 = 1000;
/// How often a turn is chosen with this much error, so that the net meets more than its own favourite lines.
const STRAYING: (f64, f32) = (0.06, 0.25);
/// Lessons are drawn at random from the latest so many, so that those of one game do not come together.
const RECALL: usize = 100_000;
const REPETITIONS: usize = 2;
const PROGRESS_STRIDE: u64 = 100;

/// A position from one seat, and the chance that the net should give it.
type Lesson = (ArrayVec<Feature, 288>, f32);

fn train(course: &Course) -> Vec<Net> {
    let mut rng = BotRng::seed_from_u64(course.seed);
    let mut trainer = Trainer::new(FEATURES, BotRng::seed_from_u64(rng.random()));
    let table = |(seats, (share, rate)): (u8, (u64, f32))| {
        let (games, mut recalled, mut taught) = (course.games * share / 100, Vec::<Lesson>::new(), 0);
        for game in 0..games {
            let apprentice = seats == 2 && game < APPRENTICESHIP;
            let lessons = play(Judge((!apprentice).then(|| trainer.net())), seats, &mut rng);
            let repetitions = REPETITIONS * lessons.len();
            for lesson in lessons {
                match recalled.get_mut(taught % RECALL) {
                    Some(oldest) => *oldest = lesson,
                    None => recalled.push(lesson),
                }
                taught += 1;
            }
            for _ in 0..repetitions {
                let (features, chance) = &recalled[rng.random_range(0..recalled.len())];
                let rate = rate * (1.0 - game as f32 / games as f32);
                trainer.learn(&[], &[features], rate, &mut |logits| logits[0] = sigmoid(logits[0]) - chance);
            }
            if (game + 1) % PROGRESS_STRIDE == 0 {
                (course.progress)(PROGRESS_STRIDE);
            }
        }
        trainer.net().clone()
    };
    (2..).zip(SHARES.into_iter().zip(RATES)).map(table).collect()
}

fn play(judge: Judge, seats: u8, rng: &mut BotRng) -> Vec<Lesson> {
    let mut state = State::new(seats);
    state.deal(&Deal::shuffled(seats, rng), &mut ());
    let mut decks = std::mem::replace(&mut state.decks, Decks::empty());
    // Each turn's result, before its gap is filled; and, if the mover strayed, the chances after the best turn.
    let (mut results, mut turns) = (Vec::<(State, Option<Chances>)>::new(), Vec::new());
    while state.phase != Phase::Over && state.turns < IMPATIENT_ROUND * u32::from(seats) {
        Turn::list(&state, &mut turns);
        let error = if rng.random_bool(STRAYING.0) { STRAYING.1 } else { 0.0 };
        let (mut best, mut chosen) = ((turns[0], -1.0), (turns[0], -1.0));
        judge.weigh(&state, &turns, |turn, chance| {
            let seeming = if error > 0.0 { chance + error * rng.random::<f32>() } else { chance };
            best = if chance > best.1 { (turn, chance) } else { best };
            chosen = if seeming > chosen.1 { (turn, seeming) } else { chosen };
        });
        let forgone = (chosen.0 != best.0).then(|| {
            let mut after = state;
            best.0.play(&mut after);
            judge.chances(&after)
        });
        let gap = chosen.0.gap(&state);
        chosen.0.play(&mut state);
        results.push((state, forgone));
        if let Some((tier, slot)) = gap {
            state.market[tier][slot] = decks.draw(tier);
        }
    }

    // Nobody wins a game that does not end.
    let (mut lessons, mut target) = (Vec::new(), [0.0; MOST_SEATS]);
    for (result, forgone) in results.iter().rev() {
        let chances = judge.chances(result);
        if result.phase == Phase::Over {
            target = chances;
        } else {
            // The seat that has just moved is the one whose view matters most, as turns are chosen by it.
            let (seats, mover) = (usize::from(seats), result.mover.index());
            for seat in [(mover + seats - 1) % seats, (mover + rng.random_range(0..seats - 1)) % seats] {
                lessons.push((describe(result, seat), target[seat]));
            }
            target = std::array::from_fn(|seat| LAMBDA * target[seat] + (1.0 - LAMBDA) * chances[seat]);
        }
        target = forgone.unwrap_or(target);
    }
    lessons
}
