//! Each person's standing and choices.

use std::collections::HashMap;

use axum::extract::State;
use parlor_accounts::{InBrowser, SignedIn, UserId, hold_people};
use parlor_base::{ApiResult, Json, Millis};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, QueryFilter,
    TransactionTrait,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::rows::membership::{Column, Entity, Model};
use crate::{Community, CommunityPush};

words! {
    /// Moderators deal with reports and members; operators also appoint moderators.
    Role { Member, Moderator, Operator }
}

/// The ways of being told that it is my turn. Pages act on `title` and `sound`, and the server on the rest.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
pub struct Alerts {
    pub title: bool,
    pub sound: bool,
    pub in_app: bool,
    pub push: bool,
    /// For slow games alone.
    pub mail: bool,
}

impl Default for Alerts {
    fn default() -> Self {
        Self { title: true, sound: true, in_app: true, push: true, mail: true }
    }
}

impl Model {
    pub fn alerts(&self) -> Alerts {
        serde_json::from_str(&self.alerts).unwrap_or_default()
    }

    pub fn set_alerts(&mut self, alerts: Alerts) {
        self.alerts = serde_json::to_string(&alerts).expect("alerts are plain data");
    }
}

/// Someone's row, or what it would be for a new member.
pub async fn of(db: &impl ConnectionTrait, user: &str) -> Result<Model, DbErr> {
    let (role, alerts) = (Role::Member, String::new());
    let new = || Model { user_id: user.into(), role, chat: true, alerts, muted_until: None, banned: false };
    Ok(Entity::find_by_id(user).one(db).await?.unwrap_or_else(new))
}

pub async fn change(db: &DatabaseTransaction, user: &str, change: impl FnOnce(&mut Model)) -> Result<(), DbErr> {
    hold_people(db, &[user]).await?;
    let mut row = of(db, user).await?;
    change(&mut row);
    Entity::delete_by_id(user).exec(db).await?;
    Entity::insert(row.into_active_model()).exec_without_returning(db).await.map(drop)
}

#[derive(Serialize, ToSchema)]
pub struct Membership {
    role: Role,
    /// With chat off, the server neither delivers nor accepts any.
    chat: bool,
    alerts: Alerts,
    /// While a moderator has muted me, when that ends.
    #[schema(required, value_type = Option<i64>)]
    muted_until: Option<Millis>,
    /// The site's Web Push key, in base64url.
    push_key: String,
}

/// What is absent stays as it is.
#[derive(Deserialize, ToSchema)]
struct MembershipChange {
    chat: Option<bool>,
    alerts: Option<Alerts>,
}

/// Someone's role, and what moderators have done to them.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[schema(as = MemberStanding)]
pub struct Standing {
    role: Role,
    #[schema(required, value_type = Option<i64>)]
    muted_until: Option<Millis>,
    banned: bool,
}

impl Default for Standing {
    fn default() -> Self {
        Self { role: Role::Member, muted_until: None, banned: false }
    }
}

impl Community {
    /// Whoever is missing from the answer has the default.
    pub async fn standings(&self, ids: &[&UserId]) -> ApiResult<HashMap<UserId, Standing>> {
        let theirs = Entity::find().filter(Column::UserId.is_in(ids.iter().map(|id| id.as_str())));
        let standing = |Model { user_id, role, muted_until, banned, .. }| {
            let muted_until = muted_until.filter(|&until| until > self.0.clock.now());
            (user_id.into(), Standing { role, muted_until, banned })
        };
        Ok(theirs.all(self.0.store.reader()).await?.into_iter().map(standing).collect())
    }

    pub(crate) async fn membership(&self, user: &UserId) -> ApiResult<Membership> {
        let row = of(self.0.store.reader(), user.as_str()).await?;
        Ok(Membership {
            role: row.role,
            chat: row.chat,
            alerts: row.alerts(),
            muted_until: row.muted_until.filter(|&until| until > self.0.clock.now()),
            push_key: self.0.pusher.public_key(),
        })
    }

    pub(crate) async fn change_membership(&self, user: &str, edit: impl FnOnce(&mut Model)) -> ApiResult<()> {
        let transaction = self.0.store.writer().begin().await?;
        change(&transaction, user, edit).await?;
        transaction.commit().await?;
        self.tell(user, &CommunityPush::Membership);
        Ok(())
    }
}

pub fn routes() -> OpenApiRouter<Community> {
    OpenApiRouter::new().routes(routes!(my_membership, change_my_membership))
}

/// My role, my chat switch and my alerts.
#[utoipa::path(get, path = "/api/me/community", tag = "community", responses((status = OK, body = Membership)))]
async fn my_membership(State(community): State<Community>, me: SignedIn) -> ApiResult<Json<Membership>> {
    community.membership(me.id()).await.map(Json)
}

/// Turn my chat or my alerts on or off.
#[utoipa::path(patch, path = "/api/me/community", tag = "community", request_body = MembershipChange,
    responses((status = OK, body = Membership)))]
async fn change_my_membership(
    State(community): State<Community>,
    me: InBrowser,
    Json(MembershipChange { chat, alerts }): Json<MembershipChange>,
) -> ApiResult<Json<Membership>> {
    let edit = |row: &mut Model| {
        row.chat = chat.unwrap_or(row.chat);
        row.set_alerts(alerts.unwrap_or(row.alerts()));
    };
    community.change_membership(me.id().as_str(), edit).await?;
    community.membership(me.id()).await.map(Json)
}
