//! Finds the missions: stretches of play that a habit wins, and that tempt one to break it.
//!
//! `cargo run -p tilewise-course --example missions > missions.txt`, then move that to `data/`.

use fastrand::Rng;
use tilewise_course::{Attempt, Ending, Goal, Grid, Habit, Home, Mission, Outlook, Turn};
use tilewise_rules::{Board, Direction, Game, Rules};

/// By habit and level: the largest tile at the start, and the moves.
const SHAPES: [[(u8, usize); Mission::LEVELS]; 8] = [
    [(5, 30), (6, 35), (7, 40)],
    [(5, 30), (6, 35), (7, 40)],
    [(7, 10), (7, 18), (8, 25)],
    [(6, 25), (7, 30), (8, 35)],
    [(7, 10), (8, 15), (8, 25)],
    [(7, 10), (8, 12), (9, 15)],
    [(8, 10), (8, 15), (9, 20)],
    [(8, 25), (9, 25), (10, 30)],
];
/// By level, how often a player who has not learnt the habit should break it.
const TEMPTATIONS: [f32; Mission::LEVELS] = [1.5, 2.5, 3.5];
const FEWEST_MOVES: usize = 10;
const TRIES: usize = 30;
/// The missions are the most fitting of this many that are fair.
const CANDIDATES: usize = 30;

/// A player who likes merges, and keeps the `habits`.
fn choose(board: &Board, habits: &[Habit], random: &mut Rng) -> Option<Direction> {
    let outlook = Outlook::of(board, Home::default())?;
    let mut moves =
        Vec::from_iter(Direction::ALL.into_iter().filter(|&it| board.slide(it).is_some()));
    let kept = Vec::from_iter(Habit::BY_RANK.into_iter().filter(|it| habits.contains(it)));
    moves.retain(|&way| {
        let above = |rank: usize| kept[..rank].iter().copied();
        (0..kept.len()).all(|rank| outlook.keeping(kept[rank], way, above(rank))[way as usize])
    });
    let room = |way| board.slide(way).map_or(0, |slide| slide.board.empty_cells().count());
    moves.into_iter().max_by_key(|&way| 100 * room(way) + random.usize(..180))
}

/// The moves of a win, and the slips against the mission's own habit. A slip is put right as told.
fn try_out(mission: Mission, habits: &[Habit], random: &mut Rng) -> (Option<usize>, usize) {
    let (mut attempt, mut slips) = (Attempt::new(mission, Home::default(), true), 0);
    while attempt.ending().is_none() {
        let way = choose(&attempt.board(), habits, random).expect("the board is not dead");
        if let Some(Turn::Slipped(slip)) = attempt.play(way) {
            slips += usize::from(slip.habit == mission.habit);
            attempt.play(slip.better);
        }
    }
    (matches!(attempt.ending(), Some(Ending::Won { .. })).then(|| attempt.moves()), slips)
}

/// How often it tempts a newcomer to the habit. `None` unless the habit all but surely wins it.
fn temptation(mission: Mission, random: &mut Rng) -> Option<f32> {
    let mut guided = Attempt::new(mission, Home::default(), true);
    while guided.guide().and_then(|way| guided.play(way)).is_some() {}
    if !matches!(guided.ending(), Some(Ending::Won { .. })) || guided.moves() < FEWEST_MOVES {
        return None;
    }
    let (step, mut slips, mut losses) = (mission.habit as usize, 0, [0, 0]);
    for _ in 0..TRIES {
        for (knows, lost) in losses.iter_mut().enumerate() {
            let (moves, slipped) = try_out(mission, &Habit::ALL[..step + knows], random);
            *lost += usize::from(moves.is_none());
            slips += slipped;
        }
        if losses[0] > TRIES / 8 || losses[1] > TRIES / 15 {
            return None;
        }
    }
    Some(slips as f32 / TRIES as f32)
}

/// Boards of one game that could open a mission.
fn openings(habit: Habit, top: u8, random: &mut Rng) -> Vec<Board> {
    let (mut game, mut boards) = (Game::new(Rules::default(), random.u64(..)), Vec::new());
    // Those who never saw a trap coming make the boards that need recovering.
    let knows = Vec::from_iter(Habit::ALL.into_iter().filter(|&it| it != Habit::Trap));
    let mut was_forced = false;
    while game.position().board.top_exponent() <= top {
        let board = game.position().board;
        let (Some(way), Some(outlook)) =
            (choose(&board, &knows, random), Outlook::of(&board, Home::default()))
        else {
            break;
        };
        let is_cornered = board.cells()[12] == top;
        let is_tempting = Direction::ALL.into_iter().skip(1).any(|it| outlook.breaks(habit, it));
        let is_near = (2 << top) - 10 <= board.total();
        let is_fit = match Goal::of(habit, top) {
            Goal::Make(_) => is_cornered && is_near && (is_tempting || habit == Habit::Directions),
            Goal::Last => is_cornered && is_tempting,
            Goal::Return => was_forced && !is_cornered && board.top_exponent() == top,
        };
        boards.extend(is_fit.then_some(board));
        was_forced = way == Direction::Up;
        game.play(way);
    }
    boards
}

fn main() {
    for habit in Habit::ALL {
        for (level, (top, moves)) in SHAPES[habit as usize].into_iter().enumerate() {
            let random = &mut Rng::with_seed((habit as usize * Mission::LEVELS + level) as u64);
            let mut found = Vec::new();
            while found.len() < CANDIDATES {
                let mut boards = openings(habit, top, random);
                random.shuffle(&mut boards);
                let fair = boards.iter().cycle().take(12).filter_map(|board| {
                    let (start, seed) = (Grid::of(board, Home::default())?, random.u16(..));
                    let mission =
                        Mission { habit, start, seed, goal: Goal::of(habit, top + 1), moves };
                    let temptation = temptation(mission, random)?;
                    Some(((temptation - TEMPTATIONS[level]).abs(), temptation, mission))
                });
                found.extend(fair.min_by(|a, b| a.0.total_cmp(&b.0)));
            }
            found.sort_by(|a, b| a.0.total_cmp(&b.0));
            for (_, temptation, Mission { start, seed, .. }) in &found[..Mission::VARIANTS] {
                eprintln!("{} {level}: tempts {temptation:.1} times", habit.name());
                println!("{:x} {seed:x} {:x} {moves:x}", start.0.0, top + 1);
            }
        }
    }
}
