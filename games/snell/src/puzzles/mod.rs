//! Puzzles: positions in which White forces a win. `puzzles.txt` holds those that [`generate`] finds.

mod generator;
pub(crate) mod prover;

use std::any::Any;

pub use generator::generate;
use parlor_lessons::{Defence, Puzzle, Puzzles, Solver, Text, Tier, options};
use parlor_rules::Perspective;

use self::prover::Prover;
use crate::Snell;
use crate::position::Position;

/// A line for each: its id, tier, length, key move and position.
pub(crate) const FILE: &str = include_str!("../../puzzles.txt");
/// What that file is generated from.
pub const SEED: u64 = 1;
pub const PER_TIER: usize = 30;
/// How many more of White's moves the search looks at, after the one that is played.
const HORIZON: u8 = 2;

/// Names, and what each asks for.
const TIERS: [[&str; 4]; 4] = [
    ["First light", "初光", "One move wins. Follow the beam to the King.", "一步取胜。顺着光束找到国王。"],
    ["Refraction", "折射", "Make a threat that cannot be met, and win in two.", "制造无法化解的威胁，两步取胜。"],
    ["Prism", "棱镜", "A win in two, and only one move begins it.", "两步取胜，而正确的第一步只有一个。"],
    ["Hall of mirrors", "镜厅", "A win in three against the best defence.", "面对最强的防守，三步取胜。"],
];

pub(crate) fn all() -> Puzzles {
    let tier = |[en, zh, about_en, about_zh]: [&str; 4]| Tier {
        name: Text::new(en, zh),
        about: Text::new(about_en, about_zh),
        puzzles: Vec::new(),
    };
    let mut tiers = Vec::from(TIERS.map(tier));
    for line in FILE.lines() {
        let (tier, puzzle) = read(line).expect("the built-in puzzles are well formed");
        tiers[tier - 1].puzzles.push(puzzle);
    }
    Puzzles { tiers, solver: Box::new(Judge) }
}

fn read(line: &str) -> Option<(usize, Puzzle)> {
    let [id, tier, length, key, position] = line.splitn(5, ' ').collect::<Vec<_>>()[..] else { return None };
    let options = options([("position", position.into())]);
    Some((tier.parse().ok()?, Puzzle { id: id.into(), options, length: length.parse().ok()?, key: key.into() }))
}

struct Judge;

fn position_of(perspective: &dyn Any) -> &Position {
    let seat: &Perspective<Snell> = perspective.downcast_ref().expect("the perspective comes from a game of Snell");
    &seat.view.state.position
}

impl Solver for Judge {
    fn defend(&self, defender: &dyn Any) -> Defence {
        match Prover::default().best_defence(position_of(defender), HORIZON) {
            (reply, Some(left)) => Defence::Doomed { reply: reply.to_string(), left },
            (reply, None) => Defence::Holds { reply: reply.to_string() },
        }
    }

    fn attack(&self, player: &dyn Any) -> Option<String> {
        Prover::default().quickest_win(position_of(player), HORIZON).map(|(mv, _)| mv.to_string())
    }
}
