//! A log with a row for each move, in any syntax and with any other columns.
//!
//! No name is relied on. The board is wherever the rows hold numbers that follow from one another by the rules.

mod rows;

use alloc::vec::Vec;

use super::error::ReplayError;
use super::recorder::{Recorder, Replay};
use crate::board_code::{exponent_of, playable};
use crate::{Board, Direction, Size, Spawn, Step};
use rows::{Rows, words};

/// The place of the board is chosen by so many rows.
const ROWS_TRIED: usize = 48;

/// Where each row holds a word. Rows may differ in length.
#[derive(Clone, Copy)]
enum Place<'a> {
    FromStart(usize),
    FromEnd(usize),
    After(&'a str),
}

impl<'a> Place<'a> {
    fn all(row: &[&'a str], longest: usize) -> Vec<Self> {
        let keys = row.iter().copied().filter(|word| word.starts_with(char::is_alphabetic));
        let counted =
            (0..longest).map(Self::FromStart).chain((1..=longest).rev().map(Self::FromEnd));
        counted.chain(keys.map(Self::After)).collect()
    }

    /// The words from there on.
    fn rest<'r, 'w>(self, row: &'r [&'w str]) -> Option<&'r [&'w str]> {
        let at = match self {
            Self::FromStart(at) => at,
            Self::FromEnd(count) => row.len().checked_sub(count)?,
            Self::After(key) => row.iter().position(|word| *word == key)? + 1,
        };
        row.get(at..)
    }
}

/// Where and how each row holds its board.
#[derive(Clone, Copy)]
struct Column<'a> {
    place: Place<'a>,
    size: Size,
    cells: Cells,
}

#[derive(Clone, Copy, PartialEq)]
enum Cells {
    FaceValues,
    Exponents,
    /// One word for them all.
    Code,
}

