//! Whatever is pasted, dropped or picked, and backups on their way out. It all goes on while the
//! player does, and each thing is opened or gets a message.

use alloc::{collections::VecDeque, format, string::String, vec::Vec};

use tilewise_library::backup::{Backup, Export, Form, MAX_BACKUP_BYTES, Restore, Tally, is_backup};
use tilewise_library::{GameId, Import, Imported, Library, Link, LiveGame, Start, Wait, Waiting};
use tilewise_rules::replay::{self, Replay, ReplayError};
use tilewise_rules::{Pasted, decode_text, identify};
use tilewise_words::{Words, say};

use crate::context::{Context, Offer};
use crate::route::{Go, Place, Route};
use crate::{Effect, FilePiece, reports, sharing};

/// Something that has come in whole.
struct Parcel {
    /// Of a file.
    name: Option<String>,
    /// `None` if the file could not be read.
    bytes: Option<Vec<u8>>,
    is_too_large: bool,
    is_one_of_several: bool,
}

enum Task {
    Import(Import),
    Restore(Restore),
    /// It has ended, and the game that was being played there is being opened.
    Resume(GameId),
}

/// How one parcel ended.
pub(crate) struct Receipt {
    pub text: String,
    pub is_bad: bool,
}

/// What the app should do for a parcel.
pub(crate) enum Delivery {
    Go(Go),
    /// Opens Practice with this text.
    Board(String),
}

/// The page that is showing, as far as it matters here.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Showing {
    Transfer,
    Practice,
    Other,
}

pub(crate) struct Transfers {
    library: Library,
    /// The pieces so far of the file that is coming.
    arriving: Vec<u8>,
    parcels: VecDeque<Parcel>,
    task: Option<(Parcel, Task)>,
    /// Of the things that came together last.
    pub receipts: Vec<Receipt>,
    /// The form that is wanted, its export once begun, and the text so far for the clipboard.
    export: Option<(Form, Option<Export>, String)>,
}

impl Transfers {
    pub(crate) fn new(library: &Library) -> Self {
        let (arriving, parcels, task, receipts, export) = Default::default();
        Self { library: library.clone(), arriving, parcels, task, receipts, export }
    }

    pub(crate) fn receive_text(&mut self, text: String) {
        let (is_too_large, bytes) = (text.len() > MAX_BACKUP_BYTES, Some(text.into()));
        self.receive(Parcel { name: None, bytes, is_too_large, is_one_of_several: false }, true);
    }

    pub(crate) fn receive_piece(&mut self, piece: FilePiece) {
        let FilePiece { name, size, bytes, has_failed, place, count } = piece;
        let is_too_large = size > MAX_BACKUP_BYTES;
        if !is_too_large && !has_failed {
            self.arriving.reserve_exact(size.saturating_sub(self.arriving.len()));
            self.arriving.extend(bytes);
            if self.arriving.len() < size {
                return;
            }
        }
        let bytes = Some(core::mem::take(&mut self.arriving)).filter(|_| !has_failed);
        self.receive(
            Parcel { name: Some(name), bytes, is_too_large, is_one_of_several: count > 1 },
            place == 0,
        );
    }

    fn receive(&mut self, parcel: Parcel, is_first: bool) {
        if is_first && !self.is_receiving() {
            self.receipts.clear();
        }
        self.parcels.push_back(parcel);
    }

    pub(crate) fn is_receiving(&self) -> bool {
        !self.parcels.is_empty() || self.task.is_some()
    }

    pub(crate) fn restore_percent(&self) -> Option<usize> {
        if let Some((_, Task::Restore(restore))) = &self.task {
            Some(restore.percent())
        } else {
            None
        }
    }

    pub(crate) fn begin_export(&mut self, form: Form) {
        self.export.get_or_insert((form, None, String::new()));
    }

    pub(crate) fn export_percent(&self) -> Option<usize> {
        Some(self.export.as_ref()?.1.as_ref().map_or(0, Export::percent))
    }

    /// Goes on until the app has something to do, or the archive is awaited.
    pub(crate) fn step(
        &mut self,
        showing: Showing,
        live: &mut LiveGame,
        cx: &mut Context,
    ) -> Option<Delivery> {
        let _ = self.export_more(cx);
        loop {
            let delivery = match self.task.is_some() {
                true => self.work(showing, live, cx).ok()?,
                false => {
                    let parcel = self.parcels.pop_front()?;
                    self.open(parcel, showing, cx)
                }
            };
            if delivery.is_some() {
                return delivery;
            }
        }
    }

    fn open(&mut self, mut parcel: Parcel, showing: Showing, cx: &mut Context) -> Option<Delivery> {
        let (words, is_practising) = (cx.words, showing == Showing::Practice);
        let task = match parcel.bytes.take() {
            _ if parcel.is_too_large => {
                Err(say!(words, transfer.too_large, limit = MAX_BACKUP_BYTES >> 20))
            }
            None => Err(say!(words, transfer.unreadable).into()),
            Some(bytes) if is_backup(&bytes) => match Backup::new(bytes) {
                Ok(backup) => Ok(Task::Restore(Restore::new(backup))),
                Err(_) => Err(say!(words, restore.newer).into()),
            },
            Some(bytes) => {
                let board = || Some(Delivery::Board(decode_text(&bytes).into()));
                match identify(&bytes) {
                    Pasted::Replay(replay) => import(replay, words),
                    // One of several must not lead away from the others' receipts.
                    _ if parcel.is_one_of_several => import(replay::read(&bytes), words),
                    Pasted::Link(query) => match reports::read_link(&query, cx)? {
                        Link::Board { .. } if is_practising => return board(),
                        link => {
                            cx.linked = Some(query);
                            return Some(Delivery::Go(Go::Play(Start::Link(link))));
                        }
                    },
                    Pasted::Board(_) => return board(),
                    // These pages say more exactly what is wrong with it.
                    Pasted::Unknown if is_practising => return board(),
                    Pasted::Unknown if parcel.name.is_some() || showing == Showing::Transfer => {
                        import(replay::read(&bytes), words)
                    }
                    Pasted::Unknown => {
                        cx.tell(say!(words, transfer.unknown), None);
                        return None;
                    }
                }
            }
        };
        match task {
            Ok(task) => self.task = Some((parcel, task)),
            Err(cause) => self.report(&parcel, Err(cause), Showing::Transfer, cx),
        }
        (showing != Showing::Transfer).then_some(Delivery::Go(Go::Open(Route::Transfer)))
    }

