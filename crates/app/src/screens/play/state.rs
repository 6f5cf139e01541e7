//! Moves, undo and hints, and what they set off.

use alloc::{vec, vec::Vec};

use tilewise_jobs::Answer;
use tilewise_jobs::coaching::Report;
use tilewise_library::{Arrival, Library, LiveGame, Moved, Preferences, Settings, Start, daily};
use tilewise_rules::{Direction, Position};
use tilewise_words::say;

use super::act::Act;
use super::aside::Aside;
use super::autoplay::Autoplay;
use super::coaching::{self, Advice};
use super::motion::Motion;
use super::standing::Standing;
use super::{game_over, layout, speech, status};
use crate::coach_memory::CoachMemory;
use crate::context::{Context, Medium, earliest};
use crate::draw::animation::Change;
use crate::element::Element;
use crate::handles::Shared;
use crate::route::{Go, Retry, Route, Source};
use crate::screen::{Layout, Manner, Screen, Shortcut, Signal};
use crate::sounds::Sound;
use crate::view::Drawing;
use crate::widgets::{board_picture, button, caption, direction_buttons, even_row};
use crate::{Effect, advice};

/// An attempt with no score to beat is kept once it is this many moves long.
const MOVES_WORTH_KEEPING: usize = 100;

pub(crate) struct Play {
    library: Library,
    live: Shared<LiveGame>,
    preferences: Preferences,
    /// The last of the live game's arrivals that has been shown.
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
    pub(crate) fn new(library: Library, live: Shared<LiveGame>, preferences: Preferences) -> Self {
        let (arrival, motion, autoplay, advice, pending, retry, aside) = Default::default();
        Self {
            library,
            live,
            preferences,
            arrival,
            motion,
            autoplay,
            advice,
            pending,
            is_coach_away: false,
            retry,
            is_panel_closed: false,
            has_cheered_record: false,
            has_result_today: false,
            aside,
        }
    }

    /// `None` if the retry of a bookmark is no longer on the board.
    pub(crate) fn retrying(mut self, retry: Retry) -> Option<Self> {
        let under_way = Some(match retry.under_way {
            Some(detour) => Some(detour).filter(|it| it.game == self.live.borrow().id())?,
            None => self.live.borrow_mut().begin_detour(Start::Practice(retry.from, retry.odds))?,
        });
        self.retry = Some(Retry { under_way, ..retry });
        Some(self)
    }

    fn live_retry(&self, live: &LiveGame) -> Option<Retry> {
        self.retry.filter(|retry| retry.under_way.map(|it| it.game) == Some(live.id()))
    }

    fn leave_attempt(&self, live: &mut LiveGame) -> Option<()> {
        let retry = self.live_retry(live).filter(|retry| retry.source == Source::Puzzle)?;
        let Position { score, moves, .. } = *live.position();
        let went_well = retry.original.map_or(moves >= MOVES_WORTH_KEEPING, |it| score > it);
        retry.under_way.map(|attempt| live.end_detour(attempt, went_well))
    }

