use tilewise_app::{Effect, Event, Tone};
use tilewise_rules::Direction::{Left, Right};

use crate::tab::Tab;

fn tones(tab: &Tab) -> Vec<Tone> {
    let sound = |effect: &Effect| match effect {
        Effect::Sound(tones) => tones.clone(),
        _ => Vec::new(),
    };
    tab.effects.iter().flat_map(sound).collect()
}

fn pitches_of_left(board: &str) -> Vec<usize> {
    let mut tab = Tab::new(&format!("board={board}"));
    tab.set("sound", 0);
    tab.home();
    tab.go(Left);
    tones(&tab).iter().map(|tone| tone.hertz).collect()
}

#[test]
fn sound_is_off_until_it_is_switched_on_and_the_switch_is_kept() {
    let mut tab = Tab::new("board=1100000000000000");
    tab.send(Event::Loaded);
    tab.go(Right);
    assert_eq!(tones(&tab), []);
    tab.set("sound", 0);
    assert_eq!(tones(&tab).len(), 1, "the switch lets itself be heard");

    let (backup, mut tab) = (tab.backup(), tab.reloaded(""));
    tab.send(Event::Loaded);
    tab.play(1);
    assert_eq!(tones(&tab).len(), 1);
    tab.set("sound", 1);
    tab.home();
    tab.play(1);
    assert!(tones(&tab).is_empty() && !tab.reloaded("").has_sound());

    let mut other = Tab::new("");
    other.receive(&backup);
    other.home();
    assert!(other.has_sound());
}

#[test]
fn a_merge_rises_with_its_tile_and_a_blocked_move_is_silent() {
    let slide = pitches_of_left("010000000000h000");
    let merges =
        "123456789abcdef".chars().map(|it| pitches_of_left(&format!("{it}{it}0000000000h000")));
    let pitches: Vec<Vec<usize>> = [slide].into_iter().chain(merges).collect();
    assert!(pitches.iter().all(|notes| notes.len() == 1 && (250..3000).contains(&notes[0])));
    assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
    assert!(pitches_of_left("1000000000000000").is_empty());
}

#[test]
fn a_new_largest_tile_and_the_goal_climb_and_the_end_falls() {
    let [tile, goal, end] =
        ["7700000000000000", "aa00000000000000", "456756786789aa34"].map(pitches_of_left);
    assert_eq!([tile.len(), goal.len(), end.len()], [3, 5, 4]);
    assert!(tile.is_sorted() && goal.is_sorted() && end.iter().rev().is_sorted());
}

#[test]
fn any_touch_gets_sound_ready_while_it_is_on() {
    let mut tab = Tab::new("seed=1");
    for is_on in [true, false] {
        tab.set("sound", usize::from(!is_on));
        tab.home();
        tab.touch(tilewise_app::Phase::Down, 1, 9.0, 9.0);
        assert_eq!(tab.effects.contains(&Effect::Sound(Vec::new())), is_on);
    }
}
