//! Checks a reason against the words that define it, with a plain game of its own.

use tilewise_jobs::coaching::{Fact, Reason};

#[derive(Clone, PartialEq)]
pub(crate) struct Table {
    pub(crate) tiles: Vec<u8>,
    pub(crate) width: usize,
    pub(crate) four: f64,
}

/// A slide: the result, where each tile went, and the cells where two met.
struct Moved {
    table: Table,
    went: Vec<usize>,
    met: Vec<usize>,
}

impl Table {
    /// The lines of a direction, each from the wall that tiles slide to.
    fn lanes(&self, direction: usize) -> Vec<Vec<usize>> {
        let (width, height) = (self.width, self.tiles.len() / self.width);
        let mut lanes: Vec<Vec<usize>> = match direction {
            0 | 2 => (0..width).map(|x| (0..height).map(|y| y * width + x).collect()).collect(),
            _ => (0..height).map(|y| (0..width).map(|x| y * width + x).collect()).collect(),
        };
        if matches!(direction, 1 | 2) {
            lanes.iter_mut().for_each(|lane| lane.reverse());
        }
        lanes
    }

    fn moved(&self, direction: usize) -> Option<Moved> {
        let (mut tiles, mut met) = (vec![0; self.tiles.len()], Vec::new());
        let mut went = vec![usize::MAX; tiles.len()];
        for lane in self.lanes(direction) {
            let mut filled: usize = 0;
            for &from in lane.iter().filter(|&&from| self.tiles[from] > 0) {
                let last = filled.checked_sub(1).map(|at| lane[at]);
                if let Some(to) =
                    last.filter(|to| tiles[*to] == self.tiles[from] && !met.contains(to))
                {
                    (tiles[to], went[from]) = (tiles[to] + 1, to);
                    met.push(to);
                } else {
                    (tiles[lane[filled]], went[from]) = (self.tiles[from], lane[filled]);
                    filled += 1;
                }
            }
        }
        (tiles != self.tiles).then_some(Moved { table: Self { tiles, ..*self }, went, met })
    }

    pub(crate) fn after(&self, direction: usize) -> Option<Self> {
        Some(self.moved(direction)?.table)
    }

    fn moves(&self) -> impl Iterator<Item = Moved> {
        (0..4).filter_map(|direction| self.moved(direction))
    }

    fn empty(&self) -> usize {
        self.tiles.iter().filter(|&&tile| tile == 0).count()
    }

    fn top(&self) -> u8 {
        *self.tiles.iter().max().unwrap()
    }

    fn cornered(&self) -> bool {
        let last = self.tiles.len() - 1;
        [0, self.width - 1, last + 1 - self.width, last]
            .iter()
            .any(|&at| self.tiles[at] == self.top())
    }

    fn over_new_tiles(&self, value: impl Fn(&Self) -> f64) -> f64 {
        let mut sum = 0.0;
        for cell in (0..self.tiles.len()).filter(|&cell| self.tiles[cell] == 0) {
            for (tile, chance) in [(1, 1.0 - self.four), (2, self.four)] {
                let mut next = self.clone();
                next.tiles[cell] = tile;
                sum += chance * value(&next);
            }
        }
        sum / self.empty() as f64
    }

    pub(crate) fn danger(&self, tiles: usize) -> f64 {
        if self.empty() > tiles {
            return 0.0;
        }
        self.over_new_tiles(|next| {
            next.moves().map(|it| it.table.danger(tiles - 1)).fold(1.0, f64::min)
        })
    }

    fn trap(&self) -> f64 {
        match self.cornered() {
            true => {
                self.over_new_tiles(|next| f64::from(next.moves().all(|it| !it.table.cornered())))
            }
            false => 1.0,
        }
    }

    fn most_empty(&self) -> usize {
        self.moves().map(|next| next.table.empty()).max().unwrap()
    }

    /// The length and the last tile of the longest chain, of six merges at most.
    fn chain(&self, made: Option<usize>, length: u16) -> (u16, u8) {
        let mut best = (length, made.map_or(0, |cell| self.tiles[cell]));
        for next in self.moves().filter(|_| length < 6) {
            for &cell in
                next.met.iter().filter(|&&to| made.is_none_or(|from| next.went[from] == to))
            {
                best = best.max(next.table.chain(Some(cell), length + 1));
            }
        }
        best
    }

