//! The game's screen at rest, for a web page to show while the app is loading.

use alloc::{boxed::Box, string::String, vec::Vec};

use serde::Serialize;

use crate::view::{Drawing, View};
use crate::{Store, StoreError};

/// By the system's theme, which may have changed by then.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Opening {
    pub light: Frame,
    pub dark: Frame,
}

impl Opening {
    /// For the page itself, which the scenery's shapes would make a third larger.
    pub(super) fn without_scenery(mut self) -> Self {
        for Frame { drawings, .. } in [&mut self.light, &mut self.dark] {
            drawings.retain(|(id, _)| id != "scenery");
        }
        self
    }
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Frame {
    pub view: View,
    /// Each with its picture's id.
    pub drawings: Vec<(String, Drawing)>,
}

impl From<View> for Frame {
    fn from(view: View) -> Self {
        Self { drawings: view.drawings(), view }
    }
}

/// A new player's store, which keeps nothing.
pub(super) fn blank_store() -> Box<dyn Store> {
    struct Blank;

    impl Store for Blank {
        fn read(&mut self, _: &str) -> Result<Option<String>, StoreError> {
            Ok(None)
        }

        fn write(&mut self, _: &str, _: &str) -> Result<(), StoreError> {
            Ok(())
        }

        fn remove(&mut self, _: &str) -> Result<(), StoreError> {
            Ok(())
        }

        fn keys(&mut self, _: &str) -> Result<Vec<String>, StoreError> {
            Ok(Vec::new())
        }
    }

    Box::new(Blank)
}
