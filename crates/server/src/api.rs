//! Gathers the features' routes into one API, and describes it.

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::middleware::from_fn_with_state;
use parlor_accounts::{Me, PublicPolicy, Visitor};
use parlor_base::{ApiError, ApiResult, Done, ErrorBody, Json};
use parlor_console::Announcement;
use serde::Serialize;
use utoipa::openapi::{self, Content, Ref, ResponseBuilder};
use utoipa::{OpenApi, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::socket::{self, ClientMessage, ServerMessage};
use crate::{Site, metrics, roles};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Parlor",
        description = "JSON both ways. Success is 200, and a refusal is a 4xx with an `ErrorBody`."
    ),
    components(schemas(ErrorBody, ClientMessage, ServerMessage))
)]
struct Preface;

fn own_routes() -> OpenApiRouter<Site> {
    OpenApiRouter::new()
        .routes(routes!(health))
        .routes(routes!(ready))
        .routes(routes!(metrics::metrics))
        .routes(routes!(session))
        .routes(routes!(document))
        .routes(routes!(socket::connect))
}

pub(crate) fn router(site: &Site) -> Router<Site> {
    let accounts = parlor_accounts::routes().route_layer(from_fn_with_state(site.clone(), roles::to_accounts));
    let routes = own_routes()
        .merge(accounts.with_state(site.0.accounts.clone()))
        .merge(parlor_honours::routes().with_state(site.0.honours.clone()))
        .merge(parlor_ledger::routes().with_state(site.0.ledger.clone()))
        .merge(parlor_shop::routes().with_state(site.0.shop.clone()))
        .merge(parlor_console::routes().with_state(site.0.console.clone()))
        .merge(parlor_atlas::routes().with_state(site.0.atlas.clone()))
        .merge(parlor_tables::routes().with_state(site.0.tables.clone()))
        .merge(parlor_ratings::routes().with_state(site.0.ratings.clone()))
        .merge(parlor_tournaments::routes().with_state(site.0.tournaments.clone()))
        .merge(parlor_solo::routes().with_state(site.0.solo.clone()))
        .merge(parlor_replays::routes().with_state(site.0.replays.clone()))
        .merge(parlor_community::routes().with_state(site.0.community.clone()));
    Router::from(routes).method_not_allowed_fallback(async || {
        ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "bad_method", "this address does not take that method")
    })
}

/// The OpenAPI document. The client's types are generated from it.
pub fn openapi() -> openapi::OpenApi {
    let mut document = Preface::openapi()
        .merge_from(own_routes().into_openapi())
        .merge_from(parlor_accounts::routes().into_openapi())
        .merge_from(parlor_honours::routes().into_openapi())
        .merge_from(parlor_ledger::routes().into_openapi())
        .merge_from(parlor_shop::routes().into_openapi())
        .merge_from(parlor_console::routes().into_openapi())
        .merge_from(parlor_atlas::routes().into_openapi())
        .merge_from(parlor_tables::routes().into_openapi())
        .merge_from(parlor_ratings::routes().into_openapi())
        .merge_from(parlor_tournaments::routes().into_openapi())
        .merge_from(parlor_solo::routes().into_openapi())
        .merge_from(parlor_replays::routes().into_openapi())
        .merge_from(parlor_community::routes().into_openapi());
    document.info.license = None;
    let refusal = ResponseBuilder::new()
        .description("A refusal")
        .content("application/json", Content::new(Some(Ref::from_schema_name("ErrorBody"))))
        .build();
    for path in document.paths.paths.values_mut() {
        for operation in
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete].into_iter().flatten()
        {
            operation.responses.responses.insert("default".into(), refusal.clone().into());
        }
    }
    document
}

/// 200 once the server can serve.
#[utoipa::path(get, path = "/api/health", tag = "site", responses((status = OK, body = Done)))]
async fn health(State(site): State<Site>) -> ApiResult<Json<Done>> {
    site.0.store.reader().ping().await?;
    Ok(Json(Done {}))
}

/// 200 while the server should be sent players; 503 once it is stopping, or while it cannot pass on or store a move.
#[utoipa::path(get, path = "/api/ready", tag = "site", responses((status = OK, body = Done)))]
async fn ready(State(site): State<Site>) -> ApiResult<Json<Done>> {
    let unready = |why| Err(ApiError::unavailable(why));
    match (site.0.shutdown.has_begun(), site.0.tables.can_store()) {
        (true, _) => unready("the server is stopping"),
        _ if site.0.node.as_ref().is_some_and(|node| !node.is_ready()) => {
            unready("the server is cut off from its cluster")
        }
        (_, false) => unready("the server's storage takes no changes"),
        _ => health(State(site)).await,
    }
}

/// This document.
#[utoipa::path(get, path = "/api/openapi.json", tag = "site", responses((status = OK, body = Value)))]
async fn document() -> Json<openapi::OpenApi> {
    Json(openapi())
}

#[derive(Serialize, ToSchema)]
struct Session {
    /// `null` for a visitor who is not signed in.
    #[schema(required)]
    me: Option<Me>,
    site: SiteInfo,
}

#[derive(Serialize, ToSchema)]
struct SiteInfo {
    /// The address that invitations should carry, ending in a slash; `null` if the page's own will do.
    #[schema(required)]
    public_url: Option<String>,
    policy: PublicPolicy,
    #[schema(required)]
    announcement: Option<Announcement>,
}

/// What a page needs to know when it opens.
#[utoipa::path(get, path = "/api/session", tag = "site", responses((status = OK, body = Session)))]
async fn session(State(site): State<Site>, Visitor(caller): Visitor) -> ApiResult<Json<Session>> {
    let public_url = site.0.addressing.shared_url().map(ToString::to_string);
    let announcement = site.0.console.announcement().await?;
    let me = match caller {
        Some(caller) => Some(site.0.accounts.me(&caller).await?),
        None => None,
    };
    Ok(Json(Session { me, site: SiteInfo { public_url, policy: site.0.accounts.public_policy(), announcement } }))
}
