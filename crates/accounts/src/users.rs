//! People: guests and accounts alike.

use std::collections::HashMap;
use std::fmt;

use parlor_base::{ApiError, ApiResult, Millis};
use parlor_mail::Address;
use sea_orm::sea_query::{Expr, LikeExpr, LockType};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DbErr, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait, SqlErr,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::caller::signed_out;
use crate::rows::user;
use crate::{Accounts, Language, Looks, Preferences, names};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
pub struct UserId(String);

impl UserId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// For an id that a feature has stored.
impl From<String> for UserId {
    fn from(id: String) -> Self {
        Self(id)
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
    /// Empty for someone who has been deleted.
    pub name: String,
    /// `icon:NAME`, or `upload:ID` for `/api/avatars/ID`. Without one, a page draws its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub avatar: Option<String>,
    #[serde(skip_serializing_if = "Looks::is_empty")]
    #[schema(required = false)]
    pub looks: Looks,
}

impl Person {
    /// Stands for someone who no longer exists.
    pub fn anonymous(id: UserId) -> Self {
        Self { id, name: String::new(), avatar: None, looks: Looks::default() }
    }
}

/// Someone, as they see themselves.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct User {
    pub id: UserId,
    pub name: String,
    pub guest: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub avatar: Option<String>,
    #[serde(skip_serializing_if = "Looks::is_empty")]
    #[schema(required = false)]
    pub looks: Looks,
}

impl From<user::Model> for User {
    fn from(row: user::Model) -> Self {
        let looks = Looks::stored(row.looks.as_deref());
        Self { id: UserId(row.id), name: row.name, guest: row.guest, avatar: row.avatar, looks }
    }
}

impl From<User> for Person {
    fn from(User { id, name, avatar, looks, .. }: User) -> Self {
        Self { id, name, avatar, looks: looks.public() }
    }
}

/// All that features may know of someone. It is never for others' eyes.
#[derive(Clone, Debug, Serialize)]
pub struct Profile {
    pub user: User,
    /// Only an address that its owner has proved.
    pub email: Option<Address>,
    pub preferences: Preferences,
    pub created_at: Millis,
}

impl Profile {
    pub fn language(&self) -> Language {
        self.preferences.language.unwrap_or_default()
    }
}

impl From<user::Model> for Profile {
    fn from(row: user::Model) -> Self {
        Self {
            email: row.email.as_deref().filter(|_| row.email_verified).and_then(|email| Address::parse(email).ok()),
            preferences: serde_json::from_str(&row.preferences).unwrap_or_default(),
            created_at: row.created_at,
            user: row.into(),
        }
    }
}

impl Accounts {
    /// Those of these people who exist.
    pub async fn people(&self, ids: &[&UserId]) -> ApiResult<HashMap<UserId, Person>> {
        let wanted = user::Column::Id.is_in(ids.iter().map(|id| id.as_str()));
        let users = user::Entity::find().filter(wanted).all(self.0.store.reader()).await?.into_iter().map(User::from);
        Ok(users.map(|user| (user.id.clone(), user.into())).collect())
    }

    pub async fn profile(&self, id: &UserId) -> ApiResult<Option<Profile>> {
        Ok(user::Entity::find_by_id(id.as_str()).one(self.0.store.reader()).await?.map(Profile::from))
    }

    /// The account with this username, in any case. Guests have none.
    pub async fn find(&self, username: &str) -> ApiResult<Option<User>> {
        Ok(by_name(self.0.store.reader(), username).await?.map(User::from))
    }

    /// Accounts whose usernames begin with this, in order.
    pub async fn search(&self, beginning: &str, limit: u64) -> ApiResult<Vec<Person>> {
        let literal = names::fold(beginning.trim()).replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let begins = user::Column::NameKey.like(LikeExpr::new(format!("{literal}%")).escape('!'));
        let found = user::Entity::find().filter(begins).order_by_asc(user::Column::NameKey).limit(limit);
        Ok(found.all(self.0.store.reader()).await?.into_iter().map(|row| User::from(row).into()).collect())
    }

    pub(crate) fn announce_change(&self, id: &UserId) {
        self.0.bus.publish(&Self::changes(), id);
    }
}

/// For a query's condition: whether an id is an account's, and not a guest's.
pub fn names_an_account(id: Expr) -> Expr {
    let theirs = sea_orm::ExprTrait::eq(Expr::col((user::Entity, user::Column::Id)), id);
    let account = user::Entity::find().filter(theirs).filter(user::Column::Guest.eq(false));
    Expr::exists(account.select_only().column(user::Column::Id).into_query())
}

/// The row of someone who was signed in a moment ago.
pub(crate) async fn by_id(db: &impl ConnectionTrait, id: &UserId) -> ApiResult<user::Model> {
    user::Entity::find_by_id(id.as_str()).one(db).await?.ok_or_else(signed_out)
}

/// Holds these people until the transaction ends, so that transactions about one of them come one after the other.
pub async fn hold_people(db: &impl ConnectionTrait, ids: &[&str]) -> Result<(), DbErr> {
    let theirs =
        user::Entity::find().filter(user::Column::Id.is_in(ids.iter().copied())).order_by_asc(user::Column::Id);
    // This lock lets others go on adding rows that point to them.
    let locked = theirs.select_only().column(user::Column::Id).lock(LockType::NoKeyUpdate);
    locked.into_tuple::<String>().all(db).await.map(drop)
}

/// Like [`by_id`], and held until the transaction ends.
pub(crate) async fn held(db: &impl ConnectionTrait, id: &UserId) -> ApiResult<user::Model> {
    user::Entity::find_by_id(id.as_str()).lock(LockType::NoKeyUpdate).one(db).await?.ok_or_else(signed_out)
}

pub(crate) async fn by_name(db: &impl ConnectionTrait, name: &str) -> Result<Option<user::Model>, DbErr> {
    user::Entity::find().filter(user::Column::NameKey.eq(names::fold(name.trim()))).one(db).await
}

pub(crate) async fn by_email(db: &impl ConnectionTrait, email: &Address) -> Result<Option<user::Model>, DbErr> {
    user::Entity::find().filter(user::Column::Email.eq(email.as_str())).one(db).await
}

/// Writes the fields that are set.
pub(crate) async fn update(db: &impl ConnectionTrait, id: &UserId, changes: user::ActiveModel) -> ApiResult<()> {
    let update = user::Entity::update_many().set(changes).filter(user::Column::Id.eq(id.as_str()));
    if update.exec(db).await.map_err(taken_if_repeated)?.rows_affected == 0 {
        return Err(signed_out());
    }
    Ok(())
}

pub(crate) fn username_taken() -> ApiError {
    ApiError::conflict("username_taken", "someone else has this username")
}

/// Addresses are claimed with a code, one claim at a time, so only usernames can collide.
pub(crate) fn taken_if_repeated(error: DbErr) -> ApiError {
    match error.sql_err() {
        Some(SqlErr::UniqueConstraintViolation(_)) => username_taken(),
        _ => error.into(),
    }
}
