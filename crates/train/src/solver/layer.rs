//! The slid boards of one tile total that a game can reach, and their values.

use std::ops::Range;

use tilewise_rules::Bitboard;

use super::numbering::{Numbering, Order};

#[derive(Default)]
pub(crate) struct Layer {
    order: Order,
    /// A bit for each number of the order. Empty if no board is reached.
    pub(crate) words: Vec<u64>,
    /// How many boards come before each word, and then how many there are.
    before: Vec<u32>,
    /// For each board, in order. Empty until they are known.
    pub(crate) values: Vec<f32>,
}

impl Layer {
    pub(crate) fn new(numbering: &Numbering, at: usize, words: Vec<u64>, values: Vec<f32>) -> Self {
        let mut before = vec![0; words.len() + 1];
        for (place, word) in words.iter().enumerate() {
            before[place + 1] = before[place] + word.count_ones();
        }
        Self { order: numbering.order(at), words, before, values }
    }

    pub(crate) fn len(&self) -> usize {
        self.before.last().map_or(0, |&count| count as usize)
    }

    /// How many boards these words stand for.
    pub(super) fn len_of(&self, words: &Range<usize>) -> usize {
        (self.before[words.end] - self.before[words.start]) as usize
    }

    /// The board must have this layer's total.
    pub(crate) fn get(&self, numbering: &Numbering, after: Bitboard) -> Option<f32> {
        self.value((!self.words.is_empty()).then(|| numbering.number(&self.order, after))?)
    }

    /// Of the board with this number.
    #[inline(always)]
    pub(super) fn value(&self, number: usize) -> Option<f32> {
        let from_here = *self.words.get(number / 64)? << (63 - number % 64);
        let place = self.before[number / 64] + from_here.count_ones();
        (from_here >> 63 == 1).then(|| self.values[place as usize - 1])
    }

    /// The boards that these words stand for, in order.
    pub(crate) fn boards(
        &self,
        numbering: &Numbering,
        words: Range<usize>,
    ) -> impl Iterator<Item = Bitboard> {
        let numbers = |word: usize| {
            tilewise_rules::Places(self.words[word]).map(move |bit| 64 * word + bit as usize)
        };
        words.flat_map(numbers).map(numbering.boards(&self.order))
    }
}
