//! Tables, in which a blank between two bars is an empty cell.

use alloc::{string::String, vec, vec::Vec};

use super::meaning::Meaning;
use super::tile::{face, is_cell};
use crate::Size;
use crate::board_code::fits;

pub(super) type Rows = Vec<Vec<String>>;

const UPRIGHTS: [char; 14] =
    ['|', '│', '┃', '║', '¦', '‖', '┆', '┇', '┊', '┋', '╎', '╏', '丨', '█'];

/// The widest board, and a column of labels.
const WIDEST: usize = 7;

pub(super) struct Table {
    pub(super) rows: Rows,
    /// A blank heading may or may not be a row of the board.
    pub(super) other: Option<(Meaning, Rows)>,
}

/// A table with drawn bars, cells in brackets, or semicolons.
pub(super) fn ruled(text: &str) -> Option<Table> {
    let in_rows = |mark: &str| text.lines().filter(|it| it.matches(mark).count() > 1).count() > 1;
    if text.contains(UPRIGHTS) {
        let mut text = text.replace(UPRIGHTS, "|");
        let are_doubled = !text.contains("|||") && !text.replace("||", "").contains('|');
        if are_doubled && text.contains('\n') {
            text = text.replace("||", "|");
        }
        read(&if text.contains('\n') { text } else { broken_into_lines(&text) }, '|')
    } else if in_rows("]") && !text.contains(',') {
        read(&(text.replace(']', "").replace('[', "|").replace('\n', "|\n") + "|"), '|')
    } else {
        [";", "#", "!", ":", "*", "+"]
            .into_iter()
            .filter(|bar| in_rows(bar))
            .find_map(|bar| read(text, bar.chars().next()?))
    }
}

/// A table with tabs, commas or only spaces between its cells.
pub(super) fn open(text: &str) -> Option<Table> {
    ['\t', ',', '|'].into_iter().find_map(|bar| read(text, bar))
}

/// `None` unless its rows make a board size.
fn read(text: &str, bar: char) -> Option<Table> {
    let all: Vec<&str> = text.lines().map(|line| line.trim_matches(' ')).collect();
    let is_markdown = all.len() > 2 && all[1].contains('-') && is_rule(all[1], bar, true);
    let mut lines = lines_of_cells(&all, bar, is_markdown);
    // A row of single dashes is Markdown's rule only if the board has no room for it.
    for _ in 0..2 {
        for frame in frames(&lines, bar) {
            let rows = split(&lines, bar, frame);
            let has_heading =
                is_markdown || lines.len() < all.len() && !is_rule(all[0], bar, false);
            if let Some(table) = fitted(rows, has_heading && lines.len() + 1 == all.len()) {
                return Some(table);
            }
        }
        let is_dashes = |line: &&&str| line.contains('-') && !line.contains(char::is_alphanumeric);
        lines.get(1).filter(is_dashes).filter(|_| lines[0].contains(bar))?;
        lines.remove(1);
    }
    None
}

/// A `padded` rule has spaces around its dashes, as Markdown's may.
fn is_rule(line: &str, bar: char, padded: bool) -> bool {
    let is_drawn = |c: char| matches!(c, '\u{2500}'..='\u{259f}' | '+' | '=' | '~') && c != bar;
    let has_stroke = ["--", "__", ":-", "-:", "##", "**"].iter().any(|it| line.contains(it));
    let is_stray = line.len() < 2 && !line.contains(['-', '.', '_']);
    let is_solid = padded || !line.contains(' ');
    !line.contains(char::is_alphanumeric)
        && (is_stray || line.contains(is_drawn) || has_stroke && is_solid)
}

/// The lines between the rules. Where cells are several lines tall, one line of each.
fn lines_of_cells<'a>(all: &[&'a str], bar: char, is_markdown: bool) -> Vec<&'a str> {
    let is_gap = |line: &&str| is_rule(line, bar, false) || is_markdown && *line == all[1];
    let bands: Vec<&[&str]> = all.split(is_gap).filter(|band| !band.is_empty()).collect();
    let is_filled = |line: &&str| line.contains(|c| c != bar && c != ' ');
    let is_tall = |band: &&[&str]| {
        band.len() == bands[0].len() && band.iter().copied().filter(is_filled).count() <= 1
    };
    if bands.len() > 1 && bands.iter().all(is_tall) {
        bands.iter().map(|band| band.iter().copied().find(is_filled).unwrap_or(band[0])).collect()
    } else {
        bands.concat()
    }
}

