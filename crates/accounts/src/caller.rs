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
    pub(crate) csrf: String,
    /// A `Set-Cookie` value that the answer must carry, as the session is new or has been extended.
    pub cookie: Option<HeaderValue>,
}

impl Caller {
    pub fn accepts_csrf(&self, token: &[u8]) -> bool {
        self.csrf.as_bytes().ct_eq(token).into()
    }
}

/// Anyone at all, signed in or not.
pub struct Visitor(pub Option<Caller>);

impl Visitor {
    pub fn id(&self) -> Option<UserId> {
        self.0.as_ref().map(|caller| caller.user.id.clone())
    }

    pub fn signed_in(&self) -> ApiResult<&Caller> {
        let signed_out = || ApiError::new(StatusCode::UNAUTHORIZED, "signed_out", "sign in, or play as a guest, first");
        self.0.as_ref().ok_or_else(signed_out)
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(parts.extensions.get().cloned()))
    }
}

/// A guest or an account.
pub struct SignedIn(pub Caller);

impl SignedIn {
    pub fn id(&self) -> &UserId {
        &self.0.user.id
    }
}

impl<S: Sync> FromRequestParts<S> for SignedIn {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        let Ok(visitor) = Visitor::from_request_parts(parts, state).await;
        visitor.signed_in().cloned().map(Self)
    }
}
