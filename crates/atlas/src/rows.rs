//! The rows, as the migration defines them.

use parlor_base::ApiResult;
use parlor_store::entity;
use sea_orm::sea_query::Expr;
use sea_orm::{ActiveModelTrait, ColumnTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, QueryFilter};

use crate::no_such_map;

entity!(map "maps" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    /// Nobody, for a built-in map.
    pub author_id: Option<String>,
    /// Counts the saves of the draft.
    pub revision: i64,
    pub saved_at: i64,
    /// These three are cards, as JSON: of the draft, the edition that awaits review, and the one in the hub.
    pub draft: String,
    pub submitted: Option<String>,
    pub published: Option<String>,
    pub submitted_at: Option<i64>,
    /// Why the last submission was rejected, or the map taken down.
    pub rejection: Option<String>,
    /// Counts the approvals.
    pub version: i32,
    pub published_at: i64,
    /// The published texts, folded for searching.
    pub words: String,
    pub plays: i64,
    pub ratings: i64,
    pub stars: i64,
    /// What the hub sorts by as the rating.
    pub score: i64,
});

entity!(draft "map_drafts" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub map_id: String,
    pub content: String,
});

entity!(edition "map_editions" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    /// The map may be gone.
    pub map_id: String,
    pub content: String,
    /// A table has been given it, so it is never deleted.
    pub pinned: bool,
});

entity!(rating "map_ratings" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub map_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    pub stars: i32,
});

entity!(report "map_reports" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub map_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    pub reason: String,
    pub at: i64,
});

/// Reads a map's row, which nobody else can then change until the transaction ends.
pub async fn lock(db: &DatabaseTransaction, id: &str) -> ApiResult<map::Model> {
    let id = Some(id).filter(|id| parlor_eras::map::is_id(id)).ok_or_else(no_such_map)?;
    let touch = map::Entity::update_many().col_expr(map::Column::Revision, Expr::col(map::Column::Revision));
    touch.filter(map::Column::Id.eq(id)).exec(db).await?;
    map::Entity::find_by_id(id).one(db).await?.ok_or_else(no_such_map)
}

/// Writes back a row that was locked.
pub async fn put(db: &DatabaseTransaction, row: &map::Model) -> ApiResult<()> {
    let update = map::Entity::update_many().set(row.clone().into_active_model().reset_all());
    update.filter(map::Column::Id.eq(&row.id)).exec(db).await?;
    Ok(())
}
