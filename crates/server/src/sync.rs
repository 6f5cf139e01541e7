//! The exchange of documents. `tilewise_library::sync` is the other side.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use futures_util::TryStreamExt;
use sqlx::AnyConnection;
use tilewise_library::sync::{Document, MAX_DOCUMENTS, Reply, Request};

use crate::caller::Caller;
use crate::database::Transaction;
use crate::refusal::{Answer, Refusal};
use crate::{Shared, entries, now};

/// Some 200,000 ordinary games.
const MOST_BYTES: i64 = 1 << 30;
/// What a document costs beside its text.
const ROW_BYTES: i64 = 200;
/// A reply is filled up to about this, and always takes one document.
const REPLY_BYTES: usize = 300_000;

/// A player's row, with that of the device that asks.
struct Standing {
    epoch: i64,
    seq: i64,
    devices: i64,
    /// Of the device's latest request and its latest with documents, if it is still the same writer.
    number: i64,
    applied: i64,
}

impl Standing {
    async fn read(
        caller: &Caller,
        writer: i64,
        connection: &mut AnyConnection,
    ) -> Answer<Option<(i64, Self)>> {
        let read = "SELECT d.player, COALESCE(p.epoch, 0), COALESCE(p.seq, 0), d.writer, d.number, d.applied, \
            (SELECT COUNT(*) FROM devices WHERE player = p.id) \
            FROM devices d LEFT JOIN players p ON p.id = d.player WHERE d.hash = $1";
        let row: Option<(i64, i64, i64, i64, i64, i64, i64)> =
            sqlx::query_as(read).bind(&caller.hash).fetch_optional(connection).await?;
        let Some((player, epoch, seq, last_writer, number, applied, devices)) = row else {
            return Ok(None);
        };
        let [number, applied] =
            [number, applied].map(|it| if last_writer == writer { it } else { 0 });
        Some((player, Self { epoch, seq, devices, number, applied }))
            .filter(|_| player != 0)
            .map(Some)
            .ok_or(Refusal::SIGNED_OUT)
    }
}

pub(crate) async fn exchange(
    State(server): Shared,
    caller: Answer<Caller>,
    headers: HeaderMap,
    body: String,
) -> Answer<Response> {
    let (open, request) =
        (server.database.open().await?, Request::read(&body).ok_or(Refusal::MALFORMED)?);
    // Every first visit asks, in case it has a cookie, so this is no error.
    let Ok(caller) = caller else { return Ok(Reply::default().text().into_response()) };
    let known =
        Standing::read(&caller, request.writer as i64, &mut *open.readers.acquire().await?).await?;
    let epoch = known.as_ref().map_or(caller.first_epoch(), |(_, standing)| standing.epoch) as u64;
    let is_idle = known.is_none() && request.documents.is_empty() && request.cursor == 0;
    let reply = if epoch != request.epoch || is_idle {
        Reply { epoch, ..Reply::default() }
    } else {
        let (mut transaction, _) = caller.change(open).await?;
        let reply = carry_out(&caller, request, &mut transaction).await?;
        transaction.commit().await?;
        reply
    };
    Ok((caller.cookie(open, &headers), reply.text()).into_response())
}

