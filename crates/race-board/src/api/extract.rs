//! The parts of a request, each within its limit or else a [`Refusal`].

use std::time::Duration;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use http_body_util::BodyExt;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::refusal::Refusal;
use crate::secret::Hash;
use crate::store::Period;

const MOST_JSON_BYTES: usize = 4 << 10;
const MOST_REPLAY_BYTES: usize = 1 << 20;
/// A client that is cut off while it sends never hears why, so this much is read and dropped.
const MOST_DRAINED_BYTES: usize = 16 << 20;
const LONGEST_UPLOAD: Duration = Duration::from_mins(1);

/// The id or token in a path.
pub struct Key(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Key {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let Path(key) = (Path::<String>::from_request_parts(parts, state).await)
            .map_err(|rejection| Refusal::Malformed(rejection.body_text()))?;
        // PostgreSQL would answer a NUL with an error.
        if key.contains('\0') { Err(Refusal::Unknown("path")) } else { Ok(Self(key)) }
    }
}

/// The player who asks, if there is a bearer token. Other schemes are a proxy's business.
pub struct Bearer(pub Option<Hash>);

impl<S: Send + Sync> FromRequestParts<S> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let header = parts.headers.get(AUTHORIZATION).map_or(&[][..], |value| value.as_bytes());
        match String::from_utf8_lossy(header).split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self(Some(Hash::of_player(token)?)))
            }
            _ => Ok(Self(None)),
        }
    }
}

#[derive(Deserialize)]
pub struct BoardQuery {
    #[serde(default)]
    pub period: Period,
}

impl<S: Send + Sync> FromRequestParts<S> for BoardQuery {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let Query(query) = Query::try_from_uri(&parts.uri)
            .map_err(|rejection| Refusal::Malformed(rejection.body_text()))?;
        Ok(query)
    }
}

/// A JSON body, whatever its `Content-Type` says.
pub struct JsonBody<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let Json(value) = Json::from_bytes(&read(request.into_body(), MOST_JSON_BYTES).await?)
            .map_err(|rejection| Refusal::Malformed(rejection.body_text()))?;
        Ok(Self(value))
    }
}

pub struct ReplayBody(pub Bytes);

impl<S: Send + Sync> FromRequest<S> for ReplayBody {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        read(request.into_body(), MOST_REPLAY_BYTES).await.map(Self)
    }
}

async fn read(mut body: Body, most_bytes: usize) -> Result<Bytes, Refusal> {
    let reading = async {
        let (mut kept, mut seen) = (Vec::new(), 0);
        while seen <= MOST_DRAINED_BYTES
            && let Some(frame) = body.frame().await
        {
            let frame = frame.map_err(|_| Refusal::Malformed("the body broke off".into()))?;
            let data = frame.into_data().unwrap_or_default();
            seen += data.len();
            if seen <= most_bytes {
                kept.extend_from_slice(&data);
            }
        }
        if seen <= most_bytes { Ok(kept.into()) } else { Err(Refusal::TooLarge { most_bytes }) }
    };
    let in_time = tokio::time::timeout(LONGEST_UPLOAD, reading).await;
    in_time.unwrap_or(Err(Refusal::TooSlow(LONGEST_UPLOAD)))
}
