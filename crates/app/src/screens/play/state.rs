//! Moves, undo and hints, and what they set off.

use alloc::{vec, vec::Vec};

use tilewise_jobs::Answer;
use tilewise_jobs::coaching::Report;
use tilewise_rules::{Direction, Position};
use tilewise_words::say;

use super::act::Act;
use super::aside::Aside;
use super::autoplay::Autoplay;
use super::coaching::{self, Advice};
use super::motion::Motion;
use super::standing::Standing;
use super::{game_over, layout, speech, status};
use crate::context::{Context, Medium, earliest};
use crate::draw::animation::Change;
use crate::medals::RESULT_MOVES;
use crate::route::{Go, Retry, Route, Source};
use crate::screen::{Layout, Manner, Screen, Shortcut, Signal};
use crate::session::{Arrival, Moved, Session, Start};
use crate::sounds::Sound;
use crate::view::{Drawing, Widget};
use crate::widgets::{board_picture, caption, direction_buttons, even_row};
use crate::{Effect, advice};

/// An attempt with no score to beat is kept once it is this many moves long.
const MOVES_WORTH_KEEPING: usize = 100;

#[derive(Default)]
pub(crate) struct Play {
    /// The last of the session's arrivals that has been shown.
    arrival: u32,
    motion: Motion,
    autoplay: Autoplay,
    advice: Option<Advice>,
    /// What the player asked for, while they are told that it counts as assistance.
    pending: Option<Act>,
    /// Coach mode keeps quiet after a failure, or every move would repeat it.
    is_coach_away: bool,
    /// It lies over the page that it was started from.
    retry: Option<Retry>,
    is_panel_closed: bool,
    /// A game's record is cheered once, however often undo takes it back.
    has_cheered_record: bool,
    has_result_today: bool,
    /// `None` while it is out of date, or there is no room for it.
    aside: Option<Aside>,
}

impl Play {
    pub(crate) fn retry(retry: Retry, session: &mut Session) -> Option<Self> {
        let under_way = Some(match retry.under_way {
            Some(digression) => session.resume_digression(digression)?,
            None => session.digress(Start::Practice(retry.from, retry.odds))?,
        });
        Some(Self { retry: Some(Retry { under_way, ..retry }), ..Self::default() })
    }

    fn live_retry(&self, session: &Session) -> Option<Retry> {
        self.retry
            .filter(|retry| retry.under_way.map(|it| it.retry) == Some(session.live().meta.id))
    }

    fn leave_attempt(&self, session: &mut Session) -> Option<()> {
        let retry = self.live_retry(session).filter(|retry| retry.source == Source::Puzzle)?;
        let Position { score, moves, .. } = *session.position();
        let went_well = retry.original.map_or(moves >= MOVES_WORTH_KEEPING, |it| score > it);
        retry.under_way.filter(|_| !went_well).map(|attempt| session.abandon_digression(attempt))
    }

