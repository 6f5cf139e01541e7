//! Reading a typed board, and saying so when it could mean another.

use std::io::Write;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tilewise_rules::{BoardError, Meaning, Reading};

use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct BoardReader {
    /// Read a board that could mean two things in this other way
    #[arg(long = "read", value_name = "AS", value_parser = meanings())]
    meaning: Option<Meaning>,
    /// Each is offered once, since a bot may never read stderr.
    #[arg(skip)]
    offered: Vec<Meaning>,
}

fn meanings() -> impl TypedValueParser<Value = Meaning> {
    PossibleValuesParser::new(Meaning::ALL.map(Meaning::name))
        .try_map(|name| Meaning::ALL.into_iter().find(|it| it.name() == name).ok_or("unknown"))
}

impl BoardReader {
    pub(crate) fn read(&mut self, text: &str) -> Result<Reading> {
        if let Some(meaning) = self.meaning {
            return Ok(Reading::meaning(text, meaning)?);
        }
        let reading = match Reading::of(text) {
            Err(error @ BoardError::Tile(_))
                if Reading::meaning(text, Meaning::Exponents).is_ok() =>
            {
                bail!("{error}; if these are exponents, add --read exponents")
            }
            reading => reading?,
        };
        let (size, code) = (reading.board.size().name(), reading.board.code());
        for &(meaning, other) in &reading.others {
            if !self.offered.contains(&meaning) {
                self.offered.push(meaning);
                let (cause, name, other) = (cause(meaning), meaning.name(), other.code());
                // A note that cannot be shown is no reason to withhold the answer.
                let _ = writeln!(
                    terminal::stderr(),
                    "tilewise: read as the {size} board {code}; if {cause}, --read {name} gives {other}"
                );
            }
        }
        Ok(reading)
    }
}

const fn cause(meaning: Meaning) -> &'static str {
    match meaning {
        Meaning::LeadingZeros => "it is a 4x4 without its leading zeros",
        Meaning::Exponents => "the numbers are exponents",
        Meaning::Walls => "the f's are walls",
        Meaning::LargeTiles => "the f's are large tiles that never merge",
        Meaning::Heading => "the blank top row is only a heading",
        Meaning::TopRow => "the blank heading is the top row",
    }
}
