//! Hint and autoplay.

use tilewise_rules::Direction;

use crate::action::Action;
use crate::thinking::Purpose;
use crate::view::Widget;
use crate::widgets::choice;
use crate::{App, Job, Rating};

const HINT_MS: u32 = 30;
/// For each speed: the least time between moves, and the time to think.
const SPEEDS: [(f64, u32); 4] = [(700.0, 40), (220.0, 20), (60.0, 8), (0.0, 1)];
const DEFAULT_SPEED: usize = 1;
/// A lifted finger may have been choosing a speed; this is how long that takes to be reported.
const CHOICE_FOLLOWS_LIFT_MS: f64 = 300.0;

pub(super) struct Assist {
    pub hint: Option<Rating>,
    autoplay: Option<Autoplay>,
    speed: usize,
}

impl Default for Assist {
    fn default() -> Self {
        Self { hint: None, autoplay: None, speed: DEFAULT_SPEED }
    }
}

#[derive(Default)]
struct Autoplay {
    ready: Option<Direction>,
    moved_at: f64,
    /// Set by a touch: no move is made, and autoplay ends at this time unless a speed is chosen.
    ends_at: Option<f64>,
}

impl App {
    fn rate_live_board(&mut self, purpose: Purpose, millis: u32) {
        self.think(
            purpose,
            Job::Rate { board: *self.play.board(), odds: self.play.rules().odds, millis },
        );
    }

    pub(crate) fn ask_for_hint(&mut self) {
        if !self.play.board().is_over() && self.play.assist.hint.is_none() {
            self.rate_live_board(Purpose::Hint, HINT_MS);
        }
    }

    /// The game is marked now and not when asked, so a hint that never came costs nothing.
    pub(crate) fn show_hint(&mut self, rating: Rating) {
        self.play.assist.hint = Some(rating);
        self.catch_up_with_other_tabs();
        if self.play.assist.hint.is_some() {
            self.play.live.meta.assisted = true;
            self.save_live_game();
            self.vault.mark_seen(&self.play.live);
            self.announce(rating.sentence(self.words()));
        }
    }

    pub(super) fn forget_advice(&mut self) {
        self.play.assist.hint = None;
        if self.thinking.purpose == Some(Purpose::Hint) {
            self.stop_thinking();
        }
    }

    pub(super) fn is_autoplaying(&self) -> bool {
        self.play.assist.autoplay.is_some()
    }

    pub(crate) fn start_autoplay(&mut self) {
        self.forget_advice();
        self.play.assist.autoplay = Some(Autoplay::default());
        self.announce(self.words().say("Autoplay started.", "已开始自动模式。").into());
        self.ask_for_next_move();
    }

    fn ask_for_next_move(&mut self) {
        if self.play.board().is_over() {
            self.play.assist.autoplay = None;
        } else {
            self.rate_live_board(Purpose::Autoplay, SPEEDS[self.play.assist.speed].1);
        }
    }

    /// Whether it was running.
    pub(crate) fn stop_autoplay(&mut self) -> bool {
        let was_running = self.play.assist.autoplay.take().is_some();
        if was_running {
            self.stop_thinking();
            self.announce(self.words().say("Autoplay stopped.", "已停止自动模式。").into());
        }
        was_running
    }

    /// Stopping on touch-down would swap the buttons under the finger, so a touch only holds it.
    pub(crate) fn hold_autoplay(&mut self, is_down: bool) {
        match &mut self.play.assist.autoplay {
            Some(autoplay) if is_down => autoplay.ends_at = Some(f64::INFINITY),
            Some(Autoplay { ends_at: Some(ends_at), .. }) => {
                *ends_at = self.moment.now + CHOICE_FOLLOWS_LIFT_MS
            }
            _ => {}
        }
    }

    pub(crate) fn set_autoplay_speed(&mut self, speed: usize) {
        self.play.assist.speed = speed;
        if let Some(autoplay) = &mut self.play.assist.autoplay {
            autoplay.ends_at = None;
        }
    }

    pub(crate) fn autoplay_answered(&mut self, rating: Rating) {
        if let Some(autoplay) = &mut self.play.assist.autoplay {
            autoplay.ready = rating.best;
        }
        self.autoplay_tick();
    }

    pub(super) fn autoplay_wake_at(&self) -> Option<f64> {
        let autoplay = self.play.assist.autoplay.as_ref()?;
        let next_move =
            autoplay.ready.map(|_| autoplay.moved_at + SPEEDS[self.play.assist.speed].0);
        autoplay.ends_at.or(next_move).filter(|time| time.is_finite())
    }

    pub(crate) fn autoplay_tick(&mut self) {
        if self.autoplay_wake_at().is_none_or(|time| self.moment.now < time) {
            return;
        }
        self.catch_up_with_other_tabs();
        let Some(Autoplay { ready: Some(direction), ends_at: None, .. }) =
            self.play.assist.autoplay
        else {
            self.stop_autoplay();
            return;
        };
        self.play.assist.autoplay =
            Some(Autoplay { moved_at: self.moment.now, ..Autoplay::default() });
        self.play.live.meta.assisted = true;
        // A slide must end before the next begins, or tiles would seem to jump.
        let room = SPEEDS[self.play.assist.speed].0 / SPEEDS[DEFAULT_SPEED].0;
        self.make_move(direction, self.pace().min(room));
        if room < 1.0 {
            self.play.gain = None;
        }
        self.ask_for_next_move();
    }

    pub(super) fn autoplay_speeds(&self) -> Option<Widget> {
        let words = self.words();
        let names = [
            words.say("Slow", "慢"),
            words.say("Medium", "中"),
            words.say("Fast", "快"),
            words.say("Turbo", "极速"),
        ];
        let label = words.say("Autoplay speed", "自动模式速度");
        self.is_autoplaying().then(|| {
            choice("autoplay-speed", label, &names, self.play.assist.speed, Action::AutoplaySpeed)
                .compact()
        })
    }
}
