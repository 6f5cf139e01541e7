//! The sheet that chooses a new game's size and odds.

use alloc::vec;

use tilewise_library::Start;
use tilewise_rules::{Odds, Rules, Size};
use tilewise_words::say;

use crate::context::Context;
use crate::element::Action;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::widgets::{button, caption, odds_choice, size_choice};

pub(super) struct NewGame {
    rules: Rules,
    /// Few players change them, so they are a level down unless they have been changed.
    shows_odds: bool,
}

impl NewGame {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, shows_odds: rules.odds != Odds::default() }
    }
}

#[derive(Clone)]
pub(super) enum Choose {
    Size(usize),
    Odds(usize),
    ShowOdds,
}

impl Action for Choose {}

impl Screen for NewGame {
    type Action = Choose;
    const MANNER: Manner = Manner::sheet("new-game-sheet");

    fn update(&mut self, choice: Choose, _: &mut Context) -> Option<Go> {
        match choice {
            Choose::Size(index) => self.rules.size = Size::ALL[index],
            Choose::Odds(index) => self.rules.odds = Odds::ALL[index],
            Choose::ShowOdds => self.shows_odds = true,
        }
        None
    }

    fn view(&self, cx: &Context) -> Layout<Choose> {
        let (words, rules) = (cx.words, self.rules);
        let mut body = vec![size_choice(words, rules.size, Choose::Size)];
        if self.shows_odds {
            body.push(odds_choice(words, rules.odds, Choose::Odds));
            body.push(caption(&say!(words, new_game.odds, tiles = rules.odds.four_in())));
        } else {
            body.push(button("show-odds", say!(words, new_game.more), Choose::ShowOdds).quiet());
        }
        body.push(
            button("start", say!(words, new_game.start), Go::Play(Start::New(rules))).primary(),
        );
        Layout::sheet(say!(words, titles.new_game), body)
    }
}
