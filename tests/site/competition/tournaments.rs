use serde_json::{Value, json};

use super::{accounts, table_with};
use crate::games::short;
use crate::support::{Answer, Caller, PASSWORD, Site, Table, eventually};

struct Cup(String);

fn settings(changes: Value) -> Value {
    let mut settings = json!({
        "name": "Winter cup", "game": "snell", "format": "round_robin", "clock": {"turn_seconds": 1200}, "break_seconds": 0,
    });
    settings.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    settings
}

impl Cup {
    /// Hosted by the first of these people, who all enter.
    async fn of(people: &[Caller], changes: Value) -> Self {
        let id = people[0].post("/api/tournaments", settings(changes)).await.ok()["id"].take();
        let cup = Self(format!("/api/tournaments/{}", id.as_str().unwrap()));
        for person in people {
            cup.call(person, "PUT", "/entry").await.ok();
        }
        cup
    }

    async fn started(people: &[Caller], changes: Value) -> Self {
        let cup = Self::of(people, changes).await;
        cup.call(&people[0], "POST", "/start").await.ok();
        cup
    }

    async fn call(&self, person: &Caller, method: &str, rest: &str) -> Answer {
        person.call(method, &format!("{}{rest}", self.0), json!({})).await
    }

    async fn shown(&self, person: &Caller) -> Value {
        person.get(&self.0).await.ok()
    }

    async fn once(&self, person: &Caller, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(async || Some(self.shown(person).await).filter(&holds)).await
    }

    async fn table_of(&self, person: &Caller) -> Table {
        table_with(&self.shown(person).await["my_table"])
    }
}

/// "place names points", for each side.
fn standings(shown: &Value) -> Vec<String> {
    let line = |line: &Value| {
        let members = shown["entrants"].as_array().unwrap().iter().filter(|entrant| entrant["side"] == line["side"]);
        let names: Vec<_> = members.map(|entrant| entrant["user"]["name"].as_str().unwrap()).collect();
        format!("{} {} {}", line["place"], names.join("+"), line["points"].as_f64().unwrap())
    };
    shown["standings"].as_array().unwrap().iter().map(line).collect()
}

async fn news(person: &Caller) -> Vec<Value> {
    let notes = person.get("/api/notifications").await.ok()["notifications"].take();
    notes.as_array().unwrap().iter().map(|note| note["kind"].clone()).collect()
}

#[tokio::test]
async fn a_round_robin_runs_by_itself_with_byes_and_breaks_and_across_crashes() {
    let mut site = Site::start().await;
    let people = [site.account("Ann").await, site.guest("Ben").await, site.guest("Cy").await];
    let cup = Cup::started(&people, json!({"break_seconds": 600})).await;
    for round in 1..=3 {
        let shown = cup.once(&people[0], |shown| shown["round"] == round).await;
        let board = &shown["rounds"][round - 1]["boards"][0];
        let later = [0, 1].map(|seat| board["seats"][seat]["entrant"].as_u64().unwrap()).into_iter().max().unwrap();
        let (loser, table) = (&people[later as usize], table_with(&board["table"]));
        assert!(news(loser).await.contains(&json!("game_begun")));
        let mut socket = loser.socket().await;
        loser.act(&table, "resign", json!({})).await.ok();
        socket.expect("tournament").await;
        cup.once(loser, |shown| shown["my_table"].is_null()).await;
        site.restart().await;
        assert_eq!(cup.shown(loser).await["round"], round);
        site.skip(600);
    }
    let shown = cup.once(&site.stranger(), |shown| shown["stage"] == "over").await;
    assert_eq!(standings(&shown), ["1 Ann 3", "2 Ben 2", "3 Cy 1"]);
    assert_eq!(site.column("SELECT id FROM tables").await.len(), 3);
    assert!(news(&people[2]).await.contains(&json!("tournament_over")));
    let past = site.stranger().get("/api/tournaments?shelf=past").await.ok();
    assert_eq!(past["tournaments"][0]["winners"][0]["name"], "Ann");
    assert_eq!(people[1].get("/api/me/export").await.ok()["tournaments"][0]["place"], 2);
}

