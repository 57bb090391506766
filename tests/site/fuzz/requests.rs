//! Every request and socket message of `guards/access.txt`, damaged.

use rand::RngExt;
use url::form_urlencoded::byte_serialize;

use super::mutation::Mutator;
use super::properties;
use crate::guards::access::every_request;
use crate::guards::lines::SOCKET;
use crate::guards::scene::Scene;

properties!(no_request_or_socket_message_makes_the_server_fail);

/// The path with an odd word for one of its parts or values.
fn bend(path: &str, mutator: &mut Mutator) -> String {
    let mut parts: Vec<_> = path.split_inclusive(['/', '?', '&']).map(String::from).collect();
    let at = mutator.0.random_range(parts.len().min(4) - 1..parts.len());
    let key = parts[at].find('=').map_or("", |end| &parts[at][..=end]);
    let end = parts[at].chars().last().filter(|end| "/?&".contains(*end)).map(String::from).unwrap_or_default();
    parts[at] = format!("{key}{}{end}", byte_serialize(mutator.word().as_bytes()).collect::<String>());
    parts.concat()
}

async fn no_request_or_socket_message_makes_the_server_fail(seed: u64) {
    let (mut mutator, mut scene) = (Mutator::new(seed), Scene::new().await);
    let mut failures = Vec::new();
    for line in every_request().into_iter().filter(|line| !line.recasts) {
        let sender = if line.answers.last().unwrap().starts_with("not_a") { scene.operator() } else { scene.owner() };
        let request = scene.fill(&line).await;
        if line.method == SOCKET {
            let mut socket = sender.socket().await;
            for _ in 0..10 {
                let message = mutator.file(&request.body.parse().unwrap());
                socket.send_bytes(message.clone()).await;
                socket.send(r#"{"type":"act","id":7777,"table":"","action":{"type":"stand"}}"#).await;
                let fails = |answer: &serde_json::Value| {
                    ["internal", "unavailable"].iter().any(|code| answer["error"]["code"] == *code)
                };
                let answer = socket.until(|answer| answer["id"] == 7777 || fails(answer)).await;
                failures.extend(fails(&answer).then(|| format!("{}: {answer}", String::from_utf8_lossy(&message))));
            }
        } else {
            let bodies = request.body.parse().into_iter().flat_map(|body| [(); 4].map(|()| mutator.file(&body)));
            let mut tries: Vec<_> = bodies.map(|body| (request.path.clone(), body)).collect();
            let bent = if line.path.contains(['{', '?']) || line.path.matches('/').count() > 2 { 2 } else { 0 };
            tries.extend((0..bent).map(|_| (bend(&request.path, &mut mutator), request.body.clone().into_bytes())));
            for (path, body) in tries {
                let answer = sender.send(&line.method, &path, &body).await.unwrap();
                if answer.status != 200 && !matches!(answer.refusal(), (400..500, code) if !code.is_empty()) {
                    failures.push(format!(
                        "{} {path} {}: {}",
                        line.method,
                        String::from_utf8_lossy(&body),
                        answer.text()
                    ));
                }
            }
        }
        scene.use_up(&line);
        if line.path == "/api/me/community" {
            sender.call("PATCH", &line.path, serde_json::json!({"chat": true})).await.ok();
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
