//! The two messages of an exchange: a line of numbers, and then each document under `# ` and its name.

use alloc::{string::String, vec::Vec};

use super::Document;
use crate::Field;

/// In one message.
pub const MAX_DOCUMENTS: usize = 100;
const MAX_NAME_BYTES: usize = 80;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// Names the server's copy that the cursor is about. It is 0 before the first reply.
    pub epoch: u64,
    /// Names this device's copy.
    pub writer: u64,
    /// It rises with each request, so that one that comes late or twice changes nothing.
    pub number: u64,
    /// The last change that the device has heard of.
    pub cursor: u64,
    pub documents: Vec<(String, Document)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// It is 0 for a device that has no secret yet. If it is not the request's, nothing was done.
    pub epoch: u64,
    /// The number of this device's last request that had documents, and was carried out.
    pub applied: u64,
    pub cursor: u64,
    pub has_more: bool,
    /// How many share the library. It is 0 while nothing is stored.
    pub devices: usize,
    pub documents: Vec<(String, Document)>,
}

impl Request {
    pub fn text(&self) -> String {
        write([self.epoch, self.writer, self.number, self.cursor], &self.documents)
    }

    pub fn read(text: &str) -> Option<Self> {
        let ([epoch, writer, number, cursor], documents) = read(text)?;
        Some(Self { epoch, writer, number, cursor, documents })
    }
}

impl Reply {
    pub fn text(&self) -> String {
        write(
            [self.epoch, self.applied, self.cursor, self.has_more.into(), self.devices as u64],
            &self.documents,
        )
    }

    pub fn read(text: &str) -> Option<Self> {
        let ([epoch, applied, cursor, more, devices], documents) = read(text)?;
        Some(Self {
            epoch,
            applied,
            cursor,
            has_more: more > 0,
            devices: devices as usize,
            documents,
        })
    }
}

/// The last line tells a whole message from one that was cut short.
const END: &str = "#\n";

fn write<const N: usize>(numbers: [u64; N], documents: &[(String, Document)]) -> String {
    let mut text = numbers.to_text() + "\n";
    documents.iter().for_each(|(name, document)| text.extend(["# ", name, "\n", &document.text()]));
    text + END
}

type Parts<const N: usize> = ([u64; N], Vec<(String, Document)>);

fn read<const N: usize>(text: &str) -> Option<Parts<N>> {
    let mut parts = text.strip_suffix(END)?.strip_suffix('\n')?.split("\n# ");
    let numbers = Field::from_text(parts.next()?)?;
    let document = |part: &str| {
        let (name, records) = part.split_once('\n').unwrap_or((part, ""));
        let is_name = (1..=MAX_NAME_BYTES).contains(&name.len())
            && name.bytes().all(|it| it.is_ascii_graphic());
        Some((
            name.into(),
            Document::read(name, records).filter(|_| is_name && !records.contains('\0'))?,
        ))
    };
    let documents = parts.by_ref().take(MAX_DOCUMENTS).map(document).collect::<Option<_>>()?;
    parts.next().is_none().then_some((numbers, documents))
}
