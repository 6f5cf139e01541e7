//! Arrays and numbers as programs write them.

use alloc::{string::String, vec, vec::Vec};

use super::table::{Rows, widen_blank_rows};

/// Stands in a bracket's text for rows that have been taken out of it.
const ROWS: char = '\u{1}';
/// Shorter brackets are dimensions or arguments, as in `board[4][4]` and `reshape(4, 4)`.
const SHORTEST_ROW: usize = 3;

/// The innermost brackets, of any kind, whatever names and calls are around them.
/// `None` if there are none, if they do not pair up, or if something else stands among the rows.
pub(super) fn rows(text: &str) -> Option<Rows> {
    let (mut rows, mut open) = (Rows::new(), vec![String::new()]);
    for c in without_comments(text).chars() {
        match c {
            '[' | '{' | '(' => open.push(String::new()),
            ']' | '}' | ')' => {
                let inside = open.pop()?;
                close(&inside, c, open.last_mut()?, &mut rows)?;
            }
            _ => open.last_mut()?.push(c),
        }
    }
    let has_loose_row = open[0].lines().any(|line| {
        !line.contains(ROWS) && line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(' ')
    });
    (open.len() == 1 && !rows.is_empty() && !has_loose_row).then(|| widen_blank_rows(rows))
}

fn close(inside: &str, bracket: char, outer: &mut String, rows: &mut Rows) -> Option<()> {
    if inside.contains(ROWS) {
        let is_stray = |part: &str| !part.trim().is_empty() && !part.contains([ROWS, '=', ':']);
        outer.push(ROWS);
        return (inside.matches(ROWS).count() == 1 || !inside.split(',').any(is_stray))
            .then_some(());
    }
    let found: Rows = inside.split(';').map(cells).filter(|row| !row.is_empty()).collect();
    match &found.concat()[..] {
        cells if cells.len() >= SHORTEST_ROW => {
            rows.extend(found);
            outer.push(ROWS);
        }
        // A wrapped value, such as `np.int64(2)`.
        [value] if bracket == ')' => {
            let is_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '_');
            outer.truncate(outer.trim_end_matches(is_name).len());
            outer.push_str(value);
        }
        _ => outer.push('?'),
    }
    Some(())
}

fn cells(row: &str) -> Vec<String> {
    let bare = |word: &str| word.trim().trim_matches(['"', '\'']).trim().into();
    if row.contains(',') {
        let row = row.trim_end();
        row.strip_suffix(',').unwrap_or(row).split(',').map(bare).collect()
    } else {
        row.split_whitespace().map(bare).collect()
    }
}

fn without_comments(text: &str) -> String {
    let mut parts = text.split("/*");
    let mut code = String::from(parts.next().unwrap_or_default());
    code.extend(parts.filter_map(|part| Some(part.split_once("*/")?.1)));
    let lines = code.lines().filter_map(|line| line.split("//").next()?.split('#').next());
    lines.collect::<Vec<_>>().join("\n")
}

/// The one hexadecimal number in a statement, without the marks that group its digits.
pub(super) fn number(text: &str) -> Option<String> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '_' | '\''));
    let mut numbers = words.map(|word| word.trim_matches('\'')).filter(|it| it.starts_with("0x"));
    let number = numbers.next()?;
    numbers.next().is_none().then(|| number.replace(['_', '\''], ""))
}
