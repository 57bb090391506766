use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use parlor_accounts::{InBrowser, Language, Registered};
use parlor_base::{ApiError, ApiResult, Done, Json, Path, Query};
use parlor_community::Operator;
use parlor_ledger::Earlier;
use sea_orm::EntityTrait;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Entity, Order, Orders, Placed, orders_of};
use crate::Shop;

/// An endpoint may be sent every kind of event, and some are large.
const EVENT_LIMIT: usize = 1 << 20;
const RETURN_PAGE: &str = "shop/gold";

pub fn routes() -> OpenApiRouter<Shop> {
    OpenApiRouter::new()
        .routes(routes!(my_orders, order_gold))
        .routes(routes!(check_my_order))
        .routes(routes!(all_orders))
        .routes(routes!(check_any_order))
        .routes(routes!(stripe_webhook))
}

#[derive(Deserialize, ToSchema)]
struct NewOrder {
    /// Names the pack. Its price is the server's.
    gold: i64,
    /// For the pack's name on Stripe's page.
    language: Option<Language>,
}

/// Order a pack of gold, to be paid on Stripe's page.
#[utoipa::path(post, path = "/api/shop/orders", tag = "shop", request_body = NewOrder,
    responses((status = OK, body = Placed)))]
async fn order_gold(
    State(shop): State<Shop>,
    me: Registered,
    _: InBrowser,
    headers: HeaderMap,
    Json(new): Json<NewOrder>,
) -> ApiResult<Json<Placed>> {
    let page = return_page(shop.0.accounts.link(RETURN_PAGE), &headers);
    shop.place(me.id(), new.gold, new.language.unwrap_or_default(), &page).await.map(Json)
}

/// The page at the site's shared address, unless the buyer came by another of its own, which then holds their cookie.
fn return_page(shared: Option<String>, headers: &HeaderMap) -> String {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    // The guards have checked a browser's origin.
    let origin = text(header::ORIGIN);
    let is_own = origin.ends_with(&format!("//{}", text(header::HOST)));
    let shared = shared.filter(|page| !is_own || page.starts_with(&format!("{origin}/")));
    shared.unwrap_or_else(|| format!("{origin}/{RETURN_PAGE}"))
}

/// My orders. `before` is an order's `number`.
#[utoipa::path(get, path = "/api/shop/orders", tag = "shop", params(Earlier), responses((status = OK, body = Orders)))]
async fn my_orders(State(shop): State<Shop>, me: InBrowser, Query(earlier): Query<Earlier>) -> ApiResult<Json<Orders>> {
    shop.orders(orders_of(me.id()), earlier.before).await.map(Json)
}

/// Ask Stripe whether an order of mine is paid, and grant its gold if the webhook has not.
#[utoipa::path(post, path = "/api/shop/orders/{id}/check", tag = "shop", params(("id" = String, Path)),
    responses((status = OK, body = Order)))]
async fn check_my_order(State(shop): State<Shop>, me: InBrowser, Path(id): Path<String>) -> ApiResult<Json<Order>> {
    shop.check(me.id(), orders_of(me.id()), &id).await.map(Json)
}

/// Everyone's orders. `before` is an order's `number`.
#[utoipa::path(get, path = "/api/console/orders", tag = "shop", params(Earlier),
    responses((status = OK, body = Orders)))]
async fn all_orders(State(shop): State<Shop>, _: Operator, Query(earlier): Query<Earlier>) -> ApiResult<Json<Orders>> {
    shop.orders(Entity::find(), earlier.before).await.map(Json)
}

/// Ask Stripe about anyone's order.
#[utoipa::path(post, path = "/api/console/orders/{id}/check", tag = "shop", params(("id" = String, Path)),
    responses((status = OK, body = Order)))]
async fn check_any_order(State(shop): State<Shop>, me: Operator, Path(id): Path<String>) -> ApiResult<Json<Order>> {
    shop.check(&me.id, Entity::find(), &id).await.map(Json)
}

/// Stripe's events, signed in `Stripe-Signature`. One that is about no order here is accepted too.
#[utoipa::path(post, path = "/api/stripe/webhook", tag = "shop", request_body = Value,
    responses((status = OK, body = Done)))]
async fn stripe_webhook(State(shop): State<Shop>, headers: HeaderMap, body: Body) -> ApiResult<Json<Done>> {
    let stripe = shop.stripe()?;
    let body = to_bytes(body, EVENT_LIMIT).await.map_err(|_| {
        let message = format!("an event may have at most {} MiB", EVENT_LIMIT >> 20);
        ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message)
    })?;
    let signature = headers.get("stripe-signature").and_then(|value| value.to_str().ok()).unwrap_or_default();
    let heard = stripe.hear(signature, &body, shop.0.clock.now());
    if let Some(news) = heard.inspect_err(|cause| tracing::warn!(%cause, "a Stripe event was refused"))? {
        shop.learn(news).await?;
    }
    Ok(Json(Done {}))
}
