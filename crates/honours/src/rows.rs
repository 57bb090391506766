//! The rows, as the migrations define them.

use parlor_store::entity;

entity!(standing "honours" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    pub xp: i64,
    /// Minutes east of UTC.
    pub utc_offset: i32,
    pub audience: crate::standing::Audience,
});

entity!(career "careers" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub game: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub against: crate::careers::Against,
    pub tally: String,
});

entity!(achievement "achievements" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub game: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    pub at: i64,
    /// Whether its owner has been shown it.
    pub seen: bool,
});

entity!(reward "rewards" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub table_id: String,
    pub game: String,
    pub won: bool,
    /// The person with whom the game was won.
    pub partner_id: Option<String>,
    /// For the win and from the game's own rules, without that of achievements.
    pub gold: i64,
    pub detail: String,
    pub at: i64,
});
