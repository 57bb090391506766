//! Sessions: an opaque token in a cookie, of which the database holds only a keyed hash.

use axum::http::{HeaderMap, HeaderValue, header};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use cookie::{Cookie, SameSite};
use hmac::{Hmac, KeyInit, Mac};
use parlor_base::{ApiResult, Millis, random};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, IntoActiveModel, QueryFilter};
use sha2::Sha256;

use crate::{Accounts, Caller, User, users};

const COOKIE: &str = "parlor_session";
const DAY: Millis = 24 * 60 * 60 * 1000;
/// A session ends once it has gone unused for this long.
const LIFETIME: Millis = 30 * DAY;
/// Use is recorded this seldom, so that requests do not write.
const RENEW_AFTER: Millis = DAY;

mod row {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "sessions")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub hash: String,
        pub user_id: String,
        pub created_at: i64,
        pub seen_at: i64,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

impl Accounts {
    /// Starts a session. The caller that is returned carries the cookie to set.
    pub(crate) async fn sign_in(&self, db: &impl ConnectionTrait, user: User) -> ApiResult<Caller> {
        let (token, now) = (random::token(), self.0.clock.now());
        let hash = self.keyed("session", &token);
        let session = row::Model { hash, user_id: user.id.to_string(), created_at: now, seen_at: now };
        row::Entity::insert(session.into_active_model()).exec_without_returning(db).await?;
        Ok(Caller { user, csrf: self.keyed("csrf", &token), cookie: Some(self.cookie(&token)) })
    }

    /// Who sent a request with these headers. A cookie that is unknown or has run out counts as none.
    pub async fn identify(&self, headers: &HeaderMap) -> ApiResult<Option<Caller>> {
        // Several of the name arrive where one host serves two sites, or a site has changed its path.
        for token in session_tokens(headers).take(4).collect::<Vec<_>>() {
            if let Some(caller) = self.resume(&token).await? {
                return Ok(Some(caller));
            }
        }
        Ok(None)
    }

    async fn resume(&self, token: &str) -> ApiResult<Option<Caller>> {
        let (db, now) = (self.0.store.reader(), self.0.clock.now());
        let session = row::Entity::find_by_id(self.keyed("session", token)).one(db).await?;
        let Some(session) = session.filter(|session| now < session.seen_at + LIFETIME) else { return Ok(None) };
        let Some(user) = users::row::Entity::find_by_id(&session.user_id).one(db).await? else { return Ok(None) };
        let renew = now >= session.seen_at + RENEW_AFTER;
        if renew {
            row::Entity::update_many()
                .col_expr(row::Column::SeenAt, Expr::value(now))
                .filter(row::Column::Hash.eq(session.hash))
                .exec(self.0.store.writer())
                .await?;
        }
        Ok(Some(Caller {
            user: user.into(),
            csrf: self.keyed("csrf", token),
            cookie: renew.then(|| self.cookie(token)),
        }))
    }

    fn cookie(&self, token: &str) -> HeaderValue {
        let cookie = Cookie::build((COOKIE, token))
            .path(&self.0.cookie.path)
            .secure(self.0.cookie.secure)
            .http_only(true)
            .same_site(SameSite::Lax)
            .max_age(cookie::time::Duration::milliseconds(LIFETIME));
        HeaderValue::try_from(cookie.to_string()).expect("a token and a URL's path are plain ASCII")
    }

    /// A hash of `text` that only this site can make, and that serves one purpose alone.
    fn keyed(&self, purpose: &str, text: &str) -> String {
        let mac = Hmac::<Sha256>::new_from_slice(self.0.key.expose()).expect("HMAC takes a key of any length");
        URL_SAFE_NO_PAD.encode(mac.chain_update(purpose).chain_update([0]).chain_update(text).finalize().into_bytes())
    }
}

/// Other programs on the same host set cookies too, and theirs need not be ASCII or well formed.
fn session_tokens(headers: &HeaderMap) -> impl Iterator<Item = String> {
    let lines = headers.get_all(header::COOKIE).into_iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.filter(|cookie| cookie.name() == COOKIE).map(|cookie| cookie.value().to_owned())
}
