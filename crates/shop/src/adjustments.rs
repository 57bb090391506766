//! An operator's changes to people's gold. Each is an entry in their ledger, and a line in a log that names the operator.

use axum::extract::State;
use parlor_accounts::{Person, UserId};
use parlor_base::{ApiError, ApiResult, Done, Json, Millis, Path, Query};
use parlor_community::Operator;
use parlor_ledger::{Earlier, Entry, Kind, Statement};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, Set, TransactionTrait};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::rows::adjustment::{ActiveModel, Column, Entity, Model};
use crate::{PAGE, Shop, page_of};

const LARGEST: u64 = 1_000_000;
const KEY_LIMIT: usize = 64;

pub fn routes() -> OpenApiRouter<Shop> {
    OpenApiRouter::new().routes(routes!(gold_of_someone)).routes(routes!(gold_adjustments, adjust_gold))
}

fn nobody() -> ApiError {
    ApiError::not_found("user_not_found", "there is no such person")
}

#[derive(Serialize, ToSchema)]
#[schema(as = SomeonesGold)]
struct Holding {
    person: Person,
    #[serde(flatten)]
    statement: Statement,
}

/// Someone's gold and ledger, by their username or their id.
#[utoipa::path(get, path = "/api/console/gold/{who}", tag = "shop", params(("who" = String, Path), Earlier),
    responses((status = OK, body = Holding)))]
async fn gold_of_someone(
    State(shop): State<Shop>,
    _: Operator,
    Path(who): Path<String>,
    Query(earlier): Query<Earlier>,
) -> ApiResult<Json<Holding>> {
    // An id goes first, since anyone could take another's id as their username.
    let user = match shop.0.accounts.profile(&who.clone().into()).await? {
        Some(profile) => profile.user,
        None => shop.0.accounts.find(&who).await?.ok_or_else(nobody)?,
    };
    let statement = parlor_ledger::statement(shop.0.store.reader(), &user.id, earlier).await?;
    Ok(Json(Holding { person: user.into(), statement }))
}

#[derive(Deserialize, ToSchema)]
struct NewAdjustment {
    user: UserId,
    /// To add, or below zero to take: at most 1,000,000.
    amount: i64,
    /// 1 to 500 characters, which the person sees too.
    reason: String,
    /// Up to 64 letters, digits and hyphens of the sender's choice. A repeat with the same key changes nothing.
    key: String,
}

/// Add to someone's gold or take from it, even into debt.
#[utoipa::path(post, path = "/api/console/adjustments", tag = "shop", request_body = NewAdjustment,
    responses((status = OK, body = Done)))]
async fn adjust_gold(State(shop): State<Shop>, me: Operator, Json(new): Json<NewAdjustment>) -> ApiResult<Json<Done>> {
    shop.adjust(&me.id, new).await.map(|()| Json(Done {}))
}

impl Shop {
    async fn adjust(&self, operator: &UserId, new: NewAdjustment) -> ApiResult<()> {
        let NewAdjustment { user, amount, reason, key } = new;
        if !(1..=LARGEST).contains(&amount.unsigned_abs()) {
            let message = format!("an adjustment adds or takes 1 to {LARGEST} gold");
            return Err(ApiError::invalid("bad_amount", message).with("max", LARGEST));
        }
        let reason = parlor_community::tidy(&reason)?;
        if reason.is_empty() {
            return Err(ApiError::invalid("reason_required", "an adjustment needs a reason"));
        }
        if !(1..=KEY_LIMIT).contains(&key.len()) || !key.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
            return Err(ApiError::invalid(
                "bad_request",
                format!("a key has 1 to {KEY_LIMIT} letters, digits or hyphens"),
            ));
        }
        self.0.accounts.profile(&user).await?.ok_or_else(nobody)?;
        let (transaction, at) = (self.0.store.writer().begin().await?, self.0.clock.now());
        let entry = Entry { user: &user, amount, kind: Kind::Adjustment, reference: &key, note: Some(&reason), at };
        if parlor_ledger::post(&transaction, entry).await? {
            let row = ActiveModel {
                operator_id: Set(Some(operator.to_string())),
                user_id: Set(user.to_string()),
                amount: Set(amount),
                reason: Set(reason),
                at: Set(at),
                ..Default::default()
            };
            Entity::insert(row).exec_without_returning(&transaction).await?;
        }
        transaction.commit().await?;
        parlor_ledger::announce(&self.0.bus, &user);
        Ok(())
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = GoldAdjustment)]
struct Adjustment {
    id: String,
    /// `null` if they have been deleted.
    #[schema(required)]
    operator: Option<Person>,
    #[schema(required)]
    person: Option<Person>,
    amount: i64,
    reason: String,
    #[schema(value_type = i64)]
    at: Millis,
}

#[derive(Serialize, ToSchema)]
#[schema(as = GoldAdjustments)]
struct Adjustments {
    /// Up to 50, newest first.
    adjustments: Vec<Adjustment>,
    /// Whether there are earlier ones.
    more: bool,
}

/// Who changed whose gold, and why.
#[utoipa::path(get, path = "/api/console/adjustments", tag = "shop", params(Earlier),
    responses((status = OK, body = Adjustments)))]
async fn gold_adjustments(
    State(shop): State<Shop>,
    _: Operator,
    Query(earlier): Query<Earlier>,
) -> ApiResult<Json<Adjustments>> {
    let earlier = Entity::find().filter(Column::Id.lt(earlier.before.unwrap_or(i64::MAX))).order_by_desc(Column::Id);
    let (rows, more) = page_of(earlier.limit(PAGE as u64 + 1).all(shop.0.store.reader()).await?);
    let ids: Vec<_> = rows.iter().flat_map(|row| row.operator_id.iter().chain([&row.user_id])).collect();
    let people = shop.people(ids).await?;
    let shown = |Model { id, operator_id, user_id, amount, reason, at }| {
        let (operator, person) = (people.get(operator_id.as_ref()), people.get(Some(&user_id)));
        Adjustment { id: id.to_string(), operator, person, amount, reason, at }
    };
    Ok(Json(Adjustments { adjustments: rows.into_iter().map(shown).collect(), more }))
}
