//! The daily challenge: one seed for each local date.

use alloc::{format, vec};

use tilewise_rules::{Rules, face_value};

use crate::calendar::Day;
use crate::context::Context;
use crate::draw::WIDTH;
use crate::route::Go;
use crate::saves::{DaysPlayed, GameId, SavedGame};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::session::{Session, Start};
use crate::shared_link::Link;
use crate::sharing::share_game;
use crate::view::{Action, Drawing, Rect, Widget};
use crate::widgets::{body, button, caption, card, even_row, heading, picture, stat};
use crate::words::{listed, say};

const DAYS_SHOWN: usize = 7;

#[derive(Default)]
pub(super) struct Daily {
    days: DaysPlayed,
    game: Option<SavedGame>,
}

#[derive(Clone)]
pub(super) struct Share(GameId);

impl Action for Share {}

impl Screen for Daily {
    type Action = Share;
    const MANNER: Manner = Manner::page("daily");

    fn update(&mut self, share: Share, session: &mut Session, cx: &mut Context) -> Option<Go> {
        share_game(share.0, session, cx);
        None
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, _: &mut Context) -> Option<Go> {
        if let Signal::Shown | Signal::Refresh = signal {
            *self = Self { game: session.todays_game(), days: session.days_played() };
        }
        None
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        cx.midnight()
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let body = vec![self.challenge(cx), self.streaks(cx)];
        Layout { body, ..Layout::page(cx.words, say!(cx.words, titles.daily)) }
    }
}

impl Daily {
    fn challenge(&self, cx: &Context) -> Widget {
        let (words, today) = (cx.words, cx.today());
        let link = Link::Seed { rules: Rules::default(), seed: today.seed(), target: None };
        let play = |label| button("daily-play", label, Go::Play(Start::Link(link))).primary();
        let Some(saved) = &self.game else {
            let invitation = body(say!(words, daily.invitation));
            return card(vec![heading(&today.text()), invitation, play(say!(words, daily.play))]);
        };
        let position = saved.game().position();
        let mut facts = vec![
            words.score(position.score),
            say!(words, daily.top_tile, tile = face_value(position.board.top_exponent())),
            words.moves(position.moves),
        ];
        facts.extend(saved.meta.assisted.then(|| say!(words, terms.assisted).into()));
        let label = match position.board.is_over() {
            true => say!(words, daily.result),
            false => say!(words, daily.resume),
        };
        let share = button("daily-share", say!(words, daily.share), Share(saved.meta.id));
        card(vec![
            heading(&today.text()),
            body(&listed(&facts)),
            even_row(vec![play(label), share]),
        ])
    }

    fn streaks(&self, cx: &Context) -> Widget {
        let (words, today, days) = (cx.words, cx.today(), &self.days);
        let was_played = |ago: &usize| days.contains(Day(today.0.saturating_sub(*ago)));
        let recent = (0..DAYS_SHOWN).filter(was_played).count();
        card(vec![
            even_row(vec![
                stat(say!(words, daily.streak), format!("{}", days.streak(today))),
                stat(say!(words, daily.longest), format!("{}", days.runs().max().unwrap_or(0))),
                stat(say!(words, daily.days), format!("{}", days.runs().sum::<usize>())),
            ]),
            picture("week", &say!(words, daily.week, days = recent), self.week(cx)),
            caption(say!(words, daily.rule)),
        ])
    }

    fn week(&self, cx: &Context) -> Drawing {
        let (palette, side) = (cx.palette, WIDTH / DAYS_SHOWN as f32);
        let mut drawing = Drawing::blank(side);
        for place in 0..DAYS_SHOWN {
            let day = Day((cx.today().0 + place + 1).saturating_sub(DAYS_SHOWN));
            let rect = Rect::new(place as f32 * side, 0.0, side, side).scaled(0.84);
            let (fill, ink) = match self.days.contains(day) {
                true => (palette.accent, palette.ground),
                false => (palette.well, palette.muted),
            };
            if day == cx.today() {
                drawing.fill(rect.scaled(1.14), side, palette.button);
            }
            drawing.fill(rect, side, fill);
            drawing.label(&format!("{}", day.civil().2), rect, 48.0, ink);
        }
        drawing
    }
}
