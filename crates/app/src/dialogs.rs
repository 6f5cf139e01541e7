//! The sheets that open over a page.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_rules::{Odds, Rules, Size};

use crate::App;
use crate::action::Action;
use crate::pages::{Deletion, Page};
use crate::saves::{Settings, Speed, Theme};
use crate::view::{Kind, Widget};
use crate::widgets::{button, caption, choice, dialog, field, odds_choice, size_choice};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dialog {
    Menu,
    NewGame(Rules),
    Settings,
    /// The tile for this cell of the practice board.
    Tile(usize),
    Delete(Deletion),
    CopyByHand,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    Theme,
    Language,
    Speed,
    Vibration,
}

impl App {
    pub(crate) fn dialog_view(&self, shown: Dialog) -> Widget {
        match shown {
            Dialog::Menu => self.menu(),
            Dialog::NewGame(rules) => self.new_game_sheet(rules),
            Dialog::Settings => self.settings_sheet(),
            Dialog::Tile(cell) => self.tile_sheet(cell),
            Dialog::Delete(deletion) => self.deletion_sheet(deletion),
            Dialog::CopyByHand => {
                let words = self.words();
                let label = words.say(
                    "The clipboard is not available. Select this text and copy it.",
                    "无法使用剪贴板，请选中下面的文字手动复制。",
                );
                dialog(
                    words,
                    "copy",
                    words.say("Copy", "复制"),
                    vec![field("copied", label, &self.play.copied, "", Action::Back)],
                )
            }
        }
    }

    fn menu(&self) -> Widget {
        let words = self.words();
        let entries = [
            (words.say("Daily challenge", "每日挑战"), Action::Open(Page::Daily)),
            (words.say("History", "历史记录"), Action::Open(Page::History)),
            (words.say("Statistics", "统计"), Action::Open(Page::Statistics)),
            (words.say("Practice", "练习"), Action::Open(Page::Practice)),
            (words.say("Share this game", "分享本局"), Action::ShareGame(self.play.live.meta.id)),
            (words.say("Import and backup", "导入与备份"), Action::Open(Page::Transfer)),
            (words.say("Settings", "设置"), Action::Show(Dialog::Settings)),
            (words.say("How to play", "玩法说明"), Action::Open(Page::Help)),
        ];
        let item = |(index, (title, action)): (usize, &(&str, Action))| {
            let kind = Kind::Item { badge: None, title: (*title).into(), detail: String::new() };
            Widget::control(&format!("menu-{index}"), kind, *action)
        };
        let list = Widget::new(Kind::List, entries.iter().enumerate().map(item).collect());
        dialog(words, "menu-sheet", words.say("Menu", "菜单"), vec![list])
    }

    fn new_game_sheet(&self, rules: Rules) -> Widget {
        let words = self.words();
        let odds = words.fill(
            "One new tile in {0} is a 4.",
            "每 {0} 个新方块中约有 1 个是 4。",
            &[&rules.odds.four_in()],
        );
        let children = vec![
            size_choice(words, rules.size, Action::NextSize),
            odds_choice(words, rules.odds, Action::NextOdds),
            caption(&odds),
            button("start", words.say("Start", "开始"), Action::NewGame).primary(),
        ];
        dialog(words, "new-game-sheet", words.say("New game", "新游戏"), children)
    }

    pub(crate) fn choose_next_rules(&mut self, action: Action, value: usize) {
        match &mut self.dialog {
            Some(Dialog::NewGame(rules)) if action == Action::NextSize => {
                rules.size = Size::ALL[value]
            }
            Some(Dialog::NewGame(rules)) => rules.odds = Odds::ALL[value],
            _ => {}
        }
    }

    /// Where the system's theme cannot be read, following it is not offered.
    fn first_theme(&self) -> usize {
        usize::from(!self.abilities.knows_theme)
    }

    fn settings_sheet(&self) -> Widget {
        let (words, settings) = (self.words(), &self.settings);
        let (system, off) = (words.say("System", "跟随系统"), words.say("Off", "关"));
        let themes =
            &[system, words.say("Light", "浅色"), words.say("Dark", "深色")][self.first_theme()..];
        let theme = (settings.theme as usize).saturating_sub(self.first_theme());
        let language = Settings { language: self.link_language.or(settings.language), ..*settings }
            .language_index();
        let speeds = [words.say("Normal", "正常"), words.say("Fast", "快"), off];
        let mut children: Vec<Widget> = vec![
            choice(
                "theme",
                words.say("Theme", "主题"),
                themes,
                theme,
                Action::Change(Setting::Theme),
            ),
            choice(
                "language",
                words.say("Language", "语言"),
                &[system, "English", "中文"],
                language,
                Action::Change(Setting::Language),
            ),
            choice(
                "speed",
                words.say("Animation", "动画"),
                &speeds,
                settings.speed as usize,
                Action::Change(Setting::Speed),
            ),
        ];
        if self.system.reduced_motion {
            children.push(caption(words.say(
                "Your system asks for reduced motion, so nothing is animated.",
                "系统已开启“减少动态效果”，动画不会播放。",
            )));
        }
        if self.abilities.vibration {
            let (label, options) = (words.say("Vibration", "振动"), [words.say("On", "开"), off]);
            children.push(choice(
                "vibration",
                label,
                &options,
                usize::from(!settings.vibration),
                Action::Change(Setting::Vibration),
            ));
        }
        dialog(words, "settings-sheet", words.say("Settings", "设置"), children)
    }

    pub(crate) fn change_setting(&mut self, setting: Setting, value: usize) {
        self.reload_settings();
        match setting {
            Setting::Theme => self.settings.theme = Theme::ALL[value + self.first_theme()],
            Setting::Language => {
                (self.settings.language, self.link_language) = (Settings::LANGUAGES[value], None)
            }
            Setting::Speed => self.settings.speed = Speed::ALL[value],
            Setting::Vibration => self.settings.vibration = value == 0,
        }
        self.settings.save(&mut self.vault);
    }

    /// Another tab may have changed them.
    pub(crate) fn reload_settings(&mut self) {
        self.settings = Settings::load(&mut self.vault).unwrap_or(self.settings);
    }

    pub(crate) fn mark_help_seen(&mut self) {
        if !self.settings.help_seen {
            self.reload_settings();
            self.settings.help_seen = true;
            self.settings.save(&mut self.vault);
        }
    }
}
