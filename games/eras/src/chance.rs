//! The outcomes of chance, and their texts.

use parlor_rules::{Refusal, Seat};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::Eras;
use crate::rules::{Position, Unrest};
use crate::state::Due;
use crate::wire::{Card, Mission, Territory};

#[derive(Clone, Debug, PartialEq)]
pub enum Chance {
    /// Each seat's faction.
    Factions(Vec<Option<usize>>),
    /// Each territory's owner.
    Territories(Vec<Option<Seat>>),
    Missions(Vec<Mission>),
    /// All the dice of one attack or assault, in the order rolled.
    Dice(Vec<u8>),
    Card(Card),
    Stability(Vec<(Territory, Unrest)>),
    /// The card, and the opponent whom it may concern.
    Event(usize, Option<Seat>),
}

/// A record's `deal`.
#[derive(Default, Serialize, Deserialize)]
pub struct Deal {
    /// The text of every chance, in order.
    #[serde(default)]
    pub chances: Vec<String>,
}

/// Stands for no faction, or no owner.
const NOBODY: &str = "-";
/// No territory's id can be this.
const WILD: &str = "*";
const UNREST: [(Unrest, &str); 3] = [(Unrest::Revolt, "revolt"), (Unrest::Grow, "grow"), (Unrest::Shrink, "shrink")];

impl Due {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Factions => "factions",
            Self::Territories => "territories",
            Self::Missions => "missions",
            Self::Dice(_) => "dice",
            Self::Card => "card",
            Self::Stability => "stability",
            Self::Event => "event",
        }
    }
}

impl Position<'_> {
    fn due(self) -> Due {
        self.state.due.expect("a chance is due")
    }

    pub fn roll(self, rng: &mut impl Rng) -> Chance {
        match self.due() {
            Due::Factions => Chance::Factions(self.game.draw_factions(rng)),
            Due::Territories => Chance::Territories(self.deal_territories(rng)),
            Due::Missions => Chance::Missions(self.state.seats().map(|seat| self.draw_mission(seat, rng)).collect()),
            Due::Dice(attack) => {
                let mut dice = Vec::new();
                self.battle(attack).fight(|| Some(*dice.push_mut(rng.random_range(1..=6))), |_, _, _| {});
                Chance::Dice(dice)
            }
            Due::Card => Chance::Card(*self.state.deck.choose(rng).expect("a card is due only if there is one")),
            Due::Stability => Chance::Stability(self.roll_unrest(rng)),
            Due::Event => {
                let card = *self.state.event_deck.choose(rng).expect("an event is due only if there is one");
                Chance::Event(card, self.event_opponents(card).choose(rng).copied())
            }
        }
    }

    pub fn read_chance(self, text: &str) -> Result<Chance, Refusal> {
        let kind = self.due().kind();
        let mut words = text.split_whitespace();
        let problem = match (words.next() == Some(kind)).then(|| self.parse_chance(&words.collect::<Vec<_>>())) {
            Some(Some(chance)) if self.can_happen(&chance) => return Ok(chance),
            Some(Some(_)) => "cannot happen here".into(),
            Some(None) => "names something that this game does not have".into(),
            None => format!("is not the chance that is due, which begins with \"{kind}\""),
        };
        Err(Refusal::bad_deal(format!("{} {problem}", Refusal::quote(text))))
    }

    fn parse_chance(self, words: &[&str]) -> Option<Chance> {
        fn each<T>(words: &[&str], parse: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
            words.iter().map(|word| parse(word)).collect()
        }
        fn or_nobody<T>(word: &str, parse: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
            if word == NOBODY { Some(None) } else { parse(word).map(Some) }
        }
        let (game, board) = (self.game, self.board());
        let seat = |word: &str| Seat::checked(word.parse().ok()?, game.seats);
        let mission = |word: &str| match word.split(':').collect::<Vec<_>>()[..] {
            ["territories", a, b] => {
                Some(Mission::Territories { territories: [board.territory(a)?, board.territory(b)?] })
            }
            ["eliminate", other] => Some(Mission::Eliminate { seat: seat(other)? }),
            ["region", id] => Some(Mission::Region { region: board.region(id)? }),
            ["expand"] => Some(game.expansion()),
            _ => None,
        };
        let unrest = |word: &str| {
            let (what, id) = word.split_once(':')?;
            Some((board.territory(id)?, UNREST.iter().find(|entry| entry.1 == what)?.0))
        };
        Some(match (self.due(), words) {
            (Due::Factions, _) => Chance::Factions(each(words, |word| or_nobody(word, |id| game.era.faction(id)))?),
            (Due::Territories, _) => Chance::Territories(each(words, |word| or_nobody(word, seat))?),
            (Due::Missions, _) => Chance::Missions(each(words, mission)?),
            (Due::Dice(_), _) => {
                Chance::Dice(each(words, |word| word.parse().ok().filter(|die| (1..=6).contains(die)))?)
            }
            (Due::Card, [WILD]) => Chance::Card(Card::WILD),
            (Due::Card, [id]) => Chance::Card(Card::of(board.territory(id)?)),
            (Due::Stability, _) => Chance::Stability(each(words, unrest)?),
            (Due::Event, [id]) => Chance::Event(game.era.event(id)?, None),
            (Due::Event, [id, opponent]) => Chance::Event(game.era.event(id)?, Some(seat(opponent)?)),
            _ => return None,
        })
    }

    fn can_happen(self, chance: &Chance) -> bool {
        match chance {
            Chance::Factions(factions) => self.game.is_fair_draw(factions),
            Chance::Territories(owners) => self.game.is_fair_deal(owners),
            Chance::Missions(missions) => {
                missions.len() == self.state.players.len()
                    && self.state.seats().zip(missions).all(|(seat, &mission)| self.can_be_given(seat, mission))
            }
            Chance::Dice(dice) => {
                let Due::Dice(attack) = self.due() else { return false };
                let mut dice = dice.iter().copied();
                self.battle(attack).fight(|| dice.next(), |_, _, _| {}).is_some() && dice.next().is_none()
            }
            Chance::Card(card) => self.state.deck.contains(card),
            Chance::Stability(unrest) => self.is_possible_unrest(unrest),
            Chance::Event(card, opponent) => {
                let opponents = self.event_opponents(*card);
                self.state.event_deck.contains(card)
                    && opponent.map_or(opponents.is_empty(), |opponent| opponents.contains(&opponent))
            }
        }
    }
}

