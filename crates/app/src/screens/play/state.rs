//! Moves, undo and hints, and what they set off.

use alloc::vec;

use tilewise_jobs::{Answer, Job, Rating};
use tilewise_rules::{Direction, Odds, Position};

use super::act::Act;
use super::autoplay::Autoplay;
use super::motion::Motion;
use super::standing::Standing;
use super::{layout, speech};
use crate::context::{Context, earliest};
use crate::draw::animation::Change;
use crate::route::Go;
use crate::saves::GameId;
use crate::screen::{Layout, Manner, Screen, Shortcut, Signal};
use crate::session::{Arrival, Session, Start};
use crate::view::Drawing;
use crate::widgets::{board_picture, direction_buttons, even_row};
use crate::words::say;
use crate::{Effect, advice, sharing};

const HINT_MS: u32 = 30;

#[derive(Default)]
pub(crate) struct Play {
    /// The last of the session's arrivals that has been shown.
    arrival: u32,
    motion: Motion,
    autoplay: Autoplay,
    hint: Option<Rating>,
    retry: Option<Retry>,
}

/// A second try at a game, over the page that it was started from.
struct Retry {
    attempt: GameId,
    original: u64,
}

impl Play {
    pub(crate) fn retry(from: Position, odds: Odds, original: u64, session: &mut Session) -> Self {
        let attempt = session.digress(Start::Practice(from, odds));
        Self { retry: Some(Retry { attempt, original }), ..Self::default() }
    }

    fn standing<'a>(&self, session: &'a Session, cx: &Context) -> Standing<'a> {
        let retry = self.retry.as_ref().filter(|retry| retry.attempt == session.live().meta.id);
        Standing { session, original: retry.map(|retry| retry.original), words: cx.words }
    }

    fn drawing(&self, session: &Session, cx: &Context) -> Drawing {
        self.motion.drawing(session.board(), self.hint.and_then(|hint| hint.best), cx)
    }

    /// Shows a board that has come by other means than a move here.
    fn follow(&mut self, session: &Session, cx: &mut Context) {
        let (count, how) = session.arrival();
        if core::mem::replace(&mut self.arrival, count) == count {
            return;
        }
        self.autoplay.stop(cx);
        self.forget_advice(cx);
        self.motion = Motion::default();
        let pace = if how == Arrival::Followed { 0.0 } else { cx.pace };
        self.motion.change(Change::Dealt, cx.now(), pace);
        if how == Arrival::Chosen {
            self.announce_score(&self.standing(session, cx).name(), session, cx);
        }
    }

    fn catch_up(&mut self, session: &mut Session, cx: &mut Context) {
        session.catch_up_with_other_tabs();
        self.follow(session, cx);
    }

    /// Whatever was said of the old board no longer holds.
    fn forget_advice(&mut self, cx: &mut Context) {
        self.hint = None;
        cx.stop_thinking();
    }

    fn announce_score(&self, what: &str, session: &Session, cx: &mut Context) {
        cx.announce(&say!(cx.words, speech.with_score, what, score = session.position().score));
    }

    fn make_move(&mut self, direction: Direction, session: &mut Session, cx: &mut Context) {
        let Some(moved) = session.play(direction, false) else {
            if !session.board().is_over() {
                cx.announce(&say!(
                    cx.words,
                    speech.blocked,
                    direction = cx.words.direction(direction)
                ));
            }
            return;
        };
        cx.announce(&speech::describe(&moved, cx.words));
        self.forget_advice(cx);
        self.motion.slide(&moved, cx.now(), cx.pace);
        speech::tell_milestone(&moved, &self.standing(session, cx), cx);
        let strong = moved.reached_goal || moved.is_last;
        if session.settings().vibration && (strong || moved.gained > 0) {
            cx.ask(Effect::Vibrate { strong });
        }
    }

    fn cursor_moved(&mut self, change: Change, what: &str, session: &Session, cx: &mut Context) {
        self.forget_advice(cx);
        self.motion.change(change, cx.now(), cx.pace);
        self.announce_score(what, session, cx);
    }

    fn ask_for_hint(&mut self, session: &Session, cx: &mut Context) {
        let (board, odds) = (*session.board(), session.rules().odds);
        if !board.is_over() && self.hint.is_none() {
            cx.think(Job::Rate { board, odds, millis: HINT_MS });
        }
    }

    /// The game is marked now and not when asked, so a hint that never came costs nothing.
    fn show_hint(&mut self, rating: Rating, session: &mut Session, cx: &mut Context) {
        self.hint = Some(rating);
        self.catch_up(session, cx);
        if let (Some(hint), Some(later)) = (&self.hint, cx.later) {
            session.note_advice();
            later.run(|| cx.announce(&advice::sentence(hint, cx.words)));
        }
    }

    fn autoplay_tick(&mut self, session: &mut Session, cx: &mut Context) {
        if self.autoplay.wake_at().is_none_or(|time| cx.now() < time) {
            return;
        }
        self.catch_up(session, cx);
        let direction = self.autoplay.take_move(cx.now());
        let Some(moved) = direction.and_then(|direction| session.play(direction, true)) else {
            return self.autoplay.stop(cx);
        };
        self.motion.slide(&moved, cx.now(), cx.pace.min(self.autoplay.room()));
        self.motion.gain.take_if(|_| self.autoplay.room() < 1.0);
        speech::tell_milestone(&moved, &self.standing(session, cx), cx);
        self.autoplay.ask(session, cx);
    }
}

