//! Why a request was not carried out.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use tilewise_library::Field;

pub(crate) type Answer<T = String> = Result<T, Refusal>;

#[derive(Debug)]
pub(crate) struct Refusal(pub StatusCode, pub &'static str);

impl Refusal {
    pub(crate) const MALFORMED: Self =
        Self(StatusCode::BAD_REQUEST, "the body is not as docs/server.md describes it");
    pub(crate) const UNKNOWN: Self =
        Self(StatusCode::UNAUTHORIZED, "the device has no secret from this server");
    pub(crate) const SIGNED_OUT: Self = Self(StatusCode::GONE, "the device has been signed out");
    /// Also for what is somebody else's, so that nothing is learnt of it.
    pub(crate) const NOT_FOUND: Self =
        Self(StatusCode::NOT_FOUND, "there is no such thing, or no longer");
    pub(crate) const FULL: Self =
        Self(StatusCode::INSUFFICIENT_STORAGE, "the player's storage is full");
    pub(crate) const UNAVAILABLE: Self =
        Self(StatusCode::SERVICE_UNAVAILABLE, "the server cannot do that just now");
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, format!("{}\n", self.1)).into_response()
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        Self::UNAVAILABLE
    }
}

/// A body of words. A line break may follow them.
pub(crate) fn words<T: Field>(body: &str) -> Answer<T> {
    T::from_text(body.trim_end()).ok_or(Refusal::MALFORMED)
}
