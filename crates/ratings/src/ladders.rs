//! The games' own word on their ranked play.

use parlor_base::{ApiError, ApiResult};
use parlor_ladder::{Allowance, Division, Ladder};
use parlor_rules::JsonOptions;
use parlor_search::Title;
use parlor_tables::wire::TimeControl;
use sea_orm::{DeriveActiveEnum, EnumIter};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, EnumIter, DeriveActiveEnum,
)]
#[serde(rename_all = "snake_case")]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[schema(as = QueuePace)]
pub enum Pace {
    Blitz,
    Standard,
    Long,
}

impl Pace {
    pub fn clock(self, title: &Title) -> TimeControl {
        let ladder = ladder_of(title);
        let allowance = match self {
            Self::Blitz => ladder.blitz,
            Self::Standard => ladder.standard,
            Self::Long => ladder.long,
        };
        match allowance {
            Allowance::Turn(turn_seconds) => TimeControl::Turn { turn_seconds },
            Allowance::Bank { start, increment } => {
                TimeControl::Bank { bank_seconds: start, increment_seconds: increment }
            }
        }
    }
}

pub fn ladder_of(title: &Title) -> Ladder {
    title.extra::<Ladder>().copied().unwrap_or_default()
}

pub fn divisions(title: &Title) -> Vec<Division> {
    ladder_of(title).divisions.map(|divisions| (divisions.list)()).unwrap_or_default()
}

pub fn division(title: &Title, id: Option<&str>) -> ApiResult<Division> {
    let divisions = divisions(title);
    let ids: Vec<_> = divisions.iter().map(|division| division.id).collect();
    divisions.into_iter().find(|division| Some(division.id) == id).ok_or_else(|| {
        ApiError::invalid("bad_division", format!("the divisions of {} are [{}]", title.id(), ids.join(", ")))
    })
}

pub fn division_of(title: &Title, options: &JsonOptions) -> Option<&'static str> {
    ladder_of(title).divisions.and_then(|divisions| (divisions.of)(options))
}
