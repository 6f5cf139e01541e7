//! Learn: the course from a first visit, placing by games, and progress.

use tilewise_course::{Habit, Home, Outlook};
use tilewise_rules::Direction;

use crate::tab::{DAY, Tab};

fn outlook(tab: &Tab, home: Home) -> Outlook {
    Outlook::of(&tab.board(), home).unwrap()
}

fn keep_every_habit(tab: &mut Tab, home: Home) {
    tab.go(outlook(tab, home).best([true; 4]).unwrap());
}

fn win_mission(tab: &mut Tab, home: Home) {
    while tab.can_press("Move up") {
        keep_every_habit(tab, home);
    }
}

/// Plays on until the habit can be broken, and breaks it.
fn slip(tab: &mut Tab, habit: Habit) -> Direction {
    loop {
        let outlook = outlook(tab, Home::default());
        if let Some(wrong) = Direction::ALL.into_iter().find(|&it| outlook.breaks(habit, it)) {
            tab.go(wrong);
            return wrong;
        }
        keep_every_habit(tab, Home::default());
    }
}

fn first_mission() -> Tab {
    let mut tab = Tab::new("seed=1");
    tab.menu("Coach");
    tab.press("Start");
    tab.press("Try it");
    tab
}

fn play_by_the_course(tab: &mut Tab, home: Home, moves: usize) {
    (0..moves).for_each(|_| keep_every_habit(tab, home));
}

#[test]
fn a_newcomer_sees_a_step_acted_out_and_wins_its_missions_without_the_worker() {
    let mut tab = Tab::new("seed=1");
    tab.menu("Coach");
    assert!(tab.shows("Step 1 of 8") && tab.shows("in the bottom left corner"));
    tab.press("Start");
    tab.expect("✗ The 64 slides out");
    tab.settle();
    tab.wait(2000);
    tab.expect("✓ Swipes towards the corner");
    tab.press("Try it");
    for onwards in ["Next mission", "Next mission", "Use it in a game"] {
        win_mission(&mut tab, Home::default());
        assert!(tab.shows("Perfect") && tab.job.is_none());
        tab.press(onwards);
    }
    assert!(tab.view().page == "play" && tab.history().is_empty());
    tab.menu("Coach");
    assert!(tab.shows("9 of 9 stars") && tab.can_press("Use it in a game"));
    assert!(tab.shows("0 of 8 steps passed"), "missions alone pass nothing");
}

#[test]
fn a_slip_is_explained_taken_back_and_costs_one_star_however_often_it_is_repeated() {
    let mut tab = first_mission();
    let wrong = slip(&mut tab, Habit::Corner);
    let board = tab.board();
    assert!(tab.spoken().contains(wrong.name()) && tab.shows("2 of 3 stars"));
    keep_every_habit(&mut tab, Home::default());
    assert_eq!(tab.board(), board, "a swipe during the slip waits");
    tab.settle();
    tab.go(wrong);
    tab.settle();
    assert!(tab.board() == board && tab.shows("2 of 3 stars"));
    win_mission(&mut tab, Home::default());
    tab.expect("Done, with one slip.");
}

#[test]
fn failing_leads_to_an_easier_mission_and_at_last_to_one_that_cannot_be_failed_by_slips() {
    let mut tab = first_mission();
    win_mission(&mut tab, Home::default());
    tab.press("Next mission");
    let mut boards = Vec::new();
    for (level, onwards) in [("Medium", "An easier one"), ("Easy", "Show me how"), ("Easy", "")] {
        assert!(tab.shows(level) && !boards.contains(&tab.board()));
        boards.push(tab.board());
        for slips in 0..3 {
            if slips > 0 {
                keep_every_habit(&mut tab, Home::default());
            }
            slip(&mut tab, Habit::Corner);
            tab.settle();
        }
        assert_eq!(tab.shows("That was your third slip."), !onwards.is_empty());
        if !onwards.is_empty() {
            tab.press(onwards);
        }
    }
    win_mission(&mut tab, Home::default());
    assert!(tab.shows("with a little help") && tab.can_press("Now on my own"));
}

