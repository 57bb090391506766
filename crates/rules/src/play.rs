//! One game in progress. People, bots, replays and tests all move through here.

use std::sync::Arc;

use crate::takeback::Retreats;
use crate::{
    Audience, Entry, Game, Intervention, JsonOptions, Line, Luck, MAX_SEATS, Next, Refusal, Seat, SeatSet, Viewer,
    set_up,
};

/// The events of one log entry, each with its audience.
pub(crate) type Emitted<G> = Vec<(Audience, <G as Game>::Event)>;

/// A game, its log, and all that follows from the log.
#[derive(Clone)]
pub struct Play<G: Game> {
    game: G,
    version: u16,
    seats: u8,
    pub(crate) options: Arc<JsonOptions>,
    state: G::State,
    log: Vec<Entry<G>>,
    memories: Vec<G::Memory>,
    /// How many events each viewer has seen. Hidden events are not counted, so the numbers leak nothing.
    seen: [u32; MAX_SEATS + 1],
    /// How many decisions each seat has had closed. Other seats' moves leave an open decision as it is.
    decided: [u32; MAX_SEATS],
    retreats: Retreats,
}

/// All that a bot is given.
#[derive(Clone)]
pub struct Perspective<G: Game> {
    pub game: G,
    pub seat: Seat,
    pub view: G::View,
    pub memory: G::Memory,
    /// The legal moves; never empty.
    pub moves: Vec<G::Move>,
}

impl<G: Game> Perspective<G> {
    pub fn imagine(&self, rng: &mut impl rand::Rng) -> G::State {
        self.game.imagine(self.seat, &self.view, &self.memory, rng)
    }
}

impl<G: Game> Play<G> {
    pub fn new(version: u16, seats: usize, options: &JsonOptions) -> Result<Self, Refusal> {
        let (game, options) = set_up::<G>(version, seats, options)?;
        Ok(Self::of(game, version, seats as u8, Arc::new(options)))
    }

    fn of(game: G, version: u16, seats: u8, options: Arc<JsonOptions>) -> Self {
        Self {
            state: game.start(),
            game,
            version,
            seats,
            options,
            log: Vec::new(),
            memories: vec![G::Memory::default(); seats.into()],
            seen: [0; MAX_SEATS + 1],
            decided: [0; MAX_SEATS],
            retreats: Retreats::default(),
        }
    }

