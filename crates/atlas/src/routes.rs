use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use parlor_accounts::{Registered, SignedIn, Visitor};
use parlor_base::{ApiError, ApiResult, ClientAddress, Done, Json, Path, Query, upload};
use parlor_community::Staff;
use parlor_eras::map::{LARGEST_FILE, MapFault};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::drafts::{Draft, OwnMap};
use crate::files::Hints;
use crate::hub::{Browsing, HubPage, MapDetails, MapFormat};
use crate::review::{MapQueue, MapVerdict};
use crate::{Atlas, bad_map};

pub fn routes() -> OpenApiRouter<Atlas> {
    OpenApiRouter::new()
        .routes(routes!(browse_maps, create_map))
        .routes(routes!(own_maps))
        .routes(routes!(map_details, delete_map))
        .routes(routes!(map_draft, save_map_draft))
        .routes(routes!(map_file))
        .routes(routes!(test_play_map))
        .routes(routes!(submit_map, withdraw_map))
        .routes(routes!(unlist_map))
        .routes(routes!(rate_map))
        .routes(routes!(report_map))
        .routes(routes!(map_queue))
        .routes(routes!(judge_map))
}

async fn file_in(body: Body) -> ApiResult<Bytes> {
    let too_large = || ApiError { status: StatusCode::PAYLOAD_TOO_LARGE, ..bad_map(MapFault::too_large()) };
    upload::read(body, LARGEST_FILE).await?.ok_or_else(too_large)
}

/// The hub: approved maps, 24 at a time.
#[utoipa::path(get, path = "/api/maps", tag = "maps", params(Browsing), responses((status = OK, body = HubPage)))]
async fn browse_maps(State(atlas): State<Atlas>, Query(browsing): Query<Browsing>) -> ApiResult<Json<HubPage>> {
    atlas.browse(browsing).await.map(Json)
}

/// Make a private map from a file of up to 10 MB: Parlor's format or GeoJSON. It need not be playable yet.
#[utoipa::path(post, path = "/api/maps", tag = "maps", params(Hints), request_body = Value,
    responses((status = OK, body = OwnMap)))]
async fn create_map(
    State(atlas): State<Atlas>,
    SignedIn(me): SignedIn,
    from: ClientAddress,
    Query(hints): Query<Hints>,
    body: Body,
) -> ApiResult<Json<OwnMap>> {
    atlas.0.files.check(&from)?;
    atlas.create(&me.user, file_in(body).await?, hints).await.map(Json)
}

#[derive(Serialize, ToSchema)]
struct OwnMaps {
    maps: Vec<OwnMap>,
}

/// My maps.
#[utoipa::path(get, path = "/api/me/maps", tag = "maps", responses((status = OK, body = OwnMaps)))]
async fn own_maps(State(atlas): State<Atlas>, me: SignedIn) -> ApiResult<Json<OwnMaps>> {
    atlas.own_maps(me.id()).await.map(|maps| Json(OwnMaps { maps }))
}

/// A map of the hub, or of mine.
#[utoipa::path(get, path = "/api/maps/{id}", tag = "maps", params(("id" = String, Path)),
    responses((status = OK, body = MapDetails)))]
async fn map_details(State(atlas): State<Atlas>, me: Visitor, Path(id): Path<String>) -> ApiResult<Json<MapDetails>> {
    atlas.details(me.id().as_ref(), &id).await.map(Json)
}

/// Delete a map of mine. Its games go on, and can be replayed.
#[utoipa::path(delete, path = "/api/maps/{id}", tag = "maps", params(("id" = String, Path)),
    responses((status = OK, body = Done)))]
async fn delete_map(State(atlas): State<Atlas>, me: SignedIn, Path(id): Path<String>) -> ApiResult<Json<Done>> {
    atlas.remove(me.id(), &id).await.map(|()| Json(Done {}))
}

/// The draft of a map of mine.
#[utoipa::path(get, path = "/api/maps/{id}/draft", tag = "maps", params(("id" = String, Path)),
    responses((status = OK, body = Draft)))]
async fn map_draft(State(atlas): State<Atlas>, me: SignedIn, Path(id): Path<String>) -> ApiResult<Json<Draft>> {
    atlas.draft(me.id(), &id).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Saving {
    /// The revision that this replaces. If there is a later one, the answer is 409.
    revision: i64,
}

/// Replace the draft with this file.
#[utoipa::path(put, path = "/api/maps/{id}/draft", tag = "maps", params(("id" = String, Path), Saving),
    request_body = Value, responses((status = OK, body = OwnMap)))]
async fn save_map_draft(
    State(atlas): State<Atlas>,
    me: SignedIn,
    Path(id): Path<String>,
    Query(saving): Query<Saving>,
    body: Body,
) -> ApiResult<Json<OwnMap>> {
    atlas.0.saves.check(me.id())?;
    atlas.save(me.id(), &id, saving.revision, file_in(body).await?).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Exporting {
    #[param(inline)]
    format: Option<MapFormat>,
    /// My draft, rather than the version in the hub.
    draft: Option<bool>,
}

/// Download a map: a built-in one, one of the hub, or one of mine.
#[utoipa::path(get, path = "/api/maps/{id}/file", tag = "maps", params(("id" = String, Path), Exporting),
    responses((status = OK, body = Value)))]
