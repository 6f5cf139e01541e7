//! The archive's pages: one for each game, and an index of them all.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Write;

use crate::journal::{DAMAGED, Troubles, aside_key};
use crate::merge::Records;
use crate::record::{self, Unreadable, checksum};
use crate::{Field, GameId, Summary};

const TITLE: &str = "tilewise-page 1";
/// Few enough to read at once, and enough that filing a game rewrites little of 25,000.
const INDEX_PAGES: u32 = 64;
pub(crate) const GAME_PAGE: &str = "game-";

/// Lines that have forked from a game share its page, so that a merge needs no other.
pub(crate) fn game_page(id: GameId) -> String {
    format!("{GAME_PAGE}{:011x}", id.family())
}

fn numbered_index_page(number: u32) -> String {
    format!("index-{:02}", number % INDEX_PAGES)
}

pub(crate) fn index_pages() -> Vec<String> {
    (0..INDEX_PAGES).map(numbered_index_page).collect()
}

/// The index goes by seed, so that a link needs one page of it.
pub(crate) fn seed_page(digits: &str) -> String {
    numbered_index_page(checksum(&[digits]))
}

pub(crate) fn index_page(game: &Summary) -> String {
    seed_page(&game.seed.unwrap_or(game.id.family()).to_text())
}

pub(crate) fn first_line(page: &str) -> &str {
    page.lines().next().unwrap_or_default()
}

/// Each key with its sealed record, unchecked. It is damaged if lines are missing.
pub(crate) fn lines<'a>(
    page: &'a str,
    troubles: &mut Troubles,
) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
    let stated = first_line(page).strip_prefix(TITLE).and_then(|rest| rest.split(' ').nth(1));
    let count = page.lines().count().saturating_sub(1);
    troubles.damaged |= !page.is_empty() && stated.and_then(usize::from_text) != Some(count);
    page.lines().skip(1).map(|line| line.split_once(' ').unwrap_or((line, "")))
}

/// A damaged record stays in the page, under another key.
pub(crate) fn read(page: &str, troubles: &mut Troubles) -> Records {
    let mut records = Records::default();
    for (key, sealed) in lines(page, troubles) {
        if record::unseal(key, sealed, u32::MAX) == Err(Unreadable::Damaged)
            && !key.starts_with(DAMAGED)
        {
            troubles.damaged = true;
            records.set_raw(&aside_key(key, sealed), sealed);
        } else {
            records.set_raw(key, sealed);
        }
    }
    records
}

/// The first line differs whenever the rest does, which lets a host notice another tab's write.
pub(crate) fn write(records: &Records) -> String {
    let mut body = String::new();
    records.iter().for_each(|(key, sealed)| _ = writeln!(body, "{key} {sealed}"));
    match records.iter().count() {
        0 => body,
        count => format!("{TITLE} {count} {:08x}\n{body}", checksum(&[&body])),
    }
}
