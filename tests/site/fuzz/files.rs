//! Maps, pictures, backups and the settings file.

use std::fs;

use image::ImageFormat;
use parlor_atlas::files::{self, Hints, Thumbnail};
use parlor_backup::Keys;
use parlor_eras::map;
use parlor_eras::wire::CustomMap;
use parlor_rules::{Action, SeededLuck};
use parlor_store::{Schema, Store};
use rand::RngExt;
use sea_orm::ConnectionTrait;
use serde_json::{Value, json};

use super::mutation::Mutator;
use super::{on, properties};
use crate::accounts::avatars::picture;
use crate::compatibility::Fixtures;
use crate::support::{Site, gzip, parlor, seal, unseal};

properties!(
    a_map_is_refused_or_can_be_written_read_again_and_played,
    a_damaged_picture_is_refused_or_taken,
    a_damaged_backup_is_refused_or_restored,
    a_damaged_settings_file_is_refused_or_read
);

async fn a_map_is_refused_or_can_be_written_read_again_and_played(seed: u64) {
    let (mut mutator, catalog, fixtures) = (Mutator::new(seed), parlor::games::catalog(), Fixtures::all().remove(0));
    let [mut own, geojson] = ["map.json", "map.geojson"].map(|name| fixtures.text(name).parse::<Value>().unwrap());
    own["projection_bounds"] = json!({"minLng": 150, "maxLng": 210, "minLat": -20, "maxLat": 20});
    own["territories"][0]["holes"] = json!([[[20, 120], [40, 120], [30, 140]]]);
    own["territories"][1]["islands"] = json!([[[120, 20], [140, 20], [130, 40]]]);
    own["territories"][2]["geo_polygon"] = json!([[175, 0], [-175, 0], [180, 10]]);
    let mut bare = geojson.clone();
    bare.as_object_mut().unwrap().remove("connections");
    let (rules, mut played) = (catalog.get("eras").unwrap().rules(), 0);
    for sample in [&own, &geojson, &bare].into_iter().cycle().take(450) {
        let bytes = mutator.file(sample);
        on(&bytes, || {
            let Ok(file) = files::read(&bytes, &Hints::default()) else { return };
            let (again, playable) =
                (files::read(map::export(file.clone()).as_bytes(), &Hints::default()), map::check(&file));
            assert_eq!(again.unwrap().territories.len(), file.territories.len());
            files::export_geojson(&file);
            Thumbnail::of(&file);
            if playable.is_ok() {
                let mut options = json!({"map": "custom", "custom_map": CustomMap::of(&file, "edition".into())});
                let set_up = |options: &Value| rules.set_up(rules.info().version, 2, options.as_object()?).ok();
                set_up(&options).unwrap().advance(Action::Begin, &SeededLuck(seed), &[]).unwrap();
                played += 1;
                // A record carries the map in this form.
                mutator.json(&mut options["custom_map"]);
                on(options.to_string(), || {
                    set_up(&options).map(|mut game| game.advance(Action::Begin, &SeededLuck(seed), &[]))
                });
            }
        });
    }
    assert!(played > 10, "only {played}");
}

async fn a_damaged_picture_is_refused_or_taken(seed: u64) {
    let (mut mutator, site) = (Mutator::new(seed), Site::start().await);
    let ann = site.account("Ann").await;
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP].repeat(3) {
        let bytes = mutator.bytes(&picture(4, 4, format));
        let answer = ann.upload(&bytes).await;
        assert!(answer.status == 200 || answer.refusal().1.starts_with("picture_"), "{bytes:?}: {}", answer.text());
    }
}

/// The damage is inside the encryption, which would otherwise find all of it.
async fn a_damaged_backup_is_refused_or_restored(seed: u64) {
    let (mut mutator, folder, key) = (Mutator::new(seed), tempfile::tempdir().unwrap(), Keys::generate());
    let (file, keys) = (folder.path().join("backup.age"), Keys::parse(&key).unwrap());
    let store = Store::open_as_is(&folder.path().join("parlor.db")).await.unwrap();
    store.migrate(&Schema::steps()[..1]).await.unwrap();
    store
        .writer()
        .execute_unprepared("INSERT INTO users VALUES ('a', 'Ann', true, 1), ('b', 'Ben', false, 2)")
        .await
        .unwrap();
    parlor_backup::create(&store, &keys, &file, 0, || {}).await.unwrap();
    let lines: Vec<Value> = unseal(&fs::read(&file).unwrap(), &key).lines().map(|line| line.parse().unwrap()).collect();
    for _ in 0..25 {
        let mut lines: Vec<_> = lines.iter().map(|line| (line, line.to_string().into_bytes())).collect();
        let (one, other) = (mutator.0.random_range(0..lines.len()), mutator.0.random_range(0..lines.len()));
        match mutator.0.random_range(0..6) {
            0 => lines.swap(one, other),
            _ => lines[one].1 = mutator.file(lines[one].0),
        }
        let text: Vec<u8> = lines.into_iter().flat_map(|(_, line)| line.into_iter().chain([b'\n'])).collect();
        fs::write(&file, seal(&gzip(&text), &key)).unwrap();
        let before = store.schema().await.unwrap().applied;
        if let Err(error) = parlor_backup::restore(&file, &keys, &store, || {}).await {
            assert!(!error.is::<tokio::task::JoinError>(), "{error} on {}", String::from_utf8_lossy(&text));
            assert_eq!(store.schema().await.unwrap().applied, before);
        }
    }
}

async fn a_damaged_settings_file_is_refused_or_read(seed: u64) {
    let (mut mutator, folder) = (Mutator::new(seed), tempfile::tempdir().unwrap());
    let settings = Fixtures::all()[0].text("parlor.toml");
    let lines: Vec<_> = settings.lines().collect();
    for _ in 0..25 {
        let (line, other) = (mutator.pick(&lines), mutator.pick(&lines));
        let (key, value) = line.split_once(" = ").unwrap();
        let text = format!("{key} = {}", mutator.text(value, other));
        fs::write(folder.path().join("parlor.toml"), &text).unwrap();
        let output = parlor(folder.path(), &["backup", "list", "--backup-dir=none"]).output().unwrap();
        assert!(matches!(output.status.code(), Some(0 | 1)), "{text}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
