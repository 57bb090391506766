//! The settings of selling gold.

use std::collections::HashSet;

use anyhow::{bail, ensure};
use clap::Args;
use parlor_shop::{Currency, Key, Pack, StripeSettings};
use url::{Host, Url};

const MOST_PACKS: usize = 12;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Selling gold (optional)")]
pub struct PaymentFlags {
    /// Sell gold through Stripe with this secret key; prefer the variable or the file
    #[arg(long, env = "PARLOR_STRIPE_KEY", value_name = "SECRET", hide_env_values = true)]
    stripe_key: Option<Key>,
    /// The signing secret of the webhook endpoint; prefer the variable or the file
    #[arg(long, env = "PARLOR_STRIPE_WEBHOOK_SECRET", value_name = "SECRET", hide_env_values = true)]
    stripe_webhook_secret: Option<Key>,
    /// The base address of Stripe's API
    #[arg(long, env = "PARLOR_STRIPE_URL", value_name = "URL", default_value = "https://api.stripe.com", value_parser = base)]
    stripe_url: Url,
    /// The packs on sale, as GOLD:PRICE with the price in cents or the like, such as 500:199,1500:499
    #[arg(long, env = "PARLOR_GOLD_PACKS", value_name = "LIST", value_delimiter = ',')]
    gold_packs: Vec<Pack>,
    /// The currency of those prices
    #[arg(long, env = "PARLOR_GOLD_CURRENCY", value_name = "CODE", default_value = "usd")]
    gold_currency: Currency,
}

/// The key goes there, so it must be encrypted unless it stays on this machine.
fn base(text: &str) -> Result<Url, &'static str> {
    let is_local = |url: &Url| match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    };
    let url = Url::parse(text.trim()).ok();
    url.filter(|url| url.scheme() == "https" || (url.scheme() == "http" && is_local(url)))
        .ok_or("it must be an https address, or an http one on this machine")
}

impl PaymentFlags {
    pub fn settings(&self) -> anyhow::Result<Option<StripeSettings>> {
        let (key, webhook_secret) = match (self.stripe_key.clone(), self.stripe_webhook_secret.clone()) {
            (None, None) => return Ok(None),
            (Some(key), Some(secret)) => (key, secret),
            _ => bail!("`stripe-key` and `stripe-webhook-secret` go together"),
        };
        ensure!(key.begins("sk_") || key.begins("rk_"), "`stripe-key` must be a secret key, which begins sk_ or rk_");
        ensure!(webhook_secret.begins("whsec_"), "`stripe-webhook-secret` must begin whsec_");
        let mut packs = self.gold_packs.clone();
        packs.sort_by_key(|pack| pack.gold);
        ensure!((1..=MOST_PACKS).contains(&packs.len()), "selling gold needs 1 to {MOST_PACKS} packs in `gold-packs`");
        let sizes: HashSet<_> = packs.iter().map(|pack| pack.gold).collect();
        ensure!(sizes.len() == packs.len(), "two of `gold-packs` hold the same amount of gold");
        let (url, currency) = (self.stripe_url.clone(), self.gold_currency.clone());
        Ok(Some(StripeSettings { url, key, webhook_secret, currency, packs }))
    }
}
