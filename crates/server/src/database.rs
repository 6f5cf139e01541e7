//! SQLite or PostgreSQL, opened when first needed. A failure is tried again by the next request.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{Migration, MigrationSource, MigrationType, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Any, AnyPool, ConnectOptions, Executor};
use tokio::sync::OnceCell;

use crate::secrets::{self, Seal};

/// In order. A released one is never edited.
const MIGRATIONS: [&str; 1] = [include_str!("../migrations/1_players.sql")];
/// A request that cannot have a connection by then is refused.
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) type Transaction = sqlx::Transaction<'static, Any>;

#[derive(Clone)]
pub enum Location {
    /// Of SQLite. It is made if it is missing, with its folder.
    File(PathBuf),
    Postgres(String),
}

#[derive(Clone)]
pub struct Database(Arc<(Location, OnceCell<Open>)>);

pub(crate) struct Open {
    pub readers: AnyPool,
    /// SQLite takes one writer at a time, and a queue here is fairer than its own waiting.
    writers: AnyPool,
    pub seal: Seal,
}

impl Database {
    pub fn at(location: Location) -> Self {
        Self(Arc::new((location, OnceCell::new())))
    }

    /// Opens it now, and brings its tables up to date.
    pub async fn check(&self) -> anyhow::Result<()> {
        Ok(self.open().await.map(drop)?)
    }

    pub async fn close(&self) {
        if let Some(open) = self.0.1.get() {
            open.readers.close().await;
            open.writers.close().await;
        }
    }

    pub(crate) fn is_postgres(&self) -> bool {
        matches!(self.0.0, Location::Postgres(_))
    }

    pub(crate) async fn open(&self) -> sqlx::Result<&Open> {
        self.0.1.get_or_try_init(|| Open::connect(self.0.0.clone())).await
    }
}

impl Open {
    async fn connect(location: Location) -> sqlx::Result<Self> {
        sqlx::any::install_default_drivers();
        let pool = |size| {
            AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(false)
        };
        let (readers, writers) = match location {
            Location::Postgres(url) => {
                let pool = pool(16)
                    .connect_with(url.parse::<AnyConnectOptions>()?.disable_statement_logging())
                    .await?;
                (pool.clone(), pool)
            }
            Location::File(path) => {
                path.parent().map(std::fs::create_dir_all).transpose()?;
                let url = SqliteConnectOptions::new()
                    .filename(std::path::absolute(path)?)
                    .create_if_missing(true)
                    .to_url_lossy();
                let options = AnyConnectOptions::from_url(&url)?.disable_statement_logging();
                let writers = pool(1).connect_with(options.clone()).await?;
                writers.execute("PRAGMA journal_mode = WAL").await?;
                (pool(4).connect_lazy_with(options), writers)
            }
        };
        Migrator::new(Migrations).await?.run(&writers).await?;
        let make = "INSERT INTO settings VALUES ('seal', $1) ON CONFLICT DO NOTHING";
        sqlx::query(make).bind(secrets::code(52)).execute(&writers).await?;
        let seal = sqlx::query_scalar("SELECT value FROM settings WHERE name = 'seal'")
            .fetch_one(&writers)
            .await?;
        Ok(Self { readers, writers, seal: Seal(seal) })
    }

    pub(crate) async fn begin(&self) -> sqlx::Result<Transaction> {
        self.writers.begin().await
    }
}

#[derive(Debug)]
struct Migrations;

impl MigrationSource<'static> for Migrations {
    fn resolve(self) -> BoxFuture<'static, Result<Vec<Migration>, sqlx::error::BoxDynError>> {
        // The checksum of each is stored, and must not depend on how a checkout ends its lines.
        let migration = |(version, sql): (i64, &str)| {
            Migration::new(
                version,
                Cow::Borrowed("tilewise"),
                MigrationType::Simple,
                sql.replace('\r', "").into(),
                false,
            )
        };
        Box::pin(std::future::ready(Ok((1..).zip(MIGRATIONS).map(migration).collect())))
    }
}
