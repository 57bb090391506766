//! The one way by which exporting, deleting and merging people reach every feature.

use std::pin::Pin;
use std::sync::Arc;

use async_trait::async_trait;
use parlor_base::{ApiError, ApiResult};
use sea_orm::{DatabaseTransaction, EntityTrait, TransactionTrait};
use serde::Serialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::rows::user;
use crate::{Accounts, Caller, Profile, UserId, users};

/// What a feature keeps about people.
///
/// `delete` and `merge` run in one transaction with those of all other features, and an error undoes it all. They must
/// run every statement on that transaction, and wait for nothing that writes: leave such things to [`AfterCommit`].
/// The user's row goes last, and takes along whatever belongs to it by a foreign key.
#[async_trait]
pub trait PersonalData: Send + Sync + 'static {
    /// The key of this feature's part of an export.
    fn name(&self) -> &'static str;

    async fn export(&self, user: &UserId) -> ApiResult<Value>;

    async fn delete(&self, transaction: &DatabaseTransaction, user: &UserId, after: &mut AfterCommit) -> ApiResult<()>;

    /// A guest has signed in to an account, and will be gone. Where both have something, the account's prevails.
    async fn merge(
        &self,
        transaction: &DatabaseTransaction,
        guest: &UserId,
        account: &UserId,
        after: &mut AfterCommit,
    ) -> ApiResult<()>;

    /// May refuse a sign-in whose password or code was right, as a ban does.
    async fn admit(&self, _transaction: &DatabaseTransaction, _account: &UserId) -> ApiResult<()> {
        Ok(())
    }

    /// Fills in this feature's part of `/api/me`.
    async fn figures(&self, _user: &UserId, _figures: &mut Figures) -> ApiResult<()> {
        Ok(())
    }
}

/// What someone has earned.
#[derive(Debug, Default, Serialize, ToSchema)]
pub struct Figures {
    /// Below zero for someone in debt.
    pub gold: i64,
    pub xp: i64,
}

/// What is to be done once a transaction has committed, in order and before the request is answered.
#[derive(Default)]
pub struct AfterCommit(Vec<Pin<Box<dyn Future<Output = ()> + Send>>>);

impl AfterCommit {
    pub fn then(&mut self, step: impl Future<Output = ()> + Send + 'static) {
        self.0.push(Box::pin(step));
    }

    /// Commits and takes the steps, even if the request is dropped meanwhile.
    pub async fn commit(self, transaction: DatabaseTransaction) -> ApiResult<()> {
        let finishing = tokio::spawn(async {
            transaction.commit().await?;
            for step in self.0 {
                step.await;
            }
            Ok(())
        });
        finishing.await.map_err(ApiError::internal)?
    }
}

impl Accounts {
    pub fn register(&self, feature: impl PersonalData) {
        self.0.features.write().push(Arc::new(feature));
    }

    pub(crate) fn features(&self) -> Vec<Arc<dyn PersonalData>> {
        self.0.features.read().clone()
    }

    pub(crate) async fn export(&self, caller: &Caller) -> ApiResult<Map<String, Value>> {
        let id = &caller.user.id;
        self.0.rates.exports.check(id)?;
        let row = users::by_id(self.0.store.reader(), id).await?;
        let mut account = json!(Profile::from(row.clone()));
        account["email"] = json!(row.email);
        account["picture"] = json!(self.picture_as_data_url(id).await?);
        account["sessions"] = json!(self.sessions(caller).await?);
        account["api_tokens"] = json!(self.tokens(id).await?);
        let mut parts =
            Map::from_iter([("exported_at".into(), self.0.clock.now().into()), ("account".into(), account)]);
        for feature in self.features() {
            parts.insert(feature.name().into(), feature.export(id).await?);
        }
        Ok(parts)
    }

    /// Deletes someone from every feature, for good.
    pub async fn delete(&self, id: &UserId) -> ApiResult<()> {
        let (transaction, mut after) = (self.0.store.writer().begin().await?, AfterCommit::default());
        self.end_all_access(&transaction, id, &mut after).await?;
        for feature in self.features() {
            feature.delete(&transaction, id, &mut after).await?;
        }
        user::Entity::delete_by_id(id.as_str()).exec(&transaction).await?;
        after.commit(transaction).await?;
        self.announce_change(id);
        Ok(())
    }

    pub(crate) async fn merge(
        &self,
        transaction: &DatabaseTransaction,
        guest: &UserId,
        account: &UserId,
        after: &mut AfterCommit,
    ) -> ApiResult<()> {
        // Whoever made a token as the guest has not shown that they own the account.
        self.end_all_access(transaction, guest, after).await?;
        for feature in self.features() {
            feature.merge(transaction, guest, account, after).await?;
        }
        user::Entity::delete_by_id(guest.as_str()).exec(transaction).await?;
        Ok(())
    }
}
