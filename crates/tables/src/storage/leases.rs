//! Which node of a cluster owns a table. A lease lasts until it is released, or its node leaves the list of nodes.

use parlor_base::ApiResult;
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, Condition, EntityTrait, QueryFilter, QuerySelect, UpdateMany};

use super::Storage;
use super::rows::table::{Column, Entity};
use crate::no_such_table;

/// How a claim went.
#[derive(PartialEq)]
pub enum Claim {
    Granted,
    /// From a node that had died or left with it.
    TakenOver,
    Refused,
}

fn give(id: &str, to: Option<&str>) -> UpdateMany<Entity> {
    Entity::update_many().col_expr(Column::Owner, Expr::value(to.map(String::from))).filter(Column::Id.eq(id))
}

impl Storage {
    /// A table's game, and the last node to have leased it without releasing it.
    pub async fn whereabouts(&self, id: &str) -> ApiResult<(String, Option<String>)> {
        let row = Entity::find_by_id(id).select_only().columns([Column::Game, Column::Owner]);
        row.into_tuple().one(self.store.reader()).await?.ok_or_else(no_such_table)
    }

    /// It waits for a commit of the earlier owner's that is under way, so a load that follows sees all of that one's work.
    pub async fn claim(&self, id: &str, node: &str) -> ApiResult<Claim> {
        let free = Condition::any().add(Column::Owner.is_null()).add(Column::Owner.eq(node));
        if give(id, Some(node)).filter(free).exec(self.store.writer()).await?.rows_affected == 1 {
            return Ok(Claim::Granted);
        }
        let orphaned = give(id, Some(node)).filter(Column::Owner.not_in_subquery(parlor_cluster::node_ids()));
        match orphaned.exec(self.store.writer()).await?.rows_affected {
            1 => Ok(Claim::TakenOver),
            _ => self.whereabouts(id).await.map(|_| Claim::Refused),
        }
    }

    pub async fn release(&self, id: &str, node: &str) -> ApiResult<()> {
        give(id, None).filter(Column::Owner.eq(node)).exec(self.store.writer()).await?;
        Ok(())
    }
}
