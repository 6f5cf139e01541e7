//! Making a model score what its player scores.

use tilewise_rules::Odds;

use super::fit::fit;
use super::model::Model;
use super::policy::Policy;
use super::rollout::{Games, Mean};
use crate::board::bits::TOO_LARGE;
use crate::job_context::JobContext;
use crate::record::Record;

const TRIAL_MOVES: u32 = 250_000;
const MOST_TRIALS: usize = 4;
/// A smaller error in the logarithm of the mean score is within a trial's own noise.
const CLOSE: f32 = 0.05;
/// What a unit of skill usually adds to that logarithm.
const USUAL_SLOPE: f32 = 0.4;

/// Whether at least half of the games go beyond what a model can play.
pub(crate) fn is_too_strong(games: &[&Record]) -> bool {
    let telling = games.iter().filter(|game| game.is_finished() || game.top() >= TOO_LARGE);
    let beyond = telling.clone().filter(|game| game.top() >= TOO_LARGE).count();
    beyond > 0 && 2 * beyond >= telling.count()
}

pub(crate) async fn learn(cx: &JobContext, games: &[&Record], odds: Odds) -> Model {
    let fitted = fit(cx, games, false).await;
    cx.progress(10).await;
    calibrate(cx, fitted, games, odds).await
}

/// A slower model, which also knows how its player heeds each habit. Their home must be the default.
pub(crate) async fn learn_with_habits(cx: &JobContext, games: &[&Record], odds: Odds) -> Model {
    calibrate(cx, fit(cx, games, true).await, games, odds).await
}

async fn calibrate(cx: &JobContext, fitted: Model, games: &[&Record], odds: Odds) -> Model {
    let scores = trial(cx, &fitted, odds).await;
    let first = scores.value().max(1.0);
    let wanted = correction(games, odds, &scores);

    let mut best = (fitted.clone(), wanted);
    let (mut skill, mut reached, mut slope) = (0.0, 0.0, USUAL_SLOPE);
    for _ in 0..MOST_TRIALS {
        if best.1.abs() < CLOSE {
            break;
        }
        let step = ((wanted - reached) / slope).clamp(-3.0, 3.0);
        let model = fitted.with_skill(skill + step);
        let now = libm::logf(trial(cx, &model, odds).await.value().max(1.0) / first);
        slope = ((now - reached) / step).clamp(USUAL_SLOPE / 5.0, USUAL_SLOPE * 4.0);
        (skill, reached) = (skill + step, now);
        if (wanted - now).abs() < best.1.abs() {
            best = (model, wanted - now);
        }
    }
    best.0.mean_score = first * libm::expf(wanted);
    best.0
}

async fn trial(cx: &JobContext, model: &Model, odds: Odds) -> Mean {
    Games::from_the_opening(cx, &Policy::new(cx, model, odds).await, TRIAL_MOVES).await.score
}

/// The logarithm of the player's mean score over the model's, as far as the real scores show it.
///
/// Either the fit has caught the player and is nearly right, or it has not and may be far off. Real
/// scores are few and noisy, so each case pulls its own way, and counts by how well it explains them.
fn correction(games: &[&Record], odds: Odds, model: &Mean) -> f32 {
    let mut real = Mean::default();
    for game in games.iter().filter(|game| game.odds == odds && game.is_from_the_opening()) {
        // An unfinished game only tells something once it has passed what was expected.
        if game.is_finished() || game.end.score as f32 > model.value() {
            real.add(game.end.score as f32);
        }
    }
    if real.count == 0 {
        return 0.0;
    }
    let expected = model.value().max(1.0);
    let noise = (model.variance() / (expected * expected)).max(0.1) / real.count as f32;
    // The logarithm of a noisy mean runs low by half its variance.
    let gap = libm::logf(real.value().max(1.0) / expected) + noise / 2.0;
    let moves: usize = games.iter().map(|game| game.moves.len()).sum();
    let fitting_error = 0.004 + 15.0 / (moves as f32 + 100.0);
    let cases = [(0.65, 0.0, fitting_error), (0.35, 0.25, fitting_error + 0.16)];
    let (mut sum, mut total) = (0.0, 0.0);
    for (prior, bias, variance) in cases {
        let (surprise, spread) = (f64::from(gap - bias), f64::from(variance + noise));
        let weight = prior * libm::exp(-surprise * surprise / (2.0 * spread)) / spread.sqrt();
        sum += weight * (f64::from(bias) + surprise * f64::from(variance) / spread);
        total += weight;
    }
    if total > 0.0 { (sum / total) as f32 } else { gap }
}
