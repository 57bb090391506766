//! People: guests and accounts alike.

use std::collections::HashMap;
use std::fmt;

use parlor_base::{ApiResult, random, text};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, IntoActiveModel, QueryFilter};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Accounts;

const NAME_LIMIT: usize = 24;

pub(crate) mod row {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "users")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: String,
        pub name: String,
        pub guest: bool,
        pub created_at: i64,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct UserId(String);

impl UserId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for UserId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What anyone may see of someone.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Person {
    pub id: UserId,
    pub name: String,
}

/// Someone, as they see themselves.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct User {
    pub id: UserId,
    pub name: String,
    pub guest: bool,
}

impl From<row::Model> for User {
    fn from(row: row::Model) -> Self {
        Self { id: UserId(row.id), name: row.name, guest: row.guest }
    }
}

impl Accounts {
    /// Makes a guest, with a numbered name if none is given.
    pub(crate) async fn add_guest(&self, db: &impl ConnectionTrait, name: Option<&str>) -> ApiResult<User> {
        let name = match name.filter(|name| !name.trim().is_empty()) {
            Some(name) => text::display_name(name, NAME_LIMIT)?,
            None => format!("Guest {}", rand::random_range(1000..10_000)),
        };
        let guest = row::Model { id: random::id(), name, guest: true, created_at: self.0.clock.now() };
        row::Entity::insert(guest.clone().into_active_model()).exec_without_returning(db).await?;
        Ok(guest.into())
    }

    pub(crate) async fn rename(&self, user: User, name: &str) -> ApiResult<User> {
        let name = text::display_name(name, NAME_LIMIT)?;
        self.0.renames.check(&user.id)?;
        row::Entity::update_many()
            .col_expr(row::Column::Name, Expr::value(&name))
            .filter(row::Column::Id.eq(user.id.as_str()))
            .exec(self.0.store.writer())
            .await?;
        self.0.bus.publish(&Self::changes(), &user.id);
        Ok(User { name, ..user })
    }

    /// Those of these people who exist.
    pub async fn people(&self, ids: &[&UserId]) -> ApiResult<HashMap<UserId, Person>> {
        let wanted = row::Column::Id.is_in(ids.iter().map(|id| id.as_str()));
        let users = row::Entity::find().filter(wanted).all(self.0.store.reader()).await?.into_iter().map(User::from);
        Ok(users.map(|User { id, name, .. }| (id.clone(), Person { id, name })).collect())
    }
}
