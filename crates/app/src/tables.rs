//! Exact chances from the tables of the server, where there is one.

use alloc::{format, string::String, vec::Vec};

use tilewise_jobs::Chances;
use tilewise_rules::{Board, Odds, face_value};

use crate::Fetched;
use crate::context::Context;

/// A question that is on its way. The engine is asked as well, so nothing waits for the answer.
#[derive(Clone, Copy)]
pub(crate) struct Lookup(pub u32);

impl Lookup {
    /// Only a formation can have a table.
    pub(crate) fn begin(boards: &[Board], goal: u8, odds: Odds, cx: &mut Context) -> Option<Self> {
        boards.first().filter(|board| board.top_exponent() >= goal)?;
        let body: String = boards.iter().map(|board| board.code() + "\n").collect();
        cx.fetch(&format!("chances?goal={}&odds={}", face_value(goal), odds.name()), "Bearer", body)
            .map(Self)
    }

    /// For each board, its chances if a table has it. `None` for any other reply.
    pub(crate) fn chances(self, reply: &Fetched) -> Option<Vec<Option<Chances>>> {
        let read = |line: &str| {
            let mut words = line.split(' ');
            // In millionths, and `-` for a move that is not allowed.
            let values = [(); 4].map(|()| Some(words.next()?.parse::<u64>().ok()? as f32 / 1e6));
            (!line.is_empty()).then_some(Chances { values, is_exact: true })
        };
        ((reply.id, reply.status) == (self.0, 200)).then(|| reply.body.lines().map(read).collect())
    }
}
