//! The stored games: listing, reading and deleting them, in the journal and the archive as one.

use alloc::{rc::Rc, string::String, vec::Vec};
use core::cmp::Reverse;

use tilewise_rules::{Odds, Rules};

use crate::archive::Wait;
use crate::filing::GAMES_AT_HAND;
use crate::game::Head;
use crate::journal::{DAMAGED, Journal};
use crate::kinds::game_of;
use crate::merge::{Merged, Records};
use crate::record::{self, ROOT, Record, Unreadable, key, name_in};
use crate::records::{Current, KeptReview, KnownOdds, Progress, Remembered, Replacing, SeenSeed};
use crate::sync::note_deletion;
use crate::{Field, GameId, Library, Origin, Summary, WholeGame, daily, page};

/// The handle for the stored games.
#[derive(Clone)]
pub struct Games(pub(crate) Library);

/// What pages of the archive's index say.
#[derive(Default)]
pub(crate) struct Index {
    /// Most recently played first.
    pub games: Vec<Summary>,
    pub seeds: Vec<(String, String)>,
}

impl Library {
    pub fn games(&self) -> Games {
        Games(self.clone())
    }

    /// Whether a move has ever been made here, or a game been brought in.
    pub fn has_games(&self) -> bool {
        self.has_archive() || !self.games().recent().is_empty()
    }
}

fn named<R: Record<Name = GameId>>(journal: &Journal) -> Vec<GameId> {
    let keys = journal.keys(&[ROOT, R::KEY].concat());
    keys.iter().filter_map(|key| GameId::from_text(name_in::<R>(key)?)).collect()
}

fn latest_first(game: &Summary) -> Reverse<(u64, GameId)> {
    Reverse((game.meta.updated, game.id))
}

impl Games {
    /// Every game, most recently played first. An import that only repeats another game is left out.
    pub fn list(&self) -> Wait<Vec<Summary>> {
        let mut games = self.all()?;
        let ending = |game: &Summary| (game.position.score, game.position.moves);
        let mut imports: Vec<Summary> =
            games.iter().copied().filter(|it| it.seed.is_none()).collect();
        imports.sort_unstable_by_key(ending);
        let mut repeats = Vec::new();
        for game in &games {
            let first = imports.partition_point(|import| ending(import) < ending(game));
            let alike = imports[first..].iter().take_while(|import| ending(import) == ending(game));
            let is_repeat = |import: &&Summary| {
                (import.start, import.position) == (game.start, game.position)
                    && (game.seed.is_some() || game.id < import.id)
            };
            repeats.extend(alike.filter(is_repeat).map(|import| import.id));
        }
        repeats.sort_unstable();
        games.retain(|game| repeats.binary_search(&game.id).is_err());
        Ok(games)
    }

    pub(crate) fn all(&self) -> Wait<Vec<Summary>> {
        Ok(self.with_journal(&self.index()?.unwrap_or_default().games))
    }

    /// The last few, most recently played first. It needs no archive, and costs the same however
    /// many there are.
    pub fn recent(&self) -> Vec<Summary> {
        let ids = named::<Head>(self.0.journal());
        self.in_journal(&ids[ids.len().saturating_sub(GAMES_AT_HAND)..])
    }

    fn in_journal(&self, ids: &[GameId]) -> Vec<Summary> {
        let journal = self.0.journal();
        let summary = |id: &GameId| {
            let head = journal.get::<Head>(id).filter(|head| head.last_move() > 0)?;
            Some(Summary::of(*id, &head, journal.get(id), journal.get(id)))
        };
        let mut games: Vec<Summary> = ids.iter().filter_map(summary).collect();
        games.sort_unstable_by_key(latest_first);
        games
    }

    /// The journal's games among those of the index, which it overrides.
    fn with_journal(&self, filed: &[Summary]) -> Vec<Summary> {
        let journal = self.0.journal();
        let (ids, mut deleted) = (named::<Head>(journal), named::<Replacing>(journal));
        deleted.retain(|id| journal.get(id) == Some(Replacing::Deleted));
        let mut at_hand = self.in_journal(&ids).into_iter().peekable();
        let mut games = Vec::with_capacity(filed.len() + ids.len());
        for game in filed
            .iter()
            .filter(|it| ids.binary_search(&it.id).is_err() && !deleted.contains(&it.id))
        {
            games.extend(core::iter::from_fn(|| {
                at_hand.next_if(|it| latest_first(it) < latest_first(game))
            }));
            games.push(*game);
        }
        games.extend(at_hand);
        games
    }

    /// `None` if the archive cannot be read.
    pub(crate) fn index(&self) -> Wait<Option<Rc<Index>>> {
        self.0.has_archive();
        if self.0.cached_index().is_none() {
            let index = self.read_index(&page::index_pages())?;
            *self.0.cached_index() = index.map(Rc::new);
        }
        Ok(self.0.cached_index().clone())
    }

