//! The ways to write one cell.

use crate::board_code::exponent_of;

const EMPTY: [&str; 10] =
    ["null", "none", "nil", "nan", "undefined", "nullptr", "empty", "x", "&nbsp;", "空"];

/// The exponent of a word that stands for a face value.
pub(super) fn face(word: &str) -> Option<u8> {
    exponent_of(value(word)?)
}

/// The exponent of a word that is one.
pub(super) fn exponent(word: &str) -> Option<u8> {
    value(word)?.try_into().ok()
}

pub(super) fn is_cell(word: &str) -> bool {
    value(word).is_some()
}

fn value(word: &str) -> Option<u64> {
    // Markdown's emphasis, and the underscores that some tables pad with.
    let word = word.trim_matches(['*', '`', '_']);
    if EMPTY.contains(&word) || word.chars().all(|c| ".-•∙□".contains(c)) {
        return Some(0);
    }
    if let Some(thousands) = word.strip_suffix('k') {
        // 65536 is called both 64k and 65k.
        let thousands: u64 = thousands.trim_end().parse().ok()?;
        return (10..40)
            .map(|e| 1 << e)
            .find(|it| it / 1024 == thousands || it / 1000 == thousands);
    }
    if let Some(power) = ["2^", "2**", "1<<"].iter().find_map(|base| word.strip_prefix(base)) {
        return 1_u64.checked_shl(power.parse().ok()?);
    }
    match word.split_once(',') {
        Some((high, low)) if low.len() == 3 => {
            high.parse::<u64>().ok()?.checked_mul(1000)?.checked_add(low.parse().ok()?)
        }
        _ => whole_number(word.trim_end_matches(['u', 'l', 'n'])),
    }
}

/// Also as numpy prints a float: `2.`, `2.0` or `2.048e+03`.
fn whole_number(word: &str) -> Option<u64> {
    let (mantissa, power) = word.split_once('e').unwrap_or((word, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = power.parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
    [whole, fraction].concat().parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros)?)
}
