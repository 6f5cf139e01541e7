//! Two servers on one database, which take requests in turn and without a network.

use std::cell::Cell;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request};
use sqlx::{AnyConnection, Connection, Executor, Row};
use tempfile::TempDir;
use tilewise_library::Field;
use tilewise_server::{Database, Gate, Location, WeChat, routes};
use tokio::runtime::Runtime;
use tower::ServiceExt;

use crate::postgres;

pub(crate) const FRIENDLY_SITE: &str = "https://static.example";

pub(crate) struct Server {
    routers: [Router; 2],
    pub location: Location,
    calls: Cell<usize>,
    pub runtime: Runtime,
    pub folder: TempDir,
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Server {
    pub(crate) fn on_sqlite() -> Self {
        Self::on(|_, folder| Some(Location::File(folder.path().join("a folder #1/数据?.sqlite"))))
            .unwrap()
    }

    pub(crate) fn on_postgres() -> Option<Self> {
        Self::on(|runtime, _| {
            runtime.block_on(postgres::new_database("-F")).map(Location::Postgres)
        })
    }

    pub(crate) fn on(place: impl FnOnce(&Runtime, &TempDir) -> Option<Location>) -> Option<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let folder = tempfile::tempdir().unwrap();
        let location = place(&runtime, &folder)?;
        let routers = [(); 2].map(|()| router(&location, None));
        Some(Self { routers, location, calls: Cell::new(0), runtime, folder })
    }

    /// Another on the same database.
    pub(crate) fn with_wechat(&self, wechat: impl Fn() -> WeChat) -> Self {
        let mut server = Self::on(|_, _| Some(self.location.clone())).unwrap();
        server.routers = [(); 2].map(|()| router(&self.location, Some(wechat())));
        server
    }

    pub(crate) fn ask(&self, line: &str, headers: &[(&str, &str)], body: &str) -> Answer {
        let (method, route) = line.split_once(' ').unwrap_or(("POST", line));
        let request = Request::builder()
            .method(method)
            .uri(format!("/api/v1/{route}"))
            .header("host", "games.example");
        let request =
            headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let router = self.routers[self.calls.replace(self.calls.get() + 1) % 2].clone();
        self.runtime.block_on(async {
            let (parts, body) = router
                .oneshot(request.body(Body::from(body.to_owned())).unwrap())
                .await
                .unwrap()
                .into_parts();
            let body = String::from_utf8(to_bytes(body, usize::MAX).await.unwrap().into()).unwrap();
            Answer { status: parts.status.as_u16(), headers: parts.headers, body }
        })
    }

    pub(crate) fn new_secret(&self) -> String {
        self.ask("start", &[], "").body
    }

    pub(crate) fn post(&self, secret: &str, route: &str, body: &str) -> Answer {
        self.ask(route, &[("authorization", &format!("Bearer {secret}"))], body)
    }

    #[track_caller]
    pub(crate) fn call<T: Field>(&self, secret: &str, route: &str, body: &str) -> T {
        let answer = self.post(secret, route, body);
        T::from_text(&answer.body)
            .filter(|_| answer.status == 200)
            .unwrap_or_else(|| panic!("{route}: {answer:?}"))
    }

    /// Each row's values, with spaces between them.
    pub(crate) fn sql(&self, statement: &str) -> Vec<String> {
        sqlx::any::install_default_drivers();
        let url = match &self.location {
            Location::Postgres(url) => url.clone(),
            Location::File(path) => format!(
                "sqlite:{}",
                path.display().to_string().replace('#', "%23").replace('?', "%3F")
            ),
        };
        let rows = self.runtime.block_on(async {
            AnyConnection::connect(&url).await.unwrap().fetch_all(statement).await.unwrap()
        });
        let value = |row: &sqlx::any::AnyRow, at| {
            row.try_get::<i64, _>(at).map_or_else(|_| row.get(at), |it| it.to_string())
        };
        rows.iter()
            .map(|row| (0..row.len()).map(|at| value(row, at)).collect::<Vec<_>>().join(" "))
            .collect()
    }

    /// All that is stored of players.
    pub(crate) fn contents(&self) -> String {
        let tables = ["players", "devices", "codes", "documents", "entries", "clubs", "members"];
        tables
            .iter()
            .flat_map(|table| self.sql(&format!("SELECT * FROM {table} ORDER BY 1, 2")))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

fn router(location: &Location, wechat: Option<WeChat>) -> Router {
    Gate { origins: vec![FRIENDLY_SITE.into()], is_behind_proxy: true }
        .around(routes(Database::at(location.clone()), wechat))
}
