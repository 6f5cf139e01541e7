//! Answers to HTTP requests. They come from the embedded files, never from the disk.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::OnceLock;

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, write::GzEncoder};

use super::{Embedded, sha256};

pub(super) struct Site(HashMap<&'static str, File>);

struct File {
    bytes: &'static [u8],
    hash: String,
    /// Made on first use; `None` where it would be no smaller.
    gzipped: OnceLock<Option<Bytes>>,
}

impl Site {
    pub(super) fn new(files: Embedded) -> Self {
        let file = |bytes| File { bytes, hash: sha256(bytes), gzipped: OnceLock::new() };
        Self(files.iter().map(|&(name, bytes)| (name, file(bytes))).collect())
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

        // Weak, because it stands for both encodings.
        let tag = format!("W/\"{}\"", file.hash);
        let named_by_content =
            name.split('.').nth_back(1).is_some_and(|it| file.hash.starts_with(it));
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
        if accepts_gzip(request)
            && let Some(gzipped) = file.gzipped()
        {
            let encoding = [(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"))];
            return (headers, encoding, Body::from(gzipped)).into_response();
        }
        (headers, Body::from(file.bytes)).into_response()
    }
}

impl File {
    fn gzipped(&self) -> Option<Bytes> {
        let gzip = || -> io::Result<Vec<u8>> {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            encoder.write_all(self.bytes)?;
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

fn accepts_gzip(request: &Request) -> bool {
    listed(request, header::ACCEPT_ENCODING).any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case("gzip") && !refused
    })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}
