use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use super::{belongs_to, index};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let nodes = Table::create()
            .table("nodes")
            .col(text("id").primary_key())
            .col(text("roles"))
            .col(big_integer("epoch"))
            .col(big_integer("beats"))
            .take();
        schema.create_table(nodes).await?;

        let presence = Table::create()
            .table("presence")
            .col(text("node_id"))
            .col(text("user_id"))
            .primary_key(Index::create().col("node_id").col("user_id"))
            .foreign_key(&mut belongs_to("presence", "node_id", "nodes"))
            .take();
        schema.create_table(presence).await?;
        schema.create_index(index("presence", &["user_id"])).await?;

        // No foreign key: a lease ends with its node's row, and no table need be written for that.
        schema.alter_table(Table::alter().table("tables").add_column(text_null("owner")).take()).await
    }
}