    fn standing<'a>(&self, live: &'a LiveGame, cx: &Context) -> Standing<'a> {
        let (settings, is_unsaved) = (self.preferences.get(), self.library.is_failing());
        Standing { live, retry: self.live_retry(live), words: cx.words, settings, is_unsaved }
    }

    fn shows_panel(&self, live: &LiveGame) -> bool {
        live.board().is_over() && !self.is_panel_closed
    }

    fn drawing(&self, live: &LiveGame, cx: &Context) -> Drawing {
        let mut drawing = self.motion.drawing(live.board(), cx);
        if let (Some(advice), Some(later)) = (&self.advice, cx.later) {
            later.run(|| advice.mark(&mut drawing, live.board(), cx));
        }
        drawing
    }

    /// Shows a board that has come by other means than a move here.
    fn follow(&mut self, live: &mut LiveGame, cx: &mut Context) {
        let (count, how) = live.arrival();
        if core::mem::replace(&mut self.arrival, count) == count {
            return;
        }
        self.autoplay.stop(cx);
        self.forget_advice(cx);
        (self.motion, self.autoplay.moves, self.is_coach_away) = Default::default();
        (self.is_panel_closed, self.has_cheered_record) = (false, false);
        self.look_around(cx);
        let pace = if how == Arrival::Followed { 0.0 } else { cx.pace };
        self.motion.change(Change::Dealt, cx.now(), pace);
        if how == Arrival::Chosen {
            self.announce_score(&self.standing(live, cx).name(), live, cx);
        }
    }

    fn look_around(&mut self, cx: &Context) {
        self.has_result_today = daily::stored_result(&self.library, cx.today().seed()).is_some();
        self.aside = None;
    }

    fn read_aside(&mut self, live: &mut LiveGame, cx: &Context) {
        if let (None, true, Some(later)) = (&self.aside, cx.is_wide, cx.later) {
            self.aside = Some(later.run(|| Aside::read(&self.library, live)));
        }
    }

    fn aside(&self, live: &LiveGame, cx: &Context) -> Vec<Element<Act>> {
        match (&self.aside, cx.later) {
            _ if !cx.is_wide => Vec::new(),
            (Some(aside), Some(later)) => later.run(|| aside.cards(live, cx)),
            // It holds the place, so that the board does not move when the cards come.
            _ => vec![caption("")],
        }
    }

    fn catch_up(&mut self, live: &mut LiveGame, cx: &mut Context) {
        live.catch_up();
        self.follow(live, cx);
    }

    /// Whatever was said of the old board no longer holds.
    fn forget_advice(&mut self, cx: &mut Context) {
        self.advice = None;
        cx.notices.clear_advice();
        cx.stop_thinking();
    }

    fn announce_score(&self, what: &str, live: &LiveGame, cx: &mut Context) {
        cx.announce(&say!(cx.words, speech.with_score, what, score = live.position().score));
    }

    fn make_move(&mut self, direction: Direction, live: &mut LiveGame, cx: &mut Context) {
        let settings = self.preferences.get();
        let can_set_record = live.scores().best.unassisted > 0 && !live.has_set_record();
        let Some(moved) = live.play(direction, settings.coach_mode) else {
            if !live.board().is_over() {
                cx.announce(&say!(
                    cx.words,
                    speech.blocked,
                    direction = cx.words.direction(direction)
                ));
            }
            return;
        };
        if !settings.help_seen {
            self.preferences.change(|settings| settings.help_seen = true);
        }
        cx.announce(&speech::describe(&moved, cx.words));
        self.forget_advice(cx);
        self.motion.slide(&moved, cx.now(), cx.pace);
        let is_record = can_set_record
            && live.has_set_record()
            && !core::mem::replace(&mut self.has_cheered_record, true);
        self.mark(&moved, is_record, live, cx).play(&self.preferences, cx);
        let strong = moved.reached_goal || moved.is_last;
        if settings.vibration && (strong || moved.gained > 0) {
            cx.ask(Effect::Vibrate { strong });
        }
        if settings.coach_mode && !self.is_coach_away {
            coaching::check(
                moved.before.board,
                direction,
                live,
                &CoachMemory::new(&self.library),
                cx,
            );
        }
    }

    fn mark(
        &mut self,
        moved: &Moved,
        is_record: bool,
        live: &mut LiveGame,
        cx: &mut Context,
    ) -> Sound {
        let (cheer, sound) = speech::mark(moved, is_record, &self.standing(live, cx), cx);
        self.motion.celebrate(cheer, cx.now());
        if moved.before.moves == 0 || moved.is_last {
            self.look_around(cx);
        }
        sound
    }

    fn cursor_moved(&mut self, change: Change, what: &str, live: &LiveGame, cx: &mut Context) {
        self.forget_advice(cx);
        self.is_panel_closed = false;
        self.motion.change(change, cx.now(), cx.pace);
        self.announce_score(what, live, cx);
    }

    /// The game is marked now and not when asked, so a hint that never came costs nothing.
    fn advise(&mut self, advice: Advice, live: &mut LiveGame, cx: &mut Context) {
        self.advice = Some(advice);
        self.catch_up(live, cx);
        if let (Some(advice), Some(later)) = (&self.advice, cx.later) {
            live.note_advice();
            later.run(|| advice.speak(cx));
        }
    }

    fn undo(&mut self, live: &mut LiveGame, cx: &mut Context) -> Option<()> {
        let change = Change::Undone(live.undo()?);
        self.cursor_moved(change, say!(cx.words, speech.undone), live, cx);
        Some(())
    }

    fn act(&mut self, act: Act, live: &mut LiveGame, cx: &mut Context) -> Option<Go> {
        match (act, self.advice) {
            (Act::Move(direction), _) => self.make_move(direction, live, cx),
            (Act::TakeBack, Some(Advice::Slip(lesson))) => {
                self.undo(live, cx)?;
                self.advise(Advice::TakenBack(lesson), live, cx);
            }
            (Act::Undo, _) => self.undo(live, cx)?,
            (Act::Redo, _) => {
                let (before, step) = live.redo()?;
                let change = Change::Moved(before, step);
                self.cursor_moved(change, say!(cx.words, speech.redone), live, cx);
            }
            (Act::Hint, Some(hint @ Advice::Hint(_))) => self.advise(hint, live, cx),
            (Act::Hint, _) if !live.board().is_over() => {
                coaching::ask_for_hint(live, &CoachMemory::new(&self.library), cx)
            }
            (Act::Autoplay, _) => {
                self.forget_advice(cx);
                self.autoplay.start(live, cx);
            }
            (Act::Speed(speed), _) => self.autoplay.set_speed(speed, live),
            (Act::Escape, _) if self.shows_panel(live) && self.retry.is_none() => {
                self.is_panel_closed = true;
            }
            (Act::Panel(is_shown), _) => self.is_panel_closed = !is_shown,
            (Act::ToggleSound, _) => {
                self.preferences.change(|settings| settings.sound = !settings.sound);
                Sound::Merge(6).play(&self.preferences, cx);
            }
            (Act::Escape, None) if !cx.is_thinking() => return Some(Go::Back),
            (Act::Escape, _) => self.forget_advice(cx),
            (Act::Share, _) => cx.share_live_game(Medium::Message),
            (Act::Hint | Act::TakeBack | Act::Stop, _) => {}
        }
        None
    }

    fn autoplay_tick(&mut self, live: &mut LiveGame, cx: &mut Context) {
        if self.autoplay.wake_at().is_none_or(|time| cx.now() < time) {
            return;
        }
        self.catch_up(live, cx);
        let direction = self.autoplay.take_move(cx.now());
        let Some(moved) = direction.and_then(|direction| live.play(direction, true)) else {
            return self.autoplay.stop(cx);
        };
        self.motion.slide(&moved, cx.now(), cx.pace.min(self.autoplay.room()));
        self.motion.gain.take_if(|_| self.autoplay.room() < 1.0);
        let sound = self.mark(&moved, false, live, cx);
        if self.autoplay.room() >= 1.0 || moved.is_last {
            sound.play(&self.preferences, cx);
        }
        self.autoplay.count_move(live, &self.library.games());
        self.autoplay.ask(live, cx);
    }
}

