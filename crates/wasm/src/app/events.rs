//! Events, from the hosts.

use tilewise_app::{Abilities, Event, Key, Later, Launch, Moment, Outcome, Phase, Pointer, System};

use super::fields::{bytes, count, flag, length, text};

pub fn moment(now: f64, date: f64, zone_minutes: i32) -> Moment {
    Moment { now, date: date as u64, zone_minutes }
}

pub fn read_launch(is_split: bool) -> Option<Launch> {
    Some(Launch {
        entropy: u64::from(count("entropy.0")?) << 32 | u64::from(count("entropy.1")?),
        abilities: Abilities {
            pick_files: flag("abilities.pickFiles")?,
            save_files: flag("abilities.saveFiles")?,
            vibration: flag("abilities.vibration")?,
            keyboard: flag("abilities.keyboard")?,
            knows_theme: flag("abilities.knowsTheme")?,
            forgets_saves: flag("abilities.forgetsSaves")?,
            is_split,
        },
        system: read_system()?,
        address: text("address")?,
        query: text("query")?,
        bookmark: bytes("bookmark").unwrap_or_default(),
    })
}

fn read_system() -> Option<System> {
    Some(System {
        language: text("system.language")?,
        dark: flag("system.dark")?,
        reduced_motion: flag("system.reducedMotion")?,
    })
}

fn read_pointer(phase: Phase) -> Option<Event> {
    Some(Event::Pointer(Pointer {
        phase,
        id: count("id")? as i32,
        x: length("x")?,
        y: length("y")?,
        is_on_control: flag("onControl") == Some(true),
    }))
}

pub fn read_event(kind: &str, later: Option<Later>) -> Option<Event> {
    Some(match kind {
        "tick" => Event::Tick,
        "down" => read_pointer(Phase::Down)?,
        "move" => read_pointer(Phase::Move)?,
        "up" => read_pointer(Phase::Up)?,
        "cancel" => read_pointer(Phase::Cancel)?,
        "key" => Event::Key(Key {
            code: text("code")?,
            key: text("key")?,
            shift: flag("shift")?,
            command: flag("command")?,
        }),
        "press" => Event::Press(text("id")?),
        "set" => Event::Set(text("id")?, count("value")? as usize),
        "type" => Event::Type(text("id")?, text("text")?),
        "back" => Event::Back,
        "link" => Event::Link(text("query")?),
        "share-wanted" => Event::ShareWanted,
        "hidden" => Event::Hidden,
        "shown" => Event::Shown,
        "store-changed" => Event::StoreChanged,
        "system" => Event::System(read_system()?),
        "wide" => Event::Wide(flag("isWide")?),
        "file" => Event::File(bytes("bytes")?),
        "paste" => Event::Paste(text("text")?),
        "copied" => Event::Outcome(Outcome::Copied),
        "copy-failed" => Event::Outcome(Outcome::CopyFailed),
        "paste-failed" => Event::Outcome(Outcome::PasteFailed),
        "file-failed" => Event::Outcome(Outcome::FileFailed),
        "file-too-large" => Event::Outcome(Outcome::FileTooLarge),
        "loaded" => Event::Loaded,
        "load-failed" => Event::LoadFailed,
        "outdated" => Event::Outdated { failed: flag("failed")? },
        "engine-loading" => Event::EngineLoading(count("percent")?.try_into().ok()?),
        "engine-failed" => Event::EngineFailed,
        "answer" => {
            let answer = later?.run(|| tilewise_jobs::unpack(&bytes("answer")?))?;
            Event::Answer(count("id")?, answer)
        }
        _ => return None,
    })
}
