//! The rows, as the migrations define them.

use parlor_store::entity;

entity!(purse "purses" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
    pub balance: i64,
});

entity!(entry "gold_entries" {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub user_id: String,
    pub amount: i64,
    /// After this entry.
    pub balance: i64,
    pub kind: crate::Kind,
    pub reference: String,
    pub note: Option<String>,
    pub at: i64,
});
