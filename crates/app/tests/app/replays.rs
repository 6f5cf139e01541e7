//! Finding one's way in a long replay.

use tilewise_app::Event;
use tilewise_app::view::Kind;
use tilewise_jobs::Job;

use crate::disk::disk_with;
use crate::fixtures::{VERSION_1, records};
use crate::tab::Tab;

/// At its start. Move 4 took three seconds, and the others 128 ms.
fn replay() -> Tab {
    let mut tab = Tab::new("seed=1&size=6x6");
    tab.play_taking(3, 128);
    tab.play_taking(1, 3008);
    tab.play_taking(956, 128);
    tab.open_game(0);
    tab.key("Home");
    tab
}

fn cursor(tab: &Tab) -> usize {
    let value =
        |kind: &Kind| if let Kind::Slider { value, .. } = kind { Some(*value) } else { None };
    tab.view().widgets().iter().find_map(|widget| value(&widget.kind)).unwrap()
}

fn watch(tab: &mut Tab, ms: u64) {
    (0..ms / 20).for_each(|_| tab.wait(20));
}

#[test]
fn jumps_go_by_10_and_100_and_stop_at_the_ends() {
    let mut tab = replay();
    assert!(!tab.can_press("−10"));
    for (jump, to) in [("+100", 100), ("+10", 110), ("−100", 10), ("+10", 20), ("−100", 0)] {
        tab.press(jump);
        assert_eq!(cursor(&tab), to);
    }
}

#[test]
fn it_plays_at_each_speed_and_rests_at_the_end() {
    for (speed, moves) in [("1×", 8), ("5×", 38), ("50×", 384)] {
        let mut tab = replay();
        tab.press("Play");
        tab.choose(speed);
        watch(&mut tab, 2000);
        assert_eq!(cursor(&tab), moves);
        watch(&mut tab, 260_000 / moves as u64 * 8);
        assert!(tab.shows("Final position") && tab.app.wake_at().is_none());
    }
}

#[test]
fn real_time_dwells_where_the_player_did() {
    let mut tab = replay();
    tab.press("Play");
    tab.choose("Real time");
    watch(&mut tab, 3200);
    assert!(cursor(&tab) == 3 && tab.shows("this move 3.0 s"));
    watch(&mut tab, 1400);
    assert_eq!(cursor(&tab), 14);
}

#[test]
fn a_game_without_times_offers_no_real_time_and_charts_its_boards() {
    let mut tab = Tab::open(&disk_with(records(VERSION_1)), "");
    tab.open_game(0);
    tab.press("Play");
    assert!(tab.shows("1× 5× 50×\n") && tab.shows("Tiles on the board"));
}

#[test]
fn the_chart_leads_through_the_game_and_to_a_big_tile_if_one_was_made_there() {
    let mut tab = replay();
    let (mut places, mut made) = (Vec::new(), Vec::new());
    for column in 3..20 {
        tab.send(Event::Set("chart".into(), column));
        places.push(cursor(&tab));
        let top = tab.board().top_exponent();
        tab.key("ArrowRight");
        made.extend(Some(tab.board().top_exponent()).filter(|&it| it > top.max(6)));
    }
    assert!(places.is_sorted_by(|a, b| a < b) && places[0] < 60 && places[16] > 900, "{places:?}");
    assert_eq!(made, (7..=tab.board().top_exponent()).collect::<Vec<_>>());
}

#[test]
fn the_four_directions_are_rated_when_asked_for_and_follow_the_cursor() {
    let mut tab = replay();
    tab.press("+100");
    assert_eq!(tab.job, None, "a replay alone downloads no engine");
    tab.press("Compare moves");
    for jump in ["+10", "−100"] {
        assert!(matches!(tab.job, Some((_, Job::Rate { board, .. })) if board == tab.board()));
        tab.answer();
        assert!(tab.shows(": Best") && (tab.shows(": −5.0%") || tab.shows(": Risky")));
        tab.press(jump);
        assert!(!tab.shows(": Best"));
    }
    tab.answer();
    tab.press("Play");
    watch(&mut tab, 1000);
    assert!(tab.job.is_none() && tab.shows("Pause to see"));
}

#[test]
fn a_comparison_waits_for_the_grades_whose_chart_can_be_pressed() {
    let mut tab = replay();
    tab.press("Engine’s grades");
    tab.press("Compare moves");
    assert!(matches!(tab.job, Some((_, Job::Grade { .. }))) && tab.shows("when grading ends"));
    tab.answer();
    tab.answer();
    tab.expect(": Best");
    tab.send(Event::Set("chart".into(), 11));
    assert!((460..518).contains(&cursor(&tab)), "{}", cursor(&tab));
}
