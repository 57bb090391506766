//! `parlor backup`, and the file that it writes.

use std::fs;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::future::join_all;
use parlor_backup::{Keys, Scratch};
use parlor_store::layout::{self, Kind};
use parlor_store::{Schema, Store};
use sea_orm::{ConnectionTrait, Statement, Value};
use serde_json::json;

use super::{Machine, fails, succeeds};
use crate::support::{PASSWORD, Table};

pub fn backup(machine: &Machine, key: &str, words: &str) -> Command {
    let mut command = machine.command(&format!("backup {words}"));
    command.env("PARLOR_BACKUP_KEY", key);
    command
}

async fn texts(store: &Store, query: &str) -> Vec<String> {
    let db = store.writer();
    let rows = db.query_all_raw(Statement::from_string(db.get_database_backend(), query)).await.unwrap();
    rows.iter().map(|row| row.try_get_by_index(0).unwrap()).collect()
}

#[tokio::test]
async fn a_backup_taken_during_play_restores_into_an_empty_folder_and_the_games_go_on() {
    let machine = Machine::new();
    let key = succeeds(&mut machine.command("backup keygen"));
    assert!(key.starts_with("AGE-SECRET-KEY-1") && key.lines().count() == 1);
    let server = machine.serve("");
    let people = machine.guests().await;
    machine.stranger().as_account("Marjorie").await;
    let (resting, ann) = (Table::hearts(&people).await, &people[0]);
    let acknowledged = ann.play_first(&resting, 3).await;
    let before = join_all(people.iter().map(|person| person.state(&resting))).await;
    let busy = Table::of(&people, json!({"game": "hearts"})).await;

    let (mut create, done) = (backup(&machine, &key, "create --to site.age"), AtomicBool::new(false));
    let creating = async {
        tokio::task::spawn_blocking(move || succeeds(&mut create)).await.unwrap();
        done.store(true, Ordering::Relaxed);
    };
    let playing = async {
        while busy.play_round(&people).await {
            if done.load(Ordering::Relaxed) {
                break;
            }
        }
    };
    tokio::join!(creating, playing);
    assert!(!fs::read(machine.path("site.age")).unwrap().windows(8).any(|bytes| bytes == b"Marjorie"));
    assert!(succeeds(&mut backup(&machine, &key, "verify site.age")).contains("is sound"));
    fails(&mut backup(&machine, &key, "restore site.age --overwrite"), "already serving");
    drop(server);

    succeeds(&mut backup(&machine, &key, "restore site.age --data elsewhere"));
    let _server = machine.serve("--data elsewhere");
    assert_eq!(join_all(people.iter().map(|person| person.state(&resting))).await, before);
    ann.act(&resting, "moves", acknowledged).await.ok();
    assert_eq!(ann.state(&resting).await, before[0], "a repeat was played as a new move");
    machine.stranger().sign_in("Marjorie", PASSWORD).await.ok();
    resting.play_out(&people).await;
    let seq = ann.state(&busy).await["seq"].as_u64();
    assert!(!busy.play_round(&people).await || ann.state(&busy).await["seq"].as_u64() > seq);
}

#[tokio::test]
async fn a_row_of_every_table_comes_back_to_the_last_bit() {
    let (machine, keys) = (Machine::new(), Keys::parse(&Keys::generate()).unwrap());
    let store = Store::open(&machine.path("parlor.db")).await.unwrap();
    let db = store.writer();
    // With one value for each kind of column, every foreign key finds its row.
    for table in layout::tables(db).await.unwrap() {
        let values = table.columns.iter().map(|column| -> Value {
            match column.kind {
                Kind::Text => "'\"\\\n\r\u{2028}红心 007".into(),
                Kind::Integer => ((1_i64 << 53) + 1).into(),
                Kind::Real => (0.1_f64 + 0.2).into(),
                Kind::Boolean => true.into(),
                Kind::Blob => vec![0_u8, 255, 10].into(),
            }
        });
        let insert = format!("INSERT INTO \"{}\" VALUES ({})", table.name, vec!["?"; table.columns.len()].join(", "));
        db.execute_raw(Statement::from_sql_and_values(db.get_database_backend(), insert, values)).await.unwrap();
    }
    let others = "INSERT INTO users (id, name, guest, created_at) VALUES ('nulls', '', false, -1);
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 900)
        INSERT INTO audit_log (deed, subject_id, note, at) SELECT 'ban', 'x', '', i FROM n;
        DELETE FROM audit_log WHERE at = 900";
    db.execute_unprepared(others).await.unwrap();

    parlor_backup::create(&store, &keys, &machine.path("all.age"), 0, || {}).await.unwrap();
    let restored = Scratch::restore(&machine.path("all.age"), &keys, &machine.path(""), || {}).await.unwrap();
    let names =
        texts(&store, "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'seaql_migrations'").await;
    assert!(names.iter().any(|name| name == "sqlite_sequence"), "ids that were given out must not come again");
    for name in names {
        let cells =
            texts(&store, &format!("SELECT 'quote(\"' || name || '\")' FROM pragma_table_info('{name}')")).await;
        let all = format!("SELECT {} FROM \"{name}\" ORDER BY 1", cells.join(" || ' ' || "));
        let rows = texts(&store, &all).await;
        assert!(!rows.is_empty());
        assert_eq!(texts(&restored.store, &all).await, rows, "{name}");
    }
}

