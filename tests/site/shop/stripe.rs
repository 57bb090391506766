use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use futures_util::future::{join, join_all};
use serde_json::{Value, json};

use super::stand_in::*;
use super::{COMPLETED, buy, entries, gold, order, selling_site};
use crate::support::{Caller, PASSWORD, Served, Site, eventually, parlor};

async fn check(buyer: &Caller, order: &str) -> Value {
    buyer.post(&format!("/api/shop/orders/{order}/check"), json!({})).await.ok()
}

async fn latest(buyer: &Caller) -> Value {
    buyer.get("/api/shop/orders").await.ok()["orders"][0].take()
}

/// Field scenario: no mail.
#[tokio::test]
async fn without_keys_no_gold_is_offered_or_sold() {
    let site = Site::start().await;
    let ann = site.account("Ann").await;
    assert_eq!(ann.get("/api/shop/items").await.ok()["gold_for_sale"], Value::Null);
    assert_eq!(ann.post("/api/shop/orders", json!({"gold": 500})).await.refusal(), (404, "payments_off"));
    let answer = deliver_signed(&site.stranger(), &signature("", now(), "{}"), "{}").await.unwrap();
    assert_eq!(answer.refusal(), (404, "payments_off"));
}

#[tokio::test]
async fn the_server_fixes_the_price_and_only_accounts_may_order() {
    let (site, stripe) = selling_site().await;
    let (ann, guest) = (site.account("Ann").await, site.guest("Ben").await);
    let offer = json!({"currency": "eur", "packs": [{"gold": 500, "price": 199}, {"gold": 1500, "price": 499}]});
    assert_eq!(guest.get("/api/shop/items").await.ok()["gold_for_sale"], offer);
    assert_eq!(guest.post("/api/shop/orders", json!({"gold": 500})).await.refusal(), (403, "account_required"));
    assert_eq!(ann.post("/api/shop/orders", json!({"gold": 501})).await.refusal(), (404, "pack_not_found"));

    let placed = ann.post("/api/shop/orders", json!({"gold": 1500, "price": 1, "language": "zh"})).await.ok();
    let (id, session) = (placed["id"].as_str().unwrap(), &stripe.sessions()[0]);
    assert_eq!((&session["amount_total"], &session["currency"]), (&json!(499), &json!("eur")));
    assert_eq!((&session["url"], &session["product"]), (&placed["url"], &json!("1500 枚 Parlor 金币")));
    assert_eq!(session["success_url"], format!("http://{}/shop/gold?order={id}", ann.address()));

    assert_eq!((&check(&ann, id).await["state"], gold(&ann).await), (&json!("open"), 0));
    let others = guest.post(&format!("/api/shop/orders/{id}/check"), json!({})).await;
    assert_eq!(others.refusal(), (404, "order_not_found"));
}

#[tokio::test]
async fn under_a_public_address_the_buyer_and_the_webhook_come_by_its_prefix() {
    let stripe = StandIn::start().await;
    let settings = stripe.settings();
    let site = Site::with(move |parts| {
        parts.stripe = Some(settings.clone());
        parts.addressing.public_url = "https://club.example/games".parse().ok();
    })
    .await;
    let ann = site.stranger().with("origin", "https://club.example").as_account("Ann").await;
    let session = stripe.complete(&order(&ann).await, "paid");
    assert_eq!(session["cancel_url"], "https://club.example/games/shop/gold");

    let body = event(COMPLETED, &session);
    let hook = site.stranger().without("origin").with("stripe-signature", &signature(SECRET, now(), &body));
    hook.send("POST", "/games/api/stripe/webhook", body.as_bytes()).await.unwrap().ok();
    assert_eq!(gold(&ann).await, 500);
}

#[tokio::test]
async fn a_request_is_retried_under_one_key_unless_stripe_advises_against_it() {
    let (site, stripe) = selling_site().await;
    let ann = site.account("Ann").await;
    for troubles in
        [[Trouble::LostAnswer, Trouble::Refusal(409, None)].as_slice(), &[Trouble::Refusal(429, Some(true))]]
    {
        stripe.trouble(troubles);
        let id = order(&ann).await;
        assert_eq!(stripe.keys(), vec![id; troubles.len() + 1]);
    }
    let hopeless = [Trouble::Refusal(500, None); 3];
    for troubles in [hopeless.as_slice(), &[Trouble::Refusal(500, Some(false))], &[Trouble::Refusal(400, None)]] {
        stripe.trouble(troubles);
        assert_eq!(ann.post("/api/shop/orders", json!({"gold": 500})).await.refusal(), (503, "payments_unavailable"));
        assert_eq!(stripe.keys().len(), troubles.len());
    }
    assert_eq!((stripe.sessions().len(), site.column("SELECT id FROM orders").await.len()), (2, 2));
}

