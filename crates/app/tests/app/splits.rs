//! Splits, best times and the live timer.

use tilewise_app::Event;

use crate::tab::Tab;

/// Plays on 6x6 until the tile is made, and returns how many moves that took.
fn race(tab: &mut Tab, exponent: u8, ms: u64) -> u64 {
    let mut moves = 0;
    while tab.board().top_exponent() < exponent {
        tab.play_taking(1, ms);
        moves += 1;
    }
    moves
}

fn tenths(ms: u64) -> String {
    format!("{}.{}", ms / 1000, ms / 100 % 10)
}

fn clock(ms: u64) -> String {
    format!("{}:{:02}.{}", ms / 60_000, ms / 1000 % 60, ms / 100 % 10)
}

/// A player whose best time to 256 is the one returned.
fn with_a_best() -> (Tab, u64) {
    let mut tab = Tab::new("seed=1&size=6x6");
    let best = (race(&mut tab, 8, 500) - 1) * 500;
    (tab.reloaded("seed=2&size=6x6"), best)
}

fn show_timer(tab: &mut Tab) {
    tab.menu("Settings");
    tab.choose("Show");
    tab.home();
}

fn fastest(tab: &mut Tab) -> Vec<String> {
    tab.menu("Statistics");
    let times =
        tab.text().lines().filter_map(|it| Some(it.strip_prefix("Fastest ")?.into())).collect();
    tab.home();
    times
}

#[test]
fn a_faster_game_takes_the_best_and_shows_its_lead_over_the_old_one() {
    let (mut tab, best) = with_a_best();
    show_timer(&mut tab);
    let time = (race(&mut tab, 8, 200) - 1) * 200;
    let lead = tenths(best - time);
    tab.expect(&format!("256: −{lead} s"));
    let mut tab = tab.reloaded("");
    assert_eq!(fastest(&mut tab), [clock(time)]);
    tab.expect(&format!("256: −{lead} s"));
    tab.open_game(0);
    assert!(
        tab.shows(&format!("256 in {}", clock(time))) && tab.shows(&format!("{lead} s faster"))
    );
}

#[test]
fn the_timer_names_the_time_to_beat_and_then_counts_the_loss() {
    let (mut tab, best) = with_a_best();
    show_timer(&mut tab);
    tab.play(1);
    tab.expect(&format!("best 256: {}", clock(best).split('.').next().unwrap()));
    tab.play_taking(2, (best - 10_000) / 2);
    tab.wait(12_000);
    tab.expect("256: +2.0 s");
    race(&mut tab, 8, 100);
    assert_eq!(fastest(&mut tab), [clock(best)]);
}

#[test]
fn help_practice_and_other_rules_set_no_best() {
    let (mut tab, best) = with_a_best();
    tab.play(2);
    tab.press("Undo");
    race(&mut tab, 8, 10);
    let mut tab = tab.reloaded(&format!("board=77{}", "0".repeat(34)));
    tab.play(5);
    assert_eq!(fastest(&mut tab), [clock(best)]);
    let mut tab = tab.reloaded("seed=3&size=6x6&odds=even");
    assert!(fastest(&mut tab).is_empty());
}

#[test]
fn undoing_a_tile_takes_its_split_back() {
    let (mut tab, _) = with_a_best();
    show_timer(&mut tab);
    race(&mut tab, 8, 100);
    tab.press("Undo");
    assert!(!tab.shows("256: −") && tab.shows("best 256"));
    tab.press("Redo");
    tab.expect("256: −");
}

#[test]
fn a_backup_brings_the_faster_time_and_a_reset_clears_it() {
    let (mut slow, _) = with_a_best();
    let mut fast = Tab::new("seed=3&size=6x6");
    let time = (race(&mut fast, 8, 100) - 1) * 100;
    fast.receive(&slow.backup());
    slow.receive(&fast.backup());
    assert_eq!([fastest(&mut fast), fastest(&mut slow)], [[clock(time)], [clock(time)]]);
    fast.menu("Statistics");
    fast.press("Reset best scores");
    fast.press("Reset");
    assert!(!fast.shows("Fastest") && fastest(&mut fast.reloaded("")).is_empty());
}

/// How many times the app asks to be woken before it rests.
fn wakes(tab: &mut Tab) -> usize {
    tab.settle();
    let mut count = 0;
    while let Some(at) = tab.app.wake_at() {
        assert!(count == 0 || at - tab.moment.now == 1000.0);
        tab.wait((at - tab.moment.now) as u64);
        count += 1;
    }
    count
}

#[test]
fn the_timer_wakes_once_a_second_and_only_while_the_clock_runs() {
    let mut tab = Tab::new("seed=1");
    tab.play(1);
    assert_eq!(wakes(&mut tab), 0, "it is off at first");
    show_timer(&mut tab);
    let mut tab = tab.reloaded("");
    tab.send(Event::Loaded);
    assert_eq!(wakes(&mut tab), 0, "the clock starts with a move");
    tab.play(1);
    assert_eq!(wakes(&mut tab), 60, "a thought counts for a minute at most");
    tab.expect("2 moves · 1:00");

    tab.play(1);
    tab.send(Event::Hidden);
    assert_eq!(wakes(&mut tab), 0);
    tab.play(1);
    tab.menu("History");
    assert_eq!(wakes(&mut tab), 0);
    tab.home();
    tab.finish();
    assert_eq!(wakes(&mut tab), 0);
}

#[test]
fn a_wide_window_shows_the_time_to_beat_and_then_the_split() {
    let (mut tab, best) = with_a_best();
    tab.send(Event::Loaded);
    tab.send(Event::Wide(true));
    tab.expect(&format!("Your fastest 256 took {}", clock(best)));
    let time = (race(&mut tab, 8, 200) - 1) * 200;
    tab.expect(&format!("{} · Fastest {}", clock(time), clock(best)));
}

#[test]
fn the_timer_never_runs_backwards() {
    let mut tab = Tab::new("seed=1");
    show_timer(&mut tab);
    tab.play(1);
    tab.wait(20_000);
    tab.menu("History");
    tab.wait(30_000);
    tab.home();
    tab.expect("1 move · 0:21");
    tab.play(1);
    tab.expect("2 moves · 0:21");
}
