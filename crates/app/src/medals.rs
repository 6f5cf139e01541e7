//! Medals and daily results in words.

use alloc::string::String;

use tilewise_library::DayResult;
use tilewise_library::daily::Medal;
use tilewise_words::{Words, grouped, say};

pub(crate) fn medal_name(medal: Medal, words: Words) -> &'static str {
    say!(words, common.medal, at = medal as usize)
}

pub(crate) fn result_text(result: DayResult, words: Words) -> String {
    let score = grouped(result.score);
    match result.medal() {
        Some(medal) => {
            say!(words, common.result_with_medal, score, medal = medal_name(medal, words))
        }
        None => say!(words, common.result, score),
    }
}
