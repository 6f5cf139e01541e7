//! A number for each board among those of its tile total, so that a set of boards is a row of bits.
//!
//! The free cells are cut into two halves. Boards are ordered by the total of their upper half, then
//! by that half among those of its total, and then likewise by the lower half.

use std::collections::BTreeMap;

use tilewise_rules::{Bitboard, Places};

/// Every way to fill some cells.
struct Half {
    /// By the number whose digits are the tiles: the place of its total in `groups`, and its own there.
    places: Vec<[u32; 2]>,
    /// Half of each total, in rising order, with the fillings that have it.
    groups: Vec<(usize, Vec<u64>)>,
}

impl Half {
    fn new(cells: &[u32], kinds: usize) -> Self {
        let mut places = vec![[0; 2]; kinds.pow(cells.len() as u32)];
        let mut groups = BTreeMap::<usize, Vec<(usize, u64)>>::new();
        for number in 0..places.len() {
            let tile = |(digit, &place)| ((number / kinds.pow(digit) % kinds) as u64) << place;
            let bits = (0..).zip(cells).map(tile).sum();
            groups.entry(Bitboard(bits).total() as usize / 2).or_default().push((number, bits));
        }
        for (group, fillings) in (0..).zip(groups.values()) {
            (0..).zip(fillings).for_each(|(rank, &(number, _))| places[number] = [group, rank]);
        }
        let bits = |fillings: Vec<(usize, u64)>| fillings.into_iter().map(|it| it.1).collect();
        Self { places, groups: groups.into_iter().map(|(sum, it)| (sum, bits(it))).collect() }
    }

    fn group(&self, sum: usize) -> &[u64] {
        let found = self.groups.binary_search_by_key(&sum, |group| group.0);
        found.map_or(&[], |place| &self.groups[place].1)
    }
}

pub(crate) struct Numbering {
    walls: Bitboard,
    /// What each byte of a board adds to the numbers of its halves, of which the upper is in the high bits.
    digits: Box<[[u64; 256]; 8]>,
    upper: Half,
    lower: Half,
}

impl Numbering {
    /// For boards that have `walls`, and exponents below `kinds` on the `free` cells.
    pub(crate) fn new(walls: Bitboard, free: Places, kinds: u8) -> Self {
        let (cells, kinds): (Vec<u32>, _) = (free.collect(), usize::from(kinds));
        let (upper, lower) = cells.split_at(cells.len() / 2);
        let mut digits = Box::new([[0; 256]; 8]);
        for (half, shift) in [(upper, 32), (lower, 0)] {
            for (digit, &place) in (0..).zip(half) {
                for (byte, part) in digits[place as usize / 8].iter_mut().enumerate() {
                    *part += (((byte >> (place % 8) & 15) * kinds.pow(digit)) as u64) << shift;
                }
            }
        }
        Self { walls, digits, upper: Half::new(upper, kinds), lower: Half::new(lower, kinds) }
    }

    /// Half the total of a board's free cells, which is its layer.
    pub(crate) fn layer_of(&self, board: Bitboard) -> usize {
        Bitboard(board.0 & !self.walls.0).total() as usize / 2
    }

    /// The most boards that any one layer can hold.
    pub(crate) fn largest_layer(&self) -> usize {
        let last = |half: &Half| half.groups.last().map_or(0, |group| group.0);
        let mut counts = vec![0; last(&self.upper) + last(&self.lower) + 1];
        for (upper, lower) in self
            .upper
            .groups
            .iter()
            .flat_map(|it| self.lower.groups.iter().map(move |other| (it, other)))
        {
            counts[upper.0 + lower.0] += upper.1.len() * lower.1.len();
        }
        counts.into_iter().fold(0, usize::max)
    }

    pub(crate) fn bytes(&self) -> usize {
        16 * (self.upper.places.len() + self.lower.places.len())
    }

    pub(super) fn order(&self, layer: usize) -> Order {
        let mut count = 0;
        let span = |(sum, fillings): &(usize, Vec<u64>)| {
            let width = layer.checked_sub(*sum).map_or(0, |rest| self.lower.group(rest).len());
            count += fillings.len() * width;
            [count - fillings.len() * width, width]
        };
        let spans =
            self.upper.groups.iter().take_while(|group| group.0 <= layer).map(span).collect();
        Order { layer, spans, count }
    }

    /// The board must be of the order's layer.
    #[inline(always)]
    pub(super) fn number(&self, order: &Order, board: Bitboard) -> usize {
        let bytes = board.0.to_le_bytes().into_iter().zip(self.digits.iter());
        let both: u64 = bytes.map(|(byte, digits)| digits[usize::from(byte)]).sum();
        let [group, upper] = self.upper.places[(both >> 32) as usize];
        let [first, width] = order.spans[group as usize];
        first + upper as usize * width + self.lower.places[both as u32 as usize][1] as usize
    }

    /// Gives the board of each number that it is asked for. They must come in rising order.
    pub(super) fn boards(&self, order: &Order) -> impl FnMut(usize) -> Bitboard {
        let (mut first, mut uppers, mut lowers): (usize, &[u64], &[u64]) = (0, &[], &[]);
        move |number| {
            if number >= first + uppers.len() * lowers.len() {
                let group = order.spans.partition_point(|span| span[0] <= number) - 1;
                let (sum, fillings) = &self.upper.groups[group];
                (first, uppers, lowers) =
                    (order.spans[group][0], fillings, self.lower.group(order.layer - sum));
            }
            let (within, width) = ((number - first) as u32, lowers.len() as u32);
            Bitboard(
                self.walls.0
                    | uppers[(within / width) as usize]
                    | lowers[(within % width) as usize],
            )
        }
    }
}

/// How one layer is numbered.
#[derive(Default)]
pub(super) struct Order {
    layer: usize,
    /// For each total of the upper half: its first number, and how many lower halves go with it.
    spans: Vec<[usize; 2]>,
    pub(super) count: usize,
}
