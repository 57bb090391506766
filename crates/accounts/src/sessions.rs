//! Sessions: an opaque token in a cookie, of which the database holds only a keyed hash.

use std::time::Duration;

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite};
use parlor_base::{ApiResult, Millis, Outlet, Subject, random};
use sea_orm::sea_query::Expr;
use sea_orm::{
    ColumnTrait, Condition, ConnectionTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, QueryFilter,
    QueryOrder, TransactionTrait,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::caller::{Proof, signed_out};
use crate::rows::{session, token, user};
use crate::{Accounts, AfterCommit, Caller, User, UserId};

const COOKIE: &str = "parlor_session";
/// Use is recorded this seldom, so that requests do not write.
pub const RENEW_AFTER: Duration = Duration::from_hours(1);

/// A browser that is signed in.
#[derive(Serialize, ToSchema)]
pub struct SessionInfo {
    id: String,
    /// Such as `Firefox, Android`; empty if the browser is unknown.
    device: String,
    created_at: Millis,
    /// Right to within an hour.
    seen_at: Millis,
    /// Whether it is the one that asks.
    current: bool,
}

impl Accounts {
    /// Who sent a request with these headers. A cookie that is unknown or has run out counts as none.
    pub async fn identify(&self, headers: &HeaderMap) -> ApiResult<Option<Caller>> {
        let caller = match bearer_token(headers) {
            Some(token) => Some(self.token_holder(token).await?),
            None => self.cookie_holder(headers).await?,
        };
        Ok(caller.filter(|caller| self.0.policy.guests || !caller.user.guest))
    }

    /// This also finds a guest who may no longer play, and who can still keep their games by signing in.
    pub(crate) async fn cookie_holder(&self, headers: &HeaderMap) -> ApiResult<Option<Caller>> {
        // Several of the name arrive where one host serves two sites, or a site has changed its path.
        for token in session_tokens(headers).take(4).collect::<Vec<_>>() {
            if let Some(caller) = self.resume(&token).await? {
                return Ok(Some(caller));
            }
        }
        Ok(None)
    }

    /// Starts a session. The caller that is returned carries the cookie to set.
    pub(crate) async fn start_session(&self, db: &impl ConnectionTrait, user: User, device: &str) -> ApiResult<Caller> {
        let (token, now) = (random::token(), self.0.clock.now());
        let (hash, user_id) = (self.keyed("session", &token), user.id.to_string());
        let proof = Proof::Session(hash.clone());
        let session = session::Model { hash, user_id, created_at: now, seen_at: now, device: device.into() };
        session::Entity::insert(session.into_active_model()).exec_without_returning(db).await?;
        Ok(Caller { user, proof, csrf: self.keyed("csrf", &token), cookie: Some(self.cookie(&token)) })
    }

    async fn resume(&self, token: &str) -> ApiResult<Option<Caller>> {
        let (db, now) = (self.0.store.reader(), self.0.clock.now());
        let Some(session) = self.live_session(&self.keyed("session", token)).await? else { return Ok(None) };
        let Some(user) = user::Entity::find_by_id(&session.user_id).one(db).await? else { return Ok(None) };
        let renew = now >= session.seen_at + RENEW_AFTER.as_millis() as Millis;
        if renew {
            session::Entity::update_many()
                .col_expr(session::Column::SeenAt, Expr::value(now))
                .filter(session::Column::Hash.eq(&session.hash))
                .exec(self.0.store.writer())
                .await?;
        }
        Ok(Some(Caller {
            user: user.into(),
            proof: Proof::Session(session.hash),
            csrf: self.keyed("csrf", token),
            cookie: renew.then(|| self.cookie(token)),
        }))
    }

    async fn live_session(&self, hash: &str) -> ApiResult<Option<session::Model>> {
        let session = session::Entity::find_by_id(hash).one(self.0.store.reader()).await?;
        Ok(session.filter(|session| session.seen_at > self.stale_before()))
    }

    /// A transaction for a change that must not outlive the caller's session, which a reset may have ended since the
    /// request began.
    pub(crate) async fn begin_as(&self, caller: &Caller) -> ApiResult<DatabaseTransaction> {
        let transaction = self.0.store.writer().begin().await?;
        crate::hold_people(&transaction, &[caller.user.id.as_str()]).await?;
        session::Entity::find_by_id(caller.proof.id()).one(&transaction).await?.ok_or_else(signed_out)?;
        Ok(transaction)
    }

    /// A session that was last used at this time, or earlier, has run out.
    pub(crate) fn stale_before(&self) -> Millis {
        self.0.clock.now() - self.0.policy.session_lifetime().as_millis() as Millis
    }

    pub(crate) async fn sessions(&self, caller: &Caller) -> ApiResult<Vec<SessionInfo>> {
        let rows = session::Entity::find()
            .filter(session::Column::UserId.eq(caller.user.id.as_str()))
            .filter(session::Column::SeenAt.gt(self.stale_before()))
            .order_by_desc(session::Column::SeenAt);
        let info = |session::Model { hash, device, created_at, seen_at, .. }| SessionInfo {
            current: hash == caller.proof.id(),
            id: hash,
            device,
            created_at,
            seen_at,
        };
        Ok(rows.all(self.0.store.reader()).await?.into_iter().map(info).collect())
    }

    /// Ends all of someone's sessions and API tokens, and closes their sockets.
    pub async fn revoke_access(&self, user: &UserId) -> ApiResult<()> {
        let (transaction, mut after) = (self.0.store.writer().begin().await?, AfterCommit::default());
        self.end_all_access(&transaction, user, &mut after).await?;
        after.commit(transaction).await
    }

    pub(crate) async fn end_all_access(
        &self,
        db: &impl ConnectionTrait,
        user: &UserId,
        after: &mut AfterCommit,
    ) -> ApiResult<()> {
        crate::hold_people(db, &[user.as_str()]).await?;
        token::Entity::delete_many().filter(token::Column::UserId.eq(user.as_str())).exec(db).await?;
        self.end_sessions(db, user, Condition::all(), after).await
    }

    /// Ends one of someone's sessions, or all of them.
    pub(crate) async fn sign_out(&self, user: &UserId, only: Option<&str>) -> ApiResult<()> {
        let (transaction, mut after) = (self.0.store.writer().begin().await?, AfterCommit::default());
        let which = Condition::all().add_option(only.map(|hash| session::Column::Hash.eq(hash)));
        self.end_sessions(&transaction, user, which, &mut after).await?;
        after.commit(transaction).await
    }

    pub(crate) async fn end_sessions(
        &self,
        db: &impl ConnectionTrait,
        user: &UserId,
        which: Condition,
        after: &mut AfterCommit,
    ) -> ApiResult<()> {
        session::Entity::delete_many().filter(session::Column::UserId.eq(user.as_str())).filter(which).exec(db).await?;
        let (accounts, user) = (self.clone(), user.clone());
        after.then(async move { accounts.announce_revocation(&user) });
        Ok(())
    }

    /// Has each of someone's sockets check that it may stay open.
    pub(crate) fn announce_revocation(&self, user: &UserId) {
        self.0.bus.publish(&revocations(user), &());
    }

    /// Returns once the caller's session or token has ended.
    pub async fn until_revoked(&self, caller: &Caller) {
        loop {
            let (outlet, mut inbox) = Outlet::open();
            let subjects = [revocations(&caller.user.id), Subject::doubts()];
            let _listening = subjects.map(|subject| self.0.bus.subscribe(subject, outlet.clone()));
            let stands = match &caller.proof {
                Proof::Session(hash) => Box::pin(self.live_session(hash)).await.map(|session| session.is_some()),
                Proof::Token(id) => Box::pin(self.find_token(id)).await.map(|token| token.is_some()),
            };
            if stands == Ok(false) {
                return;
            }
            // A session also ends by running out, of which there is no word.
            let wait = if stands.is_ok() { RENEW_AFTER } else { Duration::from_secs(1) };
            tokio::time::timeout(wait, inbox.take()).await.ok();
        }
    }

    fn cookie(&self, token: &str) -> HeaderValue {
        self.cookie_lasting(token, self.0.policy.session_lifetime())
    }

    /// A `Set-Cookie` value that removes the cookie.
    pub(crate) fn no_cookie(&self) -> HeaderValue {
        self.cookie_lasting("", Duration::ZERO)
    }

    fn cookie_lasting(&self, token: &str, lifetime: Duration) -> HeaderValue {
        let cookie = Cookie::build((COOKIE, token))
            .path(&self.0.cookie.path)
            .secure(self.0.cookie.secure)
            .http_only(true)
            .same_site(SameSite::Lax)
            .max_age(cookie::time::Duration::seconds(lifetime.as_secs() as i64));
        HeaderValue::try_from(cookie.to_string()).expect("a token and a URL's path are plain ASCII")
    }
}

fn revocations(user: &UserId) -> Subject {
    Subject::named(&format!("revoked.{user}"))
}

/// Other schemes, such as a proxy's own `Basic`, are none of our business.
fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Other programs on the same host set cookies too, and theirs need not be ASCII or well formed.
fn session_tokens(headers: &HeaderMap) -> impl Iterator<Item = String> {
    let lines = headers.get_all(header::COOKIE).into_iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.filter(|cookie| cookie.name() == COOKIE).map(|cookie| cookie.value().to_owned())
}

/// Just enough of a `User-Agent` for people to tell their devices apart. Each claims to be those after it as well.
pub fn device(headers: &HeaderMap) -> String {
    const BROWSERS: [(&str, &str); 7] = [
        ("Edg", "Edge"),
        ("OPR/", "Opera"),
        ("Firefox/", "Firefox"),
        ("FxiOS/", "Firefox"),
        ("CriOS/", "Chrome"),
        ("Chrome/", "Chrome"),
        ("Safari/", "Safari"),
    ];
    const SYSTEMS: [(&str, &str); 7] = [
        ("Android", "Android"),
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("Windows", "Windows"),
        ("Macintosh", "macOS"),
        ("CrOS", "ChromeOS"),
        ("Linux", "Linux"),
    ];
    let agent = headers.get(header::USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
    let found = [BROWSERS, SYSTEMS].map(|known| known.into_iter().find(|(mark, _)| agent.contains(mark)));
    found.into_iter().flatten().map(|(_, name)| name).collect::<Vec<_>>().join(", ")
}
