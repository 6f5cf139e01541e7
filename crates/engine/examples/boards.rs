//! Judges hints, points and reviews on 2x4 or 3x3 by the solver's exact values.
//! Arguments: the size, the odds, and any replays to judge too. docs/engine.md has the method.

mod common;

use common::{arguments, cpu_ms, estimate, play, play_sloppily, report_share, review};
use tilewise_engine::{Engine, Limit, Pace, Rating, Verdict};
use tilewise_rules::{Board, Direction, Game, Grade, Rules, Transcript, replay};
use tilewise_train::Solution;

const FIRST_SEED: u64 = 40_000;
const OWN_GAMES: u64 = 30;
/// How often a player moves at random instead of perfectly, and how many games it plays.
const PLAYERS: [(f32, u64); 3] = [(0.03, 20), (0.25, 60), (1.0, 60)];
/// That of the player who moves at random one time in four, on 4x4.
const SLOPPY_ACCURACY: f64 = 68.0;

struct Judge {
    rules: Rules,
    solution: Solution,
}

impl Judge {
    fn values(&self, board: &Board) -> [Option<f32>; 4] {
        self.solution.rate(board).expect("the board has the size that was solved")
    }

    /// The points that a legal move gives up, and their share of the best move's.
    fn loss(&self, board: &Board, direction: Direction) -> (f64, f64) {
        let values = self.values(board).map(|points| f64::from(points.unwrap_or(0.0)));
        let best = values.into_iter().fold(0.0, f64::max);
        let loss = best - values[direction as usize];
        (loss, if loss > 0.0 { loss / best } else { 0.0 })
    }

    fn games(&self, sloppiness: f32, count: u64) -> Vec<Transcript> {
        let perfect = |board| Rating::best_of(self.values(&board));
        let game = |seed| play_sloppily(Game::new(self.rules, seed), sloppiness, perfect);
        (FIRST_SEED..FIRST_SEED + count).map(|seed| game(seed).transcript()).collect()
    }
}

fn main() {
    let (rules, replays) = arguments();
    let solution = Solution::new(rules, &|_, _| {}).expect("the size can be solved");
    println!("{} boards, optimum {:.2}", solution.board_count(), solution.optimum());
    let (judge, engine) = (&Judge { rules, solution }, &mut Engine::built_in());
    let started = cpu_ms();
    engine.prepare(rules);
    println!("Loading takes {:.0} ms", cpu_ms() - started);

    own_play(engine, judge);
    for (sloppiness, count) in PLAYERS {
        println!("\n{count} games with {:.0}% of random moves", sloppiness * 100.0);
        others_play(engine, judge, &judge.games(sloppiness, count), sloppiness == PLAYERS[1].0);
    }
    for path in replays {
        println!("\n{path}");
        let replay = replay::read(&std::fs::read(path).expect("the file can be read"));
        others_play(engine, judge, &[replay.expect("it is a replay").transcript], false);
    }
}

/// A player's mean score is the optimum less the mean of what its moves give up. That has none of
/// the luck of the scores themselves.
fn own_play(engine: &mut Engine, judge: &Judge) {
    let (mut percents, mut shares) = (Vec::new(), Vec::new());
    for seed in FIRST_SEED..FIRST_SEED + OWN_GAMES {
        let (mut pace, mut lost) = (Pace::new(1.0, Limit::ms(20.0)), 0.0);
        play(Game::new(judge.rules, seed), usize::MAX, |board| {
            let direction = pace.choose(engine, board, judge.rules.odds, &cpu_ms)?;
            let (points, share) = judge.loss(&board, direction);
            lost += points;
            shares.extend(has_choice(&board).then_some(share));
            Some(direction)
        });
        percents.push(100.0 * (1.0 - lost / judge.solution.optimum()));
    }
    println!("\n{OWN_GAMES} games at 1 ms a move: {}% of the optimum", estimate(&percents, 2));
    report_share("Unforced moves that lose 2%", shares.iter().map(|&share| share >= 0.02));
}

fn has_choice(board: &Board) -> bool {
    Direction::ALL.into_iter().filter_map(|way| board.slide(way)).count() > 1
}

fn others_play(engine: &mut Engine, judge: &Judge, games: &[Transcript], sets_scale: bool) {
    let odds = judge.rules.odds;
    let (mut hint_losses, mut errors, mut accuracies, mut damages) =
        (vec![], vec![], vec![], vec![]);
    // Each unforced move, the share that it truly loses, and the share that the advice does.
    let (mut moves, mut review_ms): (Vec<(Verdict, f64, f64)>, f64) = (Vec::new(), 0.0);
    for game in games {
        let (started, first) = (cpu_ms(), moves.len());
        let review = review(engine, odds, game);
        review_ms += cpu_ms() - started;
        for (before, &verdict) in game.positions().zip(review.verdicts()) {
            let (board, share) = (before.board, |way| judge.loss(&before.board, way).1);
            if verdict.grade == Grade::Forced {
                continue;
            }
            moves.push((verdict, share(verdict.played), share(verdict.best)));
            let hint = engine.rate(board, odds, Limit::ms(1.0), &cpu_ms);
            hint_losses.extend(hint.best.map(share));
            let pairs =
                hint.values.into_iter().flatten().zip(judge.values(&board).into_iter().flatten());
            errors.extend(pairs.map(|(given, exact)| (given - exact).abs() / exact.max(1.0)));
        }
        let damage =
            moves[first..].iter().map(|(verdict, share, _)| share * f64::from(verdict.health));
        damages.push(damage.sum::<f64>() / (moves.len() - first).max(1) as f64);
        accuracies.push(f64::from(review.accuracy()));
    }

    report_share("Hints at 1 ms that lose 2%", hint_losses.iter().map(|&share| share >= 0.02));
    errors.sort_by(f32::total_cmp);
    let [median, most] = [50, 99].map(|centile| 100.0 * errors[errors.len() * centile / 100]);
    println!("Their points are off by {median:.2}% at the median, {most:.1}% at the 99th centile");
    let is_flagged = |verdict: &Verdict| verdict.grade >= Grade::Inaccuracy;
    let flagged = || moves.iter().filter(|(verdict, ..)| is_flagged(verdict));
    report_share("Flagged moves that lose 1%", flagged().map(|&(_, share, _)| share >= 0.01));
    report_share("Flagged moves with worse advice", flagged().map(|(_, own, advice)| advice > own));
    let costly = moves.iter().filter(|&&(_, share, _)| share >= 0.05);
    report_share("Moves that lose 5% and are flagged", costly.map(|(it, ..)| is_flagged(it)));
    let each_ms = review_ms / games.len() as f64;
    println!("Accuracy {}, in {each_ms:.0} ms a game", estimate(&accuracies, 1));
    if sets_scale {
        let scale = common::scale_for_accuracy(&damages, SLOPPY_ACCURACY);
        println!("By true losses, accuracy is {SLOPPY_ACCURACY} on a scale of {scale:.4}");
    }
}
