//! The coach's review of one game.

use tilewise_app::Event;
use tilewise_jobs::coaching::{Report, Request, Review, Turn};
use tilewise_jobs::{Answer, Job};
use tilewise_rules::Board;

use crate::disk::keys_with;
use crate::import::exported;
use crate::scripted_engine::answer;
use crate::tab::{Tab, sensible_move};

pub(crate) fn reviewed(query: &str) -> Tab {
    let mut tab = Tab::new(query);
    tab.finish();
    tab.press("Review");
    tab.answer();
    tab.answer();
    tab
}

fn ask_the_real_coach(tab: &mut Tab) {
    while let Some((id, Job::Coach(request))) = tab.job.take() {
        let mut job = tilewise_coach::Job::new(request);
        while let Some(report) = job.work(None, &|| 0.0, f64::INFINITY) {
            tab.send(Event::Answer(id, Answer::Coached(report)));
        }
    }
}

fn answer_with(tab: &mut Tab, change: impl FnOnce(&mut Review)) {
    let (id, job) = tab.job.clone().unwrap();
    let Answer::Coached(Report::Reviewed(mut review)) = answer(job, sensible_move) else {
        panic!()
    };
    change(&mut review);
    tab.send(Event::Answer(id, Answer::Coached(Report::Reviewed(review))));
}

/// How many recent games the coach has been given.
fn asked(tab: &Tab) -> Option<usize> {
    let (_, Job::Coach(Request::Review { recent, .. })) = tab.job.clone()? else { return None };
    Some(recent.len())
}

/// The boards that are shown until nothing moves, each once.
fn watch(tab: &mut Tab) -> Vec<Board> {
    let mut boards = vec![tab.board()];
    for _ in 0..200 {
        tab.wait(100);
        boards.push(tab.board());
    }
    assert_eq!(tab.app.wake_at(), None);
    boards.dedup();
    boards
}

#[test]
fn it_opens_on_one_finding_and_plays_both_futures_once() {
    let mut tab = reviewed("seed=1");
    for words in [
        "Move 10: a better way",
        "risks losing within three moves",
        "costs you about 1,200",
        "turned at move 10",
    ] {
        tab.expect(words);
    }
    assert!(!tab.shows("normally avoid"), "that is another finding's");
    let boards = watch(&mut tab);
    assert_eq!((boards.len(), boards[7], boards[14]), (15, boards[0], boards[0]));
    assert_ne!(boards[1], boards[8]);

    tab.press("Better: right");
    assert_eq!(watch(&mut tab), boards[7..14]);
    tab.expect("How this move usually goes: ");
    tab.key("ArrowUp");
    assert_eq!(watch(&mut tab), boards[..7]);
    tab.expect("What happened: ");
    tab.key("ArrowUp");
    assert_eq!(watch(&mut tab), boards[..1]);
}

#[test]
fn keys_turn_the_findings_and_a_reload_keeps_the_place() {
    let mut tab = reviewed("seed=1");
    (0..2).for_each(|_| tab.key("ArrowRight"));
    assert!(
        tab.spoken().starts_with("Move 30: ") && tab.shows("You would normally avoid that move")
    );
    let board = tab.board();
    let mut tab = tab.refreshed();
    assert!(tab.board() == board && !tab.can_press("Next finding"));
    tab.choose("Replay");
    assert_eq!(tab.board(), board, "the replay takes up from the finding");
    tab.key("ArrowRight");
    tab.press("Engine’s grades");
    let tab = tab.refreshed();
    assert!(tab.shows("Move 31: ") && matches!(tab.job, Some((_, Job::Grade { .. }))));
}

#[test]
fn the_break_and_a_finding_lead_to_their_boards() {
    let mut tab = reviewed("seed=1");
    tab.expect("Your layout broke at move 20, when your 512 left its corner.");
    let board = tab.board();
    tab.press("Play from here");
    assert!(tab.board() == board && tab.stat("Original") > tab.stat("Score"));
    tab.press("Back to review");
    tab.press("See it break");
    assert!(tab.chosen("Show") == "Replay" && tab.shows("Move 20: "));
}

