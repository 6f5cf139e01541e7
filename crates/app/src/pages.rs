//! The pages that lie over the game, and moving between them.

mod daily;
mod help;
mod history;
mod practice;
mod statistics;
mod study;
mod transfer;

use alloc::{format, vec, vec::Vec};

pub(crate) use history::{Deletion, HistoryAction};
pub(crate) use practice::PracticeAction;
pub(crate) use statistics::StatisticsAction;
pub(crate) use study::StudyAction;
pub(crate) use transfer::TransferAction;

use crate::App;
use crate::app::NEXT_FRAME;
use crate::saves::{GameId, Library};
use crate::view::View;
use crate::widgets::title_row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Help,
    Daily,
    History,
    Statistics,
    /// Replay and review.
    Study,
    Practice,
    Transfer,
}

#[derive(Default)]
pub(crate) struct Pages {
    /// Empty while the game itself is shown.
    stack: Vec<Page>,
    library: Library,
    pub help: help::Help,
    daily: daily::Daily,
    history: history::History,
    statistics: statistics::Filter,
    study: Option<study::Study>,
    /// The practice game that was started from the study, which is kept for going back to.
    retry: Option<GameId>,
    pub practice: practice::Practice,
    pub transfer: transfer::Transfer,
}

impl App {
    pub(crate) fn page(&self) -> Option<Page> {
        self.pages.stack.last().copied()
    }

    pub(crate) fn open(&mut self, page: Page) {
        self.leave_page();
        self.pages.stack.retain(|&other| other != page);
        self.pages.stack.push(page);
        match page {
            Page::History => self.pages.history = history::History::default(),
            Page::Statistics => self.pages.statistics.rules = self.play.rules(),
            _ => {}
        }
        self.enter_page();
    }

    pub(crate) fn back(&mut self) {
        if self.dialog.take().is_some() {
            return;
        }
        if self.page().is_some() {
            self.leave_page();
            self.pages.stack.pop();
            self.enter_page();
        } else if self.is_retrying() {
            self.open(Page::Study);
        }
    }

    pub(crate) fn is_retrying(&self) -> bool {
        self.pages.retry == Some(self.play.live.meta.id)
    }

    /// The final score of the game that the live one is a retry of.
    pub(crate) fn score_before_retry(&self) -> Option<u64> {
        Some(self.pages.study.as_ref().filter(|_| self.is_retrying())?.end.score)
    }

    pub(crate) fn go_to_game(&mut self) {
        self.leave_page();
        self.pages.stack.clear();
        self.enter_page();
    }

    fn leave_page(&mut self) {
        self.dialog = None;
        self.stop_autoplay();
        self.stop_thinking();
        self.play.pause_clock();
        if self.page() == Some(Page::Help) {
            self.mark_help_seen();
        }
    }

    /// Reads what the page shows afresh, and lets go of what no page needs.
    fn enter_page(&mut self) {
        self.pages.library = Library::default();
        if !self.pages.stack.contains(&Page::Study) && !self.is_retrying() {
            (self.pages.study, self.pages.retry) = (None, None);
        }
        match self.page() {
            Some(Page::Help) => self.turn_help_to(0),
            Some(Page::Daily) => self.read_daily(),
            Some(Page::History) => self.pages.library = Library::open(&mut self.vault),
            Some(Page::Statistics) => {
                self.pages.library = Library::open(&mut self.vault);
                self.refresh_best(self.pages.statistics.rules);
            }
            Some(Page::Practice) => self.rate_practice_board(),
            Some(Page::Transfer) => self.read_storage_use(),
            Some(Page::Study) => self.resume_review(),
            None => {}
        }
    }

    pub(crate) fn page_view(&self, page: Page, view: &mut View) {
        let words = self.words();
        let (name, title, fill): (_, _, fn(&Self, &mut View)) = match page {
            Page::Help => ("help", words.say("How to play", "玩法说明"), Self::help_view),
            Page::Daily => ("daily", words.say("Daily challenge", "每日挑战"), Self::daily_view),
            Page::History => ("history", words.say("History", "历史记录"), Self::history_view),
            Page::Statistics => {
                ("statistics", words.say("Statistics", "统计"), Self::statistics_view)
            }
            Page::Study => ("study", self.study_title(), Self::study_view),
            Page::Practice => ("practice", words.say("Practice", "练习"), Self::practice_view),
            Page::Transfer => {
                ("transfer", words.say("Import and backup", "导入与备份"), Self::transfer_view)
            }
        };
        view.page = name;
        view.title = format!("{title} · {}", view.title);
        view.header = vec![title_row(words, title)];
        fill(self, view);
    }

    pub(crate) fn page_wake_at(&self, page: Page) -> Option<f64> {
        match page {
            Page::Help => self.help_wake_at(),
            Page::Study => self.study_wake_at(),
            _ => (!self.pages.library.is_complete()).then_some(NEXT_FRAME),
        }
    }

    pub(crate) fn page_tick(&mut self, page: Page) {
        match page {
            Page::Study => self.study_tick(),
            _ => self.pages.library.read_more(&mut self.vault),
        }
    }
}
