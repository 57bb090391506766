use serde_json::json;

use super::{entries, gold, pay};
use crate::support::{PASSWORD, Site};

#[tokio::test]
async fn gold_is_paid_once_for_each_reference_and_its_owner_can_read_every_entry() {
    let site = Site::start().await;
    let [ann, ben] = site.guests().await;
    assert_eq!(gold(&ann).await, 0);
    for table in 0..52 {
        assert!(pay(&site, &ann, 20, &format!("table{table}")).await);
    }
    assert!(!pay(&site, &ann, 20, "table7").await);
    assert!(pay(&site, &ben, 25, "table7").await);

    assert_eq!(entries(&ann).await, vec![("win".to_owned(), 20); 52]);
    assert_eq!((gold(&ann).await, gold(&ben).await), (1040, 25));
    assert_eq!(site.stranger().get("/api/me/gold").await.refusal(), (401, "signed_out"));
    assert_eq!(ann.get("/api/me/gold?before=x").await.refusal(), (400, "bad_request"));
}

#[tokio::test]
async fn a_guests_gold_follows_them_into_an_account_but_nothing_is_paid_twice() {
    let site = Site::start().await;
    let (ann, guest) = (site.account("Ann").await, site.guest("Someone").await);
    pay(&site, &ann, 20, "shared").await;
    pay(&site, &guest, 25, "shared").await;
    pay(&site, &guest, 30, "own").await;

    assert_eq!(guest.sign_in("Ann", PASSWORD).await.ok()["gold"], 50);
    assert_eq!(entries(&ann).await.len(), 2);
    assert!(!pay(&site, &ann, 30, "own").await);
}

#[tokio::test]
async fn guests_cannot_bring_an_account_more_gold_than_one_person_could_have_won() {
    let site = Site::with(|parts| parts.limits = parlor_base::Limits::On).await;
    let (ann, guest) = (site.account("Ann").await, site.guest("Someone").await);
    pay(&site, &guest, 7, "long ago").await;
    site.skip(2 * 24 * 60 * 60);
    for table in 0..103 {
        pay(&site, if table < 98 { &ann } else { &guest }, 20, &format!("table{table}")).await;
    }
    assert_eq!(guest.sign_in("Ann", PASSWORD).await.ok()["gold"], 100 * 20 + 7);
}

#[tokio::test]
async fn a_ledger_is_exported_and_deleted_with_its_owner() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    pay(&site, &ann, 20, "table").await;
    let export = ann.get("/api/me/export").await.ok();
    assert_eq!((&export["gold"]["balance"], &export["gold"]["entries"][0]["reference"]), (&json!(20), &json!("table")));

    ann.call("DELETE", "/api/me", json!({})).await.ok();
    assert!(!pay(&site, &ann, 20, "late").await);
    assert!(site.column("SELECT user_id FROM gold_entries UNION SELECT user_id FROM purses").await.is_empty());
}
