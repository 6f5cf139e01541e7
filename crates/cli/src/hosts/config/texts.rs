//! The values that are words: names, notices, addresses and defaults.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use axum::http::Uri;
use tilewise_app::Brand;
use tilewise_app::view::TILE_COUNT;
use tilewise_rules::{Odds, Size, fold_width};

use super::file::{Fault, Table, Text, read};

/// So that they fit on the smallest loading screen.
const MOST_NOTICES: usize = 8;
const NOTICE_LENGTH: usize = 60;

pub(super) fn line(text: &str, longest: usize) -> Result<String> {
    ensure!(!text.is_empty(), "the text is empty");
    ensure!(text.chars().count() <= longest, "the text is over {longest} characters");
    ensure!(!text.contains(char::is_control), "the text must be one line");
    Ok(text.into())
}

/// Takes a tag such as `zh-CN` for its language.
pub(super) fn language(tag: &str) -> Result<&'static str> {
    let code = tag.split(['-', '_']).next().unwrap_or(tag);
    Brand::languages().find(|known| known.eq_ignore_ascii_case(code)).with_context(|| {
        format!(
            "{tag:?} is not a language: expected {}",
            Vec::from_iter(Brand::languages()).join(" or ")
        )
    })
}

/// Empty, or with a text for every language.
pub(super) fn by_language(
    table: &Table,
    longest: usize,
) -> Result<BTreeMap<&'static str, String>, Fault> {
    let mut texts = BTreeMap::new();
    for (tag, text) in table {
        texts.insert(read(tag, language)?, read(text, |text| line(text, longest))?);
    }
    if let Some(any) = texts.values().next().cloned() {
        Brand::languages().for_each(|code| _ = texts.entry(code).or_insert(any.clone()));
    }
    Ok(texts)
}

pub(super) fn notices(notices: &[Text]) -> Result<Vec<String>, Fault> {
    let notice = |(index, text)| {
        read(text, |text| {
            ensure!(index < MOST_NOTICES, "there are over {MOST_NOTICES} notices");
            line(text, NOTICE_LENGTH)
        })
    };
    notices.iter().enumerate().map(notice).collect()
}

pub(super) fn size(text: &str) -> Result<Size> {
    let sizes = Size::ALL.map(Size::name).join(", ");
    let size = Size::from_name(&fold_width(text));
    size.with_context(|| format!("{text:?} is not a size: expected one of {sizes}"))
}

pub(super) fn odds(text: &str) -> Result<Odds> {
    let odds = Odds::from_name(&fold_width(text));
    odds.with_context(|| format!("{text:?} is not odds: expected classic, third or even"))
}

/// Its place among the tiles, from 0 for a 2.
pub(super) fn tile(text: &str) -> Result<usize> {
    let place = (0..TILE_COUNT).find(|place| text.parse() == Ok(2u32 << place));
    let largest = 1u32 << TILE_COUNT;
    place.with_context(|| {
        format!("{text:?} is not a tile: expected 2, 4, 8 and so on, up to {largest}")
    })
}

pub(super) fn address(text: &str) -> Result<String> {
    let is_web =
        |uri: Uri| uri.host().is_some() && matches!(uri.scheme_str(), Some("http" | "https"));
    ensure!(text.parse().is_ok_and(is_web), "{text:?} is not an address that starts with https://");
    Ok(text.into())
}

/// Of the site's folder, so it ends in a slash.
pub(super) fn url(text: &str) -> Result<String> {
    address(text)?;
    ensure!(
        !text.contains(['?', '#']),
        "the address must have no ? or #, since shared links add their own"
    );
    Ok(format!("{}/", text.trim_end_matches("index.html").trim_end_matches('/')))
}

pub(super) fn saves(text: &str) -> Result<String> {
    // Those keys would lie among the default game's.
    ensure!(!text.starts_with("tilewise/"), "the name must not start with tilewise/");
    line(text, 24)
}

pub(in crate::hosts) fn check_appid(appid: &str) -> Result<()> {
    let is_real =
        |digits: &str| digits.len() == 16 && digits.chars().all(|c| c.is_ascii_hexdigit());
    ensure!(
        appid == "touristappid" || appid.strip_prefix("wx").is_some_and(is_real),
        "{appid:?} is not an AppID, which is wx and 16 hexadecimal digits"
    );
    Ok(())
}
