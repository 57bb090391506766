//! The schema, as steps that run in order. A released step is never changed: add another.
//!
//! Write each for SQLite and PostgreSQL alike. Times are milliseconds since 1970, and JSON is text. A step after
//! which the release before can no longer work with the data must call `needs_release`.

mod m001_identities;
mod m002_tables;
mod m003_accounts;
mod m004_clocks;
mod m005_community;
mod m006_receipts;
mod m007_ledger;
mod m008_ratings;
mod m009_honours;
mod m010_replays;
mod m011_solo;
mod m012_tournaments;
mod m013_maps;
mod m014_shop;
mod m015_operations;
mod m016_cluster;

use sea_orm_migration::prelude::*;

pub struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(m001_identities::Migration),
            Box::new(m002_tables::Migration),
            Box::new(m003_accounts::Migration),
            Box::new(m004_clocks::Migration),
            Box::new(m005_community::Migration),
            Box::new(m006_receipts::Migration),
            Box::new(m007_ledger::Migration),
            Box::new(m008_ratings::Migration),
            Box::new(m009_honours::Migration),
            Box::new(m010_replays::Migration),
            Box::new(m011_solo::Migration),
            Box::new(m012_tournaments::Migration),
            Box::new(m013_maps::Migration),
            Box::new(m014_shop::Migration),
            Box::new(m015_operations::Migration),
            Box::new(m016_cluster::Migration),
        ]
    }
}

/// A link from a column to the `id` of another table, whose deletion takes this row along.
fn belongs_to(table: &'static str, column: &'static str, parent: &'static str) -> ForeignKeyCreateStatement {
    ForeignKey::create().from(table, column).to(parent, "id").on_delete(ForeignKeyAction::Cascade).to_owned()
}

fn index(table: &'static str, columns: &[&'static str]) -> IndexCreateStatement {
    let mut index = Index::create().name(format!("{table}_by_{}", columns.join("_"))).table(table).to_owned();
    for &column in columns {
        index.col(column);
    }
    index
}
