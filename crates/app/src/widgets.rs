//! Short ways to build widgets.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_rules::{Board, Odds, Size, face_value};

use crate::action::Action;
use crate::view::{ButtonStyle, Drawing, Icon, Kind, Table, TextStyle, Widget};
use crate::words::{Language, size_text};

impl Widget {
    pub(crate) fn control(id: &str, kind: Kind, action: Action) -> Self {
        Self { id: id.into(), action: Some(action), ..leaf(kind) }
    }

    pub(crate) fn growing(mut self) -> Self {
        self.grow = true;
        self
    }

    pub(crate) fn centered(mut self) -> Self {
        if let Kind::Text { centered, .. } = &mut self.kind {
            *centered = true;
        }
        self
    }

    pub(crate) fn styled(mut self, new: ButtonStyle) -> Self {
        if let Kind::Button { style, .. } = &mut self.kind {
            *style = new;
        }
        self
    }

    pub(crate) fn primary(self) -> Self {
        self.styled(ButtonStyle::Primary)
    }

    pub(crate) fn enabled_if(mut self, condition: bool) -> Self {
        if let Kind::Button { enabled, .. } = &mut self.kind {
            *enabled = condition;
        }
        self
    }

    pub(crate) fn compact(mut self) -> Self {
        if let Kind::Choice { compact, .. } = &mut self.kind {
            *compact = true;
        }
        self
    }
}

pub(crate) fn leaf(kind: Kind) -> Widget {
    Widget::new(kind, Vec::new())
}

pub(crate) fn text(style: TextStyle, text: &str) -> Widget {
    leaf(Kind::Text { text: text.into(), style, centered: false })
}

pub(crate) fn heading(words: &str) -> Widget {
    text(TextStyle::Heading, words)
}

pub(crate) fn body(words: &str) -> Widget {
    text(TextStyle::Body, words)
}

pub(crate) fn caption(words: &str) -> Widget {
    text(TextStyle::Caption, words)
}

pub(crate) fn warning(words: &str) -> Widget {
    text(TextStyle::Warning, words)
}

pub(crate) fn stat(label: &str, value: String) -> Widget {
    leaf(Kind::Stat { label: label.into(), value, gain: None })
}

pub(crate) fn button(id: &str, label: &str, action: Action) -> Widget {
    let kind =
        Kind::Button { label: label.into(), icon: None, style: ButtonStyle::Plain, enabled: true };
    Widget::control(id, kind, action)
}

pub(crate) fn icon_button(id: &str, label: &str, icon: Icon, action: Action) -> Widget {
    let kind = Kind::Button {
        label: label.into(),
        icon: Some(icon),
        style: ButtonStyle::Icon,
        enabled: true,
    };
    Widget::control(id, kind, action)
}

pub(crate) fn choice(
    id: &str,
    label: &str,
    options: &[&str],
    selected: usize,
    action: Action,
) -> Widget {
    let options = options.iter().map(|&option| option.into()).collect();
    Widget::control(
        id,
        Kind::Choice { label: label.into(), options, selected, compact: false },
        action,
    )
}

pub(crate) fn size_choice(words: Language, size: Size, action: Action) -> Widget {
    let names = Size::ALL.map(size_text);
    let selected = Size::ALL.iter().position(|&other| other == size).unwrap_or_default();
    choice(
        "size",
        words.say("Board size", "棋盘大小"),
        &names.each_ref().map(String::as_str),
        selected,
        action,
    )
}

pub(crate) fn odds_choice(words: Language, odds: Odds, action: Action) -> Widget {
    let names = Odds::ALL.map(|odds| words.odds(odds));
    choice("odds", words.say("Odds of a 4", "出现 4 的概率"), &names, odds as usize, action)
}

pub(crate) fn field(
    id: &str,
    label: &str,
    value: &str,
    placeholder: &str,
    action: Action,
) -> Widget {
    Widget::control(
        id,
        Kind::Field { label: label.into(), value: value.into(), placeholder: placeholder.into() },
        action,
    )
}

pub(crate) fn meter(label: &str, text: String, fraction: f32) -> Widget {
    leaf(Kind::Meter { label: label.into(), icon: None, text, fraction, strong: false })
}

pub(crate) fn progress(label: &str, percent: usize) -> Widget {
    meter(label, format!("{percent}%"), percent as f32 / 100.0)
}

pub(crate) fn picture(id: &str, label: &str, drawing: Drawing) -> Widget {
    Widget { id: id.into(), ..leaf(Kind::Picture { label: label.into(), drawing, table: None }) }
}

/// The board, with its table. Given an action, its cells can be pressed.
pub(crate) fn board_picture(
    words: Language,
    board: &Board,
    drawing: Drawing,
    action: Option<Action>,
) -> Widget {
    let cell = |&tile: &u8| if tile == 0 { String::new() } else { format!("{}", face_value(tile)) };
    let cells: Vec<String> = board.cells().iter().map(cell).collect();
    let name = |(index, cell): (usize, &String)| {
        let tile = if cell.is_empty() { words.say("empty", "空") } else { cell };
        words.fill("{0}: {1}", "{0}：{1}", &[&words.cell(board.size(), index), &tile])
    };
    let names = cells.iter().enumerate().filter(|_| action.is_some()).map(name).collect();
    let table = Some(Table { columns: board.size().columns(), cells, names });
    let kind = Kind::Picture { label: words.say("Board", "棋盘").into(), drawing, table };
    Widget { id: "board".into(), action, ..leaf(kind) }
}

pub(crate) fn row(children: Vec<Widget>) -> Widget {
    Widget::new(Kind::Row, children)
}

/// A row whose children are equally wide.
pub(crate) fn even_row(mut children: Vec<Widget>) -> Widget {
    children.iter_mut().for_each(|child| child.grow = true);
    row(children)
}

pub(crate) fn card(children: Vec<Widget>) -> Widget {
    Widget::new(Kind::Card, children)
}

pub(crate) fn dialog(words: Language, id: &str, title: &str, mut children: Vec<Widget>) -> Widget {
    children.insert(0, icon_button("close", words.say("Close", "关闭"), Icon::Close, Action::Back));
    Widget { id: id.into(), ..Widget::new(Kind::Dialog { title: title.into() }, children) }
}

/// The first row of every page but the game.
pub(crate) fn title_row(words: Language, title: &str) -> Widget {
    let back = icon_button("back", words.say("Back", "返回"), Icon::Left, Action::Back);
    row(vec![back, text(TextStyle::Title, title).growing()])
}
