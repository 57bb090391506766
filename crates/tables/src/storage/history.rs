//! The index of finished games by person. It is rewritten with its room, so it follows merges, deletions and a change
//! of who may watch.

use parlor_accounts::UserId;
use parlor_base::{ApiResult, Millis};
use parlor_store::entity;
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DbErr, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect, Select,
};

use super::rows::{result, table};
use super::{Storage, Stored, read_table};
use crate::room::Room;

entity!(entry "history" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub table_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    pub game: String,
    /// Whether the game shows on this person's profile.
    pub public: bool,
    pub finished_at: i64,
});

/// One page of someone's finished games, the latest first.
#[derive(Clone, Debug)]
pub struct HistoryPage {
    pub user: UserId,
    pub public_only: bool,
    pub game: Option<String>,
    /// When the last game of the page before ended, and its table.
    pub before: Option<(Millis, String)>,
    pub limit: u64,
}

impl HistoryPage {
    /// It reads one stretch of one index, however deep the page lies.
    pub fn query(&self) -> Select<entry::Entity> {
        let mut query = entry::Entity::find().filter(entry::Column::UserId.eq(self.user.as_str()));
        if self.public_only {
            query = query.filter(entry::Column::Public.eq(true));
        }
        if let Some(game) = &self.game {
            query = query.filter(entry::Column::Game.eq(game));
        }
        if let Some((at, table)) = &self.before {
            let key = Expr::tuple([Expr::col(entry::Column::FinishedAt), Expr::col(entry::Column::TableId)]);
            query = query.filter(key.lt(Expr::tuple([Expr::val(*at), Expr::val(table.as_str())])));
        }
        query.order_by_desc(entry::Column::FinishedAt).order_by_desc(entry::Column::TableId).limit(self.limit)
    }
}

impl Storage {
    pub async fn history(&self, page: &HistoryPage) -> ApiResult<Vec<(Millis, Stored)>> {
        let entries = page.query().all(self.reader()).await?;
        let listed = table::Column::Id.is_in(entries.iter().map(|entry| &entry.table_id));
        let mut rows = table::Entity::find().filter(listed).all(self.reader()).await?;
        let with_table = |entry: entry::Model| {
            let row = rows.swap_remove(rows.iter().position(|row| row.id == entry.table_id)?);
            Some((entry.finished_at, read_table(row).ok()?))
        };
        Ok(entries.into_iter().filter_map(with_table).collect())
    }
}

pub async fn finished_at(db: &impl ConnectionTrait, id: &str) -> Result<Option<Millis>, DbErr> {
    result::Entity::find_by_id(id).select_only().column(result::Column::FinishedAt).into_tuple().one(db).await
}

/// Lists a game that has a result for all who sat at it, or for its host if only bots did.
pub(super) async fn write(db: &impl ConnectionTrait, id: &str, room: &Room) -> Result<(), DbErr> {
    if room.outcome.is_none() {
        return Ok(());
    }
    let Some(finished_at) = finished_at(db, id).await? else { return Ok(()) };
    entry::Entity::delete_many().filter(entry::Column::TableId.eq(id)).exec(db).await?;
    let rows = room.members.iter().filter(|user| room.belongs_to(user)).map(|user| {
        let public = room.admits(None).is_ok() && room.has_seated(user);
        entry::Model { table_id: id.into(), user_id: user.to_string(), game: room.game.clone(), public, finished_at }
            .into_active_model()
    });
    entry::Entity::insert_many(rows).exec_without_returning(db).await.map(drop)
}
