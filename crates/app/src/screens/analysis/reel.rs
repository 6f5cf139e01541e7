//! Moves with a cursor that can be put anywhere, or left to run.

use tilewise_rules::{Game, Odds, Position, Step};

use crate::context::{Context, earliest};
use crate::draw::animation::{Animation, Change, moving};
use crate::view::Drawing;

/// How long a position stays on show at the usual speed.
pub(super) const STEP_MS: f64 = 260.0;
/// After a longer gap between frames, as when the page was hidden, it does not rush to catch up.
const LONGEST_LAG_MS: f64 = 300.0;

pub(super) struct Reel {
    /// Its own cursor is the position on show.
    pub game: Game,
    pub end: Position,
    animation: Option<Animation>,
    next_step_at: Option<f64>,
}

impl Reel {
    /// At its start, from which its moves are counted.
    pub(super) fn new(start: Position, odds: Odds, steps: &[Step]) -> Self {
        let mut game = Game::from_position(Position { moves: 0, ..start }, odds, None);
        steps.iter().for_each(|&step| _ = game.record(step));
        let end = *game.position();
        game.seek(0);
        Self { game, end, animation: None, next_step_at: None }
    }

    pub(super) fn cursor(&self) -> usize {
        self.game.position().moves
    }

    pub(super) fn next_step(&self) -> Option<Step> {
        self.game.step_from(self.cursor())
    }

    /// A neighbouring position is slid to, at this `pace`.
    pub(super) fn go_to(&mut self, moves: usize, pace: f64, cx: &Context) {
        let (before, moves) = (*self.game.position(), moves.min(self.end.moves));
        self.game.seek(moves);
        let change = match (self.game.step_from(before.moves), self.game.step_from(moves)) {
            (Some(step), _) if moves == before.moves + 1 => Some(Change::Moved(before.board, step)),
            (_, Some(step)) if moves + 1 == before.moves => Some(Change::Undone(step)),
            _ => None,
        };
        self.animation = change.and_then(|change| Animation::new(change, cx.now(), pace));
    }

    pub(super) fn is_running(&self) -> bool {
        self.next_step_at.is_some()
    }

    pub(super) fn run_after(&mut self, ms: f64, cx: &Context) {
        self.next_step_at = Some(cx.now() + ms);
    }

    /// Whether it was running.
    pub(super) fn pause(&mut self) -> bool {
        self.next_step_at.take().is_some()
    }

    /// `stay_ms` says how long the position after so many moves stays on show.
    pub(super) fn tick(&mut self, stay_ms: &dyn Fn(usize) -> f64, pace: f64, cx: &Context) {
        let Some(due) = self.next_step_at.filter(|&at| at <= cx.now()) else { return };
        let (mut moves, mut at) = (self.cursor(), due.max(cx.now() - LONGEST_LAG_MS));
        while at <= cx.now() && moves < self.end.moves {
            moves += 1;
            at += stay_ms(moves);
        }
        // A slide must end before the next begins.
        self.go_to(moves, pace.min(stay_ms(moves) / STEP_MS), cx);
        self.next_step_at = (moves < self.end.moves).then_some(at);
    }

    pub(super) fn wake_at(&self, cx: &Context) -> Option<f64> {
        earliest(&[cx.frames_until(self.animation.map(|it| it.ends_at())), self.next_step_at])
    }

    pub(super) fn drawing(&self, cx: &Context) -> Drawing {
        moving(&self.game.position().board, self.animation, cx.now(), cx.palette)
    }
}
