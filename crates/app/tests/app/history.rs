use tilewise_app::Event;

use crate::disk::{keys_with, size};
use crate::tab::Tab;

pub(crate) fn with_games(count: usize, moves: usize) -> Tab {
    let mut tab = Tab::new("");
    tab.send(Event::Loaded);
    for _ in 0..count {
        tab.play(moves);
        tab.new_game(&[]);
    }
    tab
}

#[test]
fn lists_finished_and_abandoned_games_with_their_facts() {
    let mut tab = Tab::new("seed=1&size=3x3&odds=even");
    tab.finish();
    let score = tab.stat("Score");
    let mut tab = tab.reloaded("seed=2");
    tab.play(21);
    let games = tab.history();
    assert!(
        games[0].ends_with("2026-12-25 12:00 · 4×4 · Classic · 21 moves · 0:02 · Unfinished"),
        "{games:?}"
    );
    assert!(games[1].starts_with(&format!("{score} points")) && games[1].contains("3×3 · Even"));
}

#[test]
fn an_abandoned_game_resumes() {
    let mut tab = Tab::new("");
    tab.play(25);
    let left = tab.state();
    tab.new_game(&[]);
    tab.open_game(0);
    tab.press("Resume");
    assert_eq!((tab.view().page, tab.state()), ("play", left));
}

#[test]
fn deleting_asks_first_and_keeps_the_best() {
    let mut tab = Tab::new("seed=1&size=6x6");
    tab.play(600);
    let best = tab.stat("Best");
    tab.open_game(0);
    tab.press("Delete");
    tab.press("Cancel");
    assert_eq!(keys_with(&tab.disk, "/moves/").len(), 1);
    tab.press("Delete");
    tab.press("Delete");
    assert!(tab.history().is_empty() && keys_with(&tab.disk, "/moves/").is_empty());
    let tab = tab.reloaded("");
    assert_eq!((tab.stat("Score"), tab.stat("Best")), (0, best));
}

#[test]
fn a_launch_reads_no_more_with_2000_games_than_with_20_and_history_lists_them_all() {
    let cost_of_launch = |tab: &Tab| {
        let before = tab.disk.state().bytes_read;
        tab.reloaded("");
        tab.disk.state().bytes_read - before
    };
    let (few, many) = (with_games(20, 1), with_games(2000, 1));
    assert!(cost_of_launch(&many) < cost_of_launch(&few) * 11 / 10);
    let journal = many.disk.contents().records;
    assert!(size(&journal) < 3000);
    let mut tab = many.reloaded("");
    tab.menu("History");
    tab.slide_to(199);
    tab.expect("1991–2000 of 2,000");
    assert!(!tab.can_press("Next page"));
}

#[test]
fn statistics_count_own_games_of_the_chosen_kind() {
    let mut tab = Tab::new("");
    let mut results = Vec::new();
    for _ in 0..4 {
        tab.finish();
        results.push((tab.stat("Score"), tab.board().top_exponent()));
        tab.new_game(&[]);
    }
    tab.play(5);
    tab.press("Undo");
    let mut tab = tab.reloaded("board=aa00000000000000");
    tab.play(1);
    tab.menu("Statistics");
    let scores = results.iter().map(|result| result.0);
    assert_eq!(
        [tab.stat("Games"), tab.stat("Best"), tab.stat("Average, finished")],
        [5, scores.clone().max().unwrap(), scores.sum::<u64>() / 4]
    );
    tab.press("Change");
    tab.choose("Unassisted");
    let top = results.iter().map(|result| result.1).max().unwrap();
    tab.expect(&format!(
        "{}: {} game",
        1 << top,
        results.iter().filter(|result| result.1 == top).count()
    ));
    tab.expect(&format!("Scores, from {} on 2026-12-25 to {}", results[0].0, results[3].0));
    assert_eq!(tab.stat("Games"), 4);
    tab.choose("3×3");
    tab.expect("No games of this kind yet.");
}

#[test]
fn replay_steps_plays_scrubs_and_jumps_to_milestones() {
    let mut tab = Tab::new("seed=1&size=5x5");
    let mut boards = vec![tab.board()];
    for _ in 0..700 {
        tab.play(1);
        boards.push(tab.board());
    }
    tab.open_game(0);
    assert_eq!(tab.board(), boards[700]);
    tab.slide_to(513);
    tab.press("Previous move");
    tab.key("ArrowLeft");
    assert_eq!(tab.board(), boards[511]);
    tab.press("Play");
    (0..3).for_each(|_| tab.wait(300));
    tab.press("Pause");
    tab.wait(1000);
    assert_eq!(tab.board(), boards[514]);
    tab.press_starting("512 in ");
    assert_eq!(Some(&tab.board()), boards.iter().find(|board| board.top_exponent() == 9));
    tab.home();
    assert!(tab.board() == boards[700] && !tab.shows("Assisted"));
}
