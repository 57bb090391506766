//! A player may open a private game's replay to anyone who has its link, and any player may close it again.

use axum::extract::State;
use parlor_accounts::SignedIn;
use parlor_base::{ApiError, ApiResult, Json, Path};
use parlor_store::entity;
use sea_orm::{EntityTrait, IntoActiveModel};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Replays;

entity!(shared_replay "shared_replays" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub table_id: String,
    pub shared_at: i64,
});

pub fn routes() -> OpenApiRouter<Replays> {
    OpenApiRouter::new().routes(routes!(share_replay))
}

impl Replays {
    pub(crate) async fn is_shared(&self, id: &str) -> ApiResult<bool> {
        Ok(shared_replay::Entity::find_by_id(id).one(self.0.store.reader()).await?.is_some())
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
struct Sharing {
    shared: bool,
}

/// As one of its players, open a finished game's replay and review to anyone who has the link, or close them again.
#[utoipa::path(put, path = "/api/replays/{id}/sharing", tag = "replays", params(("id" = String, Path)),
    request_body = Sharing, responses((status = OK, body = Sharing)))]
async fn share_replay(
    State(replays): State<Replays>,
    me: SignedIn,
    Path(id): Path<String>,
    Json(sharing): Json<Sharing>,
) -> ApiResult<Json<Sharing>> {
    if !replays.finished(&id, Some(me.id())).await?.belongs_to(Some(me.id())) {
        return Err(ApiError::forbidden("not_your_game", "only a game's players can share it"));
    }
    let db = replays.0.store.writer();
    if sharing.shared {
        let row = shared_replay::Model { table_id: id, shared_at: replays.0.clock.now() }.into_active_model();
        shared_replay::Entity::insert(row).on_conflict_do_nothing().exec_without_returning(db).await?;
    } else {
        shared_replay::Entity::delete_by_id(id).exec(db).await?;
    }
    Ok(Json(sharing))
}
