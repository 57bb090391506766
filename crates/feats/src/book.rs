//! Statistics and achievements as data. `docs/adding-a-game.md` describes the file.

use serde::Deserialize;

use crate::Tally;

/// In English and in Chinese.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Text(pub String, pub String);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Statistic {
    pub count: String,
    /// Another count to divide by, for a mean.
    pub per: Option<String>,
    pub name: Text,
}

impl Statistic {
    /// Nothing, while there is no record to show or nothing to take a mean of.
    pub fn value(&self, career: &Tally) -> Option<f64> {
        let divisor = self.per.as_ref().map_or(1, |per| career.count(per));
        career.get(&self.count).filter(|_| divisor > 0).map(|value| value as f64 / divisor as f64)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Single,
    /// Its name and text are withheld until it is earned.
    Hidden,
    /// For playing at some hour or on some day.
    Dated,
    Bronze,
    Silver,
    Gold,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    AtLeast(i64),
    AtMost(i64),
    /// The count is at least this percentage of at least so many games.
    Share {
        percent: i64,
        games: i64,
    },
}

#[derive(Clone, Debug)]
pub struct Achievement {
    /// Stored for good. That of a tier is its series', then `_1`, `_2` or `_3`.
    pub id: String,
    pub kind: Kind,
    pub emblem: String,
    pub name: Text,
    pub text: Text,
    pub count: String,
    pub goal: Goal,
}

impl Achievement {
    pub fn is_met(&self, career: &Tally) -> bool {
        let played = career.count("games");
        career.get(&self.count).is_some_and(|value| match self.goal {
            Goal::AtLeast(least) => value >= least,
            Goal::AtMost(most) => value <= most,
            Goal::Share { percent, games } => played >= games && value * 100 >= percent * played,
        })
    }

    /// How far a career has come, and of how much, where the way has more than one step.
    pub fn progress(&self, career: &Tally) -> Option<(i64, i64)> {
        let value = career.count(&self.count);
        match self.goal {
            Goal::AtLeast(least) if least > 1 => Some((value.clamp(0, least), least)),
            // The wins that it takes, over the games that it asks for or that have been played if those are more.
            Goal::Share { percent, games } => {
                let needed = (percent * games.max(career.count("games")) + 99) / 100;
                (value < needed).then_some((value, needed)).or(Some((career.count("games").min(games), games)))
            }
            Goal::AtLeast(_) | Goal::AtMost(_) => None,
        }
    }

    /// What earning it pays.
    pub fn gold(&self) -> i64 {
        match self.kind {
            Kind::Dated => 5,
            Kind::Single | Kind::Bronze => 10,
            Kind::Hidden => 15,
            Kind::Silver => 25,
            Kind::Gold => 50,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Book {
    #[serde(default)]
    pub ribbon: String,
    #[serde(default)]
    pub statistics: Vec<Statistic>,
    achievement: Vec<Written>,
}

/// One achievement, or a series of three.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    id: String,
    emblem: String,
    #[serde(default)]
    kind: Kind,
    /// The id, if absent.
    count: Option<String>,
    at: Option<i64>,
    #[serde(default)]
    at_most: bool,
    name: Option<Text>,
    text: Option<Text>,
    tiers: Option<[Tier; 3]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tier {
    at: i64,
    /// Makes `at` a percentage of at least so many games.
    games: Option<i64>,
    count: Option<String>,
    name: Text,
    text: Option<Text>,
}

impl Written {
    fn achievement(&self, id: String, kind: Kind, tier: &Tier) -> Achievement {
        let Text(en, zh) = tier.text.as_ref().or(self.text.as_ref()).expect("an achievement has a text");
        let games = tier.games.unwrap_or_default().to_string();
        let filled = |text: &str| text.replace("{n}", &tier.at.to_string()).replace("{games}", &games);
        Achievement {
            id,
            kind,
            emblem: self.emblem.clone(),
            name: tier.name.clone(),
            text: Text(filled(en), filled(zh)),
            count: tier.count.as_ref().or(self.count.as_ref()).unwrap_or(&self.id).clone(),
            goal: match tier.games {
                Some(games) => Goal::Share { percent: tier.at, games },
                None if self.at_most => Goal::AtMost(tier.at),
                None => Goal::AtLeast(tier.at),
            },
        }
    }

    fn achievements(&self) -> Vec<Achievement> {
        let Some(tiers) = &self.tiers else {
            let name = self.name.clone().expect("an achievement has a name or tiers");
            let only = Tier { at: self.at.unwrap_or(1), games: None, count: None, name, text: None };
            return vec![self.achievement(self.id.clone(), self.kind, &only)];
        };
        let tiers = (1..).zip([Kind::Bronze, Kind::Silver, Kind::Gold]).zip(tiers);
        tiers.map(|((number, kind), tier)| self.achievement(format!("{}_{number}", self.id), kind, tier)).collect()
    }
}

impl Book {
    /// The books are compiled in, and each game's tests read its own.
    pub fn read(text: &str) -> Self {
        toml::from_str(text).unwrap_or_else(|fault| panic!("a book of feats is wrong: {fault}"))
    }

    pub fn achievements(&self) -> Vec<Achievement> {
        self.achievement.iter().flat_map(Written::achievements).collect()
    }
}
