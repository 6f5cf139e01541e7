//! The likeliest weights of a softmax with lapses, by Newton's method.
//!
//! The prior on each weight is Student's t. Its narrow middle keeps one short game from being
//! overfitted, and its long tails let a player who follows a rule have a few huge weights.

use super::model::FEATURES;
use crate::job_context::JobContext;

pub(super) type Features = [f32; FEATURES];

/// The features of each move that was not chosen, less those of the one that was.
pub(super) struct Decision {
    pub(super) rejected: Vec<Features>,
}

const MOST_STEPS: usize = 20;
/// A step that gains less log-likelihood than this for each decision is the last.
const SETTLED: f64 = 2e-4;
const FREEDOM: f32 = 2.0;
/// Moves less likely than this add nothing to the curvature that is worth its time.
const NEGLIGIBLE: f32 = 1e-3;

/// One number for each rejected move of each decision. Absent moves are at minus infinity.
type Likings = Vec<[f32; 3]>;

struct Fit<'a> {
    cx: &'a JobContext,
    decisions: &'a [Decision],
    spreads: &'a Features,
    weights: Features,
    lapse: f32,
    likings: Likings,
}

/// The weights, and the chance of a lapse.
pub(super) async fn most_likely(
    cx: &JobContext,
    decisions: &[Decision],
    spreads: &Features,
) -> (Features, f32) {
    let start = |decision: &Decision| {
        std::array::from_fn(|at| if at < decision.rejected.len() { 0.0 } else { f32::NEG_INFINITY })
    };
    let likings = decisions.iter().map(start).collect();
    let mut fit = Fit { cx, decisions, spreads, weights: [0.0; FEATURES], lapse: 0.05, likings };
    for _ in 0..MOST_STEPS {
        let step = fit.newton_step().await;
        let gain = fit.advance(&step).await;
        fit.refit_lapse().await;
        if gain <= SETTLED * decisions.len() as f64 {
            break;
        }
    }
    (fit.weights, fit.lapse)
}

/// The softmax's chance of the chosen move, and of each rejected one.
fn chances(likings: [f32; 3]) -> (f32, [f32; 3]) {
    let most = likings.into_iter().fold(0.0, f32::max);
    let (chosen, rejected) = (libm::expf(-most), likings.map(|liking| libm::expf(liking - most)));
    let total = chosen + rejected.iter().sum::<f32>();
    (chosen / total, rejected.map(|weight| weight / total))
}

