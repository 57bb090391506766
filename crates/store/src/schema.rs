//! How a database's schema stands to this release, and bringing it up to date.

use anyhow::{Context, bail, ensure};
use parlor_base::Clock;
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbBackend, DbErr, EntityTrait, IntoActiveModel, TransactionTrait};
use sea_orm_migration::{MigratorTrait, SchemaManager, seaql_migrations};

use crate::migrations::Migrator;
use crate::{Store, layout, values};

pub const RELEASE: &str = env!("CARGO_PKG_VERSION");
pub(crate) const STEPS_TABLE: &str = "seaql_migrations";
const OLDEST_RELEASE: &str = "oldest_release";
/// The key of the lock that PostgreSQL holds while the schema changes: "parlor" in ASCII.
const SCHEMA_LOCK: i64 = 0x7061_726c_6f72;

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
        let mut applied: Vec<_> = rows.into_iter().map(|row| row.version).collect();
        applied.sort();
        let oldest_release = if has(values::TABLE) { values::get(db, OLDEST_RELEASE).await? } else { None };
        let pending = Self::steps().into_iter().filter(|step| !applied.contains(step)).collect();
        Ok(Self { applied, pending, oldest_release })
    }

    /// Applies those of the named migrations that the database has not had.
    pub async fn apply(transaction: &DatabaseTransaction, steps: &[String]) -> anyhow::Result<()> {
        Migrator::install(transaction).await?;
        let (mut named, mut due) = (Migrator::migrations(), Self::of(transaction).await?.pending);
        due.retain(|name| steps.contains(name));
        named.retain(|step| due.iter().any(|name| name == step.name()));
        for step in named {
            let failed = || format!("the migration {} failed, and nothing was changed", step.name());
            step.up(&SchemaManager::new(transaction)).await.with_context(failed)?;
            let row =
                seaql_migrations::Model { version: step.name().into(), applied_at: Clock::default().now() / 1000 };
            seaql_migrations::Entity::insert(row.into_active_model()).exec_without_returning(transaction).await?;
        }
        Ok(())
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
        let transaction = self.begin_on_schema().await?;
        Schema::apply(&transaction, steps).await?;
        Ok(transaction.commit().await?)
    }

    /// A transaction in which to change the schema. It has waited for any other such.
    pub async fn begin_on_schema(&self) -> anyhow::Result<DatabaseTransaction> {
        let transaction = self.writer().begin().await?;
        if transaction.get_database_backend() == DbBackend::Postgres {
            transaction.execute_unprepared(&format!("SELECT pg_advisory_xact_lock({SCHEMA_LOCK})")).await?;
        }
        // Backups would take another program's tables along, and wiping the site would drop them.
        let tables = layout::table_names(&transaction).await?;
        let is_ours = Schema::of(&transaction).await?.applied.first() == Schema::steps().first();
        if let Some(table) = tables.first().filter(|_| !is_ours) {
            bail!("the database holds another program's tables, such as {table}; give Parlor one of its own");
        }
        Ok(transaction)
    }
}
