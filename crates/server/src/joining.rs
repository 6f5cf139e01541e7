//! Codes that let another device in, and making one library of two.

use axum::extract::State;
use tilewise_library::sync::{Document, MAX_DOCUMENTS};

use crate::caller::Caller;
use crate::database::Transaction;
use crate::refusal::{Answer, Refusal};
use crate::sync::Shelf;
use crate::{Shared, accounts, now, secrets};

/// 45 bits, for ten minutes.
const PAIRING: (usize, i64) = (9, 600_000);
/// 120 bits.
const RECOVERY_DIGITS: usize = 24;

pub(crate) async fn pairing_code(server: Shared, caller: Caller) -> Answer {
    renew_code(server, caller, "pairing", secrets::code(PAIRING.0), now() + PAIRING.1).await
}

pub(crate) async fn recovery_code(server: Shared, caller: Caller) -> Answer {
    renew_code(server, caller, "recovery", secrets::code(RECOVERY_DIGITS), i64::MAX).await
}

/// It takes the place of the last of its kind.
async fn renew_code(
    State(server): Shared,
    caller: Caller,
    kind: &str,
    code: String,
    expires: i64,
) -> Answer {
    let (mut transaction, player) = caller.change(server.database.open().await?).await?;
    sqlx::query("DELETE FROM codes WHERE player = $1 AND kind = $2")
        .bind(player)
        .bind(kind)
        .execute(&mut *transaction)
        .await?;
    keep_code(&secrets::hash(&code), player, kind, expires, &mut transaction).await?;
    transaction.commit().await?;
    Ok(code)
}

pub(crate) async fn keep_code(
    hash: &str,
    player: i64,
    kind: &str,
    expires: i64,
    transaction: &mut Transaction,
) -> Answer<()> {
    let keep = sqlx::query("INSERT INTO codes VALUES ($1, $2, $3, $4)")
        .bind(hash)
        .bind(player)
        .bind(kind)
        .bind(expires);
    Ok(keep.execute(&mut **transaction).await.map(drop)?)
}

/// The caller's library, devices and clubs all go to the player whose code it is.
pub(crate) async fn join(State(server): Shared, caller: Caller, body: String) -> Answer<()> {
    let hash = secrets::hash(&secrets::typed_code(&body));
    let (mut transaction, from) = caller.change(server.database.open().await?).await?;
    // The write makes a second use of the code wait, and then find it spent.
    let spend = "UPDATE codes SET expires = CASE WHEN kind = 'pairing' THEN 0 ELSE expires END \
        WHERE hash = $1 AND kind <> 'wechat' AND expires > $2 RETURNING player";
    let to: Option<i64> =
        sqlx::query_scalar(spend).bind(hash).bind(now()).fetch_optional(&mut *transaction).await?;
    match to.ok_or(Refusal::NOT_FOUND)? {
        // The code stays good for the device that it was meant for.
        to if to == from => Ok(()),
        to => {
            move_library(from, to, &mut transaction).await?;
            Ok(transaction.commit().await?)
        }
    }
}

async fn move_library(from: i64, to: i64, transaction: &mut Transaction) -> Answer<()> {
    let hold =
        sqlx::query_scalar("UPDATE players SET seq = seq WHERE id = $1 RETURNING seq").bind(to);
    let seq = hold.fetch_optional(&mut **transaction).await?.ok_or(Refusal::NOT_FOUND)?;
    for change in [
        // Days first, so that a first attempt stays the first.
        "UPDATE entries SET player = $2 WHERE player = $1 AND list NOT IN (SELECT list FROM entries WHERE player = $2)",
        "UPDATE members SET player = $2 WHERE player = $1 AND club NOT IN (SELECT club FROM members WHERE player = $2)",
        "UPDATE clubs SET founder = $2 WHERE founder = $1 AND id IN (SELECT club FROM members WHERE player = $2)",
        "UPDATE devices SET player = $2 WHERE player = $1",
        "UPDATE codes SET player = $2 WHERE player = $1 AND kind <> 'pairing'",
    ] {
        sqlx::query(change).bind(from).bind(to).execute(&mut **transaction).await?;
    }
    let (mut shelf, mut last) = (Shelf { player: to, seq, bytes: 0, games: 0 }, String::new());
    loop {
        let next = sqlx::query_as(
            "SELECT name, body FROM documents WHERE player = $1 AND name > $2 ORDER BY name LIMIT $3",
        );
        let rows: Vec<(String, String)> = next
            .bind(from)
            .bind(&last)
            .bind(MAX_DOCUMENTS as i64)
            .fetch_all(&mut **transaction)
            .await?;
        let Some((name, _)) = rows.last() else { break };
        last.clone_from(name);
        for (name, body) in rows {
            shelf
                .put(&name, Document::read(&name, &body).unwrap_or_default(), (0, 0), transaction)
                .await?;
        }
    }
    shelf.close(transaction).await?;
    accounts::forget(from, transaction).await
}
