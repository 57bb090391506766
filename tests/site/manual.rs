//! What the docs say, where a program can check it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::support::{Caller, Site, eventually, run};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

/// Every file in a folder of the project, and below it.
fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(path) } else { vec![path] }).collect()
}

fn pages() -> impl Iterator<Item = PathBuf> {
    files("docs").into_iter().filter(|path| path.extension().is_some_and(|ending| ending == "md"))
}

/// The lines of a page that are outside its blocks of code.
fn prose(page: &str) -> impl Iterator<Item = &str> {
    page.split("```").step_by(2).flat_map(str::lines)
}

/// The name by which GitHub links to a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_that_exist() {
    let mut broken = Vec::new();
    for page in pages().chain([Path::new(ROOT).join("README.md")]) {
        let text = read(&page);
        let links = prose(&text).flat_map(|line| line.split("](").skip(1)).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || prose(&read(&target)).any(|line| line.starts_with('#') && anchor(line) == heading);
            if !(target.exists() && (heading.is_empty() || has_heading())) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_lists_every_page() {
    let readme = read("README.md");
    for page in pages() {
        let link = format!("(docs/{})", page.file_name().unwrap().display());
        assert!(readme.contains(&link), "README.md has no link {link}");
    }
}

#[test]
fn the_page_of_settings_has_every_setting_with_its_default() {
    let plain = |text: &str| text.replace(['`', ','], "");
    let help = String::from_utf8(run(&["serve", "--help"], "").stdout).unwrap();
    let mut real = BTreeMap::new();
    for entry in help.split("\n      --").skip(1) {
        let (name, rest) = entry.split_once(char::is_whitespace).unwrap();
        let default = rest.split_once("[default: ").and_then(|(_, rest)| rest.split(']').next());
        real.insert(name, plain(default.unwrap_or(if rest.starts_with('<') { "none" } else { "off" })));
    }
    real.remove("config").expect("the help lists its flags");

    let page = read("docs/settings.md");
    for row in page.lines().filter_map(|line| line.strip_prefix("| `")) {
        let (name, rest) = row.split_once("` | ").unwrap();
        assert_eq!(rest.split(" | ").next().map(plain), real.remove(name), "the default of {name}");
    }
    assert!(real.is_empty(), "docs/settings.md lacks {real:?}");
}

#[test]
fn no_platform_crate_but_the_atlas_names_a_game() {
    let catalog = parlor::games::catalog();
    let atlas = Path::new(ROOT).join("crates/atlas");
    for file in files("crates").into_iter().filter(|file| !file.starts_with(&atlas)) {
        let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).to_lowercase();
        let mut words = text.split(|letter: char| !letter.is_alphanumeric());
        let named = words.find(|&word| catalog.iter().any(|title| title.id() == word));
        assert_eq!(named, None, "{} names a game", file.display());
    }
}

/// Runs `examples/bot.mjs` to its end, with a new token of its owner's.
async fn example_bot(owner: &Caller, join_code: Option<&str>) -> Output {
    let token = owner.post("/api/tokens", json!({"name": "bot"})).await.ok()["token"].take();
    let mut node = Command::new("node");
    node.arg("examples/bot.mjs").arg(format!("http://{}/", owner.address())).args(join_code);
    node.current_dir(ROOT).env("PARLOR_TOKEN", token.as_str().unwrap());
    tokio::task::spawn_blocking(move || node.output().expect("Node.js is installed")).await.unwrap()
}

fn result(Output { status, stdout, stderr }: Output) -> Value {
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    serde_json::from_slice(&stdout).unwrap()
}

#[tokio::test]
async fn the_example_bot_plays_a_hand_of_hearts() {
    let site = Site::start().await;
    let ann = site.account("Ann").await;
    let result = result(example_bot(&ann, None).await);
    let record = ann.get(&format!("/api/tables/{}/record", result["table"].as_str().unwrap())).await.ok();
    let own_moves = record["moves"].as_array().unwrap().iter().filter(|entry| entry[0] == result["seat"]);
    assert_eq!(own_moves.count(), 3 + 13);
    assert_eq!(result["outcome"]["scores"].as_array().unwrap().len(), 4);
}

#[tokio::test]
async fn the_example_bot_joins_another_game_by_its_code_and_tells_of_a_wrong_one() {
    let site = Site::start().await;
    let (ann, ben) = (site.account("Ann").await, site.account("Ben").await);
    let table = ben.open(json!({"game": "golf", "options": {"holes": 1}, "seats": ["me", "open"]})).await;
    let host = async {
        eventually(async || (ben.act(&table, "start", json!({})).await.status == 200).then_some(())).await;
        eventually(async || (!table.play_round(std::slice::from_ref(&ben)).await).then_some(())).await;
    };
    let (played, ()) = tokio::join!(example_bot(&ann, Some(&table.code)), host);
    assert_eq!(
        result(played),
        json!({"table": table.id, "seat": 1, "outcome": ben.state(&table).await["room"]["outcome"]})
    );

    let refused = example_bot(&ann, Some("AAAAAAAA")).await;
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("unknown_code"));
}