impl<'a> Column<'a> {
    /// The likelier come first.
    fn all(row: &[&'a str], longest: usize) -> Vec<Self> {
        let places = Place::all(row, longest);
        let kinds = Size::ALL.into_iter().rev().flat_map(|size| {
            [Cells::FaceValues, Cells::Exponents, Cells::Code].map(|it| (size, it))
        });
        kinds
            .flat_map(|(size, cells)| places.iter().map(move |&place| Self { place, size, cells }))
            .collect()
    }

    fn read(&self, row: &[&str]) -> Option<Board> {
        let row = self.place.rest(row)?;
        let mut board = Board::empty(self.size);
        if self.cells == Cells::Code {
            board = Board::from_code(row.first().filter(|code| code.len() == self.size.cells())?)
                .ok()?;
        }
        for cell in (0..self.size.cells()).filter(|_| self.cells != Cells::Code) {
            let number = match *row.get(cell)? {
                "" | "null" | "None" | "nil" | "nan" | "NaN" | "." | "-" | "_" => 0,
                number => number.strip_suffix(".0").unwrap_or(number).parse().ok()?,
            };
            let exponent = if self.cells == Cells::Exponents {
                number.try_into().ok()
            } else {
                exponent_of(number)
            };
            board.set(cell, exponent.filter(|&it| it <= Board::MAX_EXPONENT)?);
        }
        playable(board).ok().filter(|board| board.top_exponent() > 0)
    }

    /// How many of the rows follow from the one before.
    fn links(&self, rows: &[Vec<&str>]) -> usize {
        let boards: Vec<Board> = rows.iter().filter_map(|row| self.read(row)).collect();
        boards.windows(2).filter(|pair| !steps(&pair[0], &pair[1]).is_empty()).count()
    }
}

/// Each move that leads from one board to the other. Now and then there are two.
fn steps(before: &Board, after: &Board) -> Vec<Step> {
    let step = |direction| {
        let slid = before.slide(direction)?.board;
        let cell = slid.empty_cells().find(|&cell| after.cells()[cell] != 0)?;
        let spawn = Spawn { cell: cell as u8, exponent: after.cells()[cell] };
        (slid.with_spawn(spawn)? == *after).then_some(Step { direction, spawn })
    };
    let has_new_tile = [2, 4].contains(&after.total().wrapping_sub(before.total()));
    Direction::ALL.into_iter().filter(|_| has_new_tile).filter_map(step).collect()
}

/// `None` if the text is no log.
pub(super) fn read(text: &str) -> Option<Result<Replay, ReplayError>> {
    let mut best: Option<(usize, Rows, Column)> = None;
    for way in Rows::WAYS {
        let rows: Vec<Vec<&str>> = way.of(text).take(ROWS_TRIED).map(|row| words(row.1)).collect();
        let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
        for column in Column::all(rows.get(rows.len() / 2).map_or(&[], Vec::as_slice), longest) {
            let links = column.links(&rows);
            best =
                if links > best.map_or(0, |it| it.0) { Some((links, way, column)) } else { best };
        }
    }
    best.map(|(_, way, column)| play(way.of(text), column))
}

fn play<'a>(
    rows: impl Iterator<Item = (usize, &'a str)>,
    column: Column,
) -> Result<Replay, ReplayError> {
    // Each move's possible steps, with the rows before and after it.
    let mut moves: Vec<(Vec<Step>, [&str; 2])> = Vec::new();
    let (mut start, mut last, mut gap) = (None, None::<(Board, &str)>, None);
    for (number, row) in rows {
        match (column.read(&words(row)), last) {
            // A heading, a comment or a summary, unless a move is missing there.
            (None, _) => gap = gap.or(Some(number)),
            (Some(board), None) => (start, last, gap) = (Some(board), Some((board, row)), None),
            // A key that moved nothing.
            (Some(board), Some((before, _))) if board == before => last = Some((board, row)),
            (Some(board), Some((before, earlier))) => match steps(&before, &board) {
                steps if !steps.is_empty() => {
                    moves.push((steps, [earlier, row]));
                    (last, gap) = (Some((board, row)), None);
                }
                _ if board.total() <= 8 && before.total() > 8 => return Err(ReplayError::Joined),
                _ => return Err(ReplayError::Row(gap.unwrap_or(number))),
            },
        }
    }
    let (start, (end, last_row)) = start.zip(last).ok_or(ReplayError::Header)?;
    let closing =
        moves.last().and_then(|(_, [earlier, _])| closing_steps(column, end, [earlier, last_row]));
    moves.extend(closing.map(|steps| (steps, [last_row, ""])));

    let (mut recorder, spelling) = (Recorder::new(column.size), Spelling::of(&moves));
    recorder.go_back(0, start);
    for (steps, rows) in &moves {
        let named = spelling.as_ref().filter(|_| steps.len() > 1).and_then(|it| it.direction(rows));
        let step = steps.iter().find(|step| Some(step.direction) == named).unwrap_or(&steps[0]);
        recorder.play(step.direction, Some(step.spawn))?;
    }
    recorder.finish()
}

/// The last row's move, if each row also has the board that follows its own.
fn closing_steps(column: Column, end: Board, rows: [&str; 2]) -> Option<Vec<Step>> {
    let [earlier, last] = rows.map(words);
    let others = Column::all(&earlier, earlier.len())
        .into_iter()
        .filter(|it| (it.size, it.cells) == (column.size, column.cells));
    let mut next =
        others.filter(|it| it.read(&earlier) == Some(end)).filter_map(|it| it.read(&last));
    next.find_map(|next| Some(steps(&end, &next)).filter(|steps| !steps.is_empty()))
}

/// The word that names each move, which is learnt from those that the boards settle. It decides the others.
struct Spelling<'a> {
    /// 0 for the row before the move, and 1 for the row after it.
    row: usize,
    place: Place<'a>,
    names: [Option<&'a str>; 4],
}

impl<'a> Spelling<'a> {
    fn of(moves: &[(Vec<Step>, [&'a str; 2])]) -> Option<Self> {
        let settled = moves.iter().filter(|it| it.0.len() == 1).take(4 * ROWS_TRIED);
        let settled: Vec<_> =
            settled.map(|(steps, rows)| (steps[0].direction, rows.map(words))).collect();
        let sample = &settled.first()?.1;
        let places = |row: usize| {
            Place::all(&sample[row], sample[row].len()).into_iter().map(move |it| (row, it))
        };
        places(0).chain(places(1)).find_map(|(row, place)| {
            let mut spelling = Self { row, place, names: [None; 4] };
            for (direction, rows) in &settled {
                let word = *place.rest(&rows[row])?.first()?;
                let is_taken = spelling.names.contains(&Some(word));
                (spelling.names[*direction as usize].replace(word) == is_taken.then_some(word))
                    .then_some(())?;
            }
            Some(spelling)
        })
    }

    fn direction(&self, rows: &[&str; 2]) -> Option<Direction> {
        let word = *self.place.rest(&words(rows[self.row]))?.first()?;
        Some(Direction::ALL[self.names.iter().position(|name| *name == Some(word))?])
    }
}
