//! The coach's page, and progress.

use crate::review::reviewed;
use crate::tab::{DAY, Tab};

#[test]
fn one_habit_is_advised_with_its_worth_and_examples_and_is_not_worked_out_twice() {
    let mut tab = reviewed("seed=1");
    tab.menu("Coach");
    assert!(tab.job.is_none());
    tab.expect("Avoid the trap");
    tab.expect("from about 4,900 to 12,000. Your chance of 2048 would go from 1.0% to 12%.");
    tab.expect("you do it in 69% of the moves");
    tab.press("From your games");
    assert!(tab.view().page == "puzzle" && tab.shows("1 / 3"));
}

#[test]
fn an_old_profile_is_marked_until_the_new_one_comes() {
    let mut tab = reviewed("seed=1");
    tab.new_game(&[]);
    tab.finish();
    tab.menu("Coach");
    assert!(tab.shows("Provisional") && tab.shows("from 1.0% to 12%"));
    tab.answer();
    assert!(!tab.shows("Provisional") && tab.shows("from 2.0% to 12%"));
}

#[test]
fn progress_follows_the_days_and_outlasts_the_games() {
    let mut tab = reviewed("seed=1");
    tab.pass(2 * DAY);
    tab.new_game(&[]);
    tab.finish();
    tab.menu("Statistics");
    tab.answer();
    tab.answer();
    for words in [
        "Level: Skilled",
        "On 2026-12-25 your level was Regular.",
        "Chance of 2048: from 1.0% on 2026-12-25 to 2.0% on 2026-12-27",
        "Avoid the trap: 50% → 75%",
        "Avoid the trap: from 50% on 2026-12-25 to 75% on 2026-12-27",
        "First on 2026-12-25",
    ] {
        tab.expect(words);
    }
    tab.open_game(1);
    tab.press("Delete");
    tab.press("Delete");
    let mut other = Tab::new("");
    other.receive(&tab.backup());
    other.menu("Coach");
    other.press("Statistics");
    other.expect("First on 2026-12-25");
    other.expect("from 1.0% on 2026-12-25");
}
