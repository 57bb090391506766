//! The operator's console, and the figures for Prometheus.

use parlor_accounts::Registration;
use serde_json::{Value, json};

use crate::support::{Caller, PASSWORD, Site, Table};

async fn token_of(site: &Site, owner: &Caller) -> Caller {
    let token = owner.post("/api/tokens", json!({"name": "script"})).await.ok()["token"].take();
    site.stranger().without("origin").with("authorization", &format!("Bearer {}", token.as_str().unwrap()))
}

fn secret_of(link: &Value) -> &str {
    link["page"].as_str().unwrap().split_once('#').unwrap().1
}

#[tokio::test]
async fn every_route_of_the_console_is_closed_to_strangers_members_and_api_tokens() {
    let site = Site::start().await;
    let (olga, ann, moe) = (site.operator("Olga").await, site.account("Ann").await, site.account("Moe").await);
    let appoint = json!({"user": moe.id, "measure": {"type": "appoint", "role": "moderator"}});
    olga.post("/api/moderation/sanctions", appoint).await.ok();
    let (script, mut tried) = (token_of(&site, &olga).await, 0);
    let document = site.stranger().get("/api/openapi.json").await.ok();
    for (path, operations) in
        document["paths"].as_object().unwrap().iter().filter(|(path, _)| path.starts_with("/api/console/"))
    {
        for (method, operation) in operations.as_object().unwrap() {
            let (method, path) = (method.to_uppercase(), path.replace(['{', '}'], ""));
            assert_eq!(site.stranger().call(&method, &path, json!({})).await.status, 401, "{method} {path}");
            let moderator = (operation["tags"][0] == "console").then_some(&moe);
            for caller in [&ann, &script].into_iter().chain(moderator) {
                assert_eq!(caller.call(&method, &path, json!({})).await.status, 403, "{method} {path}");
            }
            tried += 1;
        }
    }
    assert!(tried >= 14);
    assert_eq!(olga.get("/api/console/backups").await.ok(), json!({"plan": null, "files": []}));
    assert_eq!(olga.post("/api/console/backups", json!({})).await.refusal(), (409, "no_backup_key"));
}

#[tokio::test]
async fn people_are_found_by_part_of_a_name_and_come_in_pages() {
    let site = Site::start().await;
    let (olga, ann) = (site.operator("Olga").await, site.account("Ann_Marie").await);
    olga.post("/api/moderation/sanctions", json!({"user": ann.id, "measure": {"type": "ban"}})).await.ok();
    for number in 0..51 {
        site.guest(&format!("Visitor {number}")).await;
    }
    let find = async |query: &str| olga.get(&format!("/api/console/people?{query}")).await.ok();
    let count = |found: &Value| (found["people"].as_array().unwrap().len(), found["more"] == true);
    let found = find("text=N_MAR").await;
    assert_eq!((count(&found), &found["people"][0]["standing"]["banned"]), ((1, false), &json!(true)));
    let found = find(&format!("text={}", olga.id)).await["people"][0].take();
    assert!(found["standing"]["role"] == "operator" && found["seen_at"].is_i64());
    assert_eq!(count(&find("text=%25").await), (0, false));
    assert_eq!(count(&find("guests=true&text=visitor").await), (50, true));
    assert_eq!(count(&find("guests=true&skip=50").await), (1, false));
    assert_eq!(olga.get("/api/console/overview").await.ok()["people"], json!({"accounts": 2, "guests": 51}));
}

#[tokio::test]
async fn an_invitation_is_listed_until_it_is_used_or_withdrawn() {
    let mut site = Site::start().await;
    let olga = site.operator("Olga").await;
    site.adjust(|parts| parts.policy.registration = Registration::Invitation).await;
    let invite = async |note: &str, hours: u32| {
        olga.post("/api/console/invitations", json!({"note": note, "hours": hours})).await
    };
    let register = async |name: &str, link: &Value| {
        site.stranger()
            .post("/api/accounts", json!({"username": name, "password": PASSWORD, "invitation": secret_of(link)}))
            .await
    };
    let (for_ann, for_ben) = (invite("Ann", 24).await.ok(), invite("Ben", 24).await.ok());
    assert_eq!(invite("", 0).await.refusal(), (400, "bad_request"));
    register("Ann", &for_ann).await.ok();
    let links = olga.get("/api/console/links").await.ok()["links"].take();
    assert!(
        links.as_array().unwrap().len() == 1
            && links[0]["note"] == "Ben"
            && !links.to_string().contains(secret_of(&for_ben))
    );
    olga.call("DELETE", &format!("/api/console/links/{}", links[0]["id"].as_str().unwrap()), json!({})).await.ok();
    assert_eq!(register("Ben", &for_ben).await.refusal(), (403, "bad_invitation"));
}

