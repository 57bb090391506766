//! Backups in the console. Taking and verifying one may outlast a request, so both are begun and then looked in on.

use std::collections::HashMap;
use std::io;

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use parlor_backup::{Backups, Entry, Scratch};
use parlor_base::{ApiError, ApiResult, Done, Json, Millis, Path};
use parlor_community::Operator;
use serde::Serialize;
use tokio::io::AsyncReadExt;
use tokio::sync::Mutex;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Console;

const CHUNK: usize = 64 << 10;

/// The verdicts on this machine's files, by name. They are not worth keeping over a restart.
#[derive(Default)]
pub struct Checks(Mutex<HashMap<String, Check>>);

#[derive(Clone, Serialize, ToSchema)]
#[schema(as = BackupCheck)]
#[serde(tag = "verdict", rename_all = "snake_case")]
enum Check {
    Running,
    Sound { rows: u64, games: usize },
    Failed { cause: String },
}

#[derive(Serialize, ToSchema)]
struct BackupFile {
    name: String,
    bytes: u64,
    #[schema(value_type = i64)]
    taken_at: Millis,
    #[schema(required)]
    check: Option<Check>,
}

#[derive(Serialize, ToSchema)]
struct BackupPlan {
    folder: String,
    days: u16,
    #[schema(required, value_type = Option<i64>)]
    next_at: Option<Millis>,
    running: bool,
    /// Why the latest backup failed, if it did.
    #[schema(required)]
    problem: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct BackupList {
    /// `null` while no key is set.
    #[schema(required)]
    plan: Option<BackupPlan>,
    /// The newest first.
    files: Vec<BackupFile>,
}

impl Console {
    /// When the newest backup was taken.
    pub fn last_backup(&self) -> Option<Millis> {
        self.0.backups.as_ref()?.folder().list().ok()?.first().map(|entry| entry.taken_at)
    }

    fn backups(&self) -> ApiResult<&Backups> {
        self.0
            .backups
            .as_ref()
            .ok_or_else(|| ApiError::conflict("no_backup_key", "backups need the setting `backup-key`"))
    }

    /// A name is looked for in the folder's list, and never joined to a path.
    fn backup(&self, name: &str) -> ApiResult<Entry> {
        let entries = self.backups()?.folder().list().map_err(ApiError::internal)?;
        let found = entries.into_iter().find(|entry| entry.name == name);
        found.ok_or_else(|| ApiError::not_found("backup_not_found", "there is no such backup"))
    }

    async fn verify(&self, backups: &Backups, entry: &Entry) -> Result<Check, String> {
        let (keys, within) = (&backups.settings().keys, std::env::temp_dir());
        let scratch =
            Scratch::restore(&entry.path, keys, &within, || {}).await.map_err(|error| format!("{error:#}"))?;
        let rehearsal = parlor_tables::rehearse(&scratch.store, &self.0.catalog).await;
        scratch.store.clone().close().await.ok();
        let games = rehearsal.map_err(|error| error.to_string())?.sound()?;
        Ok(Check::Sound { rows: scratch.contents.rows, games })
    }
}

pub fn routes() -> OpenApiRouter<Console> {
    OpenApiRouter::new()
        .routes(routes!(list_backups, take_backup))
        .routes(routes!(download_backup))
        .routes(routes!(verify_backup))
}

/// The backups, and when the next is due.
#[utoipa::path(get, path = "/api/console/backups", tag = "console", responses((status = OK, body = BackupList)))]
async fn list_backups(State(console): State<Console>, _: Operator) -> ApiResult<Json<BackupList>> {
    let Some(backups) = &console.0.backups else { return Ok(Json(BackupList { plan: None, files: Vec::new() })) };
    let (state, settings) = (backups.state().await?, backups.settings());
    let (entries, problem) = match backups.folder().list() {
        Ok(entries) => (entries, state.problem),
        Err(error) => (Vec::new(), state.problem.or(Some(error.to_string()))),
    };
    let checks = console.0.checks.0.lock().await;
    let file =
        |Entry { name, bytes, taken_at, .. }| BackupFile { check: checks.get(&name).cloned(), name, bytes, taken_at };
    let folder = settings.folder.display().to_string();
    let plan = BackupPlan { folder, days: settings.days, next_at: state.next_at, running: state.running, problem };
    Ok(Json(BackupList { plan: Some(plan), files: entries.into_iter().map(file).collect() }))
}

/// Begin a backup, unless one is under way.
#[utoipa::path(post, path = "/api/console/backups", tag = "console", responses((status = OK, body = Done)))]
async fn take_backup(State(console): State<Console>, me: Operator) -> ApiResult<Json<Done>> {
    console.0.deeds.check(&me.id)?;
    console.backups()?.take_now();
    Ok(Json(Done {}))
}

/// Begin to restore a backup into a scratch place, and to replay its running games there. The list gives the verdict.
#[utoipa::path(post, path = "/api/console/backups/{name}/verify", tag = "console", params(("name" = String, Path)),
    responses((status = OK, body = Done)))]
async fn verify_backup(
    State(console): State<Console>,
    me: Operator,
    Path(name): Path<String>,
) -> ApiResult<Json<Done>> {
    console.0.deeds.check(&me.id)?;
    let (backups, entry) = (console.backups()?.clone(), console.backup(&name)?);
    let mut checks = console.0.checks.0.lock().await;
    if checks.values().any(|check| matches!(check, Check::Running)) {
        return Err(ApiError::conflict("verifying", "a backup is being verified; wait for that to end"));
    }
    checks.insert(name.clone(), Check::Running);
    drop(checks);
    tokio::spawn(async move {
        let verifier = console.clone();
        // In a task of its own, so that even a panic in a game's rules ends in a verdict.
        let outcome = tokio::spawn(async move { verifier.verify(&backups, &entry).await }).await;
        let check = outcome
            .unwrap_or_else(|_| Err("the check broke off".into()))
            .unwrap_or_else(|cause| Check::Failed { cause });
        console.0.checks.0.lock().await.insert(name, check);
    });
    Ok(Json(Done {}))
}

/// A backup's file, encrypted as it is.
#[utoipa::path(get, path = "/api/console/backups/{name}", tag = "console", params(("name" = String, Path)),
    responses((status = OK, content_type = "application/octet-stream")))]
async fn download_backup(State(console): State<Console>, _: Operator, Path(name): Path<String>) -> ApiResult<Response> {
    let entry = console.backup(&name)?;
    let file = tokio::fs::File::open(&entry.path).await.map_err(ApiError::internal)?;
    let chunks = futures_util::stream::try_unfold(file, |mut file| async move {
        let mut chunk = Vec::with_capacity(CHUNK);
        Ok::<_, io::Error>((file.read_buf(&mut chunk).await? > 0).then_some((chunk, file)))
    });
    let headers = [
        (header::CONTENT_TYPE, "application/octet-stream".to_owned()),
        (header::CONTENT_DISPOSITION, "attachment".into()),
        (header::CONTENT_LENGTH, entry.bytes.to_string()),
    ];
    Ok((headers, Body::from_stream(chunks)).into_response())
}