fn add_scaled(sums: &mut [f32], scale: f32, terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

fn dot(a: &Features, b: &Features) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

/// Adds to the lower triangle, in whole blocks of eight.
fn add_square(matrix: &mut [Features], scale: f32, vector: &Features) {
    for (index, (row, &factor)) in matrix.iter_mut().zip(vector).enumerate() {
        if factor != 0.0 {
            add_scaled(&mut row[..(index | 7) + 1], scale * factor, vector);
        }
    }
}

/// The chance of the chosen move on purpose, and by a lapse.
fn explanations(decision: &Decision, chosen: f32, lapse: f32) -> (f32, f32) {
    ((1.0 - lapse) * chosen, lapse / (decision.rejected.len() + 1) as f32)
}

impl Fit<'_> {
    async fn newton_step(&self) -> Features {
        let (mut slope, mut curvature) = ([0.0; FEATURES], vec![[0.0; FEATURES]; FEATURES]);
        for (decision, &likings) in self.decisions.iter().zip(&self.likings) {
            let (chosen, rejected) = chances(likings);
            let (on_purpose, by_lapse) = explanations(decision, chosen, self.lapse);
            let meant = on_purpose / (on_purpose + by_lapse);
            // The covariance of the features, built up one move at a time.
            let (mut mean, mut mass) = ([0.0; FEATURES], chosen.max(1e-20));
            for (features, chance) in decision.rejected.iter().zip(rejected) {
                let offset: Features = std::array::from_fn(|at| features[at] - mean[at]);
                let part = chance / (mass + chance);
                if meant * mass * part > NEGLIGIBLE {
                    add_square(&mut curvature, meant * mass * part, &offset);
                }
                add_scaled(&mut mean, part, &offset);
                mass += chance;
            }
            add_scaled(&mut slope, -meant, &mean);
            self.cx.spend(30).await;
        }
        for (at, (weight, spread)) in self.weights.iter().zip(self.spreads).enumerate() {
            let stiffness = (FREEDOM + 1.0) / (FREEDOM * spread * spread + weight * weight);
            slope[at] -= stiffness * weight;
            // The small excess keeps rounding from making the matrix indefinite.
            curvature[at][at] = curvature[at][at] * 1.0001 + stiffness;
        }
        solve(&curvature, &slope)
    }

    /// Goes the best of a few distances along the step, and gives what that gained.
    async fn advance(&mut self, step: &Features) -> f64 {
        let mut shifts: Likings = Vec::with_capacity(self.decisions.len());
        for Decision { rejected } in self.decisions {
            shifts.push([0, 1, 2].map(|at| rejected.get(at).map_or(0.0, |row| dot(row, step))));
            self.cx.spend(2).await;
        }
        let before = self.log_posterior(step, &shifts, 0.0).await;
        let (mut best, mut best_distance) = (before, 0.0);
        for distance in [4.0, 2.0, 1.0, 0.5, 0.2, 0.05, 0.01] {
            let reached = self.log_posterior(step, &shifts, distance).await;
            if reached > best {
                (best, best_distance) = (reached, distance);
            } else if best > before {
                break;
            }
        }
        if best > before {
            add_scaled(&mut self.weights, best_distance, step);
            add_scaled(self.likings.as_flattened_mut(), best_distance, shifts.as_flattened());
        }
        best - before
    }

    async fn log_posterior(&self, step: &Features, shifts: &Likings, distance: f32) -> f64 {
        let mut sum = 0.0;
        for ((decision, likings), shifts) in self.decisions.iter().zip(&self.likings).zip(shifts) {
            let (chosen, _) = chances([0, 1, 2].map(|at| likings[at] + distance * shifts[at]));
            let (on_purpose, by_lapse) = explanations(decision, chosen, self.lapse);
            sum += f64::from(libm::logf(on_purpose + by_lapse));
            self.cx.spend(1).await;
        }
        for ((weight, step), spread) in self.weights.iter().zip(step).zip(self.spreads) {
            let size = (weight + distance * step) / spread;
            sum -= f64::from((FREEDOM + 1.0) / 2.0 * libm::log1pf(size * size / FREEDOM));
        }
        sum
    }

    /// By expectation and maximisation.
    async fn refit_lapse(&mut self) {
        let chosen: Vec<f32> = self.likings.iter().map(|&likings| chances(likings).0).collect();
        for _ in 0..8 {
            let lapses = self.decisions.iter().zip(&chosen).map(|(decision, &chosen)| {
                let (on_purpose, by_lapse) = explanations(decision, chosen, self.lapse);
                by_lapse / (on_purpose + by_lapse)
            });
            self.lapse = (lapses.sum::<f32>() + 0.1) / (chosen.len() as f32 + 10.0);
            self.cx.spend(chosen.len() as u32 / 8).await;
        }
    }
}

/// By Cholesky's factors, from the lower triangle.
fn solve(matrix: &[Features], target: &Features) -> Features {
    let inner = |a: &[f64], b: &[f64]| -> f64 { a.iter().zip(b).map(|(a, b)| a * b).sum() };
    let mut factor = vec![[0.0; FEATURES]; FEATURES];
    let mut solution = [0.0; FEATURES];
    for row in 0..FEATURES {
        for column in 0..=row {
            let rest =
                f64::from(matrix[row][column]) - inner(&factor[row][..column], &factor[column]);
            factor[row][column] =
                if column < row { rest / factor[column][column] } else { rest.max(1e-6).sqrt() };
        }
        solution[row] =
            (f64::from(target[row]) - inner(&factor[row][..row], &solution)) / factor[row][row];
    }
    for row in (0..FEATURES).rev() {
        let known: f64 =
            (row + 1..FEATURES).map(|below| factor[below][row] * solution[below]).sum();
        solution[row] = (solution[row] - known) / factor[row][row];
    }
    solution.map(|weight| weight as f32)
}
