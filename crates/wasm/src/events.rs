//! Events, from the hosts: a name and its fields, separated by tabs. Only the last may hold tabs.

use alloc::{string::String, vec::Vec};
use core::str::FromStr;

use tilewise_app::{Abilities, Event, Key, Launch, Moment, Outcome, Phase, Pointer, System};

use crate::jobs;

/// The unread part of a line.
pub struct Fields<'a>(pub &'a str);

impl<'a> Fields<'a> {
    pub fn word(&mut self) -> &'a str {
        let (word, rest) = self.0.split_once('\t').unwrap_or((self.0, ""));
        self.0 = rest;
        word
    }

    pub fn number<T: FromStr>(&mut self) -> Option<T> {
        self.word().parse().ok()
    }

    pub fn flag(&mut self) -> bool {
        self.word() == "true"
    }

    /// Hosts send lengths in whole hundredths of a pixel, which needs no float parser.
    pub fn length(&mut self) -> Option<f32> {
        Some(self.number::<i32>()? as f32 / 100.0)
    }
}

/// Bytes cross the boundary as one character each.
pub fn text_of_bytes(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

pub fn bytes_of_text(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
}

pub fn moment(now: f64, date: f64, zone_minutes: i32) -> Moment {
    Moment { now, date: date as u64, zone_minutes }
}

pub fn read_launch(line: &str) -> Option<Launch> {
    let mut fields = Fields(line.strip_prefix("launch\t")?);
    Some(Launch {
        entropy: fields.number::<u64>()? << 32 | fields.number::<u64>()?,
        abilities: Abilities {
            pick_files: fields.flag(),
            save_files: fields.flag(),
            vibration: fields.flag(),
            keyboard: fields.flag(),
            knows_theme: fields.flag(),
        },
        system: read_system(&mut fields),
        address: fields.word().into(),
        query: fields.0.into(),
    })
}

fn read_system(fields: &mut Fields) -> System {
    System { language: fields.word().into(), dark: fields.flag(), reduced_motion: fields.flag() }
}

pub fn read_event(line: &str) -> Option<Event> {
    let mut fields = Fields(line);
    let name = fields.word();
    let mut pointer = |phase| {
        let id = fields.number()?;
        Some(Event::Pointer(Pointer { phase, id, x: fields.length()?, y: fields.length()? }))
    };
    Some(match name {
        "down" => pointer(Phase::Down)?,
        "move" => pointer(Phase::Move)?,
        "up" => pointer(Phase::Up)?,
        "cancel" => pointer(Phase::Cancel)?,
        "tick" => Event::Tick,
        "key" => Event::Key(Key {
            shift: fields.flag(),
            command: fields.flag(),
            code: fields.word().into(),
            key: fields.0.into(),
        }),
        "press" => Event::Press(fields.0.into()),
        "set" => Event::Set(fields.word().into(), fields.number()?),
        "type" => Event::Type(fields.word().into(), fields.0.into()),
        "back" => Event::Back,
        "link" => Event::Link(fields.0.into()),
        "share-wanted" => Event::ShareWanted,
        "hidden" => Event::Hidden,
        "shown" => Event::Shown,
        "store-changed" => Event::StoreChanged,
        "system" => Event::System(read_system(&mut fields)),
        "file" => Event::File(bytes_of_text(fields.0)),
        "paste" => Event::Paste(fields.0.into()),
        "copied" => Event::Outcome(Outcome::Copied),
        "copy-failed" => Event::Outcome(Outcome::CopyFailed),
        "paste-failed" => Event::Outcome(Outcome::PasteFailed),
        "file-failed" => Event::Outcome(Outcome::FileFailed),
        "file-too-large" => Event::Outcome(Outcome::FileTooLarge),
        "engine-loading" => Event::EngineLoading(fields.number()?),
        "engine-failed" => Event::EngineFailed,
        "answer" => Event::Answer(fields.number()?, jobs::read_answer(fields.0)?),
        _ => return None,
    })
}