#[tokio::test]
async fn every_game_can_hold_a_swiss_round_with_bots_in_the_odd_seats() {
    let site = Site::start().await;
    let people = [site.account("Ann").await, site.guest("Ben").await, site.guest("Cy").await];
    for game in people[0].get("/api/games").await.ok().as_array().unwrap() {
        let seats = if game["can_resign"] == true { &game["players"]["max"] } else { &json!(4) };
        let changes = json!({
            "game": game["id"], "format": "swiss", "length": 1, "seats": seats, "options": short(game), "bots": "beginner",
        });
        let cup = Cup::started(&people, changes).await;
        let mut tables = Vec::new();
        for person in &people {
            tables.push(cup.table_of(person).await);
            person.watch(&tables[tables.len() - 1]).await;
        }
        for (person, table) in people.iter().zip(&tables).filter(|_| game["can_resign"] == true) {
            person.act(table, "resign", json!({})).await;
        }
        tables[0].play_out(&people).await;
        let shown = cup.once(&people[0], |shown| shown["stage"] == "over").await;
        for board in shown["rounds"][0]["boards"].as_array().unwrap() {
            let ranks = people[0].room(&table_with(&board["table"])).await["outcome"]["ranks"].take();
            let of = |seat: usize| (ranks[seat].as_u64(), board["seats"][seat]["points"].as_f64());
            for (a, b) in (1..seats.as_u64().unwrap() as usize).map(|seat| (of(seat - 1), of(seat))) {
                assert_eq!(a.0.partial_cmp(&b.0), b.1.partial_cmp(&a.1), "{}: {board} {ranks}", game["id"]);
            }
        }
    }
}

#[tokio::test]
async fn a_no_show_forfeits_and_sits_out_until_they_are_back_but_not_for_downtime() {
    let mut site = Site::start().await;
    let people = [site.account("Ann").await, site.guest("Ben").await];
    let [ann, ben] = &people;
    let cup = Cup::started(&people, json!({"game": "golf", "seats": 2, "length": 2, "break_seconds": 600})).await;
    let table = cup.table_of(ann).await;
    ann.watch(&table).await;
    site.stop().await;
    site.skip(3600);
    site.restart().await;
    site.skip(240);
    cup.call(ann, "POST", "/start").await.ok();
    assert_eq!(cup.table_of(ben).await.id, table.id);
    site.skip(60);
    let shown = cup.once(ben, |shown| shown["next_at"].is_number()).await;
    assert_eq!(standings(&shown), ["1 Ann 1", "2 Ben 0"]);
    assert!(shown["entrants"][1]["out"] == "absent" && news(ben).await == ["tournament_missed"]);
    assert_eq!(ann.state(&table).await["status"], "over");

    cup.call(ben, "PUT", "/entry").await.ok();
    cup.call(ann, "POST", "/start").await.ok();
    assert_ne!(cup.table_of(ben).await.id, table.id);
}

#[tokio::test]
async fn fixed_partners_sit_across_from_each_other_at_a_table_that_the_link_opens() {
    let site = Site::start().await;
    let ([ann], [_, ben, cy, onlooker]) = (accounts(&site).await, site.guests().await);
    let starts_at = site.clock.now() + 60_000;
    let changes = json!({"game": "euchre", "fixed_teams": true, "listed": false, "starts_at": starts_at});
    let cup = Cup::of(&[ann.clone(), ben.clone()], changes).await;
    let beside_ann =
        async |person: &Caller| person.call("PUT", &format!("{}/entry", cup.0), json!({"partner": ann.id})).await;
    beside_ann(&cy).await.ok();
    assert_eq!(beside_ann(&ben).await.refusal(), (409, "team_full"));
    assert_eq!(onlooker.get("/api/tournaments").await.ok()["tournaments"], json!([]));
    assert!(ben.get("/api/tournaments?shelf=mine").await.ok()["tournaments"][0].is_object());

    site.skip(60);
    let table = table_with(&cup.once(&ann, |shown| shown["round"] == 1).await["my_table"]);
    assert_eq!(ann.seat(&table).await, (cy.seat(&table).await + 2) % 4);
    assert_eq!(ben.room(&table).await["seats"][(ben.seat(&table).await + 2) % 4]["bot"], "normal");
    assert_eq!(onlooker.get(&table.path("")).await.status, 404);
    cup.call(&onlooker, "POST", &format!("/tables/{}/watch", table.id)).await.ok();
    assert!(onlooker.state(&table).await["seat"].is_null());
    let other = ann.open(json!({"game": "snell", "seats": ["me", "open"]})).await;
    assert_eq!(cup.call(&onlooker, "POST", &format!("/tables/{}/watch", other.id)).await.status, 404);
}

