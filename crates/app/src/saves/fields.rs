//! Reading a payload.

/// The unread fields of a payload, which are separated by spaces.
pub(super) struct Fields<'a>(pub &'a str);

impl<'a> Fields<'a> {
    pub(super) fn word(&mut self) -> &'a str {
        let (word, rest) = self.0.split_once(' ').unwrap_or((self.0, ""));
        self.0 = rest;
        word
    }

    pub(super) fn number(&mut self) -> Option<u64> {
        self.word().parse().ok()
    }

    /// Small enough to add to without overflow on any target.
    pub(super) fn count(&mut self) -> Option<usize> {
        self.number().filter(|&count| count < 1 << 30).map(|count| count as usize)
    }

    /// A checksum, or a tab's id.
    pub(super) fn tag(&mut self) -> Option<u32> {
        self.number()?.try_into().ok()
    }

    /// A number, or `-` for none.
    pub(super) fn optional(&mut self) -> Option<Option<u64>> {
        match self.word() {
            "-" => Some(None),
            word => word.parse().ok().map(Some),
        }
    }

    /// The place of the next word among `names`.
    pub(super) fn one_of(&mut self, names: &[&str]) -> Option<usize> {
        let word = self.word();
        names.iter().position(|name| *name == word)
    }
}
