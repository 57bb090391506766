//! The tables and columns that a database really has, read from its own catalogue, for work on all of them.
//!
//! A catalogue differs from one kind of database to the next, and this is all that backups need to know of that.

use anyhow::bail;
use sea_orm::sea_query;
use sea_orm::{ConnectionTrait, DbBackend, DbErr, Statement, TryGetableMany, Value};
use serde::{Deserialize, Serialize};

use crate::schema::STEPS_TABLE;

/// What a column holds, in terms that suit every database.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Text,
    Integer,
    Real,
    Boolean,
    Blob,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub name: String,
    pub kind: Kind,
}

#[derive(Debug)]
pub struct Table {
    pub name: String,
    pub columns: Vec<Column>,
    /// The tables to which its foreign keys point.
    pub parents: Vec<String>,
}

/// How to ask one kind of database.
struct Catalogue {
    tables: &'static str,
    /// These take a table's name.
    columns: &'static str,
    parents: &'static str,
}

const SQLITE: Catalogue = Catalogue {
    tables: "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name",
    columns: "SELECT name, lower(type) FROM pragma_table_info(?) ORDER BY cid",
    parents: r#"SELECT DISTINCT "table" FROM pragma_foreign_key_list(?)"#,
};

const POSTGRES: Catalogue = Catalogue {
    tables: "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() ORDER BY tablename",
    columns: "SELECT attname::text, format_type(atttypid, NULL) FROM pg_attribute \
              WHERE attrelid = quote_ident($1)::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum",
    parents: "SELECT DISTINCT relname::text FROM pg_constraint JOIN pg_class ON pg_class.oid = confrelid \
              WHERE conrelid = quote_ident($1)::regclass AND contype = 'f'",
};

/// The sequence that numbers the rows of the table `$1` in PostgreSQL, if it has one.
const SEQUENCE: &str = "(SELECT pg_get_serial_sequence(quote_ident($1), attname)::regclass FROM pg_attribute \
                        WHERE attrelid = quote_ident($1)::regclass AND attidentity <> '')";

fn is_postgres(db: &impl ConnectionTrait) -> bool {
    db.get_database_backend() == DbBackend::Postgres
}

fn catalogue(db: &impl ConnectionTrait) -> Catalogue {
    if is_postgres(db) { POSTGRES } else { SQLITE }
}

/// Every table but the list of migrations, each after those to which it points.
pub async fn tables(db: &impl ConnectionTrait) -> anyhow::Result<Vec<Table>> {
    let mut waiting = Vec::new();
    for name in table_names(db).await?.into_iter().filter(|name| name != STEPS_TABLE) {
        waiting.push(describe(db, name).await?);
    }
    let mut ordered: Vec<Table> = Vec::new();
    while let Some(first) = waiting.first() {
        let placed = |name: &String| ordered.iter().any(|table| table.name == *name);
        let is_free = |table: &Table| table.parents.iter().all(placed);
        let Some(free) = waiting.iter().position(is_free) else {
            bail!("the foreign keys of the table {} lead in a circle", first.name);
        };
        ordered.push(waiting.remove(free));
    }
    Ok(ordered)
}

pub(crate) async fn table_names(db: &impl ConnectionTrait) -> Result<Vec<String>, DbErr> {
    ask(db, catalogue(db).tables, []).await
}

async fn describe(db: &impl ConnectionTrait, name: String) -> anyhow::Result<Table> {
    let declared: Vec<(String, String)> = ask(db, catalogue(db).columns, [name.as_str().into()]).await?;
    let mut columns = Vec::new();
    for (column, declared) in declared {
        let kind = match declared.split('(').next().unwrap_or_default() {
            "text" | "varchar" | "char" | "character varying" => Kind::Text,
            "integer" | "bigint" | "smallint" | "tinyint" => Kind::Integer,
            "double" | "double precision" | "float" | "real" => Kind::Real,
            "boolean" => Kind::Boolean,
            "blob" | "bytea" => Kind::Blob,
            _ => bail!("the column {name}.{column} is of the type `{declared}`, which not every database has"),
        };
        columns.push(Column { name: column, kind });
    }
    let parents = ask(db, catalogue(db).parents, [name.as_str().into()]).await?;
    Ok(Table { name, columns, parents })
}

/// The last id given out in a table that numbers its rows. That row may be gone, yet its id must not return.
pub async fn last_id(db: &impl ConnectionTrait, table: &str) -> Result<Option<i64>, DbErr> {
    if is_postgres(db) {
        let last = format!("SELECT pg_sequence_last_value({SEQUENCE})");
        return Ok(ask::<Option<i64>, 1>(db, &last, [table.into()]).await?.pop().flatten());
    }
    if ask::<String, 0>(db, "SELECT name FROM sqlite_master WHERE name = 'sqlite_sequence'", []).await?.is_empty() {
        return Ok(None);
    }
    Ok(ask(db, "SELECT seq FROM sqlite_sequence WHERE name = ?", [table.into()]).await?.pop())
}

pub async fn set_last_id(db: &impl ConnectionTrait, table: &str, id: i64) -> Result<(), DbErr> {
    if is_postgres(db) {
        let set = format!("SELECT setval({SEQUENCE}, GREATEST($2, 1))");
        return ask::<Option<i64>, 2>(db, &set, [table.into(), id.into()]).await.map(drop);
    }
    let statement =
        |sql: &str, values: Vec<Value>| Statement::from_sql_and_values(db.get_database_backend(), sql, values);
    db.execute_raw(statement("DELETE FROM sqlite_sequence WHERE name = ?", vec![table.into()])).await?;
    let insert = statement("INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)", vec![table.into(), id.into()]);
    db.execute_raw(insert).await.map(drop)
}

/// Removes every table, with all its rows.
pub async fn drop_all(db: &impl ConnectionTrait) -> anyhow::Result<()> {
    for name in tables(db).await?.into_iter().rev().map(|table| table.name).chain([STEPS_TABLE.into()]) {
        db.execute(sea_query::Table::drop().table(name).if_exists()).await?;
    }
    Ok(())
}

/// What a SQLite file finds wrong with itself.
pub async fn faults(db: &impl ConnectionTrait) -> Result<Vec<String>, DbErr> {
    let mut faults: Vec<String> = ask(db, "PRAGMA integrity_check(10)", []).await?;
    faults.retain(|line| line != "ok");
    let orphans: Vec<String> = ask(db, r#"SELECT DISTINCT "table" FROM pragma_foreign_key_check"#, []).await?;
    faults.extend(orphans.into_iter().map(|table| format!("rows of {table} point to rows that are gone")));
    Ok(faults)
}

pub(crate) async fn ask<Row: TryGetableMany, const N: usize>(
    db: &impl ConnectionTrait,
    query: &str,
    values: [Value; N],
) -> Result<Vec<Row>, DbErr> {
    let rows = db.query_all_raw(Statement::from_sql_and_values(db.get_database_backend(), query, values)).await?;
    rows.iter().map(|row| row.try_get_many_by_index()).collect()
}
