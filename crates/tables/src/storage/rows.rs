//! The rows, as the migrations define them.

use parlor_store::entity;

entity!(table "tables" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    pub code: String,
    pub game: String,
    pub status: String,
    pub listed: bool,
    pub room: String,
    /// Counts the changes. A change names the revision that it follows, which fences off a stale writer.
    pub revision: i64,
    /// The seats that are to move, as bits.
    pub to_move: i32,
    /// The clocks, if the table has any.
    pub timing: Option<String>,
    /// When the table must be loaded even if nobody asks for it, in its game's uptime.
    pub wake_at: Option<i64>,
    pub created_at: i64,
    pub active_at: i64,
    /// In a cluster, the node that has the lease, for as long as that node is listed.
    pub owner: Option<String>,
});

entity!(member "table_members" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub table_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    /// Whether the table is among this person's unfinished ones.
    pub ongoing: bool,
});

entity!(step "table_steps" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub table_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub revision: i64,
    pub lines: String,
    pub decision: Option<String>,
    pub seq: i64,
    /// How a bot came to the move, as JSON.
    pub thought: Option<String>,
    pub at: i64,
});

entity!(result "results" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub table_id: String,
    pub game: String,
    pub outcome: String,
    pub finished_at: i64,
});

// For how long each game has been served, as of the last heartbeat.
entity!(uptime "uptime" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub game: String,
    pub uptime: i64,
    pub beat_at: i64,
});

// Someone who has yet to be told that it is their turn.
entity!(turn_notice "turn_notices" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub table_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    pub game: String,
    pub slow: bool,
    pub deadline_at: Option<i64>,
});
