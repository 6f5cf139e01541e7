//! A day's result, its medal, the calendar and the day's puzzle.

use tilewise_app::{Effect, Event};
use tilewise_rules::{Board, Direction};

use crate::disk::{Disk, forget};
use crate::tab::{DAY, NOON, Tab, launch};

fn open_daily(disk: &Disk, day: u64) -> Tab {
    let mut tab = Tab::launch(disk, launch(""), NOON + day * DAY);
    tab.menu("Daily challenge");
    tab
}

/// Looks three moves ahead, with a 2 in the first gap after each, for big tiles along a snake.
fn outlook(board: &Board, moves: u32) -> i64 {
    const SNAKE: [u32; 16] = [15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3];
    if moves == 0 {
        let tiles = board.cells().iter().zip(SNAKE).filter(|(tile, _)| **tile > 0);
        return tiles.map(|(&tile, place)| 1 << (u32::from(tile) + place)).sum();
    }
    let worst = |cell| {
        let mut dealt = *board;
        dealt.set(cell, 1);
        let slides = Direction::ALL.into_iter().filter_map(|to| dealt.slide(to));
        slides.map(|slide| outlook(&slide.board, moves - 1)).max().unwrap_or(-1 << 30)
    };
    board.empty_cells().map(worst).sum::<i64>() / board.empty_cells().count() as i64
}

fn play_well(tab: &mut Tab, moves: usize) {
    for _ in 0..moves {
        let board = tab.board();
        let slides = Direction::ALL.into_iter().filter_map(|to| Some((to, board.slide(to)?)));
        let (direction, _) = slides.max_by_key(|(_, slide)| outlook(&slide.board, 2)).unwrap();
        tab.pass(100);
        tab.go(direction);
    }
}

pub(crate) fn grouped(score: u64) -> String {
    format!("{},{:03}", score / 1000, score % 1000)
}

/// Today's game, played to its result, and what that reads as.
fn medal_game() -> (Tab, String) {
    let mut tab = open_daily(&Disk::default(), 0);
    tab.expect("Bronze 3,000 · Silver 6,000 · Gold 9,000");
    tab.press("Play");
    play_well(&mut tab, 100);
    tab.expect(&format!("400 moves left: {} to Bronze", grouped(3000 - tab.stat("Score"))));
    play_well(&mut tab, 400);
    let score = tab.stat("Score");
    let medal = ["Bronze", "Silver", "Gold"][score as usize / 3000 - 1];
    (tab, format!("{medal} medal: {}", grouped(score)))
}

#[test]
fn the_result_is_fixed_at_move_500_whatever_follows() {
    let (mut tab, result) = medal_game();
    assert!(tab.spoken().contains(&result), "{}", tab.spoken());
    tab.press("See");
    tab.expect(&result);
    tab.press("Continue");
    (0..3).for_each(|_| tab.press("Undo"));
    tab.play(20);
    assert!(!tab.shows("moves left"));
    open_daily(&tab.disk, 0).expect(&result);

    tab.open_game(0);
    tab.press("Delete");
    tab.press("Delete");
    let mut tab = open_daily(&tab.disk, 0);
    tab.expect(&result);
    tab.press("Share result");
    let [Effect::Share { text, query, .. }] = &tab.effects[..] else { panic!() };
    assert!(text.contains(result.rsplit(' ').next().unwrap()), "{text}");
    assert_eq!(query, "seed=20261225&size=4x4&odds=classic");
}

#[test]
fn a_game_that_ends_early_is_fixed_there() {
    let mut tab = open_daily(&Disk::default(), 0);
    tab.press("Play");
    for turn in 0.. {
        tab.go(Direction::ALL[turn % 4]);
        if tab.board().is_over() {
            break;
        }
    }
    let score = tab.stat("Score");
    assert!(score < 3000);
    tab.wait(1000);
    let result = tab.text().lines().find(|it| it.contains("Daily result")).unwrap().to_owned();
    assert!(result.replace(',', "").ends_with(&format!("Daily result: {score}")));
    (0..10).for_each(|_| tab.press("Undo"));
    tab.finish();
    open_daily(&tab.disk, 0).expect(&result[result.find("Daily result").unwrap()..]);
}

#[test]
fn help_forfeits_the_medal_and_says_so_first() {
    let mut tab = open_daily(&Disk::default(), 0);
    tab.press("Play");
    play_well(&mut tab, 1);
    tab.accepts_help = false;
    tab.press("Undo");
    tab.expect("An assisted daily game wins no medal.");
    tab.press("Continue");
    play_well(&mut tab, 499);
    tab.expect("1 move left: Assisted: no medal");
    play_well(&mut tab, 1);
    open_daily(&tab.disk, 0).expect(&format!("Daily result: {}", grouped(tab.stat("Score"))));
}

#[test]
fn a_released_daily_game_gets_its_medal_and_backups_carry_it() {
    let (mut tab, result) = medal_game();
    play_well(&mut tab, 30);
    let medal = result.split(' ').next().unwrap();
    let backup = tab.backup();
    forget(&tab.disk, "tilewise/days/");
    let mut other = Tab::new("");
    other.receive(&backup);
    forget(&other.disk, "tilewise/game/");

    for disk in [&tab.disk, &other.disk] {
        let mut later = open_daily(disk, 10);
        later.expect("January 2027");
        later.expect("No days played this month");
        assert!(!later.can_press("Next month"));
        later.press("Previous month");
        later.expect(&format!("Days played this month: 25 {medal}"));
        assert!(!later.can_press("Previous month"));
    }
}

#[test]
fn the_daily_is_one_press_from_the_first_screen() {
    let mut tab = Tab::new("");
    tab.press("Daily");
    tab.expect("Score all you can in 500 moves");
}

#[test]
fn only_the_first_answer_to_the_days_puzzle_counts() {
    let try_puzzle = |tab: &mut Tab, direction| {
        tab.press("Daily puzzle");
        tab.answer();
        let board = tab.board();
        tab.go(direction);
        let is_right = tab.shows("✓");
        tab.send(Event::Back);
        (board, is_right)
    };
    let outcomes = Direction::ALL.map(|direction| {
        let mut tab = open_daily(&Disk::default(), 0);
        let outcome = try_puzzle(&mut tab, direction);
        (tab, direction, outcome)
    });
    let board = outcomes[0].2.0;
    let right: Vec<_> = outcomes.iter().filter(|it| it.2.1).map(|it| it.1).collect();
    assert_eq!(right.len(), 1);
    for (mut tab, direction, (shown, is_right)) in outcomes {
        assert_eq!(shown, board);
        let state = match (is_right, board.slide(direction)) {
            (true, _) => "Right at the first try",
            (false, Some(_)) => "Answered.",
            (false, None) => continue,
        };
        try_puzzle(&mut tab, right[0]);
        open_daily(&tab.disk, 0).expect(state);
        open_daily(&tab.disk, 1).expect("One board, one best move");
    }
}