impl Screen for Play {
    type Action = Act;
    const MANNER: Manner = Manner { swipes: true, ..Manner::page("play") };

    fn update(&mut self, act: Act, session: &mut Session, cx: &mut Context) -> Option<Go> {
        if !matches!(act, Act::Speed(_)) {
            self.autoplay.stop(cx);
        }
        if matches!(act, Act::Move(_) | Act::Undo | Act::Redo) {
            self.catch_up(session, cx);
        }
        match act {
            Act::Move(direction) => self.make_move(direction, session, cx),
            Act::Undo => {
                let change = Change::Undone(session.undo()?);
                self.cursor_moved(change, say!(cx.words, speech.undone), session, cx);
            }
            Act::Redo => {
                let (before, step) = session.redo()?;
                let change = Change::Moved(before, step);
                self.cursor_moved(change, say!(cx.words, speech.redone), session, cx);
            }
            Act::Hint => self.ask_for_hint(session, cx),
            Act::Autoplay => {
                self.forget_advice(cx);
                self.autoplay.start(session, cx);
            }
            Act::Speed(speed) => self.autoplay.set_speed(speed),
            Act::Stop => {}
            Act::Share => sharing::share_game(session.live().meta.id, session, cx),
        }
        None
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Settled => self.follow(session, cx),
            Signal::Covered | Signal::EngineFailed => self.autoplay.stop(cx),
            Signal::Closed => session.end_digression(self.retry.as_ref()?.attempt),
            Signal::Tick => self.autoplay_tick(session, cx),
            Signal::Touched { is_down } => self.autoplay.hold(is_down, cx.now()),
            Signal::Answer(Answer::Rated(rating)) if self.autoplay.is_running() => {
                self.autoplay.answered(rating.best);
                self.autoplay_tick(session, cx);
            }
            Signal::Answer(Answer::Rated(rating)) => self.show_hint(rating, session, cx),
            _ => {}
        }
        None
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Act> {
        Some(match shortcut {
            _ if self.autoplay.is_running() => Act::Stop,
            Shortcut::Arrow(direction) | Shortcut::Swipe(direction) => Act::Move(direction),
            Shortcut::Undo => Act::Undo,
            Shortcut::Redo => Act::Redo,
            Shortcut::Hint => Act::Hint,
            _ => return None,
        })
    }

    fn ignores_input(&self, cx: &Context) -> bool {
        self.motion.guard_ends(cx).is_some()
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        earliest(&[self.motion.wake_at(cx), self.autoplay.wake_at()])
    }

    fn moving_picture(&self, session: &Session, cx: &Context) -> Option<Drawing> {
        self.motion.moves_only_the_board(cx).then(|| self.drawing(session, cx))
    }

    fn view(&self, session: &Session, cx: &Context) -> Layout {
        let (words, board, standing) = (cx.words, session.board(), self.standing(session, cx));
        // One line of fixed height, shared by all that comes and goes, so that the board never moves.
        let status = match (&self.hint, cx.later) {
            (Some(hint), Some(later)) => later.run(|| advice::meters(hint, words)),
            _ => {
                let busy = cx.engine_progress().or_else(|| self.autoplay.speeds(words));
                even_row(vec![busy.unwrap_or_else(|| layout::status(&standing, cx)).centered()])
            }
        };
        let mut body = vec![status, layout::tools(session, self.autoplay.is_running(), words)];
        body.extend(direction_buttons(words, Act::Move));
        Layout {
            header: layout::header(&standing, self.motion.rising_gain(cx)),
            stage: Some(board_picture(words, board, self.drawing(session, cx), None)),
            panel: board.is_over().then(|| layout::game_over(&standing, &self.motion, cx)),
            body,
            ..Layout::default()
        }
    }
}
