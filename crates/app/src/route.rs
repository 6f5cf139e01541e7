//! Where a screen can send the player.

use tilewise_library::{Day, Detour, GameId, Link, Start, fields};
use tilewise_rules::{Board, Odds, Position, Rules};

/// A screen, and what it is opened on. `screens.rs` says which screen each is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Route {
    Play,
    Retry(Retry),
    /// Returns if the player accepts that the game will count as assisted.
    Assist,
    Help,
    Menu,
    NewGame,
    CopyByHand,
    /// With whether its link has been copied.
    Shared(bool),
    Settings,
    Daily,
    History(Selection),
    Statistics,
    Analysis(GameId, Place),
    Puzzles(Puzzles),
    Learn,
    /// Of the course, from 0.
    Step(usize),
    /// A step, and a level of its missions.
    Mission(usize, usize),
    Friends,
    /// It opens as it was left, if it has been open before.
    Practice(Option<Setting>),
    /// Returns the exponent for this cell of this board.
    PickTile(Board, usize),
    /// Returns the place of a position among those that it offers.
    Positions,
    /// The review of an attempt at this goal.
    Run(GameId, u8),
    Follow,
    /// With the finished game that was on the board.
    Today(GameId),
    Account,
    Clubs,
    Club(u64),
    Transfer,
    KeepSafe,
    Delete(Deletion),
}

// A bookmark outlasts an update, so a name is never given to another page.
fields!(enum Route {
    "play" => Play,
    "retry" => Retry(retry),
    "assist" => Assist,
    "help" => Help,
    "menu" => Menu,
    "new-game" => NewGame,
    "copy" => CopyByHand,
    "shared" => Shared(is_copied),
    "settings" => Settings,
    "daily" => Daily,
    "history" => History(selection),
    "statistics" => Statistics,
    "analysis" => Analysis(id, place),
    "puzzles" => Puzzles(source),
    "learn" => Learn,
    "step" => Step(step),
    "mission" => Mission(step, level),
    "friends" => Friends,
    "practice" => Practice(setting),
    "tile" => PickTile(board, cell),
    "positions" => Positions,
    "run" => Run(id, goal),
    "follow" => Follow,
    "today" => Today(last),
    "account" => Account,
    "clubs" => Clubs,
    "club" => Club(id),
    "transfer" => Transfer,
    "keep-safe" => KeepSafe,
    "delete" => Delete(deletion),
});

impl Route {
    /// The analysis of a game, at the coach's first finding.
    pub(crate) fn review(id: GameId) -> Self {
        Self::Analysis(id, Place::Finding(None))
    }
}

/// What the analysis of a game shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    /// The coach's finding about this move, or else the first.
    Finding(Option<u32>),
    /// The replay, at this move or else at its end.
    Move(Option<usize>),
    /// The replay at this move, with the engine's grades.
    Graded(usize),
}

fields!(enum Place { "finding" => Finding(index), "move" => Move(cursor), "graded" => Graded(cursor) });

/// Playing on from a position, with a way back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Retry {
    pub from: Position,
    pub odds: Odds,
    /// The final score of the game that the position is from.
    pub original: Option<u64>,
    pub source: Source,
    /// The exponent of the tile to make.
    pub goal: Option<u8>,
    /// Set in a bookmark, which goes on with the game instead of starting another.
    pub under_way: Option<Detour>,
}

fields!(struct Retry { from, odds, original, source, goal, under_way });

impl Retry {
    pub(crate) fn new(from: Position, odds: Odds, source: Source) -> Self {
        Self { from, odds, original: None, source, goal: None, under_way: None }
    }
}

/// The page that a retry was started from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Replay,
    /// Such a game stays out of History unless it goes well.
    Puzzle,
    Practice,
}

fields!(enum Source { "replay" => Replay, "puzzle" => Puzzle, "practice" => Practice });

/// A position in Practice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Setting {
    pub position: Position,
    pub odds: Odds,
    pub goal: Option<u8>,
}

fields!(struct Setting { position, odds, goal });

/// Which games History lists, in what order, and which page of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Selection {
    /// For each way in which games differ, the value that is wanted. `None` lets all through.
    pub wanted: [Option<usize>; 5],
    pub order: Order,
    pub page: usize,
}

fields!(struct Selection { wanted, order, page });

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Order {
    #[default]
    Newest,
    Oldest,
    Score,
    Time,
}

fields!(enum Order { "newest" => Newest, "oldest" => Oldest, "score" => Score, "time" => Time });

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deletion {
    Game(GameId),
    /// Both best scores and the best times.
    Bests(Rules),
}

fields!(enum Deletion { "game" => Game(id), "bests" => Bests(rules) });

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Puzzles {
    /// The coach's finding about this move of a game.
    Finding(GameId, u32),
    Notebook,
    Daily(Day),
}

fields!(enum Puzzles { "finding" => Finding(id, index), "notebook" => Notebook, "daily" => Daily(day) });

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Go {
    Open(Route),
    Back,
    /// Goes back, with a value for the screen beneath.
    Return(usize),
    /// Closes everything.
    Home,
    /// Closes everything, and plays this game.
    Play(Start),
    /// Closes everything, for an ordinary game on 4x4: the one under way, or else a new one.
    Practise,
    /// As `Play`, for the link that a tab was opened with, whose game is that tab's alone.
    Enter(Link),
    /// Into a newer version.
    Reload,
}

/// The menu returns this to ask the play screen for autoplay.
pub(crate) const AUTOPLAY: usize = 1;
