use tilewise_app::{Effect, Event};

use crate::tab::Tab;

pub(crate) fn shared_query(tab: &mut Tab) -> String {
    tab.send(Event::ShareWanted);
    let [Effect::Share { query, card, .. }] = &tab.effects[..] else { panic!("{:?}", tab.effects) };
    assert_eq!(card.width / card.height, 1.25);
    query.clone()
}

#[test]
fn a_seed_link_resumes_its_game_and_keeps_the_one_in_progress() {
    let mut tab = Tab::new("seed=7");
    tab.play(20);
    let seeded = tab.state();
    tab.new_game(&[]);
    assert!(tab.effects.contains(&Effect::ForgetLink));
    tab.play(10);
    let other = tab.state();

    let mut tab = tab.reloaded("seed=7");
    assert_eq!(tab.state(), seeded);
    tab.press("Bring back");
    assert_eq!(tab.state(), other);
}

#[test]
fn a_board_link_is_practice_and_survives_a_reload() {
    let mut tab = Tab::new("from=chat&board=2%2C4%2C8%2F0+0+0%2F0+0+%EF%BC%92");
    assert_eq!(tab.state().0, "123000001");
    tab.expect("Practice");
    tab.play(3);
    assert_eq!(tab.reloaded("board=123000001").state(), tab.state());
}

#[test]
fn a_challenge_gives_the_same_game_and_the_score_to_beat() {
    let mut sender = Tab::new("");
    sender.new_game(&["3×3", "Even"]);
    sender.play(12);
    let mut friend = Tab::new(&shared_query(&mut sender));
    friend.expect(&format!("Score to beat: {}", sender.stat("Score")));
    friend.play(12);
    assert_eq!(friend.state(), sender.state());
    friend.finish();
    friend.expect("Challenge won!");
}

#[test]
fn a_repeated_link_is_offered_and_never_forced() {
    let mut tab = Tab::new("");
    tab.play(5);
    let link = Event::Link("seed=9&score=100".into());
    tab.send(link.clone());
    tab.play(5);
    let challenge = tab.state();
    tab.send(link.clone());
    assert_eq!(tab.state(), challenge);
    tab.new_game(&[]);
    tab.send(link);
    assert_eq!(tab.stat("Score"), 0);
    tab.press("Open");
    assert_eq!((tab.state(), tab.history().len()), (challenge, 2));
}

#[test]
fn a_seed_that_was_played_before_is_assisted() {
    let mut tab = Tab::new("seed=7");
    tab.play(20);
    tab.open_game(0);
    tab.press("Delete");
    tab.press("Delete");
    let mut tab = tab.reloaded("seed=7");
    tab.play(1);
    tab.expect("1 move · 0:00");
    tab.expect("Assisted");
}

#[test]
fn a_bad_link_names_its_fault_and_leaves_the_game() {
    let mut tab = Tab::new("");
    tab.play(5);
    for (query, cause) in [
        ("seed=abc", "“abc” is not a valid seed"),
        ("seed=-1", "“-1” is not a valid seed"),
        ("seed=18446744073709551616", "is not a valid seed"),
        ("seed=1&size=9x9", "“9x9” is not a valid size"),
        ("seed=1&odds=%3Cb%3E", "“<b>” is not a valid odds"),
        ("board=123", "not 3"),
        ("board=00000000", "no tiles"),
        (&"board=0".repeat(2000), "too long"),
    ] {
        let opened = tab.reloaded(query);
        opened.expect(cause);
        assert_eq!(opened.state(), tab.state());
    }
}

#[test]
fn a_link_that_cannot_be_copied_is_shown() {
    let mut tab = Tab::new("seed=7");
    tab.menu("Share this game");
    tab.send(Event::Outcome(tilewise_app::Outcome::CopyFailed));
    tab.expect("https://example.com/2048/?seed=7&size=4x4&odds=classic");
}
