//! The backups that the server takes, and their panel in the console.

use std::fs;
use std::path::Path;
use std::time::Duration;

use parlor_backup::{BackupSettings, Backups, Folder, Keys};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Caller, Site, Table, eventually};

const BACKUPS: &str = "/api/console/backups";
const DAY: u64 = 24 * 60 * 60;

async fn site_with(folder: &Path) -> (Site, BackupSettings, Caller) {
    let settings =
        BackupSettings { keys: Keys::parse(&Keys::generate()).unwrap(), folder: folder.into(), hour: 2, days: 2 };
    let given = settings.clone();
    let site = Site::with(move |parts| parts.backups = Some(given.clone())).await;
    let olga = site.operator("Olga").await;
    (site, settings, olga)
}

async fn once(olga: &Caller, holds: impl Fn(&Value) -> bool) -> Value {
    eventually(async || {
        Some(olga.get(BACKUPS).await.ok()).filter(|list| list["plan"]["running"] == false && holds(list))
    })
    .await
}

/// Moves on to the time of the next backup, and gives the list after that try.
async fn next_try(site: &Site, olga: &Caller) -> Value {
    let due = olga.get(BACKUPS).await.ok()["plan"]["next_at"].as_i64().unwrap();
    site.clock.skip(Duration::from_millis((due - site.clock.now()).max(0) as u64));
    once(olga, |list| list["plan"]["next_at"].as_i64() > Some(due)).await
}

fn names(list: &Value) -> Vec<&str> {
    list["files"].as_array().unwrap().iter().map(|file| file["name"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn each_night_has_one_backup_even_with_two_servers_and_old_ones_go() {
    let folder = TempDir::new().unwrap();
    let (mut site, settings, olga) = site_with(folder.path()).await;
    fs::write(folder.path().join("mine.age"), "kept").unwrap();
    let first = next_try(&site, &olga).await;
    let second = next_try(&site, &olga).await;
    assert_eq!((names(&first).len(), names(&second).len()), (2, 3));
    assert_eq!(names(&next_try(&site, &olga).await)[1..], [names(&second)[0], "mine.age"]);

    // A night on which the server was down is made up for at its start.
    site.stop().await;
    site.skip(DAY + DAY / 4);
    let started = site.clock.now();
    site.restart().await;
    once(&olga, |list| list["files"][0]["taken_at"].as_i64() >= Some(started - 1000)).await;

    let elsewhere = TempDir::new().unwrap();
    let twin = BackupSettings { folder: elsewhere.path().into(), ..settings };
    let twin = Backups::start(twin, site.store().clone(), site.clock.clone()).await.unwrap();
    tokio::spawn(twin.clone().keep_nights());
    let night = olga.get(BACKUPS).await.ok()["plan"]["next_at"].as_i64().unwrap();
    next_try(&site, &olga).await;
    eventually(async || (!twin.state().await.unwrap().running).then_some(())).await;
    let files = [folder.path(), elsewhere.path()].map(|folder| Folder(folder.into()).list().unwrap());
    assert_eq!(files.iter().flatten().filter(|file| file.taken_at >= night).count(), 1);
}

#[tokio::test]
async fn a_backup_that_fails_says_why_and_is_tried_again_in_an_hour() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("backups");
    fs::write(&folder, "in the way").unwrap();
    let (site, _, olga) = site_with(&folder).await;
    let failed = next_try(&site, &olga).await;
    assert!(failed["plan"]["problem"].as_str().unwrap().contains("cannot write in"));
    assert!(failed["plan"]["next_at"].as_i64().unwrap() <= site.clock.after(Duration::from_hours(1)));
    fs::remove_file(&folder).unwrap();
    let mended = next_try(&site, &olga).await;
    assert_eq!((names(&mended).len(), &mended["plan"]["problem"]), (1, &Value::Null));
}

#[tokio::test]
async fn an_operator_takes_verifies_and_downloads_a_backup() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("backups");
    let (site, _, olga) = site_with(&folder).await;
    Table::hearts(&site.guests().await).await;
    olga.post(BACKUPS, json!({})).await.ok();
    let list = once(&olga, |list| !names(list).is_empty()).await;
    let name = names(&list)[0];
    assert_eq!(olga.get(&format!("{BACKUPS}/{name}")).await.bytes, fs::read(folder.join(name)).unwrap());
    fs::write(parent.path().join("outside.age"), "").unwrap();
    assert_eq!(olga.get(&format!("{BACKUPS}/..%2Foutside.age")).await.refusal(), (404, "backup_not_found"));

    let verdict = async || {
        olga.post(&format!("{BACKUPS}/{name}/verify"), json!({})).await.ok();
        once(&olga, |list| list["files"][0]["check"]["verdict"] != "running").await["files"][0]["check"].take()
    };
    let sound = verdict().await;
    assert_eq!((&sound["verdict"], &sound["games"]), (&json!("sound"), &json!(1)));
    fs::write(folder.join(name), "rot").unwrap();
    assert_eq!(verdict().await["verdict"], "failed");
}
