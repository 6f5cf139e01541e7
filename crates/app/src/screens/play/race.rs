//! A friend's ghost, which makes a move for each of the player's.

use alloc::{string::String, vec};

use tilewise_library::{Ghost, Library, LiveGame};
use tilewise_rules::{Board, Game};
use tilewise_words::{grouped, say};

use super::act::Act;
use crate::context::Context;
use crate::draw::{WIDTH, board::still};
use crate::element::Element;
use crate::view::{Drawing, Rect};
use crate::widgets::{panel, picture};

const HEIGHT: f32 = 210.0;

pub(super) struct Race {
    name: Option<String>,
    game: Game,
}

impl Race {
    /// A later challenge on the same tiles may have brought a score without moves.
    pub(super) fn read(library: &Library, live: &LiveGame) -> Option<Self> {
        let ghost: Ghost = library.games().note_at_hand(live.id())?;
        let game = ghost.play(live.rules(), live.game().seed()?)?;
        let name = ghost.name.map(|name| name.text().into());
        (live.meta().target == Some(game.position().score)).then_some(Self { name, game })
    }

    pub(super) fn view(&self, live: &LiveGame, cx: &Context) -> Option<Element<Act>> {
        let (words, own, end) = (cx.words, live.position(), self.game.position());
        let theirs = self.game.position_at(own.moves.min(end.moves))?;
        let name = self.name.as_deref().unwrap_or(say!(words, race.friend));
        let title = say!(
            words,
            race.score,
            at = (own.moves >= end.moves).into(),
            name,
            score = grouped(theirs.score)
        );
        let at = (own.score.cmp(&theirs.score) as i8 + 1) as usize;
        let lead = say!(words, race.lead, at, points = grouped(own.score.abs_diff(theirs.score)));
        let drawing = draw(&theirs.board, [&title, &lead], cx);
        Some(panel(name, vec![picture("ghost", &words.sentences(&title, &lead), drawing)]))
    }
}

fn draw(board: &Board, [title, lead]: [&str; 2], cx: &Context) -> Drawing {
    let (mut drawing, small) = (Drawing::blank(HEIGHT), still(board, cx.palette));
    let top = (HEIGHT - small.height * HEIGHT / WIDTH) / 2.0;
    drawing.place(small, 0.0, top, HEIGHT / WIDTH);
    let line = |y| Rect::new(HEIGHT + 30.0, y, WIDTH - HEIGHT - 30.0, 70.0);
    drawing.label(title, line(30.0), 50.0, cx.palette.ink);
    drawing.label(lead, line(110.0), 44.0, cx.palette.muted);
    drawing
}
