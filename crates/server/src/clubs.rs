//! Starting, joining and leaving clubs.

use axum::extract::State;
use axum::http::StatusCode;
use sqlx::AnyConnection;
use tilewise_library::sync::Club;
use tilewise_library::{Field, Label};

use crate::caller::Caller;
use crate::database::Transaction;
use crate::refusal::{Answer, Refusal, words};
use crate::{Shared, now, secrets};

const MOST_MEMBERS: i64 = 300;
const MOST_CLUBS_EACH: i64 = 30;
/// 100 bits.
const INVITATION_DIGITS: usize = 20;

/// The player's clubs, in the order in which they were joined.
pub(crate) async fn of_player(player: i64, connection: &mut AnyConnection) -> Answer<Vec<Club>> {
    let list = "SELECT c.id, c.name, c.founder FROM members m JOIN clubs c ON c.id = m.club WHERE m.player = $1 ORDER BY m.joined";
    let club = |(id, name, founder): (i64, String, i64)| {
        Some(Club { id: id as u64, name: Label::typed(&name)?, is_founder: founder == player })
    };
    Ok(sqlx::query_as(list)
        .bind(player)
        .fetch_all(connection)
        .await?
        .into_iter()
        .filter_map(club)
        .collect())
}

/// To anyone but a member, a club does not exist.
pub(crate) async fn find(id: u64, player: i64, connection: &mut AnyConnection) -> Answer<Club> {
    of_player(player, connection)
        .await?
        .into_iter()
        .find(|club| club.id == id)
        .ok_or(Refusal::NOT_FOUND)
}

pub(crate) async fn list(State(server): Shared, caller: Caller) -> Answer {
    let connection = &mut *server.database.open().await?.readers.acquire().await?;
    Ok(of_player(caller.player(connection).await?.unwrap_or(-1), connection).await?.to_text())
}

/// Takes the club's name and the player's, and gives its id and its invitation.
pub(crate) async fn start(State(server): Shared, caller: Caller, body: String) -> Answer {
    let (name, own_name): (Label, Label) = words(&body)?;
    let (mut transaction, player) = caller.change(server.database.open().await?).await?;
    let (club, invitation) = (secrets::id(), secrets::code(INVITATION_DIGITS));
    let make = sqlx::query("INSERT INTO clubs VALUES ($1, $2, $3, $4)")
        .bind(club)
        .bind(name.text())
        .bind(player);
    make.bind(secrets::hash(&invitation)).execute(&mut *transaction).await?;
    admit(club, player, &own_name, &mut transaction).await?;
    transaction.commit().await?;
    Ok((club as u64, invitation).to_text())
}

/// Takes an invitation and the player's name, and gives the club's id.
pub(crate) async fn join(State(server): Shared, caller: Caller, body: String) -> Answer {
    let (invitation, name): (String, Label) = words(&body)?;
    let (mut transaction, player) = caller.change(server.database.open().await?).await?;
    let hold =
        sqlx::query_scalar("UPDATE clubs SET name = name WHERE invitation = $1 RETURNING id");
    let club: Option<i64> = hold
        .bind(secrets::hash(&secrets::typed_code(&invitation)))
        .fetch_optional(&mut *transaction)
        .await?;
    let club = club.ok_or(Refusal::NOT_FOUND)?;
    admit(club, player, &name, &mut transaction).await?;
    transaction.commit().await?;
    Ok((club as u64).to_text())
}

/// A member who comes again only changes their name.
async fn admit(club: i64, player: i64, name: &Label, transaction: &mut Transaction) -> Answer<()> {
    let add = "INSERT INTO members VALUES ($1, $2, $3, $4, $5) ON CONFLICT (club, player) DO UPDATE SET name = excluded.name";
    sqlx::query(add)
        .bind(club)
        .bind(player)
        .bind(secrets::id())
        .bind(name.text())
        .bind(now())
        .execute(&mut **transaction)
        .await?;
    let count = "SELECT (SELECT COUNT(*) FROM members WHERE club = $1), (SELECT COUNT(*) FROM members WHERE player = $2)";
    let (members, clubs): (i64, i64) =
        sqlx::query_as(count).bind(club).bind(player).fetch_one(&mut **transaction).await?;
    let is_full = members > MOST_MEMBERS || clubs > MOST_CLUBS_EACH;
    if is_full {
        Err(Refusal(StatusCode::CONFLICT, "a club takes 300 members, and a player 30 clubs"))
    } else {
        Ok(())
    }
}

/// Gives a new invitation, and ends the old one.
pub(crate) async fn renew(State(server): Shared, caller: Caller, body: String) -> Answer {
    let (club, invitation) = (words::<u64>(&body)?, secrets::code(INVITATION_DIGITS));
    let (mut transaction, player) = caller.change(server.database.open().await?).await?;
    let renew = sqlx::query("UPDATE clubs SET invitation = $1 WHERE id = $2 AND founder = $3")
        .bind(secrets::hash(&invitation));
    if renew.bind(club as i64).bind(player).execute(&mut *transaction).await?.rows_affected() == 0 {
        return Err(Refusal::NOT_FOUND);
    }
    transaction.commit().await?;
    Ok(invitation)
}

/// Takes a club and a member of it: the caller, or anybody if the caller is its founder.
pub(crate) async fn remove(State(server): Shared, caller: Caller, body: String) -> Answer<()> {
    let (club, member): (u64, u64) = words(&body)?;
    let (mut transaction, player) = caller.change(server.database.open().await?).await?;
    let is_founder = find(club, player, &mut transaction).await?.is_founder;
    let who = sqlx::query_scalar("SELECT player FROM members WHERE club = $1 AND id = $2")
        .bind(club as i64)
        .bind(member as i64);
    let leaver: Option<i64> = who.fetch_optional(&mut *transaction).await?;
    leave(
        club as i64,
        leaver.filter(|&it| is_founder || it == player).ok_or(Refusal::NOT_FOUND)?,
        &mut transaction,
    )
    .await?;
    Ok(transaction.commit().await?)
}

/// The oldest member follows a founder who leaves, and the last to leave ends the club.
pub(crate) async fn leave(club: i64, player: i64, transaction: &mut Transaction) -> Answer<()> {
    for change in [
        "UPDATE clubs SET founder = COALESCE((SELECT player FROM members WHERE club = $1 AND player <> $2 ORDER BY joined LIMIT 1), 0) \
            WHERE id = $1 AND founder = $2",
        "DELETE FROM members WHERE club = $1 AND player = $2",
        "DELETE FROM clubs WHERE id = $1 AND founder IN (0, $2)",
    ] {
        sqlx::query(change).bind(club).bind(player).execute(&mut **transaction).await?;
    }
    Ok(())
}
