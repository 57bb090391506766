//! The operator's terms, and the developer's inbox.

use std::net::IpAddr;

use axum::extract::State;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use parlor_base::{ApiError, ApiResult, ClientAddress, Json};
use parlor_mail::Mail;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Accounts;

pub fn routes() -> OpenApiRouter<Accounts> {
    OpenApiRouter::new().routes(routes!(terms)).routes(routes!(development_inbox))
}

#[derive(Serialize, ToSchema)]
struct Terms {
    /// Plain text. An empty line ends a paragraph, and a line that begins with `#` is a heading.
    text: String,
}

/// The terms that the operator has supplied.
#[utoipa::path(get, path = "/api/terms", tag = "site", responses((status = OK, body = Terms)))]
async fn terms(State(accounts): State<Accounts>) -> ApiResult<Json<Terms>> {
    let text = accounts.0.policy.terms.clone();
    text.map(|text| Json(Terms { text })).ok_or_else(|| ApiError::not_found("not_found", "this site has set no terms"))
}

#[derive(Serialize, ToSchema)]
struct MailList {
    mails: Vec<Mail>,
}

/// The mail that `--mail-inbox` has kept, newest first. Only for a browser on the server's own machine.
#[utoipa::path(get, path = "/api/inbox", tag = "site", responses((status = OK, body = MailList)))]
async fn development_inbox(
    State(accounts): State<Accounts>,
    from: ClientAddress,
    headers: HeaderMap,
) -> ApiResult<Json<MailList>> {
    let mails = accounts.0.mailer.as_ref().filter(|_| is_local(from, &headers)).and_then(|mailer| mailer.inbox());
    mails
        .map(|mails| Json(MailList { mails }))
        .ok_or_else(|| ApiError::not_found("not_found", "there is no inbox here"))
}

/// A proxy on this machine connects from loopback too, and so does a page whose name has been pointed at it.
fn is_local(from: ClientAddress, headers: &HeaderMap) -> bool {
    let forwarded = ["forwarded", "x-forwarded-for", "x-real-ip"].iter().any(|name| headers.contains_key(*name));
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let named_local = host.is_some_and(|host| {
        host.host() == "localhost"
            || host.host().trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    });
    from.0.is_loopback() && named_local && !forwarded
}
