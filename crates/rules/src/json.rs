//! Picks values out of JSON in place. A full parser would bring floating-point code into the app
//! for the sake of a few integers.

use crate::text::is_invisible;

/// The text of one value.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a>(&'a str);

/// Values one after another, up to the first that is cut short.
pub(crate) struct Values<'a>(&'a str);

impl<'a> Json<'a> {
    pub(crate) fn sequence(text: &'a str) -> Values<'a> {
        Values(text)
    }

    pub(crate) fn items(self) -> Values<'a> {
        Values(self.inside('[', ']').unwrap_or_default())
    }

    pub(crate) fn field(self, name: &str) -> Option<Self> {
        let mut parts = Values(self.inside('{', '}')?);
        loop {
            let (key, value) = (parts.next()?, parts.next()?);
            // A browser's console prints keys without quotes.
            if key.string().unwrap_or(key.0) == name {
                return Some(value);
            }
        }
    }

    /// As written: escapes are left in.
    pub(crate) fn string(self) -> Option<&'a str> {
        self.inside('"', '"')
    }

    pub(crate) fn number(self) -> Option<u64> {
        self.0.parse().ok()
    }

    pub(crate) fn text(self) -> &'a str {
        self.0
    }

    fn inside(self, open: char, close: char) -> Option<&'a str> {
        self.0.strip_prefix(open)?.strip_suffix(close)
    }
}

impl Values<'_> {
    pub(crate) fn is_finished(&self) -> bool {
        self.0.chars().all(is_gap)
    }
}

impl<'a> Iterator for Values<'a> {
    type Item = Json<'a>;

    fn next(&mut self) -> Option<Json<'a>> {
        let text = self.0.trim_start_matches(is_gap);
        let length = match text.bytes().next()? {
            b'{' | b'[' | b'"' => enclosed_length(text)?,
            _ => text.find(is_gap).unwrap_or(text.len()),
        };
        self.0 = &text[length..];
        Some(Json(&text[..length]))
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ':') || is_invisible(c)
}

/// It counts depth and does not recurse, so no nesting can exhaust the stack.
fn enclosed_length(text: &str) -> Option<usize> {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    let last = text.bytes().position(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth -= 1,
            _ => {}
        }
        depth == 0 && !in_string
    });
    Some(last? + 1)
}
