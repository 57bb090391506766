use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{accounts, ranked, rate, table_with};
use crate::support::{Caller, Site, eventually};

fn blitz() -> Value {
    json!({"game": "snell", "pace": "blitz"})
}

async fn is_waiting(person: &Caller) -> bool {
    let ticket = person.ticket().await;
    ticket.is_object() && ticket["table"].is_null()
}

#[tokio::test]
async fn every_game_has_ranked_queues_that_start_rated_tables_on_its_own_clocks() {
    let site = Site::start().await;
    let people = accounts::<4>(&site).await;
    let ladders = site.stranger().get("/api/queues").await.ok()["ladders"].take();
    assert_eq!(ladders.as_array().unwrap().len(), people[0].get("/api/games").await.ok().as_array().unwrap().len());
    for ladder in ladders.as_array().unwrap() {
        let (players, offer) = (&people[..ladder["seats"].as_u64().unwrap() as usize], &ladder["paces"][2]);
        let queue = json!({"game": ladder["game"], "pace": offer["pace"], "division": ladder["divisions"][3]});
        let table = ranked(players, queue.clone()).await;
        for player in players {
            let room = player.room(&table).await;
            assert!(room["rated"] == true && room["status"] == "playing" && room["my_seats"][0].is_number(), "{room}");
            assert_eq!(room["clock"], offer["clock"]);
        }
        assert_eq!(players[0].queue_for(queue).await.refusal(), (409, "ranked_game_running"));
    }
}

#[tokio::test]
async fn eras_has_a_queue_for_each_era_and_pace_with_every_switch_off() {
    let site = Site::start().await;
    let [ann, ben, cy] = accounts(&site).await;
    let ladders = ann.get("/api/queues").await.ok()["ladders"].take();
    let eras = ladders.as_array().unwrap().iter().find(|ladder| ladder["game"] == "eras").unwrap();
    assert_eq!([0, 1, 2].map(|pace| eras["paces"][pace]["clock"]["turn_seconds"].clone()), [120, 300, 1200]);
    assert_eq!(eras["divisions"].as_array().unwrap().len(), 9);

    let queue = |pace, era| json!({"game": "eras", "pace": pace, "division": era});
    ann.queue_for(queue("blitz", "acw")).await.ok();
    ben.queue_for(queue("blitz", "ww2")).await.ok();
    assert!(cy.queue_for(queue("long", "acw")).await.ok()["ticket"]["table"].is_null());
    assert_eq!(ann.get("/api/queues").await.ok()["busy"].as_array().unwrap().len(), 3);
    cy.queue_for(queue("blitz", "acw")).await.ok();
    let room = ann.room(&ann.matched().await).await;
    let options = room["options"].as_object().unwrap();
    assert!(options["map"] == "acw" && options["starting_units"] == 3 && options.values().all(|value| value != true));
    assert!(options["victory"] == json!(["domination"]) && room["seats"][2].is_null() && is_waiting(&ben).await);
}

#[tokio::test]
async fn the_window_widens_with_waiting_and_a_ticket_outlasts_a_crash() {
    let mut site = Site::start().await;
    let [ann, ben] = accounts(&site).await;
    rate(&site, &ann, "snell", 1500).await;
    rate(&site, &ben, "snell", 1850).await;
    assert_eq!(ann.queue_for(blitz()).await.ok()["ticket"]["window"], json!([1240, 1760]));
    ben.queue_for(blitz()).await.ok();
    site.restart().await;
    site.skip(30);
    assert!(is_waiting(&ann).await && is_waiting(&ben).await);
    assert_eq!(ann.queue_for(blitz()).await.ok()["ticket"]["window"], json!([1190, 1810]));
    let mut sockets = [ann.socket().await, ben.socket().await];
    site.skip(30);
    sockets[1].expect("queue").await;
    assert_eq!(ann.matched().await.id, ben.matched().await.id);
    assert_eq!(ben.get("/api/notifications").await.ok()["notifications"][0]["kind"], "game_begun");
}

#[tokio::test]
async fn nobody_is_paired_who_has_cancelled_has_gone_or_is_blocked() {
    let site = Site::start().await;
    let [ann, ben, cy, di] = accounts(&site).await;
    ann.queue_for(blitz()).await.ok();
    assert!(ann.call("DELETE", "/api/queue", json!({})).await.ok()["ticket"].is_null());
    assert!(di.queue_for(blitz()).await.ok()["ticket"]["table"].is_null());
    site.skip(20);

    ben.call("PUT", &format!("/api/blocks/{}", ann.id), json!({})).await.ok();
    ann.queue_for(blitz()).await.ok();
    ben.queue_for(blitz()).await.ok();
    assert!(is_waiting(&ann).await && is_waiting(&ben).await);
    let table = cy.queue_for(blitz()).await.ok()["ticket"]["table"].take();
    assert_eq!(ann.call("DELETE", "/api/queue", json!({})).await.ok()["ticket"]["table"], table, "too late to cancel");
    assert!(table.is_string() && is_waiting(&ben).await);

    site.skip(125);
    eventually(async || site.column("SELECT user_id FROM queue_tickets").await.is_empty().then_some(())).await;
}

