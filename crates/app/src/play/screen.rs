//! The play screen and its game-over panel.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_rules::{Direction, face_value};

use super::{GAIN_MS, GUARD_MS};
use crate::App;
use crate::action::Action;
use crate::calendar::date_of_seed;
use crate::dialogs::Dialog;
use crate::draw::{animation, board::mark_direction, confetti, progress};
use crate::pages::StudyAction;
use crate::saves::Origin;
use crate::view::{ButtonStyle, Gain, Icon, Kind, TextStyle, View, Widget};
use crate::widgets::{
    board_picture, body, button, caption, even_row, heading, icon_button, leaf, row, stat, text,
    warning,
};
use crate::words::{duration, grouped, listed};

impl App {
    pub(crate) fn play_view(&self, view: &mut View) {
        let words = self.words();
        let new_game = button(
            "new-game",
            words.say("New game", "新游戏"),
            Action::Show(Dialog::NewGame(self.play.rules())),
        );
        let menu =
            icon_button("menu", words.say("Menu", "菜单"), Icon::Menu, Action::Show(Dialog::Menu));
        let name = if self.is_retrying() {
            button("back-to-study", words.say("Back to review", "返回复盘"), Action::Back)
                .styled(ButtonStyle::Quiet)
        } else {
            caption(&self.game_name())
        };
        let (rival, rival_score) = self.rival();
        view.header = vec![
            row(vec![
                text(TextStyle::Logo, "Tilewise").growing(),
                self.score_stat(),
                stat(rival, format!("{rival_score}")),
            ]),
            row(vec![menu, name.growing(), new_game.primary()]),
        ];
        view.stage = Some(self.live_board());
        view.panel = self.play.board().is_over().then(|| self.game_over_panel());
        view.body = vec![self.status_row(), self.tools()];
        for direction in Direction::ALL {
            let label = words.fill(
                "Move {0}",
                "{1}移动",
                &[&direction.name(), &words.direction(direction)],
            );
            view.body.push(
                button(direction.name(), &label, Action::Move(direction))
                    .styled(ButtonStyle::Assistive),
            );
        }
    }

    fn score(&self) -> u64 {
        self.play.live.game().position().score
    }

    fn score_stat(&self) -> Widget {
        let gain = self.play.gain.map(|(points, at)| Gain {
            text: format!("+{points}"),
            progress: progress(self.moment.now, at, at + GAIN_MS * self.pace()),
            duration_ms: (GAIN_MS * self.pace()) as usize,
        });
        let (label, value) =
            (self.words().say("Score", "得分").into(), format!("{}", self.score()));
        leaf(Kind::Stat { label, value, gain: gain.filter(|gain| gain.progress < 1.0) })
    }

    fn is_assisted(&self) -> bool {
        self.play.live.meta.assisted && self.play.live.meta.origin.counts()
    }

    /// The score that stands beside the game's own, and its name.
    fn rival(&self) -> (&'static str, u64) {
        let words = self.words();
        match self.score_before_retry() {
            Some(score) => (words.say("Original", "原局得分"), score),
            None if self.is_assisted() => {
                (words.say("Assisted best", "辅助最高分"), self.best_score())
            }
            None => (words.say("Best", "最高分"), self.best_score()),
        }
    }

    fn best_score(&self) -> u64 {
        *self.play.bests.of(self.play.rules()).of(self.is_assisted())
    }

    fn game_name(&self) -> String {
        let (words, live) = (self.words(), &self.play.live);
        match (live.meta.target, live.meta.origin, live.game().seed()) {
            (Some(target), ..) => {
                words.fill("Score to beat: {0}", "挑战 {0} 分", &[&grouped(target)])
            }
            (_, Origin::Daily, Some(seed)) => {
                words.fill("Daily {0}", "每日挑战 {0}", &[&date_of_seed(seed)])
            }
            (_, Origin::Practice, _) => words.say("Practice", "练习").into(),
            _ => words.rules(self.play.rules()),
        }
    }

    fn live_board(&self) -> Widget {
        let (now, palette, play) = (self.moment.now, self.palette(), &self.play);
        let mut drawing = animation::moving(play.board(), play.animation, now, palette);
        if let Some(best) = play.assist.hint.and_then(|hint| hint.best) {
            mark_direction(&mut drawing, play.board().size(), best, palette.advice());
        }
        let celebration = play
            .celebrated_at
            .map(|at| progress(now, at, at + confetti::DURATION_MS * self.pace()));
        if let Some(t) = celebration.filter(|&t| t < 1.0) {
            confetti::celebrate(&mut drawing, play.board().size().goal(), t, palette);
        }
        board_picture(self.words(), play.board(), drawing, None)
    }

