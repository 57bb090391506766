use serde_json::{Value, json};

use super::{Map, each, strip};
use crate::support::{Caller, PASSWORD, Site};

async fn hub(person: &Caller, query: &str) -> Vec<String> {
    let page = person.get(&format!("/api/maps?{query}")).await.ok();
    each(&page["maps"], "/card/name").into_iter().map(String::from).collect()
}

async fn news(person: &Caller) -> Vec<String> {
    let notes = person.get("/api/notifications").await.ok();
    each(&notes["notifications"], "/kind").into_iter().map(String::from).collect()
}

#[tokio::test]
async fn a_map_is_private_until_a_moderator_approves_the_very_edition_that_was_submitted() {
    let site = Site::start().await;
    let (ann, ben, olga) = (site.account("Ann").await, site.guest("Ben").await, site.operator("Olga").await);
    let map = Map::by(&ann, strip("<b>Isles</b>", 5)).await;
    assert_eq!(ann.post(&map.path("/submission"), json!({})).await.refusal(), (400, "bad_map"));
    map.save(&ann, 0, strip("<b>Isles</b>", 6)).await.ok();
    let first = map.submit(&ann).await;
    for rest in ["", "/draft", "/file", "/file?draft=true"] {
        assert_eq!(ben.get(&map.path(rest)).await.refusal(), (404, "map_not_found"), "{rest}");
    }
    assert_eq!(map.save(&ben, 1, strip("Mine now", 6)).await.refusal(), (404, "map_not_found"));
    assert_eq!(ben.call("DELETE", &map.path(""), json!({})).await.refusal(), (404, "map_not_found"));
    assert_eq!(map.rate(&olga, 5).await.refusal(), (404, "map_not_found"));
    assert!(hub(&ben, "q=isles").await.is_empty());
    assert_eq!(ann.get("/api/console/maps").await.refusal(), (403, "not_a_moderator"));
    assert_eq!(map.judge(&ann, json!({"type": "approve", "edition": first})).await.refusal(), (403, "not_a_moderator"));
    assert_eq!(news(&olga).await, ["map_waiting"]);

    map.save(&ann, 1, strip("Something else", 6)).await.ok();
    assert_eq!(each(&olga.get("/api/console/maps").await.ok()["submissions"], "/card/name"), ["<b>Isles</b>"]);
    let second = map.submit(&ann).await;
    let stale = map.judge(&olga, json!({"type": "approve", "edition": first})).await;
    assert_eq!(stale.refusal(), (409, "submission_changed"));
    let reject = async |reason| map.judge(&olga, json!({"type": "reject", "edition": second, "reason": reason})).await;
    assert_eq!(reject(" ").await.refusal(), (400, "reason_required"));
    reject("Too plain").await.ok();
    let own = map.seen_by(&ann).await["own"].take();
    assert_eq!((&own["rejection"], &own["pending"]), (&json!("Too plain"), &json!(false)));
    assert_eq!(news(&ann).await, ["map_rejected"]);

    map.publish(&ann, &olga).await;
    assert_eq!(hub(&site.stranger(), "q=else").await, ["Something else"]);
    assert_eq!(ben.get(&map.path("/file?draft=true")).await.refusal(), (404, "map_not_found"));
    let log = olga.get("/api/moderation/log").await.ok();
    assert_eq!(each(&log["entries"], "/note")[..2], ["Something else", "Something else: Too plain"]);
    assert_eq!(site.column("SELECT id FROM map_editions").await, [second.as_str().unwrap()]);
}

