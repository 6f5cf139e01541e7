//! Which games are listed, and in what order.

use alloc::vec::Vec;

use crate::saves::Head;

/// A way in which games differ. Each game has one of a few numbered values of it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Facet {
    Size,
    Odds,
    Origin,
    Ending,
    Help,
}

impl Facet {
    pub(super) const ALL: [Self; 5] =
        [Self::Size, Self::Odds, Self::Origin, Self::Ending, Self::Help];

    fn of(self, head: &Head) -> usize {
        match self {
            Self::Size => head.rules().size.index(),
            Self::Odds => head.odds as usize,
            Self::Origin => head.meta.origin as usize,
            Self::Ending => usize::from(!head.position.board.is_over()),
            Self::Help => usize::from(head.meta.assisted),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Order {
    #[default]
    Newest,
    Oldest,
    Score,
    Time,
}

impl Order {
    pub(super) const ALL: [Self; 4] = [Self::Newest, Self::Oldest, Self::Score, Self::Time];
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Sieve {
    /// By facet. `None` lets every value through.
    pub wanted: [Option<usize>; Facet::ALL.len()],
    pub order: Order,
}

impl Sieve {
    /// Places in `games`, which are newest first. So are games that tie.
    pub(super) fn sift(&self, games: &[Head]) -> Vec<usize> {
        let passes = |&place: &usize| {
            let mut tests = Facet::ALL.into_iter().zip(self.wanted);
            tests.all(|(facet, wanted)| wanted.is_none_or(|it| facet.of(&games[place]) == it))
        };
        let rank = |place: usize| match self.order {
            Order::Newest => 0,
            Order::Oldest => !(place as u64),
            Order::Score => !games[place].position.score,
            Order::Time => !games[place].meta.play_ms,
        };
        let mut ranked: Vec<_> = (0..games.len()).filter(passes).map(|it| (rank(it), it)).collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, place)| place).collect()
    }

    /// `None` for all, and then each value that some game has or that is wanted.
    pub(super) fn options(&self, facet: Facet, games: &[Head]) -> Vec<Option<usize>> {
        let values = games.iter().map(|head| facet.of(head)).chain(self.wanted[facet as usize]);
        let present = values.fold(0_u8, |present, value| present | 1 << value);
        let values = (0..8).filter(|value| present >> value & 1 == 1);
        [None].into_iter().chain(values.map(Some)).collect()
    }
}
