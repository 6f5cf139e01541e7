//! The handle for the player's settings.

use alloc::rc::Rc;
use core::cell::RefCell;

use crate::records::SettingChanges;
use crate::{Library, Settings};

#[derive(Clone)]
pub struct Preferences {
    library: Library,
    /// A copy, with the library's revision at which it was read.
    settings: Rc<RefCell<(u32, Settings)>>,
}

impl Preferences {
    pub fn new(library: &Library) -> Self {
        let settings = (library.revision().wrapping_sub(1), Settings::default());
        Self { library: library.clone(), settings: Rc::new(RefCell::new(settings)) }
    }

    pub fn get(&self) -> Settings {
        let (mut copy, revision) = (self.settings.borrow_mut(), self.library.revision());
        if core::mem::replace(&mut copy.0, revision) != revision
            && let Some(stored) = self.library.get::<SettingChanges>(())
        {
            copy.1 = stored.settings();
        }
        copy.1.clone()
    }

    pub fn change(&self, change: impl FnOnce(&mut Settings)) {
        let (date, mut settings) = (self.library.moment().date, self.get());
        let before = settings.clone();
        change(&mut settings);
        let apply = |stored: &mut SettingChanges| stored.change(date, &before, &settings);
        self.library.update((), apply);
        self.settings.borrow_mut().1 = settings;
    }
}
