//! A stored game with a cursor that can be moved, or left to run.

use alloc::vec::Vec;

use tilewise_rules::{Game, Odds, Position, Step, Transcript, replay};

use crate::context::{Context, earliest};
use crate::draw::animation::{Animation, Change};
use crate::saves::{Meta, SavedGame};

const STEP_MS: f64 = 260.0;
/// Smaller tiles come too quickly to be worth a jump.
const FIRST_MILESTONE: u8 = 6;

pub(super) struct Playback {
    pub meta: Meta,
    /// The moves up to the stored game's undo cursor. Its own cursor is the position shown.
    pub game: Game,
    pub end: Position,
    /// Each new top tile, and the move count at which it stands on the board.
    pub milestones: Vec<(u8, usize)>,
    pub can_export: bool,
    pub are_odds_guessed: bool,
    pub animation: Option<Animation>,
    next_step_at: Option<f64>,
}

impl Playback {
    pub(super) fn new(saved: &SavedGame, are_odds_guessed: bool) -> Self {
        let stored = saved.game();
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
        let (meta, end) = (saved.meta, *game.position());
        Self {
            meta,
            game,
            end,
            milestones,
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

    pub(super) fn known_odds(&self) -> Option<Odds> {
        (!self.are_odds_guessed).then_some(self.game.rules().odds)
    }

    pub(super) fn transcript(&self) -> Transcript {
        Transcript { start: self.game.first().board, steps: self.game.steps().into() }
    }

    pub(super) fn go_to(&mut self, moves: usize, cx: &Context) {
        let (before, moves) = (*self.game.position(), moves.min(self.end.moves));
        self.game.seek(moves);
        let change = match (self.game.step_from(before.moves), self.game.step_from(moves)) {
            (Some(step), _) if moves == before.moves + 1 => Some(Change::Moved(before.board, step)),
            (_, Some(step)) if moves + 1 == before.moves => Some(Change::Undone(step)),
            _ => None,
        };
        self.animation = change.and_then(|change| Animation::new(change, cx.now(), cx.pace));
    }

    pub(super) fn is_running(&self) -> bool {
        self.next_step_at.is_some()
    }

    /// Returns where to run from: the start, once the end has been reached.
    pub(super) fn run(&mut self, cx: &Context) -> usize {
        self.next_step_at = Some(cx.now() + STEP_MS / 2.0);
        if self.cursor() == self.end.moves { 0 } else { self.cursor() }
    }

    /// Whether it was running.
    pub(super) fn pause(&mut self) -> bool {
        self.next_step_at.take().is_some()
    }

    pub(super) fn tick(&mut self, cx: &Context) {
        if self.next_step_at.is_some_and(|at| at <= cx.now()) {
            self.go_to(self.cursor() + 1, cx);
            self.next_step_at = (self.cursor() < self.end.moves).then_some(cx.now() + STEP_MS);
        }
    }

    pub(super) fn wake_at(&self, cx: &Context) -> Option<f64> {
        earliest(&[cx.frames_until(self.animation.map(|it| it.ends_at())), self.next_step_at])
    }
}
