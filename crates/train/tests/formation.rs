//! Formations, judged by a plain search that only knows the rules of the game.

use std::collections::HashMap;

use tilewise_rules::{Board, Direction, Formation, Odds, Spawn};
use tilewise_train::Plan;

struct Judge {
    start: Board,
    goal: u8,
    at: Vec<usize>,
    odds: Odds,
    known: HashMap<String, f64>,
}

impl Judge {
    fn chance(&mut self, board: Board, direction: Direction) -> Option<f64> {
        let after = board.slide(direction)?.board;
        let is_kept = |(&old, &new): (&u8, &u8)| old < 9 || old == new;
        self.start.cells().iter().zip(after.cells()).all(is_kept).then_some(())?;
        if self.at.iter().any(|&cell| after.cells()[cell] == self.goal) {
            return Some(1.0);
        }
        if after.cells().contains(&(self.goal + 1)) {
            return Some(0.0);
        }
        if let Some(&chance) = self.known.get(&after.code()) {
            return Some(chance);
        }
        let (four, mut sum) = (1.0 / f64::from(self.odds.four_in()), 0.0);
        for cell in after.empty_cells() {
            for (exponent, chance) in [(1, 1.0 - four), (2, four)] {
                let next = after.with_spawn(Spawn { cell: cell as u8, exponent }).unwrap();
                sum += chance
                    * Direction::ALL
                        .into_iter()
                        .filter_map(|it| self.chance(next, it))
                        .fold(0.0, f64::max);
            }
        }
        let chance = sum / after.empty_cells().count() as f64;
        self.known.insert(after.code(), chance);
        Some(chance)
    }
}

#[test]
fn every_direction_has_the_chance_that_plain_search_gives() {
    for (code, goal, at, odds) in [
        ("fdb9 eca1 g102 0001", 4, vec![7], Odds::Classic),
        ("fdb9 ecag h210 1001", 5, vec![9, 12], Odds::Even),
        ("edc2 ba91 1210", 5, vec![7, 10], Odds::Third),
        // No game reaches it from an empty board.
        ("ed4 a43 300", 6, vec![2], Odds::Classic),
    ] {
        let start: Board = code.parse().unwrap();
        let formation =
            Formation::around(&start, 9).map(|it| it.walls.board(start.size())).unwrap();
        let formation = Formation::new(&formation, goal).unwrap().at(&at).unwrap();
        let chances = Plan::new(formation, odds).unwrap().solve(None, &|_| {}).unwrap();
        let solved = chances.rate(formation.pack(&start).unwrap()).unwrap();
        let mut judge = Judge { start, goal, at, odds, known: HashMap::new() };
        let judged = Direction::ALL.map(|direction| judge.chance(start, direction));
        assert!(judged.iter().flatten().any(|&it| 0.0 < it && it < 1.0), "{code}: {judged:?}");
        for (solved, judged) in solved.into_iter().zip(judged) {
            let gap = f64::from(solved.unwrap_or(-1.0)) - judged.unwrap_or(-1.0);
            assert!(gap.abs() < 1e-5, "{code}: {solved:?} against {judged:?}");
        }
    }
}
