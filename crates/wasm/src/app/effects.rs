//! Effects and wake-up times, for the hosts.

use tilewise_app::{Effect, Later, MAX_FILE_BYTES};

use super::json::{Json, UNNAMED};
use super::shapes::write_drawing;

/// Writes one effect as one element of the open array.
pub fn write_effect(json: &mut Json, effect: &Effect, later: Option<Later>) {
    match effect {
        Effect::KeyUsed => json.typed("key-used"),
        Effect::Announce(text) => json.typed("announce").text("text", text),
        Effect::Vibrate { strong } => json.typed("vibrate").flag("strong", *strong),
        Effect::Sound(tones) => json.typed("sound").array("tones", tones, |json, tone| {
            json.object(UNNAMED).count("hertz", tone.hertz).count("delayMs", tone.delay_ms);
            json.count("lengthMs", tone.length_ms).count("volume", tone.volume).end();
        }),
        Effect::SavePicture(card) => write_drawing(json.typed("save-picture"), "card", card),
        Effect::ForgetLink => json.typed("forget-link"),
        Effect::Share { text, query, card } => {
            write_drawing(json.typed("share").text("text", text).text("query", query), "card", card)
        }
        Effect::Copy(text) => json.typed("copy").text("text", text),
        Effect::ReadClipboard => json.typed("read-clipboard"),
        Effect::PickFile => json.typed("pick-file"),
        Effect::SaveFile { name, bytes } => {
            json.typed("save-file").text("name", name).bytes("bytes", bytes)
        }
        Effect::Prefetch(rules) => {
            json.typed("prefetch").text("size", &rules.size.name()).text("odds", rules.odds.name())
        }
        Effect::Reload => json.typed("reload"),
        Effect::Load => json.typed("load"),
        Effect::Think { id, job } => {
            let job = later.expect("a job waits for it").run(|| tilewise_jobs::pack(job));
            json.typed("think").count("id", *id as usize).bytes("job", &job)
        }
        Effect::StopThinking => json.typed("stop-thinking"),
    }
    .end();
}

/// Milliseconds until the next tick: 0 for the next frame, and none for never.
pub fn write_wake(json: &mut Json, wake_at: Option<f64>, now: f64) {
    if let Some(time) = wake_at {
        json.count("wake", if time <= now { 0 } else { (time - now) as usize + 1 });
    }
}

/// Hosts refuse a larger file without reading it.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn max_file_bytes() -> usize {
    MAX_FILE_BYTES
}
