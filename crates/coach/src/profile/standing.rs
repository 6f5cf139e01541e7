//! A player's chance of each tile, and the level that follows from it.

use tilewise_jobs::coaching::Level;

use crate::player::rollout::Games;
use crate::record::Record;

pub(super) const TILE_2048: u8 = 11;
const TILE_128: u8 = 7;
const LARGEST: u8 = 17;
/// At each tile, the model's opinion counts for as much as this many real games.
const MODEL_GAMES: f32 = 4.0;
/// From this many real games on, they alone say which tiles are made half of the time.
const ENOUGH_GAMES: f32 = 4.0;

pub(super) struct Standing {
    pub(super) level: Level,
    /// As `Profile::reached`.
    pub(super) reached: Vec<(u8, u16)>,
}

impl Standing {
    /// It goes tile by tile: of the games that made one, how many made the next, and how many were
    /// lost. A game that was left counts for the tiles that it made, and against none.
    pub(super) fn of(games: &[&Record], model: Option<&Games>) -> Self {
        let mut games = games.to_vec();
        if model.is_some() {
            games.retain(|game| game.is_from_the_opening());
        }
        let (mut reached, mut chance, mut seen, mut lost) = (Vec::new(), 1.0_f32, 1.0, 0.0);
        for tile in 1..=LARGEST {
            let count = |test: &dyn Fn(&Record) -> bool| {
                games.iter().filter(|game| test(game)).count() as f32
            };
            let made = count(&|game| game.top() >= tile);
            let tried = made + count(&|game| game.top() + 1 == tile && game.is_finished());
            let (step, weight) = model.map_or((0.0, 0.0), |it| (it.step_to(tile), MODEL_GAMES));
            chance *= (made + weight * step) / (tried + weight).max(1.0);
            lost += tried - made;
            seen *= if tried > 0.0 { made / tried } else { 1.0 };
            if tried > 0.0 && made + lost >= ENOUGH_GAMES && (seen >= 0.5) != (chance >= 0.5) {
                chance = seen.min(reached.last().map_or(1.0, |&(_, last)| f32::from(last) / 1e3));
            }
            // What has happened is not impossible.
            let permille = ((1e3 * chance) as u16).max(u16::from(made > 0.0));
            if tile >= TILE_128 && (tile <= TILE_2048 || permille > 0) {
                reached.push((tile, permille));
            }
        }
        let usual = reached.iter().rfind(|(_, chance)| *chance >= 500).map_or(0, |half| half.0);
        Self { level: Level::of(usual), reached }
    }

    pub(super) fn chance_of(&self, tile: u8) -> u16 {
        self.reached.iter().find(|it| it.0 == tile).map_or(0, |it| it.1)
    }

    /// The chance of 2048, moved as far as a habit moves the model's odds.
    pub(super) fn chance_with(&self, usual: &Games, with: &Games) -> u16 {
        // Without a floor, odds that are all but nil would decide everything.
        const FLOOR: f32 = 20.0;
        let odds = |permille: u16| (f32::from(permille) + FLOOR) / (1001.0 - f32::from(permille));
        let [usual, with] = [usual, with].map(|games| odds(games.chance_of(TILE_2048)));
        let moved = odds(self.chance_of(TILE_2048)) * with / usual;
        ((1001.0 * moved - FLOOR) / (1.0 + moved)).clamp(0.0, 1000.0).round() as u16
    }
}
