//! Today's game with its medals, and today's puzzle.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_rules::{Rules, face_value};
use tilewise_words::{Words, grouped, listed, say};

use crate::calendar::Day;
use crate::context::Context;
use crate::draw::WIDTH;
use crate::medals::{DayResult, Medal, RESULT_MOVES};
use crate::route::{Go, Puzzles, Route};
use crate::saves::SavedGame;
use crate::session::{Session, Start};
use crate::shared_link::Link;
use crate::sharing::{share_game, share_result};
use crate::view::{Action, Drawing, Icon, Rect, Widget};
use crate::widgets::{body, button, card, even_row, heading, icon_badge, item, list, picture};

pub(super) struct Today {
    day: Day,
    game: Option<SavedGame>,
    result: Option<DayResult>,
    /// Whether the first answer was right.
    puzzle: Option<bool>,
}

impl Today {
    pub(super) fn read(day: Day, session: &mut Session) -> Self {
        let (result, puzzle) = (session.result_of_day(day), session.puzzle_of_day(day));
        Self { day, game: session.game_of_day(day), result, puzzle }
    }

    pub(super) fn share(&self, session: &mut Session, cx: &mut Context) {
        match (self.result, self.game.as_ref().map(|game| game.meta.id)) {
            (Some(result), id) => {
                let game = id.and_then(|id| session.load_whole(id));
                share_result(self.day.seed(), result, game.as_ref(), cx);
            }
            (None, Some(id)) => share_game(id, session, cx),
            (None, None) => {}
        }
    }

    pub(super) fn challenge(&self, share: impl Action, cx: &Context) -> Widget {
        let words = cx.words;
        let so_far = self.game.as_ref().map(|game| DayResult {
            score: game.game().position().score,
            assisted: game.meta.assisted,
        });
        let standing = self.result.or(so_far);
        let label = match &self.game {
            None => say!(words, daily.play),
            Some(game) if game.game().position().board.is_over() => say!(words, daily.board),
            Some(_) => say!(words, daily.resume),
        };
        let link = Link::Seed { rules: Rules::default(), seed: self.day.seed(), target: None };
        let (play, share) = (
            button("daily-play", label, Go::Play(Start::Link(link))),
            button("daily-share", say!(words, daily.share), share),
        );
        let headline = match self.result {
            Some(result) => result.text(words),
            None => say!(words, daily.task, moves = RESULT_MOVES),
        };
        card(vec![
            heading(&headline).centered(),
            medals(standing.and_then(DayResult::medal), cx),
            body(&self.progress(words)),
            even_row(match (self.result, standing) {
                (Some(_), _) => vec![play, share.primary()],
                (None, Some(_)) => vec![play.primary(), share],
                (None, None) => vec![play.primary()],
            }),
        ])
    }

    fn progress(&self, words: Words) -> String {
        match (self.result, &self.game) {
            (Some(result), _) if result.assisted => say!(words, daily.fixed_assisted).into(),
            (Some(_), _) => say!(words, daily.fixed).into(),
            (None, None) => say!(words, daily.invitation).into(),
            (None, Some(saved)) => {
                let position = saved.game().position();
                let mut facts = vec![
                    words.score(position.score),
                    say!(words, daily.top_tile, tile = face_value(position.board.top_exponent())),
                    words.moves(position.moves),
                ];
                facts.extend(saved.meta.assisted.then(|| say!(words, terms.assisted).into()));
                listed(&facts)
            }
        }
    }

    pub(super) fn puzzle(&self, cx: &Context) -> Widget {
        let (words, open) = (cx.words, Go::Open(Route::Puzzles(Puzzles::Daily(self.day))));
        let (at, icon) = match self.puzzle {
            None => (0, Icon::Hint),
            Some(is_right) => (1 + usize::from(is_right), Icon::Check),
        };
        let texts = (say!(words, daily.puzzle), say!(words, daily.puzzle_state, at));
        list(vec![item("daily-puzzle", icon_badge(icon, 10, cx.palette), texts, open)])
    }
}

/// The three targets. Once one is reached, those above it are blank.
fn medals(reached: Option<Medal>, cx: &Context) -> Widget {
    let (words, palette, mut drawing) = (cx.words, cx.palette, Drawing::blank(300.0));
    let mut targets = Vec::new();
    for (place, medal) in (0u8..).zip(Medal::ALL) {
        let column = Rect::new(f32::from(place) * WIDTH / 3.0, 228.0, WIDTH / 3.0, 64.0);
        let disc = Rect::new(column.center().0 - 90.0, 22.0, 180.0, 180.0);
        if reached == Some(medal) {
            drawing.fill(disc.scaled(1.22), WIDTH, palette.accent);
            drawing.fill(disc.scaled(1.11), WIDTH, palette.surface);
        }
        let is_above = reached.is_some_and(|reached| reached.target() < medal.target());
        let colors = if is_above { (palette.well, palette.muted) } else { medal.colors() };
        drawing.medal(medal, disc, colors);
        let target = format!("{} {}", medal.name(words), grouped(medal.target()));
        drawing.label(&target, column.scaled(0.88), 42.0, palette.ink);
        targets.push(target);
    }
    picture("medals", &listed(&targets), drawing)
}
