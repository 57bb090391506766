//! Makes a folder of fixtures with this version, as `cargo xtask fixtures` asks.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;
use parlor_backup::Keys;
use parlor_rules::{Action, Match, Seat, SeededLuck, Viewer};
use parlor_store::Store;
use rand::seq::IndexedRandom;
use sea_orm::ConnectionTrait;
use serde_json::{Value, json};

use super::{Fixtures, Manifest, StoredGame, api, command_line, data};
use crate::games::short;
use crate::maps::strip;
use crate::support::{Caller, PASSWORD, Site, Table, eventually};

/// A game that random moves have not ended by then is resigned, where that is allowed.
const LONGEST_GAME: usize = 120;

#[tokio::test]
#[ignore = "it plays a dozen games to make what the other tests here only read"]
async fn fixtures_that_this_version_makes_open_too() {
    let scratch = tempfile::tempdir().unwrap();
    let fixtures = Fixtures(scratch.path().join("fixtures"));
    fs::create_dir_all(fixtures.0.join("games")).unwrap();
    make(&fixtures).await;
    data::logs_replay(&fixtures);
    data::maps_read(&fixtures);
    data::database_opens(&fixtures).await;
    data::backup_restores(&fixtures).await;
    api::is_kept(&fixtures);
    command_line::is_kept(&fixtures);

    let Some(target) = std::env::var_os("PARLOR_NEW_FIXTURES").map(PathBuf::from) else { return };
    for folder in ["", "games"] {
        // This fails for a folder that exists.
        fs::create_dir(target.join(folder)).unwrap();
        for file in fs::read_dir(fixtures.0.join(folder)).unwrap().flatten().filter(|file| file.path().is_file()) {
            fs::copy(file.path(), target.join(folder).join(file.file_name())).unwrap();
        }
    }
}

async fn make(fixtures: &Fixtures) {
    let write = |name: &str, text: String| fs::write(fixtures.0.join(name), text.trim_end().to_owned() + "\n").unwrap();
    let site = Site::start().await;
    let (ann, ben, olga) = (site.account("Ann").await, site.account("Ben").await, site.operator("Olga").await);
    for game in ann.get("/api/games").await.ok().as_array().unwrap() {
        let (whole, moves) = play(&ann, game, None).await;
        for (table, stage) in [(whole, "finished"), (play(&ann, game, Some(moves / 2)).await.0, "half-played")] {
            let steps = format!("SELECT lines FROM table_steps WHERE table_id = '{}' ORDER BY revision", table.id);
            let log =
                site.column(&steps).await.into_iter().filter(|lines| !lines.is_empty()).collect::<Vec<_>>().join("\n");
            let name = format!("games/{}-{stage}", game["id"].as_str().unwrap());
            write(&format!("{name}.json"), json!(describe(&site, &table, &log).await).to_string());
            write(&format!("{name}.log"), log);
        }
    }

    let map = ann.post("/api/maps", strip("Côte 海岸", 6)).await.ok()["id"].as_str().unwrap().to_owned();
    let edition = ann.post(&format!("/api/maps/{map}/submission"), json!({})).await.ok()["card"]["edition"].take();
    olga.post(&format!("/api/console/maps/{map}"), json!({"type": "approve", "edition": edition})).await.ok();
    for format in ["json", "geojson"] {
        write(&format!("map.{format}"), ann.get(&format!("/api/maps/{map}/file?format={format}")).await.text());
    }
    let cup = live_a_little(&ann, &ben, &olga).await;
    site.settled().await;

    let mut answers = Vec::new();
    for (path, pointer) in [
        ("/api/me".into(), "/user"),
        ("/api/me".into(), "/xp"),
        ("/api/me/gold".into(), "/entries"),
        ("/api/me/maps".into(), "/maps/0/card"),
        (format!("/api/chat/friend:{}", ben.id), "/messages"),
        (format!("/api/people/{}/ratings", ann.id), "/ratings/0/rating"),
        (format!("/api/people/{}/games?limit=1", ann.id), "/games"),
        (cup, "/standings"),
    ] {
        let mut answer = ann.get(&path).await.ok();
        let part = answer.pointer_mut(pointer).unwrap_or_else(|| panic!("{path} has no {pointer}")).take();
        answers.push((path, pointer.into(), part));
    }
    let api_token = ann.post("/api/tokens", json!({"name": "My bot"})).await.ok()["token"].as_str().unwrap().into();
    let manifest = Manifest { backup_key: Keys::generate(), password: PASSWORD.into(), api_token, answers };
    write("manifest.json", serde_json::to_string_pretty(&manifest).unwrap());
    write("openapi.json", api::snapshot());
    write("command-line.txt", command_line::snapshot().into_iter().collect::<Vec<_>>().join("\n"));
    write("parlor.toml", command_line::every_setting());

    let keys = Keys::parse(&manifest.backup_key).unwrap();
    parlor_backup::create(site.store(), &keys, &fixtures.0.join("backup.age"), site.clock.now(), || {}).await.unwrap();
    pack_database(site.store(), fixtures).await;
}

