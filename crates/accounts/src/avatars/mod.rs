//! Avatars: one of the built-in icons, or a picture of one's own.

mod picture;

use std::sync::Arc;

use axum::body::Body;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use parlor_base::{ApiError, ApiResult, ClientAddress, random, upload};
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, Set, TransactionTrait};
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use utoipa::ToSchema;

use crate::passwords::run_bounded;
use crate::rows::{avatar, user};
use crate::{Accounts, Looks, UserId, looks, users};

const UPLOAD_LIMIT_MB: usize = 2;

/// The built-in avatars. The client draws them.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AvatarIcon {
    Fox,
    Owl,
    Cat,
    Panda,
    Rabbit,
    Frog,
    Crown,
    Gem,
    Rook,
    Die,
    Sailboat,
    Moon,
}

/// Works on one picture at a time, as a large one takes a hundred megabytes.
pub struct Darkroom(Arc<Semaphore>);

impl Default for Darkroom {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(1)))
    }
}

impl Accounts {
    pub(crate) async fn upload_avatar(&self, id: &UserId, from: ClientAddress, body: Body) -> ApiResult<()> {
        self.0.rates.uploads_by.check(id)?;
        self.0.rates.uploads_from.check(&from)?;
        let bytes = upload::read(body, UPLOAD_LIMIT_MB << 20).await?.ok_or_else(|| {
            let message = format!("a picture may have at most {UPLOAD_LIMIT_MB} MB");
            let status = axum::http::StatusCode::PAYLOAD_TOO_LARGE;
            ApiError::new(status, "picture_too_large", message).with("max", UPLOAD_LIMIT_MB)
        })?;
        let webp = run_bounded(&self.0.darkroom.0, move || picture::develop(&bytes)).await??;
        // A new id for each picture lets browsers keep it.
        let picture = avatar::Model { id: random::id(), user_id: id.to_string(), webp };
        self.set_avatar(id, Some(format!("upload:{}", picture.id)), Some(picture)).await
    }

    pub(crate) async fn choose_icon(&self, id: &UserId, icon: AvatarIcon) -> ApiResult<()> {
        let name = serde_json::json!(icon);
        self.set_avatar(id, name.as_str().map(|name| format!("icon:{name}")), None).await
    }

    /// Brings back the generated avatar.
    pub async fn remove_avatar(&self, id: &UserId) -> ApiResult<()> {
        self.set_avatar(id, None, None).await
    }

    async fn set_avatar(&self, id: &UserId, avatar: Option<String>, picture: Option<avatar::Model>) -> ApiResult<()> {
        let transaction = self.0.store.writer().begin().await?;
        users::update(&transaction, id, user::ActiveModel { avatar: Set(avatar), ..Default::default() }).await?;
        // An icon from the shop would hide the new choice.
        looks::edit(&transaction, id, |looks| looks.set(Looks::ICON, None)).await?;
        avatar::Entity::delete_many().filter(avatar::Column::UserId.eq(id.as_str())).exec(&transaction).await?;
        if let Some(picture) = picture {
            avatar::Entity::insert(picture.into_active_model()).exec_without_returning(&transaction).await?;
        }
        transaction.commit().await?;
        self.announce_change(id);
        Ok(())
    }

    pub(crate) async fn picture(&self, id: &str) -> ApiResult<Vec<u8>> {
        let row = avatar::Entity::find_by_id(id).one(self.0.store.reader()).await?;
        row.map(|row| row.webp).ok_or_else(|| ApiError::not_found("not_found", "there is no such picture"))
    }

    pub(crate) async fn picture_as_data_url(&self, owner: &UserId) -> ApiResult<Option<String>> {
        let row = avatar::Entity::find().filter(avatar::Column::UserId.eq(owner.as_str()));
        let row = row.one(self.0.store.reader()).await?;
        Ok(row.map(|row| format!("data:image/webp;base64,{}", STANDARD.encode(row.webp))))
    }
}
