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

pub(super) struct NewGame(pub Rules);

#[derive(Clone)]
pub(super) enum Choose {
    Size(usize),
    Odds(usize),
}

impl Action for Choose {}

impl Screen for NewGame {
    type Action = Choose;
    const MANNER: Manner = Manner::sheet("new-game-sheet");

    fn update(&mut self, choice: Choose, _: &mut Context) -> Option<Go> {
        match choice {
            Choose::Size(index) => self.0.size = Size::ALL[index],
            Choose::Odds(index) => self.0.odds = Odds::ALL[index],
        }
        None
    }

    fn view(&self, cx: &Context) -> Layout<Choose> {
        let (words, rules) = (cx.words, self.0);
        let body = vec![
            size_choice(words, rules.size, Choose::Size),
            odds_choice(words, rules.odds, Choose::Odds),
            caption(&say!(words, new_game.odds, tiles = rules.odds.four_in())),
            button("start", say!(words, new_game.start), Go::Play(Start::New(rules))).primary(),
        ];
        Layout::sheet(say!(words, titles.new_game), body)
    }
}
