//! The game that a button or a link leads to.

use tilewise_rules::{Game, Odds, Position, Rules};

use crate::archive::Wait;
use crate::daily::{self, day_near};
use crate::game::{Head, SavedGame};
use crate::record::{ROOT, key, name_in};
use crate::records::{Flag, Replacing, SeenSeed};
use crate::{GameId, Library, Link, Meta, Origin, SentChallenge};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    New(Rules),
    Stored(GameId),
    /// The link's game, resumed if it has been begun.
    Link(Link),
    /// A seed from its first move, however often it has been played.
    Again {
        rules: Rules,
        seed: u64,
        target: Option<u64>,
    },
    /// With new tiles, so that nothing seen in a replay helps.
    Practice(Position, Odds),
}

impl Start {
    pub(super) fn id(self) -> Option<GameId> {
        if let Self::Stored(id) = self { Some(id) } else { None }
    }

    /// `None` if the game is gone.
    pub(super) fn game(self, library: &Library, live: &SavedGame) -> Wait<Option<SavedGame>> {
        let practice = |from: Position, odds| {
            let game =
                Game::from_position(Position { moves: 0, ..from }, odds, Some(library.random()));
            new_game(library, Origin::Practice, game)
        };
        Ok(Some(match self {
            Self::New(rules) => fresh(library, rules),
            Self::Stored(id) => return stored(library, id),
            Self::Link(Link::Seed { rules, seed, target }) => {
                of_seed(library, live, rules, seed, target)?
            }
            Self::Link(Link::Board { board, odds }) => practice(Position::start(board), odds),
            Self::Again { rules, seed, target } => again(library, rules, seed, target),
            Self::Practice(from, odds) => practice(from, odds),
        }))
    }
}

pub(super) fn new_id(library: &Library) -> GameId {
    GameId::new(library.moment().date, library.random())
}

fn new_game(library: &Library, origin: Origin, game: Game) -> SavedGame {
    SavedGame::new(new_id(library), Meta::new(origin, library.moment().date), game)
}

pub(super) fn fresh(library: &Library, rules: Rules) -> SavedGame {
    let (id, meta) = (new_id(library), Meta::new(Origin::Played, library.moment().date));
    SavedGame::new(id, meta, Game::new(rules, library.random()))
}

fn again(library: &Library, rules: Rules, seed: u64, target: Option<u64>) -> SavedGame {
    let mut game = new_game(library, Origin::Played, Game::new(rules, seed));
    (game.meta.assisted, game.meta.target) = (true, target);
    game
}

fn stored(library: &Library, id: GameId) -> Wait<Option<SavedGame>> {
    let journal = library.journal();
    if let Some(saved) = SavedGame::load(journal, id) {
        return Ok(Some(saved));
    }
    journal.later()?.run(|| from_archive(library, id))
}

/// The game is copied to the journal, and its old copy stays until it is filed again.
fn from_archive(library: &Library, id: GameId) -> Wait<Option<SavedGame>> {
    let journal = library.journal();
    let Some(whole) = library.games().game(id)?.filter(|whole| whole.summary.seed.is_some()) else {
        return Ok(None);
    };
    for (name, sealed) in whole.records.iter().filter(|(name, _)| *name != key::<Head>(&id)) {
        journal.write(name, Some(sealed.into()));
    }
    journal.set(&id, &Replacing::Resumed(whole.head().checksum_to(usize::MAX)));
    let mut saved = SavedGame::new(id, whole.summary.meta, whole.game);
    saved.start = whole.start;
    Ok(Some(saved))
}

/// Whether any game but the live one has left a trace. If none has, a link need not wait.
fn may_have_played(library: &Library, live: &SavedGame) -> bool {
    let (keys, own) = (library.journal().keys(ROOT), key::<Head>(&live.id));
    let is_trace = |it: &str| name_in::<Head>(it).or(name_in::<SeenSeed>(it)).is_some();
    library.get::<Flag>(Flag::FILED).is_some() || keys.iter().any(|it| is_trace(it) && *it != own)
}

/// The day's game, or a friend's challenge.
fn of_seed(
    library: &Library,
    live: &SavedGame,
    rules: Rules,
    seed: u64,
    target: Option<u64>,
) -> Wait<SavedGame> {
    let is_daily = rules == daily::RULES && day_near(seed, library.moment().day()).is_some();
    let is_live = live.meta.origin.counts()
        && (live.game().seed(), live.game().rules()) == (Some(seed), rules);
    let stands_for_the_day =
        is_daily && !(is_live && target.is_some() && live.meta.target == target);
    let (mut chosen, mut is_seen) = (is_live.then_some(live.id), false);
    if (stands_for_the_day || !is_live) && may_have_played(library, live) {
        (chosen, is_seen) = library.journal().later()?.run(|| {
            let (games, is_noted) = library.games().of_seed(rules, seed)?;
            let of_day = if stands_for_the_day { library.games().of_day(seed)? } else { None };
            let of_day = of_day.filter(|game| game.rules() == rules);
            let first = games.iter().map(|game| game.id).min();
            Ok((of_day.map(|game| game.id).or(first).or(chosen), is_noted || first.is_some()))
        })?;
    }
    let existing = match chosen {
        Some(id) if id == live.id => Some(live.clone()),
        Some(id) => stored(library, id)?,
        None => None,
    };
    let Some(mut game) = existing else {
        let origin = if is_daily { Origin::Daily } else { Origin::Played };
        let mut game = new_game(library, origin, Game::new(rules, seed));
        (game.meta.assisted, game.meta.target) = (is_seen, target);
        return Ok(game);
    };
    let (before, end) = (game.meta, *game.game().position());
    match target.filter(|_| target != before.target) {
        Some(score) if library.get(()) == Some(SentChallenge { seed, score }) => {}
        Some(target) if end.board.is_over() && target == end.score => {}
        // A day has one game, and a friend's result is set beside it.
        Some(target) if end.board.is_over() && target > end.score && !is_daily => {
            return Ok(again(library, rules, seed, Some(target)));
        }
        Some(target) => game.meta.target = Some(target),
        None => {}
    }
    if stands_for_the_day {
        game.meta.origin = Origin::Daily;
    }
    if game.meta != before {
        game.mark_changed();
    }
    Ok(game)
}