#[tokio::test]
async fn gold_is_granted_once_whether_the_webhook_or_the_return_page_comes_first_or_both_at_once() {
    let (site, stripe) = selling_site().await;
    let (ann, hook) = (site.account("Ann").await, site.stranger());
    let mut socket = ann.socket().await;
    let ids = [order(&ann).await, order(&ann).await, order(&ann).await];
    let paid = ids.each_ref().map(|id| event(COMPLETED, &stripe.complete(id, "paid")));

    deliver(&hook, &paid[0]).await;
    socket.expect("gold").await;
    assert_eq!((&check(&ann, &ids[0]).await["state"], gold(&ann).await), (&json!("paid"), 500));
    assert_eq!((&check(&ann, &ids[1]).await["state"], gold(&ann).await), (&json!("paid"), 1000));
    deliver(&hook, &paid[1]).await;
    let (events, pages) = ([(); 4].map(|()| deliver(&hook, &paid[2])), [(); 4].map(|()| check(&ann, &ids[2])));
    join(join_all(events), join_all(pages)).await;
    deliver(&hook, &event(COMPLETED, &stripe.complete(&ids[0], "paid"))).await;
    assert_eq!(entries(&ann).await, vec![("pack".to_owned(), 500); 3]);
}

#[tokio::test]
async fn stale_wrongly_signed_and_foreign_events_grant_nothing() {
    let (site, stripe) = selling_site().await;
    let (ann, hook) = (site.account("Ann").await, site.stranger());
    let session = stripe.complete(&order(&ann).await, "paid");
    let body = event(COMPLETED, &session);
    for (signature, code) in [
        (signature("whsec_other", now(), &body), "bad_signature"),
        (signature(SECRET, now(), &format!("{body} ")), "bad_signature"),
        (String::new(), "bad_signature"),
        (signature(SECRET, now() - 301, &body), "stale_signature"),
    ] {
        assert_eq!(deliver_signed(&hook, &signature, &body).await.unwrap().refusal(), (400, code));
    }
    let broken = event(COMPLETED, &json!({}));
    let answer = deliver_signed(&hook, &signature(SECRET, now(), &broken), &broken).await.unwrap();
    assert_eq!(answer.refusal(), (400, "bad_request"));

    let mut foreign = session.clone();
    foreign["id"] = "cs_of_another_page".into();
    deliver(&hook, &event(COMPLETED, &foreign)).await;
    deliver(&hook, &event("invoice.created", &json!({"lines": "x".repeat(200_000)}))).await;
    assert_eq!(gold(&ann).await, 0);

    let while_changing = format!("{},v1={}", signature(SECRET, now(), &body), "0".repeat(64));
    deliver_signed(&hook, &while_changing, &body).await.unwrap().ok();
    assert_eq!(gold(&ann).await, 500);
}

#[tokio::test]
async fn a_delayed_payment_grants_nothing_until_it_arrives_and_a_failed_or_expired_one_never() {
    let (site, stripe) = selling_site().await;
    let (ann, hook) = (site.account("Ann").await, site.stranger());
    let slow = order(&ann).await;
    let unpaid = event(COMPLETED, &stripe.complete(&slow, "unpaid"));
    deliver(&hook, &unpaid).await;
    assert_eq!((&check(&ann, &slow).await["state"], gold(&ann).await), (&json!("pending"), 0));
    deliver(&hook, &event("checkout.session.async_payment_succeeded", &stripe.complete(&slow, "paid"))).await;
    deliver(&hook, &unpaid).await;
    assert_eq!(latest(&ann).await["state"], "paid");

    let bounced = stripe.complete(&order(&ann).await, "unpaid");
    deliver(&hook, &event("checkout.session.async_payment_failed", &bounced)).await;
    deliver(&hook, &event(COMPLETED, &bounced)).await;
    assert_eq!(latest(&ann).await["state"], "failed");

    order(&ann).await;
    deliver(&hook, &event("checkout.session.expired", &stripe.sessions()[2])).await;
    assert_eq!((&latest(&ann).await["state"], gold(&ann).await), (&json!("expired"), 500));
}

#[tokio::test]
async fn refunds_and_disputes_take_the_gold_back_even_into_debt() {
    let (site, stripe) = selling_site().await;
    let (ann, hook) = (site.account("Ann").await, site.stranger());
    let session = stripe.complete(&order(&ann).await, "paid");
    deliver(&hook, &event(COMPLETED, &session)).await;
    buy(&ann, "back-koi").await.ok();
    for news in
        [refund(&session, 50), dispute(&session, "needs_response"), dispute(&session, "won"), refund(&session, 199)]
    {
        deliver(&hook, &news).await;
    }
    let expected =
        [("pack", 500), ("purchase", -450), ("refund", -126), ("dispute", -374), ("restored", 374), ("refund", -374)];
    assert_eq!(entries(&ann).await, expected.map(|(kind, amount)| (kind.to_owned(), amount)));
    let refused = buy(&ann, "back-tartan").await;
    assert_eq!(
        (refused.refusal(), &refused.json["error"]["details"]["short"]),
        ((409, "not_enough_gold"), &json!(550))
    );
}

