//! Messages that float over the screen and never block it.

use alloc::{format, string::String, vec::Vec};

use crate::action::Action;
use crate::pages::Page;
use crate::view::{ButtonStyle, Icon, Kind, Widget};
use crate::widgets::{button, icon_button};
use crate::words::Language;
use crate::{App, MAX_FILE_BYTES, Outcome};

const BRIEF_MS: f64 = 4000.0;
const WITH_OFFER_MS: f64 = 10_000.0;
const MOST_AT_ONCE: usize = 2;
/// From this share of storage on, the player is asked to make room.
pub(crate) const LOW_STORAGE_PERCENT: usize = 80;

/// A button's label and what it does.
pub(crate) type Offer = Option<(&'static str, Action)>;

struct Notice {
    text: String,
    offer: Offer,
    /// A warning has none: it stays until it is dismissed.
    until: Option<f64>,
}

#[derive(Default)]
pub(crate) struct Notices {
    shown: Vec<Notice>,
    /// The warning that saving fails, from when it starts to fail until it works again.
    unsaved_warning: Option<String>,
    warned_of_low_storage: bool,
}

impl Notices {
    pub(crate) fn expire(&mut self, now: f64) {
        self.shown.retain(|notice| notice.until.is_none_or(|until| now < until));
    }

    pub(crate) fn clear_passing(&mut self) {
        self.expire(f64::MAX);
    }

    pub(crate) fn dismiss(&mut self, index: usize) {
        self.shown.remove(index);
    }

    pub(crate) fn withdraw_offer(&mut self, taken: Action) {
        self.shown.retain(|notice| notice.offer.is_none_or(|(_, action)| action != taken));
    }

    pub(crate) fn wake_at(&self) -> Option<f64> {
        self.shown.iter().find_map(|notice| notice.until)
    }

    pub(crate) fn view(&self, words: Language) -> Vec<Widget> {
        let view = |(index, notice): (usize, &Notice)| {
            let mut buttons = Vec::new();
            if let Some((label, action)) = notice.offer {
                buttons.push(
                    button(&format!("offer-{index}"), label, action).styled(ButtonStyle::Quiet),
                );
            }
            let label = words.say("Dismiss", "知道了");
            buttons.push(icon_button(
                &format!("dismiss-{index}"),
                label,
                Icon::Close,
                Action::Dismiss(index),
            ));
            Widget::new(
                Kind::Notice { text: notice.text.clone(), warning: notice.until.is_none() },
                buttons,
            )
        };
        self.shown.iter().enumerate().map(view).collect()
    }
}

impl App {
    /// Replaces any other passing message.
    pub(crate) fn tell(&mut self, text: &str, offer: Offer) {
        self.notices.clear_passing();
        let lasts = if offer.is_some() { WITH_OFFER_MS } else { BRIEF_MS };
        self.show_notice(Notice { text: text.into(), offer, until: Some(self.moment.now + lasts) });
    }

    pub(crate) fn warn(&mut self, text: &str, offer: Offer) {
        self.show_notice(Notice { text: text.into(), offer, until: None });
    }

    fn show_notice(&mut self, notice: Notice) {
        self.announce(notice.text.clone());
        let shown = &mut self.notices.shown;
        shown.retain(|other| other.text != notice.text);
        if shown.len() >= MOST_AT_ONCE {
            shown.remove(shown.iter().position(|other| other.until.is_some()).unwrap_or(0));
        }
        shown.push(notice);
    }

    fn manage_storage(&self) -> Offer {
        Some((self.words().say("Manage", "管理"), Action::Open(Page::Transfer)))
    }

    pub(crate) fn report_storage(&mut self) {
        let words = self.words();
        let troubles = core::mem::take(&mut self.vault.troubles);
        if troubles.damaged {
            let text = words.say(
                "Part of a save was damaged. It has been kept aside, and the rest is intact.",
                "部分存档已损坏，已另行保留，其余数据完好。",
            );
            self.warn(text, None);
        }
        if troubles.newer {
            let text = words.say(
                "A save comes from a newer version, and was left untouched. Update the game to open it.",
                "有存档来自更新的版本，未作任何改动。请更新游戏后再打开。",
            );
            self.warn(text, None);
        }
        if !self.vault.is_failing() {
            if let Some(text) = self.notices.unsaved_warning.take() {
                self.notices.shown.retain(|notice| notice.text != text);
            }
        } else if self.notices.unsaved_warning.is_none() {
            let text = words.say(
                "Storage is full or blocked, so your game is not being saved.",
                "存储空间已满或被禁用，游戏暂时无法保存。",
            );
            self.notices.unsaved_warning = Some(text.into());
            self.warn(text, self.manage_storage());
        }
    }

    pub(crate) fn warn_if_storage_is_low(&mut self) {
        if !self.notices.warned_of_low_storage && self.vault.percent_used() >= LOW_STORAGE_PERCENT {
            self.notices.warned_of_low_storage = true;
            self.warn(
                self.words().say("Storage is running low.", "存储空间快满了。"),
                self.manage_storage(),
            );
        }
    }

    pub(crate) fn report_outcome(&mut self, outcome: Outcome) {
        let words = self.words();
        let (english, chinese) = match outcome {
            Outcome::Copied => return self.tell(words.say("Copied.", "已复制。"), None),
            Outcome::CopyFailed => return self.offer_text_to_copy(),
            Outcome::PasteFailed => (
                "The clipboard could not be read. Paste into the text box.",
                "无法读取剪贴板，请粘贴到输入框中。",
            ),
            Outcome::FileFailed => ("The file could not be read or saved.", "无法读取或保存文件。"),
            Outcome::FileTooLarge => {
                ("That is too large: the limit is {0} MiB.", "文件太大：上限为 {0} MiB。")
            }
        };
        self.warn(&words.fill(english, chinese, &[&(MAX_FILE_BYTES >> 20)]), None);
    }
}
