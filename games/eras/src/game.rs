//! Eras of Empire as the platform sees it.

use std::borrow::Cow;
use std::sync::Arc;

use parlor_rules::{
    ChanceKey, Game, Info, Intervention, JsonOptions, MAX_SEATS, Next, OptionSpec, Outcome, Refusal, Seat, Seating,
    Sink, TurnId, Viewer,
};
use rand::Rng;
use serde_json::{Value, json};
use ts_rs::TypeVisitor;

use crate::chance::{Chance, Deal};
use crate::imagine::Memory;
use crate::map::Board;
use crate::notation::Move;
use crate::rules::{Position, Run};
use crate::state::{Due, State};
use crate::wire::{Action, Atlas, Choice, Era, EraRule, Event, MapFile, Options, Phase, Preview, Settings, View};
use crate::{content, settings};

#[derive(Clone)]
pub struct Eras {
    pub(crate) seats: u8,
    pub(crate) settings: Settings,
    pub(crate) starting_units: u32,
    /// The faction that each seat wants.
    pub(crate) picks: Vec<Option<usize>>,
    /// By seat, the bonus attack dice of the first rounds.
    pub(crate) prestige: Vec<u32>,
    pub(crate) board: Arc<Board>,
    pub(crate) era: &'static Era,
}

impl Eras {
    pub(crate) fn under(&self, rule: EraRule) -> bool {
        self.era.rule == Some(rule)
    }

    pub(crate) fn at<'a>(&'a self, state: &'a State) -> Position<'a> {
        Position { game: self, state }
    }
}

impl Game for Eras {
    const INFO: Info = Info {
        id: "eras",
        version: 1,
        seats: Seating { min: 2, max: 8, default: 4 },
        teams: &[],
        secrets: true,
        interventions: &[Intervention::Resign, Intervention::Timeout],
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
    type Preview = Preview;

    fn options() -> Vec<OptionSpec> {
        settings::specs()
    }

    fn new(_version: u16, seats: u8, options: Options) -> Result<Self, Refusal> {
        settings::set_up(seats, options)
    }

    fn unattended(options: &mut JsonOptions) {
        let limit = options.entry("round_limit").or_insert(Value::Null);
        if limit.is_null() || limit.as_f64() == Some(0.0) {
            *limit = settings::UNATTENDED_ROUNDS.into();
        }
    }

    fn picks(&self) -> Vec<String> {
        self.era.factions.iter().filter(|_| self.settings.factions).map(|faction| faction.id.clone()).collect()
    }

    fn asset(name: &str) -> Option<Cow<'static, str>> {
        content::asset(name)
    }

    fn asset_types(visitor: &mut impl TypeVisitor) {
        visitor.visit::<Atlas>();
        visitor.visit::<MapFile>();
        visitor.visit::<Era>();
    }

    fn start(&self) -> State {
        self.undealt()
    }

    fn next(&self, state: &State) -> Next {
        match state.due {
            Some(due) => Next::Chance(ChanceKey {
                kind: due.kind(),
                round: state.round - 1,
                seat: state.mover.index() as u8,
                ordinal: if matches!(due, Due::Dice(_)) { state.rolls } else { 0 },
            }),
            None if state.phase == Phase::Over => Next::Over,
            None => Next::seat(state.mover),
        }
    }

    fn turn(&self, state: &State) -> TurnId {
        TurnId((state.round - 1) * MAX_SEATS as u32 + state.mover.index() as u32)
    }

    fn outcome(&self, state: &State) -> Outcome {
        let ending = state.ending.as_ref().expect("the game is over");
        Outcome { ranks: ending.places.clone(), scores: self.at(state).scores() }
    }

    fn roll(&self, state: &State, rng: &mut impl Rng) -> Chance {
        self.at(state).roll(rng)
    }

    fn resolve(&self, state: &mut State, chance: &Chance, events: &mut impl Sink<Event>) {
        Run { game: self, state, events }.resolve(chance);
    }