    fn standing<'a>(&self, session: &'a Session, cx: &Context) -> Standing<'a> {
        Standing { session, retry: self.live_retry(session), words: cx.words }
    }

    fn shows_panel(&self, session: &Session) -> bool {
        session.board().is_over() && !self.is_panel_closed
    }

    fn drawing(&self, session: &Session, cx: &Context) -> Drawing {
        let mut drawing = self.motion.drawing(session.board(), cx);
        if let (Some(advice), Some(later)) = (&self.advice, cx.later) {
            later.run(|| advice.mark(&mut drawing, session.board(), cx));
        }
        drawing
    }

    /// Shows a board that has come by other means than a move here.
    fn follow(&mut self, session: &mut Session, cx: &mut Context) {
        let (count, how) = session.arrival();
        if core::mem::replace(&mut self.arrival, count) == count {
            return;
        }
        self.autoplay.stop(cx);
        self.forget_advice(cx);
        (self.motion, self.autoplay.moves, self.is_coach_away) = Default::default();
        (self.is_panel_closed, self.has_cheered_record) = (false, false);
        self.look_around(session, cx);
        let pace = if how == Arrival::Followed { 0.0 } else { cx.pace };
        self.motion.change(Change::Dealt, cx.now(), pace);
        if how == Arrival::Chosen {
            self.announce_score(&self.standing(session, cx).name(), session, cx);
        }
    }

    fn look_around(&mut self, session: &mut Session, cx: &Context) {
        self.has_result_today = session.has_result_of(cx.today());
        self.aside = None;
    }

    fn read_aside(&mut self, session: &mut Session, cx: &Context) {
        if let (None, true, Some(later)) = (&self.aside, cx.is_wide, cx.later) {
            self.aside = Some(later.run(|| Aside::read(session)));
        }
    }

    fn aside(&self, session: &Session, cx: &Context) -> Vec<Widget> {
        match (&self.aside, cx.later) {
            _ if !cx.is_wide => Vec::new(),
            (Some(aside), Some(later)) => later.run(|| aside.cards(session, cx)),
            // It holds the place, so that the board does not move when the cards come.
            _ => vec![caption("")],
        }
    }

    fn catch_up(&mut self, session: &mut Session, cx: &mut Context) {
        session.catch_up_with_other_tabs();
        self.follow(session, cx);
    }

    /// Whatever was said of the old board no longer holds.
    fn forget_advice(&mut self, cx: &mut Context) {
        self.advice = None;
        cx.notices.clear_advice();
        cx.stop_thinking();
    }

    fn announce_score(&self, what: &str, session: &Session, cx: &mut Context) {
        cx.announce(&say!(cx.words, speech.with_score, what, score = session.position().score));
    }

    fn make_move(&mut self, direction: Direction, session: &mut Session, cx: &mut Context) {
        let can_set_record =
            session.best(session.rules()).unassisted > 0 && !session.has_set_record();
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
        let is_record = can_set_record
            && session.has_set_record()
            && !core::mem::replace(&mut self.has_cheered_record, true);
        self.mark(&moved, is_record, session, cx).play(session, cx);
        let strong = moved.reached_goal || moved.is_last;
        if session.settings().vibration && (strong || moved.gained > 0) {
            cx.ask(Effect::Vibrate { strong });
        }
        if session.assistance().coach_mode && !self.is_coach_away {
            coaching::check(moved.before.board, direction, session, cx);
        }
    }

    fn mark(
        &mut self,
        moved: &Moved,
        is_record: bool,
        session: &mut Session,
        cx: &mut Context,
    ) -> Sound {
        let (cheer, sound) = speech::mark(moved, is_record, &self.standing(session, cx), cx);
        self.motion.celebrate(cheer, cx.now());
        if moved.before.moves == 0 || moved.is_last || moved.before.moves + 1 == RESULT_MOVES {
            self.look_around(session, cx);
        }
        sound
    }

    fn cursor_moved(&mut self, change: Change, what: &str, session: &Session, cx: &mut Context) {
        self.forget_advice(cx);
        self.is_panel_closed = false;
        self.motion.change(change, cx.now(), cx.pace);
        self.announce_score(what, session, cx);
    }

    /// The game is marked now and not when asked, so a hint that never came costs nothing.
    fn advise(&mut self, advice: Advice, session: &mut Session, cx: &mut Context) {
        self.advice = Some(advice);
        self.catch_up(session, cx);
        if let (Some(advice), Some(later)) = (&self.advice, cx.later) {
            session.note_advice();
            later.run(|| advice.speak(cx));
        }
    }

    fn undo(&mut self, session: &mut Session, cx: &mut Context) -> Option<()> {
        let change = Change::Undone(session.undo()?);
        self.cursor_moved(change, say!(cx.words, speech.undone), session, cx);
        Some(())
    }

    fn act(&mut self, act: Act, session: &mut Session, cx: &mut Context) -> Option<Go> {
        match (act, self.advice) {
            (Act::Move(direction), _) => self.make_move(direction, session, cx),
            (Act::TakeBack, Some(Advice::Slip(lesson))) => {
                self.undo(session, cx)?;
                self.advise(Advice::TakenBack(lesson), session, cx);
            }
            (Act::Undo, _) => self.undo(session, cx)?,
            (Act::Redo, _) => {
                let (before, step) = session.redo()?;
                let change = Change::Moved(before, step);
                self.cursor_moved(change, say!(cx.words, speech.redone), session, cx);
            }
            (Act::Hint, Some(hint @ Advice::Hint(_))) => self.advise(hint, session, cx),
            (Act::Hint, _) if !session.board().is_over() => coaching::ask_for_hint(session, cx),
            (Act::Autoplay, _) => {
                self.forget_advice(cx);
                self.autoplay.start(session, cx);
            }
            (Act::Speed(speed), _) => self.autoplay.set_speed(speed, session),
            (Act::Escape, _) if self.shows_panel(session) && self.retry.is_none() => {
                self.is_panel_closed = true;
            }
            (Act::Panel(is_shown), _) => self.is_panel_closed = !is_shown,
            (Act::ToggleSound, _) => {
                let is_on = !session.settings().sound;
                session.change_settings(|settings| settings.sound = is_on);
                Sound::Merge(6).play(session, cx);
            }
            (Act::Escape, None) if !cx.is_thinking() => return Some(Go::Back),
            (Act::Escape, _) => self.forget_advice(cx),
            (Act::Share, _) => cx.share_live_game(Medium::Message),
            (Act::Hint | Act::TakeBack | Act::Stop, _) => {}
        }
        None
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
        let sound = self.mark(&moved, false, session, cx);
        if self.autoplay.room() >= 1.0 || moved.is_last {
            sound.play(session, cx);
        }
        self.autoplay.count_move(session);
        self.autoplay.ask(session, cx);
    }
}

