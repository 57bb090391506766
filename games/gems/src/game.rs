//! Gem Council as the platform sees it.

use parlor_rules::{ChanceKey, Game, Info, Next, OptionSpec, Outcome, Refusal, Seat, Seating, Sink, TurnId, Viewer};
use rand::Rng;
use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::MOST_SEATS;
use crate::choice::Choice;
use crate::deal::Deal;
use crate::legal::Payments;
use crate::notation::Move;
use crate::state::{Phase, Player, State};
use crate::view::{Event, View};

#[derive(Clone, Debug)]
pub struct Gems {
    seats: u8,
}

/// The game has none.
#[derive(Deserialize, TS)]
pub struct Options {}

impl Game for Gems {
    const INFO: Info = Info {
        id: "gems",
        version: 1,
        seats: Seating { min: 2, max: MOST_SEATS as u8, default: 3 },
        teams: &[],
        secrets: true,
        interventions: &[],
    };

    type Options = Options;
    type State = State;
    type Move = Move;
    type Chance = Deal;
    type Deal = Deal;
    type Choice = Choice;
    type View = View;
    type Event = Event;
    /// Every card that was ever seen is still in the view.
    type Memory = ();
    type Preview = ();

    fn options() -> Vec<OptionSpec> {
        Vec::new()
    }

    fn new(_version: u16, seats: u8, _: Options) -> Result<Self, Refusal> {
        Ok(Self { seats })
    }

    fn start(&self) -> State {
        State::new(self.seats)
    }

    fn next(&self, state: &State) -> Next {
        match state.phase {
            Phase::Dealing => Next::Chance(ChanceKey::new("deal", 0)),
            Phase::Acting | Phase::Returning | Phase::Choosing => Next::seat(state.mover),
            Phase::Over => Next::Over,
        }
    }

    fn turn(&self, state: &State) -> TurnId {
        TurnId(state.turns)
    }

    fn outcome(&self, state: &State) -> Outcome {
        state.outcome()
    }

    fn roll(&self, _: &State, rng: &mut impl Rng) -> Deal {
        Deal::shuffled(self.seats, rng)
    }

    fn resolve(&self, state: &mut State, deal: &Deal, events: &mut impl Sink<Event>) {
        state.deal(deal, events);
    }

    fn moves(&self, state: &State, _: Seat, each: impl FnMut(Move)) {
        state.moves(Payments::All, each);
    }

    fn choices(&self, state: &State, _: Seat) -> Vec<Choice> {
        Choice::all(state)
    }

    fn check(&self, state: &State, _: Seat, mv: &Move) -> Result<(), Refusal> {
        state.check(*mv)
    }

    fn apply(&self, state: &mut State, _: Seat, mv: &Move, events: &mut impl Sink<Event>) {
        state.play(*mv, events);
    }

    fn discloses(&self, state: &State, _: Seat, mv: &Move) -> bool {
        let mut blind = state.player().reserved.iter().flatten().filter(|held| held.blind);
        matches!(*mv, Move::Buy(card, _) if blind.any(|held| held.card == card))
    }

    fn undoable(&self, state: &State, _: Seat, mv: &Move) -> bool {
        match *mv {
            Move::Reserve(card) | Move::Buy(card, _) => {
                state.slot_of(card).is_none() || state.decks.sizes[card.tier()] == 0
            }
            Move::ReserveBlind(_) => false,
            Move::Take(_) | Move::Pass | Move::Return(_) | Move::Noble(_) => true,
        }
    }

    /// Only a return or a noble can follow in the same turn, and neither depends on the card that is turned up.
    fn chains(&self, _: &State, _: Seat, _: &Move) -> bool {
        true
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        View::of(state, viewer)
    }

    fn knows_secrets(&self, state: &State, seat: Seat) -> bool {
        state.players[seat.index()].reserved.iter().flatten().any(|held| held.blind)
    }

    fn imagine(&self, seat: Seat, view: &View, (): &(), rng: &mut impl Rng) -> State {
        view.imagine(seat, rng)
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

    fn read_chance(&self, _: &State, text: &str) -> Result<Deal, Refusal> {
        let unreadable = || Refusal::bad_deal("a deal is the first seat, three decks and the nobles");
        Deal::read(text).ok_or_else(unreadable)?.checked(self.seats)
    }

    fn dealt(&self, deal: &Deal, _: &State, _: usize) -> Result<Option<Deal>, Refusal> {
        deal.clone().checked(self.seats).map(Some)
    }

    fn note(&self, deal: &mut Deal, _: &State, chance: &Deal) {
        deal.clone_from(chance);
    }

    fn summary(&self, state: &State) -> Value {
        let by_seat = |fact: fn(&Player) -> Value| state.seated().iter().map(fact).collect::<Value>();
        json!({
            "over": state.phase == Phase::Over,
            "winners": state.winners(),
            "turns": state.turns,
            "scores": by_seat(|player| json!(player.score)),
            "cards": by_seat(|player| json!(player.bought.len())),
            "nobles": by_seat(|player| player.nobles.iter().map(String::from).collect()),
            "reserved": by_seat(|player| json!(player.reserved_cards().count())),
            "tokens": by_seat(|player| json!(player.tokens)),
            "bank": state.bank,
            "market": state.market,
            "decks": state.decks.sizes,
        })
    }
}
