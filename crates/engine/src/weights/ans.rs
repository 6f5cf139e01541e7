//! Symbols coded by fixed frequencies in each of many contexts (range asymmetric numeral systems).
//! Reading one is a table look-up and a multiplication.

use std::hint::select_unpredictable;

const BITS: u32 = 10;
const SLOTS: usize = 1 << BITS;
const LEAST_STATE: u32 = 1 << 16;
const SYMBOLS: usize = 64;

/// Both directions have one shape: a writer returns the last argument, and a reader ignores it.
pub(super) trait Symbols {
    /// A symbol below 64.
    fn symbol(&mut self, context: usize, symbol: u8) -> u8;
    /// The same for a symbol up to 8. It is read without a table, which would miss the cache where
    /// the contexts are many.
    fn small_symbol(&mut self, context: usize, symbol: u8) -> u8 {
        self.symbol(context, symbol)
    }
    /// A number of up to 8 evenly spread bits.
    fn bits(&mut self, count: u32, bits: u8) -> u8;
}

/// The slots that stand for a symbol.
#[derive(Clone, Copy, Default)]
struct Span {
    first: u16,
    len: u16,
}

fn spans(frequencies: &[u16]) -> [Span; SYMBOLS] {
    let (mut spans, mut first) = ([Span::default(); SYMBOLS], 0);
    for (span, &len) in spans.iter_mut().zip(frequencies.iter().chain(std::iter::repeat(&0))) {
        (*span, first) = (Span { first, len }, first + len);
    }
    spans
}

enum Item {
    Symbol { context: u16, symbol: u8 },
    Bits { count: u8, bits: u8 },
}

pub(super) struct Writer {
    items: Vec<Item>,
    counts: Vec<[u32; SYMBOLS]>,
}

impl Writer {
    pub(super) fn new(contexts: usize) -> Self {
        Self { items: Vec::new(), counts: vec![[0; SYMBOLS]; contexts] }
    }

    /// In 16-bit words: each context's number of symbols and their frequencies, then the code.
    pub(super) fn finish(self) -> Vec<u8> {
        let frequencies: Vec<_> = self.counts.iter().map(frequencies).collect();
        let spans: Vec<_> = frequencies.iter().map(|frequencies| spans(frequencies)).collect();
        let (mut state, mut words) = (LEAST_STATE, Vec::new());
        for item in self.items.iter().rev() {
            let Span { first, len } = match *item {
                Item::Symbol { context, symbol } => {
                    spans[usize::from(context)][usize::from(symbol)]
                }
                Item::Bits { count, bits } => {
                    let len = SLOTS as u16 >> count;
                    Span { first: u16::from(bits) * len, len }
                }
            };
            if state >> (32 - BITS) >= u32::from(len) {
                words.push(state as u16);
                state >>= 16;
            }
            state = ((state / u32::from(len)) << BITS) + state % u32::from(len) + u32::from(first);
        }
        words.extend([state as u16, (state >> 16) as u16]);
        let head = frequencies.into_iter().flat_map(|all| [vec![all.len() as u16], all].concat());
        head.chain(words.into_iter().rev()).flat_map(u16::to_le_bytes).collect()
    }
}

/// Shares out the slots, at least one to each symbol that occurs.
fn frequencies(counts: &[u32; SYMBOLS]) -> Vec<u16> {
    let Some(last) = counts.iter().rposition(|&count| count > 0) else { return Vec::new() };
    let counts = &counts[..=last];
    let mut shares: Vec<u16> = counts.iter().map(|&count| u16::from(count > 0)).collect();
    for _ in shares.iter().sum::<u16>()..SLOTS as u16 {
        let need =
            |symbol: usize| (u64::from(counts[symbol]) << 16) / u64::from(2 * shares[symbol] + 1);
        let neediest = (0..=last).max_by_key(|&symbol| need(symbol)).unwrap_or(last);
        shares[neediest] += 1;
    }
    shares
}

impl Symbols for Writer {
    fn symbol(&mut self, context: usize, symbol: u8) -> u8 {
        self.counts[context][usize::from(symbol)] += 1;
        self.items.push(Item::Symbol { context: context as u16, symbol });
        symbol
    }

    fn bits(&mut self, count: u32, bits: u8) -> u8 {
        self.items.push(Item::Bits { count: count as u8, bits });
        bits
    }
}

