//! Accepting connections, dropping those that say nothing, and stopping without cutting a request off.

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::TcpListener;
use tower::ServiceExt;

/// For a request's headers, from the end of the one before.
const IDLE: Duration = Duration::from_secs(5);
/// For the requests that are under way at a stop.
const LAST_WAIT: Duration = Duration::from_secs(10);

pub async fn listen(listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let (connections, mut stop) = (GracefulShutdown::new(), pin!(stop));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        let Ok((stream, peer)) = accepted else {
            // There are no file handles left until idle connections have been dropped.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (router, _) = (router.clone(), stream.set_nodelay(true));
        let service =
            hyper::service::service_fn(move |mut request: Request<hyper::body::Incoming>| {
                request.extensions_mut().insert(ConnectInfo(peer));
                router.clone().oneshot(request)
            });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(IDLE)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(connections.watch(connection));
    }
    drop(listener);
    let _ = tokio::time::timeout(LAST_WAIT, connections.shutdown()).await;
}
