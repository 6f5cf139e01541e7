//! Making a data file, and reading it back.

use tilewise_rules::{Direction, Game, Odds, Rules, Size};
use tilewise_small::{FileError, Recipe, Unpacking};

const RULES: Rules = Rules { size: Size::ALL[2], odds: Odds::Even };

fn mean_score(file: &[u8]) -> u64 {
    let mut model = Unpacking::new(file).unwrap().finish().unwrap();
    let score = |seed| {
        let mut game = Game::new(RULES, seed);
        loop {
            let points = model.pass(&game.position().board, 1).work(&mut model, &|| false).unwrap();
            let legal = Direction::ALL.into_iter().zip(points).filter(|(_, it)| it.is_some());
            let Some((best, _)) = legal.max_by(|a, b| a.1.partial_cmp(&b.1).unwrap()) else {
                return game.position().score;
            };
            game.play(best);
        }
    };
    (0..30).map(score).sum::<u64>() / 30
}

#[test]
fn a_short_training_makes_a_small_file_that_plays_well_until_it_is_damaged() {
    let mut recipe = Recipe::of(RULES).unwrap();
    (recipe.moves, recipe.max_bytes) = (600_000, 150_000);
    let file = recipe.make(&|_, _, _| {}).unwrap().unwrap();
    assert!(file.len() <= recipe.max_bytes);
    // Random play scores about 400.
    assert!(mean_score(&file) > 1500, "{}", mean_score(&file));

    for at in [8, 12, 13, 15, 40, file.len() - 1] {
        let mut changed = file.clone();
        changed[at] ^= 1;
        assert_eq!(Unpacking::new(&changed).err(), Some(FileError::Damaged));
        assert_eq!(Unpacking::new(&file[..at]).err(), Some(FileError::Damaged));
    }
    assert_eq!(Unpacking::new(b"<html>").err(), Some(FileError::Foreign));
}
