//! Printing. A file's name or a bot's command may hold an escape sequence, which a terminal would obey.

use std::fmt::Arguments;
use std::io::{self, Write};

/// Control characters other than line breaks and tabs come out as in JSON.
pub(crate) struct Plain<W>(W);

pub(crate) fn stdout() -> Plain<io::Stdout> {
    Plain(io::stdout())
}

pub(crate) fn stderr() -> Plain<io::Stderr> {
    Plain(io::stderr())
}

impl<W: Write> Write for Plain<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_fmt(format_args!("{}", String::from_utf8_lossy(bytes))).map(|()| bytes.len())
    }

    fn write_fmt(&mut self, text: Arguments) -> io::Result<()> {
        let mut plain = String::new();
        for c in text.to_string().chars() {
            match c.is_control() && !matches!(c, '\n' | '\t') {
                true => plain += &format!("\\u{:04x}", u32::from(c)),
                false => plain.push(c),
            }
        }
        self.0.write_all(plain.as_bytes())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
