//! The rows, as the migrations define them.

pub mod table {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "tables")]
    pub struct Model {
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
        /// When the table must be loaded even if nobody asks for it, in the site's uptime.
        pub wake_at: Option<i64>,
        pub created_at: i64,
        pub active_at: i64,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub mod member {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "table_members")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub table_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        /// Whether the table is among this person's unfinished ones.
        pub ongoing: bool,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub mod step {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "table_steps")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub table_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub revision: i64,
        pub lines: String,
        pub decision: Option<String>,
        pub seq: i64,
        pub at: i64,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub mod result {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "results")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub table_id: String,
        pub game: String,
        pub outcome: String,
        pub finished_at: i64,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

/// One row: how long the site has run, as of its last heartbeat.
pub mod uptime {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "uptime")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: i32,
        pub uptime: i64,
        pub beat_at: i64,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

/// Someone who has yet to be told that it is their turn.
pub mod turn_notice {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "turn_notices")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub table_id: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub user_id: String,
        pub game: String,
        pub slow: bool,
        pub deadline_at: Option<i64>,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}
