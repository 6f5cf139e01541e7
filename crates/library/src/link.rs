//! The queries that open the game: `?seed` and `?board`.

use alloc::{format, string::String};

use tilewise_rules::{Board, BoardError, Odds, Rules, Size, parameter};

const MAX_QUERY_BYTES: usize = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Seed { rules: Rules, seed: u64, target: Option<u64> },
    Board { board: Board, odds: Odds },
}

pub enum LinkError {
    TooLong,
    NoTiles,
    /// A parameter's name and value.
    Value(&'static str, String),
    Board(BoardError),
}

impl Link {
    /// Parameters that are not ours, such as a chat program's, are ignored.
    pub fn read(query: &str) -> Result<Option<Self>, LinkError> {
        Self::read_with(query, str::parse)
    }

    /// Only a link such as the game makes, which takes far less code.
    pub fn read_own(query: &str) -> Result<Option<Self>, LinkError> {
        Self::read_with(query, Board::from_link_code)
    }

    fn read_with(
        query: &str,
        read_board: fn(&str) -> Result<Board, BoardError>,
    ) -> Result<Option<Self>, LinkError> {
        if query.len() > MAX_QUERY_BYTES {
            return Err(LinkError::TooLong);
        }
        let number = |text: &str| text.parse::<u64>().ok();
        let odds = parsed(query, "odds", Odds::from_name)?.unwrap_or_default();
        if let Some(code) = parameter(query, "board") {
            let board = read_board(&code).map_err(LinkError::Board)?;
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

    pub fn query(&self) -> String {
        match self {
            Self::Seed { rules, seed, target } => {
                let score = target.map_or(String::new(), |score| format!("&score={score}"));
                format!("seed={seed}&size={}&odds={}{score}", rules.size.name(), rules.odds.name())
            }
            Self::Board { board, odds } => format!("board={}&odds={}", board.code(), odds.name()),
        }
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
