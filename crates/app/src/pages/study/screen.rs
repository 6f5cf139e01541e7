//! The replay and review page.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_rules::face_value;

use super::{Study, StudyAction};
use crate::action::Action;
use crate::calendar::date_and_time;
use crate::dialogs::Dialog;
use crate::draw::{animation::moving, board::mark_direction};
use crate::pages::Deletion;
use crate::view::{ButtonStyle, Icon, Kind, View, Widget};
use crate::widgets::{
    board_picture, body, button, caption, card, even_row, heading, icon_button, row, stat,
};
use crate::words::{duration, grouped, listed};
use crate::{App, Verdict};

const MILESTONES_PER_ROW: usize = 3;

impl Study {
    /// Of the move that is about to be made.
    fn verdict(&self) -> Option<Verdict> {
        self.review.as_ref()?.verdict(self.cursor())
    }
}

impl App {
    pub(in crate::pages) fn study_title(&self) -> &'static str {
        let is_review = self.pages.study.as_ref().is_some_and(|study| study.review.is_some());
        if is_review {
            self.words().say("Review", "复盘")
        } else {
            self.words().say("Replay", "回放")
        }
    }

    pub(in crate::pages) fn study_view(&self, view: &mut View) {
        let (words, Some(study)) = (self.words(), &self.pages.study) else { return };
        view.stage = Some(self.study_board(study));
        match &study.review {
            Some(review) => {
                view.header[0].children.push(stat(
                    words.say("Accuracy", "准确度"),
                    review.accuracy().unwrap_or_else(|| "–".into()),
                ));
                view.body = self.review_lead(study, review);
                view.body.extend([self.transport(study), self.move_card(study)]);
                view.body.extend(self.review_summary(study, review));
            }
            None => {
                let review = button(
                    "review",
                    words.say("Review", "复盘"),
                    Action::Study(StudyAction::Review),
                );
                view.header[0].children.push(review.primary().enabled_if(study.end.moves > 0));
                view.body = vec![self.transport(study), self.move_card(study)];
            }
        }
        view.body.extend(self.milestones(study));
        view.body.push(self.game_card(study));
    }

    fn study_board(&self, study: &Study) -> Widget {
        let (palette, board) = (self.palette(), &study.game.position().board);
        let mut drawing = moving(board, study.animation, self.moment.now, palette);
        if let Some(step) =
            study.game.step_from(study.cursor()).filter(|_| study.next_step_at.is_none())
        {
            let played = match study.verdict() {
                Some(verdict) if verdict.is_fault() => {
                    mark_direction(&mut drawing, board.size(), verdict.best, palette.advice());
                    // Hollow, so that it differs from the better one in more than colour.
                    (palette.ground, palette.danger)
                }
                Some(_) => palette.advice(),
                None => (palette.button, palette.ground),
            };
            mark_direction(&mut drawing, board.size(), step.direction, played);
        }
        board_picture(self.words(), board, drawing, None)
    }

    fn transport(&self, study: &Study) -> Widget {
        let (words, cursor, moves, act) =
            (self.words(), study.cursor(), study.end.moves, Action::Study);
        let (play, icon) = match study.next_step_at {
            Some(_) => (words.say("Pause", "暂停"), Icon::Pause),
            None => (words.say("Play", "播放"), Icon::Play),
        };
        let slider = Kind::Slider {
            label: words.say("Move", "步数").into(),
            value: cursor,
            max: moves,
            text: self.move_title(study),
        };
        row(vec![
            icon_button("playback", play, icon, act(StudyAction::TogglePlayback))
                .enabled_if(moves > 0),
            Widget::control("scrub", slider, act(StudyAction::Scrub)).growing(),
            icon_button(
                "previous",
                words.say("Previous move", "上一步"),
                Icon::Previous,
                act(StudyAction::Previous),
            )
            .enabled_if(cursor > 0),
            icon_button(
                "next",
                words.say("Next move", "下一步"),
                Icon::Next,
                act(StudyAction::Next),
            )
            .enabled_if(cursor < moves),
        ])
    }

    fn move_title(&self, study: &Study) -> String {
        let words = self.words();
        let Some(step) = study.game.step_from(study.cursor()) else {
            return words.say("Final position", "最终局面").into();
        };
        let grade = study
            .verdict()
            .map_or(String::new(), |verdict| format!(" · {}", words.grade(verdict.grade)));
        let number = grouped(study.cursor() as u64 + 1);
        words.fill(
            "Move {0}: {1}{2}",
            "第 {0} 步：{1}{2}",
            &[&number, &words.direction(step.direction), &grade],
        )
    }

    fn move_detail(&self, study: &Study) -> String {
        let words = self.words();
        let score = || words.score(study.game.position().score);
        study.verdict().map_or_else(score, |verdict| verdict.explain(words))
    }

    pub(super) fn announce_study_position(&mut self) {
        if let Some(study) = &self.pages.study {
            self.announce(
                self.words().sentences(&self.move_title(study), &self.move_detail(study)),
            );
        }
    }

    fn move_card(&self, study: &Study) -> Widget {
        let words = self.words();
        let again = button(
            "try-again",
            words.say("Try again from here", "从这里重试"),
            Action::Study(StudyAction::TryAgain),
        );
        let again = if study.verdict().is_some_and(|verdict| verdict.is_fault()) {
            again.primary()
        } else {
            again
        };
        let mut buttons = vec![again.enabled_if(!study.game.position().board.is_over())];
        if study.review.is_none() && study.game.seed().is_some() && !study.end.board.is_over() {
            buttons.insert(
                0,
                button("resume", words.say("Resume", "继续这局"), Action::Resume(study.meta.id))
                    .primary(),
            );
        }
        buttons.last_mut().into_iter().for_each(|button| button.grow = true);
        card(vec![heading(&self.move_title(study)), body(&self.move_detail(study)), row(buttons)])
    }

    fn milestones(&self, study: &Study) -> Option<Widget> {
        let jump = |&(tile, moves): &(u8, usize)| {
            button(
                &format!("milestone-{tile}"),
                &format!("{}", face_value(tile)),
                Action::Study(StudyAction::GoTo(moves)),
            )
        };
        let mut children = vec![heading(self.words().say("Jump to a tile", "跳到里程碑"))];
        for tiles in study.milestones.chunks(MILESTONES_PER_ROW) {
            let mut buttons: Vec<Widget> = tiles.iter().map(jump).collect();
            buttons.resize_with(MILESTONES_PER_ROW, || row(Vec::new()));
            children.push(even_row(buttons));
        }
        (children.len() > 1).then(|| card(children))
    }

    fn game_card(&self, study: &Study) -> Widget {
        let (words, meta, act) = (self.words(), &study.meta, Action::Study);
        let facts = [
            date_and_time(meta.updated, self.moment.zone_minutes),
            words.rules(study.game.rules()),
            words.moves(study.end.moves),
            duration(meta.play_ms),
        ];
        // A game that is no challenge is shared as the position on show.
        let shown = study.game.position().board;
        let share = if meta.origin.counts() || shown.is_over() {
            Action::ShareGame(meta.id)
        } else {
            Action::ShareBoard(shown, study.game.rules().odds)
        };
        let mut buttons: Vec<Widget> = vec![button("share", words.say("Share", "分享"), share)];
        if meta.origin.counts() {
            buttons.push(button(
                "same-seed",
                words.say("Same tiles again", "重玩本局"),
                act(StudyAction::SameSeed),
            ));
        }
        if study.can_export && self.abilities.save_files {
            buttons.push(button(
                "save-replay",
                words.say("Export replay", "导出回放"),
                act(StudyAction::SaveReplay),
            ));
        }
        if study.can_export {
            buttons.push(button(
                "copy-replay",
                words.say("Copy replay", "复制回放"),
                act(StudyAction::CopyReplay),
            ));
        }
        let delete = button(
            "delete",
            words.say("Delete", "删除"),
            Action::Show(Dialog::Delete(Deletion::One(meta.id))),
        );
        buttons.push(delete.styled(ButtonStyle::Danger));

        let mut children = vec![
            heading(&words.fill("{0} points", "{0} 分", &[&grouped(study.end.score)])),
            caption(&listed(&facts)),
        ];
        children.extend(buttons.chunks(2).map(|pair| even_row(pair.into())));
        if !study.can_export {
            children.push(caption(words.say(
                "A replay file must start from two new tiles, so this game has none. A backup holds it.",
                "回放文件必须从两个初始方块开始，因此这局无法导出，但会包含在备份中。",
            )));
        }
        card(children)
    }
}