    fn work(
        &mut self,
        showing: Showing,
        live: &mut LiveGame,
        cx: &mut Context,
    ) -> Wait<Option<Delivery>> {
        let (words, (_, task)) = (cx.words, self.task.as_mut().ok_or(Waiting)?);
        let (outcome, imported, their_game) = match task {
            Task::Import(import) => match import.step(&self.library)? {
                Imported::New(id) => (Ok(say!(words, transfer.imported).into()), Some(id), None),
                Imported::Known(id) => (Ok(say!(words, transfer.known).into()), Some(id), None),
                Imported::NoRoom => (Err(say!(words, transfer.no_room).into()), None, None),
            },
            Task::Restore(restore) => {
                let tally = restore.step(&self.library)?;
                live.reread();
                // On a new device, play goes on where it left off.
                (
                    restored(&tally, words),
                    None,
                    tally.their_game.filter(|_| live.game().last_move() == 0),
                )
            }
            Task::Resume(id) => {
                live.resume(*id)?;
                self.task = None;
                return Ok(None);
            }
        };
        let (parcel, _) = self.task.take().ok_or(Waiting)?;
        let opened = imported.filter(|_| !parcel.is_one_of_several && showing == Showing::Transfer);
        self.report(&parcel, outcome, if opened.is_some() { Showing::Other } else { showing }, cx);
        self.task = their_game.map(|id| (parcel, Task::Resume(id)));
        Ok(opened.map(|id| Delivery::Go(Go::Open(Route::Analysis(id, Place::Move(None))))))
    }

    /// The page lists its receipts. Anywhere else they come as messages.
    fn report(
        &mut self,
        parcel: &Parcel,
        outcome: Result<String, String>,
        showing: Showing,
        cx: &mut Context,
    ) {
        let (is_bad, Ok(text) | Err(text)) = (outcome.is_err(), outcome);
        let name = parcel.name.as_ref().filter(|_| parcel.is_one_of_several || is_bad);
        let text = name.map_or(text.clone(), |name| say!(cx.words, transfer.of_file, name, text));
        match (showing, is_bad) {
            (Showing::Transfer, _) => cx.announce(&text),
            (_, false) => cx.tell(&text, None),
            (_, true) => warn(text.clone(), cx),
        }
        self.receipts.push(Receipt { text, is_bad });
    }

    fn export_more(&mut self, cx: &mut Context) -> Wait<()> {
        let Some((form, export, text)) = &mut self.export else { return Ok(()) };
        let export = match export {
            Some(export) => export,
            None => export.insert(Export::new(*form, &self.library)?),
        };
        while !export.is_finished() {
            *text += &export.next_part(&self.library)?;
            if *form == Form::File {
                let name = format!("tilewise-backup-{}.txt", cx.today().text());
                let bytes = core::mem::take(text).into_bytes();
                match export.is_finished() {
                    true => sharing::save_file(name, bytes, cx),
                    false => cx.ask(Effect::FilePart(bytes)),
                }
            }
        }
        if *form != Form::File {
            sharing::copy(core::mem::take(text), cx);
        }
        match (export.lacks_archive, export.games_left_out) {
            (true, _) => warn(say!(cx.words, transfer.without_archive).into(), cx),
            (_, 0) => {}
            (_, count) => {
                warn(say!(cx.words, transfer.left_out, games = cx.words.games(count)), cx)
            }
        }
        self.export = None;
        Ok(())
    }
}

fn warn(text: String, cx: &mut Context) {
    let offer = Offer::new(|words| say!(words, reports.manage), Go::Open(Route::Transfer));
    cx.warn_of(move |_| text.clone(), offer);
}

fn import(replay: Result<Replay, ReplayError>, words: Words) -> Result<Task, String> {
    match replay.map_err(|error| words.replay_error(error))? {
        replay if replay.transcript.steps.is_empty() => {
            Err(say!(words, replay_error.no_moves).into())
        }
        replay => Ok(Task::Import(Import::new(replay))),
    }
}

fn restored(tally: &Tally, words: Words) -> Result<String, String> {
    let games = words.games(tally.added);
    let mut done = match tally.present {
        0 => say!(words, restore.done, games),
        known => say!(words, restore.done_with_known, games, known),
    };
    done.extend(tally.part.map(|(number, total)| say!(words, restore.part, number, total)));
    let mut problems = String::new();
    if tally.unreadable > 0 {
        problems += &say!(words, restore.unreadable_games, games = words.games(tally.unreadable));
    } else if tally.has_unreadable_records {
        problems += say!(words, restore.unreadable_records);
    }
    if tally.is_cut_short {
        problems += say!(words, restore.cut_short);
    }
    if tally.without_room > 0 {
        problems += &say!(words, restore.no_room, games = words.games(tally.without_room));
    }
    if tally.has_unsaved_records {
        problems += say!(words, restore.unsaved_records);
    }
    if problems.is_empty() { Ok(done) } else { Err(done + &problems) }
}