impl Eras {
    pub(crate) fn chance_text(&self, chance: &Chance) -> String {
        fn line<T>(kind: &str, items: impl IntoIterator<Item = T>, word: impl Fn(T) -> String) -> String {
            items.into_iter().fold(kind.into(), |line, item| line + " " + &word(item))
        }
        let id = |territory: Territory| self.board.ids[territory].as_str();
        match chance {
            Chance::Factions(factions) => line("factions", factions, |faction| {
                faction.map_or(NOBODY, |index| &self.era.factions[index].id).into()
            }),
            Chance::Territories(owners) => {
                line("territories", owners, |owner| owner.map_or(NOBODY.into(), |seat| seat.to_string()))
            }
            Chance::Missions(missions) => line("missions", missions, |mission| match *mission {
                Mission::Territories { territories: [a, b] } => format!("territories:{}:{}", id(a), id(b)),
                Mission::Eliminate { seat } => format!("eliminate:{seat}"),
                Mission::Region { region } => format!("region:{}", self.board.regions[region].id),
                Mission::Expand { .. } => "expand".into(),
            }),
            Chance::Dice(dice) => line("dice", dice, u8::to_string),
            Chance::Card(card) => format!("card {}", card.territory.map_or(WILD, id)),
            Chance::Stability(unrest) => {
                line("stability", unrest, |&(territory, what)| format!("{}:{}", UNREST[what as usize].1, id(territory)))
            }
            Chance::Event(card, opponent) => {
                line(&format!("event {}", self.era.events[*card].id), opponent, Seat::to_string)
            }
        }
    }
}
