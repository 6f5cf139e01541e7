//! What every request to the API passes: its origin, its rate and its size. Each is logged here.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{ConnectInfo, DefaultBodyLimit, MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use governor::{DefaultKeyedRateLimiter, Quota};

use crate::caller::header_text;
use crate::refusal::{Answer, Refusal};

const MAX_BODY_BYTES: usize = 8_000_000;
/// From the headers to the reply.
const PATIENCE: Duration = Duration::from_secs(60);
/// For one address, in a minute and at once. A school of 2,000 at play makes 1,000 a second.
const REQUESTS: (u32, u32) = (120_000, 10_000);
/// The same for requests that try a code or ask for a secret. A whole school can begin within minutes.
const ATTEMPTS: (u32, u32) = (300, 1000);

pub struct Gate {
    /// Of the sites, beside this server's own, whose pages may call it.
    pub origins: Vec<String>,
    /// The last address of `X-Forwarded-For` is the client's.
    pub is_behind_proxy: bool,
}

struct Guard {
    gate: Gate,
    requests: DefaultKeyedRateLimiter<IpAddr>,
    attempts: DefaultKeyedRateLimiter<IpAddr>,
    count: AtomicU64,
}

impl Gate {
    /// Puts the routes under `/api/v1`.
    pub fn around(self, routes: Router) -> Router {
        let limiter = |(per_minute, burst): (u32, u32)| {
            let number = |it| NonZeroU32::new(it).expect("the limits are above 0");
            DefaultKeyedRateLimiter::keyed(
                Quota::per_minute(number(per_minute)).allow_burst(number(burst)),
            )
        };
        let guard = Guard {
            gate: self,
            requests: limiter(REQUESTS),
            attempts: limiter(ATTEMPTS),
            count: AtomicU64::new(0),
        };
        let routes = routes
            .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
            .layer(from_fn_with_state(Arc::new(guard), pass));
        Router::new().nest("/api/v1", routes)
    }
}

/// A cookie counts only then. Browsers that lack the first header send the second with every POST.
pub(crate) fn is_from_own_page(headers: &HeaderMap) -> bool {
    match (
        header_text(headers, HeaderName::from_static("sec-fetch-site")),
        headers.get(header::ORIGIN),
    ) {
        ("", None) => true,
        ("", Some(_)) => {
            header_text(headers, header::ORIGIN).split_once("://").map(|it| it.1)
                == Some(header_text(headers, header::HOST))
        }
        (site, _) => site == "same-origin",
    }
}

async fn pass(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let (started, origin) = (Instant::now(), request.headers().get(header::ORIGIN).cloned());
    // The route and not the path, which is the client's text.
    let route =
        request.extensions().get::<MatchedPath>().map_or("", MatchedPath::as_str).to_owned();
    let is_allowed =
        guard.gate.origins.iter().any(|allowed| origin.as_ref().is_some_and(|it| it == allowed));
    let mut response = match guard.admit(&request, &route, is_allowed) {
        Err(refusal) => refusal.into_response(),
        Ok(()) if request.method() == Method::OPTIONS => [
            (header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization"),
            (header::ACCESS_CONTROL_MAX_AGE, "86400"),
        ]
        .into_response(),
        Ok(()) => tokio::time::timeout(PATIENCE, next.run(request))
            .await
            .unwrap_or(StatusCode::REQUEST_TIMEOUT.into_response()),
    };
    let headers = response.headers_mut();
    headers.extend(
        origin.filter(|_| is_allowed).map(|origin| (header::ACCESS_CONTROL_ALLOW_ORIGIN, origin)),
    );
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    tracing::info!(
        route,
        status = response.status().as_u16(),
        ms = started.elapsed().as_millis() as u64
    );
    response
}

impl Guard {
    fn admit(&self, request: &Request, route: &str, is_allowed: bool) -> Answer<()> {
        let (headers, address) = (request.headers(), self.address(request));
        if self.count.fetch_add(1, Relaxed).is_multiple_of(10_000) {
            self.requests.retain_recent();
            self.attempts.retain_recent();
        }
        let is_attempt = route.ends_with("/join") || route.ends_with("/start");
        if self.requests.check_key(&address).is_err()
            || is_attempt && self.attempts.check_key(&address).is_err()
        {
            return Err(Refusal(
                StatusCode::TOO_MANY_REQUESTS,
                "this address has made too many requests",
            ));
        }
        if headers.contains_key(header::ORIGIN) && !is_allowed && !is_from_own_page(headers) {
            return Err(Refusal(
                StatusCode::FORBIDDEN,
                "pages of this origin may not call the server",
            ));
        }
        if header_text(headers, header::CONTENT_LENGTH)
            .parse()
            .is_ok_and(|bytes: usize| bytes > MAX_BODY_BYTES)
        {
            return Err(Refusal(StatusCode::PAYLOAD_TOO_LARGE, "the body is over 8 MB"));
        }
        Ok(())
    }

    fn address(&self, request: &Request) -> IpAddr {
        let forwarded = request
            .headers()
            .get_all("x-forwarded-for")
            .iter()
            .next_back()
            .filter(|_| self.gate.is_behind_proxy);
        let forwarded =
            forwarded.and_then(|it| it.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
        let peer = request.extensions().get::<ConnectInfo<SocketAddr>>().map(|peer| peer.0.ip());
        match forwarded.or(peer).unwrap_or(Ipv6Addr::UNSPECIFIED.into()).to_canonical() {
            // One household has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }
}
