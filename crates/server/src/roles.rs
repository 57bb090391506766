//! What this process does of the site's work, and passing on what it does not.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use parlor_base::{ApiError, ApiResult, ClientAddress, random};
use parlor_cluster::roles::{ACCOUNTS, JOBS, WEB};
use parlor_cluster::{Incoming, Node, Silence};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tower::ServiceExt;

use crate::Site;

/// All that a node without the role `web` answers by HTTP.
const PROBES: [&str; 3] = ["/api/health", "/api/ready", "/metrics"];
/// A body is cut off beyond this, which is more than any route of the accounts takes: that route then refuses it.
const RELAYED_BYTES: usize = 3 << 20;
const RETRY: Duration = Duration::from_millis(100);

impl Site {
    fn has_role(&self, role: &str) -> bool {
        self.0.node.as_ref().is_none_or(|node| node.roles().has(role))
    }

    /// Starts the work of each role, and gives the routes that are to be served by HTTP.
    pub(crate) fn take_up_roles(&self, routes: Router) -> Router {
        let site = &self.0;
        site.tables.open();
        if self.has_role(JOBS) {
            site.accounts.run_jobs();
            site.community.run_jobs();
            site.console.run_jobs();
            site.honours.run_jobs();
            site.replays.run_jobs();
            site.tournaments.run_jobs();
        }
        if let Some(node) = site.node.as_ref().filter(|_| self.has_role(ACCOUNTS)) {
            let routes = routes.clone();
            node.serve(ACCOUNTS, move |call, request| answer(routes.clone(), call, request));
        }
        if !self.has_role(WEB) {
            return routes.layer(from_fn(probes_only));
        }
        site.ratings.tend();
        routes
    }
}

async fn probes_only(request: Request, next: Next) -> ApiResult<Response> {
    if !PROBES.contains(&request.uri().path()) {
        return Err(ApiError::not_found("not_found", "this server does not have the role `web`"));
    }
    Ok(next.run(request).await)
}

/// Sends a request of the accounts to a node that has their role. Every page needs to know who is signed in and what
/// people look like, so those two are answered here.
pub(crate) async fn to_accounts(
    State(site): State<Site>,
    from: ClientAddress,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    let path = request.uri().path();
    let is_lookup = request.method() == Method::GET && (path == "/api/me" || path.starts_with("/api/avatars/"));
    match site.0.node.as_ref().filter(|_| !site.has_role(ACCOUNTS) && !is_lookup) {
        Some(node) => relay(node, from, request).await,
        None => Ok(next.run(request).await),
    }
}

#[derive(Serialize, Deserialize)]
struct RequestLine {
    method: String,
    uri: String,
    from: IpAddr,
}

async fn relay(node: &Node, ClientAddress(from): ClientAddress, request: Request) -> ApiResult<Response> {
    let (head, body) = request.into_parts();
    let (mut chunks, mut body) = (body.into_data_stream(), Vec::new());
    while body.len() < RELAYED_BYTES
        && let Some(chunk) = chunks.next().await
    {
        body.extend(chunk.map_err(|_| ApiError::invalid("bad_request", "the request's body could not be read"))?);
    }
    let line = RequestLine { method: head.method.to_string(), uri: head.uri.to_string(), from };
    let (request, until) = (pack(line, &head.headers, &body), Instant::now() + node.takeover_time());
    loop {
        let answer = match node.pick(ACCOUNTS, &random::id()) {
            Some(peer) => node.call(&peer, ACCOUNTS, request.clone(), None).answer().await,
            None => Err(Silence::Undelivered),
        };
        match answer {
            Ok(answer) => {
                let (status, headers, body) = unpack::<u16>(answer)?;
                let mut response = Response::builder().status(status).body(body).map_err(ApiError::internal)?;
                *response.headers_mut() = headers;
                return Ok(response);
            }
            Err(Silence::Undelivered) if Instant::now() < until => tokio::time::sleep(RETRY).await,
            Err(_) => return Err(ApiError::unavailable("the servers for accounts do not answer; try again shortly")),
        }
    }
}

async fn answer(routes: Router, call: Incoming, request: Bytes) {
    let rebuilt = unpack(request).and_then(|(RequestLine { method, uri, from }, headers, body)| {
        let request = Request::builder().method(&*method).uri(uri).extension(ClientAddress(from));
        let mut request = request.body(body).map_err(ApiError::internal)?;
        *request.headers_mut() = headers;
        Ok(request)
    });
    let (head, body) = match rebuilt {
        Ok(request) => routes.oneshot(request).await.into_response().into_parts(),
        Err(error) => error.into_response().into_parts(),
    };
    if let Ok(body) = to_bytes(body, usize::MAX).await {
        call.answer(pack(head.status.as_u16(), &head.headers, &body));
    }
}

/// A line of JSON, and then the body.
fn pack(first: impl Serialize, headers: &HeaderMap, body: &[u8]) -> Vec<u8> {
    let headers: Vec<_> = headers.iter().map(|(name, value)| (name.as_str(), value.as_bytes())).collect();
    [&serde_json::to_vec(&(first, headers)).expect("a head is plain data"), &b"\n"[..], body].concat()
}

fn unpack<T: DeserializeOwned>(packed: Bytes) -> ApiResult<(T, HeaderMap, Body)> {
    let read = || {
        let newline = packed.iter().position(|&byte| byte == b'\n')?;
        let (first, headers): (T, Vec<(String, Vec<u8>)>) = serde_json::from_slice(&packed[..newline]).ok()?;
        let header = |(name, value)| Some((HeaderName::try_from(name).ok()?, HeaderValue::try_from(value).ok()?));
        Some((first, headers.into_iter().map(header).collect::<Option<_>>()?, packed.slice(newline + 1..).into()))
    };
    read().ok_or_else(|| ApiError::internal("another node's message cannot be read"))
}
