//! The transposition table.
//!
//! A value is only reused for the same board, depth and odds. So the table saves time but never
//! changes a result, and it can be kept from one search to the next.

const INDEX_BITS: u32 = 16;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// Never 0 in a used entry.
    question: u32,
    health: f32,
}

#[derive(Clone)]
pub(crate) struct Table(Box<[Entry]>);

impl Table {
    pub(crate) fn new() -> Self {
        Self(vec![Entry::default(); 1 << INDEX_BITS].into())
    }

    #[inline(always)]
    fn index(key: u64, question: u32) -> usize {
        let mixed = (key ^ key >> 32).wrapping_add(u64::from(question) << 24);
        (mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS)) as usize
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: u64, question: u32) -> Option<f32> {
        let entry = &self.0[Self::index(key, question)];
        (entry.key == key && entry.question == question).then_some(entry.health)
    }

    #[inline(always)]
    pub(crate) fn put(&mut self, key: u64, question: u32, health: f32) {
        self.0[Self::index(key, question)] = Entry { key, question, health };
    }
}
