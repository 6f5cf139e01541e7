//! Holds a review against the game that it is of. It uses the judge's own board, and none of the coach's.

use std::fmt;

use tilewise_jobs::coaching::{Finding, Played, Review, Role, Turn};
use tilewise_rules::{Board, Odds};

use super::reasons::{Table, is_true};

/// This much less chance of losing within three tiles is a danger escaped.
const DANGER: f64 = 0.0995;

/// Counts over the reviews of one player.
#[derive(Debug, Default)]
pub(crate) struct Audit {
    pub(crate) lessons: u32,
    pub(crate) explained: u32,
    /// Lessons that advise the avoided direction: all, and those with no danger to escape.
    pub(crate) avoided: u32,
    pub(crate) needless: u32,
    /// Games whose last move was likely to end them, where another move was safe.
    pub(crate) fatal: u32,
    /// What must never happen, each with its move.
    pub(crate) faults: Vec<String>,
}

fn table(board: &Board, odds: Odds) -> Table {
    let four = [0.1, 1.0 / 3.0, 0.5][odds as usize];
    Table { tiles: board.cells().to_vec(), width: board.size().columns(), four }
}

/// The direction that is chosen least, if that is on one free move in a hundred at most.
pub(crate) fn avoided(games: &[Played]) -> Option<usize> {
    let mut chosen = [0; 4];
    for game in games {
        for (position, step) in game.transcript.positions().zip(&game.transcript.steps) {
            let before = table(&position.board, game.odds);
            chosen[step.direction as usize] +=
                u32::from((0..4).filter_map(|it| before.after(it)).count() > 1);
        }
    }
    (0..4).min_by_key(|&it| chosen[it]).filter(|&it| 100 * chosen[it] <= chosen.iter().sum())
}

impl Audit {
    /// `harmful` are the names of the habits that the player's profile says would hurt.
    pub(crate) fn add(
        &mut self,
        game: &Played,
        review: &Review,
        avoided: Option<usize>,
        harmful: &[&str],
    ) {
        let boards = Vec::from_iter(game.transcript.positions().map(|it| it.board));
        let (moves, end) = (boards.len() - 1, boards[boards.len() - 1]);
        for finding in &review.findings {
            self.add_finding(game, &boards, finding, avoided, harmful);
        }
        let first = review
            .findings
            .first()
            .map(|finding| (finding.role, finding.lesson.move_index as usize));
        if let Some(step) = game.transcript.steps.last().filter(|_| end.is_over()) {
            let before = table(&boards[moves - 1], game.odds);
            let risk =
                |direction, tiles| before.after(direction).map_or(1.0, |it| it.danger(tiles));
            let had_a_way_out = risk(step.direction as usize, 1) >= 0.5
                && (0..4).any(|other| risk(other, 1) == 0.0 && risk(other, 3) < 0.89);
            self.fatal += u32::from(had_a_way_out);
            let is_named = first == Some((Role::Fatal, moves - 1));
            self.require(is_named || !had_a_way_out, "a fatal move is not named", moves - 1);
        }
        if let Some((_, index)) = first.filter(|_| review.turn == Some(Turn::Lesson)) {
            let is_late =
                moves - index <= 40 && boards[index + 1].top_exponent() == end.top_exponent();
            self.require(is_late, "the game went on long after its turn", index);
        }
    }

    fn add_finding(
        &mut self,
        game: &Played,
        boards: &[Board],
        finding: &Finding,
        avoided: Option<usize>,
        harmful: &[&str],
    ) {
        let (lesson, index) = (&finding.lesson, finding.lesson.move_index as usize);
        let (before, real) = (table(&boards[index], game.odds), &game.transcript.steps[index..]);
        let pair = [real[0].direction as usize, lesson.better as usize];
        let [played, better] = pair.map(|it| before.after(it).expect("it is legal").danger(3));
        self.lessons += 1;
        self.require(
            lesson.board == boards[index] && lesson.played == real[0].direction,
            "it is of another move",
            index,
        );
        self.require(better <= played + 0.011, "it blames the safer move", index);
        if avoided == Some(pair[1]) {
            self.avoided += 1;
            self.needless += u32::from(played - better < DANGER);
            self.require(
                lesson.is_exception,
                "the avoided direction is not called an exception",
                index,
            );
        }
        if let Some(reason) = lesson.reason() {
            self.explained += 1;
            self.require(is_true(&before, pair, reason), "its reason is untrue", index);
            let name = reason.fact.name();
            self.require(
                name == "danger" || !harmful.contains(&name),
                "its reason is a harmful habit",
                index,
            );
        }
        for (future, first) in finding.futures.iter().zip(pair) {
            let end = future.steps.iter().try_fold(before.clone(), |table, step| {
                let (mut table, cell) =
                    (table.after(step.direction as usize)?, usize::from(step.spawn.cell));
                (std::mem::replace(&mut table.tiles[cell], step.spawn.exponent) == 0)
                    .then_some(table)
            });
            let is_whole = end.is_some_and(|end| {
                future.steps.len() >= 6 || (0..4).all(|it| end.after(it).is_none())
            });
            let is_honest = future.steps[0].direction as usize == first
                && (!future.is_real || real.starts_with(&future.steps));
            self.require(is_whole && is_honest, "a future cannot happen", index);
        }
    }

    fn require(&mut self, holds: bool, fault: &str, index: usize) {
        self.faults.extend((!holds).then(|| format!("move {index}: {fault}")));
    }
}

impl fmt::Display for Audit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { lessons, explained, avoided, needless, fatal, faults } = self;
        write!(
            out,
            "{lessons} lessons, {explained} with a reason, {avoided} in the avoided direction"
        )?;
        write!(out, " ({needless} without a danger); {fatal} fatal moves; faults: {faults:?}")
    }
}
