//! A day's result, its medal, the calendar and the day's puzzle.

use tilewise_app::{Effect, Event};
use tilewise_rules::{Board, Direction};

use crate::disk::{Disk, disk_with, forget, sealed};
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
    if score < 1000 { score.to_string() } else { format!("{},{:03}", score / 1000, score % 1000) }
}

/// Today's game, played to its result, and what that reads as.
fn medal_game() -> (Tab, String) {
    let mut tab = open_daily(&Disk::default(), 0);
    tab.expect("Bronze 3,000 · Silver 6,000 · Gold 9,000");
    tab.press("Play");
    play_well(&mut tab, 50);
    tab.expect(&format!("{} to Bronze", grouped(3000 - tab.stat("Score"))));
    play_well(&mut tab, 250);
    tab.finish();
    let score = tab.stat("Score");
    let medal = ["Bronze", "Silver", "Gold"][score.min(9000) as usize / 3000 - 1];
    (tab, format!("{medal} medal: {}", grouped(score)))
}

#[test]
fn the_result_is_the_final_score_whatever_follows() {
    let (mut tab, result) = medal_game();
    let score = tab.stat("Score");
    tab.expect(&result);
    (0..30).for_each(|_| tab.key("Backspace"));
    play_well(&mut tab, 20);
    tab.finish();
    assert_ne!(tab.stat("Score"), score);
    open_daily(&tab.disk, 0).expect(&result);

    tab.open_game(0);
    tab.press("Delete");
    tab.press("Delete");
    let mut tab = open_daily(&tab.disk, 0);
    tab.expect(&result);
    tab.press("Share result");
    let [Effect::Share { text, query, .. }] = &tab.effects[..] else { panic!() };
    assert!(text.contains(&grouped(score)), "{text}");
    assert_eq!(*query, format!("seed=20261225&size=4x4&odds=even&score={score}"));
}

#[test]
fn a_shared_result_shows_a_friend_how_they_stand_before_and_after_their_own_game() {
    let link = "seed=20261225&size=4x4&odds=even&score=9500";
    let (mut early, mut late) = (Tab::new(link), open_daily(&Disk::default(), 0));
    early.play(20);
    early.expect(&format!("{} behind", grouped(9500 - early.stat("Score"))));
    early.finish();
    late.press("Play");
    late.finish();
    late.send(Event::Link(link.into()));
    late.wait(1000);
    assert_eq!(late.state(), early.state());
    for tab in [early, late] {
        tab.expect(&format!("needed {} more", grouped(9501 - tab.stat("Score"))));
        open_daily(&tab.disk, 0).expect("That is your result for today. A new game");
    }
}

#[test]
fn a_daily_game_of_the_last_release_keeps_its_link_and_its_result_at_move_500() {
    let mut tab = Tab::new("seed=20261225");
    play_well(&mut tab, 499);
    let mut records = tab.disk.contents().records;
    let (key, head) = records.iter_mut().find(|(key, _)| key.contains("/game/")).unwrap();
    *head = sealed(key, &head[13..].replacen("played", "daily", 1));
    let mut tab = Tab::open(&disk_with(records), "seed=20261225&size=4x4&odds=classic");
    play_well(&mut tab, 1);
    let result = format!("medal: {}", grouped(tab.stat("Score")));
    play_well(&mut tab, 30);
    let mut daily = open_daily(&tab.disk, 0);
    daily.expect(&result);
    daily.press("Continue");
    assert_eq!(daily.state(), tab.state());
    forget(&tab.disk, "tilewise/days/");
    open_daily(&tab.disk, 0).expect(&result);
}

#[test]
fn a_result_below_bronze_is_fixed_too() {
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
    let result = format!("Daily result: {}", grouped(score));
    tab.expect(&format!("{result} · {} to Bronze", grouped(3000 - score)));
    assert!(!tab.shows("A new best") && !tab.shows("Play again") && tab.can_press("New game"));
    (0..10).for_each(|_| tab.press("Undo"));
    tab.finish();
    open_daily(&tab.disk, 0).expect(&result);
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
    play_well(&mut tab, 300);
    tab.expect("Assisted: no medal");
    tab.finish();
    open_daily(&tab.disk, 0).expect(&format!("Daily result: {}", grouped(tab.stat("Score"))));
}

#[test]
fn a_released_daily_game_gets_its_medal_and_backups_carry_it() {
    let (mut tab, result) = medal_game();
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
fn the_daily_is_in_the_menu() {
    let mut tab = Tab::new("");
    tab.menu("Daily challenge");
    tab.expect("half the new tiles are 4s");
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
