//! What a provisional review hands on to the rest of the work.

use crate::player::model::Model;
use crate::record::Record;

pub(super) struct Checkpoint {
    /// `None` if the review is by the engine.
    pub(super) model: Option<Model>,
    /// The moves that may still become lessons.
    pub(super) shortlist: Vec<usize>,
}

/// More than any review keeps.
const LONGEST_SHORTLIST: usize = 64;

/// Tells this game from others, and from itself after more moves.
fn fingerprint(record: &Record) -> (usize, u64, tilewise_rules::Board) {
    (record.moves.len(), record.end.score, record.end.board)
}

impl Checkpoint {
    pub(super) fn pack(&self, record: &Record) -> Vec<u8> {
        let model = Model::pack(self.model.as_ref());
        tilewise_jobs::pack(&(fingerprint(record), model, &self.shortlist))
    }

    /// `None` unless the bytes are a sound checkpoint of this game.
    pub(super) fn unpack(bytes: &[u8], record: &Record) -> Option<Self> {
        let (game, model, shortlist): (_, Vec<u8>, Vec<usize>) = tilewise_jobs::unpack(bytes)?;
        let fits = fingerprint(record) == game
            && shortlist.len() <= LONGEST_SHORTLIST
            && shortlist.iter().all(|&index| index < record.moves.len());
        fits.then_some(Self { model: Model::unpack(&model)?, shortlist })
    }
}
