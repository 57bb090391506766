//! The sender of a request. An extractor's type is its route's access check.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode};
use parlor_base::{ApiError, ApiResult};
use subtle::ConstantTimeEq;

use crate::{User, UserId};

/// Someone whom a request has proved to be its sender. The server puts it among the request's extensions.
#[derive(Clone)]
pub struct Caller {
    pub user: User,
    pub(crate) proof: Proof,
    pub(crate) csrf: String,
    /// A `Set-Cookie` value that the answer must carry, as the session is new or has been extended.
    pub cookie: Option<HeaderValue>,
}

/// The key of the row that vouches for a caller.
#[derive(Clone)]
pub(crate) enum Proof {
    Session(String),
    Token(String),
}

impl Proof {
    pub fn id(&self) -> &str {
        let (Self::Session(id) | Self::Token(id)) = self;
        id
    }
}

impl Caller {
    /// Whether it came with an API token, which no browser sends by itself, so that it cannot have been forged.
    pub fn is_program(&self) -> bool {
        matches!(self.proof, Proof::Token(_))
    }

    pub fn accepts_csrf(&self, token: &[u8]) -> bool {
        self.csrf.as_bytes().ct_eq(token).into()
    }
}

pub(crate) fn signed_out() -> ApiError {
    ApiError::new(StatusCode::UNAUTHORIZED, "signed_out", "sign in, or play as a guest, first")
}

pub(crate) fn needs_account() -> ApiError {
    ApiError::forbidden("account_required", "guests cannot do this; make an account first")
}

/// Anyone at all, signed in or not.
pub struct Visitor(pub Option<Caller>);

impl Visitor {
    pub fn id(&self) -> Option<UserId> {
        self.0.as_ref().map(|caller| caller.user.id.clone())
    }

    pub fn signed_in(&self) -> ApiResult<&Caller> {
        self.0.as_ref().ok_or_else(signed_out)
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(parts.extensions.get().cloned()))
    }
}

/// Declares an extractor for the callers who pass a check.
macro_rules! access {
    ($(#[$doc:meta])* $name:ident, $refusal:expr) => {
        $(#[$doc])*
        pub struct $name(pub Caller);

        impl $name {
            pub fn id(&self) -> &UserId {
                &self.0.user.id
            }
        }

        impl<S: Sync> FromRequestParts<S> for $name {
            type Rejection = ApiError;

            async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
                let refusal: fn(&Caller) -> Option<ApiError> = $refusal;
                let caller = parts.extensions.get::<Caller>().ok_or_else(signed_out)?;
                refusal(caller).map_or_else(|| Ok(Self(caller.clone())), Err)
            }
        }
    };
}

access!(
    /// A guest or an account.
    SignedIn,
    |_| None
);
access!(
    /// An account, and not a guest.
    Registered,
    |caller| caller.user.guest.then(needs_account)
);
access!(
    /// A guest or an account, by a session. An API token may play, but not manage its owner's account.
    InBrowser,
    |caller| caller.is_program().then(|| ApiError::forbidden("session_required", "an API token cannot do this; sign in"))
);
