use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use crate::schema::needs_release;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let values = Table::create().table("site_values").col(text("name").primary_key()).col(text("value")).take();
        schema.create_table(values).await?;
        schema.alter_table(Table::alter().table("vouchers").add_column(text("note").default("")).take()).await?;
        needs_release(schema.get_connection(), "0.1.0").await
    }
}
