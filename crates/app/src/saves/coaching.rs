//! The coach's settings, and what it has worked out and need not work out again.

use alloc::format;

use tilewise_jobs::coaching::{Profile, Review};
use tilewise_rules::Position;

use super::envelope::crc32;
use super::fields::Fields;
use super::{GameId, Notebook, Progress, Vault, keys};

/// Apart from the other settings, which an older release would rewrite without them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Assistance {
    pub coach_mode: bool,
    /// The player needs no more telling that help marks a game as assisted.
    pub is_understood: bool,
}

impl Assistance {
    pub(crate) fn load(vault: &mut Vault) -> Option<Self> {
        let parse = |payload: &str| {
            let mut fields = Fields(payload);
            Some(Self { coach_mode: fields.number()? != 0, is_understood: fields.number()? != 0 })
        };
        vault.read(keys::ASSISTANCE, parse).ok()?
    }

    pub(crate) fn save(self, vault: &mut Vault) {
        let payload = format!("{} {}", u8::from(self.coach_mode), u8::from(self.is_understood));
        vault.write(keys::ASSISTANCE, &payload);
    }
}

/// Tells a result from one that was worked out before a game went on.
pub(crate) fn stamp(earlier: u32, Position { board, score, moves }: &Position) -> u32 {
    crc32(&[&format!("{earlier} {} {score} {moves}", board.code())])
}

impl Vault {
    /// Of the game as it stands at `end`.
    pub(crate) fn review(&mut self, id: GameId, end: &Position) -> Option<Review> {
        let (stamped, review): (u32, _) = self.read_packed(&keys::side(keys::REVIEWS, id))?;
        (stamped == stamp(0, end)).then_some(review)
    }

    pub(crate) fn keep_review(&mut self, id: GameId, end: &Position, review: &Review) {
        self.write_packed(&keys::side(keys::REVIEWS, id), &(stamp(0, end), review));
    }

    /// With the stamp of the games that it was made from.
    pub(crate) fn profile(&mut self) -> Option<(u32, Profile)> {
        self.read_packed(keys::PROFILE)
    }

    pub(crate) fn keep_profile(&mut self, stamp: u32, profile: &Profile) {
        self.write_packed(keys::PROFILE, &(stamp, profile));
    }

    /// Coach mode is not restored: it would mark games as assisted without having said so here.
    pub(super) fn adopt_coaching(&mut self, backup: &mut Self) {
        if let (None, Some((stamp, profile))) = (self.profile(), backup.profile()) {
            self.keep_profile(stamp, &profile);
        }
        if let (None, Some(theirs)) = (Assistance::load(self), Assistance::load(backup)) {
            Assistance { coach_mode: false, ..theirs }.save(self);
        }
        Notebook::change(self, |ours| ours.merge(Notebook::load(backup)));
        Progress::change(self, |ours| ours.merge(Progress::load(backup)));
    }
}