#[tokio::test]
async fn a_new_version_replaces_the_old_once_approved_and_each_player_has_one_rating() {
    let site = Site::start().await;
    let (ann, ben, olga) = (site.account("Ann").await, site.account("Ben").await, site.operator("Olga").await);
    let map = Map::published(&ann, &olga, strip("Isles", 6)).await;
    assert_eq!(ann.post(&map.path("/submission"), json!({})).await.refusal(), (409, "map_unchanged"));
    assert_eq!(map.rate(&ann, 5).await.refusal(), (403, "own_map"));
    assert_eq!(map.rate(&site.guest("Cy").await, 5).await.refusal(), (403, "account_required"));
    assert_eq!(map.rate(&ben, 6).await.refusal(), (400, "bad_request"));
    for (person, stars) in [(&ben, 1), (&ben, 5), (&olga, 2)] {
        map.rate(person, stars).await.ok();
    }
    let shown = async || {
        let map = map.seen_by(&ben).await["published"].take();
        json!([map["version"], map["card"]["territories"], map["rating"], map["ratings"]])
    };
    map.save(&ann, 0, strip("Isles", 7)).await.ok();
    let edition = map.submit(&ann).await;
    assert_eq!(shown().await, json!([1, 6, 3.5, 2]));
    map.judge(&olga, json!({"type": "approve", "edition": edition})).await.ok();
    map.rate(&olga, Value::Null).await.ok();
    assert_eq!((shown().await, map.seen_by(&ben).await["my_rating"].take()), (json!([2, 7, 5.0, 1]), json!(5)));

    ann.call("DELETE", &map.path("/listing"), json!({})).await.ok();
    assert_eq!(ben.get(&map.path("")).await.refusal(), (404, "map_not_found"));
    map.publish(&ann, &olga).await;
    assert_eq!(shown().await, json!([3, 7, 5.0, 1]));
}

#[tokio::test]
async fn the_hub_is_searched_sorted_and_paged_and_the_built_in_maps_keep_their_ratings() {
    let mut site = Site::start().await;
    let (ann, olga) = (site.account("Ann").await, site.operator("Olga").await);
    assert_eq!(hub(&ann, "").await, ["14 Nations", "Strait of Hormuz"]);
    site.skip(60);
    let map = Map::published(&ann, &olga, strip("Côte d’Azur 100%", 6)).await;
    map.rate(&olga, 1).await.ok();
    Map("hormuz".into()).rate(&ann, 5).await.ok();
    site.sql("UPDATE maps SET plays = 3, words = 'of an older release' WHERE id = 'fourteen_nations'").await;
    site.restart().await;

    assert_eq!(hub(&ann, "sort=rating").await, ["Strait of Hormuz", "14 Nations", "Côte d’Azur 100%"]);
    assert_eq!(hub(&ann, "sort=plays").await[0], "14 Nations");
    assert_eq!(hub(&ann, "sort=date").await[0], "Côte d’Azur 100%");
    for query in ["AZUR+cote", "%25", "ann"] {
        assert_eq!(hub(&ann, &format!("q={query}&sort=date")).await[0], "Côte d’Azur 100%", "{query}");
    }
    assert_eq!((hub(&ann, "q=%25").await.len(), hub(&ann, "q=nations").await.len()), (1, 1));
    assert_eq!(hub(&ann, "q=%E6%B5%B7%E5%B3%A1").await, ["Strait of Hormuz"]);

    for number in 0..22 {
        Map::published(&ann, &olga, strip(&format!("Map {number}"), 6)).await;
    }
    let mut all = [hub(&ann, "page=0").await, hub(&ann, "page=1").await].concat();
    all.sort();
    all.dedup();
    assert_eq!((all.len(), ann.get("/api/maps").await.ok()["more"].take()), (25, json!(true)));
}

