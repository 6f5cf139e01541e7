//! The memory of `tilewise serve`: players' libraries, their devices, and their clubs. docs/server.md has the
//! API and its limits.
//!
//! A server holds nothing but counts of recent requests, so any number of them can share a database.

mod accounts;
mod backup;
mod caller;
mod clubs;
mod database;
mod entries;
mod gate;
mod joining;
mod listening;
mod refusal;
mod secrets;
mod sync;
mod wechat;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use axum::Router;
use axum::extract::State;
use axum::routing::{get, post};

pub use backup::copy_database;
pub use database::{Database, Location};
pub use gate::Gate;
pub use listening::listen;
pub use wechat::WeChat;

struct Server {
    database: Database,
    wechat: Option<WeChat>,
}

type Shared = State<Arc<Server>>;

/// The routes that need a database, from `/api/v1` on. They belong behind a [`Gate`].
pub fn routes(database: Database, wechat: Option<WeChat>) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/start", post(accounts::start))
        .route("/sync", post(sync::exchange))
        .route("/account", post(accounts::show))
        .route("/account/sign-out", post(accounts::sign_out))
        .route("/account/erase", post(accounts::erase))
        .route("/codes/pairing", post(joining::pairing_code))
        .route("/codes/recovery", post(joining::recovery_code))
        .route("/codes/join", post(joining::join))
        .route("/clubs", post(clubs::list))
        .route("/clubs/start", post(clubs::start))
        .route("/clubs/join", post(clubs::join))
        .route("/club", post(entries::standings))
        .route("/club/entry", post(entries::open))
        .route("/club/renew", post(clubs::renew))
        .route("/club/remove", post(clubs::remove))
        .with_state(Arc::new(Server { database, wechat }))
}

async fn health(State(server): Shared) -> refusal::Answer<&'static str> {
    sqlx::query("SELECT 1 FROM settings").execute(&server.database.open().await?.readers).await?;
    Ok("ok\n")
}

/// In milliseconds since 1970.
fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as i64)
}
