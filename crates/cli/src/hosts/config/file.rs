//! The keys of a publisher's file, each with the place of its value.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

pub(super) type Text = Spanned<String>;
pub(super) type Table = BTreeMap<Text, Text>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct File {
    pub icon: Option<Text>,
    pub url: Option<Text>,
    pub privacy: Option<Text>,
    pub server: Option<Text>,
    pub appid: Option<Text>,
    pub rank_key: Option<Text>,
    pub saves: Option<Text>,
    pub notices: Vec<Text>,
    pub name: Table,
    pub description: Table,
    pub defaults: Defaults,
    pub theme: Theme,
    pub colors: Colors,
    /// By language, and then by tile.
    pub labels: BTreeMap<Text, Table>,
    pub pictures: Table,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Defaults {
    pub language: Option<Text>,
    pub size: Option<Text>,
    pub odds: Option<Text>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Theme {
    pub base: Option<Text>,
    pub tiles: Option<Text>,
    pub scenery: Option<Text>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Colors {
    pub ground: Option<Text>,
    pub surface: Option<Text>,
    pub well: Option<Text>,
    pub ink: Option<Text>,
    pub muted: Option<Text>,
    pub accent: Option<Text>,
    pub button: Option<Text>,
    pub danger: Option<Text>,
    pub board: Option<Text>,
    pub cell: Option<Text>,
    pub sun: Option<Text>,
    pub tiles: Table,
    /// Short for `dark.accent`.
    pub dark_accent: Option<Text>,
    /// The same keys, for the dark theme.
    pub dark: Option<Box<Colors>>,
}

/// What is wrong, and at which byte.
pub(super) struct Fault {
    pub at: usize,
    pub cause: String,
}

impl File {
    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        toml::from_str(text).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start);
            let cause = error.message().replace("unknown field", "unknown key");
            let cause = cause.replace("expected a string", "expected a string, in quotes");
            Fault {
                at,
                cause: cause.replace(
                    "expected a map",
                    "expected a [section] of this name, with keys under it",
                ),
            }
        })
    }
}

/// Reads a value without the space around it, and places any error.
pub(super) fn read<T>(text: &Text, parse: impl FnOnce(&str) -> Result<T>) -> Result<T, Fault> {
    let placed = |error| Fault { at: text.span().start, cause: format!("{error:#}") };
    parse(text.get_ref().trim()).map_err(placed)
}

/// The same, of a key that may be absent.
pub(super) fn check<T>(
    text: &Option<Text>,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<Option<T>, Fault> {
    text.as_ref().map(|text| read(text, parse)).transpose()
}
