//! What every API request passes before its handler: the rate, the origin, the session and the CSRF token.
//! A program with an API token needs neither an origin nor a CSRF token.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::Response;
use parlor_accounts::Caller;
use parlor_base::{ApiError, ApiResult, ClientAddress};

use crate::Site;

pub const CSRF_HEADER: &str = "x-csrf-token";

pub async fn check(
    State(site): State<Site>,
    from: ClientAddress,
    mut request: Request,
    next: Next,
) -> ApiResult<Response> {
    site.0.requests.check(&from)?;
    if request.uri().path() == parlor_shop::WEBHOOK_PATH {
        return Ok(next.run(request).await);
    }
    let changes = !request.method().is_safe();
    let caller = site.0.accounts.identify(request.headers()).await?;
    let from_browser = !caller.as_ref().is_some_and(Caller::is_program);
    // A socket's handshake is a GET, yet another site's page could act through the socket with our cookie.
    if from_browser && (changes || request.headers().contains_key(header::UPGRADE)) {
        check_origin(&site, request.headers())?;
    }
    let renewed = caller.as_ref().and_then(|caller| caller.cookie.clone());
    if let Some(caller) = caller {
        if from_browser && changes {
            check_csrf(&caller, request.headers())?;
        }
        request.extensions_mut().insert(caller);
        // For the extractors that ask for a role.
        request.extensions_mut().insert(site.0.community.clone());
    }
    let mut response = next.run(request).await;
    if let Some(cookie) = renewed {
        response.headers_mut().entry(header::SET_COOKIE).or_insert(cookie);
    }
    Ok(response)
}

fn check_origin(site: &Site, headers: &HeaderMap) -> ApiResult<()> {
    let addressing = &site.0.addressing;
    if headers.get(header::ORIGIN).is_some_and(|origin| addressing.allows(origin, headers)) {
        return Ok(());
    }
    let own = addressing.public_url.as_ref().map_or_else(|| "the host that it is sent to".into(), ToString::to_string);
    Err(ApiError::forbidden("bad_origin", format!("this request needs an Origin header that names {own}")))
}

fn check_csrf(caller: &Caller, headers: &HeaderMap) -> ApiResult<()> {
    if headers.get(CSRF_HEADER).is_some_and(|token| caller.accepts_csrf(token.as_bytes())) {
        return Ok(());
    }
    Err(ApiError::forbidden("bad_csrf", "this request needs the X-CSRF-Token header, with the csrf of /api/me"))
}
