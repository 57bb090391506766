//! Games with their types erased: moves are text, and views and events are JSON.

use std::any::Any;
use std::borrow::Cow;
use std::marker::PhantomData;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::play::{Emitted, expect_turn};
use crate::retelling::RetellingOf;
use crate::{
    Audience, Entry, Game, Info, Intervention, JsonOptions, Line, Luck, Next, OptionSpec, Outcome, Outline, Play,
    Record, RecordFault, Refusal, Retelling, Seat, TurnId, Verdict, Viewer, typescript,
};

/// A game's rules, before any match of it.
pub trait Rules: Send + Sync {
    fn info(&self) -> Info;
    fn options(&self) -> Vec<OptionSpec>;
    /// See [`Game::unattended`].
    fn unattended(&self, options: &mut JsonOptions);
    fn asset(&self, name: &str) -> Option<Cow<'static, str>>;
    /// A match in which nothing has happened yet.
    fn set_up(&self, version: u16, seats: usize, options: &JsonOptions) -> Result<Box<dyn Match>, Refusal>;
    /// The match as it stands at the end of a record.
    fn open(&self, record: &Record) -> Result<Box<dyn Match>, RecordFault>;
    fn referee(&self, record: &Record) -> Result<Verdict, RecordFault>;
    /// The types that the game's board receives, as a TypeScript module.
    fn typescript(&self) -> String;
}

/// A game in progress.
pub trait Match: Send + Sync {
    /// The options in full.
    fn options(&self) -> &JsonOptions;
    /// The same, for whoever keeps them as long as the game.
    fn shared_options(&self) -> Arc<JsonOptions>;
    fn seats(&self) -> u8;
    fn picks(&self) -> Vec<String>;
    fn next(&self) -> Next;
    fn turn(&self) -> TurnId;
    /// See [`Game::clocks_run`].
    fn clocks_run(&self) -> bool;
    fn outcome(&self) -> Option<Outcome>;
    /// See [`Play::takeback`].
    fn takeback(&self, seat: Seat) -> Option<usize>;
    /// See [`Play::decision`].
    fn decision(&self, seat: Seat) -> Option<u32>;
    /// See [`Play::seen`].
    fn seen(&self, viewer: Viewer) -> u32;
    fn view(&self, viewer: Viewer) -> Value;
    /// The events that this viewer has seen, after the first `since`.
    fn events(&self, viewer: Viewer, since: u32) -> Vec<Value>;
    /// The choices of a seat that is to move.
    fn choices(&self, seat: Seat) -> Value;
    /// The sorted legal moves of a seat that is to move.
    fn moves(&self, seat: Seat) -> Vec<String>;
    /// A move's text as the log spells it.
    fn spell(&self, text: &str) -> Result<String, Refusal>;
    /// What a move would do, or why it is illegal.
    fn preview(&self, seat: Seat, text: &str) -> Result<Value, Refusal>;
    /// The game's [`crate::Perspective`] for a bot.
    fn perspective(&self, seat: Seat) -> Result<Box<dyn Any + Send + Sync>, Refusal>;
    /// See [`Game::knows_secrets`].
    fn knows_secrets(&self, seat: Seat) -> bool;
    fn record(&self) -> Record;
    /// The log, without what was taken back.
    fn lines(&self) -> Vec<Line>;
    fn retell(&self) -> Box<dyn Retelling>;
    /// Adds a stored line.
    fn replay(&mut self, line: &Line) -> Result<(), Refusal>;
    /// Carries out an action and all the chance that follows, or refuses it and changes nothing.
    fn advance(&mut self, action: Action, luck: &dyn Luck, viewers: &[Viewer]) -> Result<Advance, Refusal>;
}

#[derive(Clone, Copy, Debug)]
pub enum Action<'a> {
    /// Nothing but the chance that opens the game.
    Begin,
    /// Moves of one seat, all or none.
    Moves(Seat, &'a [String]),
    Intervene(Seat, Intervention),
    /// Take back this seat's last moves, and any that others have made since.
    TakeBack(Seat),
}

/// What an action did.
#[derive(Debug)]
pub struct Advance {
    /// The new lines of the log.
    pub lines: Vec<Line>,
    /// What each of the given viewers saw.
    pub sights: Vec<Sight>,
}

#[derive(Debug)]
pub struct Sight {
    pub viewer: Viewer,
    pub before: Outline,
    /// Empty if the viewer saw nothing happen.
    pub frames: Vec<Frame>,
}

/// Some events, and the view that they led to.
#[derive(Debug)]
pub struct Frame {
    /// A JSON array.
    pub events: Box<RawValue>,
    pub view: Outline,
}

pub fn rules_of<G: Game>() -> Box<dyn Rules> {
    Box::new(RulesOf::<G>(PhantomData))
}

struct RulesOf<G>(PhantomData<G>);

impl<G: Game> Rules for RulesOf<G> {
    fn info(&self) -> Info {
        G::INFO
    }

