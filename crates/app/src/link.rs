//! The queries that open the game: `?seed`, `?board` and `?lang`.

use alloc::{format, string::String, vec::Vec};

use tilewise_rules::{Board, BoardError, Odds, Rules, Size, fold_width};

use crate::words::Language;

const MAX_QUERY_BYTES: usize = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Seed { rules: Rules, seed: u64, target: Option<u64> },
    Board { board: Board, odds: Odds },
}

pub(crate) enum LinkError {
    TooLong,
    NoTiles,
    /// A parameter's name and value.
    Value(&'static str, String),
    Board(BoardError),
}

impl Link {
    /// Parameters that are not ours, such as a chat program's, are ignored.
    pub(crate) fn read(query: &str) -> Result<Option<Self>, LinkError> {
        if query.len() > MAX_QUERY_BYTES {
            return Err(LinkError::TooLong);
        }
        let number = |text: &str| text.parse::<u64>().ok();
        let odds = parsed(query, "odds", Odds::from_name)?.unwrap_or_default();
        if let Some(code) = parameter(query, "board") {
            let board: Board = code.parse().map_err(LinkError::Board)?;
            return if board.total() == 0 {
                Err(LinkError::NoTiles)
            } else {
                Ok(Some(Self::Board { board, odds }))
            };
        }
        let Some(seed) = parsed(query, "seed", number)? else { return Ok(None) };
        let size = parsed(query, "size", Size::from_name)?.unwrap_or_default();
        Ok(Some(Self::Seed {
            rules: Rules { size, odds },
            seed,
            target: parsed(query, "score", number)?,
        }))
    }

    pub(crate) fn query(&self) -> String {
        match self {
            Self::Seed { rules, seed, target } => {
                let score = target.map_or(String::new(), |score| format!("&score={score}"));
                format!("seed={seed}&size={}&odds={}{score}", rules.size.name(), rules.odds.name())
            }
            Self::Board { board, odds } => format!("board={}&odds={}", board.code(), odds.name()),
        }
    }
}

pub(crate) fn language(query: &str) -> Option<Language> {
    Language::of_tag(&parameter(query, "lang")?)
}

impl LinkError {
    pub(crate) fn explain(&self, words: Language) -> String {
        let cause = match self {
            Self::TooLong => words.say("It is too long.", "链接太长。").into(),
            Self::NoTiles => words.say("The board has no tiles.", "棋盘上没有方块。").into(),
            Self::Value(name, value) => {
                words.fill("“{1}” is not a valid {0}.", "“{1}”不是有效的 {0}。", &[name, value])
            }
            Self::Board(error) => words.board_error(error),
        };
        words.fill("That link could not be opened. {0}", "无法打开链接。{0}", &[&cause])
    }
}

fn parsed<T>(
    query: &str,
    name: &'static str,
    parse: fn(&str) -> Option<T>,
) -> Result<Option<T>, LinkError> {
    let Some(value) = parameter(query, name) else { return Ok(None) };
    parse(value.trim_ascii())
        .map(Some)
        .ok_or_else(|| LinkError::Value(name, value.chars().take(24).collect()))
}

fn parameter(query: &str, name: &str) -> Option<String> {
    let mut rest =
        query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?.as_bytes();
    let mut bytes = Vec::new();
    let hex = |digit: u8| char::from(digit).to_digit(16);
    while let [byte, after @ ..] = rest {
        rest = after;
        if let (b'%', [high, low, after @ ..]) = (byte, after)
            && let (Some(high), Some(low)) = (hex(*high), hex(*low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(if *byte == b'+' { b' ' } else { *byte });
        }
    }
    Some(fold_width(&String::from_utf8_lossy(&bytes)))
}
