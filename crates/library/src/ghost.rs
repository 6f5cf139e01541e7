//! A friend's moves on the same tiles, as a challenge carries them.

use alloc::{format, string::String, vec::Vec};

use tilewise_rules::{Direction, Game, Rules, parameter};

use crate::{Field, GameId, Label, Record, Scope, fields};

/// So that a link stays within what browsers and servers take.
const MOST_MOVES: usize = 18_000;
/// Five moves make two digits. Links get folded to lower case on their way, so those are base 32.
const PER_PAIR: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    pub name: Option<Label>,
    /// A digit that says how many moves the last pair lacks, and then the pairs.
    moves: String,
}

fields!(struct Ghost { name, moves });

impl Record for Ghost {
    const KEY: &str = "ghost/";
    const SCOPE: Scope = Scope::Game;
    /// The game that races it.
    type Name = GameId;
}

impl Ghost {
    /// Of the first so many `moves`. `None` if they are too many, or some are lost.
    pub fn of(game: &Game, moves: usize, name: Option<Label>) -> Option<Self> {
        let steps = game
            .steps()
            .get(..moves)
            .filter(|_| game.first().moves == 0 && (1..=MOST_MOVES).contains(&moves))?;
        let pairs = steps.chunks(PER_PAIR).flat_map(|five| {
            let number =
                five.iter().rev().fold(0, |number, step| number * 4 + step.direction as u32);
            [number % 32, number / 32]
        });
        let digits = [(moves.next_multiple_of(PER_PAIR) - moves) as u32].into_iter().chain(pairs);
        Some(Self { name, moves: digits.filter_map(|digit| char::from_digit(digit, 32)).collect() })
    }

    pub fn in_query(query: &str) -> Option<Self> {
        let name =
            query.split('&').find_map(|pair| pair.trim_start_matches("amp;").strip_prefix("name="));
        let moves =
            parameter(query, "moves").filter(|moves| !moves.is_empty() && !moves.contains(' '))?;
        Some(Self { name: name.and_then(Label::decoded), moves })
    }

    /// To follow a challenge's own parameters.
    pub fn query(&self) -> String {
        let name = self.name.as_ref().map(|name| format!("&name={}", name.to_text()));
        format!("{}&moves={}", name.unwrap_or_default(), self.moves)
    }

    /// `None` if the moves are cut short, or one is illegal.
    pub fn play(&self, rules: Rules, seed: u64) -> Option<Game> {
        let digits: Vec<u32> =
            self.moves.chars().map(|it| it.to_digit(32)).collect::<Option<_>>()?;
        let (&lacking, (pairs, [])) = (digits.first()?, digits[1..].as_chunks::<2>()) else {
            return None;
        };
        let count = (PER_PAIR * pairs.len()).checked_sub(lacking as usize)?;
        let mut game = Game::new(rules, seed);
        for index in 0..count {
            let [low, high] = pairs[index / PER_PAIR];
            game.play(
                Direction::ALL[((low + 32 * high) >> (2 * (index % PER_PAIR)) & 3) as usize],
            )?;
        }
        Some(game)
    }
}
