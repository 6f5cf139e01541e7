#[path = "../../examples/simulation/reasons.rs"]
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod checker;

use std::collections::BTreeMap;

use fastrand::Rng;
use tilewise_jobs::coaching::Reason;
use tilewise_rules::{Board, Direction, Game, Odds, Rules, Size};

use super::{Contrast, ORDER, explain, holding};
use crate::board::bits::modelled;
use crate::board::measures::{Tiles, danger, trap};
use crate::plan::Plan;
use checker::{Table, is_true};

/// From a game, or of tiles strewn at random, or packed from one corner on.
fn board(random: &mut Rng, size: Size) -> Board {
    if random.u8(..4) == 0 {
        let (mut board, tiles) = (Board::empty(size), random.usize(4..size.cells()));
        (0..tiles).for_each(|cell| board.set(cell, if cell == 0 { 10 } else { random.u8(1..10) }));
        board.set(random.usize(tiles..size.cells()), 1);
        return if size == Size::STANDARD {
            random.choice(board.symmetries()).unwrap()
        } else {
            board
        };
    }
    if random.bool() {
        let (top, gaps) = (random.u8(2..=12), random.f32().powi(2));
        let mut tile = || if random.f32() < gaps { 0 } else { random.u8(1..=top) };
        return Board::from_cells(&Vec::from_iter((0..size.cells()).map(|_| tile()))).unwrap();
    }
    let mut game = Game::new(Rules { size, odds: Odds::Classic }, random.u64(..));
    let mut order = Direction::ALL;
    order.rotate_left(random.usize(..4));
    for _ in 0..random.u32(..300) {
        order.swap(0, random.usize(..2));
        if order.iter().all(|&direction| game.play(direction).is_none()) {
            game.seek(game.last_move().saturating_sub(random.usize(1..8)));
            break;
        }
    }
    game.position().board
}

#[test]
fn no_reason_is_ever_untrue() {
    let (random, mut seen) = (&mut Rng::with_seed(11), BTreeMap::new());
    for _ in 0..2500 {
        let size = if random.bool() { Size::STANDARD } else { random.choice(Size::ALL).unwrap() };
        let (board, odds) = (board(random, size), random.choice(Odds::ALL).unwrap());
        let four = [0.1, 1.0 / 3.0, 0.5][odds as usize];
        let table = Table { tiles: board.cells().to_vec(), width: size.columns(), four };
        let worse = random.usize(..4);
        let pair = [worse, (worse + random.usize(1..4)) % 4];
        let [worse, better] = pair.map(|direction| Direction::ALL[direction]);
        let avoided = Direction::ALL.get(random.usize(..8)).copied();
        let Some(contrast) = Contrast::new(board, odds, [worse, better], avoided) else { continue };
        let topic = random.choice(ORDER).map(|(fact, _)| fact);
        let all = ORDER.iter().map(|&(fact, _)| holding(&contrast, fact));
        let given =
            explain(&board, odds, [worse, better], &Plan { avoided, topic, harmful: vec![] });
        for reason in all.chain([given]).flatten() {
            let case = || format!("{} {odds:?} {worse:?} {better:?} {reason:?}", board.code());
            assert!(is_true(&table, pair, reason), "{}", case());
            let exaggerated = Reason { better: reason.better + 2, ..reason };
            assert!(!is_true(&table, pair, exaggerated), "the checker is lax: {}", case());
            *seen.entry(reason.fact.name()).or_insert(0) += 1;
        }
    }
    assert!(seen.len() == 11 && seen.values().all(|&count| count >= 15), "{seen:?}");
}

#[test]
fn measures_are_the_same_on_the_fast_board() {
    let random = &mut Rng::with_seed(12);
    for _ in 0..2000 {
        let (board, odds) = (board(random, Size::STANDARD), random.choice(Odds::ALL).unwrap());
        assert_eq!(
            measures(&modelled(&board).unwrap(), odds),
            measures(&board, odds),
            "{}",
            board.code()
        );
    }
}

fn measures(board: &impl Tiles, odds: Odds) -> [Option<(u16, u16, u32, bool)>; 4] {
    board.slides().map(|after| {
        let after = after?;
        let (danger, trap) = (danger(&after, odds, 3).permille(), trap(&after, odds).permille());
        Some((danger, trap, after.next_room(), after.is_cornered()))
    })
}
