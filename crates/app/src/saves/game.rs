//! A game that is kept in step with its records.
//!
//! A move rewrites only the head. Older moves are sealed in chunks that are named by their
//! content, so no write ever changes what an existing head refers to.

use alloc::{boxed::Box, format, string::String, vec, vec::Vec};

use tilewise_rules::{Direction, Game, Odds, Position, Step};

use super::envelope::crc32;
use super::fields::Fields;
use super::head::Revision;
use super::vault::Unreadable;
use super::{GameId, Head, Meta, Vault, keys, steps};

const LINEAGE_LENGTH: usize = 4;

/// The chunk that holds the moves up to `end`.
#[derive(Clone, Copy)]
struct Seal {
    end: usize,
    checksum: u32,
}

#[derive(Clone)]
pub(crate) struct SavedGame {
    pub meta: Meta,
    pub start: Position,
    /// It may begin part-way: earlier moves are read only when they are wanted.
    game: Game,
    /// Never empty: the first ends where `game` begins.
    seals: Vec<Seal>,
    /// Chunks of a line that was undone and played differently.
    stale: Vec<u32>,
    lineage: Vec<Revision>,
    /// The head as it was last read or written.
    stored: String,
    own_write: Option<Revision>,
}

pub(crate) enum CatchUp {
    Unchanged,
    /// Another tab went on from here, and this is now its game.
    Followed,
    /// Another tab went another way. This is now its game, and ours is handed back to be kept.
    Diverged(Box<SavedGame>),
    /// The head is gone or belongs to a later version, so the game needs a new home.
    Homeless,
}

