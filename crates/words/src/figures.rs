//! Numbers and lists, which read the same in every language.

use alloc::{format, string::String};

use tilewise_rules::Size;

pub fn size_text(size: Size) -> String {
    format!("{}×{}", size.rows(), size.columns())
}

/// A line may break between facts, but not inside one, since both hosts keep a no-break space whole.
pub fn listed(facts: &[String]) -> String {
    let mut text = String::new();
    for fact in facts {
        text += if text.is_empty() { "" } else { "\u{a0}· " };
        text.extend(fact.chars().map(|c| if c == ' ' { '\u{a0}' } else { c }));
    }
    text
}

/// With a comma between thousands.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        format!("{number}")
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// To three figures, for an estimate.
pub fn roughly(number: u64) -> String {
    rounded(number, 3)
}

/// To two, for one that rests on a model of the player.
pub fn about(number: u64) -> String {
    rounded(number, 2)
}

fn rounded(number: u64, figures: u32) -> String {
    let unit = 10u64.pow((number.max(1).ilog10() + 1).saturating_sub(figures));
    grouped(number.saturating_add(unit / 2) / unit * unit)
}

/// Tenths are shown only where they matter.
pub fn percent(permille: u64) -> String {
    if permille < 100 && permille > 0 {
        format!("{}.{}%", permille / 10, permille % 10)
    } else {
        format!("{}%", (permille + 5) / 10)
    }
}

pub fn duration(ms: u64) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1000 % 60);
    if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}

/// A duration to the tenth of a second.
pub fn split_time(ms: u64) -> String {
    format!("{}.{}", duration(ms), ms / 100 % 10)
}

/// In seconds.
pub fn tenths(ms: u64) -> String {
    format!("{}.{}", ms / 1000, ms / 100 % 10)
}