    /// The same game before anything has happened.
    pub fn restarted(&self) -> Self {
        Self::of(self.game.clone(), self.version, self.seats, self.options.clone())
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn version(&self) -> u16 {
        self.version
    }

    pub fn seats(&self) -> u8 {
        self.seats
    }

    pub fn options(&self) -> &JsonOptions {
        &self.options
    }

    pub fn state(&self) -> &G::State {
        &self.state
    }

    pub fn log(&self) -> &[Entry<G>] {
        &self.log
    }

    pub fn next(&self) -> Next {
        self.game.next(&self.state)
    }

    pub fn view(&self, viewer: Viewer) -> G::View {
        self.game.view(&self.state, viewer)
    }

    pub fn memory(&self, seat: Seat) -> &G::Memory {
        &self.memories[seat.index()]
    }

    /// How many events this viewer has seen.
    pub fn seen(&self, viewer: Viewer) -> u32 {
        self.seen[viewer.slot()]
    }

    /// The number of the seat's open decision, if it has one. No two of its decisions share a number.
    pub fn decision(&self, seat: Seat) -> Option<u32> {
        self.next().seats().contains(seat).then_some(self.decided[seat.index()])
    }

    /// The legal moves; none for a seat that is not to move.
    pub fn moves(&self, seat: Seat) -> Vec<G::Move> {
        let mut moves = Vec::new();
        if self.next().seats().contains(seat) {
            self.game.moves(&self.state, seat, |mv| moves.push(mv));
        }
        moves
    }

    /// What a bot in this seat may know, if the seat is to move.
    pub fn perspective(&self, seat: Seat) -> Result<Perspective<G>, Refusal> {
        expect_turn(self.next(), seat)?;
        Ok(Perspective {
            game: self.game.clone(),
            seat,
            view: self.view(Viewer::Seat(seat)),
            memory: self.memory(seat).clone(),
            moves: self.moves(seat),
        })
    }

    pub fn check(&self, seat: Seat, mv: &G::Move) -> Result<(), Refusal> {
        expect_turn(self.next(), seat)?;
        self.game.check(&self.state, seat, mv)
    }

    /// Adds an entry to the log, or refuses it and changes nothing. A chance is trusted to be the one that is due.
    pub fn push(&mut self, entry: Entry<G>) -> Result<Emitted<G>, Refusal> {
        let before = self.next();
        let mut events = Vec::new();
        let mut closed = SeatSet::EMPTY;
        match &entry {
            Entry::Chance(chance) => {
                expect_chance(before)?;
                self.game.resolve(&mut self.state, chance, &mut events);
            }
            Entry::Move(seat, mv) => {
                self.check(*seat, mv)?;
                self.retreats.note_move(&self.game, &self.state, *seat, mv, self.log.len());
                self.game.apply(&mut self.state, *seat, mv, &mut events);
                closed = SeatSet::one(*seat);
            }
            Entry::Intervention(seat, what) => {
                self.allow(*seat, *what)?;
                self.game.intervene(&mut self.state, *seat, *what, &mut events)?;
                closed = SeatSet::one(*seat);
            }
        }
        if !matches!(entry, Entry::Move(..)) {
            self.retreats = Retreats::default();
        }
        let still_to_move = self.next().seats();
        for seat in before.seats().iter().filter(|&seat| closed.contains(seat) || !still_to_move.contains(seat)) {
            self.decided[seat.index()] += 1;
        }
        self.witness(&events);
        self.log.push(entry);
        Ok(events)
    }

    /// Plays a move given as text.
    pub fn play(&mut self, seat: Seat, text: &str) -> Result<Emitted<G>, Refusal> {
        self.push(Entry::Move(seat, self.game.read_move(text)?))
    }

    /// Adds a stored line.
    pub fn replay(&mut self, line: &Line) -> Result<Emitted<G>, Refusal> {
        match line {
            Line::Chance(text) => {
                expect_chance(self.next())?;
                self.push(Entry::Chance(Box::new(self.game.read_chance(&self.state, text)?)))
            }
            Line::Move(seat, text) => self.play(*seat, text),
            Line::Intervention(seat, what) => self.push(Entry::Intervention(*seat, *what)),
            Line::Takeback(_, entries) => self.rewind(*entries).map(|()| Vec::new()),
        }
    }

    /// How many entries it would take to take back this seat's last moves, if that is fair.
    pub fn takeback(&self, seat: Seat) -> Option<usize> {
        self.retreats.of(seat).filter(|_| self.next() != Next::Over).map(|length| self.log.len() - length)
    }

    /// Forgets the last entries. Numbers go on rising: each viewer has seen one thing more, and every decision is new.
    fn rewind(&mut self, entries: usize) -> Result<(), Refusal> {
        let too_far = || Refusal::new("bad_log", "a takeback reaches past the start of the log");
        let mut earlier = self.restarted();
        for entry in &self.log[..self.log.len().checked_sub(entries).ok_or_else(too_far)?] {
            earlier.push(entry.clone())?;
        }
        // What the forgotten moves showed has been seen all the same, so nobody may go further back.
        if G::INFO.secrets {
            earlier.retreats = Retreats::default();
        }
        *self = Self { seen: self.seen.map(|n| n + 1), decided: self.decided.map(|n| n + 1), ..earlier };
        Ok(())
    }

    /// Rolls and resolves one chance, if one is due.
    pub fn roll(&mut self, luck: &dyn Luck) -> Option<Emitted<G>> {
        let Next::Chance(key) = self.next() else { return None };
        let chance = self.game.roll(&self.state, &mut luck.generator(key));
        self.push(Entry::Chance(Box::new(chance))).ok()
    }

    /// Resolves chance until a seat is to move or the game is over.
    pub fn settle(&mut self, luck: &dyn Luck) {
        while self.roll(luck).is_some() {}
    }

    /// Goes through the log again, showing each entry with the state before it, and returns the events that the entries
    /// from `first` on emitted.
    pub(crate) fn retrace(&self, first: usize, mut each: impl FnMut(&G::State, &Entry<G>)) -> Emitted<G> {
        let mut state = self.game.start();
        let mut events = Vec::new();
        for (index, entry) in self.log.iter().enumerate() {
            each(&state, entry);
            match entry {
                Entry::Chance(chance) => self.game.resolve(&mut state, chance, &mut events),
                Entry::Move(seat, mv) => self.game.apply(&mut state, *seat, mv, &mut events),
                Entry::Intervention(seat, what) => {
                    self.game.intervene(&mut state, *seat, *what, &mut events).expect("it was accepted once");
                }
            }
            if index < first {
                events.clear();
            }
        }
        events
    }

    /// The events of the log that this viewer has seen, oldest first.
    pub fn events(&self, viewer: Viewer) -> Vec<G::Event> {
        let seen = self.retrace(0, |_, _| {}).into_iter().filter(|(audience, _)| audience.includes(viewer));
        seen.map(|(_, event)| event).collect()
    }

    fn allow(&self, seat: Seat, what: Intervention) -> Result<(), Refusal> {
        if !G::INFO.interventions.contains(&what) || seat.index() >= self.seats.into() {
            return Err(Refusal::new("not_allowed", format!("{} does not allow that for seat {seat}", G::INFO.id)));
        }
        match self.next() {
            Next::Seats(_) if what != Intervention::Timeout => Ok(()),
            next => expect_turn(next, seat),
        }
    }

    fn witness(&mut self, events: &Emitted<G>) {
        for (audience, event) in events {
            for viewer in Viewer::all(self.seats).filter(|&viewer| audience.includes(viewer)) {
                self.seen[viewer.slot()] += 1;
                if let Viewer::Seat(seat) = viewer {
                    self.game.remember(seat, &mut self.memories[seat.index()], event);
                }
            }
        }
    }
}

pub(crate) fn expect_turn(next: Next, seat: Seat) -> Result<(), Refusal> {
    match next {
        Next::Seats(seats) if seats.contains(seat) => Ok(()),
        Next::Seats(_) => Err(Refusal::new("not_your_turn", format!("seat {seat} is not to move"))),
        Next::Chance(key) => Err(Refusal::bad_deal(format!("the deal ends before the {} that is due", key.kind))),
        Next::Over => Err(Refusal::new("game_over", "the game is over")),
    }
}

fn expect_chance(next: Next) -> Result<(), Refusal> {
    match next {
        Next::Chance(_) => Ok(()),
        Next::Seats(_) | Next::Over => Err(Refusal::bad_deal("no chance is due")),
    }
}