#[test]
fn bad_luck_is_called_so() {
    let mut tab = Tab::new("seed=1");
    tab.finish();
    tab.press("Review");
    answer_with(&mut tab, |review| (review.turn, review.findings) = (Some(Turn::BadLuck), vec![]));
    tab.expect("The end was bad luck");
    tab.expect("No move here was clearly costly");
}

#[test]
fn history_opens_the_replay_of_a_game_whose_review_would_download_the_engine() {
    for (query, tab_name) in [("seed=1", "Coach"), ("seed=1&size=3x3", "Replay")] {
        let mut tab = Tab::new(query);
        tab.finish();
        tab.menu("History");
        tab.send(Event::Press(tab.rows().remove(0).0));
        assert_eq!((&tab.chosen("Show")[..], tab.job.is_some()), (tab_name, tab_name == "Coach"));
    }
}

#[test]
fn it_is_kept_and_backed_up() {
    let mut tab = reviewed("seed=1");
    let (text, mut other) = (tab.text(), Tab::new(""));
    other.receive(&tab.backup());
    for mut tab in [tab.reloaded(""), other] {
        tab.review(0);
        assert_eq!((tab.text().replace("Back to my game\n", ""), tab.job), (text.clone(), None));
    }
    let [key] = &keys_with(&tab.disk, "/review/")[..] else { panic!() };
    assert!(tab.disk.contents().records[key].len() < 1100);
}

#[test]
fn an_interrupted_review_keeps_its_findings_on_show_and_is_finished() {
    let provisional = |count| {
        move |review: &mut Review| {
            review.turn = None;
            review.findings.truncate(count);
        }
    };
    let mut tab = Tab::new("seed=1");
    tab.finish();
    tab.press("Review");
    answer_with(&mut tab, provisional(2));
    tab.press("Next finding");
    let (board, mut tab) = (tab.board(), tab.refreshed());
    answer_with(&mut tab, provisional(1));
    assert!(tab.shows("Looking for more") && tab.board() == board);
    tab.send(Event::EngineFailed);
    tab.press("Go on");
    answer_with(&mut tab, |review| review.findings.reverse());
    assert!(tab.spoken().starts_with("Review finished, with 3 findings. The game turned"));
    assert!(!tab.shows("Looking for more") && tab.board() == board);
}

#[test]
fn a_game_that_has_gone_on_is_reviewed_afresh() {
    let mut tab = Tab::new("seed=1");
    tab.play(40);
    tab.review(0);
    tab.answer();
    tab.press("Resume");
    tab.play(1);
    tab.review(0);
    assert!(asked(&tab).is_some() && !tab.shows("a better way"));
}

#[test]
fn the_coach_learns_from_an_import_once_it_is_claimed_and_never_from_autoplay() {
    let mut tab = Tab::new("seed=3");
    tab.menu("Autoplay");
    tab.choose("Turbo");
    (0..40).for_each(|_| tab.answer());
    tab.press("Stop");
    tab.new_game(&[]);
    tab.finish();
    tab.receive(&exported("seed=2", 60).1);
    let others_of_own_game = |tab: &mut Tab| {
        tab.home();
        tab.press("Review");
        asked(tab).unwrap()
    };
    assert_eq!(others_of_own_game(&mut tab), 0);
    tab.receive(&exported("seed=2", 60).1);
    tab.choose("Coach");
    assert_eq!(asked(&tab), Some(0), "a stranger is not judged by the player's games");
    ["Replay", "Mine", "Coach"].into_iter().for_each(|option| tab.choose(option));
    assert_eq!(asked(&tab), Some(1));
    assert_eq!(others_of_own_game(&mut tab), 1);
}

#[test]
fn a_review_that_finds_no_room_still_works_and_holds_up_no_move() {
    let mut tab = Tab::new("seed=1");
    tab.finish();
    tab.disk.state().full = true;
    tab.press("Review");
    tab.answer();
    tab.press("Try it yourself");
    assert!(tab.view().page == "puzzle" && !tab.shows("not being saved"));
}

#[test]
fn the_real_coach_fills_the_page_from_a_first_game() {
    let mut tab = Tab::new("seed=1");
    tab.finish();
    tab.press("Review");
    ask_the_real_coach(&mut tab);
    for words in ["Move ", "Better: ", "Your chance of "] {
        tab.expect(words);
    }
}
