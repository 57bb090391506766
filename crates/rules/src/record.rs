//! Records: whole games as one line of JSON, to download, to referee, and to ask a bot about.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Entry, Game, Intervention, JsonOptions, Next, Play, Refusal, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub game: String,
    pub players: usize,
    /// The current version, if absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules_version: Option<u16>,
    #[serde(default)]
    pub options: Option<JsonOptions>,
    #[serde(default)]
    pub deal: Value,
    /// Each move with the number of the seat that made it.
    #[serde(default)]
    pub moves: Vec<(usize, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub interventions: Vec<RecordedIntervention>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedIntervention {
    /// How many moves came before it.
    pub at: usize,
    pub seat: Seat,
    pub kind: Intervention,
}

/// The referee's answer to a sound record.
#[derive(Debug, Serialize)]
pub struct Verdict {
    /// Before each move, the sorted legal moves of the seat that made it.
    pub legal: Vec<Vec<String>>,
    #[serde(rename = "final")]
    pub summary: Value,
}

/// What is wrong with a record, and at which move if the fault lies in one.
#[derive(Debug, PartialEq, Serialize)]
pub struct RecordFault {
    pub code: &'static str,
    pub message: String,
    #[serde(rename = "move")]
    pub index: Option<usize>,
}

impl RecordFault {
    fn at(index: usize, refusal: Refusal) -> Self {
        Self { index: Some(index), ..refusal.into() }
    }
}

impl From<Refusal> for RecordFault {
    fn from(refusal: Refusal) -> Self {
        Self { code: refusal.code, message: refusal.message, index: None }
    }
}

impl<G: Game> Play<G> {
    /// Plays a record through, showing `before_move` each position in which a seat is about to move.
    pub fn from_record(record: &Record, mut before_move: impl FnMut(&Self, Seat)) -> Result<Self, RecordFault> {
        let version = record.rules_version.unwrap_or(G::INFO.version);
        let mut play = Self::new(version, record.players, &record.options.clone().unwrap_or_default())?;
        let deal: G::Deal = match &record.deal {
            Value::Null => G::Deal::default(),
            deal => serde_path_to_error::deserialize(deal)
                .map_err(|error| Refusal::bad_deal(format!("in the deal, at {}: {}", error.path(), error.inner())))?,
        };
        let mut chances = 0;
        let mut interventions = record.interventions.iter().peekable();
        for index in 0..=record.moves.len() {
            play.deal_from(&deal, &mut chances)?;
            while let Some(intervention) = interventions.next_if(|intervention| intervention.at == index) {
                play.push(Entry::Intervention(intervention.seat, intervention.kind))?;
                play.deal_from(&deal, &mut chances)?;
            }
            let Some((seat, text)) = record.moves.get(index) else { break };
            let no_seat = || RecordFault::at(index, Refusal::new("bad_seat", format!("there is no seat {seat}")));
            let seat = Seat::checked(*seat, play.seats()).ok_or_else(no_seat)?;
            if play.decision(seat).is_some() {
                before_move(&play, seat);
            }
            play.play(seat, text).map_err(|refusal| RecordFault::at(index, refusal))?;
        }
        match interventions.next() {
            Some(stray) => {
                let message = format!("the intervention at {} is out of order, or past the last move", stray.at);
                Err(Refusal::new("bad_record", message).into())
            }
            None => Ok(play),
        }
    }

    fn deal_from(&mut self, deal: &G::Deal, chances: &mut usize) -> Result<(), Refusal> {
        while let Next::Chance(_) = self.next() {
            let Some(chance) = self.game().dealt(deal, self.state(), *chances)? else { break };
            self.push(Entry::Chance(Box::new(chance)))?;
            *chances += 1;
        }
        Ok(())
    }

    pub fn referee(record: &Record) -> Result<Verdict, RecordFault> {
        let mut legal = Vec::new();
        let play = Self::from_record(record, |play, seat| legal.push(play.game().move_texts(play.state(), seat)))?;
        Ok(Verdict { legal, summary: play.game().summary(play.state()) })
    }

    /// The game so far as a record. It holds every secret. Seats that moved at once are listed in seat order.
    pub fn record(&self) -> Record {
        let game = self.game();
        let mut deal = G::Deal::default();
        let mut interventions = Vec::new();
        // Each move carries the number of its stretch: moves of one turn with nothing between them.
        let mut moves: Vec<(usize, usize, String)> = Vec::new();
        let (mut stretch, mut turn) = (0, None);
        self.retrace(self.log().len(), |state, entry| match entry {
            Entry::Chance(chance) => {
                game.note(&mut deal, state, chance);
                turn = None;
            }
            Entry::Move(seat, mv) => {
                if turn.replace(game.turn(state)) != turn {
                    stretch += 1;
                }
                moves.push((stretch, seat.index(), game.write_move(mv)));
            }
            Entry::Intervention(seat, kind) => {
                interventions.push(RecordedIntervention { at: moves.len(), seat: *seat, kind: *kind });
                turn = None;
            }
        });
        moves.sort_by_key(|&(stretch, seat, _)| (stretch, seat));
        Record {
            game: G::INFO.id.into(),
            players: self.seats().into(),
            rules_version: Some(self.version()),
            options: Some(self.options().clone()),
            deal: serde_json::to_value(deal).expect("a deal is plain data"),
            moves: moves.into_iter().map(|(_, seat, text)| (seat, text)).collect(),
            interventions,
        }
    }
}
