//! The shop's part in exporting, deleting and merging people.

use parlor_accounts::{AfterCommit, PersonalData, UserId, async_trait};
use parlor_base::ApiResult;
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, DatabaseTransaction, EntityTrait, QueryFilter, QueryOrder};
use serde_json::{Value, json};

use crate::Shop;
use crate::orders::{Order, orders_of};
use crate::rows::{adjustment, order};

#[async_trait]
impl PersonalData for Shop {
    fn name(&self) -> &'static str {
        "shop"
    }

    async fn export(&self, user: &UserId) -> ApiResult<Value> {
        let rows = orders_of(user).order_by_asc(order::Column::Number).all(self.0.store.reader()).await?;
        let people = self.people([&user.to_string()]).await?;
        let orders: Vec<_> = rows.into_iter().map(|row| Order::of(row, &people)).collect();
        Ok(json!({ "items": self.owned(user).await?, "orders": orders }))
    }

    /// The foreign keys take the buyer's name off their orders, and their adjustments away.
    async fn delete(&self, _: &DatabaseTransaction, _: &UserId, _: &mut AfterCommit) -> ApiResult<()> {
        Ok(())
    }

    /// A guest has bought nothing, but may have had their gold adjusted.
    async fn merge(
        &self,
        transaction: &DatabaseTransaction,
        guest: &UserId,
        account: &UserId,
        _: &mut AfterCommit,
    ) -> ApiResult<()> {
        let owner = adjustment::Column::UserId;
        let update = adjustment::Entity::update_many().col_expr(owner, Expr::value(account.as_str()));
        update.filter(owner.eq(guest.as_str())).exec(transaction).await?;
        Ok(())
    }
}
