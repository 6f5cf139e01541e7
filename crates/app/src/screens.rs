//! Every screen, and the route that opens it.

mod assist;
mod backup_parts;
mod coach;
mod copy_by_hand;
mod daily;
mod deletion;
mod friends;
mod help;
mod history;
mod keep_safe;
mod menu;
mod new_game;
mod pick_tile;
mod play;
mod practice;
mod puzzle;
mod review;
mod settings;
mod shared;
mod statistics;
mod study;
mod transfer;

use alloc::boxed::Box;

use crate::context::Context;
use crate::route::Route;
use crate::running::{Running, first, later};
use crate::session::Session;

/// The screen needs the app's later part.
pub(crate) struct NotLoaded;

/// `None` if what the screen would show is gone.
pub(crate) fn open(
    route: Route,
    session: &mut Session,
    cx: &Context,
) -> Result<Option<Box<dyn Running>>, NotLoaded> {
    let part = cx.later.ok_or(NotLoaded);
    Ok(match route {
        Route::Play => first(play::Play::default()),
        Route::Help => first(help::Help::default()),
        Route::Menu => first(menu::Menu),
        Route::NewGame => first(new_game::NewGame::new(session)),
        Route::CopyByHand => first(copy_by_hand::CopyByHand),
        Route::Retry(retry) => part?.run(|| play::Play::retry(retry, session)).and_then(first),
        Route::Assist => first(assist::Assist),
        Route::Shared { is_copied } => {
            later(part?, || Some(shared::Shared { card: cx.card.clone()?, is_copied }))
        }
        Route::Settings => later(part?, || Some(settings::Settings)),
        Route::Daily => later(part?, || Some(daily::Daily::open(None, session, cx))),
        Route::History => later(part?, || Some(history::History::default())),
        Route::Statistics => later(part?, || Some(statistics::Statistics::default())),
        Route::Replay(id) => later(part?, || study::Study::open(id, false, session)),
        Route::Grades(id) => later(part?, || study::Study::open(id, true, session)),
        Route::Review(id) => later(part?, || review::ReviewPage::open(id, session)),
        Route::Puzzles(source) => later(part?, || puzzle::PuzzlePage::open(source, session, cx)),
        Route::Friends => later(part?, || Some(friends::Friends::default())),
        Route::Coach => later(part?, || Some(coach::Coach::default())),
        Route::Practice(start) => later(part?, || Some(practice::Practice::new(start))),
        Route::PickTile(board, cell) => later(part?, || Some(pick_tile::PickTile { board, cell })),
        Route::Positions => later(part?, || Some(practice::Positions)),
        Route::Transfer => later(part?, || Some(transfer::Transfer::default())),
        Route::BackupParts => later(part?, || Some(backup_parts::BackupParts::new(session))),
        Route::KeepSafe => later(part?, || Some(keep_safe::KeepSafe)),
        Route::Delete(what) => later(part?, || Some(deletion::Confirm(what))),
    })
}
