//! Every screen, the route that opens it, and the handles that it gets.

mod analysis;
mod assist;
mod copy_by_hand;
mod daily;
mod deletion;
mod friends;
mod help;
mod history;
mod keep_safe;
mod learn;
mod menu;
mod mission;
mod new_game;
mod pick_tile;
mod play;
mod practice;
mod puzzle;
mod settings;
mod shared;
mod statistics;
mod step;
mod today;
mod transfer;

use alloc::boxed::Box;

use tilewise_course::Habit;
use tilewise_library::{GameId, Waiting, WholeGame};
use tilewise_words::say;

use crate::context::Context;
use crate::course::Course;
use crate::handles::Handles;
use crate::route::{Deletion, Puzzles, Route};
use crate::running::{Running, first, later};

/// What a screen waits for. It is asked for again when that has come.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NotReady {
    /// The app's later part.
    Code,
    Archive,
}

impl From<Waiting> for NotReady {
    fn from(_: Waiting) -> Self {
        Self::Archive
    }
}

/// `None` if what the screen would show is gone.
pub(crate) fn open(
    route: Route,
    Handles { library, live, preferences, transfers }: &Handles,
    cx: &mut Context,
) -> Result<Option<Box<dyn Running>>, NotReady> {
    let (part, games, course) =
        (cx.later.ok_or(NotReady::Code), library.games(), Course::new(library));
    let (library, live) = (library.clone(), live.clone());
    let (preferences, transfers) = (preferences.clone(), transfers.clone());
    let mut game = |id: GameId| -> Result<Option<WholeGame>, NotReady> {
        let game = part?.run(|| games.game(id))?;
        if game.is_none() {
            cx.tell(say!(cx.words, reports.missing), None);
        }
        Ok(game)
    };
    Ok(match route {
        Route::Play => first(play::Play::new(library, live, preferences)),
        Route::Help => later(part?, || Some(help::Help::new(preferences, live.borrow().rules()))),
        Route::Menu => later(part?, || Some(menu::Menu(live))),
        Route::NewGame => later(part?, || Some(new_game::NewGame::new(live.borrow().next_rules()))),
        Route::CopyByHand => later(part?, || Some(copy_by_hand::CopyByHand)),
        Route::Retry(retry) => part?
            .run(|| play::Play::new(library, live, preferences).retrying(retry))
            .and_then(first),
        Route::Assist => later(part?, || Some(assist::Assist::new(preferences, &live.borrow()))),
        Route::Shared(is_copied) => {
            later(part?, || Some(shared::Shared { card: cx.card.clone()?, is_copied }))
        }
        Route::Settings => later(part?, || Some(settings::Settings(preferences))),
        Route::Daily => later(part?, || Some(daily::Daily::open(library, None, cx))),
        Route::History(selection) => {
            let list = part?.run(|| games.list())?;
            later(part?, || Some(history::History::new(games, list, selection)))
        }
        Route::Statistics => {
            part?.run(|| games.list())?;
            later(part?, || Some(statistics::Statistics::new(library, live)))
        }
        Route::Analysis(id, place) => {
            let game = game(id)?;
            later(part?, || Some(analysis::Analysis::new(library, game?, place, cx)))
        }
        Route::Puzzles(source) => {
            let game = if let Puzzles::Finding(id, _) = source { game(id)? } else { None };
            later(part?, || puzzle::PuzzlePage::open(library, source, game, cx))
        }
        Route::Friends => {
            later(part?, || Some(friends::Friends::new(library, live.borrow().rules())))
        }
        Route::Learn => {
            let placing = part?.run(|| course.place())?;
            later(part?, || Some(learn::Learn::new(library, preferences, placing)))
        }
        Route::Step(step) => {
            let placing = part?.run(|| course.place())?;
            later(part?, || Some(step::StepPage::new(course, *Habit::ALL.get(step)?, placing)))
        }
        Route::Mission(step, level) => {
            let placing = part?.run(|| course.place())?;
            later(part?, || {
                let mission = (*Habit::ALL.get(step)?, level);
                mission::MissionPage::open(course, preferences, mission, placing.home)
            })
        }
        Route::Practice(setting) => {
            later(part?, || Some(practice::Practice::new(games, transfers, setting)))
        }
        Route::PickTile(board, cell) => later(part?, || Some(pick_tile::PickTile { board, cell })),
        Route::Positions => later(part?, || Some(practice::Positions)),
        Route::Today(last) => {
            let today = part?.run(|| today::Today::read(&library, last, cx))?;
            later(part?, || Some(today))
        }
        Route::Transfer => later(part?, || Some(transfer::Transfer::new(library, transfers))),
        Route::KeepSafe => later(part?, || Some(keep_safe::KeepSafe(transfers))),
        Route::Delete(Deletion::Game(id)) => {
            let game = game(id)?;
            later(part?, || Some(deletion::Confirm::of_game(live, game?.summary)))
        }
        Route::Delete(Deletion::Bests(rules)) => {
            later(part?, || Some(deletion::Confirm::of_bests(live, rules)))
        }
    })
}
