//! Gold, what it buys, and buying it.

mod items;
mod ledger;
mod property;
pub mod stand_in;
mod stripe;

use parlor_ledger::{Entry, Kind};
use sea_orm::TransactionTrait;
use serde_json::json;
use stand_in::StandIn;

use crate::support::{Answer, Caller, Site};

const COMPLETED: &str = "checkout.session.completed";

async fn selling_site() -> (Site, StandIn) {
    let stripe = StandIn::start().await;
    let settings = stripe.settings();
    (Site::with(move |parts| parts.stripe = Some(settings.clone())).await, stripe)
}

/// Orders 500 gold for 1.99, and returns the order's id.
async fn order(buyer: &Caller) -> String {
    buyer.post("/api/shop/orders", json!({"gold": 500})).await.ok()["id"].as_str().unwrap().into()
}

async fn buy(buyer: &Caller, item: &str) -> Answer {
    buyer.post("/api/shop/purchases", json!({ "item": item })).await
}

/// Pays someone as a feature does, and says whether it counted.
async fn pay(site: &Site, person: &Caller, amount: i64, reference: &str) -> bool {
    let (user, transaction) = (person.id.clone().into(), site.store().writer().begin().await.unwrap());
    let entry = Entry { user: &user, amount, kind: Kind::Win, reference, note: Some("hearts"), at: site.clock.now() };
    let posted = parlor_ledger::post(&transaction, entry).await.unwrap();
    transaction.commit().await.unwrap();
    posted
}

async fn gold(person: &Caller) -> i64 {
    person.get("/api/me").await.ok()["gold"].as_i64().unwrap()
}

/// Someone's whole ledger, oldest first, as kinds and amounts. Each running balance, and the last, must be its sum.
async fn entries(person: &Caller) -> Vec<(String, i64)> {
    let (mut lines, mut query) = (Vec::new(), String::new());
    loop {
        let page = person.get(&format!("/api/me/gold{query}")).await.ok();
        lines.extend(page["entries"].as_array().unwrap().clone());
        if page["more"] == false {
            break;
        }
        query = format!("?before={}", lines.last().unwrap()["id"].as_str().unwrap());
    }
    let (mut sum, mut entries) = (0, Vec::new());
    for line in lines.iter().rev() {
        let amount = line["amount"].as_i64().unwrap();
        sum += amount;
        assert_eq!(line["balance"], sum, "{lines:?}");
        entries.push((line["kind"].as_str().unwrap().to_owned(), amount));
    }
    assert_eq!(gold(person).await, sum, "{lines:?}");
    entries
}
