//! What people type comes back as they typed it, and never as part of a page, a header or a query.
//! `web/e2e/markup.spec.ts` looks at the pages.

use parlor_mail::{MailSettings, Transport};
use serde_json::{Value, json};

use crate::maps::strip;
use crate::support::{Answer, Caller, Site, Table, eventually};

/// Of HTML, SQL, JSON and a header's quoting, and short enough for a guest's name.
const MARKUP: &str = r#"<b>"';--%\&amp;</b>"#;

fn holds(json: &Value, text: &str) -> bool {
    match json {
        Value::Array(items) => items.iter().any(|item| holds(item, text)),
        Value::Object(fields) => fields.values().any(|field| holds(field, text)),
        other => other == text,
    }
}

#[track_caller]
fn assert_inert(answer: &Answer) {
    let kind = &answer.headers["content-type"];
    assert!(kind.ends_with("json") && answer.headers["x-content-type-options"] == "nosniff", "{kind}");
    assert!(!answer.headers.values().any(|value| value.contains("<b>")), "{:?}", answer.headers);
}

#[tokio::test]
async fn markup_in_any_text_field_is_kept_as_typed_and_served_only_as_data() {
    let site = Site::start().await;
    let (ann, olga) = (site.account("Ann").await, site.operator("Olga").await);
    // Each field has a text of its own, so that none can pass for another.
    let mut count = 0;
    let mut check = async |writer: &Caller, request: &str, body: Value, reader: &Caller, pages: &[&str]| {
        count += 1;
        let (text, (method, path)) = (format!("{MARKUP}{count}"), request.split_once(' ').unwrap());
        let body = body.to_string().replace("\"TEXT\"", &json!(text).to_string());
        let made = writer.send(method, path, body.as_bytes()).await.unwrap().ok();
        let id = made["id"].as_str().unwrap_or_default().to_owned();
        for page in pages {
            let answer = reader.get(&page.replace("ID", &id)).await;
            assert_inert(&answer);
            assert!(holds(&answer.json, &text), "{request}: {text} is not in {page}: {}", answer.text());
        }
        id
    };

    let guest = site.guest("Ben").await;
    let table =
        guest.open(json!({"game": "euchre", "visibility": "public", "seats": ["me", "open", "open", "open"]})).await;
    let (room, chat, export) = (table.path(""), table.path("/chat"), "/api/me/export");
    let people = "/api/console/people?guests=true";
    check(&guest, "PATCH /api/me", json!({"name": "TEXT"}), &olga, &["/api/tables", &room, people]).await;
    check(&guest, &format!("POST {room}/team-name"), json!({"team": 0, "name": "TEXT"}), &ann, &[&room]).await;
    check(&guest, &format!("POST {chat}"), json!({"text": "TEXT"}), &guest, &[&chat, export]).await;
    check(&ann, "POST /api/chat/lobby", json!({"text": "TEXT"}), &guest, &["/api/chat/lobby"]).await;
    check(&ann, "POST /api/tokens", json!({"name": "TEXT"}), &ann, &["/api/tokens", export]).await;
    let cup = json!({"name": "TEXT", "game": "snell", "format": "swiss", "clock": {"turn_seconds": 60}});
    check(&ann, "POST /api/tournaments", cup, &ann, &["/api/tournaments", "/api/tournaments/ID", export]).await;
    check(&ann, "POST /api/reports", json!({"user": guest.id, "reason": "TEXT"}), &olga, &["/api/moderation"]).await;

    let mut map = String::new();
    for field in ["/territories/0/name", "/regions/0/name", "/description", "/name"] {
        let mut file = strip("Isles", 6);
        file["description"] = json!("");
        *file.pointer_mut(field).unwrap() = json!("TEXT");
        map = check(&ann, "POST /api/maps", file, &ann, &["/api/maps/ID/draft", "/api/maps/ID/file"]).await;
    }
    let download = ann.get(&format!("/api/maps/{map}/file?format=geojson")).await;
    assert_eq!(download.headers["content-disposition"], "attachment; filename=\"b_amp_b_11.geojson\"");
    let edition = ann.post(&format!("/api/maps/{map}/submission"), json!({})).await.ok()["card"]["edition"].take();
    let judge = format!("/api/console/maps/{map}");
    olga.post(&judge, json!({"type": "approve", "edition": edition})).await.ok();
    check(&guest, &format!("POST /api/maps/{map}/reports"), json!({"reason": "TEXT"}), &olga, &["/api/console/maps"])
        .await;
    check(&olga, &format!("POST {judge}"), json!({"type": "take_down", "reason": "TEXT"}), &ann, &["/api/me/maps"])
        .await;

    let sanction = json!({"user": guest.id, "measure": {"type": "unmute"}, "reason": "TEXT"});
    check(&olga, "POST /api/moderation/sanctions", sanction, &olga, &["/api/moderation/log"]).await;
    check(&olga, "PUT /api/console/announcement", json!({"en": "TEXT"}), &guest, &["/api/session"]).await;
    check(&olga, "PUT /api/console/announcement", json!({"zh": "TEXT"}), &guest, &["/api/session"]).await;
    let invitation = json!({"hours": 1, "note": "TEXT"});
    check(&olga, "POST /api/console/invitations", invitation, &olga, &["/api/console/links"]).await;
    let adjustment = json!({"user": ann.id, "amount": 5, "reason": "TEXT", "key": "once"});
    check(&olga, "POST /api/console/adjustments", adjustment, &ann, &["/api/me/gold", export]).await;
}

#[tokio::test]
async fn nothing_of_a_request_comes_back_in_a_page_and_a_refusal_quotes_it_only_as_data() {
    let site = Site::start().await;
    let (ann, script) = (site.guest("Ann").await, "%3Cscript%3E%0D%0Ax-set:%201");
    let shell = ann.get("/").await.text();
    for page in [format!("/{script}"), format!("/lobby?{script}={script}"), format!("/hearts/{script}")] {
        let answer = ann.with("host", "<script>").with("x-forwarded-host", "<script>").get(&page).await;
        assert!(answer.text() == shell && !answer.headers.contains_key("x-set"), "{page}");
    }
    for path in [format!("/api/leaderboards/{script}"), format!("/api/maps?sort={script}")] {
        assert_inert(&ann.with("accept", "text/html").get(&path).await);
    }
}

#[tokio::test]
async fn a_mail_holds_no_markup_of_anyone_elses() {
    let site = Site::with(|parts| {
        let from = "parlor@club.example".parse().unwrap();
        parts.mail = Some(MailSettings { transport: Transport::Inbox, from, reply_to: None });
    })
    .await;
    let people = [site.verified("ann").await, site.guest(MARKUP).await];
    assert_eq!(people[0].call("PATCH", "/api/me", json!({"name": "<b>"})).await.refusal(), (400, "bad_username"));
    let injected = json!({"email": "ann@example.org\r\nBcc: ben@example.org", "purpose": "reset"});
    assert_eq!(site.stranger().post("/api/codes", injected).await.refusal(), (400, "bad_email"));

    let table = Table::of(&people, json!({"game": "snell", "clock": {"turn_seconds": 86_400}})).await;
    for person in &people {
        person.play_first(&table, 1).await;
    }
    let inbox = async || site.stranger().get("/api/inbox").await.text();
    let mails = eventually(async || Some(inbox().await).filter(|mails| mails.contains("It is your turn"))).await;
    assert!(!mails.contains("<b>"), "{mails}");
}
