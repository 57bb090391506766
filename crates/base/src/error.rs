//! The one shape of a refusal, over HTTP and on the socket.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

pub type ApiResult<T> = Result<T, ApiError>;

/// Why a request was refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Problem {
    /// Stable, for programs and for translation.
    pub code: Cow<'static, str>,
    /// In English, for people.
    pub message: String,
    /// Parameters for a translated text.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub details: BTreeMap<String, Value>,
}

#[derive(Serialize, ToSchema)]
pub struct ErrorBody {
    pub error: Problem,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ApiError {
    pub status: StatusCode,
    pub problem: Problem,
}

impl ApiError {
    pub fn new(status: StatusCode, code: &'static str, message: impl Into<String>) -> Self {
        Self { status, problem: Problem { code: code.into(), message: message.into(), details: BTreeMap::new() } }
    }

    /// The request is wrong in itself.
    pub fn invalid(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, message)
    }

    /// The caller may not do this.
    pub fn forbidden(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::FORBIDDEN, code, message)
    }

    pub fn not_found(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::NOT_FOUND, code, message)
    }

    /// The request does not fit how things stand now.
    pub fn conflict(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    /// Another try may well succeed.
    pub fn unavailable(message: impl Into<String>) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", message)
    }

    /// A fault of ours. Its cause goes to the log alone.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", "something went wrong on the server")
    }

    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.problem.details.insert(key.into(), value.into());
        self
    }
}

impl From<sea_orm::DbErr> for ApiError {
    fn from(cause: sea_orm::DbErr) -> Self {
        if refuses_text(&cause) {
            return Self::invalid("bad_request", "text may not hold the character U+0000");
        }
        tracing::error!(%cause, "the database failed");
        Self::unavailable("the server's storage is failing; try again shortly")
    }
}

/// PostgreSQL can neither store nor look for a text with a null character, which is the request's fault.
fn refuses_text(cause: &sea_orm::DbErr) -> bool {
    use sea_orm::DbErr::{Exec, Query};
    let (Exec(sea_orm::RuntimeErr::SqlxError(error)) | Query(sea_orm::RuntimeErr::SqlxError(error))) = cause else {
        return false;
    };
    error.as_database_error().and_then(|error| error.code()).is_some_and(|code| code == "22021")
}

impl Display for ApiError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.problem.message)
    }
}

impl std::error::Error for ApiError {}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let retry = self.problem.details.get("retry_seconds").map(|wait| [(header::RETRY_AFTER, wait.to_string())]);
        (self.status, retry, axum::Json(ErrorBody { error: self.problem })).into_response()
    }
}
