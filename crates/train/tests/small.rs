//! Making a data file, and reading it back.

use tilewise_engine::{Engine, WeightsError};
use tilewise_rules::{Game, Odds, Rules, Size};
use tilewise_train::Recipe;

const RULES: Rules = Rules { size: Size::ALL[2], odds: Odds::Even };

fn mean_score(file: &[u8]) -> u64 {
    let mut engine = Engine::from_weights(file).unwrap();
    let score = |seed| {
        let mut game = Game::new(RULES, seed);
        while let Some(best) = engine.rate_to_depth(game.position().board, RULES.odds, 1).best {
            game.play(best);
        }
        game.position().score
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
        assert_eq!(Engine::from_weights(&changed).err(), Some(WeightsError::Damaged));
        assert_eq!(Engine::from_weights(&file[..at]).err(), Some(WeightsError::Damaged));
    }
    assert_eq!(Engine::from_weights(b"<html>").err(), Some(WeightsError::NotWeights));
}
