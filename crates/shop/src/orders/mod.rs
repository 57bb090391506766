//! Orders for packs of gold.

mod routes;
mod settling;

use parlor_accounts::{Language, Person, UserId};
use parlor_base::{ApiError, ApiResult, Millis, random};
pub use routes::routes;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, Select, Set};
use serde::Serialize;
use utoipa::ToSchema;

use crate::rows::order::{ActiveModel, Column, Entity, Model};
use crate::stripe::{Checkout, Stripe};
use crate::{PAGE, People, Shop, page_of};

/// How far a payment has come. It only ever moves down this list, so old news cannot undo new.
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
#[schema(as = OrderStage)]
pub enum Stage {
    Open,
    Expired,
    /// The buyer has paid in a way that takes time, such as a bank debit.
    Pending,
    Failed,
    Paid,
}

#[derive(Serialize, ToSchema)]
#[schema(as = GoldOrder)]
pub struct Order {
    id: String,
    /// Rises with each order, for paging.
    number: String,
    /// `null` if they have been deleted.
    #[schema(required)]
    buyer: Option<Person>,
    gold: i64,
    /// In the currency's smallest unit.
    price: i64,
    currency: String,
    state: Stage,
    /// The gold that refunds and disputes have taken back.
    taken: i64,
    disputed: bool,
    /// Stripe's id of the payment.
    #[schema(required)]
    payment: Option<String>,
    #[schema(value_type = i64)]
    at: Millis,
}

impl Order {
    pub fn of(row: Model, people: &People) -> Self {
        let Model { id, number, user_id, gold, price, currency, state, taken, disputed, payment_intent, at, .. } = row;
        let (number, buyer) = (number.to_string(), people.get(user_id.as_ref()));
        Self { id, number, buyer, gold, price, currency, state, taken, disputed, payment: payment_intent, at }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = GoldOrders)]
struct Orders {
    /// Up to 50, newest first.
    orders: Vec<Order>,
    /// Whether there are earlier ones.
    more: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PlacedOrder)]
struct Placed {
    id: String,
    /// Stripe's page, where the buyer pays.
    url: String,
}

pub fn orders_of(user: &UserId) -> Select<Entity> {
    Entity::find().filter(Column::UserId.eq(user.as_str()))
}

impl Shop {
    fn stripe(&self) -> ApiResult<&Stripe> {
        self.0.stripe.as_ref().ok_or_else(|| ApiError::not_found("payments_off", "this site sells no gold"))
    }

    /// `page` is where the buyer comes back to.
    async fn place(&self, user: &UserId, gold: i64, language: Language, page: &str) -> ApiResult<Placed> {
        let stripe = self.stripe()?;
        let pack = stripe.settings.packs.iter().find(|pack| pack.gold == gold);
        let pack = *pack.ok_or_else(|| ApiError::not_found("pack_not_found", "no such pack is on sale"))?;
        self.0.orders.check(user)?;
        let id = random::id();
        let product = match language {
            Language::En => format!("{gold} Parlor gold"),
            Language::Zh => format!("{gold} 枚 Parlor 金币"),
        };
        let success_url = format!("{page}?order={id}");
        let checkout = Checkout { order: &id, pack, product: &product, success_url: &success_url, cancel_url: page };
        let (session, url) = stripe.open(checkout).await?;
        // Nobody learns the address before this is on disk, so a crash leaves only a session that nobody can pay.
        let row = ActiveModel {
            id: Set(id.clone()),
            user_id: Set(Some(user.to_string())),
            gold: Set(pack.gold),
            price: Set(pack.price),
            currency: Set(stripe.settings.currency.0.clone()),
            state: Set(Stage::Open),
            session_id: Set(session),
            payment_intent: Set(None),
            taken: Set(0),
            changes: Set(0),
            disputed: Set(false),
            at: Set(self.0.clock.now()),
            ..Default::default()
        };
        Entity::insert(row).exec_without_returning(self.0.store.writer()).await?;
        Ok(Placed { id, url: url.into() })
    }

    /// Asks Stripe how one of these orders stands, unless that is settled.
    async fn check(&self, asker: &UserId, among: Select<Entity>, id: &str) -> ApiResult<Order> {
        let find = async || {
            let row = among.clone().filter(Column::Id.eq(id)).one(self.0.store.reader()).await?;
            row.ok_or_else(|| ApiError::not_found("order_not_found", "there is no such order"))
        };
        let mut row = find().await?;
        if matches!(row.state, Stage::Open | Stage::Pending) {
            self.0.checks.check(asker)?;
            self.learn(self.stripe()?.session(&row.session_id).await?.into()).await?;
            row = find().await?;
        }
        let people = self.people(&row.user_id).await?;
        Ok(Order::of(row, &people))
    }

    async fn orders(&self, among: Select<Entity>, before: Option<i64>) -> ApiResult<Orders> {
        let earlier = among.filter(Column::Number.lt(before.unwrap_or(i64::MAX))).order_by_desc(Column::Number);
        let (rows, more) = page_of(earlier.limit(PAGE as u64 + 1).all(self.0.store.reader()).await?);
        let people = self.people(rows.iter().flat_map(|row| &row.user_id).collect::<Vec<_>>()).await?;
        Ok(Orders { orders: rows.into_iter().map(|row| Order::of(row, &people)).collect(), more })
    }
}
