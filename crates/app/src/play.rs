//! The game in progress: moves, undo, and what they set off.

mod assist;
mod bests;
mod games;
mod screen;
mod sharing;

use alloc::{format, string::String};

use tilewise_rules::{Board, Direction, Game, Rules, Step, face_value};

use crate::app::{Random, earliest};
use crate::draw::animation::{Animation, Change};
use crate::draw::confetti;
use crate::saves::{DaysPlayed, GameId, Meta, Origin, SavedGame, Vault};
use crate::{App, Effect};
use assist::Assist;
use bests::Bests;

/// After the last move, input is ignored for this long.
const GUARD_MS: f64 = 1000.0;
const GAIN_MS: f64 = 600.0;
/// A longer pause between moves counts as this much play time.
const LONGEST_THOUGHT_MS: f64 = 60_000.0;

pub(crate) struct Play {
    pub live: SavedGame,
    pub bests: Bests,
    last_input: Option<f64>,
    animation: Option<Animation>,
    /// Points, and when they were gained.
    gain: Option<(u64, f64)>,
    ended_at: Option<f64>,
    celebrated_at: Option<f64>,
    /// The last move made the goal tile.
    reached_goal: bool,
    assist: Assist,
    /// The last query that was opened, and the game that the page's address leads to.
    link: String,
    linked_game: Option<GameId>,
    /// The text last sent to the clipboard, in case it does not arrive.
    pub copied: String,
}

impl Play {
    pub(crate) fn resume(vault: &mut Vault, random: &mut Random, date: u64) -> Self {
        let live = vault.game_to_resume().unwrap_or_else(|| {
            let meta = Meta::new(GameId::new(date, random.draw()), Origin::Played, date);
            SavedGame::new(meta, Game::new(Rules::default(), random.draw()))
        });
        Self {
            live,
            bests: Bests::default(),
            last_input: None,
            animation: None,
            gain: None,
            ended_at: None,
            celebrated_at: None,
            reached_goal: false,
            assist: Assist::default(),
            link: String::new(),
            linked_game: None,
            copied: String::new(),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.live.game().rules()
    }

    fn board(&self) -> &Board {
        &self.live.game().position().board
    }

    pub(crate) fn pause_clock(&mut self) {
        self.last_input = None;
    }
}

impl App {
    pub(crate) fn is_guarded(&self) -> bool {
        let is_shown = self.page().is_none() && self.dialog.is_none();
        is_shown && self.play.ended_at.is_some_and(|ended| self.moment.now < ended + GUARD_MS)
    }

    pub(crate) fn player_move(&mut self, direction: Direction) {
        self.catch_up_with_other_tabs();
        let (words, before) = (self.words(), *self.play.board());
        let spoken = self.effects.len();
        let Some(step) = self.make_move(direction, self.pace()) else {
            if !before.is_over() {
                self.announce(words.fill(
                    "{0}: blocked.",
                    "{0}：不能移动。",
                    &[&words.direction(direction)],
                ));
            }
            return;
        };
        self.effects.insert(spoken, Effect::Announce(self.describe(&before, step)));
        let strong = self.play.reached_goal || self.play.ended_at.is_some();
        if self.settings.vibration
            && (strong || self.play.gain.is_some_and(|gain| gain.1 == self.moment.now))
        {
            self.effects.push(Effect::Vibrate { strong });
        }
    }

    fn describe(&self, before: &Board, step: Step) -> String {
        let (words, columns) = (self.words(), before.size().columns());
        let mut made = String::new();
        for merge in before.trace(step.direction).iter().filter(|travel| travel.merges) {
            made += &format!(
                "{}{}",
                if made.is_empty() { "" } else { ", " },
                face_value(merge.exponent + 1)
            );
        }
        if !made.is_empty() {
            made = words.fill(
                "Made {0}. Score {1}. ",
                "合成 {0}，得分 {1}。",
                &[&made, &self.play.live.game().position().score],
            );
        }
        let cell = usize::from(step.spawn.cell);
        words.fill(
            "{0}. {1}New {2} at row {3}, column {4}.",
            "{0}。{1}第 {3} 行第 {4} 列出现 {2}。",
            &[
                &words.direction(step.direction),
                &made,
                &face_value(step.spawn.exponent),
                &(cell / columns + 1),
                &(cell % columns + 1),
            ],
        )
    }

