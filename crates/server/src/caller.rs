//! Who is asking.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use sqlx::AnyConnection;

use crate::database::{Open, Transaction};
use crate::gate::is_from_own_page;
use crate::refusal::{Answer, Refusal};
use crate::{Server, now, secrets};

/// As long as browsers allow. Each sync renews it.
const COOKIE_SECONDS: u32 = 400 * 86_400;
/// The one that was used longest ago is forgotten for a further one.
const MOST_DEVICES: i64 = 50;

/// A device with a secret that this server made. Nothing need be stored of it yet.
pub(crate) struct Caller {
    secret: String,
    pub hash: String,
    has_cookie: bool,
    name: String,
}

pub(crate) fn header_text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

impl FromRequestParts<Arc<Server>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Answer<Self> {
        let (seal, headers) = (&server.database.open().await?.seal, &parts.headers);
        let bearer = header_text(headers, header::AUTHORIZATION)
            .strip_prefix("Bearer ")
            .filter(|it| !it.is_empty());
        let prefix = seal.cookie_name() + "=";
        let mut cookies = headers
            .get_all(header::COOKIE)
            .iter()
            .flat_map(|it| it.to_str())
            .flat_map(|it| it.split(';'));
        let cookie = cookies
            .find_map(|it| it.trim().strip_prefix(&prefix))
            .filter(|_| is_from_own_page(headers));
        let secret =
            bearer.or(cookie).filter(|secret| seal.has_made(secret)).ok_or(Refusal::UNKNOWN)?;
        Ok(Self::with_secret(secret.into(), bearer.is_none(), headers))
    }
}

impl Caller {
    pub(crate) fn with_secret(secret: String, has_cookie: bool, headers: &HeaderMap) -> Self {
        let name = device_name(header_text(headers, header::USER_AGENT));
        Self { hash: secrets::hash(&secret), secret, has_cookie, name }
    }

    /// The headers that set or renew its cookie, if it goes by one. With no path, it is the API's folder's.
    pub(crate) fn cookie(
        &self,
        open: &Open,
        request: &HeaderMap,
    ) -> Option<[(HeaderName, String); 1]> {
        let secure = if header_text(request, header::ORIGIN).starts_with("https:") {
            "; Secure"
        } else {
            ""
        };
        let (name, secret) = (open.seal.cookie_name(), &self.secret);
        let cookie =
            format!("{name}={secret}; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Strict{secure}");
        self.has_cookie.then_some([(header::SET_COOKIE, cookie)])
    }

    /// What the epoch of its library will be, once there is one.
    pub(crate) fn first_epoch(&self) -> i64 {
        i64::from_str_radix(&self.hash[..15], 16).unwrap_or(0) + 1
    }

    /// `None` while nothing is stored for it.
    pub(crate) async fn player(&self, connection: &mut AnyConnection) -> Answer<Option<i64>> {
        let find =
            sqlx::query_scalar("SELECT player FROM devices WHERE hash = $1").bind(&self.hash);
        match find.fetch_optional(connection).await? {
            Some(0) => Err(Refusal::SIGNED_OUT),
            player => Ok(player),
        }
    }

    /// Begins a change. It holds the player's row, so that their changes come one after another.
    pub(crate) async fn change(&self, open: &Open) -> Answer<(Transaction, i64)> {
        let mut transaction = open.begin().await?;
        let hold = "UPDATE players SET seq = seq WHERE id = (SELECT player FROM devices WHERE hash = $1) RETURNING id";
        let held: Option<i64> =
            sqlx::query_scalar(hold).bind(&self.hash).fetch_optional(&mut *transaction).await?;
        let player = match (held, self.player(&mut transaction).await?) {
            (Some(held), Some(player)) if held == player => player,
            (None, None) => {
                let player = secrets::id();
                let make = sqlx::query("INSERT INTO players VALUES ($1, $2, 0, 0, 0)");
                make.bind(player).bind(self.first_epoch()).execute(&mut *transaction).await?;
                self.enrol(player, &mut transaction).await?;
                player
            }
            // It has just been joined to another library.
            _ => return Err(Refusal::UNAVAILABLE),
        };
        Ok((transaction, player))
    }

    pub(crate) async fn enrol(&self, player: i64, transaction: &mut Transaction) -> Answer<()> {
        let add = sqlx::query("INSERT INTO devices VALUES ($1, $2, $3, $4, $5, 0, 0, 0)");
        add.bind(&self.hash)
            .bind(secrets::id())
            .bind(player)
            .bind(&self.name)
            .bind(now())
            .execute(&mut **transaction)
            .await?;
        let trim = "DELETE FROM devices WHERE player = $1 AND hash NOT IN \
            (SELECT hash FROM devices WHERE player = $1 ORDER BY seen DESC LIMIT $2)";
        sqlx::query(trim).bind(player).bind(MOST_DEVICES).execute(&mut **transaction).await?;
        Ok(())
    }
}

/// Enough to tell one's devices apart, and no more of the header is kept.
fn device_name(agent: &str) -> String {
    let browsers = [
        ("MicroMessenger", "WeChat"),
        ("Edg", "Edge"),
        ("Firefox", "Firefox"),
        ("FxiOS", "Firefox"),
        ("Chrom", "Chrome"),
        ("CriOS", "Chrome"),
        ("Safari", "Safari"),
    ];
    let systems = [
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("Android", "Android"),
        ("Windows", "Windows"),
        ("Mac", "Mac"),
        ("Linux", "Linux"),
    ];
    let first = |known: &[(&str, &'static str)]| {
        known.iter().find(|it| agent.contains(it.0)).map(|it| it.1)
    };
    [first(&browsers), first(&systems)].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
