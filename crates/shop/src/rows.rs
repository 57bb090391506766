//! The rows, as the migrations define them.

use parlor_store::entity;

entity!(order "orders" {
    #[sea_orm(primary_key)]
    pub number: i64,
    pub id: String,
    /// An order outlives its buyer, as the operator's record of a payment.
    pub user_id: Option<String>,
    pub gold: i64,
    pub price: i64,
    pub currency: String,
    pub state: crate::orders::Stage,
    pub session_id: String,
    pub payment_intent: Option<String>,
    /// The gold that refunds and disputes hold back at present.
    pub taken: i64,
    /// How often `taken` has changed, which gives each change its reference in the ledger.
    pub changes: i64,
    pub disputed: bool,
    pub at: i64,
});

entity!(
    /// What has become of a payment. News of that may come before the news of whose order it paid.
    payment "payments" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub intent: String,
        pub refunded: i64,
        pub fully_refunded: bool,
        /// JSON: how each dispute stands, by its id.
        pub disputes: String,
    }
);

entity!(adjustment "gold_adjustments" {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub operator_id: Option<String>,
    pub user_id: String,
    pub amount: i64,
    pub reason: String,
    pub at: i64,
});
