use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use super::{belongs_to, index};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        // `name_key` is an account's username with its case folded. A guest has none, nor a password.
        let columns = [
            ("users", text_null("name_key")),
            ("users", text_null("password")),
            ("users", text_null("email")),
            ("users", boolean("email_verified").default(false).take()),
            ("users", text_null("avatar")),
            ("users", text("preferences").default("{}").take()),
            ("sessions", text("device").default("").take()),
        ];
        for (table, column) in columns {
            schema.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        schema.create_index(index("users", &["name_key"]).unique().take()).await?;
        schema.create_index(index("users", &["email"]).unique().take()).await?;

        let owned = |table| {
            let owner = &mut belongs_to(table, "user_id", "users");
            Table::create().table(table).col(text("id").primary_key()).foreign_key(owner).take()
        };
        let tokens = owned("api_tokens")
            .col(text("user_id"))
            .col(text("name"))
            .col(big_integer("created_at"))
            .col(big_integer_null("used_at"))
            .take();
        let avatars = owned("avatars").col(text("user_id")).col(blob("webp")).take();
        // Reset links, which name their account, and invitations, which name none.
        let vouchers = owned("vouchers").col(text_null("user_id")).col(big_integer("expires_at")).take();
        let mail = owned("mail_queue")
            .col(text("user_id"))
            .col(text("mail"))
            .col(integer("attempts"))
            .col(big_integer("due_at"))
            .take();
        for (name, table) in
            [("api_tokens", tokens), ("avatars", avatars), ("vouchers", vouchers), ("mail_queue", mail)]
        {
            schema.create_table(table).await?;
            schema.create_index(index(name, &["user_id"])).await?;
        }
        schema.create_index(index("mail_queue", &["due_at"])).await?;

        // Both `id`, made from the address and the purpose, and `hash` are keyed hashes.
        let codes = Table::create()
            .table("mail_codes")
            .col(text("id").primary_key())
            .col(text("hash"))
            .col(integer("tries_left"))
            .col(big_integer("resend_at"))
            .col(big_integer("expires_at"))
            .take();
        schema.create_table(codes).await
    }
}
