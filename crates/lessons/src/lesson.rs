//! A guided first game: a fixed deal, a script for its first moves, and what to say at each.

use parlor_rules::{Action, JsonOptions, Line, Match, Refusal, Rules, Seat, SeededLuck, Viewer};
use serde::Deserialize;

use crate::{PLAYER, Text};

/// A game's `lesson.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub about: Text,
    pub minutes: u32,
    pub seats: usize,
    #[serde(default)]
    pub options: JsonOptions,
    /// The lines of the log before the first step.
    pub opening: Vec<String>,
    /// Fixes all later chance.
    #[serde(default)]
    pub seed: u64,
    /// Moves that the bots make whenever they can.
    #[serde(default)]
    pub bots_prefer: Vec<String>,
    pub steps: Vec<Step>,
    /// Said after the last step, when the player goes on alone.
    #[serde(default)]
    pub closing: Vec<Remark>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Shown one at a time. The last asks for the moves.
    pub say: Vec<Remark>,
    pub play: Vec<String>,
    /// The bots' moves up to the next step, as lines of the log.
    #[serde(default)]
    pub replies: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Remark {
    pub en: String,
    pub zh: String,
    /// What to point at: `card:QS` is whatever the board marks with `data-card="QS"`.
    #[serde(default)]
    pub show: Vec<String>,
}

/// What playing a lesson through the rules has found.
pub struct Rehearsal {
    pub opening: Vec<Line>,
    /// By seat and decision, the bots' moves.
    pub script: Vec<Vec<String>>,
    /// For each move of each step, how many events the player has seen when it is due.
    pub cues: Vec<Vec<u32>>,
    /// How many the player has seen when the script ends.
    pub end: u32,
}

impl Lesson {
    pub fn read(text: &str) -> Self {
        toml::from_str(text).expect("a built-in lesson is well formed")
    }

    pub fn rehearse(&self, rules: &dyn Rules) -> Result<Rehearsal, Refusal> {
        let mut game = rules.set_up(rules.info().version, self.seats, &self.options)?;
        let opening: Vec<Line> = self.opening.iter().map(|line| line.parse()).collect::<Result<_, _>>()?;
        opening.iter().try_for_each(|line| game.replay(line))?;
        game.advance(Action::Begin, &SeededLuck(self.seed), &[])?;

        let (mut script, mut cues) = (vec![Vec::new(); self.seats], Vec::new());
        for step in &self.steps {
            let mut due = Vec::new();
            for text in &step.play {
                due.push(game.seen(Viewer::Seat(PLAYER)));
                self.play(&mut *game, PLAYER, text)?;
            }
            cues.push(due);
            for line in &step.replies {
                let Line::Move(seat, text) = line.parse()? else {
                    return Err(Refusal::new("bad_log", format!("the reply {line} is not a move")));
                };
                let decision = game.decision(seat).unwrap_or_default();
                self.play(&mut *game, seat, &text)?;
                // The decisions of the opening are past, and need no moves.
                script[seat.index()].resize(decision as usize, String::new());
                script[seat.index()].push(text);
            }
        }
        Ok(Rehearsal { opening, script, cues, end: game.seen(Viewer::Seat(PLAYER)) })
    }

    fn play(&self, game: &mut dyn Match, seat: Seat, text: &str) -> Result<(), Refusal> {
        let played = game.advance(Action::Moves(seat, &[text.to_owned()]), &SeededLuck(self.seed), &[]);
        played.map(drop).map_err(|refusal| Refusal::new(refusal.code, format!("{seat} {text}: {}", refusal.message)))
    }
}
