//! The games that clubs see. They are taken from the library as it arrives, and each is played through.

use axum::extract::State;
use tilewise_library::sync::{Document, Entry, Member, Standings};
use tilewise_library::{Day, Field, Ghost, Label, Link, Origin, Summary, daily};
use tilewise_rules::{Game, Rules};

use crate::caller::Caller;
use crate::database::Transaction;
use crate::refusal::{Answer, Refusal, words};
use crate::{Shared, clubs, now};

const BEST: i64 = 0;
/// The scores of a day whose first game has not ended, and of one that can no longer count.
const OPEN: i64 = -1;
const VOID: i64 = -2;

/// A document has changed from the first to the second.
pub(crate) async fn note(
    player: i64,
    name: &str,
    (before, now): (&Document, &Document),
    transaction: &mut Transaction,
) -> Answer<()> {
    if now.ids().len() < before.ids().len() {
        let hide = "UPDATE entries SET score = $3, link = '' WHERE player = $1 AND game = $2";
        sqlx::query(hide).bind(player).bind(name).bind(VOID).execute(&mut **transaction).await?;
    }
    for game in now.ids().into_iter().filter_map(|id| now.summary(id)) {
        let day = day_of(&game);
        if day.is_none()
            && !(game.is_over
                && game.meta.origin == Origin::Played
                && game.rules() == Rules::default())
        {
            continue;
        }
        let (score, link) = match now
            .game(game.id)
            .filter(|_| game.is_over && !game.meta.assisted)
            .and_then(|it| proven(&it))
        {
            Some(entry) => entry,
            None if day.is_none() => continue,
            None => (if game.is_over || game.meta.assisted { VOID } else { OPEN }, String::new()),
        };
        let condition = match day {
            Some(_) => {
                "entries.game = excluded.game AND entries.score = -1 AND excluded.score <> -1"
            }
            None => "excluded.score > entries.score",
        };
        let enter = format!(
            "INSERT INTO entries VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player, list) \
            DO UPDATE SET game = excluded.game, score = excluded.score, link = excluded.link WHERE {condition}"
        );
        sqlx::query(&enter)
            .bind(player)
            .bind(day.unwrap_or(BEST))
            .bind(name)
            .bind(score)
            .bind(link)
            .execute(&mut **transaction)
            .await?;
    }
    Ok(())
}

/// The day's seed, if it is a daily game that was begun on its day in some time zone, and that day has come.
fn day_of(game: &Summary) -> Option<i64> {
    let (seed, begun) = (game.seed?, Day::of(game.meta.created.min(now() as u64), 0));
    let is_its_day = (begun.0.saturating_sub(1)..=begun.0 + 1).any(|day| Day(day).seed() == seed);
    (is_its_day && game.meta.origin.counts() && game.rules() == daily::RULES).then_some(seed as i64)
}

/// Its score and its link, if its moves lead from its seed's own opening to its end.
fn proven(game: &Game) -> Option<(i64, String)> {
    let (rules, seed, end) = (game.rules(), game.seed()?, game.position());
    (game.first() == Game::new(rules, seed).first()).then_some(())?;
    let ghost = Ghost::of(game, end.moves, None).map(|ghost| ghost.query());
    Some((
        end.score as i64,
        Link::Seed { rules, seed, target: Some(end.score) }.query() + &ghost.unwrap_or_default(),
    ))
}

/// Takes a club and the caller's day, counted from 1970.
pub(crate) async fn standings(State(server): Shared, caller: Caller, body: String) -> Answer {
    let (club, today): (u64, u32) = words(&body)?;
    let connection = &mut *server.database.open().await?.readers.acquire().await?;
    let you = caller.player(connection).await?.unwrap_or(-1);
    let (club, today) = (clubs::find(club, you, connection).await?, Day(today as usize));
    let list =
        sqlx::query_as("SELECT player, id, name FROM members WHERE club = $1 ORDER BY joined")
            .bind(club.id as i64);
    let members: Vec<(i64, i64, String)> = list.fetch_all(&mut *connection).await?;
    let of_lists = "SELECT e.player, e.list, e.score FROM members m JOIN entries e ON e.player = m.player \
        WHERE m.club = $1 AND e.list BETWEEN $2 AND $3 AND e.score >= 0";
    let mut scores: Vec<(i64, i64, i64)> = Vec::new();
    for (first, last) in
        [(BEST, BEST), (Day(today.0.saturating_sub(6)).seed() as i64, today.seed() as i64)]
    {
        scores.extend(
            sqlx::query_as::<_, (i64, i64, i64)>(of_lists)
                .bind(club.id as i64)
                .bind(first)
                .bind(last)
                .fetch_all(&mut *connection)
                .await?,
        );
    }
    let member = |(player, id, name): (i64, i64, String)| {
        let own = scores
            .iter()
            .filter(|it| it.0 == player)
            .map(|it| Entry { score: it.2 as u64, list: it.1 as u64 });
        let (of_list, days) =
            (|list| own.clone().find(|it| it.list == list), own.clone().filter(|it| it.list != 0));
        let week = days
            .clone()
            .max_by_key(|it| it.score)
            .map(|best| Entry { score: days.map(|it| it.score).sum(), ..best });
        Some(Member {
            id: id as u64,
            name: Label::typed(&name)?,
            is_you: player == you,
            entries: [of_list(today.seed()), week, of_list(0)],
        })
    };
    Ok(Standings { club, members: members.into_iter().filter_map(member).collect() }.to_text())
}

/// Takes a club, a member and a list, and gives the query of a link that races that game.
pub(crate) async fn open(State(server): Shared, caller: Caller, body: String) -> Answer {
    let [club, member, list]: [u64; 3] = words(&body)?;
    let connection = &mut *server.database.open().await?.readers.acquire().await?;
    clubs::find(club, caller.player(connection).await?.unwrap_or(-1), connection).await?;
    let read = "SELECT e.link, m.name FROM members m JOIN entries e ON e.player = m.player \
        WHERE m.club = $1 AND m.id = $2 AND e.list = $3 AND e.score >= 0";
    let query = sqlx::query_as(read).bind(club as i64).bind(member as i64).bind(list as i64);
    let (link, name): (String, String) =
        query.fetch_optional(connection).await?.ok_or(Refusal::NOT_FOUND)?;
    Ok(format!("{link}&name={}", Label::typed(&name).to_text()))
}