/// Random moves in every seat, to the end or up to a number. Gives how many were made.
async fn play(ann: &Caller, game: &Value, stop: Option<usize>) -> (Table, usize) {
    let seats = vec!["me"; game["players"]["min"].as_u64().unwrap() as usize];
    let table = ann.open(json!({"game": game["id"], "options": short(game), "seats": seats, "start": true})).await;
    for made in 0.. {
        let state = ann.state(&table).await;
        match state["decision"]["moves"].as_array() {
            None if stop.is_some() => return Box::pin(play(ann, game, stop)).await,
            None => return (table, made),
            Some(_) if stop == Some(made) => return (table, made),
            Some(_) if made == LONGEST_GAME && ann.act(&table, "resign", json!({})).await.status == 200 => {}
            Some(moves) => {
                let mv = moves.choose(&mut rand::rng()).unwrap().clone();
                ann.act(&table, "moves", json!({"decision": state["decision"]["id"], "move": mv})).await.ok();
            }
        }
    }
    unreachable!("the count does not run out")
}

async fn describe(site: &Site, table: &Table, log: &str) -> StoredGame {
    let room: Value =
        site.column(&format!("SELECT room FROM tables WHERE id = '{}'", table.id)).await[0].parse().unwrap();
    let (catalog, seats) = (parlor::games::catalog(), room["places"].as_array().unwrap().len());
    let rules = catalog.get(room["game"].as_str().unwrap()).unwrap().rules();
    let mut game: Box<dyn Match> =
        rules.set_up(rules.info().version, seats, room["options"].as_object().unwrap()).unwrap();
    log.lines().for_each(|line| game.replay(&line.parse().unwrap()).unwrap());
    assert!(game.advance(Action::Begin, &SeededLuck(0), &[]).unwrap().lines.is_empty(), "the log is cut short");
    let seat = game.next().seats().first();
    StoredGame {
        table: table.id.clone(),
        record: game.record(),
        outcome: json!(game.outcome()),
        seat: seat.map_or(0, Seat::index),
        view: game.view(Viewer::Seat(seat.unwrap_or(Seat::at(0)))),
        moves: seat.map(|seat| game.moves(seat)).unwrap_or_default(),
    }
}

/// Leaves rows of the features around the games. Gives the path of a finished tournament.
async fn live_a_little(ann: &Caller, ben: &Caller, olga: &Caller) -> String {
    for (one, other) in [(ann, ben), (ben, ann)] {
        one.call("PUT", &format!("/api/friends/{}", other.id), json!({})).await.ok();
    }
    ben.post(&format!("/api/chat/friend:{}", ann.id), json!({"text": "再来一局？ Once more?"})).await.ok();
    let gift = json!({"user": ann.id, "amount": 500, "reason": "A prize", "key": "prize"});
    olga.post("/api/console/adjustments", gift).await.ok();
    ann.post("/api/shop/purchases", json!({"item": "frame-rope"})).await.ok();
    ann.call("PUT", "/api/me/looks/frame", json!({"item": "frame-rope"})).await.ok();

    let cup = json!({"name": "Cup", "game": "snell", "format": "round_robin", "clock": {"turn_seconds": 1200}});
    let cup = format!("/api/tournaments/{}", ann.post("/api/tournaments", cup).await.ok()["id"].as_str().unwrap());
    for person in [ann, ben] {
        person.call("PUT", &format!("{cup}/entry"), json!({})).await.ok();
    }
    let id = ann.post(&format!("{cup}/start"), json!({})).await.ok()["my_table"].as_str().unwrap().into();
    let (table, people) = (Table { id, code: String::new() }, [ann.clone(), ben.clone()]);
    for _ in 0..6 {
        table.play_round(&people).await;
    }
    ben.act(&table, "resign", json!({})).await;
    eventually(async || (ann.get(&cup).await.ok()["stage"] == "over").then_some(())).await;
    cup
}

async fn pack_database(store: &Store, fixtures: &Fixtures) {
    let copy = fixtures.0.join("parlor.db");
    store.writer().execute_unprepared(&format!("VACUUM INTO '{}'", copy.display())).await.unwrap();
    let mut packed = GzEncoder::new(File::create(fixtures.0.join("parlor.db.gz")).unwrap(), Compression::best());
    packed.write_all(&fs::read(&copy).unwrap()).and_then(|()| packed.finish()).unwrap();
    fs::remove_file(copy).unwrap();
}
