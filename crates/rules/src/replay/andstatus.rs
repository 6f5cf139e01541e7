//! The JSON that andstatus/game2048 shares.

use alloc::vec::Vec;

use serde_json::{Deserializer, Value};

use super::error::ReplayError;
use super::recorder::{Recorder, Replay, size_of, spawn_at};
use crate::text::is_invisible;
use crate::{Direction, Size, Spawn};

pub(super) const TYPE: &str = "org.andstatus.game2048:GameRecord";

pub(super) fn read(text: &str) -> Result<Replay, ReplayError> {
    // A mail may have been wrapped anywhere, and no space matters to what is read.
    let text = text.replace(|c: char| c.is_whitespace() || is_invisible(c), "");
    let mut objects = Deserializer::from_str(&text).into_iter::<Value>();
    let header = objects.next().and_then(Result::ok).ok_or(ReplayError::Truncated(0))?;
    header["type"].as_str().filter(|kind| kind.starts_with(TYPE)).ok_or(ReplayError::Header)?;
    let pieces = header["finalBoard"]["pieces"].as_array().ok_or(ReplayError::Record(0))?;
    let pieces: Vec<u64> = pieces.iter().map(|piece| piece.as_u64().unwrap_or(0)).collect();
    let side = pieces.len().isqrt();
    let size = Size::with_cells(pieces.len()).map_or_else(|| size_of(side, side), Ok)?;

    let mut recorder = Recorder::new(size);
    let mut awaiting_tile = None;
    for object in objects {
        let fault = |is_cut: bool| if is_cut { ReplayError::Truncated } else { ReplayError::Record }(recorder.next_move());
        let object = object.map_err(|error| fault(error.is_eof()))?;
        let ply = object["ply"].as_str().and_then(Direction::from_name);
        match (awaiting_tile.take(), ply, object["moves"][0].get("first")) {
            (None, Some(direction), _) => awaiting_tile = Some(direction),
            (Some(direction), None, Some(tile)) => recorder.play(direction, spawn(tile, size))?,
            (None, None, Some(tile)) if recorder.moves() == 0 => {
                recorder.place(spawn(tile, size))?
            }
            _ => return Err(fault(false)),
        }
    }
    if awaiting_tile.is_some() {
        return Err(ReplayError::Truncated(recorder.next_move()));
    }
    if !recorder.board().cells().iter().map(|&tile| u64::from(tile)).eq(pieces) {
        return Err(ReplayError::Mismatch(recorder.moves()));
    }
    let seconds = header["finalBoard"]["playedSeconds"].as_u64();
    recorder.spend(seconds.filter(|seconds| *seconds <= u32::MAX.into()).unwrap_or(0) * 1000);
    recorder.finish()
}

fn spawn(tile: &Value, size: Size) -> Option<Spawn> {
    spawn_at(
        size,
        tile["square"]["y"].as_u64()?,
        tile["square"]["x"].as_u64()?,
        tile["piece"].as_u64()?,
    )
}
