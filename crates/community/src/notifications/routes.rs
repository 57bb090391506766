use axum::extract::State;
use parlor_accounts::{InBrowser, Registered, SignedIn, UserId};
use parlor_base::{ApiResult, Done, Json, Path};
use parlor_tables::wire::Seated;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Notification;
use super::push::Subscription;
use crate::Community;

pub fn routes() -> OpenApiRouter<Community> {
    OpenApiRouter::new()
        .routes(routes!(notifications))
        .routes(routes!(mark_notifications_read))
        .routes(routes!(dismiss_notification))
        .routes(routes!(invite_friend))
        .routes(routes!(accept_invitation))
        .routes(routes!(subscribe_to_push, unsubscribe_from_push))
        .routes(routes!(unsubscribe_from_mail))
}

#[derive(Serialize, ToSchema)]
struct NotificationList {
    notifications: Vec<Notification>,
}

/// My notifications and invitations, newest first.
#[utoipa::path(get, path = "/api/notifications", tag = "notifications", responses((status = OK, body = NotificationList)))]
async fn notifications(State(community): State<Community>, me: SignedIn) -> ApiResult<Json<NotificationList>> {
    Ok(Json(NotificationList { notifications: community.notifications(me.id()).await? }))
}

/// Mark all my notifications as read.
#[utoipa::path(post, path = "/api/notifications/read", tag = "notifications", responses((status = OK, body = Done)))]
async fn mark_notifications_read(State(community): State<Community>, me: SignedIn) -> ApiResult<Json<Done>> {
    community.mark_notifications_read(me.id()).await.map(|()| Json(Done {}))
}

/// Remove a notification, or decline an invitation.
#[utoipa::path(delete, path = "/api/notifications/{id}", tag = "notifications", params(("id" = String, Path)),
    responses((status = OK, body = Done)))]
async fn dismiss_notification(
    State(community): State<Community>,
    me: SignedIn,
    Path(id): Path<String>,
) -> ApiResult<Json<Done>> {
    community.dismiss(me.id(), &id).await.map(|()| Json(Done {}))
}

#[derive(Deserialize, ToSchema)]
struct NewInvitation {
    friend: UserId,
    table: String,
}

/// Invite a friend to my waiting room. To challenge one, open a table first.
#[utoipa::path(post, path = "/api/invitations", tag = "notifications", request_body = NewInvitation,
    responses((status = OK, body = Done)))]
async fn invite_friend(
    State(community): State<Community>,
    me: Registered,
    Json(new): Json<NewInvitation>,
) -> ApiResult<Json<Done>> {
    community.invite(me.id(), &new.friend, &new.table).await.map(|()| Json(Done {}))
}

/// Join the table of an invitation, by its notification's id. That uses it up.
#[utoipa::path(post, path = "/api/invitations/{id}/accept", tag = "notifications", params(("id" = String, Path)),
    responses((status = OK, body = Seated)))]
async fn accept_invitation(
    State(community): State<Community>,
    me: SignedIn,
    Path(id): Path<String>,
) -> ApiResult<Json<Seated>> {
    community.accept(me.id(), &id).await.map(Json)
}

/// Send my notifications to this browser by Web Push, as `{"kind","from","table","game","language"}`.
#[utoipa::path(put, path = "/api/push", tag = "notifications", request_body = Subscription,
    responses((status = OK, body = Done)))]
async fn subscribe_to_push(
    State(community): State<Community>,
    me: InBrowser,
    Json(new): Json<Subscription>,
) -> ApiResult<Json<Done>> {
    community.subscribe(me.id(), new).await.map(|()| Json(Done {}))
}

#[derive(Deserialize, ToSchema)]
struct PushEndpoint {
    endpoint: String,
}

/// Stop sending to this browser.
#[utoipa::path(delete, path = "/api/push", tag = "notifications", request_body = PushEndpoint,
    responses((status = OK, body = Done)))]
async fn unsubscribe_from_push(
    State(community): State<Community>,
    me: InBrowser,
    Json(old): Json<PushEndpoint>,
) -> ApiResult<Json<Done>> {
    community.forget_endpoint(me.id().as_str(), &old.endpoint).await.map(|()| Json(Done {}))
}

#[derive(Deserialize, ToSchema)]
struct Unsubscribe {
    /// What follows the `#` in a mail's link.
    token: String,
}

/// Stop the turn mails of the account that a mail's link names.
#[utoipa::path(post, path = "/api/unsubscribe", tag = "notifications", request_body = Unsubscribe,
    responses((status = OK, body = Done)))]
async fn unsubscribe_from_mail(
    State(community): State<Community>,
    Json(link): Json<Unsubscribe>,
) -> ApiResult<Json<Done>> {
    community.unsubscribe(&link.token).await.map(|()| Json(Done {}))
}
