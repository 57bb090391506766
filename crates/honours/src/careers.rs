//! Each person's counts in each game: over all its games, and against each kind of opponent.

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult};
use parlor_feats::{Opposition, Tally};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, ConnectionTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, QueryFilter};
use serde::Serialize;
use utoipa::ToSchema;

use crate::rows::career::{Column, Entity, Model};
use crate::to_json;

/// Anyone, other people, or bots of which the weakest has this level.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    ToSchema,
    sea_orm::EnumIter,
    sea_orm::DeriveActiveEnum,
)]
#[serde(rename_all = "snake_case")]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[schema(as = RecordAgainst)]
pub enum Against {
    All,
    People,
    Beginner,
    Easy,
    Normal,
    Hard,
    Expert,
}

impl From<Opposition> for Against {
    fn from(opposition: Opposition) -> Self {
        match opposition {
            Opposition::People => Self::People,
            Opposition::Beginner => Self::Beginner,
            Opposition::Easy => Self::Easy,
            Opposition::Normal => Self::Normal,
            Opposition::Hard => Self::Hard,
            Opposition::Expert => Self::Expert,
        }
    }
}

#[derive(Serialize)]
pub struct Career {
    pub game: String,
    pub against: Against,
    pub tally: Tally,
}

fn read(row: Model) -> ApiResult<Career> {
    let tally = serde_json::from_str(&row.tally).map_err(ApiError::internal)?;
    Ok(Career { game: row.game, against: row.against, tally })
}

/// By kind of opponent, from `All` on.
pub async fn of(db: &impl ConnectionTrait, user: &UserId) -> ApiResult<Vec<Career>> {
    let mut rows = Entity::find().filter(Column::UserId.eq(user.as_str())).all(db).await?;
    rows.sort_by_key(|row| row.against);
    rows.into_iter().map(read).collect()
}

/// Changes a career, and returns it. The caller holds the person's standing.
pub async fn change(
    db: &DatabaseTransaction,
    user: &UserId,
    game: &str,
    against: Against,
    change: impl FnOnce(&mut Tally),
) -> ApiResult<Tally> {
    let row = Entity::find_by_id((user.to_string(), game.to_owned(), against)).one(db).await?;
    let mut tally = row.map(read).transpose()?.map(|career| career.tally).unwrap_or_default();
    change(&mut tally);
    let row = Model { user_id: user.to_string(), game: game.into(), against, tally: to_json(&tally) };
    let mut replacing = OnConflict::columns([Column::UserId, Column::Game, Column::Against]);
    replacing.update_column(Column::Tally);
    Entity::insert(row.into_active_model()).on_conflict(replacing).exec_without_returning(db).await?;
    Ok(tally)
}
