//! The community's part in exporting, deleting and merging people.

use parlor_accounts::{AfterCommit, PersonalData, UserId, async_trait};
use parlor_base::{ApiError, ApiResult};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, DatabaseTransaction, DbErr, EntityTrait, QueryFilter, QueryOrder};
use serde_json::{Value, json};

use crate::friends::{self, Tie};
use crate::rows::{message, relation, report, subscription};
use crate::{Community, members};

#[async_trait]
impl PersonalData for Community {
    fn name(&self) -> &'static str {
        "community"
    }

    async fn export(&self, user: &UserId) -> ApiResult<Value> {
        let (db, id) = (self.0.store.reader(), user.as_str());
        let messages =
            message::Entity::find().filter(message::Column::AuthorId.eq(id)).order_by_asc(message::Column::Id);
        let said =
            |row: message::Model| json!({"channel": row.channel, "text": row.text, "emote": row.emote, "at": row.at});
        let reports = report::Entity::find().filter(report::Column::ReporterId.eq(id)).all(db).await?;
        let reported = |row: report::Model| json!({"about": row.subject_id, "reason": row.reason, "at": row.at});
        let devices = subscription::Entity::find().filter(subscription::Column::UserId.eq(id)).all(db).await?;
        Ok(json!({
            "membership": self.membership(user).await?,
            "circle": self.circle(user).await?,
            "messages": messages.all(db).await?.into_iter().map(said).collect::<Value>(),
            "notifications": self.notifications(user).await?,
            "reports": reports.into_iter().map(reported).collect::<Value>(),
            "push_endpoints": devices.into_iter().map(|row| row.endpoint).collect::<Value>(),
        }))
    }

    /// Every row goes with the user's, by its foreign key. Those who knew them are told to look again.
    async fn delete(&self, transaction: &DatabaseTransaction, user: &UserId, after: &mut AfterCommit) -> ApiResult<()> {
        let known_to =
            relation::Entity::find().filter(relation::Column::OtherId.eq(user.as_str())).all(transaction).await?;
        let community = self.clone();
        after.then(async move { known_to.iter().for_each(|row| community.tell_of_tie(&row.user_id)) });
        Ok(())
    }

    /// Blocks, mutes and reports follow the guest into the account, so signing in is no way out of them.
    async fn merge(
        &self,
        db: &DatabaseTransaction,
        guest: &UserId,
        account: &UserId,
        _: &mut AfterCommit,
    ) -> ApiResult<()> {
        let (guest, account) = (guest.as_str(), account.as_str());
        let blocked =
            friends::from(db, guest, Tie::Blocked).await?.into_iter().map(|other| (account.to_owned(), other));
        let blockers =
            friends::towards(db, guest, Tie::Blocked).await?.into_iter().map(|other| (other, account.to_owned()));
        for (user, other) in blocked.chain(blockers).filter(|(user, other)| user != other).collect::<Vec<_>>() {
            friends::sever(db, &user, &other).await?;
            friends::set(db, &user, &other, Some(Tie::Blocked)).await?;
        }
        let muted_until = members::of(db, guest).await?.muted_until;
        members::change(db, account, |row| row.muted_until = row.muted_until.max(muted_until)).await?;
        hand_over::<message::Entity>(db, message::Column::AuthorId, guest, account).await?;
        hand_over::<report::Entity>(db, report::Column::ReporterId, guest, account).await?;
        hand_over::<report::Entity>(db, report::Column::SubjectId, guest, account).await?;
        Ok(hand_over::<subscription::Entity>(db, subscription::Column::UserId, guest, account).await?)
    }

    async fn admit(&self, transaction: &DatabaseTransaction, account: &UserId) -> ApiResult<()> {
        if members::of(transaction, account.as_str()).await?.banned {
            return Err(ApiError::forbidden("banned", "a moderator has banned this account"));
        }
        Ok(())
    }
}

async fn hand_over<E: EntityTrait>(
    db: &DatabaseTransaction,
    column: E::Column,
    from: &str,
    to: &str,
) -> Result<(), DbErr> {
    E::update_many().col_expr(column, Expr::value(to)).filter(column.eq(from)).exec(db).await.map(drop)
}
