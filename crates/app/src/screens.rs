//! Every screen, the route that opens it, and the handles that it gets.

mod account;
mod analysis;
mod assist;
mod club;
mod clubs;
mod copy_by_hand;
mod daily;
mod deletion;
mod follow;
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
mod run;
mod settings;
mod shared;
mod statistics;
mod step;
mod today;
mod transfer;

use alloc::boxed::Box;
use core::mem::take;

use tilewise_course::Habit;
use tilewise_library::{GameId, Waiting, WholeGame};
use tilewise_words::say;

use crate::context::Context;
use crate::course::Course;
use crate::handles::Handles;
use crate::route::{Deletion, Puzzles, Route};
use crate::running::Running;
use crate::screen::Screen;
use crate::syncing::Calls;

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

/// `None` if what the screen would show is gone. Every screen but the game's own is made in the
/// later part, and so its code is there too.
pub(crate) fn open(
    route: Route,
    handles: &Handles,
    cx: &mut Context,
) -> Result<Option<Box<dyn Running>>, NotReady> {
    if let Route::Play = route {
        return Ok(running(game_screen(handles)));
    }
    cx.later.ok_or(NotReady::Code)?.run(|| open_later(route, handles, cx))
}

fn game_screen(Handles { library, live, preferences, .. }: &Handles) -> play::Play {
    play::Play::new(library.clone(), live.clone(), preferences.clone())
}

fn open_later(
    route: Route,
    handles: &Handles,
    cx: &mut Context,
) -> Result<Option<Box<dyn Running>>, NotReady> {
    let (library, live) = (handles.library.clone(), handles.live.clone());
    let (preferences, transfers) = (handles.preferences.clone(), handles.transfers.clone());
    let (syncing, has_server) = (handles.syncing.clone(), cx.brand.server.is_some());
    let (games, course, rules) = (library.games(), Course::new(&library), live.borrow().rules());
    let mut game = |id: GameId| -> Result<Option<WholeGame>, NotReady> {
        let game = games.game(id)?;
        if game.is_none() {
            cx.tell(say!(cx.words, reports.missing), None);
        }
        Ok(game)
    };
    Ok(match route {
        Route::Play => running(game_screen(handles)),
        Route::Retry(retry) => game_screen(handles).retrying(retry).and_then(running),
        Route::Help => running(help::Help::new(preferences, rules)),
        Route::Menu => running(menu::Menu(live)),
        Route::NewGame => running(new_game::NewGame::new(live.borrow().next_rules())),
        Route::CopyByHand => running(copy_by_hand::CopyByHand),
        Route::Assist => running(assist::Assist::new(preferences, &live.borrow())),
        Route::Shared(is_copied) => {
            cx.card.clone().and_then(|card| running(shared::Shared { card, is_copied }))
        }
        Route::Settings => running(settings::Settings::new(&library, preferences, syncing)),
        Route::Daily => running(daily::Daily::open(library, None, cx)),
        Route::History(selection) => {
            running(history::History::new(games.clone(), games.list()?, selection))
        }
        Route::Statistics => {
            games.list()?;
            running(statistics::Statistics::new(library, live))
        }
        Route::Analysis(id, place) => {
            game(id)?.and_then(|game| running(analysis::Analysis::new(library, game, place, cx)))
        }
        Route::Puzzles(source) => {
            let game = if let Puzzles::Finding(id, _) = source { game(id)? } else { None };
            puzzle::PuzzlePage::open(library, source, game, cx).and_then(running)
        }
        Route::Friends => running(friends::Friends::new(library, rules)),
        Route::Learn => running(learn::Learn::new(library, preferences, course.place()?)),
        Route::Step(step) => {
            let placing = course.place()?;
            Habit::ALL.get(step).and_then(|&it| running(step::StepPage::new(course, it, placing)))
        }
        Route::Mission(step, level) => {
            let home = course.place()?.home;
            let open = |&it| mission::MissionPage::open(course, preferences, (it, level), home);
            Habit::ALL.get(step).and_then(open).and_then(running)
        }
        Route::Practice(setting) => running(practice::Practice::new(library, transfers, setting)),
        Route::PickTile(board, cell) => running(pick_tile::PickTile { board, cell }),
        Route::Positions => running(practice::Positions::read(&games)?),
        Route::Run(id, goal) => {
            game(id)?.and_then(|game| running(run::RunPage::new(&library, &game, goal)))
        }
        Route::Follow => follow::Follow::open(library).and_then(running),
        Route::Today(last) => running(today::Today::read(&library, last, cx)?),
        Route::Account | Route::Clubs | Route::Club(_) if !has_server => None,
        Route::Account => running(account::AccountPage::new(
            Calls::new(library, syncing),
            take(&mut cx.offered_code),
        )),
        Route::Clubs => {
            running(clubs::Clubs::new(Calls::new(library, syncing), take(&mut cx.offered_code)))
        }
        Route::Club(id) => running(club::ClubPage::new(Calls::new(library, syncing), id)),
        Route::Transfer => running(transfer::Transfer::new(library, transfers)),
        Route::KeepSafe => running(keep_safe::KeepSafe(transfers)),
        Route::Delete(Deletion::Game(id)) => {
            game(id)?.and_then(|game| running(deletion::Confirm::of_game(live, game.summary)))
        }
        Route::Delete(Deletion::Bests(rules)) => running(deletion::Confirm::of_bests(live, rules)),
    })
}

fn running(screen: impl Screen) -> Option<Box<dyn Running>> {
    Some(Box::new(screen))
}