    fn options(&self) -> Vec<OptionSpec> {
        G::options()
    }

    fn unattended(&self, options: &mut JsonOptions) {
        G::unattended(options);
    }

    fn asset(&self, name: &str) -> Option<Cow<'static, str>> {
        G::asset(name)
    }

    fn set_up(&self, version: u16, seats: usize, options: &JsonOptions) -> Result<Box<dyn Match>, Refusal> {
        Ok(Box::new(Erased::of(Play::<G>::new(version, seats, options)?)))
    }

    fn open(&self, record: &Record) -> Result<Box<dyn Match>, RecordFault> {
        Ok(Box::new(Erased::of(Play::<G>::from_record(record, |_, _| {})?)))
    }

    fn referee(&self, record: &Record) -> Result<Verdict, RecordFault> {
        Play::<G>::referee(record)
    }

    fn typescript(&self) -> String {
        typescript::module::<G>()
    }
}

pub(crate) struct Erased<G: Game> {
    pub play: Play<G>,
    /// All that was told up to the last takeback, moves that no longer count included, and how much of the log that
    /// covers. What a viewer has been told only ever grows, which keeps the numbering of updates simple.
    told: Vec<(Audience, Value)>,
    told_entries: usize,
    takebacks: usize,
}

/// Each takeback replays the whole log, also whenever the game is loaded.
const TAKEBACK_LIMIT: usize = 100;

pub(crate) fn json(data: impl Serialize) -> Value {
    serde_json::to_value(data).expect("views, events and choices are plain data")
}

/// The JSON text of some data, to be put into a larger message as it is.
pub fn written(data: impl Serialize) -> Box<RawValue> {
    to_raw_value(&data).expect("views, events and choices are plain data")
}

impl<G: Game> Erased<G> {
    pub fn of(play: Play<G>) -> Self {
        Self { play, told: Vec::new(), told_entries: 0, takebacks: 0 }
    }

    fn outline(&self, viewer: Viewer) -> Outline {
        Outline::of(&self.play.view(viewer))
    }

    /// Takes entries back, and returns the event that says so: the one event that is not the game's own.
    fn rewind(&mut self, seat: Seat, entries: usize) -> Result<Value, Refusal> {
        let since = self.play.retrace(self.told_entries, |_, _| {});
        self.play.replay(&Line::Takeback(seat, entries))?;
        let event = serde_json::json!({"type": "taken_back", "seat": seat});
        self.told.extend(since.into_iter().map(|(audience, event)| (audience, json(event))));
        self.told.push((Audience::EVERYONE, event.clone()));
        self.told_entries = self.play.log().len();
        self.takebacks += 1;
        Ok(event)
    }

    fn take_back(&mut self, seat: Seat, mut sights: Vec<Sight>) -> Result<Advance, Refusal> {
        let unfair = || Refusal::new("cannot_take_back", "there is no move to take back that showed nothing new");
        let entries = self.takeback(seat).ok_or_else(unfair)?;
        let event = self.rewind(seat, entries)?;
        for sight in &mut sights {
            sight.frames.push(Frame { events: written([&event]), view: self.outline(sight.viewer) });
        }
        Ok(Advance { lines: vec![Line::Takeback(seat, entries)], sights })
    }

    /// Tries a seat's moves on a copy of the state, so that none is played unless all are legal.
    ///
    /// A refusal here must tell the seat nothing new, so the moves may not run past a roll or a revealed card:
    /// otherwise a player could try for good dice, and have the bad ones refused.
    fn rehearse(&self, seat: Seat, texts: &[String]) -> Result<Vec<Entry<G>>, Refusal> {
        let game = self.play.game();
        let too_far = || Refusal::new("cannot_chain", "the result of a move must be seen before the next is sent");
        let mut state = Cow::Borrowed(self.play.state());
        let mut entries = Vec::new();
        for (index, text) in texts.iter().enumerate() {
            let mv = game.read_move(text)?;
            expect_turn(game.next(&state), seat)?;
            game.check(&state, seat, &mv)?;
            if index + 1 < texts.len() {
                if !game.chains(&state, seat, &mv) {
                    return Err(too_far());
                }
                game.apply(state.to_mut(), seat, &mv, &mut ());
                if let Next::Chance(_) = game.next(&state) {
                    return Err(too_far());
                }
            }
            entries.push(Entry::Move(seat, mv));
        }
        Ok(entries)
    }

    /// Closes a frame for each viewer who saw any of these events.
    fn show(&self, events: &mut Emitted<G>, sights: &mut [Sight]) {
        // Most events are for all eyes, and are then written once.
        let public = events.iter().all(|(audience, _)| *audience == Audience::EVERYONE);
        let mut last: Option<Box<RawValue>> = None;
        for sight in sights {
            let seen = || events.iter().filter(|(audience, _)| audience.includes(sight.viewer)).map(|(_, event)| event);
            if seen().next().is_some() {
                let text = last.take().filter(|_| public).unwrap_or_else(|| written(seen().collect::<Vec<_>>()));
                sight.frames.push(Frame { events: last.insert(text).clone(), view: self.outline(sight.viewer) });
            }
        }
        events.clear();
    }
}

