mod abilities;
mod attack;
mod bots;
mod content;
mod draft;
mod economy;
mod events;
mod feats;
mod fog;
mod kit;
mod maps;
mod odds;
mod passives;
mod setup;
mod stability;
mod victory;

use parlor_rules::{Audience, Game, Intervention, Next, Seat, Viewer, testkit};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::{Value, json};

use crate::Eras;
use crate::notation::Move;
use crate::rules::Position;
use crate::state::{Due, Land, State};
use crate::wire::{Building, Card, Event, Phase, Preview, Territory, View};

const ME: Seat = Seat::at(0);
const FOE: Seat = Seat::at(1);

fn all_on(map: &str) -> Value {
    json!({
        "map": map, "fog": true, "factions": true, "tech": true, "economy": true, "naval": true, "stability": true,
        "events": true,
    })
}

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A position that a test lays out by hand.
#[derive(Clone)]
struct Table {
    game: Eras,
    state: State,
    events: Vec<(Audience, Event)>,
}

impl Table {
    /// Seat 0 is to attack in round 1. `layout` is such as `"0 gallia 5, - italia 2"`: owner, territory and units. The
    /// last seat has 1 unit on every other territory.
    fn new(seats: u8, options: Value, layout: &str) -> Self {
        let game = testkit::table::<Eras>(seats, options).game().clone();
        let mut state = State { due: None, phase: Phase::Attack, ..game.start() };
        state.lands.fill(Land { owner: Seat::all(seats).last(), units: 1, ..Land::UNDEALT });
        let mut table = Self { game, state, events: Vec::new() };
        table.lay(layout);
        table
    }

    fn plain(map: &str, layout: &str) -> Self {
        Self::new(2, json!({"map": map}), layout)
    }

    fn lay(&mut self, layout: &str) {
        for entry in layout.split(',').filter(|entry| !entry.is_empty()) {
            let [owner, id, units] = entry.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{entry}?") };
            let land = self.land(id);
            (land.owner, land.units) = (owner.parse().ok().map(Seat::at), units.parse().unwrap());
        }
    }

    fn during(mut self, phase: Phase) -> Self {
        self.state.phase = phase;
        self.state.turn.fortifies_left = self.at().fortify_moves(self.state.mover);
        self
    }

    fn at(&self) -> Position<'_> {
        self.game.at(&self.state)
    }

    fn index(&self, id: &str) -> Territory {
        self.game.board.territory(id).unwrap_or_else(|| panic!("the map has no {id}"))
    }

    fn land(&mut self, id: &str) -> &mut Land {
        let territory = self.index(id);
        &mut self.state.lands[territory]
    }

    fn units<const N: usize>(&self, ids: [&str; N]) -> [u32; N] {
        ids.map(|id| self.state.lands[self.index(id)].units)
    }

    fn erect(&mut self, building: Building, id: &str) {
        self.land(id).buildings.add(building);
    }

    /// Moves these cards of the deck, named by their place in it, to a hand.
    fn give(&mut self, seat: Seat, cards: &[usize]) {
        let all = self.game.all_cards();
        let cards: Vec<Card> = cards.iter().map(|&card| all[card]).collect();
        self.state.deck.retain(|card| !cards.contains(card));
        self.state[seat].cards.extend(cards);
    }

    fn view(&self, seat: Seat) -> View {
        self.at().view(Viewer::Seat(seat))
    }

    fn seen_by(&self, viewer: Viewer) -> Vec<Event> {
        self.events.iter().filter(|(audience, _)| audience.includes(viewer)).map(|(_, event)| event.clone()).collect()
    }

    fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.game.moves(&self.state, self.state.mover, |mv| moves.push(mv));
        moves
    }

    /// The code with which a move is refused, or `""`.
    fn refusal(&self, text: &str) -> &'static str {
        let checked = self.game.read_move(text).and_then(|mv| self.game.check(&self.state, self.state.mover, &mv));
        checked.err().map_or("", |refusal| refusal.code)
    }

    #[track_caller]
    fn make(&mut self, mv: Move) {
        let mover = self.state.mover;
        assert_eq!(self.game.next(&self.state), Next::seat(mover), "before {mv:?}");
        assert_eq!(self.game.check(&self.state, mover, &mv), Ok(()), "{}", self.game.write_move(&mv));
        self.game.apply(&mut self.state, mover, &mv, &mut self.events);
    }

    /// Plays moves and chances, separated by semicolons. A card that is earned is drawn unless the script names one.
    #[track_caller]
    fn play(&mut self, script: &str) {
        for text in script.split(';').map(str::trim) {
            if !text.starts_with("card") {
                self.draw_card();
            }
            if self.state.due.is_some() {
                let chance = self.game.read_chance(&self.state, text).unwrap();
                self.game.resolve(&mut self.state, &chance, &mut self.events);
            } else {
                self.make(self.game.read_move(text).unwrap());
            }
        }
        self.draw_card();
    }

    fn draw_card(&mut self) {
        if self.state.due == Some(Due::Card) {
            self.settle(0);
        }
    }

    /// Rolls all the chance that is due.
    fn settle(&mut self, seed: u64) {
        let mut rng = rng(seed);
        while self.state.due.is_some() {
            let chance = self.game.roll(&self.state, &mut rng);
            self.game.resolve(&mut self.state, &chance, &mut self.events);
        }
    }

    /// Goes straight to seat 0's next upkeep, stopping at any chance.
    fn upkeep(&mut self) {
        self.state.mover = self.state.living().last().unwrap();
        self.state.phase = Phase::Fortify;
        self.make(Move::End);
    }

    fn intervene(&mut self, seat: Seat, what: Intervention) {
        self.game.intervene(&mut self.state, seat, what, &mut self.events).unwrap();
    }

    fn preview(&self, text: &str) -> Preview {
        assert_eq!(self.refusal(text), "", "{text}");
        let mover = self.state.mover;
        self.game.preview(mover, &self.view(mover), &self.game.read_move(text).unwrap()).unwrap()
    }

    /// How many dice each side would roll.
    fn dice(&self, text: &str) -> [u32; 2] {
        let preview = self.preview(text);
        [preview.attack, preview.defence].map(|dice| {
            assert_eq!(dice.base.saturating_add_signed(dice.bonuses.iter().map(|bonus| bonus.n).sum()), dice.total);
            dice.total
        })
    }
}
