//! The backup text, version 2: for mail and chat, which wrap, quote and cut what they carry.
//!
//! Each record stands in brackets and holds no white space, and a game is one record.

use alloc::{format, string::String, vec, vec::Vec};

use super::file::{self, TITLE};
use crate::saves::{SavedGame, Vault, keys};

/// How a text is known if its title has been cut off.
pub(super) const GAME_MARK: &str = "(game;";
/// Says which part of how many this is, and how many games it holds.
pub(super) const PART: &str = "tilewise/part";
/// The right of each pair means nothing to Markdown, nor to a chat program's emoticons.
const SWAPS: [(char, char); 4] = [(' ', ','), ('-', '='), ('_', '+'), ('/', ';')];
/// Room for a part's title.
const TITLE_LENGTH: usize = 60;

fn swapped(c: char, pick: fn((char, char)) -> (char, char)) -> char {
    SWAPS.into_iter().map(pick).find(|swap| swap.0 == c).map_or(c, |swap| swap.1)
}

fn bracketed(key: &str, record: &str) -> String {
    let line = format!("{} {record}", &key[keys::ALL.len()..]);
    format!("({})", line.chars().map(|c| swapped(c, |swap| swap)).collect::<String>())
}

/// All that is no game's, and then each game with its side records, newest first. What is true is a game.
fn bundles(vault: &mut Vault) -> Vec<(bool, String)> {
    let (mut bundles, mut games, heads) = (Vec::new(), Vec::new(), vault.keys(keys::GAMES));
    for (key, record) in file::records(vault) {
        // Restoring a game notes its seed again.
        let noted = key.starts_with(keys::SEEN).then(|| vault.game_at(&key)).flatten();
        let is_implied = noted.is_some_and(|id| heads.binary_search(&keys::head(id)).is_ok());
        match vault.game_of_key(&key) {
            Some(id) if key.starts_with(keys::GAMES) => games.push((key, id)),
            None if !is_implied => bundles.push((false, bracketed(&key, &record))),
            _ => {}
        }
    }
    for (key, id) in games.into_iter().rev() {
        let mut saved = SavedGame::load(vault, id).filter(|it| it.game().last_move() > 0);
        let Some(saved) = saved.take_if(|saved| saved.load_earlier(vault)) else { continue };
        let mut bundle = bracketed(&key, &vault.sealed(&key, &saved.as_one_head()));
        for key in vault.side_keys(id, saved.game().last_move()) {
            bundle.extend(vault.raw(&key).ok().flatten().map(|record| bracketed(&key, &record)));
        }
        bundles.push((true, bundle));
    }
    bundles
}

/// Each part restores by itself, and is at most `length` long unless one game is longer.
pub(crate) fn write_parts(vault: &mut Vault, length: usize) -> Vec<String> {
    let mut parts = vec![(0, String::new())];
    for (is_game, bundle) in bundles(vault) {
        let used = parts[parts.len() - 1].1.len();
        if used > 0 && TITLE_LENGTH + used + bundle.len() > length {
            parts.push((0, String::new()));
        }
        let last = parts.len() - 1;
        parts[last].0 += usize::from(is_game);
        parts[last].1 += &bundle;
    }
    let titled = |(index, (games, body)): (usize, &(usize, String))| {
        let part = vault.sealed(PART, &format!("{} {} {games}", index + 1, parts.len()));
        format!("{TITLE} 2 {}{body}", bracketed(PART, &part))
    };
    parts.iter().enumerate().map(titled).collect()
}

pub(super) fn read(text: &str) -> Vec<(String, String)> {
    let record = |rest: &str| {
        let kept = rest.split_once(')')?.0.chars().filter(|&c| c.is_ascii_graphic() && c != '>');
        let line: String = kept.map(|c| swapped(c, |(plain, sent)| (sent, plain))).collect();
        let (name, record) = line.split_once(' ').filter(|(_, record)| record.starts_with("tw"))?;
        Some((format!("{}{name}", keys::ALL), record.into()))
    };
    text.split('(').skip(1).filter_map(record).collect()
}
