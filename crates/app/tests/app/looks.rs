use tilewise_app::view::Color;
use tilewise_app::{Event, System};
use tilewise_rules::Direction::Right;

use crate::tab::{Tab, painted};

#[test]
fn theme_and_language_follow_the_system_until_they_are_chosen() {
    let mut tab = Tab::new("");
    tab.send(Event::System(System { language: "zh_TW".into(), dark: true, reduced_motion: false }));
    assert_eq!(tab.view().palette.ground, Color::rgb(0));
    assert!(tab.can_press("新游戏"));
    tab.press("菜单");
    tab.press("设置");
    tab.choose("深色");
    tab.choose("中文");
    let view = tab.reloaded("").view();
    assert_eq!((view.palette.dark, view.language), (true, "zh-Hans"));
    assert_eq!(tab.reloaded("lang=en").view().language, "en");
    assert_eq!(tab.reloaded("").view().language, "zh-Hans", "a link's language is for that visit");
}

#[test]
fn a_slide_runs_on_time_and_shows_in_its_first_frame() {
    let after = |waits: &[u64]| {
        let mut tab = Tab::new("seed=8");
        tab.settle();
        let before = tab.drawing();
        tab.go(Right);
        waits.iter().for_each(|&ms| tab.wait(ms));
        assert_ne!(tab.drawing(), before);
        tab.drawing()
    };
    assert_ne!(after(&[]), after(&[48]));
    assert_eq!(after(&[16, 16, 16]), after(&[48]));
}

#[test]
fn the_speed_setting_and_reduced_motion_shorten_animation() {
    let frames = |option: &str, reduced_motion: bool| {
        let mut tab = Tab::new("board=1000000000000000");
        tab.menu("Settings");
        tab.choose(option);
        tab.home();
        tab.send(Event::System(System { reduced_motion, ..System::default() }));
        tab.go(Right);
        let frames = tab.settle();
        assert_eq!(painted(&tab.drawing(), &tab.board()), Some(tab.board()));
        frames
    };
    assert_eq!(
        [
            frames("Normal", false),
            frames("Fast", false),
            frames("Off", false),
            frames("Normal", true)
        ],
        [14, 7, 0, 0]
    );
}
