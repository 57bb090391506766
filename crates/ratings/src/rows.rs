//! The rows, as the migrations define them.

use parlor_store::entity;

entity!(rating "ratings" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub game: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub pool: crate::rating::Pool,
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: i32,
    pub played_at: i64,
});

entity!(change "rating_changes" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub table_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub seat: i32,
    pub user_id: String,
    pub game: String,
    pub pool: crate::rating::Pool,
    pub old_rating: f64,
    pub rating: f64,
    pub deviation: f64,
    pub at: i64,
});

entity!(leader "leaders" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub board: String,
    /// What the board is ordered by, greatest first.
    pub merit: i64,
    /// Minus the time at which that merit was reached, so that one direction of one index gives the whole order.
    pub seniority: i64,
    pub games: i64,
});

entity!(ticket "queue_tickets" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    /// New with each entry, so that a pairing made for an earlier one cannot claim it.
    pub id: String,
    pub game: String,
    /// None for a quick match.
    pub pace: Option<crate::ladders::Pace>,
    pub division: Option<String>,
    pub joined_at: i64,
    /// When its holder was last known to be there.
    pub seen_at: i64,
    /// Once matched.
    pub table_id: Option<String>,
});
