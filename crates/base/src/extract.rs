//! Extractors that refuse in our own error shape, and name the place of a fault.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use axum::body::Bytes;
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{ApiError, ApiResult};

/// The most bytes in a request's body or a socket message, unless its route says otherwise.
pub const BODY_LIMIT: usize = 64 << 10;

/// The answer to a request that has nothing more to tell.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Done {}

/// A JSON body or answer. An empty body reads as `{}`.
pub struct Json<T>(pub T);

/// Reads one JSON value, nested at most 128 deep.
pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> ApiResult<T> {
    let invalid = |message: String| ApiError::invalid("bad_request", crate::text::shorten(&message, 300));
    let mut reader = serde_json::Deserializer::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes));
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| match &*error.path().to_string() {
        _ if !error.inner().is_data() => invalid(format!("this is not JSON: {}", error.inner())),
        "." => invalid(error.inner().to_string()),
        path => invalid(format!("at {path}: {}", error.inner())),
    })?;
    reader.end().map_err(|error| invalid(format!("this is not JSON: {error}")))?;
    Ok(value)
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Json<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> ApiResult<Self> {
        let bytes = Bytes::from_request(request, state).await.map_err(|rejection| match rejection.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => {
                ApiError::new(status, "too_large", format!("a request may have at most {} KiB", BODY_LIMIT >> 10))
            }
            _ => ApiError::invalid("bad_request", "the request's body could not be read"),
        })?;
        parse_json(if bytes.is_empty() { b"{}" } else { &bytes }).map(Self)
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|rejection| ApiError::invalid("bad_request", rejection.body_text()))
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|rejection| ApiError::invalid("bad_request", rejection.body_text()))
    }
}

/// Where a request comes from, for limits. An IPv6 client counts as its /64 network, all of which it can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientAddress(pub IpAddr);

impl ClientAddress {
    pub fn of(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(v6) if !v6.is_loopback() => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

impl<S: Sync> FromRequestParts<S> for ClientAddress {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        // The server puts one among the extensions, having looked behind the proxies that it trusts.
        Ok(parts.extensions.get().copied().unwrap_or_else(|| Self::of(peer.unwrap_or(Ipv4Addr::UNSPECIFIED.into()))))
    }
}
