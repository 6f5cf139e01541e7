//! A seeded random walk over every screen, which checks the rules that hold on all of them.

use std::collections::BTreeSet;

use fastrand::Rng;
use tilewise_app::view::{Kind, Widget};
use tilewise_app::{Event, Phase, Pointer};

use crate::tab::Tab;

/// Only the player's own game is ever this long.
const OWN_MOVES: usize = 120;
/// With these the player gives up their game, or makes another their own.
const AVOIDED: [&str; 3] = ["Delete", "Autoplay", "中文"];

fn gesture(widget: &Widget, rng: &mut Rng) -> Option<(String, Event)> {
    let id = widget.id.clone();
    let (name, event) = match &widget.kind {
        Kind::Button { label, enabled: true, .. } if !label.starts_with("Move ") => {
            (label, Event::Press(id))
        }
        Kind::Item { title, .. } => (title, Event::Press(id)),
        Kind::Choice { options, .. } => {
            let place = rng.usize(..options.len());
            (&options[place], Event::Set(id, place))
        }
        Kind::Picture { label, table: Some(_), .. } => (label, Event::Set(id, rng.usize(..8))),
        _ => return None,
    };
    (!AVOIDED.contains(&name.as_str())).then(|| (name.clone(), event))
}

fn any_gesture(tab: &Tab, rng: &mut Rng) -> Option<(String, Event)> {
    let all: Vec<_> = tab.view().reachable().iter().filter_map(|it| gesture(it, rng)).collect();
    rng.choice(all)
}

fn tap(tab: &mut Tab, event: Event, drift: f32) {
    let board = tab.view().stage;
    for (phase, x) in [(Phase::Down, 0.0), (Phase::Move, drift), (Phase::Up, drift)] {
        tab.send(Event::Pointer(Pointer { phase, id: 1, x, y: 0.0, is_on_control: true }));
    }
    assert!(tab.view().stage == board, "a tap that drifts is no swipe");
    tab.send(event);
}

fn is_on_own_game(tab: &Tab) -> bool {
    let moves = |line: &str| line.split_once(" moves · ")?.0.parse::<usize>().ok();
    tab.text().lines().filter_map(moves).any(|moves| moves > OWN_MOVES / 2)
        && !tab.shows("Practice")
}

fn go_out_to_own_game(tab: &mut Tab, by_back: bool) {
    tab.wait(1000);
    if tab.view().dialog.is_some() {
        tab.send(Event::Back);
    }
    let mut titles = Vec::new();
    while tab.view().can_go_back {
        let title = (tab.view().page, tab.view().title);
        assert!(!titles.contains(&title), "Back has led in a circle: {titles:?}");
        assert!(by_back || titles.is_empty(), "one tap did not lead out of {titles:?}");
        titles.push(title);
        match ["Back to my game", "Bring back"].iter().find(|it| !by_back && tab.can_press(it)) {
            Some(way) => tab.press(way),
            None => tab.send(Event::Back),
        }
    }
    // A hint stands in the place of the line that is read here.
    tab.key("Escape");
    if !is_on_own_game(tab) {
        tab.press(if tab.can_press("Bring back") { "Bring back" } else { "Back to my game" });
    }
    assert!(is_on_own_game(tab), "{}", tab.text());
}

fn check_that_it_is_current(tab: &mut Tab) {
    tab.settle();
    let (text, view) = (tab.text(), tab.view());
    tab.send(Event::StoreChanged);
    tab.settle();
    assert_eq!(tab.text(), text, "a fresh look at storage shows something else");
    if view.page != "help" {
        assert_eq!(tab.refreshed().view().page, view.page, "a reload loses the page");
    }
}

fn player() -> Tab {
    let mut tab = Tab::new("seed=1");
    tab.finish();
    tab.new_game(&["6×6"]);
    tab.play(OWN_MOVES);
    tab
}

#[test]
fn the_rules_hold_wherever_a_player_wanders() {
    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let (mut rng, mut tab) = (Rng::with_seed(seed), player());
        for _ in 0..250 {
            tab.wait([400, 1000, 12_000][rng.usize(..3)]);
            match (rng.u8(..40), any_gesture(&tab, &mut rng)) {
                (0, _) => go_out_to_own_game(&mut tab, rng.bool()),
                (1, _) => check_that_it_is_current(&mut tab),
                (2, _) => tab.send(Event::Back),
                // A move in a new game would make that the player's own.
                (3, _) if tab.view().can_go_back || is_on_own_game(&tab) => {
                    tab.key(["ArrowLeft", "ArrowDown", "ArrowRight"][rng.usize(..3)]);
                }
                (4..=20, _) if tab.job.is_some() => tab.answer(),
                (_, Some((first, event @ Event::Press(_)))) => {
                    tap(&mut tab, event, rng.f32() * 20.0);
                    let other = any_gesture(&tab, &mut rng).filter(|other| other.0 != first);
                    if let Some((second, event @ Event::Press(_))) = other {
                        let text = tab.text();
                        tap(&mut tab, event, 0.0);
                        assert_eq!(tab.text(), text, "a tap on {first} landed again on {second}");
                    }
                }
                (_, Some((_, event))) => tab.send(event),
                (_, None) => {}
            }
            seen.insert(tab.view().page);
        }
        go_out_to_own_game(&mut tab, true);
    }
    let pages =
        "analysis daily help history learn mission play practice puzzle statistics step transfer";
    let missed: Vec<_> = pages.split(' ').filter(|page| !seen.contains(page)).collect();
    assert!(missed.is_empty(), "never reached {missed:?}, only {seen:?}");
}
