//! Golf as the platform sees it.

use parlor_rules::{Game, Info, Next, OptionSpec, Outcome, Refusal, Seat, Seating, Sink, TurnId, Viewer};
use rand::Rng;
use serde_json::{Value, json};

use crate::choice::Choice;
use crate::deal::{Chance, Deal, Due};
use crate::hole::Phase;
use crate::memory::Memory;
use crate::notation::{Move, Source};
use crate::options::{ONE_DECK_SEATS, Options};
use crate::state::State;
use crate::view::{Event, View};
use crate::{MOST_SEATS, Pile, STALL_TURNS};

#[derive(Clone, Debug)]
pub struct Golf {
    pub(crate) seats: u8,
    pub(crate) options: Options,
    /// Every card in play.
    pub(crate) pack: Pile,
}

impl Game for Golf {
    const INFO: Info = Info {
        id: "golf",
        version: 1,
        seats: Seating { min: 2, max: MOST_SEATS as u8, default: 4 },
        teams: &[],
        // What is hidden is hidden from all alike.
        secrets: false,
        interventions: &[],
    };

    type Options = Options;
    type State = State;
    type Move = Move;
    type Chance = Chance;
    type Deal = Deal;
    type Choice = Choice;
    type View = View;
    type Event = Event;
    type Memory = Memory;
    type Preview = ();

    fn options() -> Vec<OptionSpec> {
        Options::specs()
    }

    fn new(_version: u16, seats: u8, options: Options) -> Result<Self, Refusal> {
        if options.decks == 1 && seats > ONE_DECK_SEATS {
            return Err(Refusal::bad_option("decks", format!("must be 2 for more than {ONE_DECK_SEATS} players")));
        }
        Ok(Self { seats, options, pack: options.pack() })
    }

    fn start(&self) -> State {
        State::new()
    }

    fn next(&self, state: &State) -> Next {
        match state.hole.phase {
            Phase::Finished if state.is_over(self) => Next::Over,
            Phase::Finished | Phase::Reshuffling => Next::Chance(Due::of(state).key(state)),
            _ => Next::Seats(state.hole.to_move()),
        }
    }

    /// The whole opening is one turn, and so is a draw with what follows it.
    fn turn(&self, state: &State) -> TurnId {
        let within_hole = if state.hole.phase == Phase::Opening { 0 } else { 1 + state.hole.turns };
        TurnId(state.dealt as u32 * (STALL_TURNS + 2) + within_hole)
    }

    fn outcome(&self, state: &State) -> Outcome {
        state.outcome(self)
    }

    fn roll(&self, state: &State, rng: &mut impl Rng) -> Chance {
        Chance::roll(self, state, rng)
    }

    fn resolve(&self, state: &mut State, chance: &Chance, events: &mut impl Sink<Event>) {
        state.resolve(self, chance, events);
    }

    fn worth_showing(&self, state: &State) -> bool {
        state.dealt > 0
    }

    fn moves(&self, state: &State, seat: Seat, each: impl FnMut(Move)) {
        state.hole.moves(seat, &self.options, each);
    }

    fn choices(&self, state: &State, seat: Seat) -> Vec<Choice> {
        Choice::all(&state.hole, seat, &self.options)
    }

    fn check(&self, state: &State, seat: Seat, mv: &Move) -> Result<(), Refusal> {
        state.hole.check(seat, *mv, &self.options)
    }

    fn apply(&self, state: &mut State, seat: Seat, mv: &Move, events: &mut impl Sink<Event>) {
        state.play(self, seat, *mv, events);
    }

    fn undoable(&self, state: &State, seat: Seat, mv: &Move) -> bool {
        let turns_nothing_up = match *mv {
            Move::Flip(_) | Move::Draw(Source::Stock) => false,
            Move::Swap(position) => state.hole.grids[seat.index()].face_up[position],
            Move::Draw(Source::Discard) | Move::Toss => true,
        };
        let mut after = state.hole.clone();
        after.play(seat, *mv, &self.options, &mut ());
        turns_nothing_up && after.phase != Phase::Finished
    }

    /// No move's legality depends on the face of any card.
    fn chains(&self, _: &State, _: Seat, _: &Move) -> bool {
        true
    }

    fn view(&self, state: &State, _: Viewer) -> View {
        View::of(state, self)
    }

    fn remember(&self, _: Seat, memory: &mut Memory, seen: &Event) {
        memory.learn(seen);
    }

    fn imagine(&self, _: Seat, view: &View, memory: &Memory, rng: &mut impl Rng) -> State {
        memory.imagine(self, view, rng)
    }

    fn write_move(&self, mv: &Move) -> String {
        mv.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn write_chance(&self, chance: &Chance) -> String {
        chance.write()
    }

    fn read_chance(&self, state: &State, text: &str) -> Result<Chance, Refusal> {
        Chance::read(self, state, text)
    }

    fn dealt(&self, deal: &Deal, state: &State, _: usize) -> Result<Option<Chance>, Refusal> {
        deal.due(self, state)
    }

    fn note(&self, deal: &mut Deal, _: &State, chance: &Chance) {
        deal.note(self, chance);
    }

    fn summary(&self, state: &State) -> Value {
        json!({
            "over": state.is_over(self),
            "history": state.sheet.iter().map(|hole| &hole.scores).collect::<Vec<_>>(),
            "scores": state.outcome(self).scores,
            "winners": state.winners(self),
        })
    }
}
