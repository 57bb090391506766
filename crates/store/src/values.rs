//! Single values of the whole site, such as its announcement, which need no table of their own.

use sea_orm::sea_query::{Expr, OnConflict};
use sea_orm::{ColumnTrait, ConnectionTrait, DbErr, EntityTrait, IntoActiveModel, QueryFilter};
use value::{Column, Entity, Model};

use crate::Store;

crate::entity!(value "site_values" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub name: String,
    pub value: String,
});

pub const TABLE: &str = "site_values";

pub async fn get(db: &impl ConnectionTrait, name: &str) -> Result<Option<String>, DbErr> {
    Ok(Entity::find_by_id(name).one(db).await?.map(|row| row.value))
}

pub async fn set(db: &impl ConnectionTrait, name: &str, value: &str) -> Result<(), DbErr> {
    let row = Model { name: name.into(), value: value.into() }.into_active_model();
    let replace = OnConflict::column(Column::Name).update_column(Column::Value).to_owned();
    Entity::insert(row).on_conflict(replace).exec_without_returning(db).await.map(drop)
}

impl Store {
    pub async fn value(&self, name: &str) -> Result<Option<String>, DbErr> {
        get(self.reader(), name).await
    }

    pub async fn set_value(&self, name: &str, value: Option<&str>) -> Result<(), DbErr> {
        match value {
            Some(value) => set(self.writer(), name, value).await,
            None => Entity::delete_by_id(name).exec(self.writer()).await.map(drop),
        }
    }

    /// Changes a value only if it is still `old`. Of several servers that try at once, one succeeds.
    pub async fn swap_value(&self, name: &str, old: &str, new: &str) -> Result<bool, DbErr> {
        let swap = Entity::update_many().col_expr(Column::Value, Expr::value(new));
        let done = swap.filter(Column::Name.eq(name)).filter(Column::Value.eq(old)).exec(self.writer()).await?;
        Ok(done.rows_affected == 1)
    }
}
