//! This feature's tables. Each `id` that stands for a secret is a keyed hash of it.

macro_rules! table {
    ($module:ident, $name:literal, $key:ident, { $($column:ident: $kind:ident $(<$inner:ident>)?),* $(,)? }) => {
        pub mod $module {
            use sea_orm::entity::prelude::*;

            #[derive(Clone, Debug, Default, PartialEq, DeriveEntityModel)]
            #[sea_orm(table_name = $name)]
            pub struct Model {
                #[sea_orm(primary_key, auto_increment = false)]
                pub $key: String,
                $(pub $column: $kind $(<$inner>)?),*
            }

            #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
            pub enum Relation {}

            impl ActiveModelBehavior for ActiveModel {}
        }
    };
}

table!(user, "users", id, {
    name: String,
    guest: bool,
    created_at: i64,
    name_key: Option<String>,
    password: Option<String>,
    email: Option<String>,
    email_verified: bool,
    avatar: Option<String>,
    preferences: String,
    looks: Option<String>,
});
table!(session, "sessions", hash, { user_id: String, created_at: i64, seen_at: i64, device: String });
table!(token, "api_tokens", id, { user_id: String, name: String, created_at: i64, used_at: Option<i64> });
table!(avatar, "avatars", id, { user_id: String, webp: Vec<u8> });
table!(voucher, "vouchers", id, { user_id: Option<String>, expires_at: i64, note: String });
table!(code, "mail_codes", id, { hash: String, tries_left: i32, resend_at: i64, expires_at: i64 });
