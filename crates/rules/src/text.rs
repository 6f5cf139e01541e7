//! From the bytes that people save or paste to text.

use alloc::borrow::Cow;

/// UTF-8, unless a byte-order mark says otherwise.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Marks that editors and chat programs add, and that nobody sees.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}' | '\0' | '\u{1a}')
}
