//! The site's keys. They are made on first use and kept in the database, so that whatever holds the data holds them too.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use sea_orm::TransactionTrait;
use sea_orm::entity::prelude::*;
use sea_orm::sea_query::{OnConflict, Query};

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

/// The keys that an operator can supply and rotate.
#[derive(Clone, Copy, Debug)]
pub enum SecretName {
    Sessions,
    Push,
    Luck,
}

impl SecretName {
    pub const ALL: [Self; 3] = [Self::Sessions, Self::Push, Self::Luck];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Sessions => "sessions",
            Self::Push => "push",
            Self::Luck => "luck",
        }
    }

    /// The tables whose rows are of no use under another key.
    fn dependants(self) -> &'static [&'static str] {
        match self {
            Self::Sessions => &["sessions", "api_tokens", "vouchers", "mail_codes"],
            Self::Push => &["push_subscriptions"],
            Self::Luck => &[],
        }
    }
}

impl FromStr for SecretName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|name| name.as_str() == text).ok_or("it must be sessions, push or luck")
    }
}

/// A key that the operator supplies. Its length and its alphabet must have room for 256 bits.
impl FromStr for Secret {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let digits = text.trim_end_matches('=');
        let shortest = match digits {
            _ if digits.chars().all(|c| c.is_ascii_digit()) => 78,
            _ if digits.chars().all(|c| c.is_ascii_hexdigit() || c == '-') => 64,
            _ => 43,
        };
        let length = digits.chars().filter(|&c| shortest == 43 || c != '-').count();
        if length < shortest || digits.chars().collect::<HashSet<_>>().len() < 10 {
            return Err("it must hold 256 random bits: 64 hex or 43 base64 digits, as from `openssl rand -hex 32`");
        }
        Ok(Self(text.into()))
    }
}

impl Secret {
    pub fn random() -> Self {
        Self(parlor_base::random::token())
    }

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
    /// Puts a key in place, and tells whether it replaced another. Whatever was bound to that one goes with it.
    pub async fn set_secret(&self, name: SecretName, Secret(value): Secret) -> Result<bool, DbErr> {
        let transaction = self.writer().begin().await?;
        let row = ActiveModel::from(Model { name: name.as_str().into(), value: value.clone() });
        let keep_the_old = OnConflict::column(Column::Name).do_nothing().to_owned();
        Entity::insert(row).on_conflict(keep_the_old).exec_without_returning(&transaction).await?;
        let change = Entity::update_many().filter(Column::Name.eq(name.as_str())).filter(Column::Value.ne(&value));
        let replaced = change.col_expr(Column::Value, Expr::value(value)).exec(&transaction).await?.rows_affected > 0;
        for &table in name.dependants().iter().filter(|_| replaced) {
            transaction.execute(Query::delete().from_table(table)).await?;
        }
        transaction.commit().await.map(|()| replaced)
    }

    /// Its next use makes a new one.
    pub async fn forget_secret(&self, name: &str) -> Result<(), DbErr> {
        Entity::delete_by_id(name).exec(self.writer()).await.map(drop)
    }

    pub async fn secret(&self, name: &str) -> Result<Secret, DbErr> {
        let fresh = ActiveModel::from(Model { name: name.into(), value: parlor_base::random::token() });
        let keep_the_old = OnConflict::column(Column::Name).do_nothing().to_owned();
        Entity::insert(fresh).on_conflict(keep_the_old).exec_without_returning(self.writer()).await?;
        let stored = Entity::find_by_id(name).one(self.writer()).await?;
        stored.map(|row| Secret(row.value)).ok_or_else(|| DbErr::RecordNotFound(format!("the secret {name}")))
    }
}