    fn moves(&self, state: &State, _seat: Seat, mut each: impl FnMut(Move)) {
        self.at(state).choices().into_iter().for_each(|choice| self.expand(choice, &mut each));
    }

    fn choices(&self, state: &State, _seat: Seat) -> Vec<Choice> {
        self.at(state).choices()
    }

    fn check(&self, state: &State, _seat: Seat, mv: &Move) -> Result<(), Refusal> {
        Ok(self.at(state).check(*mv)?)
    }

    fn apply(&self, state: &mut State, _seat: Seat, mv: &Move, events: &mut impl Sink<Event>) {
        Run { game: self, state, events }.apply(*mv);
    }

    fn undoable(&self, state: &State, seat: Seat, mv: &Move) -> bool {
        use Action::{Bomb, Reveal, Seize, Steal, Strike};
        match *mv {
            // Besides dice, a territory that changes hands can lift fog, pass on cards, or fulfil a secret mission.
            Move::Attack(..) | Move::Assault(_) | Move::Engage(..) | Move::Influence(_) | Move::Choose(_) => false,
            Move::End => state.phase != Phase::Fortify,
            Move::Use(id, _) => self.at(state).abilities(seat).any(|ability| {
                ability.id == id
                    && !matches!(ability.action, Bomb | Reveal { .. } | Seize { .. } | Steal { .. } | Strike { .. })
            }),
            _ => true,
        }
    }

    fn intervene(
        &self,
        state: &mut State,
        seat: Seat,
        what: Intervention,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        if state[seat].out.is_some() {
            return Err(Refusal::new("already_out", format!("seat {seat} is already out of the game")));
        }
        let mut run = Run { game: self, state, events };
        if what == Intervention::Resign {
            run.resign(seat)
        } else {
            run.time_out()
        }
        Ok(())
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        self.at(state).view(viewer)
    }

    fn knows_secrets(&self, state: &State, seat: Seat) -> bool {
        self.at(state).is_foggy() || state[seat].mission.is_some() || !state[seat].cards.is_empty()
    }

    fn preview(&self, _seat: Seat, view: &View, mv: &Move) -> Option<Preview> {
        mv.attack().map(|attack| self.at(&self.as_seen(view)).preview(attack))
    }

    fn remember(&self, _seat: Seat, memory: &mut Memory, seen: &Event) {
        self.witness(memory, seen);
    }

    fn imagine(&self, seat: Seat, view: &View, memory: &Memory, rng: &mut impl Rng) -> State {
        self.guess(seat, view, memory, rng)
    }

    fn write_move(&self, mv: &Move) -> String {
        self.move_text(mv)
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        self.parse_move(text)
    }

    fn write_chance(&self, chance: &Chance) -> String {
        self.chance_text(chance)
    }

    fn read_chance(&self, state: &State, text: &str) -> Result<Chance, Refusal> {
        self.at(state).read_chance(text)
    }

    fn dealt(&self, deal: &Deal, state: &State, index: usize) -> Result<Option<Chance>, Refusal> {
        let located = |refusal: Refusal| Refusal::bad_deal(format!("in the deal, at chances[{index}]: {refusal}"));
        deal.chances.get(index).map(|text| self.read_chance(state, text).map_err(located)).transpose()
    }

    fn note(&self, deal: &mut Deal, _state: &State, chance: &Chance) {
        deal.chances.push(self.chance_text(chance));
    }

    fn summary(&self, state: &State) -> Value {
        let ending = state.ending.as_ref();
        let per_land = state.lands.iter().zip(&self.board.ids);
        json!({
            "over": ending.is_some(),
            "round": state.round,
            "reason": ending.map(|ending| ending.reason),
            "places": ending.map(|ending| &ending.places),
            "scores": self.at(state).scores(),
            "gold": state.players.iter().map(|player| player.gold).collect::<Vec<_>>(),
            "territories": Value::Object(per_land.map(|(land, id)| (id.clone(), json!([land.owner, land.units]))).collect()),
        })
    }
}