async fn carry_out(
    caller: &Caller,
    request: Request,
    transaction: &mut Transaction,
) -> Answer<Reply> {
    let [writer, number, cursor] =
        [request.writer, request.number, request.cursor].map(|it| it as i64);
    let (player, mut standing) =
        Standing::read(caller, writer, transaction).await?.ok_or(Refusal::UNAVAILABLE)?;
    if cursor > standing.seq && standing.epoch as u64 == request.epoch {
        // The device has heard of changes that are gone: the database is an older copy.
        standing.epoch = crate::secrets::id();
        sqlx::query("UPDATE players SET epoch = $1 WHERE id = $2")
            .bind(standing.epoch)
            .bind(player)
            .execute(&mut **transaction)
            .await?;
    }
    if standing.epoch as u64 != request.epoch {
        return Ok(Reply { epoch: standing.epoch as u64, ..Reply::default() });
    }
    if number > standing.number {
        standing.applied = if request.documents.is_empty() { standing.applied } else { number };
        let note =
            "UPDATE devices SET writer = $1, number = $2, applied = $3, seen = $4 WHERE hash = $5";
        sqlx::query(note)
            .bind(writer)
            .bind(number)
            .bind(standing.applied)
            .bind(now())
            .bind(&caller.hash)
            .execute(&mut **transaction)
            .await?;
        let mut shelf = Shelf { player, seq: standing.seq, bytes: 0, games: 0 };
        for (name, theirs) in request.documents {
            shelf.put(&name, theirs, (writer, cursor), transaction).await?;
        }
        standing.seq = shelf.close(transaction).await?;
    }
    let (epoch, applied, devices) =
        (request.epoch, standing.applied as u64, standing.devices as usize);
    let mut reply =
        Reply { epoch, applied, cursor: standing.seq as u64, devices, ..Reply::default() };
    let news = "SELECT name, seq, body FROM documents WHERE player = $1 AND seq > $2 AND writer <> $3 ORDER BY seq LIMIT $4";
    let query =
        sqlx::query_as(news).bind(player).bind(cursor).bind(writer).bind(MAX_DOCUMENTS as i64);
    let (mut rows, mut bytes) = (query.fetch(&mut **transaction), 0);
    while let Some((name, seq, body)) = rows.try_next().await? as Option<(String, i64, String)> {
        bytes += body.len();
        reply.documents.extend(Document::read(&name, &body).map(|document| (name, document)));
        if bytes > REPLY_BYTES || reply.documents.len() == MAX_DOCUMENTS {
            (reply.cursor, reply.has_more) = (seq as u64, seq < standing.seq);
            break;
        }
    }
    Ok(reply)
}

/// A player's documents while they are changed, and by how much their row will have to change.
pub(crate) struct Shelf {
    pub player: i64,
    pub seq: i64,
    pub bytes: i64,
    pub games: i64,
}

impl Shelf {
    /// `writer` has heard of the changes up to `cursor`.
    pub(crate) async fn put(
        &mut self,
        name: &str,
        theirs: Document,
        (writer, cursor): (i64, i64),
        transaction: &mut Transaction,
    ) -> Answer<()> {
        let read = sqlx::query_as(
            "SELECT seq, writer, body FROM documents WHERE player = $1 AND name = $2",
        );
        let row: Option<(i64, i64, String)> =
            read.bind(self.player).bind(name).fetch_optional(&mut **transaction).await?;
        let is_known =
            row.as_ref().is_none_or(|row| row.0 <= cursor || row.1 == writer && writer != 0);
        let ours = row.as_ref().and_then(|row| Document::read(name, &row.2)).unwrap_or_default();
        let next = if is_known {
            ours.clone().succeeded_by(name, theirs.clone())
        } else {
            ours.clone().merge(theirs.clone())
        };
        // A writer that holds less is told so: by the change that it has yet to hear of, or by a new one.
        if next == ours && (next.holds_only(&theirs) || !is_known) {
            return Ok(());
        }
        if !next.is_within_limits() {
            return Err(Refusal(
                StatusCode::PAYLOAD_TOO_LARGE,
                "a game has too many moves or lines",
            ));
        }
        self.seq += 1;
        self.bytes += next.bytes() as i64 - row.map_or(-ROW_BYTES, |row| row.2.len() as i64);
        self.games += next.ids().len() as i64 - ours.ids().len() as i64;
        let write = "INSERT INTO documents VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player, name) \
            DO UPDATE SET seq = excluded.seq, writer = excluded.writer, body = excluded.body";
        let holder = if is_known && next.holds_only(&theirs) { writer } else { 0 };
        sqlx::query(write)
            .bind(self.player)
            .bind(name)
            .bind(self.seq)
            .bind(holder)
            .bind(next.text())
            .execute(&mut **transaction)
            .await?;
        entries::note(self.player, name, (&ours, &next), transaction).await
    }

    /// Returns the number of the last change.
    pub(crate) async fn close(self, transaction: &mut Transaction) -> Answer<i64> {
        let write = "UPDATE players SET seq = $1, bytes = bytes + $2, games = games + $3 WHERE id = $4 RETURNING bytes";
        let query = sqlx::query_scalar(write)
            .bind(self.seq)
            .bind(self.bytes)
            .bind(self.games)
            .bind(self.player);
        let bytes: i64 = query.fetch_one(&mut **transaction).await?;
        if bytes > MOST_BYTES && self.bytes > 0 { Err(Refusal::FULL) } else { Ok(self.seq) }
    }
}
