//! The engine playing on, at a pace that the player chooses.

use tilewise_jobs::Job;
use tilewise_library::{Choices, Games, LiveGame, Own};
use tilewise_rules::Direction;
use tilewise_words::{Words, say};

use super::act::Act;
use crate::context::Context;
use crate::element::Element;
use crate::widgets::{choice, panel};

/// For each speed: the least time between moves, and the time to think.
const SPEEDS: [(f64, u32); 4] = [(700.0, 40), (220.0, 20), (60.0, 8), (0.0, 1)];
/// At this speed a slide takes its usual time.
const UNHURRIED: usize = 1;
/// A lifted finger may have been choosing a speed; this is how long that takes to be reported.
const CHOICE_FOLLOWS_LIFT_MS: f64 = 300.0;

/// After this many of its moves, a game no longer shows how the player plays.
const MOVES_TO_DISOWN: usize = 20;

#[derive(Default)]
pub(super) struct Autoplay {
    /// Made in this game.
    pub moves: usize,
    run: Option<Run>,
    speed: usize,
}

#[derive(Default)]
struct Run {
    ready: Option<Direction>,
    moved_at: f64,
    /// Set by a touch: no move is made, and the run ends at this time unless a speed is chosen.
    ends_at: Option<f64>,
}

impl Autoplay {
    pub(super) fn is_running(&self) -> bool {
        self.run.is_some()
    }

    pub(super) fn start(&mut self, live: &LiveGame, cx: &mut Context) {
        (self.run, self.speed) =
            (Some(Run::default()), live.choices().autoplay_speed.min(SPEEDS.len() - 1));
        cx.announce(say!(cx.words, speech.autoplay_started));
        self.ask(live, cx);
    }

    pub(super) fn ask(&mut self, live: &LiveGame, cx: &mut Context) {
        let (board, odds) = (*live.board(), live.rules().odds);
        if board.is_over() {
            self.run = None;
        } else {
            cx.think(Job::Rate { board, odds, millis: SPEEDS[self.speed].1 });
        }
    }

    pub(super) fn answered(&mut self, best: Option<Direction>) {
        self.run.iter_mut().for_each(|run| run.ready = best);
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        if self.run.take().is_some() {
            cx.stop_thinking();
            cx.announce(say!(cx.words, speech.autoplay_stopped));
        }
    }

    /// Stopping on touch-down would swap the buttons under the finger, so a touch only holds it.
    pub(super) fn hold(&mut self, is_down: bool, now: f64) {
        match &mut self.run {
            Some(run) if is_down => run.ends_at = Some(f64::INFINITY),
            Some(Run { ends_at: Some(ends_at), .. }) => *ends_at = now + CHOICE_FOLLOWS_LIFT_MS,
            _ => {}
        }
    }

    pub(super) fn set_speed(&mut self, speed: usize, live: &LiveGame) {
        live.choose(Choices { autoplay_speed: speed, ..live.choices() });
        self.speed = speed;
        self.run.iter_mut().for_each(|run| run.ends_at = None);
    }

    pub(super) fn wake_at(&self) -> Option<f64> {
        let run = self.run.as_ref()?;
        let next_move = run.ready.map(|_| run.moved_at + SPEEDS[self.speed].0);
        run.ends_at.or(next_move).filter(|time| time.is_finite())
    }

    /// Once its time has come: the move to make, or `None` if a touch has ended the run.
    pub(super) fn take_move(&mut self, now: f64) -> Option<Direction> {
        let run = self.run.as_mut().filter(|run| run.ends_at.is_none())?;
        core::mem::replace(run, Run { moved_at: now, ..Run::default() }).ready
    }

    pub(super) fn count_move(&mut self, live: &LiveGame, games: &Games) {
        self.moves += 1;
        if self.moves == MOVES_TO_DISOWN && live.meta().origin.counts() {
            games.note(live.id(), &Own(false));
        }
    }

    /// The slowest pace at which a slide ends before the next begins.
    pub(super) fn room(&self) -> f64 {
        SPEEDS[self.speed].0 / SPEEDS[UNHURRIED].0
    }

    pub(super) fn speeds(&self, words: Words) -> Option<Element<Act>> {
        let names = [0, 1, 2, 3].map(|at| say!(words, play.speed, at));
        let label = say!(words, play.speed_label);
        self.is_running().then(|| {
            let speeds = choice("autoplay-speed", label, &names, self.speed, Act::Speed).compact();
            panel(say!(words, play.autoplay), [speeds].into())
        })
    }
}
