//! One rule for all that any feature tells of a person.

use axum::extract::rejection::RawPathParamsRejection;
use axum::extract::{RawPathParams, Request, State};
use axum::middleware::Next;
use axum::response::Response;
use parlor_accounts::Visitor;
use parlor_base::{ApiError, ApiResult};

use crate::Honours;

/// Refuses every route under `/api/people/{user}/` to those to whom that profile is closed. The profile itself still
/// answers, with the name and the picture.
pub async fn guard_profiles(
    State(honours): State<Honours>,
    viewer: Visitor,
    params: Result<RawPathParams, RawPathParamsRejection>,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    let part = request.uri().path().strip_prefix("/api/people/").and_then(|rest| rest.split('/').nth(1));
    let user = params.ok().and_then(|params| params.iter().next().map(|(_, user)| user.to_owned()));
    if let Some(user) = user.filter(|_| part.is_some_and(|part| part != "profile"))
        && !honours.is_open_to(&user.into(), viewer.id().as_ref()).await?
    {
        return Err(ApiError::forbidden("profile_closed", "this profile is not open to you"));
    }
    Ok(next.run(request).await)
}
