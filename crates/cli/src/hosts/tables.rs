//! Exact chances for Practice, from tables that `tilewise solve` has written.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::extract::RawQuery;
use axum::http::StatusCode;
use axum::routing::post;
use tilewise_rules::{Board, Direction, Formation, face_value, parameter};
use tilewise_train::Chances;
use tokio::sync::Semaphore;

/// More than the moves of any attempt at a goal that has a table.
const MOST_BOARDS: usize = 2000;

pub(super) fn routes(paths: &[PathBuf]) -> Result<Router> {
    let open = |path: &PathBuf| open(path).with_context(|| path.display().to_string());
    let tables: Arc<[Chances]> = paths.iter().map(open).collect::<Result<_>>()?;
    // A look-up reads megabytes, and must not crowd out the syncs.
    let turn = Arc::new(Semaphore::new(1));
    let look_up = async move |RawQuery(query): RawQuery, body: String| {
        let turn = turn.acquire_owned().await;
        let work = move || (answer(&tables, &query.unwrap_or_default(), &body), drop(turn)).0;
        tokio::task::spawn_blocking(work).await.unwrap_or(Err(StatusCode::INTERNAL_SERVER_ERROR))
    };
    Ok(Router::new().route("/chances", post(look_up)))
}

fn open(path: &PathBuf) -> Result<Chances> {
    let table = Chances::open(File::open(path)?)?.context("it is not a finished table")?;
    let formation = table.formation();
    ensure!(
        formation.at.0 == formation.free().0,
        "Practice counts the goal on any free cell: solve it without --at"
    );
    Ok(table)
}

fn answer(tables: &[Chances], query: &str, body: &str) -> Result<String, StatusCode> {
    let boards = body.lines().take(MOST_BOARDS + 1).map(|code| Board::from_code(code).ok());
    let boards = boards
        .collect::<Option<Vec<_>>>()
        .filter(|boards| boards.len() <= MOST_BOARDS)
        .ok_or(StatusCode::BAD_REQUEST)?;
    let asked = [parameter(query, "goal"), parameter(query, "odds")];
    let is_asked = |table: &&Chances| {
        asked
            == [
                Some(face_value(table.formation().goal).to_string()),
                Some(table.odds().name().into()),
            ]
    };
    let line = |board: &Board| {
        let chances = tables.iter().filter(is_asked).find_map(|table| look_up(table, board));
        let word = |chance: Option<f32>| {
            chance.map_or("-".into(), |chance| format!("{:.0}", chance * 1e6))
        };
        chances.map(|it| it.map(word).join(" ")).unwrap_or_default() + "\n"
    };
    Ok(boards.iter().map(line).collect())
}

/// The board may be the table's formation turned or mirrored.
fn look_up(table: &Chances, board: &Board) -> Option<[Option<f32>; 4]> {
    let formation = table.formation();
    let fits = |turned: &Board| {
        Formation::around(turned, formation.goal)
            .is_some_and(|it| (it.size(), it.walls) == (formation.size(), formation.walls))
    };
    let (way, turned) =
        board.symmetries().into_iter().enumerate().find(|(_, turned)| fits(turned))?;
    let chances = table.rate(formation.pack(&turned).ok()?).ok()?;
    Some(Direction::ALL.map(|direction| {
        let slid = board.slide(direction)?.board.symmetries()[way];
        chances[Direction::ALL
            .iter()
            .position(|&it| turned.slide(it).is_some_and(|it| it.board == slid))?]
    }))
}
