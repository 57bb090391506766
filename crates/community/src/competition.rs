//! What queues, leaderboards and tournaments ask of the community.

use parlor_accounts::{AfterCommit, UserId};
use parlor_base::ApiResult;
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, DatabaseTransaction, EntityTrait, QueryFilter, QuerySelect, QueryTrait};

use crate::friends::Tie;
use crate::notifications::{Kind, Note};
use crate::rows::{membership, relation};
use crate::{Community, CommunityPush, Role, members};

/// News for the bell and for Web Push.
#[derive(Clone, Copy, Debug)]
pub enum Announcement<'a> {
    GameBegun { table: &'a str },
    Missed { tournament: &'a str },
    Over { tournament: &'a str },
    Cancelled { tournament: &'a str },
}

/// For a query's condition: whether an id is that of someone whom a moderator has banned.
pub fn names_someone_banned(id: Expr) -> Expr {
    let theirs = sea_orm::ExprTrait::eq(Expr::col((membership::Entity, membership::Column::UserId)), id);
    let banned = membership::Entity::find().filter(theirs).filter(membership::Column::Banned.eq(true));
    Expr::exists(banned.select_only().column(membership::Column::UserId).into_query())
}

/// The opposite of [`names_someone_banned`].
pub fn names_nobody_banned(id: Expr) -> Expr {
    sea_orm::ExprTrait::not(names_someone_banned(id))
}

impl Community {
    /// Whether this process holds a socket of theirs.
    pub fn is_online(&self, user: &UserId) -> bool {
        self.0.connections.is_online(user)
    }

    pub async fn is_staff(&self, user: &UserId) -> ApiResult<bool> {
        Ok(members::of(self.0.store.reader(), user.as_str()).await?.role >= Role::Moderator)
    }

    /// Each pair of these people in which the first has blocked the second.
    pub async fn blocks_among(&self, users: &[&str]) -> ApiResult<Vec<(String, String)>> {
        let theirs = relation::Entity::find().filter(relation::Column::UserId.is_in(users.iter().copied()));
        let blocks = theirs.filter(relation::Column::Kind.eq(Tie::Blocked)).all(self.0.store.reader()).await?;
        let among = blocks.into_iter().filter(|row| users.contains(&row.other_id.as_str()));
        Ok(among.map(|row| (row.user_id, row.other_id)).collect())
    }

    /// Stores a notification in the caller's transaction, and sends it once that has committed.
    pub async fn announce(
        &self,
        transaction: &DatabaseTransaction,
        to: &UserId,
        news: Announcement<'_>,
        game: &str,
        after: &mut AfterCommit,
    ) -> ApiResult<()> {
        let (kind, place) = match news {
            Announcement::GameBegun { table } => (Kind::GameBegun, table),
            Announcement::Missed { tournament } => (Kind::TournamentMissed, tournament),
            Announcement::Over { tournament } => (Kind::TournamentOver, tournament),
            Announcement::Cancelled { tournament } => (Kind::TournamentCancelled, tournament),
        };
        let note = Note::new(to.as_str(), kind).at_table(place, game);
        note.store(transaction, self.0.clock.now()).await?;
        let (community, to) = (self.clone(), to.clone());
        after.then(async move {
            community.tell(to.as_str(), &CommunityPush::Notifications);
            community.push(note);
        });
        Ok(())
    }
}