#[tokio::test]
async fn a_backup_of_an_earlier_schema_is_migrated_and_one_of_a_later_is_refused() {
    let (machine, keys) = (Machine::new(), Keys::parse(&Keys::generate()).unwrap());
    let (file, within) = (machine.path("old.age"), machine.path(""));
    let old = Store::open_as_is(&machine.path("parlor.db")).await.unwrap();
    old.migrate(&Schema::steps()[..2]).await.unwrap();
    old.writer().execute_unprepared("INSERT INTO users VALUES ('u', 'Ann', true, 1)").await.unwrap();
    parlor_backup::create(&old, &keys, &file, 0, || {}).await.unwrap();
    let restored = Scratch::restore(&file, &keys, &within, || {}).await.unwrap();
    assert!(restored.store.schema().await.unwrap().pending.is_empty());
    assert_eq!(texts(&restored.store, "SELECT name || preferences FROM users").await, ["Ann{}"]);

    old.writer().execute_unprepared("INSERT INTO seaql_migrations VALUES ('m999_future', 0)").await.unwrap();
    parlor_backup::create(&old, &keys, &file, 0, || {}).await.unwrap();
    let refusal = Scratch::restore(&file, &keys, &within, || {}).await.err().unwrap();
    assert!(refusal.to_string().contains("restore it with that or a newer one"));
}

#[tokio::test]
async fn a_wrong_key_or_a_damaged_file_is_named_and_changes_nothing() {
    let (machine, key, other) = (Machine::new(), Keys::generate(), Keys::generate());
    fails(&mut backup(&machine, &key, "create"), "no site has run");
    let server = machine.serve("");
    let people = machine.guests().await;
    let table = Table::hearts(&people).await;
    drop(server);
    fails(&mut machine.command("backup create"), "PARLOR_BACKUP_KEY");
    assert!(!fails(&mut backup(&machine, "hunter2", "create"), "parlor backup keygen").contains("hunter2"));
    fails(&mut backup(&machine, &key, "create --to data/parlor.db"), "is not a backup");
    succeeds(&mut backup(&machine, &key, "create"));
    succeeds(&mut backup(&machine, &key, "create --to good.age"));

    let good = fs::read(machine.path("good.age")).unwrap();
    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    for (bytes, key, cause) in [
        (&good[..], &other, "wrong key"),
        (&flipped, &key, "damaged"),
        (&good[..good.len() - 1], &key, "damaged"),
        (&[&good[..], b"more"].concat(), &key, "damaged"),
        (b"", &key, "not a backup"),
    ] {
        fs::write(machine.path("bad.age"), bytes).unwrap();
        fails(&mut backup(&machine, key, "restore bad.age --data fresh"), cause);
        assert!(!machine.path("fresh").exists());
    }
    fs::write(machine.path("data/backups/flipped.age"), flipped).unwrap();
    fails(&mut backup(&machine, &key, "verify data/backups/flipped.age"), "damaged");
    let list = succeeds(&mut backup(&machine, &format!("{other},{key}"), "list"));
    let line = |name: &str| list.lines().find(|line| line.starts_with(name)).unwrap();
    assert!(
        line("parlor-2").ends_with(" ok") && line("parlor-2").contains("KiB") && line("flipped").contains("FAILED")
    );

    machine.sql("UPDATE table_steps SET lines = '* 2C'").await;
    succeeds(&mut backup(&machine, &key, "create --to unplayable.age"));
    fails(&mut backup(&machine, &key, "verify unplayable.age"), &table.id);
    fails(&mut backup(&machine, &key, "restore good.age"), "--overwrite");
    succeeds(&mut backup(&machine, &key, "restore good.age --overwrite"));
    assert!(machine.path("data/parlor.replaced.db").is_file());
    let _server = machine.serve("");
    assert!(table.play_round(&people).await);
}
