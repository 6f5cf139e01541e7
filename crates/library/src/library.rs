//! The handle by which all that is kept is read and changed, wherever it lies.

use alloc::{boxed::Box, rc::Rc, string::String, vec::Vec};
use core::cell::{Cell, RefCell, RefMut};

use crate::archive::{Archive, Wait};
use crate::games::Index;
use crate::journal::{Journal, Troubles};
use crate::record::{Record, Scope};
use crate::records::Flag;
use crate::{ArchiveReply, ArchiveRequest, Later, Moment, Store, page};

#[derive(Clone)]
pub struct Library(Rc<Shared>);

struct Shared {
    journal: Journal,
    archive: RefCell<Archive>,
    index: RefCell<Option<Rc<Index>>>,
    moment: Cell<Moment>,
    random: Cell<u64>,
    revision: Cell<u32>,
    /// [`Flag::FILED`] as it was when the archive's pages were read.
    filed: Cell<Option<Flag>>,
    is_filing_due: Cell<bool>,
    is_index_damaged: Cell<bool>,
    /// A reader is waiting for the archive, and should hear of its reply.
    has_reader: Cell<bool>,
}

impl Library {
    /// All seeds and ids are drawn from `entropy`.
    pub fn open(store: Box<dyn Store>, entropy: u64, moment: Moment) -> Self {
        Self::open_with(Some(Later::loaded()), store, entropy, moment)
    }

    /// The same in an app that may have come without its `later` part.
    pub fn open_with(
        later: Option<Later>,
        store: Box<dyn Store>,
        entropy: u64,
        moment: Moment,
    ) -> Self {
        let journal = Journal::new(store, later);
        journal.convert_retired(moment.date);
        Self(Rc::new(Shared {
            filed: Cell::new(journal.get(&Flag::FILED)),
            journal,
            archive: RefCell::default(),
            index: RefCell::default(),
            moment: Cell::new(moment),
            random: Cell::new(entropy),
            revision: Cell::new(0),
            is_filing_due: Cell::new(true),
            is_index_damaged: Cell::new(false),
            has_reader: Cell::new(false),
        }))
    }

    /// Whether anything has had to wait for the later part since the last call.
    pub fn take_wish_for_later(&self) -> bool {
        self.journal().wants_later.take()
    }

    pub fn take_later(&self, later: Later) {
        self.journal().later.set(Some(later));
        self.journal().flush();
        self.touch();
    }

    pub fn set_time(&self, moment: Moment) {
        self.0.moment.set(moment);
    }

    pub fn moment(&self) -> Moment {
        self.0.moment.get()
    }

    /// A record of the player's or the device's. One of a game comes with [`Self::games`].
    pub fn get<R: Record>(&self, name: R::Name) -> Option<R> {
        const { assert!(matches!(R::SCOPE, Scope::Player | Scope::Device)) };
        self.journal().get(&name)
    }

    pub fn set<R: Record>(&self, name: R::Name, value: &R) {
        self.journal().set(&name, value);
        if !matches!(R::SCOPE, Scope::Player | Scope::Device) {
            self.file_soon();
        }
    }

    /// Changes a record of the player's or the device's, and returns it.
    pub fn update<R: Record + Default>(&self, name: R::Name, change: impl FnOnce(&mut R)) -> R {
        const { assert!(matches!(R::SCOPE, Scope::Player | Scope::Device)) };
        self.journal().update(&name, change)
    }

    /// Whether the flag was down until now.
    pub fn raise(&self, flag: &'static str) -> bool {
        let was_down = self.get::<Flag>(flag).is_none();
        self.set(flag, &Flag(self.random()));
        was_down
    }

    /// Goes up when what a screen shows may have changed, other than by its own doing: another tab
    /// has written, a game has come or gone, or pages that were awaited have come.
    pub fn revision(&self) -> u32 {
        self.0.revision.get()
    }

    /// Goes up with each write of this tab's.
    pub fn writes(&self) -> u32 {
        self.journal().writes.get()
    }

    pub fn touch(&self) {
        self.0.revision.set(self.revision().wrapping_add(1));
    }

