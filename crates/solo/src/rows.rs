//! The rows, as the migration defines them.

use parlor_store::entity;

entity!(lesson "lessons_finished" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub game: String,
    pub finished_at: i64,
});

// Someone's first attempt at a day's challenge.
entity!(attempt "daily_attempts" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub game: String,
    /// Counted from 1970.
    #[sea_orm(primary_key, auto_increment = false)]
    pub day: i64,
    pub table_id: String,
    pub standing: crate::daily::Standing,
    pub won: bool,
    /// A JSON list, once the game is over.
    pub figures: Option<String>,
    /// Greater is better. Only those on the leaderboard have one.
    pub merit: Option<i64>,
    pub finished_at: Option<i64>,
});

entity!(puzzle "puzzle_progress" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub game: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub puzzle: String,
    /// A wrong move or a hint came before it was first solved.
    pub stumbled: bool,
    pub solved_at: Option<i64>,
});

entity!(stage "campaign_stages" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub game: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub stage: i32,
    /// Up to and including the first win.
    pub attempts: i32,
    pub won_at: Option<i64>,
});
