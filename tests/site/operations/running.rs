//! A server at work: its log, its stop, and a disk that fills.

use std::fs::{self, File};
use std::process::Command;

use parlor_store::{Store, layout};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use super::{Machine, succeeds};
use crate::support::{Served, Site, Table, eventually, mover};

#[tokio::test]
async fn the_log_is_structured_and_even_at_its_fullest_holds_no_code_cookie_or_card() {
    let machine = Machine::new();
    let log = File::create(machine.path("log")).unwrap();
    let server = machine.follow(Served::logging(machine.server("--log trace --log-format json").stderr(log)));
    let people = machine.guests::<4>().await;
    let (table, ann) = (Table::of(&people, json!({"game": "hearts", "visibility": "private"})).await, &people[0]);
    ann.get(&format!("/join/{}", table.code)).await;
    let (mut socket, _) = ann.watch(&table).await;
    let request = ann.play_first(&table, 3).await;
    socket.expect("update").await;
    assert_eq!(ann.act(&table, "moves", json!({"decision": request["decision"], "move": "pass XX"})).await.status, 409);
    drop(server);

    let log = fs::read_to_string(machine.path("log")).unwrap();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(
        lines
            .iter()
            .any(|line| line["route"] == "/api/tables/join" && line["status"] == 200 && line["level"] == "DEBUG")
    );
    let cookie = ann.headers().find(|(name, _)| name == "cookie").unwrap().1;
    for secret in [&table.code, cookie.split_once('=').unwrap().1, "pass ", "hand"] {
        assert!(!log.contains(secret), "{secret} is in {log}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_server_that_is_told_to_stop_finishes_a_move_that_is_under_way_and_closes_its_sockets() {
    let machine = Machine::new();
    let mut server = machine.serve("");
    let people = machine.guests().await;
    let (table, ann) = (Table::hearts(&people).await, &people[0]);
    let (mut socket, _) = people[1].watch(&table).await;
    let body = ann.first_moves(&table, 3).await.to_string();
    let headers: String = ann.headers().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let (path, length) = (table.path("/moves"), body.len());
    let head = format!("POST {path} HTTP/1.1\r\n{headers}expect: 100-continue\r\ncontent-length: {length}\r\n\r\n");
    let (mut stream, mut answer) = (BufReader::new(TcpStream::connect(server.address).await.unwrap()), String::new());
    stream.write_all(head.as_bytes()).await.unwrap();
    stream.read_line(&mut answer).await.unwrap();

    server.signal("TERM");
    while socket.next().await.is_some() {}
    stream.write_all(body.as_bytes()).await.unwrap();
    stream.read_to_string(&mut answer).await.unwrap();
    assert!(answer.contains("200 OK"), "{answer}");
    assert!(server.wait().success());
    let _server = machine.serve("");
    assert_eq!(ann.state(&table).await["decision"], Value::Null, "the pass was lost");
}

/// The limit on a process's files cuts a write off half way, as a full disk does.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_moves_corrupts_none_and_play_goes_on_once_there_is_room() {
    let machine = Machine::new();
    let server = machine.serve("--log off");
    let limit = |bytes: &str| {
        succeeds(Command::new("prlimit").args([format!("--pid={}", server.id()), format!("--fsize={bytes}:")]))
    };
    let people = machine.guests().await;
    let table = Table::hearts(&people).await;
    limit(&(machine.path("data/parlor.db-wal").metadata().unwrap().len() + 50_000).to_string());

    let mut acknowledged = Vec::new();
    let (person, before, request) = loop {
        let (person, before) = mover(&people, &table).await;
        let request = person.first_moves(&table, 1).await;
        match person.act(&table, "moves", request.clone()).await {
            answer if answer.status == 200 => acknowledged.push((person, request, answer.json)),
            answer => {
                assert_eq!(answer.refusal(), (503, "unavailable"));
                break (person, before, request);
            }
        }
    };
    assert_eq!(person.act(&table, "moves", request.clone()).await.status, 503);
    assert_eq!(person.state(&table).await, before);

    limit("unlimited");
    let answer = person.act(&table, "moves", request.clone()).await.ok();
    acknowledged.push((person, request, answer));
    let after = person.state(&table).await;
    drop(server);
    let _server = machine.serve("");
    for (person, request, answer) in acknowledged {
        assert_eq!(person.act(&table, "moves", request).await.ok(), answer);
    }
    assert_eq!(person.state(&table).await, after);
    let store = Store::open_as_is(&machine.path("data/parlor.db")).await.unwrap();
    assert_eq!(layout::faults(store.reader()).await.unwrap(), [""; 0]);
}

#[tokio::test]
async fn while_nothing_can_be_stored_the_server_is_not_ready_and_nobody_loses_on_time() {
    let site = Site::start().await;
    let people = site.guests::<4>().await;
    let table = Table::of(&people, json!({"game": "hearts", "clock": {"turn_seconds": 3600}})).await;
    let readiness_becomes = async |status| {
        eventually(async || (site.stranger_at_the_games().get("/api/ready").await.status == status).then_some(()))
            .await;
    };
    let seq = async || people[0].state(&table).await["seq"].take();
    let before = seq().await;
    readiness_becomes(200).await;
    site.jam("uptime", "true").await;
    site.skip(5);
    readiness_becomes(503).await;
    site.stranger().get("/api/health").await.ok();
    site.skip(7200);
    site.unjam().await;
    site.skip(5);
    readiness_becomes(200).await;
    assert_eq!(seq().await, before, "the clock ran out");
    site.skip(3600);
    // A bot makes the move of whoever is out of time.
    eventually(async || (seq().await != before).then_some(())).await;
}
