//! `tilewise serve`.

use std::io::{self, IsTerminal, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use axum::extract::Request;
use tilewise_server::{Database, Gate, Location, WeChat};
use tokio::sync::Notify;
use tracing_subscriber::filter::LevelFilter as Level;

use super::config::{Config, ConfigOption};
use super::respond::Site;
use super::storage::{Storage, name_of};
use super::{branding, embedded, tables};
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Serve {
    /// 0 picks a free port. A browser keeps each port's saved games apart
    #[arg(long, default_value_t = 2048)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    config: ConfigOption,
    #[command(flatten)]
    storage: Storage,
    /// Keep nothing: games then stay in each browser, and there are no clubs
    #[arg(long, conflicts_with_all = ["data", "database"])]
    no_sync: bool,
    /// A table from `tilewise solve`, for exact chances in Practice. It can be given again
    #[arg(long, value_name = "FILE")]
    table: Vec<PathBuf>,
    /// Take each client's address from X-Forwarded-For, which your proxy must set
    #[arg(long)]
    behind_proxy: bool,
    /// Log each call of the API on stderr, as a line of JSON, and not only errors
    #[arg(long)]
    log: bool,
}

impl Serve {
    pub(crate) fn run(self) -> Result<()> {
        let config = self.config.load()?;
        let files = branding::site(config.as_ref(), !self.no_sync || !self.table.is_empty())?;
        let location = (!self.no_sync).then(|| self.storage.location()).transpose()?;
        let (wechat, tables) = (wechat(config.as_ref())?, tables::routes(&self.table)?);
        let listener = self.listen()?;
        let url = url(listener.local_addr()?);
        let level = if self.log { Level::INFO } else { Level::ERROR };
        tracing_subscriber::fmt()
            .json()
            .flatten_event(true)
            .with_max_level(level)
            .with_writer(io::stderr)
            .init();

        let site = Arc::new(Site::new(files, embedded::web_in_brotli()));
        let database = location.clone().map(Database::at);
        let api = database
            .clone()
            .map(|it| tilewise_server::routes(it, wechat))
            .unwrap_or_default()
            .merge(tables);
        let origins =
            config.and_then(|config| config.url).into_iter().map(|url| origin(&url)).collect();
        let router = Gate { origins, is_behind_proxy: self.behind_proxy }
            .around(api)
            .fallback(async move |request: Request| site.respond(&request));
        let stop = Arc::new(Notify::new());
        let stopper = stop.clone();
        ctrlc::set_handler(move || stopper.notify_one())?;
        listener.set_nonblocking(true)?;

        tokio::runtime::Runtime::new()?.block_on(async {
            writeln!(terminal::stdout(), "{url}")?;
            if io::stderr().is_terminal() {
                eprintln!("Tilewise is running. Press Ctrl+C to stop it.");
            }
            if !self.no_open {
                // The address is on screen, so a machine with no browser has lost nothing.
                let _ = open::that_detached(&url);
            }
            // The game is served meanwhile, and also if the database never opens.
            database
                .clone()
                .zip(location)
                .map(|(database, location)| tokio::spawn(say_where(database, location)));
            tilewise_server::listen(
                tokio::net::TcpListener::from_std(listener)?,
                router,
                stop.notified(),
            )
            .await;
            if let Some(database) = database {
                database.close().await;
            }
            Ok(())
        })
    }

    fn listen(&self) -> Result<TcpListener> {
        let Self { host, port, .. } = self;
        match TcpListener::bind((host.trim_matches(['[', ']']), *port)) {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => bail!(
                "port {port} is already in use, perhaps by another tilewise: stop that, or choose \
                another with --port (0 picks a free one)"
            ),
            listener => listener.with_context(|| format!("cannot listen on {host}, port {port}")),
        }
    }
}

async fn say_where(database: Database, location: Location) {
    let place = name_of(&location);
    let _ = match database.check().await {
        Ok(()) => writeln!(terminal::stderr(), "Players' games are kept in {place}"),
        Err(error) => writeln!(
            terminal::stderr(),
            "tilewise: games are not synced until {place} can be opened: {error}"
        ),
    };
}

/// The secret comes from the environment alone, so that it is in no file that an export reads.
fn wechat(config: Option<&Config>) -> Result<Option<WeChat>> {
    let Ok(secret) = std::env::var("TILEWISE_WECHAT_SECRET") else { return Ok(None) };
    let appid = config.and_then(|config| config.appid.clone());
    let appid =
        appid.context("TILEWISE_WECHAT_SECRET is set, and needs a --config with the appid")?;
    WeChat::new(
        appid,
        secret.trim().into(),
        std::env::var("TILEWISE_WECHAT_SERVICE").ok().as_deref(),
    )
    .map(Some)
}

/// As a browser sends it.
fn origin(url: &str) -> String {
    let origin = url.splitn(4, '/').take(3).collect::<Vec<_>>().join("/").to_lowercase();
    origin.trim_end_matches(if origin.starts_with("https") { ":443" } else { ":80" }).to_owned()
}

fn url(address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        format!("http://localhost:{}/", address.port())
    } else {
        format!("http://{address}/")
    }
}
