//! Bests, statistics and challenges say only what is so.

use tilewise_app::Effect;

use crate::import::exported;
use crate::links::shared_query;
use crate::tab::Tab;

fn finished(query: &str) -> Tab {
    let mut tab = Tab::new(query);
    tab.finish();
    tab
}

#[test]
fn only_a_score_above_every_best_is_a_new_best() {
    let mut tab = finished("seed=1");
    let best = tab.stat("Score");
    tab.expect("A new best!");
    tab.open_game(0);
    tab.press("Same tiles again");
    tab.finish();
    assert!(tab.stat("Score") == best && !tab.shows("A new "), "an assisted game that equals it");

    let lower =
        (2..).map(|seed| format!("seed={seed}")).find(|it| finished(it).stat("Score") < best);
    let mut tab = finished("seed=1").reloaded(&lower.unwrap());
    tab.play(1);
    tab.press("Undo");
    tab.finish();
    assert!(tab.shows("Assisted") && !tab.shows("A new "), "the first assisted game");
}

#[test]
fn a_best_can_be_reset() {
    let mut tab = finished("seed=1");
    tab.menu("Statistics");
    tab.press("Reset best scores");
    tab.press("Reset");
    assert_eq!([tab.stat("Best"), tab.reloaded("").stat("Best")], [0, 0]);
    assert_eq!(tab.history().len(), 1);
}

#[test]
fn a_game_in_progress_is_not_among_the_tiles_reached() {
    let mut tab = finished("seed=1");
    tab.new_game(&[]);
    tab.play(3);
    tab.menu("Statistics");
    let text = tab.text();
    let shares: Vec<_> =
        text.lines().filter(|line| line.ends_with('%') && line.contains(" · ")).collect();
    assert!(shares == ["512: 1 game · 100%", "256: 1 game · 100%"], "{text}");
}

#[test]
fn a_tie_is_a_tie() {
    let score = finished("seed=1").stat("Score");
    finished(&format!("seed=1&score={score}")).expect("A tie!");
}

#[test]
fn a_challenge_that_comes_back_beaten_can_be_tried_again_and_again() {
    let tab = finished("seed=1");
    let mut tab = tab.reloaded("seed=1&score=99996");
    for _ in 0..2 {
        assert!(tab.stat("Score") == 0 && tab.shows("Score to beat: 99,996"), "{}", tab.text());
        tab.finish();
        tab.press("Try again");
    }
    tab.play(3);
    tab.open_game(0);
    tab.press("Same tiles again");
    tab.expect("Score to beat: 99,996");
}

#[test]
fn ones_own_link_leaves_the_game_as_it_is() {
    let mut tab = Tab::new("seed=1");
    tab.play(20);
    let link = shared_query(&mut tab);
    tab.play(5);
    let opened = tab.reloaded(&link);
    assert!(opened.state() == tab.state() && !opened.shows("Score to beat"));
}

#[test]
fn a_finished_import_is_shared_at_a_late_position_that_can_be_played() {
    let (source, file) = exported("seed=1", usize::MAX);
    let mut tab = Tab::new("");
    tab.send(crate::tab::file(&file));
    tab.press("Share");
    let [Effect::Share { query, .. }] = &tab.effects[..] else { panic!("{:?}", tab.effects) };
    let board = Tab::new(query).board();
    assert!(!board.is_over() && source.board().total() - board.total() <= 4, "{query}");
}
