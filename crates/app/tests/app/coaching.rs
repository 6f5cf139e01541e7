//! Coach mode, and hints for this player.

use tilewise_app::Event;
use tilewise_jobs::Job;
use tilewise_jobs::coaching::Request;
use tilewise_rules::Direction;

use crate::review::reviewed;
use crate::tab::{Tab, sensible_move};

fn coached() -> Tab {
    let mut tab = Tab::new("seed=1");
    tab.play(9);
    tab.menu("Coach");
    tab.expect("your next move marks the game as assisted");
    tab.send(Event::Set("coach-mode".into(), 0));
    tab.home();
    tab
}

#[test]
fn it_is_silent_after_a_good_move_and_offers_to_take_back_a_costly_one() {
    let mut tab = coached();
    assert!(!tab.shows("Assisted"));
    tab.play(1);
    tab.answer();
    assert!(tab.shows("Assisted") && tab.view().notices.is_empty());

    let (before, board) = (tab.state(), tab.board());
    let is_costly =
        |&to: &Direction| board.slide(to).is_some() && Some(to) != sensible_move(&board);
    tab.go(Direction::ALL.into_iter().find(is_costly).unwrap());
    tab.answer();
    tab.wait(60_000);
    tab.expect("; another move is less risky");
    tab.press("Take back");
    assert!(tab.state() == before && tab.shows("is less risky") && !tab.shows("another move"));
    tab.play(1);
    assert!(tab.view().notices.is_empty());
}

#[test]
fn a_new_game_says_beforehand_that_it_will_be_assisted() {
    let mut tab = coached().reloaded("");
    tab.new_game(&[]);
    tab.expect("Coach mode is on, so this game will count as assisted.");
}

#[test]
fn a_coach_that_cannot_be_loaded_says_so_once() {
    let mut tab = coached();
    tab.play(1);
    tab.job = None;
    tab.send(Event::EngineFailed);
    tab.play(1);
    assert!(tab.job.is_none() && tab.shows("could not be loaded"));
}

#[test]
fn a_hint_goes_by_the_players_model_and_its_reason_stays_until_the_next_move() {
    let mut tab = reviewed("seed=1");
    tab.new_game(&[]);
    tab.play(9);
    tab.press("Hint");
    assert!(
        matches!(&tab.job, Some((_, Job::Coach(Request::Hint { pupil, .. }))) if pupil.model == [7])
    );
    tab.answer();
    tab.wait(60_000);
    assert!(tab.shows("lets a new tile force your") && tab.app.wake_at().is_none());
    tab.play(1);
    assert!(!tab.shows("risk"));
}
