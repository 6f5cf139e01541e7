//! The list of stored games, read a few heads at a time so that no frame is held up.

use alloc::{string::String, vec::Vec};

use super::{GameId, Head, Vault, keys};

const HEADS_PER_STEP: usize = 100;

#[derive(Default)]
pub(crate) struct Library {
    /// Most recently played first.
    pub games: Vec<Head>,
    /// Newest last.
    unread: Vec<String>,
}

impl Library {
    pub(crate) fn open(vault: &mut Vault) -> Self {
        let mut library = Self { games: Vec::new(), unread: vault.keys(keys::GAMES) };
        library.read_more(vault);
        library
    }

    /// For a rare action, which may take longer than a frame.
    pub(crate) fn whole(vault: &mut Vault) -> Self {
        let mut library = Self::open(vault);
        while !library.is_complete() {
            library.read_more(vault);
        }
        library
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.unread.is_empty()
    }

    pub(crate) fn read_more(&mut self, vault: &mut Vault) {
        for _ in 0..HEADS_PER_STEP {
            let Some(key) = self.unread.pop() else { return };
            let parse =
                |payload: &str| Head::read(GameId::read(&key[keys::GAMES.len()..])?, payload);
            if let Some(head) = vault.read(&key, parse).ok().flatten().filter(Head::has_moves) {
                let place =
                    self.games.partition_point(|game| game.meta.updated >= head.meta.updated);
                self.games.insert(place, head);
            }
        }
    }
}
