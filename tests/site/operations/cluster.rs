//! Several real processes on PostgreSQL and NATS, and what happens when any of them fails.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::fs;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::{join, join_all};
use parlor_store::{Purpose, Store};
use sea_orm::{ConnectionTrait, Statement};
use serde_json::{Value, json};

use super::{Machine, succeeds};
use crate::support::{Caller, Nats, PASSWORD, Postgres, Served, Table, eventually};

const LEASE_SECONDS: u64 = 2;
const LOG: &str = "nodes.log";

struct Cluster {
    machine: Machine,
    postgres: Postgres,
    nats: Nats,
    store: Store,
}

struct Node {
    server: Served,
    id: String,
}

impl Node {
    /// The same person, as a visitor of this node.
    fn serves(&self, person: &Caller) -> Caller {
        person.via(Arc::new(Mutex::new(self.server.address)))
    }

    fn stranger(&self) -> Caller {
        Caller::at(Arc::new(Mutex::new(self.server.address)))
    }
}

impl Cluster {
    async fn new() -> Self {
        let (machine, postgres, nats) = (Machine::new(), Postgres::new(), Nats::new());
        succeeds(&mut machine.command(&format!("migrate --database-url {}", postgres.url())));
        let store = Store::connect(&postgres.url().parse().unwrap(), Purpose::Command).await.unwrap();
        Self { machine, postgres, nats, store }
    }

    fn flags(&self) -> String {
        format!("--database-url {} --nats-url {} --lease-seconds {LEASE_SECONDS}", self.postgres.url(), self.nats.url())
    }

    /// With no roles named, it has all.
    fn node(&self, roles: &str) -> Node {
        let log = fs::File::options().create(true).append(true).open(self.machine.path(LOG)).unwrap();
        let mut server = Served::logging(self.machine.server(&format!("{} --roles={roles}", self.flags())).stderr(log));
        let id = server.next_line().split([' ', ',']).nth(4).unwrap().into();
        Node { server, id }
    }

    async fn column(&self, query: &str) -> Vec<String> {
        let db = self.store.reader();
        let rows =
            eventually(async || db.query_all_raw(Statement::from_string(db.get_database_backend(), query)).await.ok());
        rows.await.iter().map(|row| row.try_get_by_index(0).unwrap()).collect()
    }

    /// Where in `nodes` the table's owner is.
    async fn owner(&self, table: &Table, nodes: &[Node]) -> usize {
        let query = format!("SELECT owner FROM tables WHERE id = '{}' AND owner IN (SELECT id FROM nodes)", table.id);
        let id = eventually(async || self.column(&query).await.pop()).await;
        nodes.iter().position(|node| node.id == id).unwrap()
    }
}

/// The nodes' log is shown if the test fails.
impl Drop for Cluster {
    fn drop(&mut self) {
        eprintln!("{}", fs::read_to_string(self.machine.path(LOG)).unwrap_or_default());
    }
}

/// Someone who plays every seat of a table, as a program would: a move is sent until it is acknowledged.
struct Player {
    table: Table,
    person: Caller,
    acknowledged: RefCell<Vec<(Value, Value)>>,
}

impl Player {
    /// Tries one node after another, as a load balancer would.
    async fn insist(&self, nodes: &RefCell<Vec<Caller>>, first: usize, path: &str, body: Option<&Value>) -> Value {
        let (method, body) = body.map_or(("GET", String::new()), |body| ("POST", body.to_string()));
        let (path, mut turn) = (self.table.path(path), first);
        eventually(async || {
            let address = nodes.borrow()[turn % 3].address();
            turn += 1;
            let person = self.person.via(Arc::new(Mutex::new(address)));
            let sending = tokio::time::timeout(Duration::from_secs(1), person.send(method, &path, body.as_bytes()));
            Some(sending.await.ok()?.ok().filter(|answer| answer.status != 503)?.ok())
        })
        .await
    }

