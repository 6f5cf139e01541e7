//! Small things that are said of a game or a seed.

use tilewise_rules::{Odds, Rules};

use crate::{GameId, Record, Scope, fields};

/// Whether an imported or assisted game is the player's own play, which the coach learns from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Own(pub bool);

fields!(struct Own { 0 });

impl Record for Own {
    const KEY: &str = "own/";
    const SCOPE: Scope = Scope::Game;
    type Name = GameId;

    /// The coach had better miss a game than learn from another's.
    fn merge(self, other: Self) -> Self {
        Self(self.0 && other.0)
    }
}

/// An import's odds. Without it, those in its head are a guess from its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownOdds(pub Odds);

fields!(struct KnownOdds { 0 });

impl Record for KnownOdds {
    const KEY: &str = "odds/";
    const SCOPE: Scope = Scope::Game;
    type Name = GameId;
}

/// An import's two starting tiles came against reading order, and are exported so again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReversedOpening(pub bool);

fields!(struct ReversedOpening { 0 });

impl Record for ReversedOpening {
    const KEY: &str = "opening/";
    const SCOPE: Scope = Scope::Moves;
    type Name = GameId;
}

/// This seed's tiles were seen in a game that may be gone, so playing it again is assisted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeenSeed(pub GameId);

fields!(struct SeenSeed { 0 });

impl Record for SeenSeed {
    const KEY: &str = "seen/";
    const SCOPE: Scope = Scope::Seed;
    type Name = (Rules, u64);
}