#[tokio::test]
async fn a_report_waits_until_a_moderator_keeps_the_map_or_takes_it_down() {
    let site = Site::start().await;
    let (ann, ben, olga) = (site.account("Ann").await, site.guest("Ben").await, site.operator("Olga").await);
    let map = Map::published(&ann, &olga, strip("Isles", 6)).await;
    let report = async |map: &Map, reason| ben.post(&map.path("/reports"), json!({"reason": reason})).await.ok();
    let reported = async || olga.get("/api/console/maps").await.ok()["reported"].take();
    report(&map, "rude").await;
    report(&map, "copied").await;
    assert_eq!(each(&reported().await[0]["reports"], "/reason"), ["copied"]);
    map.judge(&olga, json!({"type": "dismiss"})).await.ok();
    assert_eq!((reported().await, map.seen_by(&ben).await["reported"].take()), (json!([]), json!(false)));

    report(&map, "really").await;
    let take_down = json!({"type": "take_down", "reason": "Copied"});
    map.judge(&olga, take_down.clone()).await.ok();
    assert_eq!((reported().await, ben.get(&map.path("")).await.status), (json!([]), 404));
    assert_eq!(map.seen_by(&ann).await["own"]["rejection"], "Copied");

    let built_in = Map("hormuz".into());
    report(&built_in, "wrong").await;
    assert_eq!(built_in.judge(&olga, take_down).await.refusal(), (409, "built_in_map"));
    built_in.judge(&olga, json!({"type": "dismiss"})).await.ok();
}

#[tokio::test]
async fn a_save_never_overwrites_one_that_it_has_not_seen_and_a_repeat_is_harmless() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let map = Map::by(&ann, strip("", 0)).await;
    for _ in 0..2 {
        assert_eq!(map.save(&ann, 0, strip("One", 1)).await.ok()["revision"], 1);
    }
    assert_eq!(map.save(&ann, 0, strip("Two", 2)).await.refusal(), (409, "stale_draft"));
    let mut broken = strip("Two", 2);
    broken["connections"][0]["to"] = json!("t7");
    assert_eq!(map.save(&ann, 1, broken).await.message(), "at connections[0]: there is no territory \"t7\"");
    assert_eq!(ann.get(&map.path("/draft")).await.ok()["file"]["name"], "One");
    assert_eq!(ann.post(&map.path("/submission"), json!({})).await.refusal(), (403, "account_required"));
}

#[tokio::test]
async fn a_guest_keeps_five_maps() {
    let site = Site::with(|parts| parts.limits = parlor_base::Limits::On).await;
    let ann = site.guest("Ann").await;
    for _ in 0..5 {
        Map::by(&ann, strip("Isles", 6)).await;
    }
    assert_eq!(ann.post("/api/maps", strip("Isles", 6)).await.refusal(), (409, "too_many_maps"));
}

#[tokio::test]
async fn maps_follow_a_guest_into_an_account_are_exported_and_go_with_it_as_do_its_ratings() {
    let site = Site::start().await;
    let (guest, olga) = (site.guest("Ann").await, site.operator("Olga").await);
    site.account("Anna").await;
    let (map, hormuz) = (Map::by(&guest, strip("Isles", 6)).await, Map("hormuz".into()));
    guest.post(&hormuz.path("/reports"), json!({"reason": "wrong"})).await.ok();
    let ann = guest.signed_in_by(guest.sign_in("Anna", PASSWORD).await);
    map.publish(&ann, &olga).await;
    hormuz.rate(&ann, 1).await.ok();
    hormuz.rate(&olga, 4).await.ok();
    let export = ann.get("/api/me/export").await.ok()["maps"].take();
    assert_eq!(
        (each(&export["maps"], "/draft/name"), each(&export["reports"], "/reason")),
        (vec!["Isles"], vec!["wrong"])
    );
    assert_eq!(export["ratings"], json!([{"map": "hormuz", "stars": 1}]));

    ann.call("DELETE", "/api/me", json!({"password": PASSWORD})).await.ok();
    assert_eq!(hormuz.seen_by(&olga).await["published"]["rating"], 4.0);
    let left =
        "SELECT map_id FROM map_drafts UNION SELECT map_id FROM map_editions UNION SELECT map_id FROM map_reports";
    assert_eq!((site.column(left).await.len(), hub(&olga, "").await.len()), (0, 2));
}
