//! Language. Each phrase is written where it is used, in both languages at once, so that none can
//! lack a translation. This module holds those that several screens share.

use alloc::{format, string::String};
use core::fmt::{Display, Write};

use tilewise_rules::{BoardError, Direction, Grade, Odds, Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Chinese,
}

impl Language {
    /// `None` for a language that is not offered.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        match tag.get(..2)?.to_ascii_lowercase().as_str() {
            "zh" => Some(Self::Chinese),
            "en" => Some(Self::English),
            _ => None,
        }
    }

    pub(crate) fn say(self, english: &'static str, chinese: &'static str) -> &'static str {
        if self == Self::English { english } else { chinese }
    }

    /// Replaces `{0}`, `{1}` and so on with the values.
    pub(crate) fn fill(
        self,
        english: &'static str,
        chinese: &'static str,
        values: &[&dyn Display],
    ) -> String {
        let mut parts = self.say(english, chinese).split('{');
        let mut text = String::from(parts.next().unwrap_or_default());
        for part in parts {
            let _ =
                write!(text, "{}{}", values[usize::from(part.as_bytes()[0] - b'0')], &part[2..]);
        }
        text
    }

    /// A title and what follows it, to be spoken.
    pub(crate) fn sentences(self, title: &str, rest: &str) -> String {
        self.fill("{0}. {1}", "{0}。{1}", &[&title, &rest])
    }

    pub(crate) fn direction(self, direction: Direction) -> &'static str {
        let (english, chinese) =
            [("Up", "向上"), ("Right", "向右"), ("Down", "向下"), ("Left", "向左")]
                [direction as usize];
        self.say(english, chinese)
    }

    pub(crate) fn cell(self, size: Size, index: usize) -> String {
        let (row, column) = (index / size.columns() + 1, index % size.columns() + 1);
        self.fill("Row {0}, column {1}", "第 {0} 行第 {1} 列", &[&row, &column])
    }

    pub(crate) fn odds(self, odds: Odds) -> &'static str {
        let (english, chinese) =
            [("Classic", "经典"), ("Third", "三分之一"), ("Even", "对半")][odds as usize];
        self.say(english, chinese)
    }

    pub(crate) fn rules(self, rules: Rules) -> String {
        format!("{} · {}", size_text(rules.size), self.odds(rules.odds))
    }

    pub(crate) fn grade(self, grade: Grade) -> &'static str {
        let (english, chinese) = [
            ("Forced", "唯一走法"),
            ("Best", "最佳"),
            ("Good", "不错"),
            ("Inaccuracy", "欠佳"),
            ("Mistake", "失误"),
            ("Blunder", "严重失误"),
        ][grade as usize];
        self.say(english, chinese)
    }

    pub(crate) fn score(self, score: u64) -> String {
        self.fill("Score {0}", "得分 {0}", &[&grouped(score)])
    }

    pub(crate) fn moves(self, moves: usize) -> String {
        self.fill(
            if moves == 1 { "{0} move" } else { "{0} moves" },
            "{0} 步",
            &[&grouped(moves as u64)],
        )
    }

    pub(crate) fn games(self, games: usize) -> String {
        self.fill(
            if games == 1 { "{0} game" } else { "{0} games" },
            "{0} 局",
            &[&grouped(games as u64)],
        )
    }

    pub(crate) fn board_error(self, error: &BoardError) -> String {
        let (english, chinese, value): (_, _, &dyn Display) = match error {
            BoardError::Empty => ("The board code is empty.", "棋盘代码是空的。", &""),
            BoardError::TooLong => {
                ("That text is too long to be a board.", "文本太长，不是棋盘代码。", &"")
            }
            BoardError::CellCount(count) => (
                "A board has 8, 9, 12, 16, 25 or 36 cells, not {0}.",
                "棋盘应有 8、9、12、16、25 或 36 格，这里是 {0} 格。",
                count,
            ),
            BoardError::Character(c) => (
                "“{0}” is not a cell: a code uses 0-9 and a-z.",
                "无法识别“{0}”：代码只能包含 0-9 和 a-z。",
                c,
            ),
            BoardError::Tile(tile) => (
                "“{0}” is not a tile: use 2, 4, 8 and so on, or 0.",
                "“{0}”不是方块：请使用 2、4、8 等数字，空格用 0。",
                tile,
            ),
            BoardError::Shape => (
                "Those rows do not make one of the six board sizes.",
                "这些行无法组成六种棋盘中的任何一种。",
                &"",
            ),
            BoardError::Ambiguous => (
                "Those rows could be a code or tile numbers. Join them, or separate every cell.",
                "无法判断这是代码还是方块数字。请连在一起写，或把每一格分开。",
                &"",
            ),
            BoardError::TooLarge => ("Those tiles are too large.", "方块数字太大了。", &""),
        };
        self.fill(english, chinese, &[value])
    }
}

pub(crate) fn size_text(size: Size) -> String {
    format!("{}×{}", size.rows(), size.columns())
}

/// A line may break between facts, but not inside one: see [`crate::view::Kind::Text`].
pub(crate) fn listed(facts: &[String]) -> String {
    let mut text = String::new();
    for fact in facts {
        text += if text.is_empty() { "" } else { "\u{a0}· " };
        text.extend(fact.chars().map(|c| if c == ' ' { '\u{a0}' } else { c }));
    }
    text
}

/// With a comma between thousands.
pub(crate) fn grouped(number: u64) -> String {
    if number < 1000 {
        format!("{number}")
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// To three figures, for an estimate.
pub(crate) fn roughly(number: u64) -> String {
    let unit = 10u64.pow(number.max(100).ilog10() - 2);
    grouped(number.saturating_add(unit / 2) / unit * unit)
}

/// Tenths are shown only where they matter.
pub(crate) fn percent(permille: u64) -> String {
    if permille < 100 && permille > 0 {
        format!("{}.{}%", permille / 10, permille % 10)
    } else {
        format!("{}%", (permille + 5) / 10)
    }
}

pub(crate) fn duration(ms: u64) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1000 % 60);
    if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}