#[tokio::test]
async fn only_the_host_starts_removes_and_cancels() {
    let site = Site::start().await;
    let ([ann], [_, ben, cy, di, ed]) = (accounts(&site).await, site.guests().await);
    let cup = Cup::of(std::slice::from_ref(&ann), json!({"break_seconds": 600})).await;
    assert_eq!(cup.call(&ann, "POST", "/start").await.refusal(), (409, "too_few_entrants"));
    ann.call("PUT", &format!("/api/blocks/{}", di.id), json!({})).await.ok();
    assert_eq!(cup.call(&di, "PUT", "/entry").await.refusal(), (403, "not_admitted"));
    for person in [&ben, &ben, &cy] {
        cup.call(person, "PUT", "/entry").await.ok();
    }
    assert_eq!(cup.call(&cy, "DELETE", "/entry").await.ok()["entered"], 2);
    for (method, rest) in
        [("POST", "/start".into()), ("DELETE", String::new()), ("DELETE", format!("/entrants/{}", ann.id))]
    {
        assert_eq!(cup.call(&ben, method, &rest).await.refusal(), (403, "not_host"));
    }
    cup.call(&ann, "POST", "/start").await.ok();
    assert_eq!(cup.call(&ed, "PUT", "/entry").await.refusal(), (409, "entry_closed"));
    ann.watch(&cup.table_of(&ann).await).await;
    let shown = cup.call(&ann, "DELETE", &format!("/entrants/{}", ben.id)).await.ok();
    assert_eq!(shown["entrants"][1]["out"], "removed");
    assert_eq!(standings(&cup.once(&ann, |shown| shown["stage"] == "over").await), ["1 Ann 1", "2 Ben 0"]);

    let cup = Cup::of(&[ann.clone(), ben.clone(), cy.clone()], json!({})).await;
    cup.call(&ann, "DELETE", &format!("/entrants/{}", ben.id)).await.ok();
    assert_eq!(cup.call(&ben, "PUT", "/entry").await.refusal(), (403, "not_admitted"));
    assert_eq!(cup.call(&ann, "DELETE", "").await.ok()["stage"], "cancelled");
    assert_eq!(news(&cy).await, ["tournament_cancelled"]);
    assert_eq!(cup.call(&ed, "PUT", "/entry").await.refusal(), (409, "tournament_over"));
}

#[tokio::test]
async fn a_tournament_outlives_its_hosts_account_and_follows_a_guest_into_theirs() {
    let site = Site::start().await;
    let ([ann, ben], guest) = (accounts(&site).await, site.guest("Someone").await);
    let cup = Cup::started(&[ann.clone(), guest.clone()], json!({})).await;
    guest.watch(&cup.table_of(&guest).await).await;
    guest.sign_in("Ben", PASSWORD).await.ok();
    ann.call("DELETE", "/api/me", json!({ "password": PASSWORD })).await.ok();
    site.skip(305);
    let shown = cup.once(&ben, |shown| shown["stage"] == "over").await;
    assert_eq!(standings(&shown), ["1 Ben 1", "2  0"]);
    assert_eq!(shown["host"]["id"], ben.id);
    assert!(!site.column("SELECT event FROM tournaments").await[0].contains(&ann.id));
}

#[tokio::test]
async fn a_game_is_not_abandoned_over_the_head_of_a_player_who_is_away() {
    let site = Site::start().await;
    let people = accounts::<2>(&site).await;
    let [ann, ben] = &people;
    let table = Cup::started(&people, json!({})).await.table_of(ann).await;
    let (seat, _open) = (ben.seat(&table).await, ann.watch(&table).await);
    site.skip(181);
    let abandon = json!({"motion": "abandon", "agree": true});
    ann.act(&table, "vote", abandon.clone()).await.ok();
    assert_eq!(ann.room(&table).await["proposal"]["waiting_for"], json!([seat]));
    ben.act(&table, "vote", abandon).await.ok();
    assert_eq!(ann.state(&table).await["status"], "over");
}

