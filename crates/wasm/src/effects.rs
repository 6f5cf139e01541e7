//! Effects and wake-up times, for the hosts.

use tilewise_app::{Effect, MAX_FILE_BYTES};

use crate::json::Json;
use crate::{events::text_of_bytes, jobs, shapes::write_drawing};

/// Writes one effect as one element of the open array.
pub fn write_effect(json: &mut Json, effect: &Effect) {
    match effect {
        Effect::KeyUsed => json.tagged("key-used"),
        Effect::Announce(text) => json.tagged("announce").text(text),
        Effect::Vibrate { strong } => json.tagged("vibrate").flag(*strong),
        Effect::ForgetLink => json.tagged("forget-link"),
        Effect::Share { text, query, card } => {
            write_drawing(json.tagged("share").text(text).text(query), card);
            &mut *json
        }
        Effect::Copy(text) => json.tagged("copy").text(text),
        Effect::ReadClipboard => json.tagged("read-clipboard"),
        Effect::PickFile => json.tagged("pick-file"),
        Effect::SaveFile { name, bytes } => {
            json.tagged("save-file").text(name).text(&text_of_bytes(bytes))
        }
        Effect::Think { id, job } => {
            json.tagged("think").count(*id as usize).text(&jobs::write_job(job))
        }
        Effect::StopThinking => json.tagged("stop-thinking"),
    }
    .close();
}

/// Milliseconds until the next tick: 0 for the next frame, null for never.
pub fn write_wake(json: &mut Json, wake_at: Option<f64>, now: f64) {
    match wake_at {
        Some(time) if time <= now => json.count(0),
        Some(time) => json.count((time - now) as usize + 1),
        None => json.null(),
    };
}

/// Hosts refuse a larger file without reading it.
#[cfg_attr(all(target_arch = "wasm32", not(feature = "engine")), unsafe(no_mangle))]
pub extern "C" fn max_file_bytes() -> usize {
    MAX_FILE_BYTES
}
