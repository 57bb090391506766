//! Friends and blocks.

mod routes;

use parlor_accounts::{Person, UserId, hold_people};
use parlor_base::{ApiError, ApiResult};
pub use routes::routes;
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, PaginatorTrait,
    QueryFilter, TransactionTrait,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::notifications::{self, Kind, Note};
use crate::rows::relation::{Column, Entity, Model};
use crate::{Community, CommunityPush};

/// The most friends and open requests, and the most blocks, of one person.
const TIE_LIMIT: u64 = 1000;

words! {
    /// How one person stands to another.
    Tie { Requested, Friend, Blocked }
}

/// What one person is to another, as other features need to know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regard {
    Stranger,
    Friend,
    Blocked,
}

#[derive(Serialize, ToSchema)]
pub struct Friend {
    user: Person,
    online: bool,
    /// Their messages that I have not read.
    unread: u64,
}

#[derive(Serialize, ToSchema)]
pub struct Circle {
    /// Those who are online come first.
    friends: Vec<Friend>,
    /// Requests to me.
    incoming: Vec<Person>,
    /// My requests.
    outgoing: Vec<Person>,
    blocked: Vec<Person>,
}

pub async fn tie(db: &impl ConnectionTrait, user: &str, other: &str) -> Result<Option<Tie>, DbErr> {
    Ok(Entity::find_by_id((user.to_owned(), other.to_owned())).one(db).await?.map(|row| row.kind))
}

/// Those to whom someone stands so.
pub async fn from(db: &impl ConnectionTrait, user: &str, kind: Tie) -> Result<Vec<String>, DbErr> {
    let rows = Entity::find().filter(Column::UserId.eq(user)).filter(Column::Kind.eq(kind)).all(db).await?;
    Ok(rows.into_iter().map(|row| row.other_id).collect())
}

/// Those who stand so to someone.
pub async fn towards(db: &impl ConnectionTrait, user: &str, kind: Tie) -> Result<Vec<String>, DbErr> {
    let rows = Entity::find().filter(Column::OtherId.eq(user)).filter(Column::Kind.eq(kind)).all(db).await?;
    Ok(rows.into_iter().map(|row| row.user_id).collect())
}

pub async fn set(db: &DatabaseTransaction, user: &str, other: &str, kind: Option<Tie>) -> Result<(), DbErr> {
    Entity::delete_by_id((user.to_owned(), other.to_owned())).exec(db).await?;
    let Some(kind) = kind else { return Ok(()) };
    let row = Model { user_id: user.into(), other_id: other.into(), kind };
    Entity::insert(row.into_active_model()).exec_without_returning(db).await.map(drop)
}

/// Ends a friendship and any request, both ways, with the notifications that they led to. Blocks stay.
pub async fn sever(db: &DatabaseTransaction, one: &str, two: &str) -> Result<(), DbErr> {
    for (user, other) in [(one, two), (two, one)] {
        if tie(db, user, other).await? != Some(Tie::Blocked) {
            set(db, user, other, None).await?;
        }
        notifications::withdraw(db, user, other).await?;
    }
    Ok(())
}

async fn expect_space(db: &DatabaseTransaction, user: &str, kinds: &[Tie]) -> ApiResult<()> {
    let held =
        Entity::find().filter(Column::UserId.eq(user)).filter(Column::Kind.is_in(kinds.to_vec())).count(db).await?;
    if held >= TIE_LIMIT {
        return Err(ApiError::conflict("list_full", format!("this list holds at most {TIE_LIMIT} people"))
            .with("max", TIE_LIMIT));
    }
    Ok(())
}

impl Community {
    /// What `other` is to `user`.
    pub async fn regard(&self, user: &UserId, other: &UserId) -> ApiResult<Regard> {
        Ok(match tie(self.0.store.reader(), user.as_str(), other.as_str()).await? {
            Some(Tie::Friend) => Regard::Friend,
            Some(Tie::Blocked) => Regard::Blocked,
            Some(Tie::Requested) | None => Regard::Stranger,
        })
    }