async fn map_file(
    State(atlas): State<Atlas>,
    me: Visitor,
    from: ClientAddress,
    Path(id): Path<String>,
    Query(Exporting { format, draft }): Query<Exporting>,
) -> ApiResult<impl IntoResponse> {
    atlas.0.files.check(&from)?;
    let format = format.unwrap_or_default();
    let (name, text) = atlas.export(me.id().as_ref(), &id, draft.unwrap_or(false), format).await?;
    let media_type = match format {
        MapFormat::Json => "application/json",
        MapFormat::Geojson => "application/geo+json",
    };
    let saved_as = format!("attachment; filename=\"{name}\"");
    Ok(([(header::CONTENT_TYPE, media_type.into()), (header::CONTENT_DISPOSITION, saved_as)], text))
}

#[derive(Serialize, ToSchema)]
struct TestPlay {
    table: String,
}

/// Start a game against bots on my draft.
#[utoipa::path(post, path = "/api/maps/{id}/test-play", tag = "maps", params(("id" = String, Path)),
    responses((status = OK, body = TestPlay)))]
async fn test_play_map(State(atlas): State<Atlas>, me: SignedIn, Path(id): Path<String>) -> ApiResult<Json<TestPlay>> {
    atlas.test_play(me.id(), &id).await.map(|table| Json(TestPlay { table }))
}

/// Submit my draft to the moderators, as a new map or a new version.
#[utoipa::path(post, path = "/api/maps/{id}/submission", tag = "maps", params(("id" = String, Path)),
    responses((status = OK, body = OwnMap)))]
async fn submit_map(State(atlas): State<Atlas>, me: Registered, Path(id): Path<String>) -> ApiResult<Json<OwnMap>> {
    atlas.submit(me.id(), &id).await.map(Json)
}

/// Take back a submission.
#[utoipa::path(delete, path = "/api/maps/{id}/submission", tag = "maps", params(("id" = String, Path)),
    responses((status = OK, body = OwnMap)))]
async fn withdraw_map(State(atlas): State<Atlas>, me: SignedIn, Path(id): Path<String>) -> ApiResult<Json<OwnMap>> {
    atlas.withdraw(me.id(), &id, false).await.map(Json)
}

/// Take a map of mine out of the hub. It keeps its ratings for when it returns.
#[utoipa::path(delete, path = "/api/maps/{id}/listing", tag = "maps", params(("id" = String, Path)),
    responses((status = OK, body = OwnMap)))]
async fn unlist_map(State(atlas): State<Atlas>, me: SignedIn, Path(id): Path<String>) -> ApiResult<Json<OwnMap>> {
    atlas.withdraw(me.id(), &id, true).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct MapRating {
    /// 1 to 5, or `null` to take my rating back.
    #[schema(required)]
    stars: Option<i32>,
}

/// Rate another's map, in place of any earlier rating of mine.
#[utoipa::path(put, path = "/api/maps/{id}/rating", tag = "maps", params(("id" = String, Path)),
    request_body = MapRating, responses((status = OK, body = Done)))]
async fn rate_map(
    State(atlas): State<Atlas>,
    me: Registered,
    Path(id): Path<String>,
    Json(rating): Json<MapRating>,
) -> ApiResult<Json<Done>> {
    atlas.rate(me.id(), &id, rating.stars).await.map(|()| Json(Done {}))
}

#[derive(Deserialize, ToSchema)]
struct NewMapReport {
    /// 1 to 500 characters.
    reason: String,
}

/// Report a map to the moderators.
#[utoipa::path(post, path = "/api/maps/{id}/reports", tag = "maps", params(("id" = String, Path)),
    request_body = NewMapReport, responses((status = OK, body = Done)))]
async fn report_map(
    State(atlas): State<Atlas>,
    me: SignedIn,
    Path(id): Path<String>,
    Json(report): Json<NewMapReport>,
) -> ApiResult<Json<Done>> {
    atlas.report(me.id(), &id, &report.reason).await.map(|()| Json(Done {}))
}

/// The maps that await review, and those that have been reported.
#[utoipa::path(get, path = "/api/console/maps", tag = "maps", responses((status = OK, body = MapQueue)))]
async fn map_queue(State(atlas): State<Atlas>, _: Staff) -> ApiResult<Json<MapQueue>> {
    atlas.queue().await.map(Json)
}

/// Approve or reject a submission, take a map down, or dismiss its reports.
#[utoipa::path(post, path = "/api/console/maps/{id}", tag = "maps", params(("id" = String, Path)),
    request_body = MapVerdict, responses((status = OK, body = Done)))]
async fn judge_map(
    State(atlas): State<Atlas>,
    me: Staff,
    Path(id): Path<String>,
    Json(verdict): Json<MapVerdict>,
) -> ApiResult<Json<Done>> {
    atlas.judge(&me.id, &id, verdict).await.map(|()| Json(Done {}))
}
