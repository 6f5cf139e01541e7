//! The player's own game is always one tap away, and that tap never leads elsewhere.

use fastrand::Rng;
use tilewise_app::Event;

use crate::tab::Tab;

type State = (String, u64);

/// What the player has in mind.
struct Mind {
    own: State,
    is_away: bool,
    /// The game that the one on the board has just replaced, and how many moves have been made since.
    replaced: Option<(State, usize)>,
}

fn act(tab: &mut Tab, mind: &mut Mind, rng: &mut Rng) {
    match rng.u8(..8) {
        0 if !mind.is_away => {
            tab.new_game(&["6×6"]);
            let replaced = mind.replaced.take().filter(|(_, moves)| *moves == 0);
            mind.replaced = replaced.or(Some((mind.own.clone(), 0)));
            mind.own = tab.state();
        }
        1 if mind.replaced.as_ref().is_none_or(|(_, moves)| *moves > 0) => {
            let query =
                ["seed=20261225&odds=even", "seed=7&size=5x5&score=900", "board=1230000000000000"];
            tab.send(Event::Paste(format!("https://example.com/?{}", rng.choice(query).unwrap())));
            (mind.is_away, mind.replaced) = (true, None);
        }
        2 if mind.is_away => {
            tab.press("Back to my game");
            assert_eq!(tab.state(), mind.own);
            mind.is_away = false;
        }
        2 => {
            let Some((replaced, _)) = mind.replaced.take() else { return };
            tab.press("Bring back");
            assert_eq!(tab.state(), replaced);
            mind.own = replaced;
        }
        3 => *tab = tab.reloaded(""),
        _ => {
            let moves = rng.usize(1..8);
            tab.play(moves);
            if !mind.is_away {
                mind.own = tab.state();
                let replaced = mind.replaced.take().map(|(state, since)| (state, since + moves));
                mind.replaced = replaced.filter(|(_, moves)| *moves < 10);
            }
        }
    }
}

#[test]
fn whatever_the_player_starts_the_way_back_is_there_and_leads_where_they_mean() {
    for seed in 0..60 {
        println!("seed {seed}");
        let (mut rng, mut tab) = (Rng::with_seed(seed), Tab::new(""));
        tab.new_game(&["6×6"]);
        tab.play(40);
        let mut mind = Mind { own: tab.state(), is_away: false, replaced: None };
        for _ in 0..40 {
            act(&mut tab, &mut mind, &mut rng);
            tab.wait(20_000);
            let ways = ["Back to my game", "Bring back"].map(|way| tab.can_press(way));
            assert_eq!(ways, [mind.is_away, mind.replaced.is_some()], "{}", tab.text());
        }
    }
}
