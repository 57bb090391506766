//! Who people are, and how a request proves it.
//!
//! A feature that keeps anything about people implements [`PersonalData`] and hands it to [`Accounts::register`].

mod avatars;
mod caller;
mod codes;
mod directory;
mod letters;
mod looks;
mod names;
mod passwords;
mod personal_data;
mod policy;
mod preferences;
mod profile;
mod rates;
mod recovery;
mod routes;
mod rows;
mod sessions;
mod signing_in;
mod tokens;
mod users;
mod vouchers;

use std::sync::Arc;
use std::time::Duration;

pub use async_trait::async_trait;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
pub use caller::{Caller, InBrowser, Registered, SignedIn, Visitor};
pub use directory::{Census, Listed, Outstanding};
use hmac::{Hmac, KeyInit, Mac};
pub use looks::Looks;
use parking_lot::RwLock;
use parlor_base::{ApiResult, Bus, Clock, Limits, Subject};
use parlor_mail::Mailer;
pub use parlor_mail::{Language, Letter, Link};
use parlor_store::{Secret, Store};
pub use personal_data::{AfterCommit, Figures, PersonalData};
pub use policy::{CodeRules, Policy, PublicPolicy, Registration};
pub use preferences::Preferences;
pub use routes::{Me, routes};
use sea_orm::{ColumnTrait, DbErr, EntityTrait, QueryFilter};
use sha2::Sha256;
pub use users::{Person, Profile, User, UserId, hold_people, names_an_account};

const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

/// How the session cookie is scoped. Both follow the site's public address.
#[derive(Clone, Debug, Default)]
pub struct CookieScope {
    pub path: String,
    pub secure: bool,
}

/// What accounts are made with.
pub struct Parts {
    pub store: Store,
    pub bus: Bus,
    pub clock: Clock,
    pub cookie: CookieScope,
    pub limits: Limits,
    pub policy: Policy,
    pub mailer: Option<Mailer>,
    /// The address that links carry, ending in a slash. A request's own host is never trusted for this.
    pub site_url: Option<String>,
}

#[derive(Clone)]
pub struct Accounts(Arc<Inner>);

struct Inner {
    store: Store,
    bus: Bus,
    clock: Clock,
    key: Secret,
    cookie: CookieScope,
    policy: Policy,
    mailer: Option<Mailer>,
    site_url: Option<String>,
    rates: rates::Rates,
    hasher: passwords::Hasher,
    darkroom: avatars::Darkroom,
    features: RwLock<Vec<Arc<dyn PersonalData>>>,
}

impl Accounts {
    pub async fn open(parts: Parts) -> ApiResult<Self> {
        let Parts { store, bus, clock, cookie, limits, policy, mailer, site_url } = parts;
        let accounts = Self(Arc::new(Inner {
            key: store.secret("sessions").await?,
            store,
            bus,
            clock,
            cookie,
            policy,
            mailer,
            site_url,
            rates: rates::Rates::new(limits),
            hasher: passwords::Hasher::default(),
            darkroom: avatars::Darkroom::default(),
            features: RwLock::default(),
        }));
        Ok(accounts)
    }

    /// Starts sending the queued mail, and removing what has run out.
    pub fn run_jobs(&self) {
        tokio::spawn(self.clone().keep_sweeping());
        if let Some(mailer) = &self.0.mailer {
            tokio::spawn(mailer.clone().work());
        }
    }

    /// Carries the id of each person whose public face has changed.
    pub fn changes() -> Subject {
        Subject::named("people")
    }

    /// The whole address of a page, such as `t/abc`, if the site knows its own.
    pub fn link(&self, page: &str) -> Option<String> {
        self.0.site_url.as_ref().map(|site| format!("{site}{page}"))
    }

    /// A hash of `text` that only this site can make, and that serves one purpose alone.
    pub fn keyed(&self, purpose: &str, text: &str) -> String {
        let mac = Hmac::<Sha256>::new_from_slice(self.0.key.expose()).expect("HMAC takes a key of any length");
        URL_SAFE_NO_PAD.encode(mac.chain_update(purpose).chain_update([0]).chain_update(text).finalize().into_bytes())
    }

    async fn keep_sweeping(self) {
        loop {
            self.0.clock.sleep_until(self.0.clock.after(SWEEP_EVERY)).await;
            if let Err(cause) = self.sweep().await {
                tracing::error!(%cause, "what has run out could not be removed");
            }
        }
    }

    /// Removes the sessions, codes and links that have run out.
    async fn sweep(&self) -> Result<(), DbErr> {
        use rows::{code, session, voucher};
        let (db, now) = (self.0.store.writer(), self.0.clock.now());
        session::Entity::delete_many().filter(session::Column::SeenAt.lte(self.stale_before())).exec(db).await?;
        voucher::Entity::delete_many().filter(voucher::Column::ExpiresAt.lte(now)).exec(db).await?;
        let codes = code::Entity::delete_many().filter(code::Column::ExpiresAt.lte(now));
        codes.filter(code::Column::ResendAt.lte(now)).exec(db).await.map(drop)
    }
}
