//! A site with the people of `access.txt`, and the things that its requests name.

use std::collections::HashMap;

use image::ImageFormat;
use parlor_backup::{BackupSettings, Keys};
use parlor_community::Role;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::lines::{Line, SOCKET};
use crate::accounts::avatars::picture;
use crate::maps::strip;
use crate::shop::stand_in::StandIn;
use crate::support::{Caller, PASSWORD, Site, Table, eventually, hasty};

/// The things that are tables.
pub const TABLES: [&str; 3] = ["{waiting}", "{playing}", "{over}"];

pub struct Scene {
    pub site: Site,
    /// In the order of `PEOPLE`.
    pub people: Vec<Caller>,
    /// Whether the tables that are made from now on are private.
    pub private: bool,
    things: HashMap<String, String>,
    /// The owner's opponent and friend.
    rival: Caller,
    names: usize,
    _stripe: StandIn,
    _backups: TempDir,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).into()
}

impl Scene {
    pub async fn new() -> Self {
        let (stripe, folder) = (StandIn::start().await, TempDir::new().unwrap());
        let (payments, keys) = (stripe.settings(), Keys::parse(&Keys::generate()).unwrap());
        let backups = BackupSettings { keys, folder: folder.path().into(), hour: 2, days: 2 };
        let site = Site::with(move |parts| {
            hasty(parts);
            (parts.stripe, parts.backups) = (Some(payments.clone()), Some(backups.clone()));
        })
        .await;
        let (rival, people, things) = (site.account("Rival").await, Vec::new(), HashMap::new());
        let mut scene =
            Self { site, people, private: false, things, rival, names: 0, _stripe: stripe, _backups: folder };
        scene.recast().await;
        scene
    }

    pub fn owner(&self) -> Caller {
        self.people[7].clone()
    }

    pub fn operator(&self) -> Caller {
        self.people[5].clone()
    }

    fn fresh_name(&mut self) -> String {
        self.names += 1;
        format!("Name{}", self.names)
    }

    async fn account(&mut self, role: Role) -> Caller {
        let name = self.fresh_name();
        let account = self.site.account(&name).await;
        if role != Role::Member {
            parlor_community::appoint(self.site.store(), &account.id.clone().into(), role, 0).await.unwrap();
        }
        account
    }

    /// Replaces all the people, and so all their things.
    pub async fn recast(&mut self) {
        let (moderator, operator) = (self.account(Role::Moderator).await, self.account(Role::Operator).await);
        let (player, owner) = (self.account(Role::Member).await, self.account(Role::Member).await);
        let banned = self.account(Role::Member).await;
        self.things = [("banned_name".into(), format!("Name{}", self.names))].into();
        moderator.post("/api/moderation/sanctions", json!({"user": banned.id, "measure": {"type": "ban"}})).await.ok();
        owner.call("PATCH", "/api/me/honours", json!({"audience": "nobody"})).await.ok();
        let (guest, program) = (self.site.guest("Guest").await, owner.program().await.0);
        self.people = vec![self.site.stranger(), guest, player, banned, moderator, operator, program, owner];
    }

    /// The line with its things in place, which are made if they are not there.
    pub async fn fill(&mut self, line: &Line) -> Line {
        self.things.remove("fresh");
        let mut filled = line.clone();
        for name in names_in(line) {
            if !self.things.contains_key(name) {
                let thing = self.make(name).await;
                self.things.insert(name.into(), thing);
            }
            for text in [&mut filled.path, &mut filled.body] {
                *text = text.replace(&format!("{{{name}}}"), &self.things[name]);
            }
        }
        filled
    }

    /// Forgets the things that a line may have changed.
    pub fn use_up(&mut self, line: &Line) {
        if line.method != "GET" && (line.method != SOCKET || line.body.contains("action")) {
            self.things.retain(|name, _| {
                ["bystander", "banned_name"].contains(&name.as_str()) || !names_in(line).any(|named| named == name)
            });
        }
    }

