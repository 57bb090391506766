//! Turning Stripe's news into gold.
//!
//! News only adds to what is known of an order and its payment, and the ledger is then brought in line with all that is
//! known. So no event needs remembering, and neither repeats nor their order can change the result.

use std::collections::BTreeMap;

use parlor_accounts::UserId;
use parlor_base::{ApiResult, Millis};
use parlor_ledger::{Entry, Kind};
use sea_orm::sea_query::OnConflict;
use sea_orm::{
    ActiveModelTrait, ColumnTrait, DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, QueryFilter, QuerySelect,
    TransactionTrait,
};

use super::Stage;
use crate::Shop;
use crate::rows::{order, payment};
use crate::stripe::{News, Standing};

impl Shop {
    /// Once this returns, the news and its gold are on disk.
    pub(super) async fn learn(&self, news: News) -> ApiResult<()> {
        let transaction = self.0.store.writer().begin().await?;
        let mut buyer = None;
        if let Some((mut order, payment)) = record(&transaction, news).await? {
            buyer = order.user_id.clone().map(UserId::from);
            if order.state == Stage::Paid {
                settle(&transaction, &mut order, payment.as_ref(), self.0.clock.now()).await?;
            }
            order.into_active_model().reset_all().update(&transaction).await?;
        }
        transaction.commit().await?;
        if let Some(buyer) = buyer {
            parlor_ledger::announce(&self.0.bus, &buyer);
        }
        Ok(())
    }
}

type Known = (order::Model, Option<payment::Model>);

/// Adds news to a payment, and returns the order that it concerns, held and not yet saved.
///
/// The payment's row is always taken first. A refund and the news of its sale then cannot miss each other.
async fn record(db: &DatabaseTransaction, news: News) -> Result<Option<Known>, DbErr> {
    let order_with = |column: order::Column, value: &str| order::Entity::find().filter(column.eq(value));
    let payment = match news {
        // Only the session's id is trusted. Another page of the same Stripe account could carry any reference.
        News::Session { id, stage, intent } => {
            let Some(known) = order_with(order::Column::SessionId, &id).one(db).await? else {
                if stage == Stage::Paid {
                    tracing::warn!(session = %id, "a paid Checkout Session matches no order, and grants no gold");
                }
                return Ok(None);
            };
            let payment = match intent.or(known.payment_intent) {
                Some(intent) => Some(hold_payment(db, &intent).await?),
                None => None,
            };
            let order = order_with(order::Column::SessionId, &id).lock_exclusive().one(db).await?;
            let Some(mut order) = order else { return Ok(None) };
            if payment.is_none() && order.state == Stage::Paid {
                return Ok(None);
            }
            order.state = order.state.max(stage);
            order.payment_intent = payment.as_ref().map(|payment| payment.intent.clone()).or(order.payment_intent);
            return Ok(Some((order, payment)));
        }
        News::Refund { intent, total, full } => {
            let mut payment = hold_payment(db, &intent).await?;
            payment.refunded = payment.refunded.max(total);
            payment.fully_refunded |= full;
            payment
        }
        News::Dispute { intent, id, standing } => {
            let mut payment = hold_payment(db, &intent).await?;
            let mut disputes = payment.disputes();
            disputes.entry(id).and_modify(|known| *known = standing.max(*known)).or_insert(standing);
            payment.disputes = serde_json::to_string(&disputes).expect("disputes are plain data");
            payment
        }
    };
    payment.clone().into_active_model().reset_all().update(db).await?;
    let order = order_with(order::Column::PaymentIntent, &payment.intent).lock_exclusive().one(db).await?;
    Ok(order.map(|order| (order, Some(payment))))
}

async fn hold_payment(db: &DatabaseTransaction, intent: &str) -> Result<payment::Model, DbErr> {
    let new = payment::Model { intent: intent.into(), refunded: 0, fully_refunded: false, disputes: "{}".into() };
    let unless_there = OnConflict::column(payment::Column::Intent).do_nothing().to_owned();
    payment::Entity::insert(new.clone().into_active_model())
        .on_conflict(unless_there)
        .exec_without_returning(db)
        .await?;
    Ok(payment::Entity::find_by_id(intent).lock_exclusive().one(db).await?.unwrap_or(new))
}

impl payment::Model {
    fn disputes(&self) -> BTreeMap<String, Standing> {
        serde_json::from_str(&self.disputes).unwrap_or_default()
    }

    fn is_disputed(&self) -> bool {
        self.disputes().values().any(|&standing| standing != Standing::Cleared)
    }

    /// A part refund takes its share of the gold, rounded up.
    fn takes_from(&self, order: &order::Model) -> i64 {
        if self.fully_refunded || self.is_disputed() {
            return order.gold;
        }
        (order.gold * self.refunded.min(order.price) + order.price - 1) / order.price
    }
}

/// Posts whatever the buyer's ledger lacks of a paid order.
async fn settle(
    db: &DatabaseTransaction,
    order: &mut order::Model,
    payment: Option<&payment::Model>,
    at: Millis,
) -> Result<(), DbErr> {
    let taken = payment.map_or(0, |payment| payment.takes_from(order));
    order.disputed = payment.is_some_and(payment::Model::is_disputed);
    let change = order.taken - taken;
    order.taken = taken;
    order.changes += i64::from(change != 0);
    let Some(user) = &order.user_id.clone().map(UserId::from) else { return Ok(()) };
    let grant = Entry { user, amount: order.gold, kind: Kind::Pack, reference: &order.id, note: None, at };
    parlor_ledger::post(db, grant).await?;
    let kind = match change {
        1.. => Kind::Restored,
        _ if order.disputed => Kind::Dispute,
        _ => Kind::Refund,
    };
    let reference = &format!("{}.{}", order.id, order.changes);
    parlor_ledger::post(db, Entry { user, amount: change, kind, reference, note: None, at }).await.map(drop)
}
