use serde_json::{Value, json};

use super::offer;
use crate::support::{Answer, Caller, PASSWORD, Site};

async fn listed(person: &Caller, tier: usize, index: usize) -> Value {
    person.get("/api/puzzles/snell").await.ok()[tier]["puzzles"][index].take()
}

async fn send(person: &Caller, puzzle: &Value, rest: &str, body: Value) -> Answer {
    person.post(&format!("/api/puzzles/snell/{}{rest}", puzzle["id"].as_str().unwrap()), body).await
}

/// Follows the hints to the end, and returns the moves.
async fn solve(person: &Caller, puzzle: &Value) -> Vec<Value> {
    let mut moves = Vec::new();
    loop {
        moves.push(send(person, puzzle, "/hint", json!({"moves": moves})).await.ok()["move"].take());
        let position = send(person, puzzle, "", json!({"moves": moves})).await.ok();
        if position["verdict"] != "open" {
            assert_eq!(position["verdict"], "solved");
            return moves;
        }
        assert_eq!(position["left"], puzzle["length"].as_u64().unwrap() - moves.len() as u64);
    }
}

/// The legal moves at a puzzle's start, by way of a table with its position.
async fn legal_moves(person: &Caller, puzzle: &Value) -> Vec<Value> {
    let start = send(person, puzzle, "", json!({"moves": []})).await.ok();
    let options = json!({"position": start["frames"][0]["view"]["position"]});
    let table = person.open(json!({"game": "snell", "seats": ["me", "me"], "options": options, "start": true})).await;
    person.state(&table).await["decision"]["moves"].as_array().unwrap().clone()
}

#[tokio::test]
async fn each_tier_is_solved_in_its_length_and_progress_is_kept() {
    let mut site = Site::start().await;
    let [ann, ben] = site.guests().await;
    for (tier, length) in [1, 2, 2, 3].into_iter().enumerate() {
        let puzzle = listed(&ann, tier, 0).await;
        let moves = solve(&ann, &puzzle).await;
        assert_eq!(moves.len(), length);
        send(&ben, &puzzle, "", json!({"moves": moves})).await.ok();
        send(&ben, &puzzle, "/hint", json!({"moves": []})).await.ok();
    }
    site.restart().await;
    assert_eq!(offer(&ann, "snell").await["puzzles"], json!({"done": 4, "of": 120}));
    assert_eq!(listed(&ann, 3, 0).await["progress"], "solved");
    assert_eq!(listed(&ben, 3, 0).await["progress"], "flawless");
    assert_eq!(listed(&site.stranger(), 3, 0).await["progress"], "new");
}

#[tokio::test]
async fn any_winning_move_is_accepted_and_any_other_is_answered_by_its_refutation() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let puzzle = listed(&ann, 1, 0).await;
    let key = send(&ann, &puzzle, "/hint", json!({"moves": []})).await.ok()["move"].take();
    let (mut accepted, mut answered) = (false, false);
    for other in legal_moves(&ann, &puzzle).await.into_iter().filter(|other| *other != key) {
        let position = send(&ann, &puzzle, "", json!({"moves": [other]})).await.ok();
        accepted |= position["verdict"] == "open";
        if position["verdict"] == "refuted" && position["line"][1].is_string() && !answered {
            assert_eq!(send(&ann, &puzzle, "", json!({"moves": [other, key]})).await.refusal(), (409, "game_over"));
            answered = true;
        }
        if accepted && answered {
            return assert_eq!(listed(&ann, 1, 0).await["progress"], "tried");
        }
    }
    panic!("accepted: {accepted}, answered: {answered}");
}

#[tokio::test]
async fn a_bad_move_in_a_puzzle_is_refused_with_its_cause_and_costs_nothing() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let puzzle = listed(&ann, 0, 0).await;
    assert_eq!(send(&ann, &puzzle, "", json!({"moves": ["fire!"]})).await.refusal(), (400, "bad_move"));
    assert_eq!(send(&ann, &puzzle, "", json!({"moves": vec!["a1cw"; 9]})).await.refusal(), (400, "too_many_moves"));
    assert_eq!(send(&ann, &json!({"id": "none"}), "", json!({"moves": []})).await.refusal(), (404, "no_such_puzzle"));
    assert_eq!(ann.get("/api/puzzles/hearts").await.refusal(), (404, "not_offered"));
    let legal = legal_moves(&ann, &puzzle).await;
    assert!(send(&ann, &puzzle, "/preview", json!({"line": [], "move": legal[0]})).await.ok()["preview"].is_object());
    assert_eq!(listed(&ann, 0, 0).await["progress"], "new");
}

#[tokio::test]
async fn what_a_guest_has_solved_joins_their_account_and_its_export() {
    let site = Site::start().await;
    let (ann, guest) = (site.account("Ann").await, site.guest("Someone").await);
    let puzzle = listed(&ann, 0, 0).await;
    let key = send(&ann, &puzzle, "/hint", json!({"moves": []})).await.ok()["move"].take();
    send(&guest, &puzzle, "", json!({"moves": [key]})).await.ok();
    guest.sign_in("Ann", PASSWORD).await.ok();
    assert_eq!(listed(&ann, 0, 0).await["progress"], "solved");
    assert_eq!(ann.get("/api/me/export").await.ok()["solo"]["puzzles"][0]["id"], puzzle["id"]);
}