/// Whether this would cost a game its place among the unassisted, and the player may not know it.
fn needs_warning(act: Act, live: &LiveGame, settings: &Settings) -> bool {
    let meta = live.meta();
    let is_help = match act {
        Act::Undo => live.position().moves > 0,
        Act::Hint | Act::Autoplay => !live.board().is_over(),
        _ => false,
    };
    is_help && meta.origin.counts() && !meta.assisted && !settings.accepts_help
}

impl Screen for Play {
    type Action = Act;
    const MANNER: Manner = Manner { swipes: true, ..Manner::page("play") };

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        let shared = self.live.clone();
        let live = &mut *shared.borrow_mut();
        if !matches!(act, Act::Speed(_) | Act::ToggleSound) {
            self.autoplay.stop(cx);
        }
        if matches!(act, Act::Move(_) | Act::Undo | Act::Redo | Act::TakeBack) {
            self.catch_up(live, cx);
        }
        if needs_warning(act, live, &self.preferences.get()) {
            self.pending = Some(act);
            return Some(Go::Open(Route::Assist));
        }
        self.act(act, live, cx)
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        let shared = self.live.clone();
        let live = &mut *shared.borrow_mut();
        match signal {
            Signal::Settled => {
                self.follow(live, cx);
                self.read_aside(live, cx);
            }
            Signal::Shown | Signal::Refresh => self.look_around(cx),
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
                self.catch_up(live, cx);
                return self.act(act, live, cx);
            }
            Signal::Dismissed => cx.later?.run(|| self.leave_attempt(live))?,
            Signal::Closed => live.end_detour(self.retry?.under_way?, true),
            Signal::Tick => self.autoplay_tick(live, cx),
            Signal::Touched { is_down } => self.autoplay.hold(is_down, cx.now()),
            Signal::Answer(Answer::Rated(rating)) => {
                self.autoplay.answered(rating.best);
                self.autoplay_tick(live, cx);
            }
            Signal::Answer(Answer::Coached(Report::Hinted(hint))) => {
                self.advise(Advice::Hint(hint), live, cx);
            }
            Signal::Answer(Answer::Coached(Report::Checked(slip))) => {
                self.advise(Advice::Slip(slip?), live, cx);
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

    fn moving_picture(&self, cx: &Context) -> Option<Drawing> {
        self.motion.moves_only_the_board(cx).then(|| self.drawing(&self.live.borrow(), cx))
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let live = &*self.live.borrow();
        let (words, board, standing) = (cx.words, live.board(), self.standing(live, cx));
        // One line of fixed height, shared by all that comes and goes, so that the board never moves.
        let status = match (&self.advice, cx.later) {
            (Some(Advice::Hint(hint)), Some(later)) => {
                later.run(|| advice::hint_meters(hint, words))
            }
            (Some(Advice::Slip(_)), Some(_)) if !board.is_over() => {
                even_row(vec![button("take-back", say!(words, coach.take_back), Act::TakeBack)])
            }
            _ => {
                let busy = cx.engine_progress().or_else(|| self.autoplay.speeds(words));
                let busy = busy.filter(|_| !board.is_over());
                busy.map_or_else(|| status::status_row(&standing, cx), |busy| even_row(vec![busy]))
            }
        };
        let hint_takes_the_line = matches!(self.advice, Some(Advice::Hint(_)));
        let mut body = vec![status, layout::tools(live, self.autoplay.is_running(), words)];
        body.extend(direction_buttons(words, Act::Move));
        let panel = self.shows_panel(live).then(|| game_over::panel(&standing, &self.motion, cx));
        Layout {
            header: layout::header(
                &standing,
                self.motion.rising_gain(cx),
                self.has_result_today,
                status::way_home(&standing, cx).filter(|_| hint_takes_the_line),
                cx,
            ),
            stage: Some(board_picture(words, board, self.drawing(live, cx), None)),
            body: if panel.is_some() { Vec::new() } else { body },
            panel,
            aside: self.aside(live, cx),
            ..Layout::default()
        }
    }
}