#[tokio::test]
async fn every_order_of_the_same_events_leaves_the_same_gold() {
    let (site, stripe) = selling_site().await;
    let (ann, hook) = (site.account("Ann").await, site.stranger());
    for (ending, kept) in [("won", 374), ("warning_closed", 374), ("lost", 0)] {
        for permutation in 0..24 {
            let before = gold(&ann).await;
            let session = stripe.complete(&order(&ann).await, "paid");
            let mut left = vec![
                event(COMPLETED, &session),
                refund(&session, 50),
                dispute(&session, "needs_response"),
                dispute(&session, ending),
            ];
            for pick in [permutation / 6, permutation / 2 % 3, permutation % 2, 0] {
                deliver(&hook, &left.remove(pick)).await;
            }
            deliver(&hook, &refund(&session, 20)).await;
            assert_eq!(gold(&ann).await - before, kept, "{ending}, order {permutation}");
        }
    }
    assert!(!entries(&ann).await.is_empty());
}

#[tokio::test]
async fn an_order_outlives_its_buyer_without_their_name() {
    let (site, stripe) = selling_site().await;
    let (ann, olga) = (site.account("Ann").await, site.operator("Olga").await);
    let id = order(&ann).await;
    assert_eq!(ann.get("/api/me/export").await.ok()["shop"]["orders"][0]["id"], id);
    assert_eq!(olga.get("/api/console/orders").await.ok()["orders"][0]["buyer"]["name"], "Ann");
    ann.call("DELETE", "/api/me", json!({"password": PASSWORD})).await.ok();

    stripe.complete(&id, "paid");
    let seen = olga.post(&format!("/api/console/orders/{id}/check"), json!({})).await.ok();
    assert_eq!((&seen["state"], &seen["buyer"]), (&json!("paid"), &Value::Null));
}

#[tokio::test]
async fn sigkill_among_payments_loses_no_acknowledged_gold_and_the_retries_grant_none_twice() {
    let (folder, stripe) = (tempfile::tempdir().unwrap(), StandIn::start().await);
    let flags = ["--listen", "127.0.0.1:0", "--no-rate-limits", "--stripe-url", &stripe.url, "--gold-packs", PACKS];
    let secrets = [("PARLOR_STRIPE_KEY", KEY), ("PARLOR_STRIPE_WEBHOOK_SECRET", SECRET)];
    let serve = || Served::start(parlor(folder.path(), &flags).envs(secrets));
    let server = serve();
    let address = Arc::new(Mutex::new(server.address));
    let hook = Caller::at(address.clone());
    let ann = hook.as_account("Ann").await;
    let mut paid = Vec::new();
    for _ in 0..40 {
        paid.push(event(COMPLETED, &stripe.complete(&order(&ann).await, "paid")));
    }

    // The last few are paid while the site is down, and the rest are on their way when it dies.
    let acknowledged = AtomicUsize::new(0);
    let sending = join_all(paid[..36].chunks(9).map(async |bodies| {
        for body in bodies {
            let answer = deliver_signed(&hook, &signature(SECRET, now(), body), body).await;
            acknowledged.fetch_add(answer.is_ok_and(|answer| answer.status == 200).into(), Ordering::Relaxed);
        }
    }));
    let kill = async {
        eventually(async || (acknowledged.load(Ordering::Relaxed) >= 8).then_some(())).await;
        drop(server);
    };
    join(sending, kill).await;

    let server = serve();
    *address.lock().unwrap() = server.address;
    assert!((acknowledged.into_inner()..=36).contains(&entries(&ann).await.len()));
    for body in paid.iter().rev() {
        deliver(&hook, body).await;
    }
    assert_eq!(entries(&ann).await, vec![("pack".to_owned(), 500); 40]);
}

#[tokio::test]
async fn half_done_or_wrong_settings_are_named_and_no_secret_is_printed() {
    let (folder, stripe) = (tempfile::tempdir().unwrap(), StandIn::start().await);
    let keys = format!("--stripe-key {KEY} --stripe-webhook-secret {SECRET}");
    for (flags, cause) in [
        (format!("--stripe-key {KEY}"), "go together"),
        (format!("--stripe-key pk_stand_in --stripe-webhook-secret {SECRET}"), "must be a secret key"),
        (keys.clone(), "1 to 12 packs"),
        (format!("{keys} --gold-packs 500:1.99"), "a pack is GOLD:PRICE"),
        (format!("{keys} --gold-packs 500:199,500:299"), "the same amount"),
        (format!("{keys} --gold-packs 500:199 --gold-currency euro"), "three letters"),
    ] {
        let args: Vec<_> = flags.split(' ').chain(["--listen", "127.0.0.1:0", "--stripe-url", &stripe.url]).collect();
        let output = parlor(folder.path(), &args).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && error.contains(cause) && !error.contains("stand_in"), "{error}");
    }
}
