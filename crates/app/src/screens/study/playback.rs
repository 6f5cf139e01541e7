//! A stored game with a cursor that can be moved, or left to run.

use alloc::{string::String, vec, vec::Vec};

use tilewise_library::{GameId, Meta, Summary, WholeGame};
use tilewise_rules::replay::{self, Details};
use tilewise_rules::{Game, Position, Step, Transcript};

use crate::context::{Context, earliest};
use crate::draw::animation::{Animation, Change};

const STEP_MS: f64 = 260.0;
/// How many times faster than a step of [`STEP_MS`]. After these comes real time.
pub(super) const SPEEDS: [u8; 3] = [1, 5, 50];
/// After a longer gap between frames, as when the page was hidden, it does not rush to catch up.
const LONGEST_LAG_MS: f64 = 300.0;
/// Smaller tiles come too quickly to be worth a jump.
const FIRST_MILESTONE: u8 = 6;

pub(super) struct Playback {
    pub id: GameId,
    pub meta: Meta,
    /// The moves up to the stored game's undo cursor. Its own cursor is the position shown.
    pub game: Game,
    pub end: Position,
    /// Each new top tile, and the move count at which it stands on the board.
    pub milestones: Vec<(u8, usize)>,
    details: Details,
    /// The sum of the known times after each number of moves. Empty if there are none.
    clock: Vec<u64>,
    pub speed: usize,
    pub can_export: bool,
    pub are_odds_guessed: bool,
    pub animation: Option<Animation>,
    next_step_at: Option<f64>,
}

impl Playback {
    pub(super) fn new(whole: &WholeGame) -> Self {
        let (stored, details) = (&whole.game, whole.details());
        let Summary { id, meta, are_odds_guessed, .. } = whole.summary;
        let start = Position { moves: 0, ..*stored.first() };
        let mut game = Game::from_position(start, stored.rules().odds, stored.seed());
        let can_export = start.score == 0 && replay::write(&game.transcript(), None).is_some();
        let mut milestones = Vec::new();
        let mut top = start.board.top_exponent().max(FIRST_MILESTONE - 1);
        for step in stored.transcript().steps {
            game.record(step);
            if game.position().board.top_exponent() > top {
                top += 1;
                milestones.push((top, game.position().moves));
            }
        }
        let mut clock = vec![0];
        for ms in &details.times {
            clock.push(clock[clock.len() - 1] + u64::from(ms.unwrap_or(0)));
        }
        if clock.last() == Some(&0) {
            clock = Vec::new();
        }
        let end = *game.position();
        Self {
            id,
            meta,
            game,
            end,
            milestones,
            details,
            clock,
            speed: 0,
            can_export,
            are_odds_guessed,
            animation: None,
            next_step_at: None,
        }
    }

    pub(super) fn cursor(&self) -> usize {
        self.game.position().moves
    }

    pub(super) fn next_step(&self) -> Option<Step> {
        self.game.step_from(self.cursor())
    }

    pub(super) fn is_timed(&self) -> bool {
        !self.clock.is_empty()
    }

    /// Of the move at this index.
    pub(super) fn time_of(&self, index: usize) -> Option<u32> {
        *self.details.times.get(index)?
    }

    /// The play time after this many moves, if each has a time. Replays give the first none.
    pub(super) fn clock_at(&self, moves: usize) -> Option<u64> {
        let is_known = self.details.times.get(..moves)?.iter().skip(1).all(Option::is_some);
        self.clock.get(moves).copied().filter(|_| is_known)
    }

    pub(super) fn export(&self) -> Option<String> {
        let odds = (!self.are_odds_guessed).then_some(self.game.rules().odds);
        replay::write_in_detail(&self.transcript(), odds, &self.details)
    }

    pub(super) fn transcript(&self) -> Transcript {
        Transcript { start: self.game.first().board, steps: self.game.steps().into() }
    }

    pub(super) fn go_to(&mut self, moves: usize, cx: &Context) {
        self.slide_to(moves, cx.now(), cx.pace);
    }

    fn slide_to(&mut self, moves: usize, now: f64, pace: f64) {
        let (before, moves) = (*self.game.position(), moves.min(self.end.moves));
        self.game.seek(moves);
        let change = match (self.game.step_from(before.moves), self.game.step_from(moves)) {
            (Some(step), _) if moves == before.moves + 1 => Some(Change::Moved(before.board, step)),
            (_, Some(step)) if moves + 1 == before.moves => Some(Change::Undone(step)),
            _ => None,
        };
        self.animation = change.and_then(|change| Animation::new(change, now, pace));
    }

    pub(super) fn is_running(&self) -> bool {
        self.next_step_at.is_some()
    }

    /// How long the position after this many moves stays on show.
    fn stay_ms(&self, moves: usize) -> f64 {
        match SPEEDS.get(self.speed) {
            Some(&speed) => STEP_MS / f64::from(speed),
            None => self.time_of(moves).map_or(STEP_MS, f64::from),
        }
    }

    /// Returns where to run from: the start, once the end has been reached.
    pub(super) fn run(&mut self, cx: &Context) -> usize {
        let from = if self.cursor() == self.end.moves { 0 } else { self.cursor() };
        self.next_step_at = Some(cx.now() + self.stay_ms(from).min(STEP_MS / 2.0));
        from
    }

    /// Whether it was running.
    pub(super) fn pause(&mut self) -> bool {
        self.next_step_at.take().is_some()
    }

    pub(super) fn tick(&mut self, cx: &Context) {
        let Some(due) = self.next_step_at.filter(|&at| at <= cx.now()) else { return };
        let (mut moves, mut at) = (self.cursor(), due.max(cx.now() - LONGEST_LAG_MS));
        while at <= cx.now() && moves < self.end.moves {
            moves += 1;
            at += self.stay_ms(moves);
        }
        // A slide must end before the next begins.
        self.slide_to(moves, cx.now(), cx.pace.min(self.stay_ms(moves) / STEP_MS));
        self.next_step_at = (moves < self.end.moves).then_some(at);
    }

    pub(super) fn wake_at(&self, cx: &Context) -> Option<f64> {
        earliest(&[cx.frames_until(self.animation.map(|it| it.ends_at())), self.next_step_at])
    }
}
