//! Reading someone's entries.

use axum::extract::State;
use parlor_accounts::{SignedIn, UserId};
use parlor_base::{ApiResult, Json, Millis, Query};
use sea_orm::{ColumnTrait, ConnectionTrait, DbErr, EntityTrait, QueryFilter, QueryOrder, QuerySelect, Select};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::rows::entry::{Column, Entity, Model};
use crate::{Kind, Ledger, balance};

const PAGE: usize = 50;

#[derive(Serialize, ToSchema)]
#[schema(as = GoldEntry)]
pub struct Line {
    id: String,
    amount: i64,
    /// After this entry.
    balance: i64,
    kind: Kind,
    reference: String,
    #[schema(required)]
    note: Option<String>,
    #[schema(value_type = i64)]
    at: Millis,
}

impl From<Model> for Line {
    fn from(Model { id, amount, balance, kind, reference, note, at, .. }: Model) -> Self {
        Self { id: id.to_string(), amount, balance, kind, reference, note, at }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = GoldStatement)]
pub struct Statement {
    balance: i64,
    /// Up to 50, newest first.
    entries: Vec<Line>,
    /// Whether there are earlier ones.
    more: bool,
}

/// Pages back through a list.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Earlier {
    /// The id of an entry, to get those before it.
    #[param(value_type = Option<String>)]
    pub before: Option<i64>,
}

/// Oldest first.
pub(crate) fn entries_of(user: &UserId) -> Select<Entity> {
    Entity::find().filter(Column::UserId.eq(user.as_str())).order_by_asc(Column::Id)
}

pub async fn statement(db: &impl ConnectionTrait, user: &UserId, earlier: Earlier) -> Result<Statement, DbErr> {
    let own = Entity::find().filter(Column::UserId.eq(user.as_str()));
    let page = own.filter(Column::Id.lt(earlier.before.unwrap_or(i64::MAX))).order_by_desc(Column::Id);
    let rows = page.limit(PAGE as u64 + 1).all(db).await?;
    let more = rows.len() > PAGE;
    Ok(Statement {
        balance: balance(db, user).await?,
        entries: rows.into_iter().take(PAGE).map(Line::from).collect(),
        more,
    })
}

pub fn routes() -> OpenApiRouter<Ledger> {
    OpenApiRouter::new().routes(routes!(my_gold))
}

/// My gold, and where it came from and went.
#[utoipa::path(get, path = "/api/me/gold", tag = "shop", params(Earlier), responses((status = OK, body = Statement)))]
async fn my_gold(
    State(ledger): State<Ledger>,
    me: SignedIn,
    Query(earlier): Query<Earlier>,
) -> ApiResult<Json<Statement>> {
    Ok(Json(statement(ledger.store.reader(), me.id(), earlier).await?))
}