    fn read_index(&self, names: &[String]) -> Wait<Option<Index>> {
        let Some(pages) = self.0.pages_to_read(names)? else { return Ok(None) };
        let mut index = Index::default();
        for (name, text) in names.iter().zip(pages) {
            self.0.read_page(name, |troubles| {
                for (key, sealed) in page::lines(&text, troubles) {
                    match name_in::<Summary>(key).map(|_| record::open(key, sealed)) {
                        Some(Ok(game)) => index.games.push(game),
                        Some(Err(Unreadable::Newer)) => troubles.newer = true,
                        _ if key.starts_with(DAMAGED) => {}
                        None if record::unseal(key, sealed, u32::MAX).is_ok() => {
                            index.seeds.push((key.into(), sealed.into()));
                        }
                        _ => troubles.damaged = true,
                    }
                }
            });
        }
        index.games.sort_unstable_by_key(latest_first);
        Ok(Some(index))
    }

    /// The games that count and were dealt from this seed, and whether any other has been.
    pub(crate) fn of_seed(&self, rules: Rules, seed: u64) -> Wait<(Vec<Summary>, bool)> {
        // A first visit by a link does not wait for an archive that is empty.
        let index = match self.0.has_archive() {
            true => self.read_index(&[page::seed_page(&seed.to_text())])?.unwrap_or_default(),
            false => Index::default(),
        };
        let mut games = self.with_journal(&index.games);
        games.retain(|it| it.meta.origin.counts() && (it.rules(), it.seed) == (rules, Some(seed)));
        let seen = key::<SeenSeed>(&(rules, seed));
        let is_seen = index.seeds.iter().any(|(key, _)| *key == seen);
        Ok((games, is_seen || self.0.journal().get::<SeenSeed>(&(rules, seed)).is_some()))
    }

    /// Of two devices' games of one day, a finished one stands for it, and then the one with more
    /// points.
    pub fn of_day(&self, seed: u64) -> Wait<Option<Summary>> {
        let games = [self.of_seed(daily::RULES, seed)?.0, self.of_seed(Rules::default(), seed)?.0];
        let daily = games.into_iter().flatten().filter(|game| game.meta.origin == Origin::Daily);
        Ok(daily.max_by_key(|game| (game.is_over, game.position.score, Reverse(game.id))))
    }

    /// With every move, each checked. `None` if it is gone or cannot be read.
    pub fn game(&self, id: GameId) -> Wait<Option<WholeGame>> {
        Ok(self.several(&[id])?.pop())
    }

    /// Those of these games that can be read, for one wait.
    pub fn several(&self, ids: &[GameId]) -> Wait<Vec<WholeGame>> {
        let whole =
            |(id, records)| WholeGame::of(id, records).or_else(|| self.0.journal().note_damage());
        Ok(self.records_of(ids)?.into_iter().filter_map(whole).collect())
    }

    /// Those that have a head, each with no need of chunks.
    pub(crate) fn records_of(&self, ids: &[GameId]) -> Wait<Vec<(GameId, Records)>> {
        let (journal, keys) = (self.0.journal(), self.0.journal().keys(ROOT));
        let is_filed = |id: &&GameId| {
            keys.binary_search(&key::<Head>(id)).is_err()
                && journal.get(*id) != Some(Replacing::Deleted)
        };
        let names: Vec<String> =
            ids.iter().filter(is_filed).map(|&id| page::game_page(id)).collect();
        let pages = self.0.pages_to_read(&names)?.unwrap_or_default();
        let mut pages = names.iter().zip(pages);
        let owned: Vec<(GameId, &String)> =
            keys.iter().filter_map(|key| Some((game_of(key)?, key))).collect();
        let mut games = Vec::new();
        for &id in ids {
            let mut records = Records::default();
            if let Some((name, text)) = is_filed(&&id).then(|| pages.next()).flatten() {
                let mut page = self.0.read_page(name, |troubles| page::read(&text, troubles));
                records = page.extract(&|key| game_of(key) == Some(id));
            }
            records
                .overwrite(&journal.snapshot(owned.iter().filter(|it| it.0 == id).map(|it| it.1)));
            if !records.join_chunks(id) {
                journal.note_damage::<()>();
            }
            if records.game_ids() == [id] {
                games.push((id, records));
            }
        }
        Ok(games)
    }

    /// Whether it is stored, as far as is known without waiting.
    pub fn may_have(&self, id: GameId) -> bool {
        self.records_of(&[id]).map_or(true, |games| !games.is_empty())
    }

    /// What has been said of the live game.
    pub fn note_at_hand<R: Record<Name = GameId>>(&self, id: GameId) -> Option<R> {
        self.0.journal().get(&id)
    }

    /// Says something of a game.
    pub fn note<R: Record<Name = GameId>>(&self, id: GameId, note: &R) {
        self.0.set(id, note);
    }

