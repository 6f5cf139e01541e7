//! Finding a move in what a bot has printed.

use tilewise_rules::{Board, Direction, fold_width};

use super::fault::{Fault, Kind, quoted};
use crate::lines::MAX_LINE_BYTES;

/// What a bot has printed since its last answer.
#[derive(Default)]
pub(super) struct Printed(Vec<u8>);

impl Printed {
    pub(super) fn add(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        self.0.extend(bytes);
        if self.0.len() > MAX_LINE_BYTES {
            return Err(Kind::Flood
                .because(format!("it printed over {MAX_LINE_BYTES} bytes for one board")));
        }
        Ok(())
    }

    /// The text, without the blank space around it.
    pub(super) fn words(&self) -> Option<String> {
        let text = String::from_utf8_lossy(&self.0);
        Some(text.trim_matches(is_blank).to_owned()).filter(|words| !words.is_empty())
    }

    /// More words after an answer would be taken for the answer to a board that was not yet sent.
    pub(super) fn expect_nothing(&self) -> Result<(), Fault> {
        let Some(words) = self.words() else { return Ok(()) };
        let cause =
            format!("it printed {} after its answer; notes belong on stderr", quoted(&words));
        Err(Kind::Flood.because(cause))
    }

    /// `None` until a line that is not blank has ended.
    pub(super) fn take_move(&mut self, board: Board) -> Result<Option<Direction>, Fault> {
        let text = String::from_utf8_lossy(&self.0);
        let Some((line, rest)) = text.trim_start_matches(is_blank).split_once(['\r', '\n']) else {
            return Ok(None);
        };
        let illegal = |cause| Kind::Illegal.because(cause);
        let direction = direction(line)
            .ok_or_else(|| illegal(format!("{} is not up, right, down or left", quoted(line))))?;
        if board.slide(direction).is_none() {
            return Err(illegal(format!("{} moves nothing on {}", direction.name(), board.code())));
        }
        self.0 = rest.into();
        self.expect_nothing()?;
        Ok(Some(direction))
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

/// A remark in brackets may follow, as in what `tilewise hint` prints. Letters and numbers are not
/// guessed at: `d` is down to some and right to others.
fn direction(line: &str) -> Option<Direction> {
    let line = fold_width(line);
    let word = line.split('(').next()?;
    Direction::from_name(word.trim_matches(|c| is_blank(c) || matches!(c, '"' | '\'')))
}
