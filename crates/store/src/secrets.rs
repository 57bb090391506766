//! The site's keys. They are made on first use and kept in the database, so that whatever holds the data holds them too.

use std::fmt;

use sea_orm::entity::prelude::*;
use sea_orm::sea_query::OnConflict;

use crate::Store;

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "secrets")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    name: String,
    value: String,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// A key of 256 random bits. It does not print.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    pub fn expose(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl Store {
    pub async fn secret(&self, name: &str) -> Result<Secret, DbErr> {
        let fresh = ActiveModel::from(Model { name: name.into(), value: parlor_base::random::token() });
        let keep_the_old = OnConflict::column(Column::Name).do_nothing().to_owned();
        Entity::insert(fresh).on_conflict(keep_the_old).exec_without_returning(self.writer()).await?;
        let stored = Entity::find_by_id(name).one(self.writer()).await?;
        stored.map(|row| Secret(row.value)).ok_or_else(|| DbErr::RecordNotFound(format!("the secret {name}")))
    }
}
