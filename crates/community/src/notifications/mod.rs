//! Telling people things: in the site, by Web Push, and by mail. An invitation is a notification that can be accepted.

mod push;
mod routes;
mod turns;

use parlor_accounts::{Person, UserId};
use parlor_base::{ApiError, ApiResult, Millis, random};
use parlor_tables::Tables;
use parlor_tables::wire::Seated;
pub use push::{PushService, PushSettings, Pusher};
pub use routes::routes;
use sea_orm::sea_query::Expr;
use sea_orm::{
    ColumnTrait, DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, TransactionTrait,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::rows::notification::{Column, Entity, Model};
use crate::{Community, CommunityPush};

/// Each person's older ones are dropped.
const KEPT: usize = 100;

words! {
    #[schema(as = NotificationKind)]
    Kind {
        Turn,
        FriendRequest,
        FriendAccepted,
        Invitation,
        /// To moderators: a report has come in.
        Report,
        /// A queue or a tournament has started a game of mine.
        GameBegun,
        /// I did not come to a game, and sit out until I say that I am back.
        TournamentMissed,
        TournamentOver,
        TournamentCancelled,
        /// To moderators: a map has been submitted or reported.
        MapWaiting,
        MapApproved,
        /// Or taken down.
        MapRejected,
    }
}

/// Something to tell someone.
#[derive(Clone)]
pub struct Note {
    to: String,
    kind: Kind,
    from: Option<String>,
    /// The table's id and its game.
    table: Option<(String, String)>,
}

impl Note {
    pub fn new(to: &str, kind: Kind) -> Self {
        Self { to: to.into(), kind, from: None, table: None }
    }

    pub fn from(self, user: &str) -> Self {
        Self { from: Some(user.into()), ..self }
    }

    pub fn at_table(self, id: &str, game: &str) -> Self {
        Self { table: Some((id.into(), game.into())), ..self }
    }

    /// Stores it in place of any that says the same. False if there was one.
    pub async fn store(&self, db: &DatabaseTransaction, now: Millis) -> Result<bool, DbErr> {
        let (table_id, game) = self.table.clone().unzip();
        let new = Model {
            id: random::id(),
            user_id: self.to.clone(),
            kind: self.kind,
            from_id: self.from.clone(),
            table_id,
            game,
            read: false,
            at: now,
        };
        let same = |old: &Model| (old.kind, &old.from_id, &old.table_id) == (new.kind, &new.from_id, &new.table_id);
        let earlier = Entity::find().filter(Column::UserId.eq(&self.to)).order_by_desc(Column::At).all(db).await?;
        let is_news = !earlier.iter().any(same);
        let dropped = earlier.iter().enumerate().filter(|(place, old)| same(old) || place + 1 >= KEPT);
        Entity::delete_many().filter(Column::Id.is_in(dropped.map(|(_, old)| &old.id))).exec(db).await?;
        Entity::insert(new.into_active_model()).exec_without_returning(db).await?;
        Ok(is_news)
    }
}

/// Removes all that one person has been told on another's behalf.
pub async fn withdraw(db: &DatabaseTransaction, to: &str, from: &str) -> Result<(), DbErr> {
    Entity::delete_many().filter(Column::UserId.eq(to)).filter(Column::FromId.eq(from)).exec(db).await.map(drop)
}

#[derive(Serialize, ToSchema)]
pub struct Notification {
    id: String,
    kind: Kind,
    #[schema(required)]
    from: Option<Person>,
    /// For news of a tournament, the tournament's id.
    #[schema(required)]
    table: Option<String>,
    #[schema(required)]
    game: Option<String>,
    read: bool,
    #[schema(value_type = i64)]
    at: Millis,
}

impl Community {
    /// The newest first, without the turns that have been played and the invitations that can no longer be taken up.
    pub(crate) async fn notifications(&self, me: &UserId) -> ApiResult<Vec<Notification>> {
        let mine = Entity::find().filter(Column::UserId.eq(me.as_str())).order_by_desc(Column::At);
        let rows = mine.all(self.0.store.reader()).await?;
        let people = self.people(rows.iter().flat_map(|row| &row.from_id)).await?;
        let mut current = Vec::new();
        for Model { id, kind, from_id, table_id, game, read, at, .. } in rows {
            if let (Some(table), Kind::Turn | Kind::Invitation | Kind::GameBegun) = (&table_id, kind) {
                let company = self.0.tables.company(table).await.ok();
                let holds = company.is_some_and(|company| match kind {
                    Kind::Turn => company.waits_for(me),
                    Kind::GameBegun => company.expects(me),
                    _ => company.is_open_to(me),
                });
                if !holds {
                    continue;
                }
            }
            current.push(Notification {
                id,
                kind,
                from: from_id.map(|id| people.get(&id)),
                table: table_id,
                game,
                read,
                at,
            });
        }
        Ok(current)
    }

    async fn mark_notifications_read(&self, me: &UserId) -> ApiResult<()> {
        let update =
            Entity::update_many().col_expr(Column::Read, Expr::value(true)).filter(Column::UserId.eq(me.as_str()));
        update.exec(self.0.store.writer()).await?;
        self.tell(me.as_str(), &CommunityPush::Notifications);
        Ok(())
    }

    async fn dismiss(&self, me: &UserId, id: &str) -> ApiResult<()> {
        Entity::delete_by_id(id).filter(Column::UserId.eq(me.as_str())).exec(self.0.store.writer()).await?;
        self.tell(me.as_str(), &CommunityPush::Notifications);
        Ok(())
    }

    /// Invites a friend to a waiting room of which I am a member.
    async fn invite(&self, me: &UserId, friend: &UserId, table: &str) -> ApiResult<()> {
        self.expect_friends(me, friend).await?;
        let company = self.0.tables.company(table).await?;
        company.admits(Some(me))?;
        if !company.includes(me) || !company.is_open_to(friend) {
            return Err(ApiError::conflict(
                "cannot_invite",
                "you can invite a friend to a waiting room that you are in and they are not",
            ));
        }
        self.0.approaches.check(me)?;
        let note = Note::new(friend.as_str(), Kind::Invitation).from(me.as_str()).at_table(table, company.game());
        let transaction = self.0.store.writer().begin().await?;
        let is_news = note.store(&transaction, self.0.clock.now()).await?;
        transaction.commit().await?;
        self.tell(friend.as_str(), &CommunityPush::Notifications);
        if is_news {
            self.push(note);
        }
        Ok(())
    }

    /// Joins the table, which uses the invitation up.
    async fn accept(&self, me: &UserId, id: &str) -> ApiResult<Seated> {
        let mut open = self.notifications(me).await?.into_iter().filter(|note| note.kind == Kind::Invitation);
        let table = open.find(|note| note.id == id).and_then(|note| note.table);
        let table = table
            .ok_or_else(|| ApiError::not_found("invitation_gone", "this invitation has been used or has lapsed"))?;
        let seated = self.0.tables.admit(&table, me).await?;
        self.use_up_invitations(table, me.clone()).await?;
        Ok(seated)
    }

    /// Joining by the code or from the lobby uses invitations up as well.
    pub(crate) async fn follow_joins(self) {
        self.0.bus.follow(Tables::joins(), |(table, user)| self.use_up_invitations(table, user)).await;
    }

    async fn use_up_invitations(&self, table: String, user: UserId) -> ApiResult<()> {
        let to_it = Entity::delete_many().filter(Column::UserId.eq(user.as_str())).filter(Column::TableId.eq(table));
        if to_it.filter(Column::Kind.eq(Kind::Invitation)).exec(self.0.store.writer()).await?.rows_affected > 0 {
            self.tell(user.as_str(), &CommunityPush::Notifications);
        }
        Ok(())
    }
}
