//! What a publisher may change without rebuilding the game.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tilewise_rules::Rules;
use tilewise_words::LANGUAGES;

use crate::forms;
use crate::view::Palette;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Brand {
    /// A language's code, and the game's name in it.
    pub names: Vec<(String, String)>,
    /// A code, for a player who has chosen no language. Without one, the system decides.
    pub language: Option<String>,
    /// Of a new player's games.
    #[serde(with = "forms::rules")]
    #[cfg_attr(feature = "typescript", ts(as = "forms::RuleNames"))]
    pub rules: Rules,
    /// Light, then dark.
    pub palettes: [Palette; 2],
    /// A language's code and its palettes, where the tiles have labels in it.
    pub labelled: Vec<(String, [Palette; 2])>,
    /// The address of the privacy page.
    pub privacy: Option<String>,
    /// Lines at the foot of the menu.
    pub notices: Vec<String>,
    /// The address of a `tilewise serve`, ending in `/`. It may be relative to the page.
    pub server: Option<String>,
    /// The key under which WeChat keeps the best score at those rules.
    pub rank_key: Option<String>,
}

impl Default for Brand {
    fn default() -> Self {
        let (names, language, rules, labelled, privacy, notices, server, rank_key) =
            Default::default();
        Self {
            names,
            language,
            rules,
            palettes: [Palette::LIGHT, Palette::DARK],
            labelled,
            privacy,
            notices,
            server,
            rank_key,
        }
    }
}

impl Brand {
    /// The codes of the languages that the game speaks.
    pub fn languages() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().map(|language| language.code)
    }

    pub(crate) fn palettes_in(&self, code: &str) -> &[Palette; 2] {
        let labelled = self.labelled.iter().find(|(language, _)| language == code);
        labelled.map_or(&self.palettes, |(_, palettes)| palettes)
    }

    pub(crate) fn name_in(&self, code: &str) -> Option<&str> {
        self.names.iter().find(|(language, _)| language == code).map(|(_, name)| name.as_str())
    }
}
