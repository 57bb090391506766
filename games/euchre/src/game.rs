//! Euchre as the platform sees it.

use parlor_rules::{ChanceKey, Game, Info, Next, OptionSpec, Outcome, Refusal, Seat, Seating, Sink, TurnId, Viewer};
use rand::{Rng, RngExt};
use serde_json::{Value, json};

use crate::SEATS;
use crate::deal::{Deal, Deals};
use crate::hand::Phase;
use crate::memory::Memory;
use crate::notation::Move;
use crate::options::Options;
use crate::state::{State, by_seat};
use crate::view::{Event, View};

#[derive(Clone, Debug)]
pub struct Euchre {
    pub(crate) options: Options,
}

impl Game for Euchre {
    const INFO: Info = Info {
        id: "euchre",
        version: 1,
        seats: Seating::exactly(SEATS),
        teams: &[&[0, 2], &[1, 3]],
        secrets: true,
        interventions: &[],
    };

    type Options = Options;
    type State = State;
    type Move = Move;
    type Chance = Deal;
    type Deal = Deals;
    type Choice = String;
    type View = View;
    type Event = Event;
    type Memory = Memory;
    type Preview = ();

    fn options() -> Vec<OptionSpec> {
        Options::specs()
    }

    fn new(_version: u16, _seats: u8, options: Options) -> Result<Self, Refusal> {
        Ok(Self { options })
    }

    fn start(&self) -> State {
        State::new()
    }

    fn next(&self, state: &State) -> Next {
        match state.hand.phase {
            Phase::Scored if state.over => Next::Over,
            Phase::Scored => Next::Chance(ChanceKey::new("deal", state.dealt as u32)),
            _ => Next::seat(state.hand.turn),
        }
    }

    /// Every move is a turn of its own.
    fn turn(&self, state: &State) -> TurnId {
        let hand = &state.hand;
        let within_hand = match hand.phase {
            Phase::Bidding => hand.passes.into(),
            Phase::Declaring if !hand.upcard_taken() => 10,
            Phase::Discarding => 11,
            Phase::Declaring => 12,
            Phase::Defending => 13 + usize::from(hand.turn != hand.first_defender()),
            Phase::Playing => 20 + hand.played.len(),
            Phase::Scored => 63,
        };
        TurnId((state.dealt * 64 + within_hand) as u32)
    }

    fn outcome(&self, state: &State) -> Outcome {
        state.outcome()
    }

    fn roll(&self, state: &State, rng: &mut impl Rng) -> Deal {
        let dealer = state.next_dealer(&self.options).unwrap_or_else(|| Seat::at(rng.random_range(0..SEATS).into()));
        Deal::shuffled(dealer, self.options.deck(), rng)
    }

    fn resolve(&self, state: &mut State, deal: &Deal, events: &mut impl Sink<Event>) {
        state.deal(deal, events);
    }

    fn worth_showing(&self, state: &State) -> bool {
        state.dealt > 0
    }

    fn moves(&self, state: &State, _: Seat, each: impl FnMut(Move)) {
        state.hand.moves(&self.options, each);
    }

    fn choices(&self, state: &State, seat: Seat) -> Vec<String> {
        self.move_texts(state, seat)
    }

    fn check(&self, state: &State, _: Seat, mv: &Move) -> Result<(), Refusal> {
        state.hand.check(*mv, &self.options)
    }

    fn apply(&self, state: &mut State, _: Seat, mv: &Move, events: &mut impl Sink<Event>) {
        state.apply(*mv, &self.options, events);
    }

    /// No move turns anything up: the only card ever drawn is the upcard.
    fn undoable(&self, _: &State, _: Seat, _: &Move) -> bool {
        true
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        View::of(state, viewer, &self.options)
    }

    fn remember(&self, _: Seat, memory: &mut Memory, seen: &Event) {
        memory.learn(seen);
    }

    fn imagine(&self, seat: Seat, view: &View, memory: &Memory, rng: &mut impl Rng) -> State {
        memory.imagine(seat, view, &self.options, rng)
    }

    fn write_move(&self, mv: &Move) -> String {
        mv.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn write_chance(&self, deal: &Deal) -> String {
        deal.to_string()
    }

    fn read_chance(&self, state: &State, text: &str) -> Result<Deal, Refusal> {
        let deal = Deal::read(text, self.options.deck())?;
        match state.next_dealer(&self.options) {
            Some(due) if due != deal.dealer => Err(Refusal::bad_deal(format!("seat {} is to deal", due.index()))),
            _ => Ok(deal),
        }
    }

    fn dealt(&self, deals: &Deals, state: &State, index: usize) -> Result<Option<Deal>, Refusal> {
        let dealer = state.next_dealer(&self.options).map_or(deals.dealer, Seat::index);
        let deal = deals.hands.get(index).map(|hand| Deal::checked(dealer, hand, self.options.deck()));
        deal.transpose().map_err(|refusal| Refusal::bad_deal(format!("in hand {}, {refusal}", index + 1)))
    }

    fn note(&self, deals: &mut Deals, _: &State, deal: &Deal) {
        if deals.hands.is_empty() {
            deals.dealer = deal.dealer.index();
        }
        deals.hands.push(deal.piles());
    }

    fn summary(&self, state: &State) -> Value {
        json!({
            "over": state.over,
            "history": state.sheet.iter().map(|hand| by_seat(hand.points)).collect::<Vec<_>>(),
            "scores": by_seat(state.totals),
            "winners": state.winner().map_or(&[][..], |team| Self::INFO.teams[team]),
        })
    }
}
