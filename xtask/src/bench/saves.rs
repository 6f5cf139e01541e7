//! Stores to measure with, made by playing the real app.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use tilewise_app::{App, Effect, Event, Key, Launch, Moment};
use tilewise_engine::{Engine, Rating};
use tilewise_library::memory::{Contents, Memory};
use tilewise_rules::{Direction, Game, Odds, Rules, Size};

const SLIP_EVERY: usize = 50;
const CASUAL_SLIP_EVERY: usize = 7;

/// Writes each store as JSON: the `records` of the journal and the `pages` of the archive.
pub(super) fn write_all(folder: &Path) -> Result<()> {
    let mut engine = Engine::built_in();
    let large = Size::from_name("6x6").context("6x6 is not a size")?;
    let short = long_game(&mut engine, large, 100)?;
    let many = (1000..25_999).map(careless_game).chain([short.clone()]).collect();
    let mut stores = vec![("100-moves", vec![short]), ("25000-games", many)];
    stores.push(("casual-1000-moves", vec![casual_game(&mut engine)?]));
    for (name, size, moves) in [
        ("1000-moves", Size::STANDARD, 1000),
        ("10000-moves", Size::STANDARD, 10_000),
        ("100000-moves", large, 100_000),
    ] {
        stores.push((name, vec![long_game(&mut engine, size, moves)?]));
    }
    for (name, games) in stores {
        let Contents { records, pages } = store_of(&games).contents();
        let json = serde_json::json!({ "records": records, "pages": pages }).to_string();
        fs::write(folder.join(format!("{name}.json")), json)?;
    }
    Ok(())
}

/// The first seed with which a shallow search lasts this long.
fn long_game(engine: &mut Engine, size: Size, moves: usize) -> Result<Game> {
    let odds = Odds::Classic;
    let play = |seed| {
        let mut game = Game::new(Rules { size, odds }, seed);
        let depth = if size == Size::STANDARD { 2 } else { 1 };
        for turn in 0..moves {
            let rating = engine.rate_to_depth(game.position().board, odds, depth);
            game.play(if turn % SLIP_EVERY == 0 { slip(&rating) } else { rating.best }?);
        }
        Some(game)
    };
    (1..5000).find_map(play).with_context(|| format!("no game lasted {moves} moves"))
}

/// The worst direction that is not ruinous, so that a review has mistakes to confirm.
fn slip(rating: &Rating) -> Option<Direction> {
    let value = |direction: &Direction| rating.values[*direction as usize].unwrap_or(-1.0);
    let least = 0.85 * value(&rating.best?);
    let bearable = Direction::ALL.into_iter().filter(|direction| value(direction) >= least);
    bearable.min_by(|a, b| value(a).total_cmp(&value(b)))
}

/// The first finished game of 1,000 to 1,100 moves by a player who often moves without looking.
fn casual_game(engine: &mut Engine) -> Result<Game> {
    let play = |seed| {
        let mut game = Game::new(Rules::default(), seed);
        while let Some(best) = engine.rate_to_depth(game.position().board, Odds::Classic, 1).best {
            let is_slip = game.last_move().is_multiple_of(CASUAL_SLIP_EVERY);
            is_slip.then(|| game.play(Direction::Left)).flatten().or_else(|| game.play(best));
        }
        (1000..=1100).contains(&game.last_move()).then_some(game)
    };
    (1..500).find_map(play).context("no casual game was of the right length")
}

fn careless_game(seed: u64) -> Game {
    let mut game = Game::new(Rules::default(), seed);
    while Direction::ALL.into_iter().any(|direction| game.play(direction).is_some()) {}
    game
}

/// What the app stores when these games are played by keyboard. The last stays in progress.
fn store_of(games: &[Game]) -> Memory {
    let store = Memory::default();
    let mut moment = Moment { date: 1_700_000_000_000, ..Moment::default() };
    let mut app = App::launch(Box::new(store.clone()), Launch::default(), moment);
    for game in games {
        let (seed, size) = (game.seed().unwrap_or_default(), game.rules().size.name());
        let keys = game.steps().iter().map(|step| {
            let code = ["KeyW", "KeyD", "KeyS", "KeyA"][step.direction as usize].into();
            Event::Key(Key { code, ..Key::default() })
        });
        for event in [Event::Link(format!("seed={seed}&size={size}"))].into_iter().chain(keys) {
            moment = Moment { now: moment.now + 2000.0, date: moment.date + 2000, ..moment };
            let mut next = Some(event);
            while let Some(event) = next.take() {
                for effect in app.handle(event, moment) {
                    if let Effect::Archive(request) = effect {
                        next = Some(Event::Archive(store.answer(request)));
                    }
                }
            }
        }
    }
    store
}
