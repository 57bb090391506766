//! A game declares its options once; the lobby's form, the defaults and the checks all follow from that.

use serde_json::{Map, Value};

use crate::{Game, Refusal};

/// Options as they are sent and stored.
pub type JsonOptions = Map<String, Value>;

/// The option that holds each seat's pick, or `null` for none. A game with [`Game::picks`] declares it as free.
pub const PICKS: &str = "picks";

#[derive(Clone, Debug)]
pub struct OptionSpec {
    pub key: &'static str,
    pub kind: OptionKind,
    pub default: Value,
    /// Shown at once in the lobby's form, rather than among the house rules.
    pub common: bool,
}

#[derive(Clone, Debug)]
pub enum OptionKind {
    Toggle,
    Number {
        min: i64,
        max: i64,
    },
    /// One of these.
    Choice(Vec<String>),
    /// One or more of these.
    Choices(Vec<String>),
    /// Not in the form, `null` when absent, and checked by the game: picks, a start position.
    Free,
}

impl OptionSpec {
    fn new(key: &'static str, kind: OptionKind, default: impl Into<Value>) -> Self {
        Self { key, kind, default: default.into(), common: false }
    }

    pub fn toggle(key: &'static str, default: bool) -> Self {
        Self::new(key, OptionKind::Toggle, default)
    }

    pub fn number(key: &'static str, default: i64, min: i64, max: i64) -> Self {
        Self::new(key, OptionKind::Number { min, max }, default)
    }

    /// The first value is the default.
    pub fn choice(key: &'static str, values: &[&str]) -> Self {
        Self::new(key, OptionKind::Choice(owned(values)), values[0])
    }

    /// The first value alone is the default.
    pub fn choices(key: &'static str, values: &[&str]) -> Self {
        Self::new(key, OptionKind::Choices(owned(values)), &values[..1])
    }

    pub fn free(key: &'static str) -> Self {
        Self::new(key, OptionKind::Free, Value::Null)
    }

    pub fn common(self) -> Self {
        Self { common: true, ..self }
    }

    /// The value in its one stored spelling, or what it must be.
    fn settle(&self, value: &Value) -> Result<Value, String> {
        let among = |values: &[String], value: &Value| values.iter().any(|known| value == known);
        match &self.kind {
            OptionKind::Toggle if value.is_boolean() => Ok(value.clone()),
            OptionKind::Toggle => Err("must be true or false".into()),
            OptionKind::Number { min, max } => value
                .as_f64()
                .filter(|number| number.fract() == 0.0 && (*min as f64..=*max as f64).contains(number))
                .map(|number| Value::from(number as i64))
                .ok_or_else(|| format!("must be a whole number from {min} to {max}")),
            OptionKind::Choice(values) if among(values, value) => Ok(value.clone()),
            OptionKind::Choice(values) => Err(format!("must be one of {}", values.join(", "))),
            OptionKind::Choices(values) => value
                .as_array()
                .filter(|chosen| !chosen.is_empty() && chosen.iter().all(|value| among(values, value)))
                .map(|chosen| values.iter().filter(|known| chosen.iter().any(|c| c == *known)).cloned().collect())
                .ok_or_else(|| format!("must be a list of one or more of {}", values.join(", "))),
            OptionKind::Free => Ok(value.clone()),
        }
    }
}

fn owned(values: &[&str]) -> Vec<String> {
    values.iter().map(|&value| value.into()).collect()
}

/// Checks the given options and fills in the rest. An unknown option is refused, as it would be a rule left unplayed.
fn settle(specs: &[OptionSpec], given: &JsonOptions) -> Result<JsonOptions, Refusal> {
    if let Some(key) = given.keys().find(|key| specs.iter().all(|spec| spec.key != *key)) {
        let known: Vec<_> = specs.iter().map(|spec| spec.key).collect();
        let hint = if known.is_empty() { "it has none".into() } else { format!("it has {}", known.join(", ")) };
        return Err(Refusal::bad_option(key, format!("is not an option of this game; {hint}")));
    }
    let mut settled = JsonOptions::new();
    for spec in specs {
        let value = match given.get(spec.key) {
            None | Some(Value::Null) => spec.default.clone(),
            Some(value) => spec.settle(value).map_err(|problem| Refusal::bad_option(spec.key, problem))?,
        };
        if !value.is_null() {
            settled.insert(spec.key.into(), value);
        }
    }
    Ok(settled)
}

/// Sets a game up, and returns it with its options in full.
pub fn set_up<G: Game>(version: u16, seats: usize, given: &JsonOptions) -> Result<(G, JsonOptions), Refusal> {
    let info = G::INFO;
    if !(1..=info.version).contains(&version) {
        let message = format!("{} has rules versions 1 to {}, not {version}", info.id, info.version);
        return Err(Refusal::new("unknown_rules_version", message));
    }
    let (min, max) = (info.seats.min, info.seats.max);
    if !(min.into()..=max.into()).contains(&seats) {
        let range = if min == max { min.to_string() } else { format!("{min} to {max}") };
        let message = format!("{} is for {range} players, not {seats}", info.id);
        return Err(Refusal::new("bad_seat_count", message).with("min", min).with("max", max));
    }
    let settled = settle(&G::options(), given)?;
    let options = serde_path_to_error::deserialize(Value::Object(settled.clone()))
        .map_err(|error| Refusal::bad_option(&error.path().to_string(), format!("is wrong: {}", error.inner())))?;
    Ok((G::new(version, seats as u8, options)?, settled))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn settled(given: Value) -> Result<Value, String> {
        let specs = [
            OptionSpec::number("target", 100, 25, 500),
            OptionSpec::toggle("fog", false),
            OptionSpec::choice("moon", &["add", "safe"]),
            OptionSpec::choices("victory", &["domination", "capital"]),
            OptionSpec::free(PICKS),
        ];
        settle(&specs, given.as_object().unwrap()).map(Value::Object).map_err(|refusal| refusal.message)
    }

    #[test]
    fn absent_and_null_options_have_their_defaults() {
        let defaults = json!({"target": 100, "fog": false, "moon": "add", "victory": ["domination"]});
        assert_eq!(settled(json!({"fog": null})), Ok(defaults));
    }

    #[test]
    fn a_value_has_one_stored_spelling() {
        let options = settled(json!({"target": 50.0, "victory": ["capital", "domination", "capital"]})).unwrap();
        assert_eq!(options["target"].to_string(), "50");
        assert_eq!(options["victory"], json!(["domination", "capital"]));
    }

    #[test]
    fn a_wrong_option_is_named_with_what_it_must_be() {
        let problem = |given| settled(given).unwrap_err();
        assert_eq!(problem(json!({"target": 24})), "option \"target\" must be a whole number from 25 to 500");
        assert_eq!(problem(json!({"fog": "yes"})), "option \"fog\" must be true or false");
        assert_eq!(problem(json!({"moon": "sun"})), "option \"moon\" must be one of add, safe");
        assert!(problem(json!({"victory": []})).contains("one or more of domination, capital"));
        assert!(problem(json!({"traget": 50})).starts_with("option \"traget\" is not an option of this game"));
    }
}