#[tokio::test]
async fn nobody_is_paired_with_someone_who_was_banned_while_waiting() {
    let site = Site::start().await;
    let [ann, ben] = accounts(&site).await;
    ann.queue_for(blitz()).await.ok();
    site.ban(&ann).await;
    let ticket = ben.queue_for(blitz()).await.ok()["ticket"].take();
    assert_eq!([&ticket["table"], &ticket["waiting"]], [&Value::Null, &json!(1)]);
}

#[tokio::test]
async fn people_who_enter_at_the_same_instant_get_one_seat_each() {
    let site = Site::start().await;
    let guests = site.guests::<8>().await;
    join_all(guests.iter().map(|guest| guest.queue_for(json!({"game": "snell"})))).await;
    site.skip(5);
    for guest in &guests {
        let table = guest.matched().await;
        let mine = guest.get("/api/me/tables").await.ok()["tables"].take();
        assert!(mine[0]["id"] == table.id && mine[1].is_null());
    }
    assert_eq!(site.column("SELECT id FROM tables").await.len(), 4);
}

#[tokio::test]
async fn a_quick_match_takes_guests_and_bots_fill_it_on_request() {
    let site = Site::start().await;
    let [ann, ben, cy] = site.guests().await;
    assert_eq!(ann.queue_for(blitz()).await.refusal(), (403, "account_required"));
    assert_eq!(ann.post("/api/queue/bots", json!({})).await.refusal(), (409, "not_in_quick_match"));
    cy.call("PUT", &format!("/api/blocks/{}", ben.id), json!({})).await.ok();
    for guest in [&ann, &ben, &cy] {
        assert_eq!(guest.queue_for(json!({"game": "hearts"})).await.ok()["ticket"]["bots_after"], 15_000);
    }
    let table = table_with(&ben.post("/api/queue/bots", json!({"level": "easy"})).await.ok()["ticket"]["table"]);
    let room = ann.room(&table).await;
    let bots = room["seats"].as_array().unwrap().iter().filter(|seat| seat["bot"] == "easy").count();
    assert!(bots == 2 && room["rated"] == false && room["my_seats"][0].is_number() && room["clock"].is_object());

    let alone = table_with(&cy.post("/api/queue/bots", json!({})).await.ok()["ticket"]["table"]);
    assert!(alone.id != table.id && cy.room(&alone).await["clock"].is_null());
}

#[tokio::test]
async fn a_quick_match_settles_for_a_smaller_table_where_the_game_allows_one() {
    let site = Site::start().await;
    let [ann, ben] = site.guests().await;
    let _here = [ann.socket().await, ben.socket().await];
    ann.queue_for(json!({"game": "golf"})).await.ok();
    assert!(ben.queue_for(json!({"game": "golf"})).await.ok()["ticket"]["table"].is_null());
    site.skip(15);
    assert_eq!(ann.room(&ann.matched().await).await["seats"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_queue_that_does_not_exist_is_refused_and_costs_no_place_in_another() {
    let site = Site::start().await;
    let [ann] = accounts(&site).await;
    let ticket = ann.queue_for(blitz()).await.ok()["ticket"]["id"].take();
    let refusals = [
        (json!({"game": "chess"}), (404, "unknown_game")),
        (json!({"game": "snell", "pace": "glacial"}), (400, "bad_request")),
        (json!({"game": "snell", "pace": "long", "division": "ww2"}), (400, "bad_division")),
        (json!({"game": "eras", "pace": "long"}), (400, "bad_division")),
    ];
    for (queue, refusal) in refusals {
        assert_eq!(ann.queue_for(queue).await.refusal(), refusal);
    }
    assert_eq!(ann.ticket().await["id"], ticket);
    assert_eq!(site.stranger().queue_for(blitz()).await.status, 401);
}

#[tokio::test]
async fn a_quick_match_offers_no_bots_where_they_are_turned_off() {
    let site = Site::with(|parts| parts.bots.strongest = None).await;
    let ticket = site.guest("Ann").await.queue_for(json!({"game": "snell"})).await.ok()["ticket"].take();
    assert!(ticket["id"].is_string() && ticket["bots_after"].is_null(), "{ticket}");
}
