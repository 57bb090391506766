//! The site at a glance, and its live tables.

use axum::extract::State;
use parlor_accounts::Census;
use parlor_base::{ApiResult, Json, Millis, Query};
use parlor_community::Operator;
use parlor_tables::TableCount;
use parlor_tables::wire::TableList;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Console;

#[derive(Serialize, ToSchema)]
#[schema(as = SiteOverview)]
struct Overview {
    release: &'static str,
    #[schema(value_type = i64)]
    started_at: Millis,
    /// Whether the database takes changes.
    storing: bool,
    people: Census,
    tables: Vec<TableCount>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct OfGame {
    game: Option<String>,
}

pub fn routes() -> OpenApiRouter<Console> {
    OpenApiRouter::new().routes(routes!(site_overview)).routes(routes!(live_tables))
}

/// The release, and how many people and tables there are.
#[utoipa::path(get, path = "/api/console/overview", tag = "console", responses((status = OK, body = Overview)))]
async fn site_overview(State(console): State<Console>, _: Operator) -> ApiResult<Json<Overview>> {
    Ok(Json(Overview {
        release: parlor_store::RELEASE,
        started_at: console.0.started_at,
        storing: console.0.tables.can_store(),
        people: console.0.accounts.census().await?,
        tables: console.0.tables.counts().await?,
    }))
}

/// The 100 liveliest unfinished tables. Of a private one this tells who sits there, and gives no way in.
#[utoipa::path(get, path = "/api/console/tables", tag = "console", params(OfGame), responses((status = OK, body = TableList)))]
async fn live_tables(
    State(console): State<Console>,
    _: Operator,
    Query(of): Query<OfGame>,
) -> ApiResult<Json<TableList>> {
    console.0.tables.all_unfinished(of.game.as_deref()).await.map(Json)
}
