use axum::extract::State;
use parlor_accounts::SignedIn;
use parlor_base::{ApiResult, Done, Json, Path, Query};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::lists::{AuditLog, Desk};
use super::{NewReport, Sanction, Staff};
use crate::{Community, Earlier};

pub fn routes() -> OpenApiRouter<Community> {
    OpenApiRouter::new()
        .routes(routes!(report))
        .routes(routes!(moderation_desk))
        .routes(routes!(close_report))
        .routes(routes!(remove_message))
        .routes(routes!(sanction))
        .routes(routes!(audit_log))
}

/// Report a message or a player to the moderators.
#[utoipa::path(post, path = "/api/reports", tag = "moderation", request_body = NewReport, responses((status = OK, body = Done)))]
async fn report(State(community): State<Community>, me: SignedIn, Json(new): Json<NewReport>) -> ApiResult<Json<Done>> {
    community.report(me.id(), new).await.map(|()| Json(Done {}))
}

/// The open reports, and everyone who has a role or is muted or banned.
#[utoipa::path(get, path = "/api/moderation", tag = "moderation", responses((status = OK, body = Desk)))]
async fn moderation_desk(State(community): State<Community>, _: Staff) -> ApiResult<Json<Desk>> {
    community.desk().await.map(Json)
}

/// Close a report.
#[utoipa::path(delete, path = "/api/moderation/reports/{id}", tag = "moderation", params(("id" = String, Path)),
    responses((status = OK, body = Done)))]
async fn close_report(State(community): State<Community>, me: Staff, Path(id): Path<String>) -> ApiResult<Json<Done>> {
    community.close_report(&me, &id).await.map(|()| Json(Done {}))
}

/// Remove a message, from the history and from open pages.
#[utoipa::path(delete, path = "/api/moderation/messages/{id}", tag = "moderation", params(("id" = String, Path)),
    responses((status = OK, body = Done)))]
async fn remove_message(
    State(community): State<Community>,
    me: Staff,
    Path(id): Path<String>,
) -> ApiResult<Json<Done>> {
    community.remove_message(&me, &id).await.map(|()| Json(Done {}))
}

/// Mute, ban or appoint someone of a lower role, or undo that.
#[utoipa::path(post, path = "/api/moderation/sanctions", tag = "moderation", request_body = Sanction,
    responses((status = OK, body = Done)))]
async fn sanction(
    State(community): State<Community>,
    me: Staff,
    Json(sanction): Json<Sanction>,
) -> ApiResult<Json<Done>> {
    community.sanction(&me, sanction).await.map(|()| Json(Done {}))
}

/// All that moderators have done.
#[utoipa::path(get, path = "/api/moderation/log", tag = "moderation", params(Earlier), responses((status = OK, body = AuditLog)))]
async fn audit_log(
    State(community): State<Community>,
    _: Staff,
    Query(earlier): Query<Earlier>,
) -> ApiResult<Json<AuditLog>> {
    community.audit_log(earlier.before.as_deref()).await.map(Json)
}
