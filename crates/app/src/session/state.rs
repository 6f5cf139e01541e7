//! What a session holds, and its settings.

use alloc::{boxed::Box, string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tilewise_rules::{Board, Game, Odds, Position, Rules, Size};

use crate::calendar::Day;
use crate::medals::DayResult;
use crate::saves::{
    Assistance, Best, Choices, Fastest, GameId, Meta, Origin, Pointer, Restore, SavedGame,
    Settings, SplitTimes, Tally, Vault,
};
use crate::{Moment, Store};

/// What the player should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// The player chose another game, and may want this unfinished one back.
    Left(Option<GameId>),
    /// Another tab went another way, and this tab's line is now this game.
    Diverged(GameId),
    Missing,
    Damaged,
    Newer,
    LowStorage,
    /// The player now has something to lose.
    WorthABackup,
    /// Saving has begun to fail, or works again.
    Unsaved(bool),
}

/// How the board came to change, other than by a move in this tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Chosen,
    Replaced,
    /// Another tab moved.
    Followed,
}

/// Playing on from a position for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Digression {
    pub retry: GameId,
    /// The game to go back to.
    pub(super) own: GameId,
}

pub(crate) struct Session {
    pub(super) moment: Moment,
    pub(super) vault: Vault,
    pub(super) live: SavedGame,
    pub(super) settings: Settings,
    pub(super) assistance: Assistance,
    /// A copy of the stored ones, which still serves when storage is denied.
    pub(super) bests: [[Best; Odds::ALL.len()]; Size::ALL.len()],
    /// For a player who has chosen none.
    pub(super) usual_rules: Rules,
    pub(super) day_result: Option<DayResult>,
    pub(super) random: Random,
    /// Tells this tab's writes from another's.
    pub(super) writer: u32,
    pub(super) last_input: Option<f64>,
    /// The play time at which the board last changed, from which the next move is timed.
    pub(super) board_since_ms: u64,
    /// Copies of the live game's records.
    pub(super) splits: (SplitTimes, Fastest),
    pub(super) shows_timer: bool,
    /// Counted, so that a screen can tell whether it has seen the latest.
    pub(super) arrival: (u32, Arrival),
    pub(super) digression: Option<Digression>,
    /// Copies of the records of these names.
    pub(super) left: Option<GameId>,
    pub(super) record: Option<GameId>,
    pub(super) choices: Option<Choices>,
    /// The game that a link opened this tab on.
    pub(super) pinned: Option<GameId>,
    /// Another tab is playing another game.
    pub(super) is_apart: bool,
    pub(super) shelf_changes: u32,
    pub(super) restore: Option<Restore>,
    pub(super) restored: Option<Tally>,
    /// Keys whose games seem gone, and when to look again.
    pub(super) orphans: Option<(Vec<String>, f64)>,
    pub(super) news: Vec<News>,
    was_failing: bool,
    pub(super) warned_of_low_storage: bool,
}

/// Draws seeds and ids. Unlike the generator that deals tiles, it is no part of the save format.
pub(super) struct Random(u64);

impl Random {
    /// 40 bits: few enough for a short link, and enough that a seed is never met twice.
    pub(super) fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
        self.0 >> 24
    }

    pub(super) fn meta(&mut self, origin: Origin, date: u64) -> Meta {
        Meta::new(GameId::new(date, self.draw()), origin, date)
    }

    pub(super) fn game(&mut self, rules: Rules, date: u64) -> SavedGame {
        SavedGame::new(self.meta(Origin::Played, date), Game::new(rules, self.draw()))
    }
}

impl Session {
    pub(crate) fn open(
        store: Box<dyn Store>,
        entropy: u64,
        usual_rules: Rules,
        moment: Moment,
    ) -> Self {
        let (mut vault, mut random) = (Vault::new(store), Random(entropy));
        let mut session = Self {
            moment,
            writer: random.draw() as u32,
            settings: Settings::load(&mut vault).unwrap_or_default(),
            assistance: Assistance::load(&mut vault).unwrap_or_default(),
            live: (vault.game_to_resume()).unwrap_or_else(|| random.game(usual_rules, moment.date)),
            left: vault.pointer(Pointer::Left),
            record: vault.pointer(Pointer::Record),
            choices: vault.choices(),
            shows_timer: vault.shows_timer() == Some(true),
            pinned: None,
            is_apart: false,
            vault,
            random,
            bests: Default::default(),
            usual_rules,
            day_result: None,
            last_input: None,
            board_since_ms: 0,
            splits: Default::default(),
            arrival: (0, Arrival::Replaced),
            digression: None,
            shelf_changes: 0,
            restore: None,
            restored: None,
            orphans: None,
            news: Vec::new(),
            was_failing: false,
            warned_of_low_storage: false,
        };
        session.adopt_live_game();
        session
    }

    pub(crate) fn set_time(&mut self, moment: Moment) {
        self.moment = moment;
    }

    pub(super) fn today(&self) -> Day {
        Day::of(self.moment.date, self.moment.zone_minutes)
    }

    pub(crate) fn live(&self) -> &SavedGame {
        &self.live
    }

    pub(crate) fn rules(&self) -> Rules {
        self.live.game().rules()
    }

    pub(crate) fn position(&self) -> &Position {
        self.live.game().position()
    }

    pub(crate) fn board(&self) -> &Board {
        &self.position().board
    }

    pub(crate) fn arrival(&self) -> (u32, Arrival) {
        self.arrival
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Another tab may have changed them.
    pub(crate) fn reload_settings(&mut self) {
        if let Some(settings) = Settings::load(&mut self.vault) {
            self.settings = settings;
        }
        self.assistance = Assistance::load(&mut self.vault).unwrap_or(self.assistance);
        self.shows_timer = self.vault.shows_timer().unwrap_or(self.shows_timer);
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.reload_settings();
        change(&mut self.settings);
        self.settings.save(&mut self.vault);
    }

    pub(crate) fn mark_help_seen(&mut self) {
        if !self.settings.help_seen {
            self.change_settings(|settings| settings.help_seen = true);
        }
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.vault.is_failing()
    }

    /// The game is about to be out of sight, and perhaps killed.
    pub(crate) fn hide(&mut self) {
        self.pause_clock();
        self.vault.flush();
    }

    pub(crate) fn take_news(&mut self) -> Vec<News> {
        let troubles = core::mem::take(&mut self.vault.troubles);
        let is_failing = self.vault.is_failing();
        let has_turned = core::mem::replace(&mut self.was_failing, is_failing) != is_failing;
        if has_turned && is_failing {
            self.look_for_orphans();
        }
        for (has_happened, news) in [
            (troubles.damaged, News::Damaged),
            (troubles.newer, News::Newer),
            (has_turned, News::Unsaved(is_failing)),
        ] {
            if has_happened {
                self.news.push(news);
            }
        }
        core::mem::take(&mut self.news)
    }
}