    /// Says what an import's odds are. A review that went by others is dropped.
    pub fn set_odds(&self, whole: &mut WholeGame, odds: Odds) {
        let (id, mut notes) = (whole.summary.id, Records::default());
        notes.set(&id, &KnownOdds(odds));
        if odds != whole.summary.odds {
            notes.set(&id, &KeptReview::default());
        }
        notes.iter().for_each(|(key, sealed)| self.0.journal().write(key, Some(sealed.into())));
        self.0.file_soon();
        whole.records.overwrite(&notes);
        if let Some(corrected) = WholeGame::of(id, whole.records.clone()) {
            *whole = corrected;
        }
    }

    /// Its seed stays seen, and its first big tiles keep their dates.
    pub(crate) fn delete(&self, game: &Summary) {
        let (journal, id) = (self.0.journal(), game.id);
        if game.is_own && game.meta.origin.counts() && game.rules().size == Default::default() {
            self.0.update((), |progress: &mut Progress| progress.note_tiles(game));
        }
        if let Some(seed) = game.seed.filter(|_| game.meta.origin.counts()) {
            journal.set(&(game.rules(), seed), &SeenSeed(id));
        }
        note_deletion(&self.0, game);
        self.discard(id);
    }

    /// Takes a game out of both stores.
    pub(crate) fn discard(&self, id: GameId) {
        let journal = self.0.journal();
        journal.set(&id, &Replacing::Deleted);
        self.0.file_soon();
        // The head goes first, so that an interruption leaves no half of a game to be listed.
        journal.erase(&key::<Head>(&id));
        journal
            .keys(ROOT)
            .iter()
            .filter(|key| game_of(key) == Some(id))
            .for_each(|key| journal.erase(key));
        journal.flush();
        self.0.touch();
    }

    /// Of the families of these games, those that have a line at hand, with all their other lines
    /// brought beside it. A merge in one store alone could take an id that the other has in use.
    pub(crate) fn gather_families(&self, ids: impl Iterator<Item = GameId>) -> Wait<Vec<u64>> {
        let (journal, at_hand) = (self.0.journal(), named::<Head>(self.0.journal()));
        let has_kin =
            |id: &GameId| at_hand.binary_search_by_key(&id.family(), |it| it.family()).is_ok();
        let ids: Vec<GameId> = ids.filter(has_kin).collect();
        let names: Vec<String> = ids.iter().map(|&id| page::game_page(id)).collect();
        for (name, text) in names.iter().zip(self.0.pages(&names)?.unwrap_or_default()) {
            let page = self.0.read_page(name, |troubles| page::read(&text, troubles));
            for (id, records) in page.into_games().0 {
                if !at_hand.contains(&id) && journal.get(&id) != Some(Replacing::Deleted) {
                    self.merge_at_hand(records);
                }
            }
        }
        Ok(ids.iter().map(|id| id.family()).collect())
    }

    /// Merges records into the journal. A pointer stays with its line, should that be displaced.
    pub(crate) fn merge_at_hand(&self, theirs: Records) -> Vec<Merged> {
        let journal = self.0.journal();
        let families: Vec<u64> = theirs.game_ids().iter().map(|id| id.family()).collect();
        let is_concerned = |key: &&String| match game_of(key) {
            Some(id) => families.contains(&id.family()),
            None => theirs.raw(key).is_some(),
        };
        let stored = journal.snapshot(journal.keys(ROOT).iter().filter(is_concerned));
        let mut before = stored.clone();
        before.game_ids().into_iter().for_each(|id| _ = before.join_chunks(id));
        let mut after = before.clone();
        let merged = after.merge_and_tell(theirs);

        // A head goes after its other records, and a displaced line before the one that takes its place.
        let mut writes: Vec<_> =
            after.iter().filter(|(key, it)| before.raw(key) != Some(it)).collect();
        let is_replaced =
            |key: &str| game_of(key).is_some_and(|id| before.game_ids().contains(&id));
        writes.sort_by_key(|(key, _)| (is_replaced(key), name_in::<Head>(key).is_some()));
        writes.iter().for_each(|&(key, sealed)| journal.write(key, Some(sealed.into())));
        let is_rewritten = |id| writes.iter().any(|(written, _)| *written == key::<Head>(&id));
        for (key, _) in stored.iter() {
            if after.raw(key).is_none() && game_of(key).is_some_and(is_rewritten) {
                journal.write(key, None);
            }
        }
        for (from, to) in merged.iter().filter_map(|it| Some((it.to, it.displaced?))) {
            self.repoint(from, to);
        }
        self.0.file_soon();
        merged
    }

    /// A line has taken another id, and what pointed at it follows.
    pub(crate) fn repoint(&self, from: GameId, to: GameId) {
        let journal = self.0.journal();
        for name in
            Remembered::ALL.iter().filter(|name| journal.get(*name) == Some(Remembered(from)))
        {
            journal.set(name, &Remembered(to));
        }
        if journal.get(&()) == Some(Current(from)) {
            journal.set(&(), &Current(to));
        }
    }
}
