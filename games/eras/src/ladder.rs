//! Ranked play: one against one, by domination, with every switch off, and a queue for each era.

use parlor_ladder::{Allowance, Division, Divisions, Ladder};
use parlor_rules::JsonOptions;

use crate::content;

pub(crate) const LADDER: Ladder = Ladder {
    blitz: Allowance::Turn(2 * 60),
    standard: Allowance::Turn(5 * 60),
    long: Allowance::Turn(20 * 60),
    divisions: Some(Divisions { named_by: "era", list, of }),
};

/// The eras that have a map of their own, which bears their id.
fn eras() -> impl Iterator<Item = &'static str> {
    content::eras().iter().map(|era| era.id.as_str()).filter(|id| content::map(id).is_some())
}

fn list() -> Vec<Division> {
    eras().map(|id| Division { id, options: JsonOptions::from_iter([("map".into(), id.into())]) }).collect()
}

fn of(options: &JsonOptions) -> Option<&'static str> {
    let chosen = options.get("era").filter(|era| *era != crate::settings::AUTO).or(options.get("map"))?;
    eras().find(|id| chosen == id)
}
