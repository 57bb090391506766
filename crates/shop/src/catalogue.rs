//! What is for sale. The list is `catalogue.json`, and the client draws each item by its id.

use std::sync::LazyLock;

use parlor_base::{ApiError, ApiResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub static ITEMS: LazyLock<Vec<Item>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../catalogue.json")).expect("the catalogue is well formed"));

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ShopItem)]
pub struct Item {
    pub id: String,
    /// Where it is worn; `emotes` for a pack of emotes.
    pub slot: String,
    /// In gold.
    pub price: i64,
    name: Name,
    /// Those that a pack holds.
    #[serde(default)]
    #[schema(required)]
    pub emotes: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = ShopItemName)]
struct Name {
    en: String,
    zh: String,
}

pub fn find(id: &str) -> ApiResult<&'static Item> {
    ITEMS
        .iter()
        .find(|item| item.id == id)
        .ok_or_else(|| ApiError::not_found("item_not_found", "there is no such item"))
}

/// Whether single items go there.
pub fn is_slot(slot: &str) -> bool {
    ITEMS.iter().any(|item| item.slot == slot && item.emotes.is_empty())
}
