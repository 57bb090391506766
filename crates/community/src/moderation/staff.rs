//! The access checks of the console. They serve the routes of any feature, as the server puts the [`Community`] among
//! each request's extensions.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use parlor_accounts::{InBrowser, UserId};
use parlor_base::{ApiError, ApiResult};

use crate::Community;
use crate::members::{self, Role};

/// A moderator or an operator, by a session.
pub struct Staff {
    pub id: UserId,
    pub role: Role,
}

/// An operator, by a session.
pub struct Operator {
    pub id: UserId,
}

impl<S: Sync> FromRequestParts<S> for Staff {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        match sender(parts).await? {
            (_, Role::Member) => Err(ApiError::forbidden("not_a_moderator", "only moderators can do this")),
            (id, role) => Ok(Self { id, role }),
        }
    }
}

impl<S: Sync> FromRequestParts<S> for Operator {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        let (id, role) = sender(parts).await?;
        role.expect_operator().map(|()| Self { id })
    }
}

async fn sender(parts: &mut Parts) -> ApiResult<(UserId, Role)> {
    let id = InBrowser::from_request_parts(parts, &()).await?.id().clone();
    let community = parts.extensions.get::<Community>().cloned();
    let role = community.ok_or_else(|| ApiError::internal("a route is outside the guards"))?.role(&id).await?;
    Ok((id, role))
}

impl Role {
    pub fn expect_operator(self) -> ApiResult<()> {
        match self {
            Self::Operator => Ok(()),
            Self::Member | Self::Moderator => Err(ApiError::forbidden("not_an_operator", "only operators can do this")),
        }
    }
}

impl Community {
    pub async fn role(&self, user: &UserId) -> ApiResult<Role> {
        Ok(members::of(self.0.store.reader(), user.as_str()).await?.role)
    }
}
