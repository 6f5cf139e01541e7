//! The game on the board: each move is saved as it is made, and other tabs are followed.
//!
//! It knows no words or widgets. What happens comes back as values, or waits as [`News`].

mod moved;
mod scores;
mod start;
mod stopwatch;
mod ways;

use alloc::vec::Vec;

use tilewise_rules::{Board, Direction, Game, Position, Rules, Step};

pub use moved::Moved;
pub use scores::Scores;
pub use start::Start;
use stopwatch::Stopwatch;
pub use ways::WayBack;
use ways::Ways;

use crate::archive::Wait;
use crate::game::{Head, SavedGame, Stored};
use crate::journal::Journal;
use crate::kinds::game_of;
use crate::record::{ROOT, key, name_in};
use crate::records::{Current, MOVES_PER_PAGE, Remembered, SeenSeed, Times};
use crate::{Choices, Field, GameId, Library, Link, Meta, Origin, Summary, daily, fields};

const DEFAULT_AUTOPLAY_SPEED: usize = 1;

/// What the player should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Another game is on the board, and this unfinished one was left for it.
    Left(Option<GameId>),
    /// Another tab went another way, and this tab's line is now this game.
    Diverged(GameId),
    Missing,
    /// A game of this many moves has ended or been left.
    PutAway(usize),
}

/// How the board came to change, other than by a move in this tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Chosen,
    Replaced,
    /// It is the game that the last visit left.
    Resumed,
    /// Another tab moved.
    Followed,
}

/// Playing on from a position for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    pub game: GameId,
    from: GameId,
}

fields!(struct Detour { game, from });

pub struct LiveGame {
    library: Library,
    saved: SavedGame,
    scores: Scores,
    stopwatch: Stopwatch,
    /// For a player who has chosen none.
    usual_rules: Rules,
    /// Tells this tab's writes from another's.
    writer: u32,
    /// Counted, so that a screen can tell whether it has seen the latest.
    arrival: (u32, Arrival),
    ways: Ways,
    /// The game that a link opened this tab on, which is this tab's alone.
    pinned: Option<GameId>,
    /// The other game that another tab is playing.
    apart_from: Option<GameId>,
    /// Its last save failed. It may have been written since, over chunks that have gone meanwhile.
    has_unsaved_moves: bool,
    /// Lines that another tab has written over. They wait for the merge, which is in the later part.
    unmerged: Vec<SavedGame>,
    news: Vec<News>,
}

impl LiveGame {
    /// On the game that was last played. If the pointer to it was lost, that is the newest one.
    pub fn open(library: &Library, usual_rules: Rules) -> Self {
        let journal = library.journal();
        let newest = || GameId::from_text(name_in::<Head>(&journal.keys("tilewise/game/").pop()?)?);
        let current = journal.get(&()).map(|Current(id)| id).or_else(newest);
        let writer = library.random() as u32;
        let saved = current.and_then(|id| SavedGame::load(journal, id));
        let is_resumed = saved.is_some();
        let saved = saved.unwrap_or_else(|| start::fresh(library, usual_rules));
        let mut live = Self {
            library: library.clone(),
            scores: Scores::read(library, &saved),
            saved,
            stopwatch: Stopwatch::default(),
            usual_rules,
            writer,
            arrival: (0, Arrival::Replaced),
            ways: Ways::new(library),
            pinned: None,
            apart_from: None,
            has_unsaved_moves: false,
            unmerged: Vec::new(),
            news: Vec::new(),
        };
        live.adopt();
        if is_resumed {
            live.arrival.1 = Arrival::Resumed;
        }
        live
    }

    pub fn id(&self) -> GameId {
        self.saved.id
    }

    pub fn meta(&self) -> &Meta {
        &self.saved.meta
    }

    /// It may begin part-way.
    pub fn game(&self) -> &Game {
        self.saved.game()
    }

    pub fn start(&self) -> &Position {
        &self.saved.start
    }

