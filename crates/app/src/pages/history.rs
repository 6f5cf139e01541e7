//! The list of games, and deleting them.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_rules::face_value;

use super::{Page, StudyAction};
use crate::App;
use crate::action::Action;
use crate::calendar::date_and_time;
use crate::saves::{GameId, Head, Library, Origin};
use crate::view::{Badge, ButtonStyle, Icon, Kind, View, Widget};
use crate::widgets::{body, button, caption, dialog, even_row, icon_button, row};
use crate::words::{duration, grouped, listed};

const GAMES_PER_PAGE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HistoryAction {
    TurnTo(usize),
    Slide,
    Delete(Deletion),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deletion {
    One(GameId),
    /// This many of the games that were played longest ago.
    Oldest(usize),
}

#[derive(Default)]
pub(super) struct History {
    page: usize,
}

impl App {
    pub(crate) fn history_act(&mut self, action: HistoryAction, value: usize) {
        match action {
            HistoryAction::TurnTo(page) => self.pages.history.page = page,
            HistoryAction::Slide => self.pages.history.page = value,
            HistoryAction::Delete(deletion) => self.delete(deletion),
        }
    }

    fn delete(&mut self, deletion: Deletion) {
        let ids = match deletion {
            Deletion::One(id) => vec![id],
            Deletion::Oldest(count) => {
                let library = Library::whole(&mut self.vault);
                let oldest = library.games.iter().rev().map(|head| head.meta.id);
                oldest.filter(|&id| id != self.play.live.meta.id).take(count).collect()
            }
        };
        self.delete_games(&ids);
        self.dialog = None;
        self.pages.retry = None;
        if self.page() == Some(Page::Study) {
            self.back();
        } else {
            self.enter_page();
        }
        let words = self.words();
        self.tell(&words.fill("Deleted {0}.", "已删除 {0}。", &[&words.games(ids.len())]), None);
    }

    pub(crate) fn deletion_sheet(&self, deletion: Deletion) -> Widget {
        let words = self.words();
        let title = match deletion {
            Deletion::One(_) => words.say("Delete this game?", "删除这局游戏？").into(),
            Deletion::Oldest(count) => {
                words.fill("Delete the oldest {0}?", "删除最早的 {0}？", &[&words.games(count)])
            }
        };
        let delete = button(
            "confirm-delete",
            words.say("Delete", "删除"),
            Action::History(HistoryAction::Delete(deletion)),
        );
        let children = vec![
            body(words.say(
                "This cannot be undone. Best scores are kept.",
                "删除后无法恢复，最高分会保留。",
            )),
            even_row(vec![
                button("keep", words.say("Cancel", "取消"), Action::Back),
                delete.styled(ButtonStyle::Danger),
            ]),
        ];
        dialog(words, "delete-sheet", &title, children)
    }

    pub(super) fn history_view(&self, view: &mut View) {
        let (words, games) = (self.words(), &self.pages.library.games);
        if games.is_empty() {
            let text = words.say(
                "Every game you play is kept here, to resume, replay or review.",
                "你玩过的每一局都会保存在这里，可以继续、回放或复盘。",
            );
            view.body = vec![body(text).centered()];
            return;
        }
        let last_page = (games.len() - 1) / GAMES_PER_PAGE;
        let page = self.pages.history.page.min(last_page);
        let first = page * GAMES_PER_PAGE;
        let shown = &games[first..games.len().min(first + GAMES_PER_PAGE)];
        let range = words.fill(
            "{0}–{1} of {2}",
            "第 {0}–{1} 局，共 {2} 局",
            &[&(first + 1), &(first + shown.len()), &grouped(games.len() as u64)],
        );
        if last_page > 0 {
            let turn = |id, label, icon, to: usize| {
                icon_button(id, label, icon, Action::History(HistoryAction::TurnTo(to)))
                    .enabled_if(to <= last_page)
            };
            view.header[0].children.push(caption(&range));
            let slider = Kind::Slider {
                label: words.say("Page", "页码").into(),
                value: page,
                max: last_page,
                text: range,
            };
            view.header.push(row(vec![
                turn(
                    "newer",
                    words.say("Newer games", "较新的对局"),
                    Icon::Previous,
                    page.wrapping_sub(1),
                ),
                Widget::control("page", slider, Action::History(HistoryAction::Slide)).growing(),
                turn("older", words.say("Older games", "较早的对局"), Icon::Next, page + 1),
            ]));
        }
        view.body = vec![Widget::new(
            Kind::List,
            shown.iter().map(|head| self.history_row(head)).collect(),
        )];
    }

    fn history_row(&self, head: &Head) -> Widget {
        let (words, meta, position) = (self.words(), &head.meta, &head.position);
        let top = position.board.top_exponent();
        let (fill, ink) = self.palette().tile(top);
        let mut facts: Vec<String> = vec![
            date_and_time(meta.updated, self.moment.zone_minutes),
            words.rules(head.rules()),
            words.moves(position.moves),
            duration(meta.play_ms),
        ];
        let marks = [
            (meta.origin == Origin::Daily, words.say("Daily", "每日挑战")),
            (meta.origin == Origin::Practice, words.say("Practice", "练习")),
            (meta.origin == Origin::Imported, words.say("Imported", "导入")),
            (meta.assisted && meta.origin.counts(), words.say("Assisted", "有辅助")),
            (!position.board.is_over(), words.say("Unfinished", "未完成")),
        ];
        facts.extend(marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| (*mark).into()));
        let item = Kind::Item {
            badge: Some(Badge { text: format!("{}", face_value(top)), fill, ink }),
            title: words.fill("{0} points", "{0} 分", &[&grouped(position.score)]),
            detail: listed(&facts),
        };
        let open = |review| Action::Study(StudyAction::Open { id: meta.id, review });
        let review =
            button(&format!("review-{}", meta.id), words.say("Review", "复盘"), open(true));
        row(vec![
            Widget::control(&format!("game-{}", meta.id), item, open(false)).growing(),
            review.styled(ButtonStyle::Quiet).enabled_if(position.moves > 0),
        ])
    }
}