/// Whether this would cost a game its place among the unassisted, and the player may not know it.
fn needs_warning(act: Act, session: &Session) -> bool {
    let (meta, assistance) = (&session.live().meta, session.assistance());
    let is_help = match act {
        Act::Undo => session.position().moves > 0,
        Act::Hint | Act::Autoplay => !session.board().is_over(),
        _ => false,
    };
    is_help && meta.origin.counts() && !meta.assisted && !assistance.is_understood
}

impl Screen for Play {
    type Action = Act;
    const MANNER: Manner = Manner { swipes: true, ..Manner::page("play") };

    fn update(&mut self, act: Act, session: &mut Session, cx: &mut Context) -> Option<Go> {
        if !matches!(act, Act::Speed(_) | Act::ToggleSound) {
            self.autoplay.stop(cx);
        }
        if matches!(act, Act::Move(_) | Act::Undo | Act::Redo | Act::TakeBack) {
            self.catch_up(session, cx);
        }
        if needs_warning(act, session) {
            self.pending = Some(act);
            return Some(Go::Open(Route::Assist));
        }
        self.act(act, session, cx)
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Settled => {
                self.follow(session, cx);
                self.read_aside(session, cx);
            }
            Signal::Shown | Signal::Refresh => self.look_around(session, cx),
            Signal::Covered => {
                self.autoplay.stop(cx);
                cx.notices.clear_advice();
                // Advice that came behind a sheet would mark the game unseen.
                cx.stop_thinking();
            }
            Signal::EngineFailed => {
                self.autoplay.stop(cx);
                self.is_coach_away = true;
            }
            Signal::Returned(_) => {
                let act = self.pending.take()?;
                self.catch_up(session, cx);
                return self.act(act, session, cx);
            }
            Signal::Dismissed => cx.later?.run(|| self.leave_attempt(session))?,
            Signal::Closed => {
                let digression = self.retry?.under_way?;
                cx.later?.run(|| session.end_digression(digression));
            }
            Signal::Tick => self.autoplay_tick(session, cx),
            Signal::Touched { is_down } => self.autoplay.hold(is_down, cx.now()),
            Signal::Answer(Answer::Rated(rating)) => {
                self.autoplay.answered(rating.best);
                self.autoplay_tick(session, cx);
            }
            Signal::Answer(Answer::Coached(Report::Hinted(hint))) => {
                self.advise(Advice::Hint(hint), session, cx);
            }
            Signal::Answer(Answer::Coached(Report::Checked(slip))) => {
                self.advise(Advice::Slip(slip?), session, cx);
            }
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
            Shortcut::Escape => Act::Escape,
            _ => return None,
        })
    }

    fn bookmark(&self) -> Option<Route> {
        self.retry.map(Route::Retry)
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
        let status = match (&self.advice, cx.later) {
            (Some(Advice::Hint(hint)), Some(later)) => {
                later.run(|| advice::hint_meters(hint, words))
            }
            _ => {
                let busy = cx.engine_progress().or_else(|| self.autoplay.speeds(words));
                let busy = busy.filter(|_| !board.is_over());
                busy.map_or_else(|| status::status_row(&standing, cx), |busy| even_row(vec![busy]))
            }
        };
        let hint_takes_the_line = matches!(self.advice, Some(Advice::Hint(_)));
        let mut body = vec![status, layout::tools(session, self.autoplay.is_running(), words)];
        body.extend(direction_buttons(words, Act::Move));
        let panel =
            self.shows_panel(session).then(|| game_over::panel(&standing, &self.motion, cx));
        Layout {
            header: layout::header(
                &standing,
                self.motion.rising_gain(cx),
                self.has_result_today,
                status::way_home(&standing, cx).filter(|_| hint_takes_the_line),
                cx,
            ),
            stage: Some(board_picture(words, board, self.drawing(session, cx), None)),
            body: if panel.is_some() { Vec::new() } else { body },
            panel,
            aside: self.aside(session, cx),
            ..Layout::default()
        }
    }
}