    /// The lines that run inwards from the home row.
    fn home(&self) -> Vec<Vec<usize>> {
        let edge =
            |lanes: &Vec<Vec<usize>>| Vec::from_iter(lanes.iter().map(|lane| self.tiles[lane[0]]));
        let edges = (0..4).map(|direction| self.lanes(direction));
        edges
            .filter(|lanes| [edge(lanes)[0], edge(lanes)[lanes.len() - 1]].contains(&self.top()))
            .max_by_key(|lanes| edge(lanes).iter().map(|&tile| (1_u64 << tile) & !1).sum::<u64>())
            .expect("there is a home row")
    }
}

fn is_rounding_of(permille: u16, chance: f64) -> bool {
    (f64::from(permille) - 1e3 * chance).abs() <= 1.0
        && (permille == 0) == (chance == 0.0)
        && (permille == 1000) == (chance > 1.0 - 1e-12)
}

pub(crate) fn is_true(before: &Table, [worse, better]: [usize; 2], reason: Reason) -> bool {
    let moves = [worse, better].map(|direction| before.moved(direction).unwrap());
    let [bad, good] = [&moves[0].table, &moves[1].table];
    let (tile, said) = (reason.tile, [reason.worse, reason.better]);
    let chances = |[of_bad, of_good]: [f64; 2]| {
        of_bad > of_good && is_rounding_of(said[0], of_bad) && is_rounding_of(said[1], of_good)
    };
    let counts = |counts: [usize; 2]| counts[0] < counts[1] && said.map(usize::from) == counts;
    let marked = Vec::from_iter((0..64).filter(|cell| reason.cells >> cell & 1 == 1));
    let row = || Vec::from_iter(before.home().iter().map(|lane| lane[0]));
    let holds = match reason.fact {
        Fact::Danger => chances([bad.danger(3), good.danger(3)]),
        Fact::Corner => counts([bad, good].map(|it| it.cornered().into())) && tile == good.top(),
        Fact::Trap => chances([bad.trap(), good.trap()]) && tile == bad.top(),
        Fact::Room => counts([bad.empty(), good.empty()]),
        Fact::Pairs => {
            let merges_two =
                |next: Moved| next.met.iter().any(|&at| next.table.tiles[at] == tile + 1);
            counts([bad.most_empty(), good.most_empty()]) && good.moves().any(merges_two)
        }
        Fact::Chain => {
            let chains = [bad, good].map(|it| it.chain(None, 0));
            counts(chains.map(|chain| chain.0.into())) && tile == chains[1].1
        }
        Fact::Lift => {
            let stays = moves.each_ref().map(|it| row().contains(&it.went[marked[0]]).into());
            row().contains(&marked[0]) && before.tiles[marked[0]] == tile && counts(stays)
        }
        Fact::Unlock => {
            let is_stuck = |after: &Table| {
                let tiles = Vec::from_iter(row().into_iter().map(|cell| after.tiles[cell]));
                let row = Table { width: tiles.len(), tiles, four: 0.0 };
                row.empty() == 0 && row.moves().count() == 0
            };
            counts([bad, good].map(|it| is_stuck(it).into()))
                && row().iter().any(|&cell| good.tiles[cell] == tile)
        }
        Fact::Stuck => {
            let wall = (0..4).find(|&it| before.lanes(it) == before.home()).unwrap();
            let is_stuck =
                |next: &Table| (0..4).all(|it| next.moved(it).is_some() == (it == (wall + 2) % 4));
            chances([bad, good].map(|it| it.over_new_tiles(|next| is_stuck(next).into())))
        }
        Fact::BigPair => {
            let made = |it: &Moved| Vec::from_iter(it.met.iter().map(|&at| it.table.tiles[at]));
            let next = |it: &Table| Vec::from_iter(it.moves().flat_map(|next| made(&next)));
            let joined = match said {
                [0, 2] => made(&moves[1]),
                [0, 1] => next(good),
                _ => Vec::new(),
            };
            let mut rivals = made(&moves[0]).into_iter().chain(next(bad));
            tile >= 4 && joined.contains(&(tile + 1)) && rivals.all(|it| it <= tile)
        }
        Fact::Gap => {
            let exposed =
                |after: &Table| {
                    let open = before.home().into_iter().filter(|lane| after.tiles[lane[0]] == 0);
                    Vec::from_iter(open.filter_map(|lane| {
                        lane.iter().map(|&at| after.tiles[at]).find(|&it| it > 0)
                    }))
                };
            exposed(bad).contains(&tile)
                && counts([bad, good].map(|it| exposed(it).iter().all(|&tile| tile < 4).into()))
        }
    };
    holds && (1..=4).contains(&marked.len()) && marked.iter().all(|&cell| before.tiles[cell] > 0)
}
