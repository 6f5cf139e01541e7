//! Copying a database while servers use it, within one kind or from one to the other.

use anyhow::{Result, ensure};
use futures_util::TryStreamExt;
use sqlx::{Executor, Row};

use crate::{Database, secrets};

const TABLES: [&str; 8] =
    ["settings", "players", "devices", "codes", "documents", "entries", "clubs", "members"];

/// Returns the count of players. The copy is of one moment, and `to` must have no players yet.
pub async fn copy_database(from: &Database, to: &Database) -> Result<i64> {
    let (mut source, mut target) =
        (from.open().await?.readers.begin().await?, to.open().await?.begin().await?);
    if from.is_postgres() {
        source.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ").await?;
    }
    let count = "SELECT COUNT(*) FROM players";
    ensure!(
        sqlx::query_scalar::<_, i64>(count).fetch_one(&mut *target).await? == 0,
        "it has players already"
    );
    for table in TABLES {
        target.execute(&*format!("DELETE FROM {table}")).await?;
        let select = format!("SELECT * FROM {table}");
        let mut rows = sqlx::query(&select).fetch(&mut *source);
        while let Some(row) = rows.try_next().await? {
            let places: Vec<String> = (1..=row.len()).map(|place| format!("${place}")).collect();
            let insert = format!("INSERT INTO {table} VALUES ({})", places.join(", "));
            let mut query = sqlx::query(&insert);
            for column in 0..row.len() {
                query = match row.try_get::<i64, _>(column) {
                    Ok(number) => query.bind(number),
                    Err(_) => query.bind(row.try_get::<String, _>(column)?),
                };
            }
            query.execute(&mut *target).await?;
        }
    }
    // Should the copy ever be served, devices will see that it is another, and send what it lacks.
    sqlx::query("UPDATE players SET epoch = epoch / 2 + $1")
        .bind(secrets::id() / 2)
        .execute(&mut *target)
        .await?;
    let players = sqlx::query_scalar(count).fetch_one(&mut *target).await?;
    target.commit().await?;
    Ok(players)
}
