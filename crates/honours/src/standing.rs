//! Each person's experience and choices. The row is also the lock that puts their rewards in order.

use parlor_accounts::UserId;
use sea_orm::sea_query::OnConflict;
use sea_orm::{
    ActiveModelTrait, ConnectionTrait, DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, QuerySelect,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rows::standing::{Column, Entity, Model};

/// Who may see more of a profile than its name and picture.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    sea_orm::EnumIter,
    sea_orm::DeriveActiveEnum,
)]
#[serde(rename_all = "snake_case")]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[schema(as = ProfileAudience)]
pub enum Audience {
    Nobody,
    Friends,
    Everyone,
}

fn newcomer(user: &UserId) -> Model {
    Model { user_id: user.to_string(), xp: 0, utc_offset: 0, audience: Audience::Everyone }
}

pub async fn of(db: &impl ConnectionTrait, user: &UserId) -> Result<Model, DbErr> {
    Ok(Entity::find_by_id(user.as_str()).one(db).await?.unwrap_or_else(|| newcomer(user)))
}

/// Holds someone's row until the transaction ends. Take several in the order of their ids.
pub async fn lock(db: &DatabaseTransaction, user: &UserId) -> Result<Model, DbErr> {
    let unless_there = OnConflict::column(Column::UserId).do_nothing().to_owned();
    Entity::insert(newcomer(user).into_active_model()).on_conflict(unless_there).exec_without_returning(db).await?;
    Ok(Entity::find_by_id(user.as_str()).lock_exclusive().one(db).await?.unwrap_or_else(|| newcomer(user)))
}

/// Writes a row that was locked.
pub async fn save(db: &DatabaseTransaction, row: Model) -> Result<(), DbErr> {
    row.into_active_model().reset_all().update(db).await.map(drop)
}
