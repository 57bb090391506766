//! Reading events. Their shape follows the account's API version, so only fields that every version has are used.

use parlor_base::{ApiResult, parse_json};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::orders::Stage;

/// A fact, which may be heard many times and in any order with the others.
pub enum News {
    Session {
        id: String,
        stage: Stage,
        intent: Option<String>,
    },
    /// `total` counts all refunds of the payment so far.
    Refund {
        intent: String,
        total: i64,
        full: bool,
    },
    Dispute {
        intent: String,
        id: String,
        standing: Standing,
    },
}

/// How a dispute stands. It only ever moves down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Open,
    Lost,
    /// The site keeps the money.
    Cleared,
}

#[derive(Deserialize)]
pub struct Session {
    pub id: String,
    pub url: Option<String>,
    status: Option<String>,
    payment_status: Option<String>,
    payment_intent: Option<String>,
}

impl Session {
    /// `unpaid` is the stage that it has reached if no money has come.
    fn news(self, unpaid: Stage) -> News {
        let paid = matches!(self.payment_status.as_deref(), Some("paid" | "no_payment_required"));
        News::Session { id: self.id, stage: if paid { Stage::Paid } else { unpaid }, intent: self.payment_intent }
    }
}

/// What a session that was read back tells.
impl From<Session> for News {
    fn from(session: Session) -> Self {
        let unpaid = match session.status.as_deref() {
            Some("complete") => Stage::Pending,
            Some("expired") => Stage::Expired,
            _ => Stage::Open,
        };
        session.news(unpaid)
    }
}

#[derive(Deserialize)]
struct Charge {
    payment_intent: Option<String>,
    amount_refunded: i64,
    refunded: bool,
}

#[derive(Deserialize)]
struct Dispute {
    id: String,
    payment_intent: Option<String>,
    status: String,
}

/// `None` for an event that is not about a sale.
pub fn read(body: &[u8]) -> ApiResult<Option<News>> {
    #[derive(Deserialize)]
    struct Head {
        r#type: String,
    }
    let session = |unpaid| object::<Session>(body).map(|session| Some(session.news(unpaid)));
    match parse_json::<Head>(body)?.r#type.as_str() {
        "checkout.session.completed" => session(Stage::Pending),
        "checkout.session.async_payment_succeeded" => session(Stage::Paid),
        "checkout.session.async_payment_failed" => session(Stage::Failed),
        "checkout.session.expired" => session(Stage::Expired),
        "charge.refunded" => {
            let Charge { payment_intent, amount_refunded: total, refunded: full } = object(body)?;
            Ok(payment_intent.map(|intent| News::Refund { intent, total, full }))
        }
        kind @ ("charge.dispute.created" | "charge.dispute.closed") => {
            let Dispute { id, payment_intent, status } = object(body)?;
            let standing = match status.as_str() {
                "won" | "warning_closed" => Standing::Cleared,
                _ if kind == "charge.dispute.closed" => Standing::Lost,
                _ => Standing::Open,
            };
            Ok(payment_intent.map(|intent| News::Dispute { intent, id, standing }))
        }
        _ => Ok(None),
    }
}

fn object<T: DeserializeOwned>(body: &[u8]) -> ApiResult<T> {
    #[derive(Deserialize)]
    struct Event<T> {
        data: Data<T>,
    }
    #[derive(Deserialize)]
    struct Data<T> {
        object: T,
    }
    parse_json::<Event<T>>(body).map(|event| event.data.object)
}
