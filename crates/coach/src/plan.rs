//! The way that a player plays, which advice must keep inside.

use tilewise_jobs::coaching::glance::strays;
use tilewise_jobs::coaching::{Fact, Pupil};
use tilewise_rules::{Board, Direction, Odds};

use crate::board::bits::modelled;
use crate::board::measures::{Tiles, danger};
use crate::record::Move;

/// This much less risk of ending the game, in permille, is worth breaking a plan for.
pub(crate) const CLEAR_DANGER: u16 = 100;
/// A move is never advised in place of one that is safer by more than this.
const RISKIER: u16 = 10;

#[derive(Clone, Default)]
pub(crate) struct Plan {
    pub(crate) avoided: Option<Direction>,
    /// Never given as reasons.
    pub(crate) harmful: Vec<Fact>,
    /// Given first, where it holds.
    pub(crate) topic: Option<Fact>,
}

/// Whether a move may be advised in place of the played one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    Within,
    /// It breaks the plan, and is clearly safer than every move that does not.
    Rescue,
    /// It is the avoided direction, but leaves the heavy tiles be. It needs a clear gain.
    Departure,
    Barred,
}

impl Plan {
    pub(crate) fn of(pupil: &Pupil) -> Self {
        Self { avoided: pupil.avoided, harmful: pupil.harmful.clone(), topic: None }
    }

    pub(crate) fn about(&self, topic: Fact) -> Self {
        Self { topic: Some(topic), ..self.clone() }
    }

    /// By direction. The played move and illegal ones are barred.
    pub(crate) fn fits(&self, Move { board, played }: Move, odds: Odds) -> [Fit; 4] {
        let risks = risks(&board, odds);
        let strays = Direction::ALL.map(|it| strays(&board, it, played));
        let is_usual =
            |it: Direction| it == played || Some(it) != self.avoided && !strays[it as usize];
        let usual = Direction::ALL.into_iter().filter(|&it| is_usual(it));
        let least_usual = usual.filter_map(|it| risks[it as usize]).min().unwrap_or(0);
        let own = risks[played as usize].unwrap_or(0);
        Direction::ALL.map(|other| match risks[other as usize].filter(|_| other != played) {
            None => Fit::Barred,
            Some(risk) if risk > own + RISKIER => Fit::Barred,
            Some(_) if is_usual(other) => Fit::Within,
            Some(risk) if risk + CLEAR_DANGER <= least_usual => Fit::Rescue,
            Some(_) if strays[other as usize] => Fit::Barred,
            Some(_) => Fit::Departure,
        })
    }
}

/// For each legal direction, the chance in permille that the game ends within three new tiles.
pub(crate) fn risks(board: &Board, odds: Odds) -> [Option<u16>; 4] {
    fn of(board: &impl Tiles, odds: Odds) -> [Option<u16>; 4] {
        board.slides().map(|after| Some(danger(&after?, odds, 3).permille()))
    }
    modelled(board).map_or_else(|| of(board, odds), |bits| of(&bits, odds))
}
