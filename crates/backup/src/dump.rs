//! Taking a backup.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use futures_util::TryStreamExt;
use parlor_base::Millis;
use parlor_store::layout::{self, Kind};
use parlor_store::{RELEASE, Schema, Store};
use sea_orm::sea_query::{Expr, ExprTrait, Query};
use sea_orm::{DbErr, QueryResult, StreamTrait};
use serde_json::Value;

use crate::file::{self, Contents, FORMAT, Header, Line, Writer};
use crate::folder::PARTIAL;
use crate::{Keys, aside};

/// Writes a backup while play goes on. The file gets its name only once it is on disk and has been read back, and it
/// replaces nothing but another backup. `tick` is called for each row.
pub async fn create(
    store: &Store,
    keys: &Keys,
    to: &Path,
    now: Millis,
    tick: impl Fn() + Send + 'static,
) -> anyhow::Result<Contents> {
    let (store, keys, to) = (store.clone(), keys.clone(), std::path::absolute(to)?);
    aside(async move || {
        let replaceable =
            to.metadata().map_or(true, |old| old.is_file() && old.len() == 0) || file::looks_encrypted(&to)?;
        ensure!(replaceable, "a file of that name exists, and is not a backup");
        let folder = to.parent().context("it is not the name of a file")?;
        let mut partial = tempfile::Builder::new().prefix(PARTIAL).tempfile_in(folder)?;
        write(&store, Writer::begin(partial.as_file_mut(), &keys)?, now, tick).await?;
        partial.as_file().sync_all()?;
        let contents = file::inspect(partial.path(), &keys)?;
        partial.persist(&to)?;
        // Not every system lets a folder be synced.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(contents)
    })
    .await
}

async fn write(store: &Store, mut output: Writer<impl Write>, taken_at: Millis, tick: impl Fn()) -> anyhow::Result<()> {
    let snapshot = store.snapshot().await?;
    let schema = Schema::of(&snapshot).await?.applied;
    output.write(&Header { parlor_backup: FORMAT, release: RELEASE.into(), taken_at, schema })?;
    let mut rows = 0;
    for layout::Table { name, columns, .. } in layout::tables(&snapshot).await? {
        let last_id = layout::last_id(&snapshot, &name).await?;
        output.write(&Line::Table { name: name.clone(), columns: columns.clone(), last_id })?;
        let all = Query::select().exprs(columns.iter().map(widened)).from(name.clone()).take();
        let mut found = snapshot.stream(&all).await?;
        while let Some(row) = found.try_next().await? {
            let cells = columns.iter().enumerate().map(|(index, column)| cell(&row, index, column.kind));
            let cells = cells.collect::<Result<_, _>>().with_context(|| format!("a row of {name} cannot be read"))?;
            output.write(&Line::Row(cells))?;
            rows += 1;
            tick();
        }
    }
    output.write(&Line::End { rows })?;
    output.finish()?;
    Ok(snapshot.rollback().await?)
}

/// PostgreSQL gives each size of integer as a type of its own.
fn widened(column: &layout::Column) -> Expr {
    let cell = Expr::col(column.name.clone());
    if column.kind == Kind::Integer { cell.cast_as("bigint") } else { cell }
}

fn cell(row: &QueryResult, index: usize, kind: Kind) -> Result<Value, DbErr> {
    Ok(match kind {
        Kind::Text => row.try_get_by_index::<Option<String>>(index)?.into(),
        Kind::Integer => row.try_get_by_index::<Option<i64>>(index)?.into(),
        Kind::Real => row.try_get_by_index::<Option<f64>>(index)?.map(|real| format!("{real:?}")).into(),
        Kind::Boolean => row.try_get_by_index::<Option<bool>>(index)?.into(),
        Kind::Blob => row.try_get_by_index::<Option<Vec<u8>>>(index)?.map(|bytes| BASE64.encode(bytes)).into(),
    })
}
