//! A newer release, an older one, and starting afresh.

use std::io::Write;

use parlor_store::Store;

use super::{Machine, fails, succeeds};
use crate::support::{PASSWORD, Table};

/// Takes the data back to how a release from before one migration would have left it.
const UNDO_RECORD: &str = "DELETE FROM seaql_migrations WHERE version = 'm015_operations'; DROP TABLE site_values;";
const UNDO_COLUMN: &str = "ALTER TABLE vouchers DROP COLUMN note;";

async fn pending(machine: &Machine) -> Vec<String> {
    let store = Store::open_as_is(&machine.path("data/parlor.db")).await.unwrap();
    let schema = store.schema().await.unwrap();
    store.close().await.unwrap();
    schema.pending
}

/// Field scenario: upgrade. The browser tests have the page's part.
#[tokio::test]
async fn a_game_goes_on_through_an_upgrade_and_through_the_way_back() {
    let machine = Machine::new();
    let server = machine.serve("");
    let people = machine.guests().await;
    let (table, ann) = (Table::hearts(&people).await, &people[0]);
    ann.play_first(&table, 1).await;
    let before = ann.state(&table).await;
    drop(server);
    fails(&mut machine.command("admin roll-back --yes"), "there is no copy");

    machine.sql(UNDO_RECORD).await;
    fails(&mut machine.server(""), "the migration m015_operations failed, and nothing was changed");
    machine.sql(UNDO_COLUMN).await;
    fails(&mut machine.command("admin invite"), "from an earlier release");
    let server = machine.serve("");
    assert_eq!(ann.state(&table).await, before);
    ann.play_first(&table, 2).await;
    fails(&mut machine.command("admin roll-back --yes"), "already serving");
    drop(server);

    succeeds(&mut machine.command("admin roll-back --yes"));
    assert_eq!(pending(&machine).await, ["m015_operations"]);
    let _server = machine.serve("");
    assert_eq!(ann.state(&table).await, before);
    assert!(table.play_round(&people).await);
}

#[tokio::test]
async fn a_release_runs_on_a_later_schema_unless_that_names_a_later_release() {
    let machine = Machine::new();
    drop(machine.serve(""));
    machine.sql("INSERT INTO seaql_migrations VALUES ('m999_future', 0); CREATE TABLE future (id text)").await;
    let server = machine.serve("");
    machine.guests::<1>().await;
    drop(server);
    machine.sql("UPDATE site_values SET value = '99.10.0' WHERE name = 'oldest_release'").await;
    fails(&mut machine.server(""), "this data needs Parlor 99.10.0 or newer");
    fails(&mut machine.command("admin invite"), "this data needs Parlor 99.10.0 or newer");
}

#[tokio::test]
async fn a_wipe_empties_a_stopped_site_once_it_is_confirmed() {
    let machine = Machine::new();
    let wipe = |answer: &str| {
        let mut child = machine.command("admin wipe").spawn().unwrap();
        child.stdin.take().unwrap().write_all(answer.as_bytes()).ok();
        child.wait_with_output().unwrap().status.code()
    };
    let server = machine.serve("");
    machine.stranger().as_account("Ann").await;
    assert_eq!(wipe("wipe\n"), Some(1));
    drop(server);
    assert_eq!([wipe(""), wipe("y\n")], [Some(1); 2]);
    succeeds(&mut machine.command("admin reset-link Ann"));
    assert_eq!(wipe("wipe\r\n"), Some(0));
    let _server = machine.serve("");
    assert_ne!(machine.stranger().sign_in("Ann", PASSWORD).await.status, 200);
    machine.stranger().as_account("Ann").await;
}
