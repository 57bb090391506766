//! One server on PostgreSQL: migrating, backups to and from it, and the operator's commands.

use futures_util::future::join_all;
use parlor_backup::Keys;
use parlor_store::{Purpose, Schema, Store};
use sea_orm::ConnectionTrait;
use serde_json::json;

use super::backups::backup;
use super::{Machine, fails, succeeds};
use crate::support::{Caller, PASSWORD, Postgres, Served, Table};

async fn connect(postgres: &Postgres) -> Store {
    Store::connect(&postgres.url().parse().unwrap(), Purpose::Command).await.unwrap()
}

/// PostgreSQL takes a moment to notice that a server's connections have gone.
async fn stop(server: Served, store: &Store) {
    drop(server);
    crate::support::eventually(async || store.other_servers().await.unwrap().is_empty().then_some(())).await;
}

async fn say(person: &Caller, table: &Table, text: &str) -> Vec<String> {
    person.act(table, "chat", json!({ "text": text })).await.ok();
    let messages = person.get(&table.path("/chat")).await.ok()["messages"].take();
    messages.as_array().unwrap().iter().map(|message| message["text"].as_str().unwrap().into()).collect()
}

#[tokio::test]
#[ignore = "needs PostgreSQL: `cargo xtask test cluster`"]
async fn backups_taken_during_play_carry_a_site_from_sqlite_into_postgresql_and_back() {
    let (machine, postgres, key) = (Machine::new(), Postgres::new(), Keys::generate());
    let (there, store) = (format!("--database-url {}", postgres.url()), connect(&postgres).await);
    let mut server = machine.serve("");
    let people = machine.guests().await;
    let marjorie = machine.stranger().as_account("Marjorie").await;
    let (resting, ann, mut said) = (Table::hearts(&people).await, &people[0], Vec::new());
    let acknowledged = ann.play_first(&resting, 3).await;
    let before = join_all(people.iter().map(|person| person.state(&resting))).await;
    let busy = Table::of(&people, json!({"game": "hearts", "options": {"target": 500}})).await;

    let sqlite = Store::open_as_is(&machine.path("data/parlor.db")).await.unwrap();
    sqlite.set_value("stray", Some("a\0b")).await.unwrap();

    for (from, to) in [("", &*there), (&*there, "--data elsewhere")] {
        said = say(ann, &busy, &format!("红心 {}", said.len())).await;
        let mut create = backup(&machine, &key, &format!("create --to site.age {from}"));
        let creating = tokio::task::spawn_blocking(move || succeeds(&mut create));
        while busy.play_round(&people).await && !creating.is_finished() {}
        creating.await.unwrap();
        stop(server, &store).await;

        succeeds(&mut backup(&machine, &key, &format!("restore site.age {to}")));
        server = machine.serve(to);
        assert_eq!(join_all(people.iter().map(|person| person.state(&resting))).await, before);
        ann.act(&resting, "moves", acknowledged.clone()).await.ok();
        assert_eq!(ann.state(&resting).await, before[0], "a repeat was played as a new move");
        marjorie.get("/api/me").await.ok();
        machine.stranger().sign_in("Marjorie", PASSWORD).await.ok();
        busy.play_round(&people).await;
    }
    assert_eq!(store.value("stray").await.unwrap().unwrap(), "a\u{fffd}b");
    assert_eq!(say(ann, &busy, "end").await, ["红心 0", "红心 1", "end"]);
    resting.play_out(&people).await;

    let restore = |flags| backup(&machine, &key, &format!("restore site.age {there} {flags}"));
    fails(&mut restore(""), "--overwrite");
    let server = machine.serve(&there);
    fails(&mut restore("--overwrite"), "already serving");
    stop(server, &store).await;
    succeeds(&mut restore("--overwrite"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL: `cargo xtask test cluster`"]
async fn postgresql_is_migrated_only_on_command_and_after_a_backup() {
    let (machine, mut postgres, key) = (Machine::new(), Postgres::new(), Keys::generate());
    let (url, store) = (postgres.url(), connect(&postgres).await);
    let hosted = |words: &str| {
        let mut command = machine.command(words);
        command.env("DATABASE_URL", &url);
        command
    };
    let serve = "serve --listen 127.0.0.1:0";
    assert!(!fails(&mut hosted(serve), "run `parlor migrate` first").contains("hunter2"));
    store.writer().execute_unprepared("CREATE TABLE invoices (id text)").await.unwrap();
    fails(&mut hosted("migrate"), "another program's tables, such as invoices");
    store.writer().execute_unprepared("DROP TABLE invoices").await.unwrap();

    store.migrate(&Schema::steps()[..2]).await.unwrap();
    fails(&mut hosted("migrate"), "a backup must be taken first");
    assert!(succeeds(hosted("migrate").env("PARLOR_BACKUP_KEY", &key)).contains(".age"));
    assert!(succeeds(&mut hosted("migrate")).contains("is ready"));
    assert!(succeeds(&mut hosted("doctor")).contains("has this release's schema"));

    let server = machine.follow(Served::start(&mut hosted(serve)));
    let ann = machine.stranger().as_account("Ann").await;
    assert!(!machine.path("data/parlor.db").exists());
    assert_eq!(ann.get("/api/tables/%00").await.refusal(), (400, "bad_request"));
    assert!(succeeds(&mut hosted("admin reset-link ann")).contains("reset#"));
    fails(&mut hosted("admin wipe --yes"), "already serving");
    stop(server, &store).await;
    succeeds(&mut hosted("admin wipe --yes"));
    let server = machine.follow(Served::start(&mut hosted(serve)));
    assert_eq!(ann.get("/api/me").await.status, 401);

    drop(server);
    postgres.stop();
    assert!(!fails(&mut hosted(serve), "cannot connect to the PostgreSQL database postgres at").contains("hunter2"));
}