#[tokio::test]
async fn a_reset_link_opens_an_added_account_is_audited_and_is_not_given_for_an_operator() {
    let site = Site::start().await;
    let (olga, otto, guest) = (site.operator("Olga").await, site.operator("Otto").await, site.guest("Gus").await);
    let reset = async |user: &str| olga.post("/api/console/resets", json!({"user": user, "hours": 24})).await;
    assert_eq!(reset(&otto.id).await.refusal(), (403, "outranked"));
    assert_eq!(reset(&guest.id).await.refusal(), (409, "not_an_account"));
    let added = olga.post("/api/console/people", json!({"username": "Gran"})).await.ok();
    let link = reset(added["id"].as_str().unwrap()).await.ok();
    assert_eq!(olga.get("/api/console/links").await.ok()["links"][0]["account"]["name"], "Gran");
    site.stranger().post("/api/resets", json!({"token": secret_of(&link), "password": PASSWORD})).await.ok();
    site.stranger().sign_in("Gran", PASSWORD).await.ok();
    let entry = olga.get("/api/moderation/log").await.ok()["entries"][0].take();
    assert!(entry["deed"] == "reset_link" && entry["actor"]["name"] == "Olga" && entry["subject"]["name"] == "Gran");
}

#[tokio::test]
async fn live_tables_include_private_ones_and_give_no_way_into_them() {
    let site = Site::start().await;
    let (olga, people) = (site.operator("Olga").await, site.guests().await);
    Table::hearts(&people).await;
    let private = people[0].open(json!({"game": "snell", "visibility": "private", "seats": ["me", "open"]})).await;
    let all = olga.get("/api/console/tables").await.ok();
    assert!(all["tables"].as_array().unwrap().len() == 2 && !all.to_string().contains(&private.code));
    let snell = olga.get("/api/console/tables?game=snell").await.ok()["tables"].take();
    assert!(snell.as_array().unwrap().len() == 1 && snell[0]["id"] == private.id);
    assert_eq!(olga.get(&private.path("")).await.status, 404);
}

#[tokio::test]
async fn an_announcement_reaches_open_pages_outlives_a_restart_and_runs_out() {
    let mut site = Site::start().await;
    let (olga, visitor) = (site.operator("Olga").await, site.stranger());
    let (mut socket, path) = (visitor.socket().await, "/api/console/announcement");
    let shown = async || visitor.get("/api/session").await.ok()["site"]["announcement"].take();
    assert_eq!(olga.call("PUT", path, json!({"en": " "})).await.refusal(), (400, "empty_message"));
    assert_eq!(olga.call("PUT", path, json!({"en": "x".repeat(501)})).await.refusal(), (400, "too_long"));
    olga.call("PUT", path, json!({"en": "For good"})).await.ok();
    assert_eq!(socket.expect("announcement").await["announcement"]["en"], "For good");
    olga.call("DELETE", path, json!({})).await.ok();
    assert_eq!(socket.expect("announcement").await["announcement"], Value::Null);

    olga.call("PUT", path, json!({"zh": "今晚维护", "hours": 1})).await.ok();
    site.restart().await;
    assert_eq!(shown().await["zh"], "今晚维护");
    site.skip(3601);
    assert_eq!(shown().await, Value::Null);
}

#[tokio::test]
async fn metrics_are_for_an_operators_token_and_name_no_table() {
    let site = Site::start().await;
    let (olga, ann, people) = (site.operator("Olga").await, site.account("Ann").await, site.guests().await);
    let table = Table::hearts(&people).await;
    let (mut socket, _) = people[0].watch(&table).await;
    let mut action = people[0].first_moves(&table, 1).await;
    action["type"] = "move".into();
    socket.send(json!({"type": "act", "id": 1, "table": table.id, "action": action})).await;
    socket.expect("reply").await;

    assert_eq!(site.stranger().get("/metrics").await.refusal(), (401, "token_required"));
    assert_eq!(olga.get("/metrics").await.refusal(), (401, "token_required"));
    assert_eq!(token_of(&site, &ann).await.get("/metrics").await.refusal(), (403, "not_an_operator"));
    let answer = token_of(&site, &olga).await.get("/metrics").await;
    let text = answer.text();
    assert!(answer.headers["content-type"].starts_with("text/plain") && !text.contains(&table.id));
    for line in [
        r#"parlor_http_requests_total{method="POST",route="/api/tables/join",status="200"} 3"#,
        r#"parlor_socket_action_seconds_count{outcome="done"} 1"#,
        r#"parlor_tables{game="hearts",status="playing"} 1"#,
        r#"parlor_people{kind="guest"} 4"#,
        "parlor_sockets 1",
        "parlor_storage_writable 1",
    ] {
        assert!(text.lines().any(|found| found == line), "no {line} in {text}");
    }
}
