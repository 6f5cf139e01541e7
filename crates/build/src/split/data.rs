//! The memory's first contents, and which half brings them.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use wasm_encoder::{ConstExpr, DataSection};

use super::plan::Plan;
use super::source::Segment;

/// What lies between these moves even though the first half has its address.
const OPEN: &str = "<later-data>";
const CLOSE: &str = "</later-data>";

/// Every byte keeps its address. One that moves leaves a zero in the first half.
pub(super) fn divide(segments: &[Segment], plan: &Plan) -> Result<(DataSection, DataSection)> {
    let (mut first, mut later) = (DataSection::new(), DataSection::new());
    for segment in segments {
        let mut moves = vec![false; segment.bytes.len()];
        for (places, is_later) in [(&plan.later_data, true), (&plan.first_data, false)] {
            let start = segment.place.start;
            for place in places.iter().filter(|place| segment.place.contains(&place.start)) {
                moves[place.start - start..place.end - start].fill(is_later);
            }
        }
        for range in marked(segment.bytes)? {
            moves[range].fill(true);
        }

        let (mut kept, mut at) = (segment.bytes.to_vec(), 0);
        for run in moves.chunk_by(bool::eq) {
            let bytes = &mut kept[at..at + run.len()];
            if run[0] {
                later.active(0, &ConstExpr::i32_const(segment.address + at as i32), bytes.to_vec());
                bytes.fill(0);
            }
            at += run.len();
        }
        first.active(0, &ConstExpr::i32_const(segment.address), kept);
    }
    Ok((first, later))
}

/// With their markers.
fn marked(bytes: &[u8]) -> Result<Vec<Range<usize>>> {
    let find = |marker: &'static str| {
        (0..bytes.len()).filter(move |at| bytes[*at..].starts_with(marker.as_bytes()))
    };
    let (mut closes, mut ranges) = (find(CLOSE), Vec::<Range<usize>>::new());
    for start in find(OPEN) {
        let is_outside = ranges.last().is_none_or(|last| last.end <= start);
        let close = closes.next().filter(|close| is_outside && start < *close);
        let close = close.with_context(|| format!("the data has a {OPEN} without its {CLOSE}"))?;
        ranges.push(start..close + CLOSE.len());
    }
    ensure!(closes.next().is_none(), "the data has a {CLOSE} without its {OPEN}");
    Ok(ranges)
}
