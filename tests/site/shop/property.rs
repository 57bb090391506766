use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::stand_in::{deliver, dispute, event, refund};
use super::{COMPLETED, buy, entries, order, pay, selling_site};
use crate::support::{Caller, PASSWORD};

/// Random bursts of all that can touch gold, each burst at once, with repeats among them.
#[tokio::test]
async fn whatever_happens_each_balance_is_the_sum_of_its_ledger_and_no_purchase_leaves_a_debt() {
    let (site, stripe) = selling_site().await;
    let (olga, hook) = (site.operator("Olga").await, site.stranger());
    let people = [site.account("Ann").await, site.account("Ben").await];
    let items = hook.get("/api/shop/items").await.ok()["items"].as_array().unwrap().clone();
    let mut sessions = Vec::<Value>::new();
    for buyer in people.iter().cycle().take(8) {
        sessions.push(stripe.complete(&order(buyer).await, "paid"));
    }
    let step = async |seed: u64, guest: &Caller| {
        let mut rng = StdRng::seed_from_u64(seed);
        let (person, session) = (people.choose(&mut rng).unwrap(), sessions.choose(&mut rng).unwrap());
        let (reference, amount) = (format!("r{}", rng.random_range(0..40)), rng.random_range(1..400));
        match rng.random_range(0..10) {
            0 | 1 => _ = pay(&site, person, amount, &reference).await,
            2 => _ = pay(&site, guest, amount, &reference).await,
            3..=5 => {
                let answer = buy(person, items.choose(&mut rng).unwrap()["id"].as_str().unwrap()).await;
                assert!(answer.status == 200 || answer.refusal() == (409, "not_enough_gold"), "seed {seed}");
            }
            6 => deliver(&hook, &event(COMPLETED, session)).await,
            7 => deliver(&hook, &refund(session, rng.random_range(1..=199))).await,
            8 => deliver(&hook, &dispute(session, ["needs_response", "won", "lost"].choose(&mut rng).unwrap())).await,
            _ => {
                let change = json!({"user": person.id, "amount": 2 * amount - 401, "reason": "Test", "key": reference});
                olga.post("/api/console/adjustments", change).await.ok();
            }
        }
    };

    for round in 0..4 {
        let guest = site.guest("Someone").await;
        for burst in 0..8 {
            join_all((0..10).map(|index| step(round * 1000 + burst * 10 + index, &guest))).await;
        }
        entries(&guest).await;
        guest.sign_in("Ann", PASSWORD).await.ok();
        for person in &people {
            let mut balance = 0;
            for (kind, amount) in entries(person).await {
                balance += amount;
                assert!(kind != "purchase" || balance >= 0, "round {round}");
            }
        }
    }
    let kinds = site.column("SELECT DISTINCT kind FROM gold_entries").await;
    for kind in ["win", "purchase", "pack", "refund", "dispute", "adjustment"] {
        assert!(kinds.iter().any(|seen| seen == kind), "no {kind} among {kinds:?}");
    }
}