    /// Another tab may have changed anything.
    pub fn reread(&self) {
        self.journal().flush();
        self.journal().convert_retired(self.moment().date);
        self.touch();
    }

    /// Gives storage that has failed another chance, and files whatever is due.
    pub fn try_again(&self) {
        self.journal().flush();
        self.archive().try_again();
        self.file_soon();
    }

    /// Whether a write has failed, and is waiting for another try.
    pub fn is_failing(&self) -> bool {
        self.journal().is_failing()
    }

    /// Whether closing now would lose a move or a record.
    pub fn has_unsaved(&self) -> bool {
        self.journal().has_unsaved()
    }

    pub fn take_troubles(&self) -> Troubles {
        self.journal().troubles.take()
    }

    /// What the host should ask its archive now. Call it after every event.
    pub fn next_request(&self) -> Option<ArchiveRequest> {
        self.journal().later.get()?.run(|| self.archive().next_request())
    }

    pub fn take_reply(&self, reply: ArchiveReply) {
        let Some(later) = self.journal().later.get() else { return };
        later.run(|| self.archive().take_reply(reply));
        if self.0.has_reader.take() {
            self.touch();
        }
    }

    /// 40 bits: few enough for a short link, and enough that a seed is never met twice. Unlike the
    /// generator that deals tiles, it is no part of the save format.
    pub fn random(&self) -> u64 {
        self.0.random.set(self.0.random.get().wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1));
        self.0.random.get() >> 24
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.0.journal
    }

    pub(crate) fn archive(&self) -> RefMut<'_, Archive> {
        self.0.archive.borrow_mut()
    }

    /// Whether the archive has ever been written to.
    pub(crate) fn has_archive(&self) -> bool {
        let filed = self.get(Flag::FILED);
        if self.0.filed.replace(filed) != filed {
            self.archive().forget();
            self.forget_index();
        }
        filed.is_some()
    }

    /// `None` if the archive cannot be read.
    pub(crate) fn pages(&self, names: &[String]) -> Wait<Option<Vec<Rc<str>>>> {
        let has_archive = self.has_archive();
        let pages = self.archive().pages(names)?;
        if !has_archive && pages.iter().flatten().any(|page| !page.is_empty()) {
            self.announce_filing();
        }
        Ok(pages)
    }

    /// The same for a reader, who is told of the reply by [`Self::revision`].
    pub(crate) fn pages_to_read(&self, names: &[String]) -> Wait<Option<Vec<Rc<str>>>> {
        let pages = self.pages(names).inspect_err(|_| self.0.has_reader.set(true))?;
        if pages.is_none() && self.has_archive() {
            let troubles = &self.journal().troubles;
            troubles.set(Troubles { archive_failed: true, ..troubles.get() });
        }
        Ok(pages)
    }

    /// Runs `read`, and takes note of what it finds wrong with the page.
    pub(crate) fn read_page<T>(&self, name: &str, read: impl FnOnce(&mut Troubles) -> T) -> T {
        let (mut found, known) = (Troubles::default(), self.journal().troubles.get());
        let result = read(&mut found);
        let (damaged, newer) = (known.damaged | found.damaged, known.newer | found.newer);
        self.journal().troubles.set(Troubles { damaged, newer, ..known });
        if found.damaged && !name.starts_with(page::GAME_PAGE) {
            self.0.is_index_damaged.set(true);
        }
        result
    }

    pub(crate) fn is_index_damaged(&self) -> bool {
        self.0.is_index_damaged.get()
    }

    pub(crate) fn cached_index(&self) -> RefMut<'_, Option<Rc<Index>>> {
        self.0.index.borrow_mut()
    }

    pub(crate) fn forget_index(&self) {
        self.0.index.take();
    }

    /// Tells screens and other tabs that the archive has changed.
    pub(crate) fn announce_filing(&self) {
        self.raise(Flag::FILED);
        self.0.filed.set(self.get(Flag::FILED));
        self.touch();
    }

    pub(crate) fn file_soon(&self) {
        self.0.is_filing_due.set(true);
    }

    pub(crate) fn take_filing_due(&self) -> bool {
        self.0.is_filing_due.take()
    }
}
