//! Old logs, maps, databases and backups open, and play goes on.

use std::fs::{self, File};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use flate2::read::GzDecoder;
use parlor_backup::Keys;
use parlor_rules::{Action, Match, Seat, SeededLuck, Viewer};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::{Fixtures, StoredGame, keeps};
use crate::support::{Caller, Served, Site, Table, hasty, parlor, run};

impl StoredGame {
    /// The game before its first line.
    pub fn set_up(&self) -> Box<dyn Match> {
        let (catalog, record) = (parlor::games::catalog(), &self.record);
        let rules = catalog.get(&record.game).unwrap().rules();
        rules.set_up(record.rules_version.unwrap(), record.players, record.options.as_ref().unwrap()).unwrap()
    }
}

pub fn logs_replay(fixtures: &Fixtures) {
    let (catalog, mut rng) = (parlor::games::catalog(), StdRng::seed_from_u64(1));
    for (stored, log) in fixtures.games() {
        let (name, seat) = (&stored.record.game, Seat::at(stored.seat));
        let mut replayed = stored.set_up();
        for line in log.lines() {
            replayed.replay(&line.parse().unwrap()).unwrap_or_else(|error| panic!("{name}: {line}: {error:?}"));
        }
        let refereed = catalog.get(name).unwrap().rules().open(&stored.record).unwrap();
        for mut game in [replayed, refereed] {
            assert!(keeps(&stored.view, &game.view(Viewer::Seat(seat))), "{name}: {}", game.view(Viewer::Seat(seat)));
            assert!(keeps(&stored.outcome, &json!(game.outcome())), "{name}");
            assert!(game.outcome().is_some() || game.moves(seat) == stored.moves, "{name}");
            while let Some(seat) = game.next().seats().first() {
                let mv = [game.moves(seat).choose(&mut rng).unwrap().clone()];
                game.advance(Action::Moves(seat, &mv), &SeededLuck(1), &[]).unwrap();
            }
            assert!(game.outcome().is_some(), "{name}");
        }
    }
}

pub fn maps_read(fixtures: &Fixtures) {
    let [own, geojson] = ["map.json", "map.geojson"].map(|name| fixtures.text(name));
    let converted = run(&["map", "convert", "-"], &own).stdout;
    assert!(keeps(&own.parse().unwrap(), &serde_json::from_slice(&converted).unwrap()));
    let counts =
        [&own, &geojson].map(|file| serde_json::from_slice::<Value>(&run(&["map", "check", "-"], file).stdout));
    assert!(counts.into_iter().all(|counts| keeps(&json!({"territories": 6, "links": 5}), &counts.unwrap())));
}

/// Everyone is who they were and has what they had, and each half-played game takes its next move.
async fn site_goes_on(fixtures: &Fixtures, stranger: Caller) {
    let manifest = fixtures.manifest();
    let ann = stranger.signed_in_by(stranger.sign_in("Ann", &manifest.password).await);
    for (path, pointer, then) in &manifest.answers {
        let now = ann.get(path).await.ok();
        assert!(now.pointer(pointer).is_some_and(|now| keeps(then, now)), "{path} had {then} at {pointer}: {now}");
    }
    let program = stranger.without("origin").with("authorization", &format!("Bearer {}", manifest.api_token));
    for (stored, _) in fixtures.games() {
        let table = Table { id: stored.table, code: String::new() };
        let state = program.state(&table).await;
        assert!(keeps(&stored.view, &state["view"]), "{}", stored.record.game);
        if stored.outcome.is_null() {
            assert_eq!(state["decision"]["moves"], json!(stored.moves));
            program.play_first(&table, 1).await;
            assert_ne!(program.state(&table).await["decision"]["id"], state["decision"]["id"]);
        } else {
            let replay = ann.get(&format!("/api/replays/{}", table.id)).await.ok();
            assert!(keeps(&json!(stored.record), &replay["record"]), "{}", stored.record.game);
        }
    }
    let map = ann.post("/api/maps", fixtures.text("map.json").parse().unwrap()).await.ok()["id"].take();
    ann.post(&format!("/api/maps/{}/test-play", map.as_str().unwrap()), json!({})).await.ok();
}

pub async fn database_opens(fixtures: &Fixtures) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    let mut packed = GzDecoder::new(File::open(fixtures.0.join("parlor.db.gz")).unwrap());
    std::io::copy(&mut packed, &mut File::create(folder.path().join("data/parlor.db")).unwrap()).unwrap();
    let server = Served::start(&mut parlor(folder.path(), &["serve", "--listen", "127.0.0.1:0"]));
    site_goes_on(fixtures, Caller::at(Arc::new(Mutex::new(server.address)))).await;
}

pub async fn backup_restores(fixtures: &Fixtures) {
    let mut site = Site::with(hasty).await;
    site.restore(&fixtures.0.join("backup.age"), &Keys::parse(&fixtures.manifest().backup_key).unwrap()).await;
    // Whatever lapses or is swept with age must not be what these tests rest on.
    site.clock.skip(Duration::from_hours(5 * 365 * 24));
    site_goes_on(fixtures, site.stranger()).await;
}

#[test]
fn every_stored_log_and_record_leads_where_it_did_and_is_played_to_the_end() {
    Fixtures::all().iter().for_each(logs_replay);
}

#[test]
fn every_stored_map_reads_as_it_did() {
    Fixtures::all().iter().for_each(maps_read);
}

#[tokio::test]
async fn the_program_serves_every_stored_database_and_play_goes_on() {
    for fixtures in Fixtures::all() {
        database_opens(&fixtures).await;
    }
}

#[tokio::test]
async fn every_stored_backup_restores_and_play_goes_on_years_later() {
    for fixtures in Fixtures::all() {
        backup_restores(&fixtures).await;
    }
}
