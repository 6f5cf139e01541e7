//! The coach's review of one game.

use tilewise_app::Event;
use tilewise_jobs::coaching::{Report, Request, Review, Turn};
use tilewise_jobs::{Answer, Job};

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

/// The recent games and the checkpoint that the coach has been given.
fn asked(tab: &Tab) -> Option<(usize, Vec<u8>)> {
    let (_, Job::Coach(Request::Review { recent, resume, .. })) = tab.job.clone()? else {
        return None;
    };
    Some((recent.len(), resume))
}

#[test]
fn it_opens_on_the_story_and_keeps_each_answer_hidden_until_asked() {
    let mut tab = reviewed("seed=1");
    let text = tab.text();
    let place = |words: &str| text.find(words).unwrap_or_else(|| panic!("no {words} in {text}"));
    let order = [
        "You made ",
        "The game turned at move 10. Your chance of 1024 was 34% with the better move, and 9.0% with yours.",
        "You kept your biggest tile in a corner",
        "1. At move 10 you went",
        "after another move it is 10%.",
        "That costs you about 1,200 points, and cuts your chance of 1024 from 34% to 9.0%.",
        "Your chance of the next big tile",
        "Avoid the trap",
        "Engine’s grades",
    ];
    assert!(order.map(place).is_sorted() && !tab.shows("Better: "));
    tab.press("Show answer");
    assert!(tab.spoken().starts_with("After ") && !tab.spoken().contains("another move"));
    assert!(tab.shows("Yours: ") && tab.shows("Better: "));
}

#[test]
fn bad_luck_is_called_so() {
    let mut tab = Tab::new("seed=1");
    tab.finish();
    tab.press("Review");
    answer_with(&mut tab, |review| {
        (review.turn, review.lessons) = (Turn::BadLuck { move_index: 99, risk: 60 }, Vec::new());
    });
    tab.expect("bad luck: move 100 was as safe as any, and had only a 6.0% risk");
    tab.expect("No move here was clearly costly");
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
    assert!(tab.disk.contents().records[key].len() < 900);
}

#[test]
fn an_interrupted_review_goes_on_from_its_checkpoint() {
    let mut tab = Tab::new("seed=1");
    tab.finish();
    tab.press("Review");
    answer_with(&mut tab, |review| review.resume = vec![1, 2, 3]);
    let mut tab = tab.reloaded("");
    tab.review(0);
    assert!(tab.shows("Provisional") && tab.shows("At move 10"));
    assert_eq!(asked(&tab), Some((0, vec![1, 2, 3])));
    tab.send(Event::EngineFailed);
    tab.expect("not final");
    tab.press("Go on");
    tab.answer();
    assert!(tab.spoken().starts_with("Review finished, with 3 lessons. The game turned"));
    assert!(!tab.shows("Provisional") && !tab.shows("not final"));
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
    assert!(asked(&tab).is_some() && !tab.shows("At move"));
}

#[test]
fn the_coach_learns_from_an_import_once_it_is_claimed_and_never_from_autoplay() {
    let mut tab = Tab::new("seed=3");
    tab.press("Autoplay");
    tab.choose("Turbo");
    (0..40).for_each(|_| tab.answer());
    tab.new_game(&[]);
    tab.finish();
    tab.receive(&exported("seed=2", 60).1);
    let others_of_own_game = |tab: &mut Tab| {
        tab.home();
        tab.press("Review");
        asked(tab).unwrap().0
    };
    assert_eq!(others_of_own_game(&mut tab), 0);
    tab.receive(&exported("seed=2", 60).1);
    tab.press("Review");
    assert_eq!(asked(&tab), Some((0, vec![])), "a stranger is not judged by the player's games");
    tab.choose("Mine");
    assert_eq!(asked(&tab), Some((1, vec![])));
    assert_eq!(others_of_own_game(&mut tab), 1);
}

#[test]
fn a_review_that_finds_no_room_still_works_and_holds_up_no_move() {
    let mut tab = Tab::new("seed=1");
    tab.finish();
    tab.disk.state().full = true;
    tab.press("Review");
    tab.answer();
    tab.press("Find the move");
    assert!(tab.view().page == "puzzle" && !tab.shows("not being saved"));
}

#[test]
fn the_real_coach_fills_the_page_from_a_first_game() {
    let mut tab = Tab::new("seed=1");
    tab.finish();
    tab.press("Review");
    ask_the_real_coach(&mut tab);
    for words in ["1. At move ", "That costs you about ", "Always doing this could take"] {
        tab.expect(words);
    }
}
