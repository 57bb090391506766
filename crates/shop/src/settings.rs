//! What the operator chooses in order to sell gold.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use url::Url;
use utoipa::ToSchema;

const MOST_GOLD: i64 = 1_000_000;
const HIGHEST_PRICE: i64 = 99_999_999;

#[derive(Clone, Debug)]
pub struct StripeSettings {
    /// The API's base address, without `v1`.
    pub url: Url,
    pub key: Key,
    pub webhook_secret: Key,
    pub currency: Currency,
    /// No two hold the same amount of gold.
    pub packs: Vec<Pack>,
}

/// A secret of Stripe's. It does not print.
#[derive(Clone)]
pub struct Key(pub(crate) String);

impl Key {
    /// Whether it has this prefix and is fit for a header.
    pub fn begins(&self, prefix: &str) -> bool {
        self.0.starts_with(prefix) && self.0.bytes().all(|byte| byte.is_ascii_graphic())
    }
}

impl FromStr for Key {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.trim().into()))
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Key")
    }
}

/// A code of ISO 4217, in lower case.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Currency(pub(crate) String);

impl FromStr for Currency {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let code = text.trim().to_ascii_lowercase();
        let fits = code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_lowercase());
        fits.then_some(Self(code)).ok_or("it must be three letters, such as usd")
    }
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = GoldPack)]
pub struct Pack {
    pub gold: i64,
    /// In the currency's smallest unit, such as cents.
    pub price: i64,
}

impl FromStr for Pack {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |text: &str, most| text.trim().parse().ok().filter(|number| (1..=most).contains(number));
        let pack = text.split_once(':').and_then(|(gold, price)| {
            Some(Self { gold: number(gold, MOST_GOLD)?, price: number(price, HIGHEST_PRICE)? })
        });
        pack.ok_or_else(|| {
            format!("a pack is GOLD:PRICE, such as 500:199, with 1 to {MOST_GOLD} gold and a price of 1 to {HIGHEST_PRICE} cents or the like")
        })
    }
}
