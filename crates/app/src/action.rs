//! What a widget or a key does. A choice, slider or table supplies the value that goes with it.

use tilewise_rules::{Board, Direction, Odds};

use crate::dialogs::{Dialog, Setting};
use crate::link::Link;
use crate::pages::{
    HistoryAction, Page, PracticeAction, StatisticsAction, StudyAction, TransferAction,
};
use crate::saves::GameId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Open(Page),
    Show(Dialog),
    Back,
    Dismiss(usize),

    Move(Direction),
    Undo,
    Redo,
    Hint,
    Autoplay,
    AutoplaySpeed,

    NextSize,
    NextOdds,
    /// With the rules chosen in the open sheet, or else the present ones.
    NewGame,
    Resume(GameId),
    Follow(Link),
    ShareGame(GameId),
    ShareBoard(Board, Odds),
    Change(Setting),

    HelpPage(usize),
    History(HistoryAction),
    Statistics(StatisticsAction),
    Study(StudyAction),
    Practice(PracticeAction),
    Transfer(TransferAction),
}
