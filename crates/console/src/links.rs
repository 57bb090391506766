//! Invitations to register, and links that set a password. Each is shown once, as only its hash is kept.

use axum::extract::State;
use parlor_accounts::{Outstanding, UserId};
use parlor_base::{ApiResult, Done, Json, Path};
use parlor_community::{Operator, tidy};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::{Console, hours};

const LONGEST_INVITATION_HOURS: u32 = 365 * 24;
const LONGEST_RESET_HOURS: u32 = 30 * 24;

#[derive(Serialize, ToSchema)]
struct OutstandingLinks {
    links: Vec<Outstanding>,
}

#[derive(Deserialize, ToSchema)]
struct InvitationToIssue {
    hours: u32,
    /// Whom it is for, in up to 500 characters. Only operators see it.
    #[serde(default)]
    note: String,
}

#[derive(Deserialize, ToSchema)]
struct ResetToIssue {
    user: UserId,
    hours: u32,
}

#[derive(Serialize, ToSchema)]
struct IssuedLink {
    /// To follow the site's address. Its secret comes after a `#`, so that no proxy's log gets it.
    page: String,
}

pub fn routes() -> OpenApiRouter<Console> {
    OpenApiRouter::new()
        .routes(routes!(outstanding_links))
        .routes(routes!(withdraw_link))
        .routes(routes!(issue_invitation))
        .routes(routes!(issue_reset_link))
}

/// The invitations and reset links that can still be used.
#[utoipa::path(get, path = "/api/console/links", tag = "console", responses((status = OK, body = OutstandingLinks)))]
async fn outstanding_links(State(console): State<Console>, _: Operator) -> ApiResult<Json<OutstandingLinks>> {
    Ok(Json(OutstandingLinks { links: console.0.accounts.outstanding().await? }))
}

/// Make one void.
#[utoipa::path(delete, path = "/api/console/links/{id}", tag = "console", params(("id" = String, Path)),
    responses((status = OK, body = Done)))]
async fn withdraw_link(State(console): State<Console>, _: Operator, Path(id): Path<String>) -> ApiResult<Json<Done>> {
    console.0.accounts.withdraw(&id).await.map(|()| Json(Done {}))
}

/// Make a link with which one person may register.
#[utoipa::path(post, path = "/api/console/invitations", tag = "console", request_body = InvitationToIssue,
    responses((status = OK, body = IssuedLink)))]
async fn issue_invitation(
    State(console): State<Console>,
    me: Operator,
    Json(new): Json<InvitationToIssue>,
) -> ApiResult<Json<IssuedLink>> {
    console.0.deeds.check(&me.id)?;
    let code =
        console.0.accounts.issue_invitation(hours(new.hours, LONGEST_INVITATION_HOURS)?, &tidy(&new.note)?).await?;
    Ok(Json(IssuedLink { page: format!("register#{code}") }))
}

/// Make a link that sets an account's password once, in place of any earlier one.
#[utoipa::path(post, path = "/api/console/resets", tag = "console", request_body = ResetToIssue,
    responses((status = OK, body = IssuedLink)))]
async fn issue_reset_link(
    State(console): State<Console>,
    me: Operator,
    Json(new): Json<ResetToIssue>,
) -> ApiResult<Json<IssuedLink>> {
    console.0.deeds.check(&me.id)?;
    let token = console.0.community.reset_token(&me, &new.user, hours(new.hours, LONGEST_RESET_HOURS)?).await?;
    Ok(Json(IssuedLink { page: format!("reset#{token}") }))
}