impl SavedGame {
    pub(crate) fn new(meta: Meta, game: Game) -> Self {
        let seals = vec![Seal { end: game.first().moves, checksum: 0 }];
        let (stale, lineage, stored) = Default::default();
        Self { meta, start: *game.first(), game, seals, stale, lineage, stored, own_write: None }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Reads the head alone, unless the undo cursor lies before its moves.
    pub(crate) fn load(vault: &mut Vault, id: GameId) -> Option<Self> {
        let parse = |payload: &str| Self::from_head(id, payload);
        let (mut saved, position) = vault.read(&keys::head(id), parse).ok()??;
        if *saved.game.position() != position {
            let is_whole = saved.load_earlier(vault) && saved.game.seek(position.moves);
            if !is_whole || *saved.game.position() != position {
                saved.game =
                    Game::from_position(position, saved.game.rules().odds, saved.game.seed());
                saved.seals = vec![Seal { end: position.moves, checksum: 0 }];
            }
        }
        Some(saved)
    }

    fn from_head(id: GameId, payload: &str) -> Option<(Self, Position)> {
        let head = Head::read(id, payload)?;
        let mut game = Game::from_position(head.checkpoint, head.odds, head.seed);
        steps::play(&mut game, &head.tail, head.tail_moves)?;
        let is_in_tail = head.position.moves >= head.checkpoint.moves;
        if is_in_tail && !(game.seek(head.position.moves) && *game.position() == head.position) {
            return None;
        }
        let mut saved = Self::new(head.meta, game);
        saved.seals[0].checksum = head.checksum;
        (saved.start, saved.lineage, saved.stored) = (head.start, head.lineage, payload.into());
        Some((saved, head.position))
    }

    /// Reads and checks the moves before those in memory. False, and noted in the vault's
    /// troubles, if they are damaged; the game then stays as it is.
    pub(crate) fn load_earlier(&mut self, vault: &mut Vault) -> bool {
        let is_whole = self.game.first().moves == 0 || self.prepend_chunks(vault).is_some();
        vault.troubles.damaged |= !is_whole;
        is_whole
    }

    fn prepend_chunks(&mut self, vault: &mut Vault) -> Option<()> {
        let per_chunk = steps::per_chunk(&self.game);
        let mut chunks: Vec<(Seal, String)> = Vec::new();
        let mut seal = self.seals[0];
        while seal.end > 0 {
            let parse = |payload: &str| {
                let mut fields = Fields(payload);
                (fields.count()? == seal.end).then_some((fields.tag()?, String::from(fields.0)))
            };
            let (checksum, moves) =
                vault.read(&keys::chunk(self.meta.id, seal.checksum), parse).ok()??;
            chunks.push((seal, moves));
            seal = Seal { end: seal.end.checked_sub(per_chunk)?, checksum };
        }

        let mut whole = Game::from_position(self.start, self.game.rules().odds, self.game.seed());
        let mut seals = vec![seal];
        while let Some((seal, moves)) = chunks.pop() {
            steps::play(&mut whole, &moves, per_chunk)?;
            seals.push(seal);
        }
        let joins = whole.position() == self.game.first()
            && self.game.steps().iter().all(|&step| whole.record(step))
            && whole.seek(self.game.position().moves);
        seals.extend_from_slice(&self.seals[1..]);
        joins.then(|| (self.game, self.seals) = (whole, seals))
    }

    pub(crate) fn play(&mut self, direction: Direction) -> Option<Step> {
        let moves = self.game.position().moves;
        let undone = self.game.step_from(moves);
        let step = self.game.play(direction)?;
        while undone != Some(step) && self.last_seal().end > moves {
            self.stale.push(self.last_seal().checksum);
            self.seals.pop();
        }
        Some(step)
    }

    pub(crate) fn undo(&mut self, vault: &mut Vault) -> bool {
        self.game.undo() || (self.load_earlier(vault) && self.game.undo())
    }

    pub(crate) fn redo(&mut self) -> bool {
        self.game.redo()
    }

    fn last_seal(&self) -> Seal {
        self.seals[self.seals.len() - 1]
    }

    /// Writes new chunks, then the head, then removes the chunks that it no longer names.
    pub(crate) fn save(&mut self, vault: &mut Vault, writer: u32) {
        let (id, first) = (self.meta.id, self.game.first().moves);
        let (seeded, per_chunk) = (self.game.seed().is_some(), steps::per_chunk(&self.game));
        let mut seal = self.last_seal();
        while self.game.last_move() - seal.end > per_chunk {
            let moves = steps::write(&self.game.steps()[seal.end - first..][..per_chunk], seeded);
            let payload = format!("{} {} {moves}", seal.end + per_chunk, seal.checksum);
            seal = Seal { end: seal.end + per_chunk, checksum: crc32(&[&payload]) };
            vault.write(&keys::chunk(id, seal.checksum), &payload);
            self.seals.push(seal);
        }

        let revision =
            Revision { writer, number: self.lineage.first().map_or(0, |last| last.number) + 1 };
        self.lineage.retain(|earlier| earlier.writer != writer);
        self.lineage.insert(0, revision);
        self.lineage.truncate(LINEAGE_LENGTH);
        self.own_write = Some(revision);
        self.stored = self.head(seal, self.lineage.clone()).write();
        vault.write(&keys::head(id), &self.stored);

        while let Some(checksum) = self.stale.pop() {
            if self.seals.iter().all(|seal| seal.checksum != checksum) {
                vault.retire(&keys::chunk(id, checksum));
            }
        }
    }

    /// With the moves after `seal` as its tail.
    fn head(&self, seal: Seal, lineage: Vec<Revision>) -> Head {
        let tail = &self.game.steps()[seal.end - self.game.first().moves..];
        let seeded = self.game.seed().is_some();
        Head {
            meta: self.meta,
            odds: self.game.rules().odds,
            seed: self.game.seed(),
            start: self.start,
            position: *self.game.position(),
            checkpoint: self.game.position_at(seal.end).unwrap_or(self.start),
            checksum: seal.checksum,
            tail_moves: tail.len(),
            tail: steps::write(tail, seeded),
            lineage,
        }
    }

    /// Makes this a game that has not been stored yet. Call [`Self::load_earlier`] first.
    pub(crate) fn rename(&mut self, id: GameId) {
        self.meta.id = id;
        self.seals.truncate(1);
        self.stale.clear();
        self.stored.clear();
    }

    /// Whether another tab has deleted sealed moves that are still in memory here.
    pub(crate) fn has_lost_chunks(&self, vault: &mut Vault) -> bool {
        let first = self.seals.get(1).map(|seal| keys::chunk(self.meta.id, seal.checksum));
        first.is_some_and(|key| vault.raw(&key) == Ok(None))
    }

    pub(crate) fn is_stored(&self) -> bool {
        !self.stored.is_empty()
    }

    /// Takes up whatever another tab has written.
    pub(crate) fn catch_up(&mut self, vault: &mut Vault) -> CatchUp {
        match vault.payload(&keys::head(self.meta.id)) {
            Err(Unreadable::Denied) => return CatchUp::Unchanged,
            Ok(Some(payload)) if payload == self.stored => return CatchUp::Unchanged,
            _ => {}
        }
        let Some(theirs) = Self::load(vault, self.meta.id) else { return CatchUp::Homeless };
        let mut ours = core::mem::replace(self, theirs);
        let extends_ours = ours.own_write.is_none_or(|own| {
            self.lineage
                .iter()
                .any(|their| their.writer == own.writer && their.number >= own.number)
        });
        if extends_ours {
            return CatchUp::Followed;
        }
        ours.load_earlier(vault);
        if self.load_earlier(vault) && self.contains(&ours) {
            CatchUp::Followed
        } else {
            CatchUp::Diverged(ours.into())
        }
    }

    /// Whether every move of `other` is one of this game's. Both must be whole.
    pub(super) fn contains(&self, other: &Self) -> bool {
        self.game.first() == other.game.first() && self.game.steps().starts_with(other.game.steps())
    }

    /// This game with the moves of a longer line, if its seed deals that line's tiles. Nothing says
    /// how the new moves were made, so they count as assisted.
    pub(super) fn played_on_as(&self, longer: &Self) -> Option<Self> {
        let (mut extended, known) = (self.clone(), self.game.last_move());
        self.game.seed()?;
        if longer.game.last_move() > known {
            extended.game.seek(known);
            let mut steps = longer.game.steps()[known..].iter();
            steps.all(|&step| extended.game.play(step.direction) == Some(step)).then_some(())?;
            (extended.meta.assisted, extended.meta.updated) = (true, longer.meta.updated);
        }
        Some(extended)
    }

    /// Makes the next save replace `other`, chunks and all. Both must be whole.
    pub(super) fn take_place_of(&mut self, other: &Self) {
        self.rename(other.meta.id);
        self.stale = other.seals[1..].iter().map(|seal| seal.checksum).collect();
        self.lineage.clone_from(&other.lineage);
    }

    /// Only a game without a seed is the same game at other odds.
    pub(super) fn set_odds(&mut self, odds: Odds) {
        let mut game = Game::from_position(*self.game.first(), odds, None);
        self.game.steps().iter().for_each(|&step| _ = game.record(step));
        self.game = game;
    }

    /// A head that needs no chunks. The game must be whole.
    pub(super) fn as_one_head(&self) -> String {
        self.head(self.seals[0], Vec::new()).write()
    }

    /// The head goes first, so that an interruption leaves no half of a game to be listed.
    pub(crate) fn delete(vault: &mut Vault, ids: &[GameId]) {
        let pieces = [keys::CHUNKS, keys::TIMES].map(|kind| (kind, vault.keys(kind)));
        for &id in ids {
            vault.erase(&keys::head(id));
            for (kind, all) in &pieces {
                let prefix = keys::side(kind, id);
                let rest = all[all.partition_point(|key| *key < prefix)..].iter();
                rest.take_while(|key| key.starts_with(&prefix)).for_each(|key| vault.erase(key));
            }
            vault.side_keys(id, 0).iter().for_each(|key| vault.erase(key));
        }
        vault.flush();
    }

    /// Removes a game in which no move was made, here or in another tab.
    pub(crate) fn discard_if_unplayed(&self, vault: &mut Vault) {
        let key = keys::head(self.meta.id);
        if self.game.last_move() == 0
            && vault.payload(&key).is_ok_and(|head| head.as_ref() == Some(&self.stored))
        {
            vault.retire(&key);
        }
    }
}
