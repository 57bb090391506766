//! Every route and every socket message, as each kind of person. The expectations are in `access.txt`.

use serde_json::{Value, json};

use super::lines::{Line, PEOPLE, SOCKET, lines, variants};
use super::scene::{Scene, TABLES};
use crate::support::{Caller, Site};

fn document() -> Value {
    json!(parlor_server::openapi())
}

/// The lines, with each action at a table once more as a socket message.
pub fn every_request() -> Vec<Line> {
    let actions = variants(&document(), "Action");
    lines().into_iter().flat_map(|line| [line.on_the_socket(&actions), Some(line)]).flatten().collect()
}

/// `ok`, or the code of the refusal.
pub async fn answer_to(person: &Caller, Line { method, path, body, .. }: &Line) -> String {
    if method == SOCKET {
        let mut socket = person.socket().await;
        socket.send(body).await;
        let refusal = socket.drain().await.into_iter().find(|message| message["type"] == "refused");
        return refusal.map_or("ok".into(), |refusal| refusal["error"]["code"].as_str().unwrap().into());
    }
    let answer = person.send(method, path, body.as_bytes()).await.unwrap();
    let kind = answer.headers.get("content-type").map_or("none", String::as_str);
    assert!(!kind.contains("html") && !kind.contains("xml"), "a browser would draw {path}, which is {kind}");
    match answer.refusal() {
        (200, _) => "ok".into(),
        (400..500, code) if !code.is_empty() => code.into(),
        (status, _) => format!("{status} {}", answer.text()),
    }
}

/// All that the site keeps about the owner, but for when it was asked for and what the games' results bring in later.
async fn belongings(scene: &Scene) -> Value {
    scene.site.settled().await;
    let mut export = scene.owner().get("/api/me/export").await.ok();
    export.as_object_mut().unwrap().remove("exported_at");
    export
}

async fn walk(scene: &mut Scene, lines: impl IntoIterator<Item = Line>) {
    let mut wrong = Vec::new();
    for line in lines {
        for (index, expected) in line.answers.iter().enumerate() {
            let request = scene.fill(&line).await;
            let before = if expected == "idle" { Some(belongings(scene).await) } else { None };
            let mut answer = answer_to(&scene.people[index], &request).await;
            if answer == "ok" && before.is_some() && before == Some(belongings(scene).await) {
                answer = "idle".into();
            }
            if answer == "ok" {
                scene.use_up(&line);
            }
            if answer != *expected {
                let Line { method, path, body, .. } = &line;
                wrong.push(format!("{method} {path} {body}: the {} got {answer}, not {expected}", PEOPLE[index]));
            }
        }
        if line.recasts {
            scene.recast().await;
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn every_route_and_socket_message_has_an_expectation() {
    let (document, requests) = (document(), every_request());
    let paths = document["paths"].as_object().unwrap();
    // As in the router, a fixed part of a path prevails over a parameter.
    let route_of =
        |line: &Line| paths.keys().filter(|path| line.is_to(path)).min_by_key(|path| path.matches('{').count());
    let mut missing = Vec::new();
    for (path, methods) in paths {
        for method in methods.as_object().unwrap().keys().map(|method| method.to_uppercase()) {
            if !requests.iter().any(|line| line.method == method && route_of(line) == Some(path)) {
                missing.push(format!("{method} {path}"));
            }
        }
    }
    let messages = requests.iter().filter(|line| line.method == SOCKET);
    let messages: Vec<Value> = messages.map(|line| line.body.parse().unwrap()).collect();
    for (schema, tag) in [("ClientMessage", "/type"), ("Action", "/action/type")] {
        let is_sent = |name: &String| messages.iter().any(|sent| sent.pointer(tag).is_some_and(|sent| sent == name));
        missing.extend(variants(&document, schema).into_iter().filter(|name| !is_sent(name)));
    }
    assert!(missing.is_empty(), "tests/site/guards/access.txt does not say who may use {missing:#?}");
}

#[tokio::test]
async fn each_kind_of_person_gets_the_answer_that_is_due_on_every_route() {
    walk(&mut Scene::new().await, lines().into_iter().filter(|line| line.method != SOCKET)).await;
}

#[tokio::test]
async fn each_kind_of_person_gets_the_answer_that_is_due_to_every_socket_message() {
    walk(&mut Scene::new().await, every_request().into_iter().filter(|line| line.method == SOCKET)).await;
}

#[tokio::test]
async fn a_private_table_does_not_exist_for_outsiders_or_staff() {
    let mut scene = Scene::new().await;
    scene.private = true;
    let names_a_table = |line: &Line| TABLES.iter().any(|table| line.path.contains(table) || line.body.contains(table));
    // A reward is the asker's own, and is `null` whether or not there is such a table.
    let lines = every_request().into_iter().filter(|line| names_a_table(line) && !line.path.ends_with("/reward"));
    let hidden = |mut line: Line| {
        line.answers.truncate(PEOPLE.iter().position(|&person| person == "program").unwrap());
        line.answers.iter_mut().filter(|answer| *answer != "signed_out").for_each(|it| *it = "table_not_found".into());
        line
    };
    walk(&mut scene, lines.map(hidden)).await;

    let table = scene.owner().open(json!({"game": "snell", "seats": ["me", "open"], "visibility": "private"})).await;
    let mut sockets = Vec::new();
    for person in &scene.people {
        let mut socket = person.socket().await;
        socket.send(json!({"type": "follow", "channel": format!("table:{}", table.id), "on": true})).await;
        socket.drain().await;
        sockets.push(socket);
    }
    scene.owner().act(&table, "chat", json!({"text": "Between us"})).await.ok();
    let overhears = |message: &Value| message.to_string().contains("Between us");
    sockets.last_mut().unwrap().until(overhears).await;
    for (person, socket) in PEOPLE.iter().zip(&mut sockets).take_while(|(person, _)| **person != "program") {
        assert!(!socket.drain().await.iter().any(overhears), "the {person} hears its chat");
    }
}

#[tokio::test]
async fn no_changing_route_takes_another_sites_request_or_a_banned_players_token() {
    let site = Site::start().await;
    let (ann, ben) = (site.account("Ann").await, site.account("Ben").await);
    let banned = ben.program().await.0;
    site.ban(&ben).await;
    let forgeries = [
        (ann.with("origin", "https://example.org"), "bad_origin"),
        (ann.without("x-csrf-token"), "bad_csrf"),
        (banned, "bad_token"),
    ];
    // Stripe proves itself by a signature, and sends no cookie.
    for mut line in lines().into_iter().filter(|line| line.path != parlor_shop::WEBHOOK_PATH) {
        line.path = line.path.replace(['{', '}'], "");
        for (caller, refusal) in forgeries.iter().filter(|_| !["GET", SOCKET].contains(&line.method.as_str())) {
            assert_eq!(answer_to(caller, &line).await, *refusal, "{} {}", line.method, line.path);
        }
    }
}
