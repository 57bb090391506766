//! The real binary, killed between the ends of games and their rewards.

use std::sync::{Arc, Mutex};

use futures_util::future::{join_all, select_all};
use parlor_store::Store;
use sea_orm::ConnectionTrait;

use super::*;
use crate::support::{Served, eventually, parlor};

const HELD_BACK: usize = 2;
const RACING: usize = 6;

#[tokio::test]
async fn sigkill_between_a_games_end_and_its_rewards_loses_and_doubles_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let serve = || Served::start(&mut parlor(folder.path(), &["--listen", "127.0.0.1:0", "--no-rate-limits"]));
    let mut server = serve();
    let address = Arc::new(Mutex::new(server.address));
    let visitor = Caller::at(address.clone());
    let (ann, ben) = (visitor.as_account("Ann").await, visitor.as_account("Ben").await);
    let tables = join_all([(); HELD_BACK + RACING].map(|()| contest(&ann, &ben))).await;
    let store = Store::open(&folder.path().join("data/parlor.db")).await.unwrap();
    let sql = async |statement: &str| _ = store.writer().execute_unprepared(statement).await.unwrap();
    let restart = || {
        let server = serve();
        *address.lock().unwrap() = server.address;
        server
    };

    // The last write of a reward fails, so these games are sure to be over and unrewarded at the kill.
    sql("CREATE TRIGGER hold BEFORE INSERT ON rewards BEGIN SELECT RAISE(ABORT, 'held back'); END").await;
    for table in &tables[..HELD_BACK] {
        resign(&ben, table).await;
    }
    assert_eq!(figures(&ann).await, (0, 0));
    drop(server);
    sql("DROP TRIGGER hold").await;

    // These end all at once, and the kill falls wherever it does among their rewards.
    server = restart();
    let paths: Vec<_> = tables[HELD_BACK..].iter().map(|table| table.path("/resign")).collect();
    let (first, _, unanswered) = select_all(paths.iter().map(|path| Box::pin(ben.send("POST", path, b"{}")))).await;
    first.unwrap().ok();
    drop((server, unanswered));
    server = restart();
    for table in &tables[HELD_BACK..] {
        if ben.state(table).await["status"] != "over" {
            resign(&ben, table).await;
        }
    }

    let mut for_medals = 0;
    for table in &tables {
        let reward = eventually(async || Some(reward(&ann, table).await).filter(Value::is_object)).await;
        for_medals +=
            reward["medals"].as_array().unwrap().iter().map(|medal| medal["gold"].as_i64().unwrap()).sum::<i64>();
    }
    let for_wins = 20 + 20 + 25 + 25 + 30 + 30 + 35 + 35;
    let expect_all_once = async || {
        assert_eq!(figures(&ann).await, (for_wins + for_medals, 8 * 190));
        assert_eq!(figures(&ben).await.1, 8 * 50);
        let all = &records(&ann, "snell").await[0];
        assert_eq!(["games", "wins", "streak"].map(|key| &all[key]), [8; 3]);
        // Whatever today's date adds to these is as much a part of the sum.
        let earned = ann.get("/api/me/honours").await.ok()["unseen"].take();
        assert!(["first_game", "first_win", "company", "streak"].iter().all(|id| ids(&earned).contains(id)));
        let paid = earned.as_array().unwrap().iter().map(|medal| medal["gold"].as_i64().unwrap());
        assert_eq!(paid.sum::<i64>(), for_medals);
    };
    expect_all_once().await;
    drop(server);
    let _server = restart();
    expect_all_once().await;
}