/// Whether the rows open and close with a bar that is no cell's, likeliest first.
fn frames(lines: &[&str], bar: char) -> Vec<(bool, bool)> {
    let filled = || lines.iter().filter(|line| line.contains(char::is_alphanumeric));
    let left = filled().all(|line| line.starts_with(bar));
    let right = filled().all(|line| line.ends_with(bar));
    let has_blanks = lines.iter().any(|line| line.split(bar).rev().skip(1).any(str::is_empty));
    match bar {
        ';' | ',' | '\t' if has_blanks => vec![(false, false), (false, right)],
        ';' | ',' | '\t' => vec![(false, right), (false, false)],
        _ if left && right => vec![(true, true)],
        _ => vec![(left, right), (false, false)],
    }
}

fn split(lines: &[&str], bar: char, (left, right): (bool, bool)) -> Rows {
    let row = |line: &&str| {
        let line = line.strip_prefix(bar).filter(|_| left).unwrap_or(line);
        let line = line.strip_suffix(bar).filter(|_| right).unwrap_or(line);
        let bare = |cell: &str| cell.trim().trim_matches(['"', '\'']).into();
        if line.contains(bar) || line.trim().is_empty() {
            line.split(bar).map(bare).collect()
        } else {
            line.split_whitespace().map(bare).collect()
        }
    };
    widen_blank_rows(lines.iter().map(row).collect())
}

/// Nobody counts the bars or commas of a row that has nothing in it.
pub(super) fn widen_blank_rows(mut rows: Rows) -> Rows {
    let width = rows.iter().find(|row| !is_blank(row)).map(|row| row.len().min(WIDEST));
    for row in rows.iter_mut().filter(|row| is_blank(row)) {
        row.resize(width.unwrap_or(row.len()), String::new());
    }
    rows
}

fn is_blank(row: &[String]) -> bool {
    row.iter().all(String::is_empty)
}

/// The rows without their heading and labels, if they then make a board size.
fn fitted(rows: Rows, has_heading: bool) -> Option<Table> {
    let sized = |rows: Rows| Size::ALL.iter().any(|size| fits(&rows, *size)).then_some(rows);
    let (top, below) = rows.split_first()?;
    let column: Vec<String> = below.iter().filter_map(|row| row.first().cloned()).collect();
    let unlabelled = || below.iter().map(|row| row.iter().skip(1).cloned().collect()).collect();
    let body = match (are_labels(top), is_blank(top)) {
        (true, _) if are_labels(&column) => sized(unlabelled()),
        (true, _) if has_heading || !top.iter().any(|word| is_cell(word)) => sized(below.into()),
        (_, true) => sized(below.into()),
        _ => None,
    };
    // Whoever writes 0 for an empty cell would have written it in the top row too.
    let spells_empty = below.iter().flatten().any(|it| !it.is_empty() && face(it) == Some(0));
    let (rows, other) = match (sized(rows.clone()), body) {
        (Some(_), Some(body)) if !is_blank(top) => (body, None),
        (Some(all), Some(body)) if has_heading && spells_empty => {
            (body, Some((Meaning::TopRow, all)))
        }
        (Some(all), Some(body)) if has_heading => (all, Some((Meaning::Heading, body))),
        (all, body) => (all.or(body)?, None),
    };
    Some(Table { rows, other })
}

/// Different names, or numbers that count up from 0 or 1.
fn are_labels(words: &[String]) -> bool {
    let words = words.strip_prefix(&[String::new()]).unwrap_or(words);
    let counts_from =
        |first: usize| words.iter().zip(first..).all(|(word, number)| word.parse() == Ok(number));
    let is_name = |(at, word): (usize, &String)| {
        word.starts_with(char::is_alphabetic) && !is_cell(word) && !words[..at].contains(word)
    };
    matches!(words.len(), 2..=WIDEST)
        && (counts_from(0) || counts_from(1) || words.iter().enumerate().all(is_name))
}

/// A table on one line: its rows end in `/`, or a chat program has taken its line breaks out.
fn broken_into_lines(line: &str) -> String {
    let Some(inside) = line.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) else {
        return line.replace('/', "\n");
    };
    let cells: Vec<&str> = inside.split('|').collect();
    let is_joint = |cell: &&str| matches!(cell.trim(), "" | "/" | ";");
    let mut columns = Size::ALL.iter().rev().map(|size| size.columns()).filter(|&columns| {
        (cells.len() + 1).is_multiple_of(columns + 1)
            && cells.iter().skip(columns).step_by(columns + 1).all(is_joint)
    });
    let Some(columns) = columns.next() else { return line.into() };
    let row = |cells: &[&str]| [vec![""], cells[..columns].into(), vec![""]].concat().join("|");
    cells.chunks(columns + 1).map(row).collect::<Vec<_>>().join("\n")
}
