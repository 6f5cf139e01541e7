//! Rating the four directions of a small board.

use tilewise_rules::{Board, Rules, Size};

use crate::book::Book;
use crate::exact::Exact;
use crate::learnt::Learnt;
use crate::network::Network;
use crate::shape::{MAX_TOTAL, Shape};
use crate::tuples::last_total;
use crate::walk::{Reply, Walk, replies};

/// Whether this crate rates boards of this size.
pub fn is_small(size: Size) -> bool {
    size.cells() < Size::STANDARD.cells()
}

/// Whether it gives them the further points of perfect play.
pub fn is_exact(size: Size) -> bool {
    size.cells() == 8
}

#[derive(Clone)]
enum Source {
    Exact(Exact),
    Learnt(Learnt),
}

/// The data for one size and odds, which clones share, and a memory of recent searches.
#[derive(Clone)]
pub struct Model {
    rules: Rules,
    source: Source,
}

impl Model {
    /// `None` if the contents of a data file are too short. They are a network, unless the size is
    /// exact, and then a book.
    pub(crate) fn from_bytes(rules: Rules, mut bytes: Vec<u8>) -> Option<Self> {
        let source = if is_exact(rules.size) {
            Source::Exact(Exact::new(Book::from_bytes(&bytes)))
        } else {
            let network_bytes = Network::byte_count(rules.size);
            let book = Book::from_bytes(bytes.get(network_bytes..)?);
            bytes.truncate(network_bytes);
            Source::Learnt(Learnt::new(Network::from_bytes(&Shape::new(rules.size), bytes), book))
        };
        Some(Self { rules, source })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// False for a board of another size, or with tiles beyond those that the model knows.
    pub fn covers(&self, board: &Board) -> bool {
        let size = self.rules.size;
        let most = if is_exact(size) { MAX_TOTAL } else { last_total(size).into() };
        board.size() == size && board.total() <= most
    }

    /// From 0 to 1, how much a search of a board that is [covered](Self::covers) stands to gain.
    pub fn stakes(&mut self, board: &Board) -> f32 {
        let replies = self.pass(board, 1).replies;
        match &mut self.source {
            Source::Learnt(learnt) if replies.iter().flatten().count() > 1 => {
                let risks = replies.iter().flatten().map(|&(node, _)| learnt.risk(node));
                let risk = risks.fold(1.0, f32::min);
                risk * (1.0 - risk)
            }
            _ => 0.0,
        }
    }

    /// An exact model looks to the end of the game, whatever the depth.
    ///
    /// # Panics
    /// Unless the model [covers](Self::covers) the board.
    pub fn pass(&mut self, board: &Board, depth: u8) -> Pass {
        if let Source::Exact(exact) = &mut self.source {
            exact.tidy();
        }
        let shape = Shape::new(self.rules.size);
        let packed = shape.pack(board).expect("the model covers the board");
        Pass {
            walk: Walk::new(shape, self.rules.odds),
            replies: replies(&shape, packed, board.total() as u32, depth.saturating_sub(1)),
            points: [None; 4],
        }
    }
}

/// A look at every direction to one depth, in slices.
#[derive(Clone)]
pub struct Pass {
    walk: Walk,
    /// Those that are still to be valued.
    replies: [Reply; 4],
    points: [Option<f32>; 4],
}

impl Pass {
    /// How many slides it has tried since this was last asked.
    pub fn take_slides(&mut self) -> u64 {
        std::mem::take(&mut self.walk.slides)
    }

    /// The further points of each legal direction, or `None` if it got late first. Each call makes
    /// some progress. `model` must have the rules of the one that began the pass.
    pub fn work(
        &mut self,
        model: &mut Model,
        is_late: &dyn Fn() -> bool,
    ) -> Option<[Option<f32>; 4]> {
        for (reply, points) in self.replies.iter_mut().zip(&mut self.points) {
            let Some((node, gained)) = *reply else { continue };
            let further = match &mut model.source {
                Source::Exact(exact) => self.walk.value(node, exact, is_late),
                Source::Learnt(learnt) => self.walk.value(node, learnt, is_late),
            }?;
            (*reply, *points) = (None, Some(gained + further));
        }
        Some(self.points)
    }
}