    async fn play(&self, nodes: &RefCell<Vec<Caller>>, done: &Cell<bool>) {
        while !done.get() {
            let turn = self.acknowledged.borrow().len();
            let decision = self.insist(nodes, turn, "?moves=all", None).await["decision"].take();
            let is_new = self.acknowledged.borrow().iter().all(|(request, _)| request["decision"] != decision["id"]);
            assert!(is_new, "a node showed a decision that had been answered");
            let request = json!({"decision": decision["id"], "move": decision["moves"][0]});
            let answer = self.insist(nodes, turn + 1, "/moves", Some(&request)).await;
            self.acknowledged.borrow_mut().push((request, answer));
            // The pace keeps a game from ending before the test does.
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }
}

async fn all_play_on(players: &[Player]) {
    let counts = || players.iter().map(|player| player.acknowledged.borrow().len());
    let before: Vec<_> = counts().collect();
    eventually(async || counts().zip(&before).all(|(now, before)| now >= before + 6).then_some(())).await;
}

/// A socket's watch, which must go on giving news without being asked again.
async fn sees_more(socket: &mut crate::support::Socket, person: &Caller, table: &Table) {
    let now = eventually(async || person.get(&table.path("")).await.json["seq"].as_u64()).await;
    socket.until(|message| message["type"] == "update" && message["seq"].as_u64() > Some(now)).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS: `cargo xtask test cluster`"]
async fn three_nodes_lose_and_double_no_move_when_any_part_dies_stalls_or_restarts() {
    let mut cluster = Cluster::new().await;
    let mut nodes = [(); 3].map(|()| cluster.node(""));
    let mut players = Vec::new();
    for node in nodes.iter().cycle().take(6) {
        let person = node.stranger().as_guest("Ann").await;
        let new = json!({"game": "hearts", "options": {"target": 500}, "seats": vec!["me"; 4], "start": true});
        players.push(Player { table: person.open(new).await, person, acknowledged: RefCell::default() });
    }
    let (addresses, done) = (RefCell::new(Vec::from_iter(nodes.iter().map(Node::stranger))), Cell::new(false));
    let Player { table, person, .. } = &players[0];

    let trouble = async {
        all_play_on(&players).await;
        let killed = cluster.owner(table, &nodes).await;
        let watcher = nodes[(killed + 1) % 3].serves(person);
        let (mut socket, _) = watcher.watch(table).await;
        nodes[killed].server.signal("KILL");
        all_play_on(&players).await;
        sees_more(&mut socket, &watcher, table).await;
        nodes[killed] = cluster.node("");
        addresses.borrow_mut()[killed] = nodes[killed].stranger();

        let stalled = cluster.owner(table, &nodes).await;
        let watcher = nodes[(stalled + 1) % 3].serves(person);
        let (mut socket, _) = watcher.watch(table).await;
        let (mut stranded, _) = nodes[stalled].serves(person).watch(table).await;
        nodes[stalled].server.signal("STOP");
        all_play_on(&players).await;
        assert_ne!(cluster.owner(table, &nodes).await, stalled);
        nodes[stalled].server.signal("CONT");
        // It has missed messages, so its pages must connect again.
        while stranded.next().await.is_some() {}
        all_play_on(&players).await;
        sees_more(&mut socket, &watcher, table).await;

        for outage in [Duration::ZERO, Duration::from_secs(LEASE_SECONDS + 1)] {
            cluster.nats.stop();
            // A socket that can hear nothing is closed.
            while socket.next().await.is_some() {}
            tokio::time::sleep(outage).await;
            cluster.nats.start();
            all_play_on(&players).await;
            cluster.postgres.stop();
            tokio::time::sleep(outage).await;
            cluster.postgres.start();
            all_play_on(&players).await;
        }
        for node in &nodes {
            let watcher = node.serves(person);
            eventually(async || (watcher.get("/api/ready").await.status == 200).then_some(())).await;
            sees_more(&mut watcher.watch(table).await.0, &watcher, table).await;
        }
        done.set(true);
    };
    join(trouble, join_all(players.iter().map(|player| player.play(&addresses, &done)))).await;

    for Player { table, person, acknowledged } in players {
        let acknowledged = acknowledged.take();
        let stored =
            format!("SELECT decision FROM table_steps WHERE table_id = '{}' AND decision IS NOT NULL", table.id);
        let stored = cluster.column(&format!("{stored} ORDER BY revision")).await;
        assert_eq!(
            stored,
            Vec::from_iter(acknowledged.iter().map(|(request, _)| request["decision"].as_str().unwrap()))
        );
        for (node, (request, answer)) in nodes.iter().cycle().zip(acknowledged).step_by(5) {
            assert_eq!(node.serves(&person).act(&table, "moves", request).await.ok(), answer);
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS: `cargo xtask test cluster`"]
async fn a_node_whose_lease_is_gone_can_write_nothing_even_before_it_knows() {
    let cluster = Cluster::new().await;
    let node = cluster.node("");
    let ann = node.stranger().as_guest("Ann").await;
    let table = ann.open(json!({"game": "hearts", "seats": vec!["me"; 4], "start": true})).await;
    let request = ann.first_moves(&table, 1).await;
    cluster.store.writer().execute_unprepared("UPDATE tables SET owner = 'another'").await.unwrap();
    assert_eq!(ann.act(&table, "moves", request.clone()).await.refusal(), (503, "unavailable"));
    assert!(cluster.column("SELECT lines FROM table_steps WHERE decision IS NOT NULL").await.is_empty());
    // No node has that id, so the table can be leased again.
    ann.act(&table, "moves", request).await.ok();
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS: `cargo xtask test cluster`"]
async fn with_split_roles_hearts_restarts_while_sign_in_and_euchre_carry_on() {
    let cluster = Cluster::new().await;
    let [web, _accounts, _jobs, _euchre, mut hearts] =
        ["web", "accounts", "jobs", "euchre", "hearts"].map(|roles| cluster.node(roles));
    assert!(
        succeeds(&mut cluster.machine.command(&format!("doctor {}", cluster.flags()))).contains("roles: eras, gems")
    );
    assert_eq!(hearts.stranger().get("/api/games").await.status, 404);
    hearts.stranger().get("/api/ready").await.ok();

    let ann = web.stranger().as_account("Ann").await;
    let new = |game| json!({"game": game, "seats": vec!["me"; 4], "clock": {"turn_seconds": 600}, "start": true});
    let (paused, going) = (ann.open(new("hearts")).await, ann.open(new("euchre")).await);
    let (mut socket, before) = ann.watch(&paused).await;
    let request = ann.first_moves(&paused, 1).await;

    hearts.server.signal("TERM");
    assert!(hearts.server.wait().success());
    let beat = "SELECT CAST(uptime AS text) FROM uptime WHERE game = ";
    let stood_at = cluster.column(&format!("{beat} 'hearts'")).await;
    let euchre_at = cluster.column(&format!("{beat} 'euchre'")).await;
    web.stranger().sign_in("Ann", PASSWORD).await.ok();
    for _ in 0..10 {
        ann.play_first(&going, 1).await;
    }
    eventually(async || (cluster.column(&format!("{beat} 'euchre'")).await != euchre_at).then_some(())).await;
    assert_eq!(cluster.column(&format!("{beat} 'hearts'")).await, stood_at, "the clocks of Hearts ran without it");

    let _hearts = cluster.node("hearts");
    assert_eq!(socket.expect("snapshot").await["view"], before["view"]);
    ann.act(&paused, "moves", request).await.ok();
    socket.expect("update").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS: `cargo xtask test cluster`"]
async fn no_flag_falls_while_the_games_only_node_is_stalled_or_no_node_serves_the_web() {
    const TURN: u64 = 12;
    let cluster = Cluster::new().await;
    let (mut web, snell) = (cluster.node("web,accounts"), cluster.node("snell"));
    let ann = web.stranger().as_guest("Ann").await;
    let new = json!({"game": "snell", "seats": ["me", "me"], "clock": {"turn_seconds": TURN}, "start": true});
    let table = ann.open(new).await;
    // The time of another process cannot be moved on.
    let outage = || tokio::time::sleep(Duration::from_secs(TURN + 1));

    ann.play_first(&table, 1).await;
    snell.server.signal("STOP");
    outage().await;
    snell.server.signal("CONT");
    assert_eq!(ann.state(&table).await["status"], "playing");

    ann.play_first(&table, 1).await;
    web.server.signal("TERM");
    web.server.wait();
    outage().await;
    let web = cluster.node("web");
    assert_eq!(web.serves(&ann).state(&table).await["status"], "playing");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS: `cargo xtask test cluster`"]
async fn people_on_different_nodes_share_the_lobby_chat_presence_queues_and_revocation() {
    let cluster = Cluster::new().await;
    let nodes = [(); 3].map(|()| cluster.node(""));
    let [ann, ben] = [nodes[0].stranger().as_account("Ann").await, nodes[1].stranger().as_account("Ben").await];
    for (one, other) in [(&ann, &ben), (&ben, &ann)] {
        one.call("PUT", &format!("/api/friends/{}", other.id), json!({})).await.ok();
    }
    let ben_is_online = async |online: bool| {
        eventually(async || (ann.get("/api/friends").await.ok()["friends"][0]["online"] == online).then_some(())).await;
    };
    ben_is_online(false).await;
    let (mut anns, mut bens) = (ann.socket().await, ben.socket().await);
    ben_is_online(true).await;

    bens.send(json!({"type": "lobby", "on": true})).await;
    bens.send(json!({"type": "follow", "channel": "lobby", "on": true})).await;
    bens.drain().await;
    ann.open(json!({"game": "snell", "visibility": "public", "seats": ["me", "open"]})).await;
    bens.expect("lobby").await;
    ann.post("/api/chat/lobby", json!({"text": "anyone?"})).await.ok();
    assert_eq!(bens.expect("chat").await["message"]["text"], "anyone?");

    for person in [&ann, &ben] {
        person.call("PUT", "/api/queue", json!({"game": "snell", "pace": "standard"})).await.ok();
    }
    let seated =
        eventually(async || cluster.column("SELECT id FROM tables WHERE status = 'playing'").await.pop()).await;
    let table = Table { id: seated, code: String::new() };
    ann.act(&table, "resign", json!({})).await.ok();
    let unsigned = "SELECT consumer FROM receipts WHERE due_at IS NOT NULL";
    eventually(async || cluster.column(unsigned).await.is_empty().then_some(())).await;
    let rated = cluster.column("SELECT user_id FROM rating_changes").await;
    assert_eq!((rated.len(), HashSet::from_iter(rated)), (2, HashSet::from([ann.id.clone(), ben.id.clone()])));
    assert_eq!(cluster.column("SELECT id FROM tables").await.len(), 2);

    nodes[1].server.signal("KILL");
    ben_is_online(false).await;
    nodes[2].serves(&ann).call("DELETE", "/api/sessions", json!({})).await.ok();
    anns.expect("revoked").await;
}
