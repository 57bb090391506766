//! How a database's schema stands to this release, and bringing it up to date.

use anyhow::{Context, ensure};
use parlor_base::Clock;
use sea_orm::{ConnectionTrait, DbErr, EntityTrait, IntoActiveModel, TransactionTrait};
use sea_orm_migration::{MigratorTrait, SchemaManager, seaql_migrations};

use crate::migrations::Migrator;
use crate::{Store, layout, values};

pub const RELEASE: &str = env!("CARGO_PKG_VERSION");
pub(crate) const STEPS_TABLE: &str = "seaql_migrations";
const OLDEST_RELEASE: &str = "oldest_release";

#[derive(Debug)]
pub struct Schema {
    /// The migrations that it has had, which may include those of a later release.
    pub applied: Vec<String>,
    /// Those of this release that it has not had.
    pub pending: Vec<String>,
    /// The oldest release that can work with it.
    pub oldest_release: Option<String>,
}

impl Schema {
    /// The names of this release's migrations, in order.
    pub fn steps() -> Vec<String> {
        Migrator::migrations().iter().map(|step| step.name().into()).collect()
    }

    pub async fn of(db: &impl ConnectionTrait) -> Result<Self, DbErr> {
        let tables = layout::table_names(db).await?;
        let has = |table: &str| tables.iter().any(|name| name == table);
        let rows = if has(STEPS_TABLE) { seaql_migrations::Entity::find().all(db).await? } else { Vec::new() };
        let applied: Vec<_> = rows.into_iter().map(|row| row.version).collect();
        let oldest_release = if has(values::TABLE) { values::get(db, OLDEST_RELEASE).await? } else { None };
        let pending = Self::steps().into_iter().filter(|step| !applied.contains(step)).collect();
        Ok(Self { applied, pending, oldest_release })
    }

    pub fn expect_compatible(&self) -> anyhow::Result<()> {
        let oldest = self.oldest_release.as_deref().unwrap_or(RELEASE);
        ensure!(
            numbers(oldest) <= numbers(RELEASE),
            "this data needs Parlor {oldest} or newer, and this is {RELEASE}: run the newer release, or go back to the \
             data from before the upgrade with `parlor admin roll-back`"
        );
        Ok(())
    }
}

/// A release's three numbers. What follows them, as in `1.0.0-rc.1`, does not count.
fn numbers(release: &str) -> Vec<u64> {
    release.split(['.', '-', '+']).take(3).map(|number| number.parse().unwrap_or(u64::MAX)).collect()
}

/// Called by a migration after which earlier releases can no longer work with the data.
pub(crate) async fn needs_release(db: &impl ConnectionTrait, release: &str) -> Result<(), DbErr> {
    values::set(db, OLDEST_RELEASE, release).await
}

impl Store {
    pub async fn schema(&self) -> Result<Schema, DbErr> {
        Schema::of(self.writer()).await
    }

    /// Applies the named migrations in one transaction, so that a failure leaves the schema as it was.
    pub async fn migrate(&self, steps: &[String]) -> anyhow::Result<()> {
        let transaction = self.writer().begin().await?;
        Migrator::install(&transaction).await?;
        let mut named = Migrator::migrations();
        named.retain(|step| steps.iter().any(|name| name == step.name()));
        for step in named {
            let failed = || format!("the migration {} failed, and nothing was changed", step.name());
            step.up(&SchemaManager::new(&transaction)).await.with_context(failed)?;
            let row =
                seaql_migrations::Model { version: step.name().into(), applied_at: Clock::default().now() / 1000 };
            seaql_migrations::Entity::insert(row.into_active_model()).exec_without_returning(&transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
