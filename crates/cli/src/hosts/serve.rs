//! `tilewise serve`.

use std::io::{self, IsTerminal, Write};
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use axum::extract::Request;

use super::config::ConfigOption;
use super::respond::Site;
use super::{branding, embedded};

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
}

impl Serve {
    pub(crate) fn run(self) -> Result<()> {
        let files = branding::site(self.config.load()?.as_ref())?;
        let listener = self.listen()?;
        let url = url(listener.local_addr()?);
        writeln!(io::stdout(), "{url}")?;
        if io::stderr().is_terminal() {
            eprintln!("Tilewise is running. Press Ctrl+C to stop it.");
        }
        if !self.no_open {
            // The address is on screen, so a machine with no browser has lost nothing.
            let _ = open::that_detached(&url);
        }

        let site = Arc::new(Site::new(files, embedded::web_in_brotli()));
        let router =
            axum::Router::new().fallback(async move |request: Request| site.respond(&request));
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await?)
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

fn url(address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        format!("http://localhost:{}/", address.port())
    } else {
        format!("http://{address}/")
    }
}
