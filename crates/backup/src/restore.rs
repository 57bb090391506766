//! Bringing a backup back.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use parlor_store::layout::{self, Column, Kind};
use parlor_store::{RELEASE, Schema, Store};
use sea_orm::sea_query::{Expr, Query};
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbBackend, Value as Sql};
use serde_json::Value;
use tempfile::TempDir;

use crate::file::{Contents, Line, Reader};
use crate::{Keys, aside};

/// One statement takes rows up to about so many values, or bytes.
const BATCH_VALUES: usize = 2000;
const BATCH_BYTES: usize = 4 << 20;
const SCRATCH: &str = ".parlor-scratch-";

/// Replaces all that a database holds, in one transaction: builds the schema that the backup names, puts its rows in,
/// and then migrates to this release. `tick` is called for each row.
pub async fn restore(
    path: &Path,
    keys: &Keys,
    store: &Store,
    tick: impl Fn() + Send + 'static,
) -> anyhow::Result<Contents> {
    let (path, keys, store) = (path.to_owned(), keys.clone(), store.clone());
    aside(async move || {
        let (mut reader, header) = Reader::open(&path, &keys)?;
        let known = Schema::steps();
        ensure!(
            header.schema.iter().all(|step| known.contains(step)),
            "the backup is from Parlor {}, whose data this release, {RELEASE}, does not know: restore it with that or a newer one",
            header.release
        );
        let transaction = store.begin_on_schema().await?;
        layout::drop_all(&transaction).await?;
        Schema::apply(&transaction, &header.schema).await?;
        load(&mut reader, &transaction, tick).await?;
        Schema::apply(&transaction, &known).await?;
        transaction.commit().await?;
        Ok(reader.contents())
    })
    .await
}

async fn load(reader: &mut Reader, db: &DatabaseTransaction, tick: impl Fn()) -> anyhow::Result<()> {
    let tables = layout::tables(db).await?;
    // The backup has its own copy of any row that a migration has just put in.
    for table in tables.iter().rev() {
        db.execute(Query::delete().from_table(table.name.clone())).await?;
    }
    let mut next = reader.next()?;
    while let Some(line) = next {
        let Line::Table { name, columns, last_id } = line else { bail!("the file has a row before any table") };
        let mut batch = Batch { table: &name, columns: &columns, rows: Vec::new(), bytes: 0 };
        next = loop {
            match reader.next()? {
                Some(Line::Row(cells)) => batch.add(db, cells).await?,
                other => break other,
            }
            tick();
        };
        batch.insert(db).await?;
        if let Some(id) = last_id {
            layout::set_last_id(db, &name, id).await?;
        }
    }
    Ok(())
}

struct Batch<'a> {
    table: &'a str,
    columns: &'a [Column],
    rows: Vec<Vec<Sql>>,
    bytes: usize,
}

impl Batch<'_> {
    async fn add(&mut self, db: &DatabaseTransaction, mut cells: Vec<Value>) -> anyhow::Result<()> {
        // PostgreSQL takes no null character, and one stray text must not keep a whole site out.
        for cell in cells.iter_mut().filter(|_| db.get_database_backend() == DbBackend::Postgres) {
            if let Some(text) = cell.as_str().filter(|text| text.contains('\0')) {
                *cell = text.replace('\0', "\u{fffd}").into();
            }
        }
        self.bytes += cells.iter().filter_map(Value::as_str).map(str::len).sum::<usize>();
        let row: Option<Vec<_>> =
            cells.iter().zip(self.columns).map(|(cell, column)| value(cell, column.kind)).collect();
        let row = row.filter(|_| cells.len() == self.columns.len());
        self.rows.push(row.with_context(|| format!("a row of {} does not fit its columns", self.table))?);
        if self.rows.len() * self.columns.len() >= BATCH_VALUES || self.bytes >= BATCH_BYTES {
            self.insert(db).await?;
        }
        Ok(())
    }

    async fn insert(&mut self, db: &DatabaseTransaction) -> anyhow::Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        let mut insert = Query::insert();
        insert.into_table(self.table.to_owned()).columns(self.columns.iter().map(|column| column.name.clone()));
        for row in self.rows.drain(..) {
            insert.values(row.into_iter().map(Expr::value))?;
        }
        self.bytes = 0;
        db.execute(&insert).await.map(drop).with_context(|| format!("the rows of {} cannot be stored", self.table))
    }
}

/// Even a null has its column's type, as PostgreSQL asks.
fn value(cell: &Value, kind: Kind) -> Option<Sql> {
    fn nullable<T>(cell: &Value, read: Option<T>) -> Option<Option<T>> {
        if cell.is_null() { Some(None) } else { read.map(Some) }
    }
    let text = cell.as_str();
    Some(match kind {
        Kind::Text => nullable(cell, text.map(String::from))?.into(),
        Kind::Integer => nullable(cell, cell.as_i64())?.into(),
        Kind::Real => nullable(cell, text.and_then(|text| text.parse::<f64>().ok()))?.into(),
        Kind::Boolean => nullable(cell, cell.as_bool())?.into(),
        Kind::Blob => nullable(cell, text.and_then(|text| BASE64.decode(text).ok()))?.into(),
    })
}

/// A backup, restored into a SQLite file that has passed its checks and that goes when this is dropped.
pub struct Scratch {
    pub store: Store,
    pub contents: Contents,
    pub file: PathBuf,
    _folder: TempDir,
}

impl Scratch {
    /// `within` is the folder to work in.
    pub async fn restore(
        path: &Path,
        keys: &Keys,
        within: &Path,
        tick: impl Fn() + Send + 'static,
    ) -> anyhow::Result<Self> {
        let mut folder = tempfile::Builder::new();
        #[cfg(unix)]
        folder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = folder.prefix(SCRATCH).tempdir_in(within)?;
        let file = folder.path().join("parlor.db");
        let store = Store::open_as_is(&file).await?;
        let contents = restore(path, keys, &store, tick).await?;
        let faults = layout::faults(store.writer()).await?;
        ensure!(faults.is_empty(), "the restored data is not sound: {}", faults.join("; "));
        Ok(Self { store, contents, file, _folder: folder })
    }
}
