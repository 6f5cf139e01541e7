//! Challenges that carry their sender's name and moves.

use tilewise_app::{Effect, Event};

use crate::tab::Tab;

/// The query of a challenge of 60 moves, and its score.
fn challenge(name: &str) -> (String, u64) {
    let mut tab = Tab::new("seed=5");
    tab.play(60);
    tab.menu("Settings");
    tab.type_in(name);
    tab.menu("Share this game");
    let query = tab.effects.iter().find_map(|effect| {
        if let Effect::Share { query, .. } = effect { Some(query.clone()) } else { None }
    });
    (query.unwrap(), tab.stat("Score"))
}

fn open(query: &str) -> Tab {
    let mut tab = Tab::new(query);
    tab.send(Event::Loaded);
    tab
}

#[test]
fn a_friend_races_the_ghost_move_for_move_also_after_a_reload() {
    let (query, score) = challenge(" 小明 & <Co>=1 ");
    assert!(
        query.len() < 160
            && query.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"=&%".contains(&byte)),
        "{query}"
    );
    let mut friend = open(&query);
    friend.play(30);
    friend.expect(&format!("小明 & <Co>=1 had {} here. You are level", friend.stat("Score")));
    let mut friend = friend.reloaded("");
    friend.send(Event::Loaded);
    friend.play(45);
    friend.wait(20_000);
    friend.expect(&format!("ended on {score}. You are {} ahead", friend.stat("Score") - score));
}

#[test]
fn a_pasted_challenge_has_its_ghost_and_a_sender_needs_no_name() {
    let mut friend = Tab::new("");
    friend.send(Event::Paste(format!("看看 https://example.com/?{}。", challenge("").0)));
    friend.wait(20_000);
    friend.expect("Your friend had 0 here");
}

#[test]
fn the_score_is_the_one_that_the_moves_make() {
    let (query, score) = challenge("Ana");
    let raised = open(&query.replace(&format!("score={score}"), "score=99999"));
    assert!(
        raised.shows(&format!("claims 99,999, but its moves score {score}"))
            && raised.shows(&format!("Score to beat: {score}"))
    );
    let cut = open(&query[..query.len() - 1]);
    assert!(cut.shows("could not be checked") && cut.shows(&format!("Score to beat: {score}")));
}