    pub fn rules(&self) -> Rules {
        self.game().rules()
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    pub fn board(&self) -> &Board {
        &self.position().board
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn arrival(&self) -> (u32, Arrival) {
        self.arrival
    }

    pub fn way_back(&self) -> Option<WayBack> {
        self.ways.back
    }

    /// Whether its moves still count towards its day's result.
    pub fn is_result_open(&self) -> bool {
        let is_early = daily::result_position(self.game()).is_none();
        self.meta().origin == Origin::Daily && self.scores.day_result.is_none() && is_early
    }

    /// Whether it holds a best that it has beaten, and not only equalled.
    pub fn has_set_record(&self) -> bool {
        self.scores.is_record(self.position().score, self.meta().assisted)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        core::mem::take(&mut self.news)
    }

    fn journal(&self) -> &Journal {
        self.library.journal()
    }

    // Moves.

    /// `None` if the move changes nothing.
    pub fn play(&mut self, direction: Direction, is_assisted: bool) -> Option<Moved> {
        let (before, id) = (*self.position(), self.id());
        // It is read first, since the move may drop undone moves that the page ends on.
        let page = before.moves / MOVES_PER_PAGE;
        let times = Times::fitting(self.journal().get(&(id, page as u64)), page, self.game());
        let step = self.saved.play(direction)?;
        let mut moved = Moved::new(before, step, self.position(), self.meta());
        self.saved.meta.celebrated |= moved.reached_goal;
        self.saved.meta.assisted |= is_assisted;
        let ms = self.save();
        if let Some(times) = times.with_last_move(self.saved.game(), ms) {
            self.journal().set(&(id, page as u64), &times);
        }
        moved.fixed = self.scores.note_move(&before.board, &self.saved);
        self.ways.note_move(&self.saved);
        self.come_forward();
        self.news.extend(moved.is_last.then_some(News::PutAway(before.moves + 1)));
        Some(moved)
    }

    /// The step that was taken back.
    pub fn undo(&mut self) -> Option<Step> {
        self.saved.undo(self.library.journal()).then(|| self.mark_assisted())?;
        self.game().step_from(self.position().moves)
    }

    /// The step that was made again, and the board before it.
    pub fn redo(&mut self) -> Option<(Board, Step)> {
        let before = *self.position();
        let step = self.game().step_from(before.moves)?;
        self.saved.redo();
        self.mark_assisted();
        Some((before.board, step))
    }

    /// The player has been shown advice.
    pub fn note_advice(&mut self) {
        let lap = self.stopwatch;
        self.mark_assisted();
        self.stopwatch.continue_lap_of(lap);
    }

    fn mark_assisted(&mut self) {
        self.saved.meta.assisted = true;
        self.save();
    }

    /// Returns the play time since the board last changed.
    fn save(&mut self) -> u64 {
        let moment = self.library.moment();
        self.saved.meta.updated = moment.date;
        let lap = self.stopwatch.lap(&mut self.saved.meta.play_ms, moment.now);
        // Before the head, so that no cut leaves a score above its best.
        self.scores.note_score(&self.saved);
        self.saved.save(self.library.journal(), self.writer);
        self.has_unsaved_moves = self.library.is_failing();
        lap
    }

    // The clock.

    /// What the play time would be after a move now.
    pub fn clock_ms(&self) -> u64 {
        self.meta().play_ms.saturating_add(self.thought_ms().unwrap_or(0.0) as u64)
    }

    /// When the clock next shows another second. `None` while it stands.
    pub fn clock_ticks_at(&self) -> Option<f64> {
        let wait = (1000 - self.clock_ms() % 1000) as f64;
        Stopwatch::counts(self.thought_ms()? + wait).then_some(self.library.moment().now + wait)
    }

    fn thought_ms(&self) -> Option<f64> {
        self.stopwatch.thought_ms(self.library.moment().now).filter(|_| !self.board().is_over())
    }

    /// The time until the next move is not play time. What a timer has shown is not taken back.
    pub fn pause(&mut self, is_timer_shown: bool) {
        if is_timer_shown && self.thought_ms().is_some() {
            self.catch_up();
            self.saved.meta.play_ms = self.clock_ms();
            self.saved.save(self.library.journal(), self.writer);
        }
        self.stopwatch.pause();
    }

    // Which game it is. One that is left stays in storage, so nothing here can lose it.

    /// For a new game: those of this one, unless the day or a link chose them.
    pub fn next_rules(&self) -> Rules {
        let unchosen =
            if self.meta().origin == Origin::Daily { self.usual_rules } else { self.rules() };
        let chosen = || self.library.get::<Choices>(()).map(|choices| choices.rules);
        (!self.meta().is_ordinary()).then(chosen).flatten().unwrap_or(unchosen)
    }

    pub fn choices(&self) -> Choices {
        let speed = self.library.get::<Choices>(()).map(|choices| choices.autoplay_speed);
        Choices {
            rules: self.next_rules(),
            autoplay_speed: speed.unwrap_or(DEFAULT_AUTOPLAY_SPEED),
        }
    }

    pub fn choose(&self, choices: Choices) {
        if self.library.get(()) != Some(choices) {
            self.library.set((), &choices);
        }
    }

    pub fn is_playing(&self, link: Link) -> bool {
        match link {
            Link::Seed { rules, seed, .. } => {
                (self.game().seed(), self.rules()) == (Some(seed), rules)
            }
            Link::Board { board, odds } => {
                (self.meta().origin, self.start().board, self.rules().odds)
                    == (Origin::Practice, board, odds)
            }
        }
    }

    /// Puts another game on the board, by the player's choice. A link that opens a tab `pins` it.
    pub fn switch_to(&mut self, start: Start, pins: bool) -> Wait<()> {
        let game = match start {
            Start::Link(link @ Link::Board { .. }) if self.is_playing(link) => {
                Some(self.saved.clone())
            }
            _ => start.game(&self.library, &self.saved)?,
        };
        let Some(game) = game else {
            self.news.push(News::Missing);
            self.ways.forget(start.id(), &self.saved);
            return Ok(());
        };
        if let Start::New(rules) = start {
            self.choose(Choices { rules, ..self.choices() });
        }
        self.ways.remember(Remembered::PAUSED, None);
        if pins {
            // Before `current`, or another tab would follow this one in between.
            self.pinned = Some(game.id);
            self.ways.remember(Remembered::OPENED, self.pinned);
        }
        self.leave_for(game);
        Ok(())
    }

    /// Goes on with a stored game without a word, if it is still there and can be played.
    pub fn resume(&mut self, id: GameId) -> Wait<()> {
        if let Some(game) =
            Start::Stored(id).game(&self.library, &self.saved)?.filter(|_| id != self.id())
        {
            let left = core::mem::replace(&mut self.saved, game);
            self.adopt();
            self.discard_if_unplayed(&left);
        }
        Ok(())
    }

    fn leave_for(&mut self, game: SavedGame) {
        let left = core::mem::replace(&mut self.saved, game);
        if left.id == self.id() {
            return self.adopt();
        }
        let (moves, unfinished) = (left.game().last_move(), left.id_if_unfinished());
        self.ways.note_leaving(&left, &self.saved);
        self.adopt();
        self.discard_if_unplayed(&left);
        self.arrival.1 = Arrival::Chosen;
        let replaced = self.ways.remembered(Remembered::REPLACED).filter(|_| moves == 0);
        self.news.extend([News::Left(unfinished.or(replaced)), News::PutAway(moves)]);
    }

    /// Makes storage follow the game, which has just been put on the board.
    fn adopt(&mut self) {
        if !self.saved.is_stored() {
            self.saved.save(self.library.journal(), self.writer);
        }
        self.point_current();
        self.has_unsaved_moves = self.library.is_failing() && self.game().last_move() > 0;
        self.library.file_soon();
        self.arrive(Arrival::Replaced);
    }

    fn point_current(&self) {
        if self.library.get(()) != Some(Current(self.id())) {
            self.library.set((), &Current(self.id()));
        }
    }

    fn arrive(&mut self, how: Arrival) {
        self.arrival = (self.arrival.0.wrapping_add(1), how);
        self.stopwatch.restart(self.meta().play_ms, how == Arrival::Followed);
        self.scores = Scores::read(&self.library, &self.saved);
        self.ways.find_back(&self.saved);
    }

    /// Removes a game in which no move was made, here or in another tab.
    fn discard_if_unplayed(&self, left: &SavedGame) {
        let (game, journal) = (left.game(), self.journal());
        if game.last_move() == 0 && matches!(left.compare(journal), Stored::Unchanged) {
            if let Some(seed) =
                game.seed().filter(|_| left.meta.assisted && left.meta.origin.counts())
            {
                journal.set(&(game.rules(), seed), &SeenSeed(left.id));
            }
            journal.remove::<Head>(&left.id);
        }
    }

    /// If it is the game on the board, play moves on to a fresh one.
    pub fn delete(&mut self, game: &Summary) {
        self.leave_deleted(game.id);
        self.library.games().delete(game);
    }

    pub(crate) fn leave_deleted(&mut self, id: GameId) {
        if id == self.id() {
            self.saved = start::fresh(&self.library, self.rules());
            self.adopt();
        }
        self.ways.forget(Some(id), &self.saved);
    }

    /// Puts right the score that is to be beaten.
    pub fn set_target(&mut self, target: Option<u64>) {
        self.saved.meta.target = target;
        self.saved.save(self.library.journal(), self.writer);
    }

    /// The game on the board sets them again only by its next move.
    pub fn reset_bests(&mut self, rules: Rules) {
        Scores::reset(&self.library, rules);
        self.scores = Scores::read(&self.library, &self.saved);
        self.library.touch();
    }

    // Detours.

    pub fn begin_detour(&mut self, start: Start) -> Option<Detour> {
        let game = start.game(&self.library, &self.saved).ok()??;
        // One detour in place of another leads back to the same game.
        let paused = self
            .ways
            .remembered(Remembered::PAUSED)
            .filter(|_| self.meta().origin == Origin::Practice);
        let detour = Detour { game: game.id, from: paused.unwrap_or(self.id()) };
        self.ways.remember(Remembered::PAUSED, Some(detour.from));
        self.leave_for(game);
        self.news.push(News::Left(None));
        Some(detour)
    }

    /// Goes back, if the detour's game is still on the board. One that is not `kept` is deleted.
    pub fn end_detour(&mut self, detour: Detour, is_kept: bool) {
        // Only a later screen begins a detour.
        if let Some(later) = self.journal().later.get().filter(|_| detour.game == self.id()) {
            later.run(|| self.leave_detour(detour, is_kept));
        }
    }

    fn leave_detour(&mut self, detour: Detour, is_kept: bool) {
        let summary = Summary::of(self.id(), &self.saved.whole_head(), None, None);
        // The game that it began from has been kept at hand, so there is no wait.
        let _ = self.resume(detour.from);
        self.ways.remember(Remembered::PAUSED, None);
        self.news.push(News::Left(None));
        if !is_kept && detour.game != self.id() {
            self.library.games().delete(&summary);
        }
    }

    // Other tabs.

    /// Of tabs that play apart, a reload opens the game of the one that was last used.
    pub fn come_forward(&mut self) {
        if self.apart_from.take().is_some() {
            self.point_current();
        }
    }

    /// Another tab, or a restore, may have changed anything.
    pub fn reread(&mut self) {
        self.catch_up();
        self.scores = Scores::read(&self.library, &self.saved);
        self.ways.find_back(&self.saved);
    }

    pub fn has_unmerged_moves(&self) -> bool {
        !self.unmerged.is_empty()
    }

    /// Takes up whatever another tab has done to the game.
    pub fn catch_up(&mut self) {
        self.merge_parted_lines();
        if self.has_unsaved_moves {
            self.stand_by_unsaved_game();
            self.has_unsaved_moves = self.library.is_failing();
        }
        if self.has_unsaved_moves {
            return;
        }
        let is_stored = match self.saved.compare(self.library.journal()) {
            Stored::Unchanged => true,
            Stored::Changed(theirs) => self.follow(*theirs),
            Stored::Gone => false,
        };
        let current = self.library.get(()).map(|Current(id)| id).filter(|&id| id != self.id());
        let Some(game) = current.and_then(|id| SavedGame::load(self.journal(), id)) else {
            return if is_stored {
            } else {
                self.store_again()
            };
        };
        let has_moves = self.game().last_move() > 0;
        // A line that a merge has displaced is still this game.
        let is_same_game = game.id.family() == self.id().family() && game.start == *self.start();
        // A further link may have been noted as opened, and not yet as current.
        let linked = [self.ways.remembered(Remembered::OPENED), self.apart_from];
        let is_theirs_alone = has_moves && linked.contains(&Some(game.id));
        let is_apart =
            is_stored && !is_same_game && (self.pinned == Some(self.id()) || is_theirs_alone);
        self.apart_from = is_apart.then_some(game.id);
        if !is_apart {
            let left = core::mem::replace(&mut self.saved, game);
            self.arrive(Arrival::Replaced);
            let unfinished = left.id_if_unfinished().filter(|_| is_stored && !is_same_game);
            self.news.extend(unfinished.map(|id| News::Left(Some(id))));
        }
    }

    /// Takes up another tab's write of this game, and keeps this tab's line if the two have parted.
    fn follow(&mut self, theirs: SavedGame) -> bool {
        let mut ours = core::mem::replace(&mut self.saved, theirs);
        if !ours.is_continued_by(&self.saved) {
            ours.load_earlier(self.library.journal());
            self.unmerged.push(ours);
            self.merge_parted_lines();
        }
        self.arrive(Arrival::Followed);
        true
    }

    fn merge_parted_lines(&mut self) {
        while !self.unmerged.is_empty()
            && let Ok(later) = self.journal().later()
        {
            let ours = self.unmerged.remove(0);
            let apart = later.run(|| self.merge_line(ours));
            self.news.extend(apart.map(News::Diverged));
            self.arrive(Arrival::Followed);
        }
    }

    /// Merges this tab's line into the store. If the two have parted, returns the one that is not on the board.
    fn merge_line(&mut self, ours: SavedGame) -> Option<GameId> {
        let journal = self.library.journal();
        let keys = journal.keys(ROOT);
        let mut line = journal.snapshot(keys.iter().filter(|key| game_of(key) == Some(ours.id)));
        line.join_chunks(ours.id);
        line.set(&ours.id, &ours.whole_head());
        let merged = self.library.games().merge_at_hand(line).pop();
        if ours.id == self.id() {
            self.saved = SavedGame::load(journal, ours.id).unwrap_or(ours);
        }
        let parted = merged.filter(|it| it.displaced.is_some() || it.to != it.from)?;
        Some(parted.to).filter(|&id| self.library.get(()) != Some(Current(id)))
    }

    /// The store has lost the game, or a later release has taken its id.
    fn store_again(&mut self) {
        self.saved.load_earlier(self.library.journal());
        let is_taken = self.journal().raw(&key::<Head>(&self.id())) != Ok(None);
        let id = if is_taken { start::new_id(&self.library) } else { self.id() };
        self.saved.unstore(id);
        self.adopt();
    }

    /// This tab holds the only copy of some moves, so it follows no other.
    fn stand_by_unsaved_game(&mut self) {
        if self.saved.has_lost_chunks(self.journal()) {
            self.saved.unstore(self.id());
            self.saved.save(self.library.journal(), self.writer);
        }
        self.point_current();
        self.journal().flush();
    }
}