#[test]
fn a_player_with_games_skips_what_they_do_and_is_taught_in_their_own_corner() {
    let mut tab = Tab::new("seed=2");
    let home = Home::all().into_iter().find(|it| it.avoided() == Direction::Left).unwrap();
    // The corner and three directions, and no more.
    for _ in 0..3 {
        while !tab.board().is_over() {
            let (outlook, board) = (outlook(&tab, home), tab.board());
            let ways = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];
            let mut ways = ways.map(|it| home.direction(it)).into_iter();
            let keeps = |way| !outlook.broken(way).any(|habit| habit <= Habit::Directions);
            tab.go(ways.find(|&way| board.slide(way).is_some() && keeps(way)).unwrap());
        }
        tab.new_game(&[]);
    }
    tab.menu("Coach");
    assert!(tab.shows("2 of 8 steps passed") && tab.shows("Step 3 of 8"));
    tab.press("Use three directions");
    assert!(tab.shows("Never swipe left") && tab.shows("You passed this step"));
    tab.press("Back");
    tab.press("Start");
    tab.choose("Your game");
    tab.expect("free cells");
    tab.press("Try it");
    let board = tab.board();
    assert_eq!(board.cells()[home.corner(board.size())], board.top_exponent());
}

#[test]
fn the_reminder_fades_comes_back_on_a_miss_and_leaves_the_game_unassisted() {
    let mut tab = first_mission();
    tab.home();
    tab.expect("Keep your biggest tile in the bottom left corner");
    play_by_the_course(&mut tab, Home::default(), 30);
    assert!(tab.shows("✓ Keep a corner") && !tab.shows("Keep your biggest tile"));
    play_by_the_course(&mut tab, Home::default(), 30);
    assert!(!tab.shows("Keep a corner"));
    slip(&mut tab, Habit::Corner);
    assert!(tab.shows("Your biggest tile is out of its corner") && !tab.shows("Assisted"));

    tab.menu("Coach");
    tab.send(tilewise_app::Event::Set("reminder".into(), 1));
    tab.home();
    assert!(!tab.shows("biggest tile"));
}

#[test]
fn a_step_is_passed_by_real_play_and_progress_merges_from_a_backup() {
    let mut tab = first_mission();
    win_mission(&mut tab, Home::default());
    tab.home();
    for _ in 0..2 {
        play_by_the_course(&mut tab, Home::default(), 300);
        tab.new_game(&[]);
    }
    tab.menu("Coach");
    tab.press("Keep a corner");
    tab.expect("You passed this step");
    tab.expect("200 of 200");

    let mut other = Tab::new("");
    other.menu("Coach");
    other.press("Keep a corner");
    other.press_starting("Medium");
    win_mission(&mut other, Home::default());
    other.receive(&tab.backup());
    other.menu("Coach");
    other.press("Keep a corner");
    for words in ["Easy ★★★", "Medium ★★★", "Hard ☆☆☆", "You passed this step"] {
        other.expect(words);
    }
}

#[test]
fn a_promise_and_a_level_come_with_the_profile_and_the_level_has_a_history() {
    let mut tab = Tab::new("seed=1");
    tab.finish();
    tab.new_game(&[]);
    tab.finish();
    tab.menu("Coach");
    tab.expect("Studying your games");
    tab.answer();
    assert!(tab.shows("Step 5 of 8") && tab.shows("Level: Regular"));
    tab.expect("from about 4,900 to 12,000, and your chance of 2048 from 2.0% to 12%.");
    tab.menu("Coach");
    assert!(tab.job.is_none(), "it is not worked out twice");

    tab.pass(2 * DAY);
    tab.new_game(&[]);
    tab.finish();
    tab.menu("Coach");
    tab.expect("Adding your latest games");
    tab.answer();
    assert!(tab.shows("Level: Skilled") && tab.shows("On 2026-12-25 your level was Regular."));
    tab.expect("Chance of 2048: from 2.0% on 2026-12-25 to 3.0% on 2026-12-27");
}
