//! The app's state, and the routing of events to the modules that act on them.

use alloc::{boxed::Box, string::String, vec::Vec};

use crate::action::Action;
use crate::dialogs::Dialog;
use crate::link;
use crate::notices::Notices;
use crate::pages::{Page, Pages};
use crate::play::Play;
use crate::saves::{Settings, Speed, Theme, Vault};
use crate::swipe::Swipe;
use crate::thinking::Thinking;
use crate::view::{Palette, View};
use crate::words::Language;
use crate::{Abilities, Effect, Event, Launch, Moment, Store, System};

/// A time that has always come.
pub(crate) const NEXT_FRAME: f64 = 0.0;

pub struct App {
    pub(crate) moment: Moment,
    pub(crate) abilities: Abilities,
    pub(crate) system: System,
    pub(crate) address: String,
    /// From `?lang`. It holds for this visit, or until a language is chosen.
    pub(crate) link_language: Option<Language>,
    pub(crate) random: Random,
    /// Tells this tab's writes from another's.
    pub(crate) writer: u32,
    pub(crate) vault: Vault,
    pub(crate) settings: Settings,
    pub(crate) play: Play,
    pub(crate) pages: Pages,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) notices: Notices,
    pub(crate) thinking: Thinking,
    pub(crate) swipe: Swipe,
    pub(crate) effects: Vec<Effect>,
}

/// Draws seeds and ids. Unlike the generator that deals tiles, it is no part of the save format.
pub(crate) struct Random(u64);

impl Random {
    /// 40 bits: few enough for a short link, and enough that a seed is never met twice.
    pub(crate) fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
        self.0 >> 24
    }
}

impl App {
    pub fn launch(store: Box<dyn Store>, launch: Launch, moment: Moment) -> Self {
        let mut vault = Vault::new(store);
        let mut random = Random(launch.entropy);
        let mut app = Self {
            moment,
            abilities: launch.abilities,
            system: launch.system,
            address: launch.address,
            link_language: link::language(&launch.query),
            writer: random.draw() as u32,
            settings: Settings::load(&mut vault).unwrap_or_default(),
            play: Play::resume(&mut vault, &mut random, moment.date),
            random,
            vault,
            pages: Pages::default(),
            dialog: None,
            notices: Notices::default(),
            thinking: Thinking::default(),
            swipe: Swipe::default(),
            effects: Vec::new(),
        };
        app.adopt_live_game();
        // Whoever follows a link came for that game, and the play screen says how to move.
        if !app.open_launch_link(&launch.query) && !app.settings.help_seen {
            app.open(Page::Help);
        }
        app.report_storage();
        app
    }

    /// Applies an event. The first call also returns the effects of the launch.
    pub fn handle(&mut self, event: Event, moment: Moment) -> Vec<Effect> {
        self.moment = moment;
        match event {
            Event::Tick => self.tick(),
            Event::Key(key) => self.key(&key),
            Event::Pointer(pointer) => self.pointer(pointer),
            Event::Press(id) => self.press(&id),
            Event::Set(id, value) => self.set(&id, value),
            Event::Type(id, text) => self.type_in(&id, text),
            Event::Back => self.act(Action::Back, 0),
            Event::Link(query) => self.open_later_link(&query),
            Event::ShareWanted => self.share_game(self.play.live.meta.id),
            Event::Hidden => self.hide(),
            Event::Shown | Event::StoreChanged => {
                self.reload_settings();
                self.catch_up_with_other_tabs();
            }
            Event::System(system) => self.system = system,
            Event::File(bytes) => self.receive_file(bytes),
            Event::Paste(text) => self.paste(text),
            Event::Outcome(outcome) => self.report_outcome(outcome),
            Event::EngineLoading(percent) => self.engine_loading(percent),
            Event::EngineFailed => self.engine_failed(),
            Event::Answer(id, answer) => self.answer(id, answer),
        }
        self.report_storage();
        core::mem::take(&mut self.effects)
    }