impl<G: Game> Match for Erased<G> {
    fn options(&self) -> &JsonOptions {
        self.play.options()
    }

    fn shared_options(&self) -> Arc<JsonOptions> {
        self.play.options.clone()
    }

    fn seats(&self) -> u8 {
        self.play.seats()
    }

    fn picks(&self) -> Vec<String> {
        self.play.game().picks()
    }

    fn next(&self) -> Next {
        self.play.next()
    }

    fn turn(&self) -> TurnId {
        self.play.game().turn(self.play.state())
    }

    fn clocks_run(&self) -> bool {
        self.play.game().clocks_run(self.play.state())
    }

    fn takeback(&self, seat: Seat) -> Option<usize> {
        self.play.takeback(seat).filter(|_| self.takebacks < TAKEBACK_LIMIT)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.next() == Next::Over).then(|| self.play.game().outcome(self.play.state()))
    }

    fn decision(&self, seat: Seat) -> Option<u32> {
        self.play.decision(seat)
    }

    fn seen(&self, viewer: Viewer) -> u32 {
        self.play.seen(viewer)
    }

    fn view(&self, viewer: Viewer) -> Value {
        json(self.play.view(viewer))
    }

    fn events(&self, viewer: Viewer, since: u32) -> Vec<Value> {
        if since >= self.seen(viewer) {
            return Vec::new();
        }
        let earlier = self.told.iter().filter(|(audience, _)| audience.includes(viewer)).map(|(_, event)| event);
        let later = self.play.retrace(self.told_entries, |_, _| {});
        let later = later.iter().filter(|(audience, _)| audience.includes(viewer)).map(|(_, event)| event);
        let skip_later = (since as usize).saturating_sub(earlier.clone().count());
        earlier.skip(since as usize).cloned().chain(later.skip(skip_later).map(json)).collect()
    }

    fn choices(&self, seat: Seat) -> Value {
        json(self.play.game().choices(self.play.state(), seat))
    }

    fn moves(&self, seat: Seat) -> Vec<String> {
        self.play.game().move_texts(self.play.state(), seat)
    }

    fn spell(&self, text: &str) -> Result<String, Refusal> {
        Ok(self.play.game().write_move(&self.play.game().read_move(text)?))
    }

    fn preview(&self, seat: Seat, text: &str) -> Result<Value, Refusal> {
        let mv = self.play.game().read_move(text)?;
        self.play.check(seat, &mv)?;
        Ok(json(self.play.game().preview(seat, &self.play.view(Viewer::Seat(seat)), &mv)))
    }

    fn perspective(&self, seat: Seat) -> Result<Box<dyn Any + Send + Sync>, Refusal> {
        Ok(Box::new(self.play.perspective(seat)?))
    }

    fn knows_secrets(&self, seat: Seat) -> bool {
        self.play.game().knows_secrets(self.play.state(), seat)
    }

    fn record(&self) -> Record {
        self.play.record()
    }

    fn lines(&self) -> Vec<Line> {
        self.play.log().iter().map(|entry| entry.line(self.play.game())).collect()
    }

    fn retell(&self) -> Box<dyn Retelling> {
        Box::new(RetellingOf::new(&self.play))
    }

    fn replay(&mut self, line: &Line) -> Result<(), Refusal> {
        match line {
            Line::Takeback(seat, entries) => self.rewind(*seat, *entries).map(drop),
            line => self.play.replay(line).map(drop),
        }
    }

    fn advance(&mut self, action: Action, luck: &dyn Luck, viewers: &[Viewer]) -> Result<Advance, Refusal> {
        let mut sights: Vec<_> =
            viewers.iter().map(|&viewer| Sight { viewer, before: self.outline(viewer), frames: Vec::new() }).collect();
        let entries = match action {
            Action::Begin => Vec::new(),
            Action::Moves(seat, texts) => self.rehearse(seat, texts)?,
            Action::Intervene(seat, what) => vec![Entry::Intervention(seat, what)],
            Action::TakeBack(seat) => return self.take_back(seat, sights),
        };
        let logged = self.play.log().len();
        let mut events = Vec::new();
        for entry in entries {
            events.append(&mut self.play.push(entry)?);
        }
        while let Next::Chance(_) = self.next() {
            if self.play.game().worth_showing(self.play.state()) {
                self.show(&mut events, &mut sights);
            }
            events.extend(self.play.roll(luck).into_iter().flatten());
        }
        self.show(&mut events, &mut sights);
        let lines = self.play.log()[logged..].iter().map(|entry| entry.line(self.play.game())).collect();
        Ok(Advance { lines, sights })
    }
}
