//! The review of one game.

mod by_engine;
mod by_player;
mod chart;
mod findings;
mod futures;
mod story;

use tilewise_jobs::coaching::{Fact, Played, Pupil, Review};

use crate::board::bits::Bits;
use crate::desk::Desk;
use crate::plan::Plan;
use crate::player::calibrate::{is_too_strong, learn};
use crate::player::model::Model;
use crate::record::{Record, avoided};
use findings::Findings;

/// Fits a model to this game and the `recent` ones.
pub(crate) async fn review(
    desk: &Desk,
    game: &Played,
    recent: &[Played],
    harmful: Vec<Fact>,
) -> Review {
    let (record, (_, others)) =
        (Record::of(desk, game).await, Record::standard(desk, recent).await);
    let games: Vec<&Record> = [&record].into_iter().chain(&others).collect();
    let can_imitate = Bits::of(&record.end.board).is_some() && !is_too_strong(&games);
    let model = if can_imitate { Some(learn(desk, &games, record.odds).await) } else { None };
    let plan = Plan { avoided: avoided(desk, &games).await, harmful, topic: None };
    review_by(desk, game, &record, model, plan).await
}

pub(crate) async fn review_for(desk: &Desk, game: &Played, pupil: &Pupil) -> Review {
    let record = Record::of(desk, game).await;
    let model = Bits::of(&record.end.board).and(Model::unpack_or_typical(&pupil.model));
    review_by(desk, game, &record, model, Plan::of(pupil)).await
}

async fn review_by(
    desk: &Desk,
    game: &Played,
    record: &Record,
    model: Option<Model>,
    usual: Plan,
) -> Review {
    // Some people build in whichever corner a game offers, so its own plan comes first.
    let plan = Plan { avoided: avoided(desk, &[record]).await.or(usual.avoided), ..usual };
    let findings = Findings::new(desk, game, record, plan);
    match model {
        Some(model) => by_player::review(findings, &model).await,
        None => by_engine::review(findings).await,
    }
}