    /// One line of fixed height, shared by all that comes and goes, so that the board never moves.
    fn status_row(&self) -> Widget {
        let (words, live) = (self.words(), &self.play.live);
        if let Some(hint) = &self.play.assist.hint {
            return hint.meters(words);
        }
        let status =
            self.engine_progress().or_else(|| self.autoplay_speeds()).unwrap_or_else(|| {
                let moves = live.game().position().moves;
                let line = format!("{} · {}", words.moves(moves), duration(live.meta.play_ms));
                let is_new = live.game().last_move() == 0 && !self.play.board().is_over();
                match (self.vault.is_failing(), is_new, self.abilities.keyboard) {
                    (true, ..) => warning(&words.fill("{0} · Not saved", "{0} · 未保存", &[&line])),
                    (_, true, true) => caption(words.say(
                        "Use the arrow keys or swipe to join equal tiles.",
                        "用方向键或滑动，合并相同的方块。",
                    )),
                    (_, true, false) => caption(
                        words.say("Swipe to join equal tiles.", "滑动屏幕，合并相同的方块。"),
                    ),
                    _ if self.is_assisted() => {
                        caption(&words.fill("{0} · Assisted", "{0} · 有辅助", &[&line]))
                    }
                    _ => caption(&line),
                }
            });
        even_row(vec![status.centered()])
    }

    fn tools(&self) -> Widget {
        let (words, game) = (self.words(), self.play.live.game());
        let (moves, is_open) = (game.position().moves, !self.play.board().is_over());
        let tool = |id, label, icon, action, enabled| {
            icon_button(id, label, icon, action).styled(ButtonStyle::Tool).enabled_if(enabled)
        };
        let (auto, auto_icon) = if self.is_autoplaying() {
            (words.say("Stop", "停止"), Icon::Pause)
        } else {
            (words.say("Autoplay", "自动"), Icon::Play)
        };
        even_row(vec![
            tool("undo", words.say("Undo", "撤销"), Icon::Undo, Action::Undo, moves > 0),
            tool(
                "redo",
                words.say("Redo", "重做"),
                Icon::Redo,
                Action::Redo,
                moves < game.last_move(),
            ),
            tool("hint", words.say("Hint", "提示"), Icon::Hint, Action::Hint, is_open),
            tool("autoplay", auto, auto_icon, Action::Autoplay, is_open),
        ])
    }

    fn result(&self) -> String {
        let (rival, rival_score) = self.rival();
        let mut facts = vec![self.words().score(self.score())];
        // Practice sets no best, so there is none to compare it with.
        if self.play.live.meta.origin.counts() || self.is_retrying() {
            facts.push(format!("{rival} {}", grouped(rival_score)));
        }
        listed(&facts)
    }

    /// What else there is to say of a finished game.
    fn honours(&self) -> Vec<String> {
        let (words, meta, board) = (self.words(), &self.play.live.meta, self.play.board());
        let mut honours = Vec::new();
        if board.top_exponent()
            >= board.size().goal().max(self.play.live.start.board.top_exponent() + 1)
        {
            honours.push(words.fill(
                "You made {0}!",
                "合成了 {0}！",
                &[&face_value(board.top_exponent())],
            ));
        }
        match meta.target {
            Some(target) if self.score() > target && meta.assisted => honours
                .push(words.say("Challenge won, with assistance.", "挑战成功（有辅助）。").into()),
            Some(target) if self.score() > target => {
                honours.push(words.say("Challenge won!", "挑战成功！").into())
            }
            Some(target) => honours.push(words.fill(
                "The challenge needed {0} more.",
                "离挑战成功还差 {0} 分。",
                &[&grouped((target - self.score()).saturating_add(1))],
            )),
            None if meta.origin.counts() && self.score() == self.best_score() => {
                honours.push(words.say("A new best!", "新纪录！").into())
            }
            None if self.score_before_retry().is_some_and(|score| self.score() > score) => {
                honours.push(words.say("Better than the original!", "超过了原局！").into())
            }
            None => {}
        }
        honours
    }

    pub(super) fn game_over_speech(&self) -> String {
        self.words().fill(
            "Game over. {0}. {1}",
            "游戏结束。{0}。{1}",
            &[&self.result(), &self.honours().join(" ")],
        )
    }

    pub(super) fn board_speech(&self) -> String {
        self.words().fill("{0}. Score {1}.", "{0}，得分 {1}。", &[&self.game_name(), &self.score()])
    }

    fn game_over_panel(&self) -> Widget {
        let (words, id) = (self.words(), self.play.live.meta.id);
        let (title, has_moves) =
            (words.say("Game over", "游戏结束"), self.play.live.game().position().moves > 0);
        let is_ready = !self.is_guarded();
        let mut children =
            vec![text(TextStyle::Title, title).centered(), body(&self.result()).centered()];
        let honours = self.honours();
        if !honours.is_empty() {
            children.push(heading(&honours.join(" ")).centered());
        }
        let review = Action::Study(StudyAction::Open { id, review: true });
        children.push(even_row(vec![
            button("over-new-game", words.say("New game", "新游戏"), Action::NewGame)
                .primary()
                .enabled_if(is_ready),
            button("over-review", words.say("Review", "复盘"), review)
                .enabled_if(is_ready && has_moves),
        ]));
        children.push(even_row(vec![
            button("over-undo", words.say("Undo", "撤销"), Action::Undo)
                .enabled_if(is_ready && has_moves),
            button("over-share", words.say("Share", "分享"), Action::ShareGame(id))
                .enabled_if(is_ready),
        ]));
        // The final board is shown bare for a moment first.
        let fade = self.play.ended_at.filter(|_| self.pace() > 0.0);
        let opacity = fade.map_or(1.0, |ended| {
            progress(self.moment.now, ended + 0.6 * GUARD_MS, ended + GUARD_MS)
        });
        Widget::new(Kind::Panel { label: title.into(), opacity }, children)
    }
}