#[tokio::test]
async fn someone_who_is_banned_is_paired_no_more() {
    let site = Site::start().await;
    let people = accounts::<2>(&site).await;
    let cup = Cup::started(&people, json!({"length": 3, "clock": {"turn_seconds": 86_400}})).await;
    people[1].watch(&cup.table_of(&people[1]).await).await;
    site.ban(&people[1]).await;
    let shown = cup.once(&people[0], |shown| shown["stage"] == "over" || shown["round"] == 2).await;
    assert_eq!([&shown["round"], &shown["entrants"][1]["out"]], [&json!(1), &json!("withdrawn")]);
}

#[tokio::test]
async fn a_game_that_might_never_end_is_given_a_limit() {
    let site = Site::start().await;
    let people = accounts::<2>(&site).await;
    for (options, limit) in [(json!({}), 100), (json!({"round_limit": 0}), 100), (json!({"round_limit": 7}), 7)] {
        let cup = Cup::started(&people, json!({"game": "eras", "seats": 2, "options": options})).await;
        assert_eq!(people[0].room(&cup.table_of(&people[0]).await).await["options"]["round_limit"], limit);
    }
}

#[tokio::test]
async fn bad_settings_are_refused_and_a_long_list_comes_in_pages() {
    let site = Site::start().await;
    let [ann] = accounts(&site).await;
    let refusals = [
        (json!({"name": " "}), "bad_name"),
        (json!({"name": "x".repeat(61)}), "bad_name"),
        (json!({"game": "chess"}), "unknown_game"),
        (json!({"seats": 3}), "bad_seat_count"),
        (json!({"length": 5}), "bad_request"),
        (json!({"clock": null}), "bad_request"),
        (json!({"starts_at": 1}), "bad_start_time"),
        (json!({"options": {"variant": "chess"}}), "bad_option"),
        (json!({"options": {"position": "anything"}}), "uneven_start"),
    ];
    for (changes, code) in refusals {
        assert_eq!(ann.post("/api/tournaments", settings(changes)).await.refusal(), (400, code));
    }
    let guest = site.guest("Someone").await;
    assert_eq!(guest.post("/api/tournaments", settings(json!({}))).await.refusal(), (403, "account_required"));
    assert_eq!(guest.get("/api/tournaments/none").await.refusal(), (404, "tournament_not_found"));

    for number in 1..=21 {
        site.skip(1);
        ann.post("/api/tournaments", settings(json!({"name": format!("Cup {number}")}))).await.ok();
    }
    let next = guest.get("/api/tournaments").await.ok()["next"].take();
    let last = guest.get(&format!("/api/tournaments?after={}", next.as_str().unwrap())).await.ok();
    assert!(last["tournaments"][0]["settings"]["name"] == "Cup 1" && last["next"].is_null());
}

#[tokio::test]
async fn a_removal_follows_a_guest_into_an_account_and_goes_with_it() {
    let site = Site::start().await;
    let people = [site.account("Ann").await, site.guest("Someone").await];
    let (cup, ben, [ann, guest]) = (Cup::of(&people, json!({})).await, site.account("Ben").await, people);
    cup.call(&ann, "DELETE", &format!("/entrants/{}", guest.id)).await.ok();
    guest.sign_in("Ben", PASSWORD).await.ok();
    assert_eq!(cup.call(&ben, "PUT", "/entry").await.refusal(), (403, "not_admitted"));
    ben.call("DELETE", "/api/me", json!({"password": PASSWORD})).await.ok();
    let stored = site.column("SELECT event FROM tournaments").await.concat();
    assert!(stored.contains(&ann.id) && !stored.contains(&guest.id) && !stored.contains(&ben.id), "{stored}");
}

#[tokio::test]
async fn a_banned_hosts_tournament_is_not_listed() {
    let site = Site::start().await;
    let [ann, ben] = accounts(&site).await;
    for host in [&ann, &ben] {
        host.post("/api/tournaments", settings(json!({"listed": true}))).await.ok();
    }
    site.ban(&ann).await;
    let listed = site.stranger().get("/api/tournaments").await.ok()["tournaments"].take();
    assert!(listed[0]["host"]["id"] == ben.id && listed[1].is_null(), "{listed}");
}
