//! A device's secret, what is stored for a player, and the ways to end either.

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use tilewise_library::sync::{Account, Device};
use tilewise_library::{Field, Label};

use crate::caller::{Caller, header_text};
use crate::database::Transaction;
use crate::gate::is_from_own_page;
use crate::refusal::{Answer, Refusal, words};
use crate::{Shared, clubs, joining, secrets};

/// Hands out a secret: as a cookie if the body says `cookie`, and else in the reply.
pub(crate) async fn start(
    State(server): Shared,
    known: Answer<Caller>,
    headers: HeaderMap,
    body: String,
) -> Answer<Response> {
    let (open, wants_cookie) = (server.database.open().await?, body.trim() == "cookie");
    if wants_cookie && !is_from_own_page(&headers) {
        return Err(Refusal::MALFORMED);
    }
    // Another tab may have been quicker, and its cookie must not be replaced.
    if let Some(known) =
        known.ok().filter(|known| wants_cookie && known.cookie(open, &headers).is_some())
    {
        match known.player(&mut *open.readers.acquire().await?).await {
            Err(Refusal(axum::http::StatusCode::GONE, _)) => {}
            other => return other.map(|_| "".into_response()),
        }
    }
    let secret = open.seal.new_secret();
    let caller = Caller::with_secret(secret.clone(), wants_cookie, &headers);
    if let Some(code) = header_text(&headers, header::AUTHORIZATION).strip_prefix("WeChat ") {
        let hash =
            secrets::hash(&server.wechat.as_ref().ok_or(Refusal::NOT_FOUND)?.identify(code).await?);
        let find =
            sqlx::query_scalar("SELECT player FROM codes WHERE hash = $1 AND kind = 'wechat'")
                .bind(&hash);
        let mut transaction;
        if let Some(player) = find.fetch_optional(&open.readers).await? {
            transaction = open.begin().await?;
            caller.enrol(player, &mut transaction).await?;
        } else {
            let player;
            (transaction, player) = caller.change(open).await?;
            joining::keep_code(&hash, player, "wechat", i64::MAX, &mut transaction).await?;
        }
        transaction.commit().await?;
    }
    Ok((caller.cookie(open, &headers), if wants_cookie { String::new() } else { secret })
        .into_response())
}

pub(crate) async fn show(State(server): Shared, caller: Caller) -> Answer {
    let connection = &mut *server.database.open().await?.readers.acquire().await?;
    let player = caller.player(connection).await?.unwrap_or(-1);
    let sizes = "SELECT games, bytes, (SELECT COUNT(*) FROM codes WHERE player = $1 AND kind = 'recovery') FROM players WHERE id = $1";
    let (games, bytes, codes): (i64, i64, i64) = sqlx::query_as(sizes)
        .bind(player)
        .fetch_optional(&mut *connection)
        .await?
        .unwrap_or_default();
    let list = sqlx::query_as(
        "SELECT id, name, seen, hash FROM devices WHERE player = $1 ORDER BY seen DESC",
    )
    .bind(player);
    let device = |(id, name, seen, hash): (i64, String, i64, String)| Device {
        id: id as u64,
        name: Label::typed(&name),
        seen: seen as u64,
        is_this: hash == caller.hash,
    };
    let devices = list.fetch_all(connection).await?.into_iter().map(device).collect();
    Ok(Account { games: games as u64, bytes: bytes as u64, has_recovery_code: codes > 0, devices }
        .to_text())
}

/// Only the hash stays, so that the device is told, and does not begin a new library by itself.
const SIGN_OUT: &str = "UPDATE devices SET player = 0, name = '', seen = 0 WHERE player = $1";

pub(crate) async fn sign_out(State(server): Shared, caller: Caller, body: String) -> Answer<()> {
    let (id, (mut transaction, player)) =
        (words::<u64>(&body)?, caller.change(server.database.open().await?).await?);
    let one = format!("{SIGN_OUT} AND id = $2");
    if sqlx::query(&one)
        .bind(player)
        .bind(id as i64)
        .execute(&mut *transaction)
        .await?
        .rows_affected()
        == 0
    {
        return Err(Refusal::NOT_FOUND);
    }
    // It may have asked for one, to come back by.
    sqlx::query("DELETE FROM codes WHERE player = $1 AND kind = 'pairing'")
        .bind(player)
        .execute(&mut *transaction)
        .await?;
    Ok(transaction.commit().await?)
}

pub(crate) async fn erase(State(server): Shared, caller: Caller) -> Answer<()> {
    let (mut transaction, player) = caller.change(server.database.open().await?).await?;
    sqlx::query(SIGN_OUT).bind(player).execute(&mut *transaction).await?;
    let list =
        sqlx::query_scalar("SELECT club FROM members WHERE player = $1 ORDER BY club").bind(player);
    for club in list.fetch_all(&mut *transaction).await? {
        clubs::leave(club, player, &mut transaction).await?;
    }
    forget(player, &mut transaction).await?;
    Ok(transaction.commit().await?)
}

/// Deletes all that is still a player's.
pub(crate) async fn forget(player: i64, transaction: &mut Transaction) -> Answer<()> {
    for rows in [
        "documents WHERE player",
        "entries WHERE player",
        "codes WHERE player",
        "members WHERE player",
        "players WHERE id",
    ] {
        sqlx::query(&format!("DELETE FROM {rows} = $1"))
            .bind(player)
            .execute(&mut **transaction)
            .await?;
    }
    Ok(())
}