    async fn make(&mut self, name: &str) -> String {
        let (owner, operator, rival) = (self.owner(), self.operator(), self.rival.clone());
        let visibility = if self.private { "private" } else { "public" };
        match name {
            "fresh" => self.fresh_name(),
            "password" => PASSWORD.into(),
            "owner" => owner.id,
            "rival" => rival.id,
            "bystander" => self.account(Role::Member).await.id,
            "friend" => {
                self.befriend().await;
                rival.id
            }
            "blocked" => {
                let other = self.site.guest("Pest").await;
                owner.call("PUT", &format!("/api/blocks/{}", other.id), json!({})).await.ok();
                other.id
            }
            "session" => {
                let name = text(&owner.get("/api/me").await.ok()["user"]["name"]);
                let other = self.site.stranger().signed_in_by(self.site.stranger().sign_in(&name, PASSWORD).await);
                let sessions = other.get("/api/sessions").await.ok()["sessions"].take();
                text(&sessions.as_array().unwrap().iter().find(|session| session["current"] == true).unwrap()["id"])
            }
            "token" => owner.program().await.1,
            "avatar" => {
                rival.upload(&picture(8, 8, ImageFormat::Png)).await.ok();
                rival.picture_path().await.replace("/api/avatars/", "")
            }
            "waiting" => {
                let seats = ["me", "open", "open", "open"];
                owner.open(json!({"game": "euchre", "seats": seats, "visibility": visibility})).await.id
            }
            "own_room" => {
                owner.open(json!({"game": "snell", "seats": ["me", "open"], "visibility": "private"})).await.id
            }
            "code" => owner.open(json!({"game": "snell", "seats": ["me", "open"], "visibility": "private"})).await.code,
            "playing" => {
                let table =
                    Table::of(&[owner.clone(), rival], json!({"game": "snell", "visibility": visibility})).await;
                let first = owner.first_moves(&table, 1).await;
                self.things.extend(["decision", "move"].map(|key| (key.into(), text(&first[key]))));
                table.id
            }
            "over" => self.finished_game(visibility).await.id,
            "record" => owner.get(&self.finished_game(visibility).await.path("/record")).await.text(),
            "invitation" => {
                self.befriend().await;
                let table = rival.open(json!({"game": "snell", "seats": ["me", "open"]})).await;
                rival.post("/api/invitations", json!({"friend": owner.id, "table": table.id})).await.ok();
                let notes = owner.get("/api/notifications").await.ok()["notifications"].take();
                text(&notes.as_array().unwrap().iter().find(|note| note["table"] == table.id).unwrap()["id"])
            }
            "cup" | "running_cup" => {
                let cup =
                    json!({"name": "Cup", "game": "snell", "format": "round_robin", "clock": {"turn_seconds": 1200}});
                let id = text(&owner.post("/api/tournaments", cup).await.ok()["id"]);
                for person in [&owner, &rival] {
                    person.call("PUT", &format!("/api/tournaments/{id}/entry"), json!({})).await.ok();
                }
                if name == "running_cup" {
                    let started = owner.post(&format!("/api/tournaments/{id}/start"), json!({})).await.ok();
                    self.things.insert("cup_table".into(), text(&started["my_table"]));
                }
                id
            }
            // A game whose ranked queue nobody is in, so that whoever enters is not paired.
            "unwanted" => {
                self.site.sql("DELETE FROM queue_tickets").await;
                "hearts".into()
            }
            "puzzle" => text(&owner.get("/api/puzzles/snell").await.ok()[0]["puzzles"][0]["id"]),
            "map" => strip("Isles", 6).to_string(),
            "draft" | "submitted" | "listed" => {
                let id = text(&owner.post("/api/maps", strip("Isles", 6)).await.ok()["id"]);
                if name != "draft" {
                    let submitted = owner.post(&format!("/api/maps/{id}/submission"), json!({})).await.ok();
                    if name == "listed" {
                        let verdict = json!({"type": "approve", "edition": submitted["card"]["edition"]});
                        operator.post(&format!("/api/console/maps/{id}"), verdict).await.ok();
                    }
                }
                id
            }
            "order" => text(&owner.post("/api/shop/orders", json!({"gold": 500})).await.ok()["id"]),
            "message" => text(&owner.post("/api/chat/lobby", json!({"text": "Hello"})).await.ok()["id"]),
            "report" => {
                rival.post("/api/reports", json!({"user": owner.id})).await.ok();
                text(&operator.get("/api/moderation").await.ok()["reports"][0]["id"])
            }
            "link" => {
                operator.post("/api/console/invitations", json!({"hours": 1})).await.ok();
                text(&operator.get("/api/console/links").await.ok()["links"][0]["id"])
            }
            "backup" => {
                operator.post("/api/console/backups", json!({})).await.ok();
                let done = |list: &Value| list["plan"]["running"] == false && list["files"][0].is_object();
                let list =
                    eventually(async || Some(operator.get("/api/console/backups").await.ok()).filter(done)).await;
                text(&list["files"][0]["name"])
            }
            _ => panic!("there is no thing called {name}"),
        }
    }

    async fn befriend(&self) {
        let (owner, rival) = (&self.owner(), &self.rival);
        for (one, other) in [(owner, rival), (rival, owner)] {
            one.call("PUT", &format!("/api/friends/{}", other.id), json!({})).await.ok();
        }
    }

    async fn finished_game(&self, visibility: &str) -> Table {
        let people = [self.owner(), self.rival.clone()];
        let table = Table::of(&people, json!({"game": "snell", "visibility": visibility})).await;
        people[0].play_first(&table, 1).await;
        people[1].act(&table, "resign", json!({})).await.ok();
        table
    }
}

/// Each `{name}` of a line, a table before what belongs to it.
fn names_in(line: &Line) -> impl Iterator<Item = &str> {
    let braced = [&line.path, &line.body].into_iter().flat_map(|text| text.split('{').skip(1));
    let names = braced.filter_map(|rest| Some(rest.split_once('}')?.0));
    let mut names: Vec<_> =
        names.filter(|name| !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase() || c == '_')).collect();
    names.sort_by_key(|name| *name != "playing");
    names.into_iter()
}
