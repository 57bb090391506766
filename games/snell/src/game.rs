//! Snell as the platform sees it.

use parlor_rules::{
    ChanceKey, Game, Info, Intervention, Next, OptionSpec, Outcome, Refusal, Seat, Seating, Sink, TurnId, Viewer,
};
use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::moves::Move;
use crate::piece::Side;
use crate::position::{Ending, Position, Reason, Variant};
use crate::setup::{self, Setup};
use crate::state::State;
use crate::view::{Choice, Event, GameResult, Ply, Preview, View};

#[derive(Clone, Debug)]
pub struct Snell {
    variant: Variant,
    /// The start, unless it is random.
    start: Option<Position>,
}

#[derive(Deserialize, TS)]
pub struct Options {
    variant: Variant,
    /// The start of a classic game.
    setup: Setup,
    /// A start position in place of the variant's own.
    #[ts(optional)]
    position: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Deal {
    position: Option<String>,
}

impl Game for Snell {
    const INFO: Info = Info {
        id: "snell",
        version: 1,
        seats: Seating::exactly(2),
        teams: &[],
        secrets: false,
        interventions: &[Intervention::Resign, Intervention::Timeout, Intervention::Draw],
    };

    type Options = Options;
    type State = State;
    type Move = Move;
    /// The start position.
    type Chance = Position;
    type Deal = Deal;
    type Choice = Choice;
    type View = View;
    type Event = Event;
    type Memory = ();
    type Preview = Preview;

    fn options() -> Vec<OptionSpec> {
        vec![
            OptionSpec::choice("variant", &["snell", "classic"]).common(),
            OptionSpec::choice("setup", &["classic", "imhotep", "dynasty"]),
            OptionSpec::free("position"),
        ]
    }

    fn new(_version: u16, _seats: u8, Options { variant, setup, position }: Options) -> Result<Self, Refusal> {
        let start = match position.map(|text| Position::read(&text, variant)) {
            None => (variant == Variant::Classic).then(|| setup.position()),
            Some(Ok(position)) if position.ending().is_none() => Some(position),
            Some(Ok(_)) => return Err(Refusal::bad_option("position", "is a game that is already over")),
            Some(Err(problem)) => return Err(Refusal::bad_option("position", format!("is wrong: {problem}"))),
        };
        Ok(Self { variant, start })
    }

    fn start(&self) -> State {
        State::new(self.variant)
    }

    fn next(&self, state: &State) -> Next {
        match state.ending {
            Some(_) => Next::Over,
            None if state.is_set_up() => Next::seat(state.position.turn.seat()),
            None => Next::Chance(ChanceKey::new("position", 0)),
        }
    }

    fn turn(&self, state: &State) -> TurnId {
        TurnId(state.position.plies.into())
    }

    /// No clock runs before White's first move.
    fn clocks_run(&self, state: &State) -> bool {
        state.position.plies > 0
    }

    fn outcome(&self, state: &State) -> Outcome {
        Outcome::highest_wins(Side::BOTH.map(|side| i32::from(state.winner() == Some(side))).into())
    }

    fn roll(&self, _: &State, rng: &mut impl Rng) -> Position {
        self.start.unwrap_or_else(|| setup::random(rng))
    }

    fn resolve(&self, state: &mut State, start: &Position, events: &mut impl Sink<Event>) {
        state.set_up(*start, events);
    }

    fn moves(&self, state: &State, _: Seat, each: impl FnMut(Move)) {
        state.position.moves(each);
    }

    fn choices(&self, state: &State, _: Seat) -> Vec<Choice> {
        Choice::all(&state.position)
    }

    fn check(&self, state: &State, _: Seat, mv: &Move) -> Result<(), Refusal> {
        state.position.check(*mv)
    }

    fn apply(&self, state: &mut State, _: Seat, mv: &Move, events: &mut impl Sink<Event>) {
        state.play(*mv, events);
    }

    fn undoable(&self, _: &State, _: Seat, _: &Move) -> bool {
        true
    }

    fn intervene(
        &self,
        state: &mut State,
        seat: Seat,
        what: Intervention,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        let ending = match what {
            Intervention::Resign => Ending::lost_by(Side::of(seat), Reason::Resignation),
            Intervention::Timeout => Ending::lost_by(Side::of(seat), Reason::Timeout),
            Intervention::Draw => Ending::drawn(Reason::Agreement),
        };
        state.end(ending, events);
        Ok(())
    }

    fn view(&self, state: &State, _: Viewer) -> View {
        View::of(state)
    }

    fn preview(&self, _: Seat, view: &View, mv: &Move) -> Option<Preview> {
        let mut state = view.state.clone();
        state.play(*mv, &mut ());
        Some(Preview { ply: Ply::of(&view.state.position, *mv), result: state.ending.map(GameResult::from) })
    }

    fn imagine(&self, _: Seat, view: &View, _: &(), _: &mut impl Rng) -> State {
        view.state.clone()
    }

    fn write_move(&self, mv: &Move) -> String {
        mv.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn write_chance(&self, start: &Position) -> String {
        start.to_string()
    }

    fn read_chance(&self, _: &State, text: &str) -> Result<Position, Refusal> {
        Position::read(text, self.variant)
            .map_err(|problem| Refusal::bad_deal(format!("the position is wrong: {problem}")))
    }

    /// A record need not spell out a start that its options fix.
    fn dealt(&self, deal: &Deal, state: &State, _: usize) -> Result<Option<Position>, Refusal> {
        match (&deal.position, self.start) {
            (Some(text), _) => self.read_chance(state, text).map(Some),
            (None, Some(start)) => Ok(Some(start)),
            (None, None) => Err(Refusal::bad_deal("the deal has no position")),
        }
    }

    fn note(&self, deal: &mut Deal, _: &State, start: &Position) {
        deal.position = Some(start.to_string());
    }

    fn summary(&self, state: &State) -> Value {
        json!({
            "over": state.ending.is_some(),
            "winners": state.winner().map(Side::seat).as_slice(),
            "reason": state.ending.map(|ending| ending.reason),
            "plies": state.position.plies,
            "position": state.position.to_string(),
        })
    }
}
