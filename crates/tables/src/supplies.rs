//! What players make for a game, such as maps. A feature keeps it, and tables know it only as options and assets.

use std::sync::Arc;

use parlor_accounts::{UserId, async_trait};
use parlor_base::ApiResult;
use parlor_rules::JsonOptions;

use crate::Tables;

#[async_trait]
pub trait Supplier: Send + Sync + 'static {
    /// Replaces what these options name with all that the rules need of it, if this person may use it. They are those
    /// of a new table, or the changes to a table's.
    async fn pin(&self, user: &UserId, options: &mut JsonOptions) -> ApiResult<()>;

    /// Checks that options from outside, such as a record's, hold just what was once pinned on this site.
    async fn recognise(&self, options: &JsonOptions) -> ApiResult<()>;

    /// Checks that one of these people may still use what an earlier table pinned.
    async fn allow_again(&self, users: &[UserId], options: &JsonOptions) -> ApiResult<()>;

    /// An asset that the game itself does not have.
    async fn asset(&self, name: &str) -> ApiResult<Option<String>>;
}

impl Tables {
    pub fn supply(&self, game: &'static str, supplier: impl Supplier) {
        self.0.suppliers.write().insert(game, Arc::new(supplier));
    }

    pub(crate) fn supplier(&self, game: &str) -> Option<Arc<dyn Supplier>> {
        self.0.suppliers.read().get(game).cloned()
    }

    /// See [`Supplier::recognise`].
    pub async fn recognise(&self, game: &str, options: &JsonOptions) -> ApiResult<()> {
        match self.supplier(game) {
            Some(supplier) => supplier.recognise(options).await,
            None => Ok(()),
        }
    }

    /// Options that come from a person pass through this before a table gets them.
    pub async fn pin(&self, user: &UserId, game: &str, options: &mut JsonOptions) -> ApiResult<()> {
        match self.supplier(game) {
            Some(supplier) => supplier.pin(user, options).await,
            None => Ok(()),
        }
    }
}
