use serde_json::{Value, json};

use super::*;
use crate::support::PASSWORD;

async fn cabinet(viewer: &Caller, person: &Caller) -> Vec<Value> {
    let mut cabinet = viewer.get(&format!("/api/people/{}/achievements", person.id)).await.ok();
    serde_json::from_value(cabinet["medals"].take()).unwrap()
}

#[tokio::test]
async fn every_game_has_achievements_of_each_kind_and_the_hidden_ones_say_nothing() {
    let site = site().await;
    let medals = site.stranger().get("/api/achievements").await.ok()["medals"].take();
    for title in parlor::games::catalog().iter() {
        let medals: Vec<_> = medals.as_array().unwrap().iter().filter(|medal| medal["game"] == title.id()).collect();
        for kind in ["bronze", "silver", "gold", "single", "hidden", "dated"] {
            assert!(medals.iter().any(|medal| medal["kind"] == kind), "{} has none that is {kind}", title.id());
        }
        for medal in medals {
            let told = [&medal["id"], &medal["emblem"], &medal["name"]["en"], &medal["text"]["zh"]];
            assert_eq!(told.map(Value::is_null), [medal["kind"] == "hidden"; 4], "{medal}");
            assert!(!medal["text"].to_string().contains("{n}"));
        }
    }
}

#[tokio::test]
async fn a_profile_shows_progress_but_not_how_a_hidden_achievement_is_earned() {
    let site = site().await;
    let [ann, ben] = site.guests().await;
    ann.call("PATCH", "/api/me/preferences", json!({"sound": false})).await.ok();
    win(&site, &ann, &ben).await;
    let seen = profile(&site.stranger(), &ann).await;
    assert_eq!((&seen["person"]["name"], &seen["honours"]["experience"]["xp"]), (&json!("Ann"), &json!(190)));
    assert_eq!(ids(&seen["honours"]["newest_medals"]), ["company", "first_game", "first_win", "sound_off"]);
    assert_eq!(seen["honours"]["newest_medals"][3]["text"], Value::Null);

    let find = |medals: &[Value], id: &str| {
        medals.iter().find(|medal| medal["game"] == "snell" && medal["id"] == id).unwrap().clone()
    };
    let (own, to_ben) = (cabinet(&ann, &ann).await, cabinet(&ben, &ann).await);
    assert_eq!(find(&to_ben, "wins_1")["progress"], json!({"done": 1, "of": 10}));
    assert_eq!(find(&own, "sound_off")["text"]["en"], "Finish a game with the sound off.");
    assert_eq!(find(&to_ben, "sound_off")["text"], Value::Null);
}

#[tokio::test]
async fn a_profile_is_open_to_whom_its_owner_chooses_and_never_across_a_block() {
    let site = site().await;
    let (ann, friend, other) = (site.account("Ann").await, site.account("Ben").await, site.guest("Cy").await);
    let put = async |from: &Caller, list: &str, to: &Caller| {
        from.call("PUT", &format!("/api/{list}/{}", to.id), json!({})).await.ok();
    };
    put(&ann, "friends", &friend).await;
    put(&friend, "friends", &ann).await;
    let viewers = [ann.clone(), friend, other.clone(), site.stranger()];
    let open_to = async |audience: &str| {
        ann.call("PATCH", "/api/me/honours", json!({ "audience": audience })).await.ok();
        let mut open = Vec::new();
        for viewer in &viewers {
            let profile = profile(viewer, &ann).await;
            assert_eq!(profile["person"]["name"], "Ann");
            let cabinet = viewer.get(&format!("/api/people/{}/achievements", ann.id)).await;
            assert_eq!(cabinet.refusal() == (403, "profile_closed"), profile["honours"].is_null());
            open.push(profile["honours"].is_object());
        }
        open
    };
    assert_eq!(open_to("everyone").await, [true; 4]);
    assert_eq!(open_to("friends").await, [true, true, false, false]);
    assert_eq!(open_to("nobody").await, [true, false, false, false]);
    let as_closed = profile(&other, &ann).await;
    put(&ann, "blocks", &other).await;
    assert_eq!(open_to("everyone").await, [true, true, false, true]);
    assert_eq!(profile(&other, &ann).await, as_closed);
    assert!(profile(&ann, &other).await["honours"].is_object());
}

#[tokio::test]
async fn a_guests_honours_join_the_account_and_what_both_earned_is_paid_once() {
    let site = site().await;
    let (account, [guest, ben]) = (site.account("Ada").await, site.guests().await);
    win(&site, &account, &ben).await;
    let table = win(&site, &guest, &ben).await;
    // The two have five games each, and ten make a bronze medal.
    site.sql(r#"UPDATE careers SET tally = replace(tally, '"games":{"sum":1}', '"games":{"sum":5}')"#).await;
    guest.sign_in("Ada", PASSWORD).await.ok();
    assert_eq!(figures(&account).await, (2 * 20 + 3 * 10 + 10, 2 * 190));
    assert_eq!(records(&account, "snell").await[0]["wins"], 2);
    assert_eq!(ids(&profile(&ben, &account).await["honours"]["newest_medals"])[0], "games_1");
    assert_eq!(reward(&account, &table).await["win_gold"], 20);
    assert_eq!(ben.get(&format!("/api/people/{}/profile", guest.id)).await.refusal(), (404, "user_not_found"));
}

#[tokio::test]
async fn honours_are_exported_and_go_with_a_deleted_account() {
    let site = site().await;
    let [ann, ben] = site.guests().await;
    win(&site, &ann, &ben).await;
    let exported = ann.get("/api/me/export").await.ok()["honours"].take();
    assert_eq!((&exported["xp"], ids(&exported["achievements"]).len()), (&json!(190), 3));
    assert_eq!(exported["rewards"][0]["earned"]["win_gold"], 20);

    ann.call("DELETE", "/api/me", json!({})).await.ok();
    assert_eq!(ben.get(&format!("/api/people/{}/profile", ann.id)).await.refusal(), (404, "user_not_found"));
    for table in ["honours", "careers", "achievements", "rewards"] {
        assert_eq!(site.column(&format!("SELECT DISTINCT user_id FROM {table}")).await, [ben.id.as_str()]);
    }
}
