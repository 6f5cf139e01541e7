//! Going through a stored game: replay, with the engine's review laid over it.

mod review;
mod screen;

use alloc::{format, vec::Vec};

use tilewise_rules::{Game, Position, Transcript, vrs};

use super::Page;
use crate::App;
use crate::app::earliest;
use crate::calendar::Day;
use crate::draw::animation::{Animation, Change};
use crate::saves::{GameId, Meta, SavedGame};
use review::Review;

const PLAYBACK_MS: f64 = 260.0;
/// Smaller tiles come too quickly to be worth a jump.
const FIRST_MILESTONE: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StudyAction {
    Open { id: GameId, review: bool },
    Previous,
    Next,
    Scrub,
    GoTo(usize),
    TogglePlayback,
    Review,
    CancelReview,
    Decisive,
    TryAgain,
    SameSeed,
    SaveReplay,
    CopyReplay,
}

pub(super) struct Study {
    meta: Meta,
    /// The moves up to the stored game's undo cursor. Its own cursor is the position shown.
    game: Game,
    pub end: Position,
    /// Each new top tile, and the move count at which it stands on the board.
    milestones: Vec<(u8, usize)>,
    can_export: bool,
    animation: Option<Animation>,
    next_step_at: Option<f64>,
    review: Option<Review>,
}

impl Study {
    fn new(saved: &SavedGame) -> Self {
        let stored = saved.game();
        let start = Position { moves: 0, ..*stored.first() };
        let mut game = Game::from_position(start, stored.rules().odds, stored.seed());
        let can_export = start.score == 0 && vrs::write(&game.transcript()).is_some();
        let (mut milestones, mut top) =
            (Vec::new(), start.board.top_exponent().max(FIRST_MILESTONE - 1));
        for step in stored.transcript().steps {
            game.record(step);
            if game.position().board.top_exponent() > top {
                top += 1;
                milestones.push((top, game.position().moves));
            }
        }
        let end = *game.position();
        Self {
            meta: saved.meta,
            game,
            end,
            milestones,
            can_export,
            animation: None,
            next_step_at: None,
            review: None,
        }
    }

    fn cursor(&self) -> usize {
        self.game.position().moves
    }

    fn transcript(&self) -> Transcript {
        Transcript { start: self.game.first().board, steps: self.game.steps().into() }
    }

    fn go_to(&mut self, moves: usize, now: f64, pace: f64) {
        let (before, moves) = (*self.game.position(), moves.min(self.end.moves));
        self.game.seek(moves);
        let change = match (self.game.step_from(before.moves), self.game.step_from(moves)) {
            (Some(step), _) if moves == before.moves + 1 => Some(Change::Moved(before.board, step)),
            (_, Some(step)) if moves + 1 == before.moves => Some(Change::Undone(step)),
            _ => None,
        };
        self.animation = change.and_then(|change| Animation::new(change, now, pace));
    }
}

impl App {
    pub(crate) fn study_act(&mut self, action: StudyAction, value: usize) {
        if let StudyAction::Open { id, review } = action {
            return self.open_study(id, review);
        }
        let (now, pace) = (self.moment.now, self.pace());
        let Some(study) = &mut self.pages.study else { return };
        let was_playing = study.next_step_at.take().is_some();
        let (position, rules, seed) =
            (*study.game.position(), study.game.rules(), study.game.seed());
        let target = match action {
            StudyAction::Previous => position.moves.saturating_sub(1),
            StudyAction::Next => position.moves + 1,
            StudyAction::Scrub => value,
            StudyAction::GoTo(moves) => moves,
            StudyAction::Decisive => {
                study.review.as_ref().map_or(0, |review| review.decisive[value])
            }
            StudyAction::TogglePlayback if was_playing => return,
            StudyAction::TogglePlayback => {
                study.next_step_at = Some(now + PLAYBACK_MS / 2.0);
                if position.moves == study.end.moves { 0 } else { position.moves }
            }
            StudyAction::Review => return self.start_review(),
            StudyAction::CancelReview => return self.cancel_review(),
            StudyAction::TryAgain => {
                let study = self.pages.study.take();
                self.practise(position, rules.odds);
                (self.pages.study, self.pages.retry) = (study, Some(self.play.live.meta.id));
                return;
            }
            StudyAction::SameSeed => {
                return seed.map_or((), |seed| self.play_seed(rules, seed, None, true));
            }
            StudyAction::SaveReplay | StudyAction::CopyReplay => {
                return self.export(action == StudyAction::SaveReplay);
            }
            StudyAction::Open { .. } => return,
        };
        study.go_to(target, now, pace);
        if let Some(review) = &mut study.review {
            review.leads = false;
        }
        // A slider speaks for itself.
        if action != StudyAction::Scrub {
            self.announce_study_position();
        }
    }

    pub(super) fn open_study(&mut self, id: GameId, review: bool) {
        let Some(mut saved) = SavedGame::load(&mut self.vault, id) else {
            return self.report_missing_game();
        };
        saved.load_earlier(&mut self.vault);
        (self.pages.study, self.pages.retry) = (Some(Study::new(&saved)), None);
        self.open(Page::Study);
        if review {
            self.start_review();
        }
    }

    fn export(&mut self, as_file: bool) {
        let Some(study) = &self.pages.study else { return };
        if !as_file {
            return vrs::write(&study.transcript()).map_or((), |text| self.copy(text));
        }
        let day = Day::of(study.meta.updated, self.moment.zone_minutes);
        let name = format!(
            "tilewise-{}-{}-{}.vrs",
            day.text(),
            study.game.rules().size.name(),
            study.end.score
        );
        if let Some(bytes) = vrs::write_file(&study.transcript()) {
            self.save_file(name, bytes);
        }
    }

    pub(super) fn study_tick(&mut self) {
        let (now, pace) = (self.moment.now, self.pace());
        if let Some(study) =
            self.pages.study.as_mut().filter(|study| study.next_step_at.is_some_and(|at| at <= now))
        {
            study.go_to(study.cursor() + 1, now, pace);
            study.next_step_at = (study.cursor() < study.end.moves).then_some(now + PLAYBACK_MS);
        }
    }

    pub(super) fn study_wake_at(&self) -> Option<f64> {
        let study = self.pages.study.as_ref()?;
        earliest(&[
            self.frames_until(study.animation.map(|animation| animation.ends_at())),
            study.next_step_at,
        ])
    }
}
