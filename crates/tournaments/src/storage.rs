//! Tournaments in the database.

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Millis};
use parlor_store::entity;
use sea_orm::ActiveValue::Set;
use sea_orm::sea_query::Expr;
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, PaginatorTrait, QueryFilter,
    QueryOrder, QuerySelect, QueryTrait, Select,
};
use serde::Deserialize;
use tournament::{Column, Entity};
use utoipa::ToSchema;

use crate::event::{Event, Stage};
use crate::no_such_tournament;

entity!(tournament "tournaments" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    pub event: String,
    /// The public list that shows it, if one does.
    pub shelf: Option<String>,
    /// Its host, until it is finished.
    pub busy_host: Option<String>,
    /// From when the director has work in it.
    pub wake_at: Option<i64>,
    pub created_at: i64,
});

entity!(member "tournament_members" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub tournament_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
});

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    /// The listed ones that take entries or are being played.
    #[default]
    Current,
    /// The listed ones that were played to the end.
    Past,
    /// Those that I host or have entered.
    Mine,
}

pub struct Stored {
    pub id: String,
    pub event: Event,
    pub created_at: Millis,
}

pub async fn insert(db: &DatabaseTransaction, id: &str, event: &Event, now: Millis) -> ApiResult<()> {
    let row = tournament::ActiveModel { id: Set(id.into()), created_at: Set(now), ..columns(event) };
    Entity::insert(row).exec_without_returning(db).await?;
    insert_members(db, id, event.members()).await
}

pub async fn update(db: &DatabaseTransaction, id: &str, old: &Event, new: &Event) -> ApiResult<()> {
    Entity::update_many().set(columns(new)).filter(Column::Id.eq(id)).exec(db).await?;
    let (before, now) = (old.members(), new.members());
    for gone in before.iter().filter(|user| !now.contains(user)) {
        member::Entity::delete_by_id((id.to_owned(), gone.to_string())).exec(db).await?;
    }
    insert_members(db, id, now.into_iter().filter(|user| !before.contains(user)).collect()).await
}

pub async fn find(db: &impl ConnectionTrait, id: &str) -> ApiResult<Stored> {
    read(Entity::find_by_id(id).one(db).await?.ok_or_else(no_such_tournament)?)
}

/// No other transaction changes it until this one ends.
pub async fn lock(db: &DatabaseTransaction, id: &str) -> ApiResult<Event> {
    Ok(read(Entity::find_by_id(id).lock_exclusive().one(db).await?.ok_or_else(no_such_tournament)?)?.event)
}

pub async fn count_hosted(db: &impl ConnectionTrait, host: &UserId) -> ApiResult<u64> {
    Ok(Entity::find().filter(Column::BusyHost.eq(host.as_str())).count(db).await?)
}

pub async fn banned_members(db: &impl ConnectionTrait, id: &str) -> ApiResult<Vec<UserId>> {
    let is_banned = parlor_community::names_someone_banned(Expr::col((member::Entity, member::Column::UserId)));
    let rows = member::Entity::find().filter(member::Column::TournamentId.eq(id)).filter(is_banned).all(db).await?;
    Ok(rows.into_iter().map(|row| row.user_id.into()).collect())
}

pub async fn waking_by(db: &impl ConnectionTrait, time: Millis) -> ApiResult<Vec<(String, Millis)>> {
    let due = Entity::find().filter(Column::WakeAt.lte(time)).select_only().columns([Column::Id, Column::WakeAt]);
    Ok(due.into_tuple().all(db).await?)
}

/// The newest first.
pub async fn page(
    db: &impl ConnectionTrait,
    shelf: Shelf,
    me: Option<&UserId>,
    after: Option<&str>,
    limit: u64,
) -> ApiResult<Vec<Stored>> {
    let mut rows = match (shelf, me) {
        (Shelf::Current, _) => Entity::find()
            .filter(Column::Shelf.eq("current"))
            .filter(parlor_community::names_nobody_banned(Expr::col((Entity, Column::BusyHost)))),
        (Shelf::Past, _) => Entity::find().filter(Column::Shelf.eq("past")),
        (Shelf::Mine, Some(me)) => those_of(me),
        (Shelf::Mine, None) => return Ok(Vec::new()),
    };
    if let Some(after) = after {
        let Stored { id, created_at, .. } = find(db, after).await?;
        let order = Expr::tuple([Expr::col(Column::CreatedAt), Expr::col(Column::Id)]);
        rows = rows.filter(sea_orm::ExprTrait::lt(order, Expr::tuple([Expr::value(created_at), Expr::value(id)])));
    }
    let rows = rows.order_by_desc(Column::CreatedAt).order_by_desc(Column::Id).limit(limit).all(db).await?;
    // One that is damaged is logged, and must not take a whole list with it.
    Ok(rows.into_iter().filter_map(|row| read(row).ok()).collect())
}

/// Every tournament that someone hosts or has entered.
pub async fn all_of(db: &impl ConnectionTrait, user: &UserId) -> ApiResult<Vec<Stored>> {
    those_of(user).order_by_asc(Column::Id).all(db).await?.into_iter().map(read).collect()
}

fn those_of(user: &UserId) -> Select<Entity> {
    let theirs = member::Entity::find().filter(member::Column::UserId.eq(user.as_str()));
    Entity::find()
        .filter(Column::Id.in_subquery(theirs.select_only().column(member::Column::TournamentId).into_query()))
}

fn columns(event: &Event) -> tournament::ActiveModel {
    let shelf = match event.stage {
        Stage::SignUp | Stage::Running => Some("current"),
        Stage::Over => Some("past"),
        Stage::Cancelled => None,
    };
    tournament::ActiveModel {
        event: Set(serde_json::to_string(event).expect("an event is plain data")),
        shelf: Set(shelf.filter(|_| event.settings.listed).map(Into::into)),
        busy_host: Set(event.host.as_ref().filter(|_| !event.is_finished()).map(ToString::to_string)),
        wake_at: Set(event.next_at.or((event.stage == Stage::Running).then_some(0))),
        ..Default::default()
    }
}

async fn insert_members(db: &DatabaseTransaction, id: &str, users: Vec<&UserId>) -> ApiResult<()> {
    for user in users {
        let row = member::Model { tournament_id: id.into(), user_id: user.to_string() };
        member::Entity::insert(row.into_active_model()).exec_without_returning(db).await?;
    }
    Ok(())
}

fn read(tournament::Model { id, event, created_at, .. }: tournament::Model) -> ApiResult<Stored> {
    let damaged = |error| ApiError::internal(format!("tournament {id} is damaged: {error}"));
    Ok(Stored { event: serde_json::from_str(&event).map_err(damaged)?, id, created_at })
}
