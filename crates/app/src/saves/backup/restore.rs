//! Merging backups in, a frame's worth at a time. Nothing that is stored already is lost by it.

use alloc::{collections::VecDeque, vec::Vec};

use tilewise_rules::{Odds, Rules, Size};

use super::contents::{Contents, NewerBackup};
use crate::saves::kin::{Kin, Merged};
use crate::saves::{Best, DaysPlayed, GameId, Settings, Vault, keys};

/// Bounds the work done between two frames.
const MOVES_PER_STEP: usize = 20_000;
/// What a game costs beside its moves.
const MOVES_PER_GAME: usize = 200;

#[derive(Default)]
pub(crate) struct Tally {
    pub added: usize,
    pub present: usize,
    pub unreadable: usize,
    pub without_room: usize,
    pub has_unreadable_records: bool,
    pub is_cut_short: bool,
    /// The last part's number, and how many there are.
    pub part: Option<(usize, usize)>,
    /// The game that was being played where a backup was made.
    pub their_game: Option<GameId>,
}

#[derive(Default)]
pub(crate) struct Restore {
    backups: VecDeque<Contents>,
    /// Made afresh for each backup, with that backup's current game.
    kin: Option<(Kin, Option<GameId>)>,
    total: usize,
    pub tally: Tally,
}

impl Restore {
    /// They wait their turn behind any that is under way.
    pub(crate) fn add(&mut self, bytes: &[u8]) -> Result<(), NewerBackup> {
        let backups = Contents::read_all(bytes)?;
        self.total += backups.iter().map(|backup| backup.games.len()).sum::<usize>();
        self.backups.extend(backups);
        Ok(())
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.backups.is_empty()
    }

    pub(crate) fn percent(&self) -> usize {
        let remaining: usize = self.backups.iter().map(|backup| backup.games.len()).sum();
        100 - remaining * 100 / self.total.max(1)
    }

    pub(crate) fn step(&mut self, vault: &mut Vault, writer: u32) {
        let mut work = 0;
        while work < MOVES_PER_STEP
            && let Some(mut backup) = self.backups.pop_front()
        {
            let merge = |vault: &mut Vault| self.merge_games(&mut backup, vault, writer, &mut work);
            if !vault.keeping_room(merge) {
                self.tally.without_room += core::mem::take(&mut backup.games).len();
            }
            if !backup.games.is_empty() {
                return self.backups.push_front(backup);
            }
            self.finish(backup, vault);
            work += MOVES_PER_STEP / 4;
        }
    }

    /// Newest first, in case the store fills. False if it does.
    fn merge_games(
        &mut self,
        backup: &mut Contents,
        vault: &mut Vault,
        writer: u32,
        work: &mut usize,
    ) -> bool {
        let ids = backup.games.iter().filter_map(|key| GameId::read(&key[keys::GAMES.len()..]));
        let (kin, current) = self.kin.get_or_insert_with(|| {
            let ids: Vec<GameId> = ids.collect();
            (Kin::of(vault, ids), backup.vault.current_game())
        });
        while *work < MOVES_PER_STEP
            && let Some(key) = backup.games.pop()
        {
            let game = backup.game(&key);
            *work += MOVES_PER_GAME + game.as_ref().map_or(0, |game| game.game().last_move());
            self.tally.unreadable += usize::from(game.is_none());
            let Some(game) = game.filter(|game| game.game().last_move() > 0) else { continue };
            let (theirs, moves) = (game.meta.id, game.game().last_move());
            let merged = vault.atomically(|vault| {
                let merged = kin.merge(game, vault, writer, work);
                let Merged { id, is_new } = merged;
                vault.adopt_side_records(id, &mut backup.vault, (theirs, moves), is_new);
                merged
            });
            let Some(Merged { id, is_new }) = merged else {
                backup.games.push(key);
                return false;
            };
            *(if is_new { &mut self.tally.added } else { &mut self.tally.present }) += 1;
            if *current == Some(theirs) {
                self.tally.their_game = Some(id);
            }
        }
        true
    }

    /// Merges all that is not a game.
    fn finish(&mut self, contents: Contents, vault: &mut Vault) {
        let Contents { vault: mut backup, missing, is_cut_short, part, .. } = contents;
        for size in Size::ALL {
            for odds in Odds::ALL {
                let rules = Rules { size, odds };
                vault.merge_best(rules, backup.merge_best(rules, Best::default()));
                vault.merge_fastest(rules, &backup.fastest(rules));
            }
        }
        DaysPlayed::default().merge_into(&mut backup).merge_into(vault);
        let is_untouched =
            |ours: Settings| Settings { help_seen: false, ..ours } == Settings::default();
        if let Some(theirs) = Settings::load(&mut backup)
            && Settings::load(vault).is_none_or(is_untouched)
        {
            Settings { help_seen: true, ..theirs }.save(vault);
        }
        if let (None, Some(theirs)) = (vault.shows_timer(), backup.shows_timer()) {
            vault.set_timer(theirs);
        }
        vault.keeping_room(|vault| vault.adopt_days(&mut backup));
        vault.adopt_coaching(&mut backup);
        vault.keeping_room(|vault| {
            backup.keys(keys::SEEN).iter().all(|key| {
                match (vault.payload(key), backup.payload(key)) {
                    (Ok(None), Ok(Some(id))) => {
                        vault.atomically(|vault| vault.write(key, &id)).is_some()
                    }
                    _ => true,
                }
            })
        });

        let tally = &mut self.tally;
        tally.unreadable += missing;
        tally.has_unreadable_records |= backup.troubles.damaged || backup.troubles.newer;
        tally.is_cut_short |= is_cut_short;
        (tally.part, self.kin) = (part, None);
    }
}
