//! For features whose own things are moderated: the audit log and the bell, within their transactions.

use parlor_accounts::{AfterCommit, UserId};
use parlor_base::ApiResult;
use sea_orm::{ColumnTrait, DatabaseTransaction, EntityTrait, QueryFilter};

use super::{Deed, Entry};
use crate::members::Role;
use crate::notifications::{Kind, Note};
use crate::rows::membership;
use crate::{Community, CommunityPush};

impl Community {
    /// `subject` is whose thing it was, if anyone's.
    pub async fn log_deed(
        &self,
        db: &DatabaseTransaction,
        actor: &UserId,
        deed: Deed,
        subject: Option<&UserId>,
        note: String,
    ) -> ApiResult<()> {
        let entry = Entry { actor: Some(actor), deed, subject: subject.map_or("", UserId::as_str), note };
        Ok(entry.store(db, self.0.clock.now()).await?)
    }

    pub async fn notify_member(
        &self,
        db: &DatabaseTransaction,
        user: &UserId,
        kind: Kind,
        after: &mut AfterCommit,
    ) -> ApiResult<()> {
        Note::new(user.as_str(), kind).store(db, self.0.clock.now()).await?;
        let (community, user) = (self.clone(), user.clone());
        after.then(async move { community.tell(user.as_str(), &CommunityPush::Notifications) });
        Ok(())
    }

    pub async fn notify_staff(&self, db: &DatabaseTransaction, kind: Kind, after: &mut AfterCommit) -> ApiResult<()> {
        let staff = membership::Column::Role.is_in([Role::Moderator, Role::Operator]);
        for member in membership::Entity::find().filter(staff).all(db).await? {
            self.notify_member(db, &member.user_id.into(), kind, after).await?;
        }
        Ok(())
    }
}
