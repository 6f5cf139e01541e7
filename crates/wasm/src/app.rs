//! What the app's modules for both hosts share.

pub mod fields;
pub mod json;
pub mod store;

use alloc::boxed::Box;

use serde::Deserialize;
use tilewise_app::{App, Launch, MAX_FILE_BYTES, Moment};

/// The first thing that a host sends.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
pub enum Start {
    Launch(Launch),
}

/// `None` if the host is sending anything else.
pub fn launch(moment: Moment) -> Option<App> {
    let Start::Launch(launch) = fields::read()?;
    Some(App::launch(Box::new(store::HostStore), launch, moment))
}

pub fn moment(now: f64, date: f64, zone_minutes: i32) -> Moment {
    Moment { now, date: date as u64, zone_minutes }
}

/// Milliseconds until the next tick: 0 for the next frame, and none for never.
pub fn wake(wake_at: Option<f64>, now: f64) -> Option<u32> {
    wake_at.map(|time| if time <= now { 0 } else { ((time - now) as u32).saturating_add(1) })
}

/// Hosts refuse a larger file without reading it.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn max_file_bytes() -> usize {
    MAX_FILE_BYTES
}
