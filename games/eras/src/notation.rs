//! Moves and their texts.

use parlor_rules::Refusal;

use crate::Eras;
use crate::wire::{Building, Symbol, Territory};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Choose(usize),
    Place(Territory, u32),
    /// In the symbols' order.
    Trade([Symbol; 3]),
    Attack(Territory, Territory),
    /// The number is how many units the source keeps.
    Assault(Route),
    Occupy(u32),
    Influence(Territory),
    Engage(Territory, Territory),
    Sail(Route),
    Fortify(Route),
    Build(Building, Territory),
    /// An index into the era's nodes.
    Research(usize),
    Use(&'static str, Aim),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub from: Territory,
    pub to: Territory,
    pub n: u32,
}

/// What an ability is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Nothing,
    At(Territory),
    Along(Route),
}

const SYMBOLS: [(Symbol, &str); 4] = [
    (Symbol::Infantry, "infantry"),
    (Symbol::Cavalry, "cavalry"),
    (Symbol::Artillery, "artillery"),
    (Symbol::Wild, "wild"),
];

const BUILDINGS: [(Building, &str); 12] = [
    (Building::Camp, "camp"),
    (Building::Barracks, "barracks"),
    (Building::Arsenal, "arsenal"),
    (Building::Palisade, "palisade"),
    (Building::Fortress, "fortress"),
    (Building::Citadel, "citadel"),
    (Building::Laboratory, "laboratory"),
    (Building::ResearchCenter, "research_center"),
    (Building::Port, "port"),
    (Building::NavalBase, "naval_base"),
    (Building::LaunchPad, "launch_pad"),
    (Building::Wonder, "wonder"),
];

fn word_for<T: PartialEq>(words: &[(T, &'static str)], value: T) -> &'static str {
    words.iter().find(|entry| entry.0 == value).expect("every value has a word").1
}

fn value_of<T: Copy>(words: &[(T, &str)], word: &str) -> Option<T> {
    words.iter().find(|entry| entry.1 == word).map(|entry| entry.0)
}

fn unknown(what: &str, word: &str) -> Refusal {
    Refusal::new("bad_move", format!("this game has no {what} {}", Refusal::quote(word)))
}

impl Eras {
    pub(crate) fn move_text(&self, mv: &Move) -> String {
        let id = |territory: Territory| &self.board.ids[territory];
        let route = |route: Route| format!("{} {} {}", id(route.from), id(route.to), route.n);
        match *mv {
            Move::Choose(effect) => format!("choose {effect}"),
            Move::Place(territory, units) => format!("place {} {units}", id(territory)),
            Move::Trade(symbols) => format!("trade {}", symbols.map(|symbol| word_for(&SYMBOLS, symbol)).join(" ")),
            Move::Attack(from, to) => format!("attack {} {}", id(from), id(to)),
            Move::Assault(way) => format!("assault {}", route(way)),
            Move::Occupy(units) => format!("occupy {units}"),
            Move::Influence(territory) => format!("influence {}", id(territory)),
            Move::Engage(from, to) => format!("engage {} {}", id(from), id(to)),
            Move::Sail(way) => format!("sail {}", route(way)),
            Move::Fortify(way) => format!("fortify {}", route(way)),
            Move::Build(building, territory) => format!("build {} {}", word_for(&BUILDINGS, building), id(territory)),
            Move::Research(node) => format!("research {}", self.era.nodes[node].id),
            Move::Use(ability, Aim::Nothing) => format!("use {ability}"),
            Move::Use(ability, Aim::At(territory)) => format!("use {ability} {}", id(territory)),
            Move::Use(ability, Aim::Along(way)) => format!("use {ability} {}", route(way)),
            Move::End => "end".into(),
        }
    }

    pub(crate) fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        let malformed = || Refusal::bad_move(text, &self.move_text(&Move::Place(0, 3)));
        let territory = |id: &str| self.board.territory(id).ok_or_else(|| unknown("territory", id));
        let number = |word: &str| word.parse::<u32>().map_err(|_| malformed());
        let route = |from, to, n| Ok::<_, Refusal>(Route { from: territory(from)?, to: territory(to)?, n: number(n)? });
        let symbol = |word| value_of(&SYMBOLS, word).ok_or_else(|| unknown("card", word));
        // No move has six words, so there is no need to split a longer text further.
        let words: Vec<&str> = text.split_whitespace().take(6).collect();
        Ok(match words[..] {
            ["choose", effect] => Move::Choose(number(effect)? as usize),
            ["place", at, units] => Move::Place(territory(at)?, number(units)?),
            ["trade", first, second, third] => {
                let mut symbols = [symbol(first)?, symbol(second)?, symbol(third)?];
                symbols.sort();
                Move::Trade(symbols)
            }
            ["attack", from, to] => Move::Attack(territory(from)?, territory(to)?),
            ["assault", from, to, kept] => Move::Assault(route(from, to, kept)?),
            ["occupy", units] => Move::Occupy(number(units)?),
            ["influence", at] => Move::Influence(territory(at)?),
            ["engage", from, to] => Move::Engage(territory(from)?, territory(to)?),
            ["sail", from, to, fleets] => Move::Sail(route(from, to, fleets)?),
            ["fortify", from, to, units] => Move::Fortify(route(from, to, units)?),
            ["build", word, at] => {
                Move::Build(value_of(&BUILDINGS, word).ok_or_else(|| unknown("building", word))?, territory(at)?)
            }
            ["research", id] => Move::Research(self.era.node(id).ok_or_else(|| unknown("node", id))?),
            ["use", id, ref aim @ ..] => {
                let ability = self.era.abilities().find(|ability| ability.id == id);
                let ability = ability.ok_or_else(|| unknown("ability", id))?;
                let aim = match *aim {
                    [] => Aim::Nothing,
                    [at] => Aim::At(territory(at)?),
                    [from, to, units] => Aim::Along(route(from, to, units)?),
                    _ => return Err(malformed()),
                };
                Move::Use(&ability.id, aim)
            }
            ["end"] => Move::End,
            _ => return Err(malformed()),
        })
    }
}
