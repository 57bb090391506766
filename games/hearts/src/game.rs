//! Hearts as the platform sees it.

use parlor_cards::{CardSet, exact_hands, read_piles, write_piles};
use parlor_rules::{ChanceKey, Game, Info, Next, OptionSpec, Outcome, Refusal, Seat, Seating, Sink, TurnId, Viewer};
use rand::Rng;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use crate::memory::Memory;
use crate::notation::{Deal, DealtHand, Move};
use crate::options::Options;
use crate::state::{Phase, State};
use crate::view::{Event, View};
use crate::{HAND_SIZE, PASS_SIZE, SEATS};

#[derive(Clone, Debug)]
pub struct Hearts {
    pub(crate) options: Options,
}

impl Game for Hearts {
    const INFO: Info = Info {
        id: "hearts",
        version: 1,
        seats: Seating::exactly(SEATS),
        teams: &[],
        secrets: true,
        interventions: &[],
    };

    type Options = Options;
    type State = State;
    type Move = Move;
    /// The cards dealt to each seat.
    type Chance = [CardSet; 4];
    type Deal = Deal;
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
        State::new(&self.options)
    }

    fn next(&self, state: &State) -> Next {
        match state.phase {
            Phase::Dealing => Next::Chance(ChanceKey::new("deal", state.dealt as u32)),
            Phase::Passing => Next::Seats(state.still_passing()),
            Phase::Playing => Next::seat(state.hand.turn),
            Phase::Over => Next::Over,
        }
    }

    /// The whole pass is one turn, and so is each card.
    fn turn(&self, state: &State) -> TurnId {
        let played = state.hand.gathered().len() + state.hand.trick.len();
        let within_hand = if state.phase == Phase::Passing { 0 } else { 1 + played };
        TurnId((state.dealt * 64 + within_hand) as u32)
    }

    fn outcome(&self, state: &State) -> Outcome {
        state.outcome()
    }

    fn roll(&self, _: &State, rng: &mut impl Rng) -> [CardSet; 4] {
        let mut deck = CardSet::DECK.to_vec();
        deck.shuffle(rng);
        std::array::from_fn(|seat| deck[seat * HAND_SIZE..][..HAND_SIZE].iter().collect())
    }

    fn resolve(&self, state: &mut State, hands: &[CardSet; 4], events: &mut impl Sink<Event>) {
        state.deal(*hands, &self.options, events);
    }

    fn worth_showing(&self, state: &State) -> bool {
        state.dealt > 0
    }

    fn moves(&self, state: &State, seat: Seat, each: impl FnMut(Move)) {
        match state.phase {
            Phase::Passing => state.hand.held[seat.index()].iter().map(Move::Pass).for_each(each),
            _ => state.hand.playable(&self.options).iter().map(Move::Play).for_each(each),
        }
    }

    fn choices(&self, state: &State, seat: Seat) -> Vec<String> {
        self.move_texts(state, seat)
    }

    fn check(&self, state: &State, seat: Seat, mv: &Move) -> Result<(), Refusal> {
        let passing = state.phase == Phase::Passing;
        match *mv {
            Move::Play(_) if passing => Err(Refusal::new("must_pass", "three cards must be passed first")),
            Move::Pass(_) if !passing => Err(Refusal::new("not_passing", "no cards are being passed now")),
            mv if !state.hand.held[seat.index()].contains(mv.card()) => {
                Err(Refusal::new("card_not_held", format!("you do not hold {}", mv.card())))
            }
            Move::Pass(_) => Ok(()),
            Move::Play(card) => state.hand.check(card, &self.options),
        }
    }

    fn apply(&self, state: &mut State, seat: Seat, mv: &Move, events: &mut impl Sink<Event>) {
        match *mv {
            Move::Pass(card) => state.pick(seat, card, &self.options, events),
            Move::Play(card) => state.play(card, &self.options, events),
        }
    }

    /// Only the twelfth card of a pass turns anything up.
    fn undoable(&self, state: &State, seat: Seat, mv: &Move) -> bool {
        let last_of_own = matches!(mv, Move::Pass(_)) && state.passes[seat.index()].len() == PASS_SIZE - 1;
        !(last_of_own && state.still_passing().len() == 1)
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        View::of(state, viewer, &self.options)
    }

    fn remember(&self, _: Seat, memory: &mut Memory, seen: &Event) {
        memory.learn(seen, &self.options);
    }

    fn imagine(&self, seat: Seat, view: &View, memory: &Memory, rng: &mut impl Rng) -> State {
        memory.imagine(seat, view, rng)
    }

    fn write_move(&self, mv: &Move) -> String {
        mv.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn write_chance(&self, hands: &[CardSet; 4]) -> String {
        write_piles(*hands)
    }

    fn read_chance(&self, _: &State, text: &str) -> Result<[CardSet; 4], Refusal> {
        exact_hands(&read_piles(text)?, HAND_SIZE, CardSet::DECK)
    }

    fn dealt(&self, deal: &Deal, _: &State, index: usize) -> Result<Option<[CardSet; 4]>, Refusal> {
        let in_hand = |refusal| Refusal::bad_deal(format!("in hand {}, {refusal}", index + 1));
        deal.hands
            .get(index)
            .map(|hand| exact_hands(&hand.cards, HAND_SIZE, CardSet::DECK).map_err(in_hand))
            .transpose()
    }

    fn note(&self, deal: &mut Deal, _: &State, hands: &[CardSet; 4]) {
        deal.hands.push(DealtHand { cards: hands.map(CardSet::to_vec).into() });
    }

    fn summary(&self, state: &State) -> Value {
        json!({
            "over": state.phase == Phase::Over,
            "history": state.sheet.iter().map(|hand| hand.points).collect::<Vec<_>>(),
            "scores": state.totals,
            "winners": state.winners(),
        })
    }
}
