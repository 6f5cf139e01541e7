//! Further points on boards smaller than 4x4: exact on 2x4, and from a network on 3x3 and 3x4.

pub(crate) mod book;
mod by_points;
pub(crate) mod exact;
mod file;
mod learnt;
pub(crate) mod network;
pub(crate) mod tuples;
mod view;

use tilewise_rules::{Board, Odds, Rules, Shape, Size};

use book::Book;
pub(crate) use by_points::ByPoints;
use exact::Exact;
pub(crate) use file::Inflater;
pub use file::TAG;
use learnt::Learnt;
use network::Network;

use crate::search::{Evaluator, Reply};

pub fn is_small(size: Size) -> bool {
    size.cells() < Size::STANDARD.cells()
}

/// Whether boards of this size get the further points of perfect play.
pub fn is_exact(size: Size) -> bool {
    size.cells() == 8
}

#[derive(Clone)]
pub(crate) enum Source {
    Exact(Exact),
    Learnt(Learnt),
}

/// The data for one size and odds, which clones share, and a memory of recent searches.
#[derive(Clone)]
pub(crate) struct Model {
    pub(crate) rules: Rules,
    pub(crate) source: Source,
}

impl Model {
    /// `None` if the contents of a data file are too short. They are a network, unless the size is
    /// exact, and then a book.
    fn from_bytes(rules: Rules, mut bytes: Vec<u8>) -> Option<Self> {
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

    /// False for other rules, or for tiles beyond those that the model knows.
    pub(crate) fn covers(&self, board: &Board, odds: Odds) -> bool {
        let size = board.size();
        let most = if is_exact(size) { Shape::MAX_TOTAL } else { tuples::last_total(size).into() };
        self.rules == Rules { size, odds } && board.total() <= most
    }

    /// From 0 to 1, how much a search of a board that is [covered](Self::covers) stands to gain.
    pub(crate) fn stakes(&mut self, board: &Board) -> f32 {
        let Source::Learnt(learnt) = &mut self.source else { return 0.0 };
        let replies = ByPoints::new(board.size(), learnt).first_replies(board, 1);
        let risks = replies
            .map(|it| if let Reply::Open(node, _) = it { Some(learnt.risk(node)) } else { None });
        let risk = risks.into_iter().flatten().fold(1.0, f32::min);
        if risks.iter().flatten().count() > 1 { risk * (1.0 - risk) } else { 0.0 }
    }
}
