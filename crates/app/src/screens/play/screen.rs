//! Moves, undo and hints, and what they set off.

use alloc::{boxed::Box, format, string::String, vec};

use tilewise_jobs::Answer;
use tilewise_jobs::coaching::Report;
use tilewise_library::{Arrival, Library, LiveGame, Moved, Preferences, Settings, Start};
use tilewise_rules::{Direction, Position, Size};
use tilewise_words::say;

use super::act::Act;
use super::aside::Aside;
use super::autoplay::Autoplay;
use super::coaching::{self, Advice};
use super::motion::Motion;
use super::race::Race;
use super::standing::Standing;
use super::{attempt, layout, result, speech, status};
use crate::coach_memory::CoachMemory;
use crate::context::{Context, Medium, earliest};
use crate::course::{Course, Reminder};
use crate::draw::animation::Change;
use crate::element::Element;
use crate::handles::Shared;
use crate::route::{AUTOPLAY, Go, Retry, Route, Source};
use crate::screen::{Layout, Manner, Screen, Shortcut, Signal};
use crate::sounds::Sound;
use crate::view::{Drawing, Kind};
use crate::widgets::{board_picture, caption, direction_buttons, panel, row, scenery_picture};
use crate::{Effect, advice};

/// An attempt with no score to beat is kept once it is this many moves long.
const MOVES_WORTH_KEEPING: usize = 100;
/// Swipes that follow a win within this time were already under way, and leave its card up.
const WIN_MS: f64 = 1500.0;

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
    /// When the goal was made, for as long as its card is shown.
    won_at: Option<f64>,
    /// For the result card, and the language that it is in.
    finding: Option<(String, &'static str)>,
    /// A game's record is cheered once, however often undo takes it back.
    has_cheered_record: bool,
    /// `None` while it is out of date, or there is no room for it.
    aside: Option<Aside>,
    /// `None` until it has been looked for in this game.
    reminder: Option<Option<Box<dyn Reminder>>>,
    /// Likewise.
    race: Option<Option<Race>>,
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
            won_at: None,
            finding: None,
            has_cheered_record: false,
            aside,
            reminder: None,
            race: None,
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

    fn shows_result(&self, live: &LiveGame) -> bool {
        live.board().is_over() || self.won_at.is_some()
    }

    fn read_finding(&mut self, live: &LiveGame, cx: &Context) {
        let language = cx.words.language.code;
        let known = self.finding.take().filter(|(_, written_in)| *written_in == language);
        let read = || Some((cx.later?.run(|| result::finding(live, cx)), language));
        self.finding = self.shows_result(live).then(|| known.or_else(read)).flatten();
    }

    fn drawing(&self, live: &LiveGame, cx: &Context) -> Drawing {
        let mut drawing = self.motion.drawing(live.board(), cx);
        if let Some((advice, later)) = self.advice.as_ref().zip(cx.later) {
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
        (self.won_at, self.finding, self.aside, self.has_cheered_record) = Default::default();
        (self.reminder, self.race) = (None, None);
        let pace = if matches!(how, Arrival::Followed | Arrival::Resumed) { 0.0 } else { cx.pace };
        self.motion.change(Change::Dealt, cx.now(), pace);
        if how == Arrival::Chosen {
            self.announce_score(&self.standing(live, cx).name(), live, cx);
        }
    }

    /// What stands above the board during play. A message has that place to itself.
    fn voice(&self, standing: &Standing, cx: &Context) -> Option<Element<Act>> {
        let resting = || layout::bring_back(standing).filter(|_| cx.notices.is_empty());
        let reminder = || {
            let text = self.reminder.as_ref()?.as_ref()?.text(cx.words)?;
            cx.notices.is_empty().then(|| panel(say!(cx.words, titles.learn), vec![caption(&text)]))
        };
        let race = || {
            let race = self.race.as_ref()?.as_ref().filter(|_| cx.notices.is_empty())?;
            cx.later?.run(|| race.view(standing.live, cx))
        };
        self.autoplay.speeds(cx.words).or_else(resting).or_else(race).or_else(reminder)
    }

    /// The course and ghosts are in the later part, and the board never waits for it.
    fn find_voices(&mut self, live: &LiveGame, cx: &Context) {
        if let (None, Some(later)) = (&self.race, cx.later) {
            self.race = Some(later.run(|| Race::read(&self.library, live)));
        }
        if let (None, Some(later)) = (&self.reminder, cx.later) {
            let is_taught = live.rules().size == Size::STANDARD && live.meta().origin.counts();
            let course = Course::new(&self.library);
            self.reminder = Some(is_taught.then(|| later.run(|| course.reminder())).flatten());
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
        let reminder = self.reminder.as_mut().and_then(Option::as_mut);
        let miss = reminder
            .and_then(|it| it.note(&moved.before.board, direction).then(|| it.text(cx.words))?);
        let described = speech::describe(&moved, cx.words);
        cx.announce(&miss.map_or(described.clone(), |miss| format!("{described} {miss}")));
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
                CoachMemory::new(&self.library),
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
        let (cheer, sound) =
            speech::mark(moved, (is_record, self.motion.chain()), &self.standing(live, cx), cx);
        self.motion.celebrate(cheer, cx.now());
        let is_made = attempt::success(moved, &self.standing(live, cx)).is_some();
        let is_won =
            (is_made || moved.reached_goal && self.retry.is_none()) && !self.autoplay.is_running();
        let recent = self.won_at.filter(|at| cx.now() < at + WIN_MS);
        self.won_at = is_won.then(|| cx.now()).or(recent);
        self.finding.take_if(|_| moved.is_last);
        sound
    }

    fn cursor_moved(&mut self, change: Change, what: &str, live: &LiveGame, cx: &mut Context) {
        self.forget_advice(cx);
        self.won_at = None;
        self.motion.change(change, cx.now(), cx.pace);
        self.announce_score(what, live, cx);
    }

    /// The game is marked now and not when asked, so a hint that never came costs nothing.
    fn advise(&mut self, advice: Advice, live: &mut LiveGame, cx: &mut Context) {
        self.advice = Some(advice);
        self.catch_up(live, cx);
        if let Some((advice, later)) = self.advice.as_ref().zip(cx.later) {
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
            // A result card has Undo in the place of Take back.
            (Act::TakeBack | Act::Undo, Some(Advice::Slip(lesson))) => {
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
                coaching::ask_for_hint(live, CoachMemory::new(&self.library), cx)
            }
            (Act::Autoplay, _) => {
                self.forget_advice(cx);
                self.won_at = None;
                self.autoplay.start(live, cx);
            }
            (Act::Speed(speed), _) => self.autoplay.set_speed(speed, live),
            (Act::Escape | Act::PlayOn, _) if self.won_at.is_some() => self.won_at = None,
            (Act::Escape, None) if !cx.is_thinking() => return Some(Go::Back),
            (Act::Escape, _) => self.forget_advice(cx),
            (Act::Share, _) => cx.share_live_game(Medium::Message),
            (Act::Hint | Act::TakeBack | Act::Stop | Act::PlayOn, _) => {}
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
        if !matches!(act, Act::Speed(_)) {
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
        if let Signal::Returned(AUTOPLAY) = signal {
            return self.update(Act::Autoplay, cx);
        }
        let shared = self.live.clone();
        let live = &mut *shared.borrow_mut();
        match signal {
            Signal::Settled => {
                self.follow(live, cx);
                self.read_finding(live, cx);
                self.find_voices(live, cx);
                let known = self.aside.take();
                self.aside = cx
                    .is_wide
                    .then(|| known.unwrap_or_else(|| Aside::read(&self.library, live, cx)));
            }
            Signal::Shown => (self.aside, self.reminder) = (None, None),
            Signal::Refresh => (self.aside, self.race) = (None, None),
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
            Signal::Dismissed => self.leave_attempt(live)?,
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
            Shortcut::Undo if !self.preferences.get().hides_undo => Act::Undo,
            Shortcut::Redo => Act::Redo,
            Shortcut::Hint if !self.preferences.get().hides_hint => Act::Hint,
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
        let mut readout = match self.advice.as_ref().zip(cx.later) {
            Some((Advice::Hint(hint), later)) => later.run(|| advice::hint_meters(hint, words)),
            _ => {
                let progress = cx.engine_progress().filter(|_| !board.is_over());
                row(vec![progress.unwrap_or_else(|| status::status(&standing, cx).centered())])
            }
        };
        readout.widget.kind = Kind::Readout;
        let (panel, tools) = if self.shows_result(live) {
            let finding = self.finding.as_ref().map_or("", |(finding, _)| finding);
            let (opacity, is_ready) = (self.motion.panel_opacity(cx), !self.ignores_input(cx));
            let card = result::card(&standing, finding, (opacity, is_ready), cx);
            (Some(card), result::buttons(&standing, is_ready, cx))
        } else {
            let can_take_back = matches!(self.advice, Some(Advice::Slip(_)));
            (
                self.voice(&standing, cx),
                layout::tools(&standing, self.autoplay.is_running(), can_take_back),
            )
        };
        let mut body = vec![readout, tools];
        body.extend(direction_buttons(words, Act::Move));
        let way_back = match standing.way_home() {
            Some(go) => Some((say!(words, play.own_game), go)),
            None if cx.notices.is_offering(say!(words, reports.bring_back), words) => None,
            None => standing.way_to_replaced().map(|go| (say!(words, reports.bring_back), go)),
        };
        let way_back = way_back.filter(|_| !panel.iter().chain(&body).any(|it| it.binds("home")));
        Layout {
            header: layout::header(&standing, self.motion.rising_gain(cx), way_back),
            scenery: Some(scenery_picture(board.top_exponent(), board.size().goal(), cx.palette)),
            stage: Some(board_picture(words, board, self.drawing(live, cx), None)),
            panel,
            body,
            aside: self.aside.as_ref().map(|aside| aside.cards(live, cx)).unwrap_or_default(),
            ..Layout::default()
        }
    }
}
