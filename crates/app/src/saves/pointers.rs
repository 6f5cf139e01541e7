//! Small records that each remember one thing. Losing one loses no game.

use alloc::format;

use tilewise_rules::{Odds, Rules, Size};

use super::fields::Fields;
use super::{GameId, Vault, keys};

/// A game that is remembered for a reason.
#[derive(Clone, Copy)]
pub(crate) enum Pointer {
    /// The player's own, unfinished, which they have left for another.
    Left,
    /// The last that a tab was opened on by a link.
    Opened,
    /// The last to have beaten a best score.
    Record,
}

impl Pointer {
    fn key(self) -> &'static str {
        ["tilewise/last/left", "tilewise/last/opened", "tilewise/last/record"][self as usize]
    }
}

/// What was last chosen outside the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choices {
    pub rules: Rules,
    pub autoplay_speed: usize,
}

impl Vault {
    pub(crate) fn pointer(&mut self, pointer: Pointer) -> Option<GameId> {
        self.game_at(pointer.key())
    }

    pub(crate) fn point(&mut self, pointer: Pointer, to: Option<GameId>) {
        match to {
            _ if self.pointer(pointer) == to => {}
            Some(id) => self.write(pointer.key(), &format!("{id}")),
            None => self.retire(pointer.key()),
        }
    }

    pub(crate) fn choices(&mut self) -> Option<Choices> {
        let parse = |payload: &str| {
            let mut fields = Fields(payload);
            let (size, odds) = (Size::from_name(fields.word())?, Odds::from_name(fields.word())?);
            Some(Choices { rules: Rules { size, odds }, autoplay_speed: fields.count()? })
        };
        self.read(keys::CHOICES, parse).ok()?
    }

    pub(crate) fn keep_choices(&mut self, Choices { rules, autoplay_speed }: Choices) {
        let payload = format!("{} {} {autoplay_speed}", rules.size.name(), rules.odds.name());
        self.write(keys::CHOICES, &payload);
    }

    pub(crate) fn note_shared(&mut self, seed: u64, score: u64) {
        self.write(keys::SHARED, &format!("{seed} {score}"));
    }

    /// Whether this is the challenge that was last sent from here.
    pub(crate) fn was_shared(&mut self, seed: u64, score: u64) -> bool {
        self.payload(keys::SHARED) == Ok(Some(format!("{seed} {score}")))
    }
}