    /// A move by the player or the engine.
    fn make_move(&mut self, direction: Direction, pace: f64) -> Option<Step> {
        let (now, words) = (self.moment.now, self.words());
        let before = *self.play.live.game().position();
        let is_first = self.play.live.game().last_move() == 0;
        let step = self.play.live.play(direction)?;
        let after = *self.play.live.game().position();
        self.board_changed(Change::Moved(before.board, step), pace);

        let (play, goal) = (&mut self.play, after.board.size().goal());
        if after.score > before.score {
            play.gain = Some((after.score - before.score, now));
        }
        play.reached_goal = !play.live.meta.celebrated
            && before.board.top_exponent() < goal
            && after.board.top_exponent() >= goal;
        play.live.meta.celebrated |= play.reached_goal;
        play.ended_at = after.board.is_over().then_some(now);
        self.save_live_game();
        if is_first {
            self.note_first_move();
        }
        self.note_daily_played();

        let target = self
            .play
            .live
            .meta
            .target
            .filter(|target| (before.score..after.score).contains(target));
        if self.play.reached_goal {
            self.play.celebrated_at = Some(now);
        }
        if self.play.ended_at.is_some() {
            self.notices.clear_passing();
            self.announce(self.game_over_speech());
        } else if self.play.reached_goal {
            self.tell(
                &words.fill(
                    "You made {0}! Keep going.",
                    "合成了 {0}！继续挑战吧。",
                    &[&face_value(goal)],
                ),
                None,
            );
        } else if let Some(target) = target {
            self.tell(&words.fill("You have beaten {0}!", "你已超过 {0} 分！", &[&target]), None);
        }
        Some(step)
    }

    fn note_first_move(&mut self) {
        self.vault.mark_seen(&self.play.live);
        self.mark_help_seen();
    }

    /// A day counts once its own challenge has been played on it.
    fn note_daily_played(&mut self) {
        let (live, today) = (&self.play.live, self.today());
        if live.meta.origin == Origin::Daily && live.game().seed() == Some(today.seed()) {
            DaysPlayed::only(today).merge_into(&mut self.vault);
        }
    }

    pub(crate) fn undo(&mut self) {
        self.catch_up_with_other_tabs();
        if self.play.live.undo(&mut self.vault) {
            let game = self.play.live.game();
            let change =
                game.step_from(game.position().moves).map_or(Change::Dealt, Change::Undone);
            self.cursor_moved(change, self.words().say("Undone", "已撤销"));
        }
    }

    pub(crate) fn redo(&mut self) {
        self.catch_up_with_other_tabs();
        let before = *self.play.live.game().position();
        if let Some(step) = self.play.live.game().step_from(before.moves) {
            self.play.live.redo();
            self.cursor_moved(
                Change::Moved(before.board, step),
                self.words().say("Redone", "已重做"),
            );
        }
    }

    fn cursor_moved(&mut self, change: Change, what: &str) {
        self.board_changed(change, self.pace());
        self.play.gain = None;
        self.play.live.meta.assisted = true;
        self.save_live_game();
        let score = self.play.live.game().position().score;
        self.announce(self.words().fill("{0}. Score {1}.", "{0}，得分 {1}。", &[&what, &score]));
    }

    /// Whatever was said of the old board no longer holds.
    fn board_changed(&mut self, change: Change, pace: f64) {
        self.play.animation = Animation::new(change, self.moment.now, pace);
        (self.play.ended_at, self.play.reached_goal) = (None, false);
        self.forget_advice();
    }

    fn save_live_game(&mut self) {
        let (now, meta) = (self.moment.now, &mut self.play.live.meta);
        let thought = self
            .play
            .last_input
            .replace(now)
            .map_or(0.0, |last| (now - last).min(LONGEST_THOUGHT_MS));
        meta.play_ms = meta.play_ms.saturating_add(thought as u64);
        meta.updated = self.moment.date;
        self.play.live.save(&mut self.vault, self.writer);
        self.keep_best();
    }

    pub(crate) fn play_wake_at(&self) -> Option<f64> {
        let (play, pace) = (&self.play, self.pace());
        let guard_ends =
            play.ended_at.map(|ended| ended + GUARD_MS).filter(|&ends| self.moment.now < ends);
        earliest(&[
            self.frames_until(play.animation.map(|animation| animation.ends_at())),
            self.frames_until(play.gain.map(|(_, at)| at + GAIN_MS * pace)),
            self.frames_until(play.celebrated_at.map(|at| at + confetti::DURATION_MS * pace)),
            if pace > 0.0 { self.frames_until(guard_ends) } else { guard_ends },
            self.autoplay_wake_at(),
        ])
    }
}
