//! The review of one game.

mod by_engine;
mod by_player;
mod chart;
mod findings;
mod futures;
mod story;

use tilewise_jobs::coaching::{Fact, Played, Pupil, Review};

use crate::board::bits::modelled;
use crate::job_context::JobContext;
use crate::plan::Plan;
use crate::player::calibrate::{is_too_strong, learn};
use crate::player::model::Model;
use crate::record::{Record, avoided};
use findings::Findings;

/// Fits a model to this game and the `recent` ones.
pub(crate) async fn review(
    cx: &JobContext,
    game: &Played,
    recent: &[Played],
    harmful: Vec<Fact>,
) -> Review {
    let (record, (_, others)) = (Record::of(cx, game).await, Record::standard(cx, recent).await);
    let games: Vec<&Record> = [&record].into_iter().chain(&others).collect();
    let can_imitate = modelled(&record.end.board).is_some() && !is_too_strong(&games);
    let model = if can_imitate { Some(learn(cx, &games, record.odds).await) } else { None };
    let plan = Plan { avoided: avoided(cx, &games).await, harmful, topic: None };
    review_by(cx, game, &record, model, plan).await
}

pub(crate) async fn review_for(cx: &JobContext, game: &Played, pupil: &Pupil) -> Review {
    let record = Record::of(cx, game).await;
    let model = modelled(&record.end.board).and(Model::unpack_or_typical(&pupil.model));
    review_by(cx, game, &record, model, Plan::of(pupil)).await
}

async fn review_by(
    cx: &JobContext,
    game: &Played,
    record: &Record,
    model: Option<Model>,
    usual: Plan,
) -> Review {
    // Some people build in whichever corner a game offers, so its own plan comes first.
    let plan = Plan { avoided: avoided(cx, &[record]).await.or(usual.avoided), ..usual };
    let findings = Findings::new(cx, game, record, plan);
    match model {
        Some(model) => by_player::review(findings, &model).await,
        None => by_engine::review(findings).await,
    }
}
