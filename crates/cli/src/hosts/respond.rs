//! Answers to HTTP requests. They come from the embedded files, never from the disk.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::OnceLock;

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, write::GzEncoder};

use super::embedded::Files;
use super::hash::sha256;

pub(super) struct Site(HashMap<&'static str, File>);

struct File {
    bytes: Bytes,
    /// Made on first use, as the engine's data is large and seldom asked for.
    hash: OnceLock<String>,
    brotli: Option<Bytes>,
    /// Made on first use; `None` where it would be no smaller.
    gzipped: OnceLock<Option<Bytes>>,
}

impl Site {
    pub(super) fn new(files: Files, mut in_brotli: Files) -> Self {
        let shared = |bytes| match bytes {
            Cow::Borrowed(bytes) => Bytes::from_static(bytes),
            Cow::Owned(bytes) => Bytes::from(bytes),
        };
        let file = |(name, bytes)| {
            // The build compressed a file as it was before a publisher changed it.
            let brotli =
                in_brotli.remove(name).filter(|_| matches!(bytes, Cow::Borrowed(_))).map(shared);
            (
                name,
                File {
                    bytes: shared(bytes),
                    hash: OnceLock::new(),
                    brotli,
                    gzipped: OnceLock::new(),
                },
            )
        };
        Self(files.into_iter().map(file).collect())
    }

    pub(super) fn respond(&self, request: &Request) -> Response {
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            return (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET, HEAD")])
                .into_response();
        }
        let name = match request.uri().path() {
            "/" => "index.html",
            path => path.strip_prefix('/').unwrap_or(path),
        };
        let Some(file) = self.0.get(name) else {
            return (StatusCode::NOT_FOUND, "Not found\n").into_response();
        };

        let hash = file.hash.get_or_init(|| sha256(&file.bytes));
        // Weak, because it stands for every encoding.
        let tag = format!("W/\"{hash}\"");
        let named_by_content = name.split('.').nth_back(1).is_some_and(|it| hash.starts_with(it));
        let caching = if named_by_content { "max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, media_type(name)),
            (header::CACHE_CONTROL, caching),
            (header::ETAG, &tag),
            (header::VARY, "Accept-Encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        if listed(request, header::IF_NONE_MATCH).any(|known| known == tag) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        match file.compressed_for(request) {
            Some((coding, body)) => {
                (headers, [(header::CONTENT_ENCODING, coding)], Body::from(body)).into_response()
            }
            None => (headers, Body::from(file.bytes.clone())).into_response(),
        }
    }
}

impl File {
    fn compressed_for(&self, request: &Request) -> Option<(&'static str, Bytes)> {
        let [brotli, gzip] = ["br", "gzip"].map(|coding| weight(request, coding));
        match &self.brotli {
            Some(bytes) if brotli > 0.0 && brotli >= gzip => Some(("br", bytes.clone())),
            _ if gzip > 0.0 => Some(("gzip", self.gzipped()?)),
            _ => None,
        }
    }

    fn gzipped(&self) -> Option<Bytes> {
        let gzip = || -> io::Result<Vec<u8>> {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            encoder.write_all(&self.bytes)?;
            encoder.finish()
        };
        let smaller = || gzip().ok().filter(|it| it.len() < self.bytes.len()).map(Bytes::from);
        self.gzipped.get_or_init(smaller).clone()
    }
}

/// The items of a comma-separated header.
fn listed(request: &Request, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = request.headers().get_all(name).into_iter().flat_map(HeaderValue::to_str);
    values.flat_map(|value| value.split(',')).map(str::trim)
}

/// How much the client likes a coding, from 0, which refuses it, to 1.
fn weight(request: &Request, coding: &str) -> f32 {
    let weights = listed(request, header::ACCEPT_ENCODING).filter_map(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        let weight = weight.split_once('=').and_then(|(_, number)| number.trim().parse().ok());
        name.trim().eq_ignore_ascii_case(coding).then_some(weight.unwrap_or(1.0))
    });
    weights.fold(0.0, f32::max)
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain; charset=utf-8",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}
