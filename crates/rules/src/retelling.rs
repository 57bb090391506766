//! Going through a log again, a step at a time, for replays and for judging moves.

use serde_json::Value;

use crate::erased::{Erased, json};
use crate::play::Emitted;
use crate::{Entry, Game, Line, Match, Next, Play, Viewer};

/// A game that is being played again from its start. It holds every secret.
pub trait Retelling: Send {
    /// The move or intervention with which the next step begins, if it begins with one.
    fn upcoming(&self) -> Option<Line>;
    /// Plays one step: a move or an intervention, and the chance after it up to any position worth showing. These are
    /// the frames that a live viewer gets. False at the end of the log.
    fn step(&mut self) -> bool;
    /// How many entries of the log have been played.
    fn played(&self) -> usize;
    /// Whether this viewer saw anything of the last step.
    fn seen_by(&self, viewer: Viewer) -> bool;
    /// What this viewer saw of the last step.
    fn events(&self, viewer: Viewer) -> Vec<Value>;
    fn position(&self) -> &dyn Match;
}

pub(crate) struct RetellingOf<G: Game> {
    log: Vec<Entry<G>>,
    position: Erased<G>,
    events: Emitted<G>,
}

impl<G: Game> RetellingOf<G> {
    /// It starts after the chance that opens the game, which counts as its last step.
    pub fn new(play: &Play<G>) -> Self {
        let mut retelling = Self { log: play.log().into(), position: Erased::of(play.restarted()), events: Vec::new() };
        while retelling.chance_is_next() {
            retelling.play_entry();
        }
        retelling
    }

    fn chance_is_next(&self) -> bool {
        matches!(self.log.get(self.played()), Some(Entry::Chance(_)))
    }

    fn play_entry(&mut self) {
        let entry = self.log[self.played()].clone();
        self.events.extend(self.position.play.push(entry).expect("it was accepted once"));
    }

    fn is_worth_showing(&self) -> bool {
        let play = &self.position.play;
        matches!(play.next(), Next::Chance(_)) && play.game().worth_showing(play.state())
    }
}

impl<G: Game> Retelling for RetellingOf<G> {
    fn upcoming(&self) -> Option<Line> {
        let entry = self.log.get(self.played()).filter(|_| !self.chance_is_next())?;
        Some(entry.line(self.position.play.game()))
    }

    fn step(&mut self) -> bool {
        if self.played() == self.log.len() {
            return false;
        }
        self.events.clear();
        self.play_entry();
        while self.chance_is_next() && !self.is_worth_showing() {
            self.play_entry();
        }
        true
    }

    fn played(&self) -> usize {
        self.position.play.log().len()
    }

    fn seen_by(&self, viewer: Viewer) -> bool {
        self.events.iter().any(|(audience, _)| audience.includes(viewer))
    }

    fn events(&self, viewer: Viewer) -> Vec<Value> {
        self.events.iter().filter(|(audience, _)| audience.includes(viewer)).map(|(_, event)| json(event)).collect()
    }

    fn position(&self) -> &dyn Match {
        &self.position
    }
}
