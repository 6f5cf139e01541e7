use tilewise_app::Event;
use tilewise_rules::Direction::*;

use crate::disk::copy_of;
use crate::tab::Tab;

#[test]
fn two_tabs_play_one_game_even_without_storage_events() {
    let (mut alone, mut one) = (Tab::new("seed=1&size=6x6"), Tab::new("seed=1&size=6x6"));
    let mut other = Tab::open(&one.disk, "");
    for (turn, direction) in [Left, Down, Right, Down].into_iter().cycle().take(700).enumerate() {
        alone.go(direction);
        [&mut one, &mut other][turn % 3 % 2].go(direction);
    }
    other.send(Event::StoreChanged);
    assert_eq!((one.state(), other.state()), (alone.state(), alone.state()));
    assert_eq!(one.history().len(), 1);
}

#[test]
fn a_tab_follows_undo_new_games_and_settings() {
    let mut one = Tab::new("");
    let mut other = one.reloaded("");
    other.play(10);
    one.send(Event::StoreChanged);
    one.press("Undo");
    one.press("Undo");
    one.go(Up);
    other.send(Event::StoreChanged);
    assert_eq!((other.state(), other.history().len()), (one.state(), 1));
    other.home();
    one.new_game(&["3×3"]);
    one.menu("Settings");
    one.choose("Dark");
    other.send(Event::StoreChanged);
    assert_eq!((other.state(), other.view().palette.dark), (one.state(), true));
}

#[test]
fn lines_that_diverge_are_both_kept() {
    let mut one = Tab::new("seed=1&size=6x6");
    one.play(600);
    // A browser's tabs each write to a copy, and the last write wins when the copies meet.
    let mut other = Tab::open(&copy_of(&one.disk), "");
    one.go(Up);
    other.go(Right);
    other.go(Down);
    let lost = one.state();
    one.disk.state().contents.records.extend(other.disk.contents().records);

    one.send(Event::StoreChanged);
    assert_eq!(one.state(), other.state());
    one.press("Bring back");
    assert_eq!((one.reloaded("").state(), one.history().len()), (lost, 2));
    one.open_game(1);
    assert!(!one.shows("damaged"));
}

#[test]
fn many_reloads_of_another_tab_are_no_divergence() {
    let mut one = Tab::new("seed=1");
    one.play(5);
    (0..8).for_each(|_| one.reloaded("").play(1));
    one.send(Event::Shown);
    one.expect("13 moves");
    assert_eq!(one.history().len(), 1);
}

#[test]
fn a_new_game_in_a_stale_tab_keeps_the_other_tabs_moves() {
    let mut stale = Tab::new("");
    stale.reloaded("").play(10);
    stale.new_game(&[]);
    assert!(stale.history()[0].contains("10 moves"));
}

#[test]
fn a_tab_that_another_takes_from_its_game_says_so_and_offers_it_back() {
    let mut tab = Tab::new("");
    tab.play(10);
    let own = tab.state();
    tab.reloaded("").new_game(&[]);
    tab.send(Event::StoreChanged);
    tab.press("Bring back");
    assert_eq!(tab.state(), own);
}

#[test]
fn a_challenge_opened_in_a_new_tab_leaves_the_first_its_game() {
    let mut tab = Tab::new("");
    tab.play(10);
    let (own, mut other) = (tab.state(), tab.reloaded("seed=2&score=100"));
    other.play(3);
    tab.send(Event::StoreChanged);
    assert_eq!(tab.state(), own);
    tab.play(1);
    other.send(Event::StoreChanged);
    assert!(tab.shows("11 moves") && other.shows("3 moves"));
    other.play(1);
    [Event::StoreChanged, Event::Hidden].into_iter().for_each(|event| tab.send(event));
    assert_eq!(tab.refreshed().state(), tab.state());
}

#[test]
fn an_idle_tab_reads_as_little_for_anothers_move_among_1500_games_as_among_15() {
    let cost = |games| {
        let mut busy = crate::history::with_games(games, 1);
        let mut idle = busy.reloaded("");
        idle.menu("History");
        busy.play(1);
        let before = idle.disk.state().bytes_read;
        idle.send(Event::StoreChanged);
        assert!(idle.shows(&format!("of {}", tilewise_words::grouped(games as u64 + 1))));
        idle.disk.state().bytes_read - before
    };
    assert!(cost(1500) < cost(15) * 11 / 10);
}

#[test]
fn what_a_tab_of_the_last_release_writes_later_is_picked_up() {
    let mut tab = crate::history::with_games(8, 3);
    let theirs = crate::fixtures::records(crate::fixtures::DAYS_VERSION_1);
    let games = theirs.keys().filter(|key| key.contains("/game/")).count();
    tab.disk.state().contents.records.extend(theirs);
    tab.send(Event::StoreChanged);
    tab.menu("Daily challenge");
    tab.expect("Silver medal: 6,408");
    assert_eq!(crate::devices::lines(&mut tab).len(), 8 + games);
}