    /// The screen as of the last event.
    pub fn view(&self) -> View {
        let words = self.words();
        let mut view = View {
            page: "play",
            title: "Tilewise 2048".into(),
            language: words.say("en", "zh-Hans"),
            palette: self.palette(),
            motion: self.pace() > 0.0,
            swipes: self.takes_swipes(),
            can_go_back: self.dialog.is_some()
                || self.is_retrying()
                || self.page().is_some_and(|page| page != Page::Help || self.settings.help_seen),
            header: Vec::new(),
            stage: None,
            panel: None,
            body: Vec::new(),
            dialog: self.dialog.map(|dialog| self.dialog_view(dialog)),
            notices: self.notices.view(words),
        };
        match self.page() {
            Some(page) => self.page_view(page, &mut view),
            None => self.play_view(&mut view),
        }
        view
    }

    /// When to send the next [`Event::Tick`]. A time that has come means the next frame, and
    /// `None` that nothing moves.
    pub fn wake_at(&self) -> Option<f64> {
        let shown = match self.page() {
            Some(page) => self.page_wake_at(page),
            None => self.play_wake_at(),
        };
        let restoring = self.pages.transfer.is_restoring().then_some(NEXT_FRAME);
        earliest(&[shown, restoring, self.notices.wake_at()])
    }

    fn tick(&mut self) {
        self.notices.expire(self.moment.now);
        self.restore_more();
        match self.page() {
            Some(page) => self.page_tick(page),
            None => self.autoplay_tick(),
        }
    }

    fn hide(&mut self) {
        self.swipe = Swipe::default();
        self.play.pause_clock();
        self.vault.flush();
    }

    pub(crate) fn act(&mut self, action: Action, value: usize) {
        if action != Action::AutoplaySpeed && self.stop_autoplay() && action == Action::Autoplay {
            return;
        }
        match action {
            Action::Open(page) => self.open(page),
            Action::Show(dialog) => {
                self.notices.clear_passing();
                self.dialog = Some(dialog);
            }
            Action::Back => self.back(),
            Action::Dismiss(index) => self.notices.dismiss(index),
            Action::Move(direction) => self.player_move(direction),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Hint => self.ask_for_hint(),
            Action::Autoplay => self.start_autoplay(),
            Action::AutoplaySpeed => self.set_autoplay_speed(value),
            Action::NextSize | Action::NextOdds => self.choose_next_rules(action, value),
            Action::NewGame => self.new_game(),
            Action::Resume(id) => self.resume(id),
            Action::Follow(link) => self.follow(link),
            Action::ShareGame(id) => self.share_game(id),
            Action::ShareBoard(board, odds) => self.share_board(board, odds),
            Action::Change(setting) => self.change_setting(setting, value),
            Action::HelpPage(page) => self.turn_help_to(page),
            Action::History(action) => self.history_act(action, value),
            Action::Statistics(action) => self.statistics_act(action, value),
            Action::Study(action) => self.study_act(action, value),
            Action::Practice(action) => self.practice_act(action, value),
            Action::Transfer(action) => self.transfer_act(action),
        }
    }

    pub(crate) fn words(&self) -> Language {
        let chosen = self.link_language.or(self.settings.language);
        chosen.or_else(|| Language::of_tag(&self.system.language)).unwrap_or(Language::English)
    }

    pub(crate) fn palette(&self) -> &'static Palette {
        match (self.settings.theme, self.system.dark) {
            (Theme::Dark, _) | (Theme::System, true) => &Palette::DARK,
            _ => &Palette::LIGHT,
        }
    }

    /// Multiplies the duration of every animation; 0 means none.
    pub(crate) fn pace(&self) -> f64 {
        match self.settings.speed {
            _ if self.system.reduced_motion => 0.0,
            Speed::Normal => 1.0,
            Speed::Fast => 0.5,
            Speed::Off => 0.0,
        }
    }

    /// The next frame, as long as `end` is still to come.
    pub(crate) fn frames_until(&self, end: Option<f64>) -> Option<f64> {
        end.filter(|&end| self.moment.now < end).map(|_| NEXT_FRAME)
    }

    pub(crate) fn announce(&mut self, text: String) {
        self.effects.push(Effect::Announce(text));
    }
}

pub(crate) fn earliest(times: &[Option<f64>]) -> Option<f64> {
    times.iter().flatten().copied().reduce(f64::min)
}