    pub(crate) async fn circle(&self, me: &UserId) -> ApiResult<Circle> {
        let (db, id) = (self.0.store.reader(), me.as_str());
        let (friends, blocked) = (from(db, id, Tie::Friend).await?, from(db, id, Tie::Blocked).await?);
        let (outgoing, mut incoming) = (from(db, id, Tie::Requested).await?, towards(db, id, Tie::Requested).await?);
        incoming.retain(|asker| !blocked.contains(asker));
        let people = self.people([&friends, &blocked, &outgoing, &incoming].into_iter().flatten()).await?;
        let named = |ids: &[String]| {
            let mut named: Vec<_> = ids.iter().map(|id| people.get(id)).collect();
            named.sort_by_cached_key(|person| person.name.to_lowercase());
            named
        };
        let unread = self.unread_from_friends(me, &friends).await?;
        let online = self.online_among(&friends).await?;
        let friend = |user: Person| Friend {
            online: online.contains(user.id.as_str()),
            unread: unread.get(user.id.as_str()).copied().unwrap_or(0),
            user,
        };
        let mut friends: Vec<_> = named(&friends).into_iter().map(friend).collect();
        friends.sort_by_key(|friend| !friend.online);
        Ok(Circle { friends, incoming: named(&incoming), outgoing: named(&outgoing), blocked: named(&blocked) })
    }

    /// Asks someone to be friends, or accepts their request. A request to someone who has blocked me seems to go
    /// through, and is never shown to them.
    async fn befriend(&self, me: &UserId, other: &UserId) -> ApiResult<()> {
        if self.expect_another(me, other).await?.guest {
            return Err(ApiError::conflict("not_an_account", "a guest must make an account before having friends"));
        }
        let (id, other_id) = (me.as_str(), other.as_str());
        let transaction = self.0.store.writer().begin().await?;
        hold_people(&transaction, &[id, other_id]).await?;
        let theirs = tie(&transaction, other_id, id).await?;
        match tie(&transaction, id, other_id).await? {
            Some(Tie::Friend | Tie::Requested) => return Ok(()),
            Some(Tie::Blocked) => return Err(ApiError::conflict("blocked_by_you", "unblock this person first")),
            None => expect_space(&transaction, id, &[Tie::Friend, Tie::Requested]).await?,
        }
        let kind = if theirs == Some(Tie::Requested) {
            notifications::withdraw(&transaction, id, other_id).await?;
            set(&transaction, other_id, id, Some(Tie::Friend)).await?;
            set(&transaction, id, other_id, Some(Tie::Friend)).await?;
            Kind::FriendAccepted
        } else {
            self.0.approaches.check(me)?;
            set(&transaction, id, other_id, Some(Tie::Requested)).await?;
            Kind::FriendRequest
        };
        let note = (theirs != Some(Tie::Blocked)).then(|| Note::new(other_id, kind).from(id));
        if let Some(note) = &note {
            note.store(&transaction, self.0.clock.now()).await?;
        }
        transaction.commit().await?;
        self.tell_of_tie(id);
        if let Some(note) = note {
            self.tell_of_tie(other_id);
            self.push(note);
        }
        Ok(())
    }

    /// Declines, withdraws or ends a friendship; with `block`, for good.
    async fn part(&self, me: &UserId, other: &UserId, block: bool) -> ApiResult<()> {
        self.expect_another(me, other).await?;
        let (id, other_id) = (me.as_str(), other.as_str());
        let transaction = self.0.store.writer().begin().await?;
        hold_people(&transaction, &[id, other_id]).await?;
        let concerned = matches!(tie(&transaction, other_id, id).await?, Some(Tie::Friend | Tie::Requested))
            || tie(&transaction, id, other_id).await? == Some(Tie::Requested);
        sever(&transaction, id, other_id).await?;
        if block {
            expect_space(&transaction, id, &[Tie::Blocked]).await?;
            set(&transaction, id, other_id, Some(Tie::Blocked)).await?;
        }
        transaction.commit().await?;
        self.tell_of_tie(id);
        if concerned {
            self.tell_of_tie(other_id);
        }
        Ok(())
    }

    async fn unblock(&self, me: &UserId, other: &UserId) -> ApiResult<()> {
        let row = Entity::delete_by_id((me.to_string(), other.to_string())).filter(Column::Kind.eq(Tie::Blocked));
        row.exec(self.0.store.writer()).await?;
        self.tell_of_tie(me.as_str());
        Ok(())
    }

    pub(crate) async fn expect_friends(&self, me: &UserId, other: &UserId) -> ApiResult<()> {
        match tie(self.0.store.reader(), me.as_str(), other.as_str()).await? {
            Some(Tie::Friend) => Ok(()),
            _ => Err(ApiError::forbidden("not_friends", "only friends can do this")),
        }
    }

    pub(crate) fn tell_of_tie(&self, user: &str) {
        self.tell(user, &CommunityPush::Friends);
        self.tell(user, &CommunityPush::Notifications);
    }

    /// Someone has come online or gone.
    pub(crate) async fn tell_friends(self, user: UserId) {
        for friend in from(self.0.store.reader(), user.as_str(), Tie::Friend).await.unwrap_or_default() {
            self.tell(&friend, &CommunityPush::Friends);
        }
    }
}
