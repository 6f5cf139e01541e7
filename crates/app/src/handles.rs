//! The handles on what a player keeps. `screens.rs` gives each screen only those that it needs.

use alloc::rc::Rc;
use core::cell::RefCell;

use tilewise_library::{Library, LiveGame, Preferences};

use crate::syncing::Syncing;
use crate::transfers::Transfers;

pub(crate) type Shared<T> = Rc<RefCell<T>>;

/// No screen holds this.
pub(crate) struct Handles {
    pub library: Library,
    pub live: Shared<LiveGame>,
    pub preferences: Preferences,
    pub syncing: Shared<Syncing>,
    pub transfers: Shared<Transfers>,
}
