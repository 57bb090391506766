//! The tables as a whole, for the operator. Nothing here shows a join code or anything of a game's state.

use parlor_base::{ApiResult, Millis};
use parlor_search::Catalog;
use parlor_store::Store;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect, Select};
use serde::Serialize;
use utoipa::ToSchema;

use crate::storage::Storage;
use crate::storage::rows::table::{Column, Entity};
use crate::wire::TableList;
use crate::{Tables, no_such_table, refused};

const LIST_LIMIT: u64 = 100;

/// How many unfinished tables a game has.
#[derive(Serialize, ToSchema)]
pub struct TableCount {
    pub game: String,
    pub waiting: i64,
    pub playing: i64,
}

fn unfinished() -> Select<Entity> {
    Entity::find().filter(Column::Status.is_in(["waiting", "playing"]))
}

impl Tables {
    /// The liveliest unfinished tables, private ones too.
    pub async fn all_unfinished(&self, game: Option<&str>) -> ApiResult<TableList> {
        let tables = game.into_iter().fold(unfinished(), |tables, game| tables.filter(Column::Game.eq(game)));
        self.list(self.0.storage.latest(tables, LIST_LIMIT).await?, None).await
    }

    pub async fn counts(&self) -> ApiResult<Vec<TableCount>> {
        let groups =
            unfinished().select_only().columns([Column::Game, Column::Status]).column_as(Column::Id.count(), "n");
        let groups = groups.group_by(Column::Game).group_by(Column::Status);
        let groups: Vec<(String, String, i64)> = groups.into_tuple().all(self.0.storage.reader()).await?;
        let count = |game: &str, status: &str| {
            groups.iter().find(|group| group.0 == game && group.1 == status).map_or(0, |group| group.2)
        };
        let of = |game: &str| TableCount {
            game: game.into(),
            waiting: count(game, "waiting"),
            playing: count(game, "playing"),
        };
        Ok(self.0.catalog.iter().map(|title| of(title.id())).collect())
    }

    /// How many tables this process has in memory.
    pub fn loaded(&self) -> usize {
        self.0.registry.count()
    }

    /// The time of day since which a game could be played without a break. While it cannot, that is now.
    pub fn playable_since(&self, game: &str) -> Millis {
        self.0.uptime.playable_since(game)
    }

    /// Whether the database took the latest heartbeat, and so can be expected to take a move.
    pub fn can_store(&self) -> bool {
        self.0.uptime.is_running()
    }
}

/// What came of replaying every running game.
pub struct Rehearsal {
    games: usize,
    /// The ids of the tables that could not go on.
    damaged: Vec<String>,
}

impl Rehearsal {
    /// How many games there are, if all could go on.
    pub fn sound(self) -> Result<usize, String> {
        let Some(first) = self.damaged.first() else { return Ok(self.games) };
        Err(format!(
            "it restores, but {} of its {} running games do not replay, such as table {first}",
            self.damaged.len(),
            self.games
        ))
    }
}

/// Replays the running games of a database on which no server need be running, and changes nothing.
pub async fn rehearse(store: &Store, catalog: &Catalog) -> ApiResult<Rehearsal> {
    let running = Entity::find().filter(Column::Status.eq("playing")).select_only().column(Column::Id);
    let ids: Vec<String> = running.into_tuple().all(store.reader()).await?;
    let (storage, mut rehearsal) =
        (Storage::start(store.clone(), None), Rehearsal { games: ids.len(), damaged: Vec::new() });
    for id in ids {
        if replay(&storage, catalog, &id).await.is_err() {
            rehearsal.damaged.push(id);
        }
    }
    Ok(rehearsal)
}

async fn replay(storage: &Storage, catalog: &Catalog, id: &str) -> ApiResult<()> {
    let table = storage.find(id).await?.ok_or_else(no_such_table)?;
    let log = storage.log(id, table.revision).await?;
    let mut game = table.room.set_up(catalog.get(&table.room.game).map_err(refused)?.rules())?;
    log.iter().try_for_each(|line| game.replay(line).map(drop).map_err(refused))
}
