//! Buying items and putting them on. Someone owns an item if their ledger holds its purchase.

use std::collections::HashSet;

use axum::extract::State;
use parlor_accounts::{InBrowser, Looks, Registered, UserId, Visitor};
use parlor_base::{ApiError, ApiResult, Done, Json, Path};
use parlor_ledger::{Entry, Kind};
use sea_orm::TransactionTrait;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::catalogue::{self, ITEMS, Item};
use crate::{Currency, Pack, Shop};

const EMOTE_SLOTS: usize = 8;

pub fn routes() -> OpenApiRouter<Shop> {
    OpenApiRouter::new()
        .routes(routes!(shop_items))
        .routes(routes!(buy_item))
        .routes(routes!(wear_item))
        .routes(routes!(choose_emotes))
}

impl Shop {
    pub(crate) async fn owned(&self, user: &UserId) -> ApiResult<Vec<String>> {
        Ok(parlor_ledger::references(self.0.store.reader(), user, Kind::Purchase).await?)
    }

    async fn buy(&self, user: &UserId, item: &Item) -> ApiResult<Receipt> {
        self.0.changes.check(user)?;
        let transaction = self.0.store.writer().begin().await?;
        let (amount, at) = (-item.price, self.0.clock.now());
        let entry = Entry { user, amount, kind: Kind::Purchase, reference: &item.id, note: None, at };
        let bought = parlor_ledger::spend(&transaction, entry).await?;
        let gold = parlor_ledger::balance(&transaction, user).await?;
        transaction.commit().await?;
        parlor_ledger::announce(&self.0.bus, user);
        Ok(Receipt { bought, gold })
    }

    async fn wear(&self, user: &UserId, slot: &str, item: Option<&str>) -> ApiResult<()> {
        let item = item.map(catalogue::find).transpose()?;
        if !catalogue::is_slot(slot) || item.is_some_and(|item| item.slot != slot) {
            return Err(ApiError::invalid("wrong_slot", "this does not go in that slot"));
        }
        if let Some(item) = item
            && !self.owned(user).await?.contains(&item.id)
        {
            return Err(not_owned());
        }
        self.0.changes.check(user)?;
        self.0.accounts.change_looks(user, |looks| looks.set(slot, item.map(|item| item.id.as_str()))).await
    }

    async fn choose_emotes(&self, user: &UserId, emotes: &[String]) -> ApiResult<()> {
        if emotes.len() != EMOTE_SLOTS || emotes.iter().collect::<HashSet<_>>().len() != EMOTE_SLOTS {
            let message = format!("choose {EMOTE_SLOTS} different emotes");
            return Err(ApiError::invalid("bad_emotes", message).with("slots", EMOTE_SLOTS));
        }
        let owned = self.owned(user).await?;
        let bought = ITEMS.iter().filter(|item| owned.contains(&item.id)).flat_map(|item| &item.emotes);
        let mine: HashSet<_> = bought.map(String::as_str).chain(Looks::FREE_EMOTES).collect();
        if !emotes.iter().all(|emote| mine.contains(emote.as_str())) {
            return Err(not_owned());
        }
        self.0.changes.check(user)?;
        self.0.accounts.change_looks(user, |looks| looks.set_emotes(emotes)).await
    }
}

fn not_owned() -> ApiError {
    ApiError::forbidden("not_owned", "buy this in the shop first")
}

#[derive(Serialize, ToSchema)]
#[schema(as = ShopStock)]
struct Stock {
    #[schema(value_type = Vec<Item>)]
    items: &'static [Item],
    /// The ids of mine.
    owned: Vec<String>,
    /// `null` on a site that sells no gold.
    #[schema(required)]
    gold_for_sale: Option<GoldForSale>,
}

#[derive(Serialize, ToSchema)]
struct GoldForSale {
    currency: Currency,
    packs: Vec<Pack>,
}

/// All that is for sale, and what I own.
#[utoipa::path(get, path = "/api/shop/items", tag = "shop", responses((status = OK, body = Stock)))]
async fn shop_items(State(shop): State<Shop>, visitor: Visitor) -> ApiResult<Json<Stock>> {
    let owned = match visitor.id() {
        Some(user) => shop.owned(&user).await?,
        None => Vec::new(),
    };
    let settings = shop.0.stripe.as_ref().map(|stripe| &stripe.settings);
    let gold_for_sale = settings.map(|sale| GoldForSale { currency: sale.currency.clone(), packs: sale.packs.clone() });
    Ok(Json(Stock { items: &ITEMS, owned, gold_for_sale }))
}

#[derive(Deserialize, ToSchema)]
struct Purchase {
    item: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PurchaseReceipt)]
struct Receipt {
    /// `false` if it was mine already.
    bought: bool,
    /// What I have left.
    gold: i64,
}

/// Buy an item with gold. A repeat changes nothing.
#[utoipa::path(post, path = "/api/shop/purchases", tag = "shop", request_body = Purchase,
    responses((status = OK, body = Receipt)))]
async fn buy_item(
    State(shop): State<Shop>,
    me: Registered,
    _: InBrowser,
    Json(purchase): Json<Purchase>,
) -> ApiResult<Json<Receipt>> {
    shop.buy(me.id(), catalogue::find(&purchase.item)?).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct Wearing {
    /// `null` goes back to the plain look.
    item: Option<String>,
}

/// Put on one of my items.
#[utoipa::path(put, path = "/api/me/looks/{slot}", tag = "shop", params(("slot" = String, Path)),
    request_body = Wearing, responses((status = OK, body = Done)))]
async fn wear_item(
    State(shop): State<Shop>,
    me: InBrowser,
    Path(slot): Path<String>,
    Json(wearing): Json<Wearing>,
) -> ApiResult<Json<Done>> {
    shop.wear(me.id(), &slot, wearing.item.as_deref()).await.map(|()| Json(Done {}))
}

#[derive(Deserialize, ToSchema)]
struct EmoteChoice {
    /// Eight different ones, free or from my packs.
    emotes: Vec<String>,
}

/// Fill my emote slots.
#[utoipa::path(put, path = "/api/me/emotes", tag = "shop", request_body = EmoteChoice,
    responses((status = OK, body = Done)))]
async fn choose_emotes(
    State(shop): State<Shop>,
    me: InBrowser,
    Json(choice): Json<EmoteChoice>,
) -> ApiResult<Json<Done>> {
    shop.choose_emotes(me.id(), &choice.emotes).await.map(|()| Json(Done {}))
}
