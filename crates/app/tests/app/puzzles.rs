//! Lessons as puzzles, and the notebook.

use tilewise_rules::{Board, Direction};

use crate::disk::keys_with;
use crate::review::reviewed;
use crate::tab::{DAY, Tab};

fn right_move() -> Direction {
    answer(&mut first_puzzle().0)
}

fn wrong_move(board: &Board) -> Direction {
    let is_wrong = |&to: &Direction| board.slide(to).is_some() && to != right_move();
    Direction::ALL.into_iter().find(is_wrong).unwrap()
}

fn first_puzzle() -> (Tab, Board) {
    let mut tab = reviewed("seed=1");
    tab.press("Try it yourself");
    let board = tab.board();
    (tab, board)
}

/// The move that the answer names.
fn answer(tab: &mut Tab) -> Direction {
    tab.press("Show answer");
    let is_named = |to: &Direction| {
        tab.text().to_lowercase().contains(&format!("answer: swipe {}", to.name()))
    };
    Direction::ALL.into_iter().find(is_named).unwrap()
}

#[test]
fn a_wrong_move_is_explained_without_the_answer_and_a_right_one_confirmed() {
    let (mut tab, board) = first_puzzle();
    let (right, wrong) = (right_move(), wrong_move(&board));
    assert!(tab.view().swipes && !tab.can_press("Done"));
    tab.go(wrong);
    assert!(
        tab.spoken().starts_with("✗ There is a better move")
            && tab.shows("; another move is safer")
    );
    assert_eq!(tab.board(), board.slide(wrong).unwrap().board);
    tab.press("Try again");
    assert_eq!(tab.board(), board);
    tab.go(right);
    assert!(tab.spoken().starts_with("✓ Correct") && !tab.shows("another move"));
    assert_eq!(tab.board(), board.slide(right).unwrap().board);
    tab.choose("Position");
    assert_eq!(tab.board(), board);
    tab.press("Done");
    let original = tab.board();
    assert!(
        tab.view().page == "analysis"
            && original != board
            && board.symmetries().contains(&original)
    );
}

#[test]
fn playing_on_leads_back_and_leaves_nothing_in_history() {
    let (mut tab, board) = first_puzzle();
    for _ in 0..3 {
        tab.press("Play on from here");
        assert_eq!(tab.board(), board);
        tab.play(5);
        tab.press("Back to the puzzle");
    }
    assert_eq!((tab.view().page, tab.history().len()), ("puzzle", 1));
    tab.home();
    tab.expect("Game over");
}

#[test]
fn a_missed_puzzle_comes_back_turned_on_later_days_until_it_is_solved() {
    let (mut tab, board) = first_puzzle();
    tab.go(wrong_move(&board));
    tab.menu("Coach");
    assert!(tab.shows("1 puzzle comes back tomorrow") && !tab.can_press("Solve"));

    let mut seen = vec![board];
    let mut open_notebook = |tab: &Tab, is_new: bool| {
        let mut tab = Tab::launch(&tab.disk, crate::tab::launch(""), tab.moment.date + DAY);
        tab.menu("Coach");
        tab.press("Solve");
        assert!(tab.board().total() == board.total() && seen.contains(&tab.board()) != is_new);
        seen.push(tab.board());
        tab
    };
    let mut tab = open_notebook(&tab, true);
    answer(&mut tab);
    tab.press("Done");
    assert!(tab.shows("0 of 1 solved") && tab.shows("1 puzzle comes back tomorrow"));

    // A peek on a copy of the device gives the answer for the same turn of the board.
    let mut copy = Tab::new("");
    copy.receive(&tab.backup());
    copy.moment.date = tab.moment.date;
    let right = answer(&mut open_notebook(&copy, true));
    let mut tab = open_notebook(&tab, false);
    tab.go(right);
    tab.press("Done");
    assert!(tab.shows("1 of 1 solved") && tab.shows("Puzzles that you miss come back here"));
}

#[test]
fn a_puzzle_that_is_solved_at_once_is_not_noted() {
    let (mut tab, _) = first_puzzle();
    tab.go(right_move());
    assert_eq!(keys_with(&tab.disk, "notebook"), [""; 0]);
}