struct Context {
    symbols: [u8; SLOTS],
    spans: [Span; SYMBOLS],
}

pub(super) struct Reader {
    contexts: Vec<Context>,
    /// For each context, the first slots of the first few symbols.
    bounds: Vec<[u16; 16]>,
    words: Vec<[u8; 2]>,
    read: usize,
    state: u32,
}

impl Reader {
    /// `None` if the frequencies do not add up.
    pub(super) fn new(bytes: &[u8], contexts: usize) -> Option<Self> {
        let (words, []) = bytes.as_chunks() else { return None };
        let mut words = words.iter();
        let mut word = || words.next().copied().map(u16::from_le_bytes);
        let context = |_| {
            let frequencies: Vec<u16> = (0..word()?).map(|_| word()).collect::<Option<_>>()?;
            let total: usize = frequencies.iter().map(|&len| usize::from(len)).sum();
            if frequencies.len() > SYMBOLS || total != SLOTS && total != 0 {
                return None;
            }
            let mut context = Context { symbols: [0; SLOTS], spans: spans(&frequencies) };
            for (symbol, span) in context.spans.iter().enumerate() {
                context.symbols[span.first.into()..][..span.len.into()].fill(symbol as u8);
            }
            Some(context)
        };
        let contexts: Vec<_> = (0..contexts).map(context).collect::<Option<_>>()?;
        let bounds = |context: &Context| std::array::from_fn(|symbol| context.spans[symbol].first);
        let bounds = contexts.iter().map(bounds).collect();
        let state = u32::from(word()?) << 16 | u32::from(word()?);
        Some(Self { contexts, bounds, words: words.as_slice().to_vec(), read: 0, state })
    }

    /// Whether the symbols read so far took exactly the bytes given.
    pub(super) fn is_at_end(&self) -> bool {
        self.read == self.words.len() && self.state == LEAST_STATE
    }

    /// Reads with a copy of the state, which can stay in registers.
    #[inline(always)]
    pub(super) fn read<T>(&mut self, read: impl FnOnce(&mut Cursor) -> T) -> T {
        let mut cursor = Cursor { reader: self, read: self.read, state: self.state };
        let result = read(&mut cursor);
        (self.read, self.state) = (cursor.read, cursor.state);
        result
    }
}

pub(super) struct Cursor<'a> {
    reader: &'a Reader,
    read: usize,
    state: u32,
}

impl Cursor<'_> {
    #[inline(always)]
    fn consume(&mut self, len: u32, offset: u32) {
        let state = len * (self.state >> BITS) + offset;
        let word = self.reader.words.get(self.read).map_or(0, |&word| u16::from_le_bytes(word));
        let is_low = state < LEAST_STATE;
        self.state = select_unpredictable(is_low, state << 16 | u32::from(word), state);
        self.read += usize::from(is_low);
    }
}

impl Symbols for Cursor<'_> {
    #[inline(always)]
    fn symbol(&mut self, context: usize, _: u8) -> u8 {
        let (context, slot) = (&self.reader.contexts[context], self.state % SLOTS as u32);
        let symbol = context.symbols[slot as usize];
        let Span { first, len } = context.spans[usize::from(symbol) % SYMBOLS];
        self.consume(len.into(), slot - u32::from(first));
        symbol
    }

    #[inline(always)]
    fn small_symbol(&mut self, context: usize, _: u8) -> u8 {
        const LANES: u64 = 0x0001_0001_0001_0001;
        let (bounds, slot) = (&self.reader.bounds[context], self.state % SLOTS as u32);
        // Four bounds at a time: a lane keeps its top bit if the slot is not below its bound.
        let passed = |first: usize| {
            let four =
                (0..4).fold(0, |four, lane| four | u64::from(bounds[first + lane]) << (16 * lane));
            (u64::from(slot | 0x8000) * LANES - four) & LANES << 15
        };
        let symbol = (passed(1) | passed(5) >> 1).count_ones() as usize;
        let (first, next) = (u32::from(bounds[symbol]), u32::from(bounds[symbol + 1]));
        self.consume(next - first, slot - first);
        symbol as u8
    }

    #[inline(always)]
    fn bits(&mut self, count: u32, _: u8) -> u8 {
        let (slot, len) = (self.state % SLOTS as u32, SLOTS as u32 >> count);
        self.consume(len, slot & (len - 1));
        (slot >> (BITS - count)) as u8
    }
}
