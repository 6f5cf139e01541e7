//! `tilewise slide`.

use std::io::Write;

use anyhow::{Context, Result};
use tilewise_rules::{Direction, fold_width};

use crate::board::BoardReader;
use crate::input::joined;
use crate::lines::{KeepGoing, answer_lines};
use crate::terminal;

#[derive(clap::Args)]
#[command(override_usage = "tilewise slide [--read AS] [--keep-going] [BOARD DIRECTION]")]
pub(crate) struct Slide {
    /// A board code, or face values in rows; without it, each line of stdin is "BOARD DIRECTION"
    #[arg(requires = "direction", allow_hyphen_values = true)]
    board: Option<String>,
    /// up, right, down or left
    // An unquoted board spills over into these.
    direction: Vec<String>,
    #[command(flatten)]
    reader: BoardReader,
    #[command(flatten)]
    lines: KeepGoing,
}

impl Slide {
    pub(crate) fn run(mut self) -> Result<()> {
        match self.board.zip(self.direction.split_last()) {
            Some((board, (direction, more))) => Ok(writeln!(
                terminal::stdout(),
                "{}",
                slide(&joined(board, more), direction, &mut self.reader)?
            )?),
            None => {
                answer_lines(self.lines.bad_lines(false), |line| slide_line(line, &mut self.reader))
            }
        }
    }
}

fn slide_line(line: &str, reader: &mut BoardReader) -> Result<String> {
    // Spreadsheets quote their fields.
    let line = fold_width(line).replace('"', "");
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    let (board, direction) = line
        .trim_end_matches(is_gap)
        .rsplit_once(is_gap)
        .context("expected a board and then a direction")?;
    slide(board.trim_end_matches(is_gap), direction, reader)
}

fn slide(board: &str, direction: &str, reader: &mut BoardReader) -> Result<String> {
    let direction = Direction::from_name(fold_width(direction).trim())
        .with_context(|| format!("{direction:?} is not up, right, down or left"))?;
    let board = reader.read(board)?.board;
    let (after, gained) = board.slide(direction).map_or((board, 0), |s| (s.board, s.gained));
    Ok(format!("{}\t{gained}", after.code()))
}
