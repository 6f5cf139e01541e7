//! The sheet that tells a returning player what waits today.

use alloc::{string::String, vec};

use tilewise_library::{DaysPlayed, GameId, Library, Start, Wait, daily};
use tilewise_words::{grouped, say};

use crate::context::Context;
use crate::course::Next;
use crate::element::NoAction;
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen};
use crate::view::Icon;
use crate::widgets::{button, icon_badge, item, list, tile_badge};

pub(super) struct Today {
    next: Next,
    /// `None` once the day has its result.
    streak: Option<usize>,
    /// The game that was on the board, with its largest tile and its score.
    last: Option<(GameId, u8, u64)>,
}

impl Today {
    pub(super) fn read(library: &Library, last: GameId, cx: &Context) -> Wait<Self> {
        let end = library.games().game(last)?.map(|whole| whole.summary.position);
        let days: DaysPlayed = library.get(()).unwrap_or_default();
        let is_open = daily::stored_result(library, cx.today().seed()).is_none();
        Ok(Self {
            next: Next::of(library, cx)?,
            streak: is_open.then(|| days.streak(cx.today())),
            last: end.map(|end| (last, end.board.top_exponent(), end.score)),
        })
    }
}

impl Screen for Today {
    type Action = NoAction;
    const MANNER: Manner = Manner::sheet("today-sheet");

    fn update(&mut self, action: NoAction, _: &mut Context) -> Option<Go> {
        match action {}
    }

    fn view(&self, cx: &Context) -> Layout<NoAction> {
        let (words, palette, next) = (cx.words, cx.palette, &self.next);
        let badge = icon_badge(Icon::Cap, 11, palette);
        let mut rows = vec![item("today-next", badge, (next.title, &next.detail), next.go)];
        rows.extend(self.streak.map(|count| {
            let detail: String = match count {
                0 => say!(words, daily.task).into(),
                _ => say!(words, today.streak, count),
            };
            let play = Go::Play(Start::Link(daily::link(cx.today().seed(), None)));
            let badge = icon_badge(Icon::Calendar, 8, palette);
            item("today-daily", badge, (say!(words, titles.daily), &detail), play)
        }));
        rows.extend(self.last.map(|(id, top, score)| {
            let title = say!(words, today.last, score = grouped(score));
            let texts = (title.as_str(), say!(words, today.review));
            item("today-last", tile_badge(top, palette), texts, Go::Open(Route::review(id)))
        }));
        let play = button("today-play", say!(words, today.play), Go::Back).primary();
        Layout::sheet(say!(words, today.title), vec![list(rows), play])
    }
}
