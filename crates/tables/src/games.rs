//! The catalog, as the lobby's forms need it.

use parlor_rules::{Intervention, OptionKind, OptionSpec, Rules};
use parlor_search::Level;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::wire::LevelSchema;

#[derive(Serialize, ToSchema)]
pub struct GameInfo {
    id: &'static str,
    players: Players,
    options: Vec<OptionInfo>,
    /// The seats of each team; empty where all play for themselves.
    teams: Vec<Vec<u32>>,
    /// Whether a seat can know what another does not.
    secrets: bool,
    can_resign: bool,
    can_draw: bool,
    /// The bots that may be seated: none, if the site has turned them off.
    #[schema(value_type = Vec<LevelSchema>)]
    levels: Vec<Level>,
}

#[derive(Serialize, ToSchema)]
struct Players {
    min: u8,
    max: u8,
    default: u8,
}

#[derive(Serialize, ToSchema)]
#[schema(as = OptionSpec)]
struct OptionInfo {
    key: &'static str,
    default: Value,
    /// Whether a form shows it at once, rather than among the house rules.
    common: bool,
    #[serde(flatten)]
    values: OptionValues,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum OptionValues {
    Toggle,
    Number { min: i64, max: i64 },
    Choice { values: Vec<String> },
    Choices { values: Vec<String> },
}

impl GameInfo {
    pub fn of(rules: &dyn Rules, levels: Vec<Level>) -> Self {
        let info = rules.info();
        Self {
            id: info.id,
            players: Players { min: info.seats.min, max: info.seats.max, default: info.seats.default },
            options: rules.options().into_iter().filter_map(OptionInfo::of).collect(),
            teams: info.teams.iter().map(|team| team.iter().map(|&seat| seat.into()).collect()).collect(),
            secrets: info.secrets,
            can_resign: info.interventions.contains(&Intervention::Resign),
            can_draw: info.interventions.contains(&Intervention::Draw),
            levels,
        }
    }
}

impl OptionInfo {
    fn of(spec: OptionSpec) -> Option<Self> {
        let values = match spec.kind {
            OptionKind::Toggle => OptionValues::Toggle,
            OptionKind::Number { min, max } => OptionValues::Number { min, max },
            OptionKind::Choice(values) => OptionValues::Choice { values },
            OptionKind::Choices(values) => OptionValues::Choices { values },
            OptionKind::Free => return None,
        };
        Some(Self { key: spec.key, default: spec.default, common: spec.common, values })
    }
}
