//! Today's game with its medals, and today's puzzle.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_library::daily::Medal;
use tilewise_library::{Day, DayResult, Library, Link, Start, WholeGame, Year, daily};
use tilewise_rules::face_value;
use tilewise_words::{Words, grouped, listed, say};

use crate::context::Context;
use crate::draw::WIDTH;
use crate::draw::medal::medal_colors;
use crate::element::{Action, Element};
use crate::medals::{medal_name, result_text};
use crate::route::{Go, Puzzles, Route};
use crate::sharing::{share_game, share_result};
use crate::view::{Drawing, Icon, Rect};
use crate::widgets::{body, button, card, even_row, heading, icon_badge, item, list, picture};

pub(super) struct Today {
    day: Day,
    game: Option<WholeGame>,
    result: Option<DayResult>,
    /// Whether the first answer was right.
    puzzle: Option<bool>,
}

impl Today {
    /// What is still in the archive is left out, until the page is refreshed.
    pub(super) fn read(day: Day, library: &Library) -> Self {
        let (seed, games) = (day.seed(), library.games());
        let game = games.of_day(seed).ok().flatten().and_then(|game| games.game(game.id).ok()?);
        let puzzle = library.get::<Year>(Year::of(seed)).and_then(|year| year.puzzle(seed));
        Self { day, game, result: daily::result(library, seed).ok().flatten(), puzzle }
    }

    pub(super) fn share(&self, library: &Library, cx: &mut Context) {
        match (self.result, &self.game) {
            (Some(result), game) => {
                share_result(self.day.seed(), result, game.as_ref(), library, cx)
            }
            (None, Some(game)) => share_game(game, library, cx),
            (None, None) => {}
        }
    }

    pub(super) fn challenge<A: Action>(&self, share: A, cx: &Context) -> Element<A> {
        let words = cx.words;
        let so_far = self.game.as_ref().map(|game| DayResult {
            score: game.summary.position.score,
            assisted: game.summary.meta.assisted,
        });
        let standing = self.result.or(so_far);
        let label = match &self.game {
            None => say!(words, daily.play),
            Some(game) if game.summary.position.board.is_over() => say!(words, daily.board),
            Some(_) => say!(words, daily.resume),
        };
        let rules = self.game.as_ref().map_or(daily::RULES, |whole| whole.game.rules());
        let link = Link::Seed { rules, seed: self.day.seed(), target: None };
        let (play, share) = (
            button("daily-play", label, Go::Play(Start::Link(link))),
            button("daily-share", say!(words, daily.share), share),
        );
        let headline = match self.result {
            Some(result) => result_text(result, words),
            None => say!(words, daily.task).into(),
        };
        card(vec![
            heading(&headline).centered(),
            medals(standing, cx),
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
                let position = saved.summary.position;
                let mut facts = vec![
                    words.score(position.score),
                    say!(words, daily.top_tile, tile = face_value(position.board.top_exponent())),
                    words.moves(position.moves),
                ];
                facts.extend(
                    saved.summary.meta.assisted.then(|| say!(words, terms.assisted).into()),
                );
                listed(&facts)
            }
        }
    }

    pub(super) fn puzzle<A>(&self, cx: &Context) -> Element<A> {
        let (words, open) = (cx.words, Go::Open(Route::Puzzles(Puzzles::Daily(self.day))));
        let (at, icon) = match self.puzzle {
            None => (0, Icon::Hint),
            Some(is_right) => (1 + usize::from(is_right), Icon::Check),
        };
        let texts = (say!(words, daily.puzzle), say!(words, daily.puzzle_state, at));
        list(vec![item("daily-puzzle", icon_badge(icon, 10, cx.palette), texts, open)])
    }
}

/// The three targets. Once the game has begun, those that it has not reached are blank.
fn medals<A>(standing: Option<DayResult>, cx: &Context) -> Element<A> {
    let reached = standing.and_then(DayResult::medal);
    let (words, palette, mut drawing) = (cx.words, cx.palette, Drawing::blank(300.0));
    let mut targets = Vec::new();
    for (place, medal) in (0u8..).zip(Medal::ALL) {
        let column = Rect::new(f32::from(place) * WIDTH / 3.0, 228.0, WIDTH / 3.0, 64.0);
        let disc = Rect::new(column.center().0 - 90.0, 22.0, 180.0, 180.0);
        if reached == Some(medal) {
            drawing.fill(disc.scaled(1.22), WIDTH, palette.accent);
            drawing.fill(disc.scaled(1.11), WIDTH, palette.surface);
        }
        let is_above = standing.is_some() && reached.map(Medal::target) < Some(medal.target());
        let colors = if is_above { (palette.well, palette.muted) } else { medal_colors(medal) };
        drawing.medal(medal, disc, colors);
        let target = format!("{} {}", medal_name(medal, words), grouped(medal.target()));
        drawing.label(&target, column.scaled(0.88), 42.0, palette.ink);
        targets.push(target);
    }
    picture("medals", &listed(&targets), drawing)
}
