//! A replay in a mail or a chat message, with words before and after it.

use alloc::{string::String, vec, vec::Vec};

use super::{andstatus, old_verse};

/// No word of a signature is so long, and no mail is wrapped so narrowly.
const LEAST_LINE: usize = 40;

/// What the replay whose mark is at `start` may consist of, the longest reading first.
pub(super) fn readings(text: &str, start: usize) -> Vec<String> {
    let rest = &text[start..];
    if rest.starts_with(andstatus::TYPE) {
        let object = text.find('{').zip(text.rfind('}'));
        return object
            .and_then(|(from, to)| text.get(from..=to))
            .map(String::from)
            .into_iter()
            .collect();
    }
    if rest.starts_with(old_verse::PREFIX) {
        // Any character is data there, so only an empty line can end it.
        return vec![rest.lines().take_while(|line| !line.is_empty()).collect()];
    }
    // Chinese is written without spaces, and a mail that is quoted has a sign before each line.
    let parts =
        |c: char| c.is_whitespace() || matches!(c, '>' | '"' | '`' | '\u{2e80}'..='\u{ff65}');
    let words = rest.split(parts).map(|word| word.trim_end_matches(['.', ',', '!', ')']));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let length = |at: usize| words[at].chars().count();
    let is_line = |at: &usize| length(*at) >= LEAST_LINE && !words[*at].contains([':', '@']);
    let last = (0..words.len()).rfind(is_line).unwrap_or(0);
    // What follows a full line is the replay's end, and must not be dropped if it is damaged.
    let may_have_ended = last < 2 || length(last) != length(last - 1);
    let ends = [(last + 2).min(words.len())].into_iter().chain(may_have_ended.then_some(last + 1));
    ends.map(|end| words[..end].concat()).collect()
}
