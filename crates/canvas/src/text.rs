//! Text widths, and line breaks for Chinese and English.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::cell::RefCell;

use unicode_linebreak::linebreaks;

#[derive(Clone, Copy)]
pub(crate) struct Font {
    pub(crate) size: f32,
    pub(crate) bold: bool,
}

impl Font {
    pub(crate) const fn plain(size: f32) -> Self {
        Self { size, bold: false }
    }

    pub(crate) const fn bold(size: f32) -> Self {
        Self { size, bold: true }
    }
}

/// Answers with the width of a character, bold or not, at a font size of 1.
pub type Measure = Box<dyn Fn(char, bool) -> f32>;

/// Asks the host about each character once. Sums ignore kerning, which only ever costs a little
/// slack, since the painter shrinks a line that turns out too long.
pub(crate) struct Ruler {
    measure: Measure,
    /// Sorted by key.
    widths: RefCell<Vec<((char, bool), f32)>>,
}

impl Ruler {
    pub(crate) fn new(measure: Measure) -> Self {
        Self { measure, widths: RefCell::default() }
    }

    fn advance(&self, c: char, font: Font) -> f32 {
        let mut widths = self.widths.borrow_mut();
        let key = (c, font.bold);
        let index = widths.binary_search_by_key(&key, |entry| entry.0).unwrap_or_else(|index| {
            widths.insert(index, (key, (self.measure)(c, font.bold)));
            index
        });
        widths[index].1 * font.size
    }

    pub(crate) fn width(&self, text: &str, font: Font) -> f32 {
        text.chars().map(|c| self.advance(c, font)).sum()
    }

    /// The font, made up to a third smaller so that no English word need be split.
    pub(crate) fn keeping_words(&self, text: &str, font: Font, width: f32) -> Font {
        let words = text.split(|c| c == ' ' || is_wide(c));
        let longest = words.map(|word| self.width(word, font)).fold(1.0, f32::max);
        Font { size: font.size * (width / longest).clamp(0.67, 1.0), ..font }
    }

    /// At least one line. A word is split only if it is wider than a whole line.
    pub(crate) fn wrap<'a>(&self, text: &'a str, font: Font, width: f32) -> Vec<&'a str> {
        let (mut lines, only_at_spaces) = (Vec::new(), text.contains('\u{a0}'));
        for mut rest in text.split('\n') {
            loop {
                let (line, after) = rest.split_at(self.line_end(rest, font, width, only_at_spaces));
                lines.push(line.trim_end_matches(' '));
                rest = after;
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// The same number of lines, but nearer in length, as centred text wants.
    pub(crate) fn wrap_evenly<'a>(&self, text: &'a str, font: Font, width: f32) -> Vec<&'a str> {
        let lines = self.wrap(text, font, width);
        let even = self.width(text, font) / lines.len() as f32 + 3.0 * font.size;
        let narrower = (lines.len() > 1 && even < width).then(|| self.wrap(text, font, even));
        narrower.filter(|narrower| narrower.len() == lines.len()).unwrap_or(lines)
    }

    fn line_end(&self, text: &str, font: Font, width: f32, only_at_spaces: bool) -> usize {
        let fitting = self.fitting(text, font, width);
        let within = linebreaks(text).map(|(at, _)| at).take_while(|&at| at <= fitting);
        let breaks =
            within.filter(|&at| at == text.len() || !only_at_spaces || text[..at].ends_with(' '));
        breaks.last().filter(|&at| at > 0).unwrap_or(fitting)
    }

    /// The length of the start of `text` that fits: at least a character, and any spaces after it.
    pub(crate) fn fitting(&self, text: &str, font: Font, width: f32) -> usize {
        // A text that is given exactly its own width must not wrap by a rounding error.
        let mut left = width + 0.01;
        let overflow = text.char_indices().find(|&(at, c)| {
            left -= self.advance(c, font);
            left < 0.0 && c != ' ' && at > 0
        });
        overflow.map_or(text.len(), |(at, _)| at)
    }

    /// As much of the end of `text` as fits in `width`, at a cost that does not grow with it.
    pub(crate) fn tail(&self, text: &str, font: Font, width: f32) -> String {
        let mut used = self.advance('…', font);
        let mut kept = Vec::new();
        for c in text.chars().rev().map(|c| if c.is_control() { ' ' } else { c }) {
            used += self.advance(c, font).max(1.0);
            if used > width {
                kept.push('…');
                break;
            }
            kept.push(c);
        }
        kept.iter().rev().collect()
    }
}

/// Ideographs, kana and full-width forms, between which a line may break.
fn is_wide(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::rc::Rc;
    use core::cell::Cell;

    const FONT: Font = Font::plain(1.0);

    fn ruler() -> Ruler {
        Ruler::new(Box::new(|c, _| if is_wide(c) { 2.0 } else { 1.0 }))
    }

    #[test]
    fn lines_break_where_a_reader_expects() {
        let cases: [(&str, f32, &[&str]); 12] = [
            ("equal tiles merge", 11.0, &["equal tiles", "merge"]),
            ("equal tiles merge", 10.0, &["equal", "tiles", "merge"]),
            ("a one-second guard", 9.0, &["a one-", "second", "guard"]),
            ("lost -120", 7.0, &["lost", "-120"]),
            ("相同的数字合并", 8.0, &["相同的数", "字合并"]),
            ("滑动方块，合并。", 8.0, &["滑动方", "块，合", "并。"]),
            ("新的（经典）", 6.0, &["新的", "（经", "典）"]),
            ("合成2048方块", 7.0, &["合成", "2048方", "块"]),
            ("经典\u{a0}· 未完成", 11.0, &["经典\u{a0}·", "未完成"]),
            ("0123456789", 4.0, &["0123", "4567", "89"]),
            ("one\n\ntwo", 9.0, &["one", "", "two"]),
            ("合并", 0.0, &["合", "并"]),
        ];
        for (text, width, lines) in cases {
            assert_eq!(ruler().wrap(text, FONT, width), lines, "{text} in {width}");
        }
    }

    #[test]
    fn a_label_shrinks_before_a_word_is_split() {
        let font = ruler().keeping_words("a review", FONT, 4.5);
        assert_eq!(
            (font.size, ruler().wrap("a review", font, 4.5)),
            (0.75, ["a", "review"].into())
        );
        assert_eq!(ruler().keeping_words("返回复盘", FONT, 4.5).size, 1.0);
    }

    #[test]
    fn centred_text_leaves_no_word_alone() {
        let text = "so that every tile can go";
        assert_eq!(ruler().wrap(text, FONT, 23.0), ["so that every tile can", "go"]);
        assert_eq!(ruler().wrap_evenly(text, FONT, 23.0), ["so that every", "tile can go"]);
    }

    #[test]
    fn a_long_value_shows_its_end_on_one_line() {
        assert_eq!(ruler().tail("abcdef\ngh", FONT, 6.0), "…ef gh");
        assert_eq!(ruler().tail("abc", FONT, 6.0), "abc");
    }

    #[test]
    fn each_character_is_measured_once_for_all_sizes() {
        let asked = Rc::new(Cell::new(0));
        let counter = asked.clone();
        let ruler = Ruler::new(Box::new(move |_, _| {
            counter.set(counter.get() + 1);
            0.5
        }));
        assert_eq!(ruler.width("2048", FONT), 2.0);
        assert_eq!(ruler.width("8402", Font::plain(10.0)), 20.0);
        assert_eq!(asked.get(), 4);
    }
}
