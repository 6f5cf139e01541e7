//! Grades, accuracy and the decisive moves.

mod common;

use common::{board, engine, play, ticking};
use fastrand::Rng;
use tilewise_engine::{Progress, Review, Trust, Verdict};
use tilewise_rules::{Direction, Game, Grade, Odds, Position, Rules, Size, Transcript};

fn reviewed(transcript: &Transcript) -> Review {
    let mut review = Review::new(Odds::Classic, transcript);
    assert_eq!(review.work(&mut engine(), &|| 0.0, f64::INFINITY), Progress::Done);
    review
}

/// A game at depth 2 in which a share of the moves is random.
fn game(size: Size, sloppiness: f32, max_moves: usize) -> Transcript {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(1));
    let game = play(Rules { size, odds: Odds::Classic }, 1, max_moves, |board| {
        let legal: Vec<_> =
            Direction::ALL.into_iter().filter(|&way| board.slide(way).is_some()).collect();
        if rng.f32() < sloppiness {
            rng.choice(legal)
        } else {
            engine.rate_to_depth(board, Odds::Classic, 2).best
        }
    });
    game.transcript()
}

fn verdict_on(code: &str, direction: Direction, seed: u64) -> Verdict {
    let mut game = Game::from_position(Position::start(board(code)), Odds::Classic, Some(seed));
    game.play(direction).unwrap();
    reviewed(&game.transcript()).verdicts()[0]
}

#[test]
fn a_move_into_certain_death_is_a_blunder() {
    // Right leaves one free cell, between a 16 and a 128. Down puts the two 32s side by side.
    let verdict = verdict_on("a987 6545 7853 4670", Direction::Right, 1);
    assert_eq!(
        (verdict.grade, verdict.best, verdict.share),
        (Grade::Blunder, Direction::Down, 1.0)
    );
    assert!(verdict.loss > 0.0);
}

#[test]
fn luck_is_not_graded() {
    let verdict = |seed| verdict_on("a987 1234 0021 0000", Direction::Down, seed);
    assert!(verdict(0).loss > 0.0);
    assert!((1..10).all(|seed| verdict(seed) == verdict(0)));
}

#[test]
fn the_only_legal_move_is_forced() {
    let verdict = verdict_on("1234 0000 0000 0000", Direction::Down, 1);
    assert_eq!((verdict.grade, verdict.loss), (Grade::Forced, 0.0));
}

#[test]
fn better_players_are_more_accurate() {
    let [engine, sloppy, random] = [0.0, 0.25, 1.0]
        .map(|sloppiness| reviewed(&game(Size::STANDARD, sloppiness, 3000)).accuracy());
    assert!(
        engine >= 95.0 && sloppy < engine - 10.0 && random < sloppy - 10.0,
        "{engine} {sloppy} {random}"
    );
}

#[test]
fn slices_change_nothing_and_the_changes_add_up_to_the_verdicts() {
    for size in Size::ALL {
        let transcript = game(size, 0.5, if size.cells() > 16 { 30 } else { 1000 });
        let (whole, engine) = (reviewed(&transcript), &mut engine());
        let mut sliced = Review::new(Odds::Classic, &transcript);
        let mut seen = vec![None; transcript.steps.len()];
        let mut confirmed = false;
        while sliced.progress() != Progress::Done {
            confirmed |=
                matches!(sliced.work(engine, &ticking(1.0), 0.0), Progress::Confirming { .. });
            for (index, verdict) in sliced.take_changes() {
                seen[index] = Some(verdict);
            }
        }
        assert!(confirmed || size.cells() > 16);
        assert_eq!(seen.into_iter().collect::<Option<Vec<_>>>().unwrap(), whole.verdicts());
        assert_eq!((sliced.accuracy(), sliced.decisive()), (whole.accuracy(), whole.decisive()));
        assert_eq!(sliced.take_changes(), []);
    }
}

#[test]
fn decisive_moves_are_separate_mistakes_with_the_worst_first() {
    let review = reviewed(&game(Size::STANDARD, 0.25, usize::MAX));
    let (decisive, verdicts) = (review.decisive(), review.verdicts());
    let harm = |index: usize| verdicts[index].share * verdicts[index].health;
    assert!((2..=5).contains(&decisive.len()), "{decisive:?}");
    assert!(decisive.is_sorted_by(|&a, &b| harm(a) >= harm(b)));
    assert!((0..verdicts.len()).all(|index| harm(index) <= harm(decisive[0])));
    for (place, &index) in decisive.iter().enumerate() {
        assert!(verdicts[index].grade >= Grade::Mistake);
        for &other in &decisive[..place] {
            let (first, last) = (index.min(other), index.max(other));
            let best_between =
                verdicts[first + 1..=last].iter().map(|v| v.health).fold(0.0, f32::max);
            assert!(last - first >= 12 || best_between >= 0.95 * verdicts[first].health);
        }
    }
}

#[test]
fn a_game_without_moves_is_done_at_once() {
    let review = Review::new(Odds::Classic, &game(Size::STANDARD, 0.0, 0));
    assert_eq!(
        (review.progress(), review.accuracy(), review.decisive()),
        (Progress::Done, 100.0, vec![])
    );
}

#[test]
fn a_review_stops_at_an_illegal_step() {
    let mut transcript = game(Size::STANDARD, 0.0, 20);
    transcript.steps[7].spawn.cell = 99;
    assert_eq!(reviewed(&transcript).verdicts().len(), 7);
}

#[test]
fn only_rules_with_their_own_data_are_graded_finely() {
    assert!(Trust::of(Rules { odds: Odds::Even, ..Rules::default() }).is_rough());
    let rough = Size::ALL.map(|size| Trust::of(Rules { size, odds: Odds::Classic }).is_rough());
    assert_eq!(rough, [false, false, false, false, true, true]);
}

#[test]
fn a_fatal_move_just_after_a_lucky_escape_is_decisive_too() {
    let mut game = Game::new(Rules::default(), 7);
    let mut turns =
        [Direction::Left, Direction::Down, Direction::Right, Direction::Up].into_iter().cycle();
    while !game.position().board.is_over() {
        game.play(turns.next().unwrap());
    }
    let review = reviewed(&game.transcript());
    assert!(review.decisive().contains(&(game.position().moves - 1)), "{:?}", review.decisive());
}
