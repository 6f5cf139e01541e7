//! Where each record is kept.

use alloc::{format, string::String};

use tilewise_rules::Rules;

use super::GameId;

pub(super) const ALL: &str = "tilewise/";
pub(super) const CURRENT: &str = "tilewise/current";
pub(super) const SETTINGS: &str = "tilewise/settings";
pub(super) const DAILY: &str = "tilewise/daily";
pub(super) const RESULTS: &str = "tilewise/result/";
pub(super) const PUZZLES: &str = "tilewise/puzzle/";
pub(super) const SOUND: &str = "tilewise/sound";
pub(super) const ASSISTANCE: &str = "tilewise/assistance";
pub(super) const COACH: &str = "tilewise/coach/";
pub(super) const PROFILE: &str = "tilewise/coach/profile";
pub(super) const NOTEBOOK: &str = "tilewise/coach/notebook";
pub(super) const PROGRESS: &str = "tilewise/coach/progress";
pub(super) const GAMES: &str = "tilewise/game/";
pub(super) const CHUNKS: &str = "tilewise/moves/";
pub(super) const REVIEWS: &str = "tilewise/review/";
pub(super) const OWNERS: &str = "tilewise/own/";
pub(super) const ODDS: &str = "tilewise/odds/";
pub(super) const TIMES: &str = "tilewise/times/";
pub(super) const OPENINGS: &str = "tilewise/opening/";
pub(super) const SPLITS: &str = "tilewise/splits/";
pub(super) const TIMER: &str = "tilewise/timer";
/// What only this device has a use for.
pub(super) const LAST: &str = "tilewise/last/";
pub(super) const CHOICES: &str = "tilewise/last/choices";
pub(super) const SHARED: &str = "tilewise/last/shared";
pub(super) const TOLD: &str = "tilewise/last/told";
/// Not a record, and so outside of [`ALL`].
pub(super) const RESERVE: &str = "tilewise-reserve";
pub(super) const SEEN: &str = "tilewise/seen/";
pub(super) const DAMAGED: &str = "tilewise/damaged/";

pub(super) fn head(id: GameId) -> String {
    format!("{GAMES}{id}")
}

pub(super) fn chunk(id: GameId, checksum: u32) -> String {
    format!("{CHUNKS}{id}/{checksum}")
}

pub(super) fn best(rules: Rules) -> String {
    format!("{ALL}best/{}-{}", rules.size.name(), rules.odds.name())
}

pub(super) fn fastest(rules: Rules) -> String {
    format!("{ALL}fastest/{}-{}", rules.size.name(), rules.odds.name())
}

pub(super) fn times(id: GameId, page: usize) -> String {
    format!("{TIMES}{id}/{page}")
}

pub(super) fn seed(rules: Rules, seed: u64) -> String {
    format!("{SEEN}{}-{}-{seed}", rules.size.name(), rules.odds.name())
}

/// Where a damaged record of this key is kept, up to its checksum.
pub(super) fn aside(key: &str) -> String {
    format!("{DAMAGED}{}/", key.strip_prefix(ALL).unwrap_or(key))
}

pub(super) fn side(prefix: &str, id: GameId) -> String {
    format!("{prefix}{id}")
}
