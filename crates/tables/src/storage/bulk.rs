//! The two statements that every move needs, each run once for a whole batch.
//!
//! A statement costs far more than a row, as it is handed to another thread or sent to a server. The rows go as one JSON
//! parameter, so that one prepared statement serves batches of any size.

use sea_orm::{ConnectionTrait, DatabaseTransaction, DbBackend, DbErr, Statement};

use super::Change;
use super::change::{json, text_of};

/// `ROWS` stands for the rows of the parameter, each an array called `value`.
const ADVANCE: &str = "
    UPDATE tables SET
        revision = revision + 1,
        to_move = CAST(value ->> 2 AS INTEGER),
        timing = COALESCE(value ->> 3, timing),
        wake_at = CAST(value ->> 4 AS BIGINT),
        active_at = COALESCE(CAST(value ->> 5 AS BIGINT), active_at)
    FROM ROWS
    WHERE tables.id = value ->> 0
        AND revision = CAST(value ->> 1 AS BIGINT)
        AND (value ->> 6 IS NULL OR owner = value ->> 6)";

const LOCK: &str = "SELECT 1 FROM tables WHERE id = ANY (ARRAY (SELECT value ->> 0 FROM ROWS)) ORDER BY id FOR UPDATE";

const ADD_STEPS: &str = "
    INSERT INTO table_steps (table_id, revision, lines, decision, seq, thought, at)
    SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), value ->> 2, value ->> 3,
        CAST(value ->> 4 AS BIGINT), value ->> 5, CAST(value ->> 6 AS BIGINT)
    FROM ROWS";

/// Moves each table on to its next revision, and says whether all were where their changes expected.
pub async fn advance(db: &DatabaseTransaction, changes: &[Change], node: Option<&str>) -> Result<bool, DbErr> {
    let row = |change: &'_ Change| {
        let Change { id, revision, to_move, timing, wake_at, public, at, .. } = change;
        (id.clone(), *revision, to_move.bits(), timing.as_ref().map(json), *wake_at, public.then_some(*at), node)
    };
    let rows = json(&changes.iter().map(row).collect::<Vec<_>>());
    // All who lock several tables do so in one order, so that none waits for another in a circle.
    if db.get_database_backend() == DbBackend::Postgres && changes.len() > 1 {
        db.execute_raw(statement(db, LOCK, rows.clone())).await?;
    }
    Ok(db.execute_raw(statement(db, ADVANCE, rows)).await?.rows_affected() == changes.len() as u64)
}

pub async fn add_steps(db: &DatabaseTransaction, changes: &[Change]) -> Result<(), DbErr> {
    let rows = changes.iter().filter_map(|Change { id, revision, step, at, .. }| {
        let step = step.as_ref()?;
        Some((id, revision + 1, text_of(&step.lines), &step.decision, step.seq, step.thought.as_ref().map(json), at))
    });
    let rows: Vec<_> = rows.collect();
    if !rows.is_empty() {
        db.execute_raw(statement(db, ADD_STEPS, json(&rows))).await?;
    }
    Ok(())
}

fn statement(db: &DatabaseTransaction, sql: &str, rows: String) -> Statement {
    let backend = db.get_database_backend();
    let source = match backend {
        DbBackend::Postgres => "jsonb_array_elements(CAST($1 AS jsonb))",
        _ => "jsonb_each(?)",
    };
    Statement::from_sql_and_values(backend, sql.replace("ROWS", source), [rows.into()])
}
