//! The rows, as the migrations define them.

use parlor_store::entity;

entity!(membership "memberships" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    pub role: crate::members::Role,
    pub chat: bool,
    pub alerts: String,
    pub muted_until: Option<i64>,
    pub banned: bool,
});

entity!(relation "relations" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub other_id: String,
    pub kind: crate::friends::Tie,
});

entity!(message "messages" {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub author_id: String,
    pub channel: String,
    pub text: String,
    pub emote: Option<String>,
    /// Written by a spectator during a game.
    pub aside: bool,
    pub at: i64,
});

entity!(read_mark "read_marks" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub channel: String,
    pub message_id: i64,
});

entity!(notification "notifications" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    pub user_id: String,
    pub kind: crate::notifications::Kind,
    pub from_id: Option<String>,
    pub table_id: Option<String>,
    pub game: Option<String>,
    pub read: bool,
    pub at: i64,
});

entity!(subscription "push_subscriptions" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub endpoint: String,
    pub user_id: String,
    pub p256dh: String,
    pub auth: String,
    pub at: i64,
});

entity!(report "reports" {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub reporter_id: String,
    pub subject_id: String,
    pub message_id: Option<i64>,
    /// The message as it was, which outlasts its removal.
    pub quote: Option<String>,
    pub reason: String,
    pub open: bool,
    pub at: i64,
});

entity!(audit "audit_log" {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub actor_id: Option<String>,
    pub deed: crate::moderation::Deed,
    pub subject_id: String,
    pub note: String,
    pub at: i64,
});
