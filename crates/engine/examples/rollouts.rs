//! Judges grades by rollouts that share no evaluation with them, where there are no exact values.
//! Arguments: the size and the odds. docs/engine.md has the method.

mod common;

use common::{arguments, estimate, play_sloppily, report_share, review, scale_for_accuracy};
use fastrand::Rng;
use tilewise_engine::{Engine, Verdict};
use tilewise_rules::{Board, Direction, Game, Grade, Odds, Position, Rules, Size};

const FIRST_SEED: u64 = 41_000;
const SLOPPINESS: f32 = 0.25;
const GAMES: u64 = 40;
/// Of each grade, this many moves are judged.
const SAMPLE: usize = 50;
const ROLLOUTS: usize = 120;
const ROLLOUT_MOVES: u32 = 60;
/// A rollout that dies is worth its moves over this, and one that lasts is worth 1.
const HORIZON: f64 = 300.0;
/// Even sloppy games on the large boards are long, so they begin behind a chain of big tiles.
const CROWDED: [&str; 2] =
    ["cba98 00567 00000 00000 10001", "ponmlk efghij dcba98 000567 000000 100001"];

/// Plays the rollouts.
enum Player {
    /// On 3x4: the network that was trained, from nothing, for other odds.
    OtherNetwork(Odds),
    /// On 4x4, where the network grades: the heuristic for large boards.
    Heuristic,
    /// On large boards, where that heuristic grades: the most empty cells after two slides.
    Room,
}

struct Judge {
    player: Player,
    engine: Engine,
    odds: Odds,
    rng: Rng,
}

impl Judge {
    fn new(Rules { size, odds }: Rules, engine: &Engine) -> Self {
        let other_odds = if odds == Odds::Third { Odds::Classic } else { Odds::Third };
        let (player, engine) = match size.cells() {
            ..16 => (Player::OtherNetwork(other_odds), engine.clone()),
            16 => (Player::Heuristic, Engine::empty()),
            _ => (Player::Room, Engine::empty()),
        };
        Self { player, engine, odds, rng: Rng::with_seed(FIRST_SEED) }
    }

    fn slid(&mut self, board: Board) -> Option<Board> {
        let slides = |board: Board| {
            Direction::ALL.into_iter().filter_map(move |way| Some(board.slide(way)?.board))
        };
        let odds = match self.player {
            Player::OtherNetwork(odds) => odds,
            Player::Heuristic => self.odds,
            Player::Room => {
                let room = |board: Board| board.empty_cells().count();
                let promise =
                    |&after: &Board| room(after) + slides(after).map(room).max().unwrap_or(0);
                return slides(board).max_by_key(promise);
            }
        };
        Some(board.slide(self.engine.rate_to_depth(board, odds, 1).best?)?.board)
    }

    fn rollout(&mut self, mut board: Board) -> f64 {
        for moves in 1..=ROLLOUT_MOVES {
            let nth = self.rng.usize(..board.empty_cells().count());
            let cell = board.empty_cells().nth(nth).expect("a slide leaves an empty cell");
            board.set(cell, 1 + u8::from(self.rng.u32(..self.odds.four_in()) == 0));
            let Some(after) = self.slid(board) else { return f64::from(moves) / HORIZON };
            board = after;
        }
        1.0
    }

    fn value(&mut self, board: &Board, direction: Direction, rollouts: usize) -> f64 {
        let Some(slide) = board.slide(direction) else { return 0.0 };
        (0..rollouts).map(|_| self.rollout(slide.board)).sum()
    }

    /// The share that the move loses, which is negative if it is the better. A flagged move is set
    /// against the advice. Any other is set against a rival that separate rollouts pick, so that
    /// the luck of being picked does not count.
    fn loss(&mut self, board: &Board, verdict: &Verdict) -> f64 {
        let rival = if verdict.grade >= Grade::Inaccuracy {
            verdict.best
        } else {
            let tried = Direction::ALL.map(|way| (way, self.value(board, way, ROLLOUTS / 8)));
            tried.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are four").0
        };
        if rival == verdict.played {
            return 0.0;
        }
        let [own, other] = [verdict.played, rival].map(|way| self.value(board, way, ROLLOUTS));
        (other - own) / other.max(own)
    }
}

fn start(rules: Rules, seed: u64) -> Game {
    let mut crowded = CROWDED.iter().map(|code| code.parse::<Board>().expect("the code is valid"));
    match crowded.find(|board| board.size() == rules.size) {
        Some(board) => Game::from_position(Position::start(board), rules.odds, Some(seed)),
        None => Game::new(rules, seed),
    }
}

fn main() {
    let (rules, _) = arguments();
    let engine = &mut Engine::built_in();
    let games = if rules.size.cells() > Size::STANDARD.cells() { GAMES / 4 } else { GAMES };
    let (mut moves, mut damages, mut accuracies) = (Vec::new(), Vec::new(), Vec::new());
    for seed in FIRST_SEED..FIRST_SEED + games {
        let player = |board| engine.rate_to_depth(board, rules.odds, 1).best;
        let game = play_sloppily(start(rules, seed), SLOPPINESS, player).transcript();
        let (review, first) = (review(engine, rules.odds, &game), moves.len());
        let all = game.positions().map(|before| before.board).zip(review.verdicts().to_vec());
        moves.extend(all.filter(|(_, verdict)| verdict.grade != Grade::Forced));
        let damage = moves[first..].iter().map(|(_, it)| f64::from(it.share * it.health));
        damages.push(damage.sum::<f64>() / (moves.len() - first) as f64);
        accuracies.push(f64::from(review.accuracy()));
    }
    println!("{} unforced moves of {games} games", moves.len());
    let scale = scale_for_accuracy(&damages, 68.0);
    println!("Accuracy {}; it would be 68 on a scale of {scale:.4}", estimate(&accuracies, 1));

    let mut judge = Judge::new(rules, engine);
    judge.rng.shuffle(&mut moves);
    for grade in &Grade::ALL[Grade::Good as usize..] {
        let graded = || moves.iter().filter(|(_, verdict)| verdict.grade == *grade);
        let sample = || graded().take(SAMPLE);
        let losses: Vec<f64> = sample().map(|(at, it)| 100.0 * judge.loss(at, it)).collect();
        let claims: Vec<f64> = sample().map(|(_, it)| 100.0 * f64::from(it.share)).collect();
        let (claimed, found) = (estimate(&claims, 1), estimate(&losses, 1));
        println!("{} {}: said to lose {claimed}%, lose {found}%", graded().count(), grade.name());
        report_share("  lose 2%", losses.iter().map(|&loss| loss >= 2.0));
        report_share("  lose 20%", losses.iter().map(|&loss| loss >= 20.0));
    }
}
