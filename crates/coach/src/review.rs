//! The review of one game.

mod by_engine;
mod by_player;
mod chart;
mod checkpoint;
mod story;

use tilewise_jobs::coaching::{Played, Review};

use crate::board::bits::Bits;
use crate::desk::Desk;
use crate::player::calibrate::{is_too_strong, learn};
use crate::player::model::Model;
use crate::record::Record;
use checkpoint::Checkpoint;

pub(crate) async fn review(desk: &Desk, game: &Played, recent: &[Played], resume: &[u8]) -> Review {
    let record = Record::of(desk, game).await;
    if Bits::of(&record.end.board).is_none() {
        return by_engine::review(desk, &record, Checkpoint::unpack(resume, &record)).await;
    }
    let (model, shortlist) = match Checkpoint::unpack(resume, &record) {
        Some(Checkpoint { model: Some(model), shortlist }) => (model, Some(shortlist)),
        Some(checkpoint) => return by_engine::review(desk, &record, Some(checkpoint)).await,
        None => {
            let (_, others) = Record::standard(desk, recent).await;
            let games: Vec<&Record> = [&record].into_iter().chain(&others).collect();
            if is_too_strong(&games) {
                return by_engine::review(desk, &record, None).await;
            }
            (learn(desk, &games, record.odds).await, None)
        }
    };
    by_player::review(desk, &record, model, shortlist).await
}

/// Without a `model`, the player is too strong to imitate.
pub(crate) async fn review_by(desk: &Desk, game: &Played, model: Option<Model>) -> Review {
    let record = Record::of(desk, game).await;
    match model.filter(|_| Bits::of(&record.end.board).is_some()) {
        Some(model) => by_player::review(desk, &record, model, None).await,
        None => by_engine::review(desk, &record, None).await,
    }
}
