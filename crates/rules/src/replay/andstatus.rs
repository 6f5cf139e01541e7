//! The JSON that andstatus/game2048 shares.

use alloc::vec::Vec;

use super::error::ReplayError;
use super::recorder::{Recorder, Replay, size_of, spawn_at};
use crate::json::Json;
use crate::{Direction, Size, Spawn};

pub(super) const TYPE: &str = "org.andstatus.game2048:GameRecord";

pub(super) fn read(text: &str) -> Result<Replay, ReplayError> {
    let mut objects = Json::sequence(text);
    let header = objects.next().ok_or(ReplayError::Truncated(0))?;
    let kind = header.field("type").and_then(Json::string);
    kind.filter(|kind| kind.starts_with(TYPE)).ok_or(ReplayError::Header)?;
    let end = header.field("finalBoard").ok_or(ReplayError::Record(0))?;
    let pieces = end.field("pieces").ok_or(ReplayError::Record(0))?;
    let pieces: Vec<u64> = pieces.items().map(|piece| piece.number().unwrap_or(0)).collect();
    let side = pieces.len().isqrt();
    let size = Size::with_cells(pieces.len()).map_or_else(|| size_of(side, side), Ok)?;

    let mut recorder = Recorder::new(size);
    let mut awaiting_tile = None;
    for object in &mut objects {
        let ply = object.field("ply").and_then(Json::string).and_then(Direction::from_name);
        let placed = object.field("moves").and_then(|moves| moves.items().next()?.field("first"));
        match (awaiting_tile.take(), ply, placed) {
            (None, Some(direction), _) => awaiting_tile = Some(direction),
            (Some(direction), None, Some(tile)) => recorder.play(direction, spawn(tile, size))?,
            (None, None, Some(tile)) if recorder.moves() == 0 => {
                recorder.place(spawn(tile, size))?
            }
            _ => return Err(ReplayError::Record(recorder.next_move())),
        }
    }
    if awaiting_tile.is_some() || !objects.is_finished() {
        return Err(ReplayError::Truncated(recorder.next_move()));
    }
    if !recorder.board().cells().iter().map(|&tile| u64::from(tile)).eq(pieces) {
        return Err(ReplayError::Mismatch(recorder.moves()));
    }
    let seconds = end.field("playedSeconds").and_then(Json::number);
    recorder.spend(seconds.filter(|seconds| *seconds <= u32::MAX.into()).unwrap_or(0) * 1000);
    recorder.finish()
}

fn spawn(tile: Json, size: Size) -> Option<Spawn> {
    let square = tile.field("square")?;
    let (row, column) = (square.field("y")?.number()?, square.field("x")?.number()?);
    spawn_at(size, row, column, tile.field("piece")?.number()?)
}
