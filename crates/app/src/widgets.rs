//! Short ways to build widgets.

use alloc::{format, string::String, vec::Vec};

use tilewise_rules::{Board, Direction, Odds, Size, face_value};
use tilewise_words::{Words, say, size_text};

use crate::view::{
    Action, Badge, Binding, ButtonStyle, Drawing, Icon, Kind, Palette, Table, TextStyle, Widget,
};

impl Widget {
    fn control(id: &str, kind: Kind, binding: Binding) -> Self {
        Self { id: id.into(), binding: Some(binding), ..leaf(kind) }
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

    pub(crate) fn quiet(self) -> Self {
        self.styled(ButtonStyle::Quiet)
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

pub(crate) fn button(id: &str, label: &str, action: impl Action) -> Widget {
    bound_button(id, label, None, Binding::press(action))
}

pub(crate) fn icon_button(id: &str, label: &str, icon: Icon, action: impl Action) -> Widget {
    bound_button(id, label, Some(icon), Binding::press(action))
}

pub(crate) fn bound_button(id: &str, label: &str, icon: Option<Icon>, binding: Binding) -> Widget {
    let style = if icon.is_some() { ButtonStyle::Icon } else { ButtonStyle::Plain };
    Widget::control(id, Kind::Button { label: label.into(), icon, style, enabled: true }, binding)
}

/// For a player who cannot swipe.
pub(crate) fn direction_buttons<A: Action>(
    words: Words,
    action: fn(Direction) -> A,
) -> [Widget; 4] {
    Direction::ALL.map(|direction| {
        let label = say!(words, play.go, direction = words.towards(direction));
        button(direction.name(), &label, action(direction)).styled(ButtonStyle::Assistive)
    })
}

pub(crate) fn tile_badge(exponent: u8, palette: &Palette) -> Option<Badge> {
    let (fill, ink) = palette.tile(exponent);
    Some(Badge { text: format!("{}", face_value(exponent)), icon: None, fill, ink })
}

/// In the colours of a tile.
pub(crate) fn icon_badge(icon: Icon, exponent: u8, palette: &Palette) -> Option<Badge> {
    let (fill, ink) = palette.tile(exponent);
    Some(Badge { text: String::new(), icon: Some(icon), fill, ink })
}

pub(crate) fn logo(words: Words) -> Widget {
    // The large line says 2048, so the name need not.
    let name = words.game_title().trim_ascii();
    let name = name.strip_suffix("2048").or(name.strip_prefix("2048")).unwrap_or(name);
    text(TextStyle::Logo, &format!("{}\n2048", name.trim_ascii()))
}

pub(crate) fn item(
    id: &str,
    badge: Option<Badge>,
    (title, detail): (&str, &str),
    action: impl Action,
) -> Widget {
    let kind = Kind::Item { badge, title: title.into(), detail: detail.into() };
    Widget::control(id, kind, Binding::press(action))
}

pub(crate) fn choice<A: Action>(
    id: &str,
    label: &str,
    options: &[&str],
    selected: usize,
    action: fn(usize) -> A,
) -> Widget {
    let options = options.iter().map(|&option| option.into()).collect();
    let kind = Kind::Choice { label: label.into(), options, selected, compact: false };
    Widget::control(id, kind, Binding::pick(action))
}

pub(crate) fn size_choice<A: Action>(words: Words, size: Size, action: fn(usize) -> A) -> Widget {
    let names = Size::ALL.map(size_text);
    let names = names.each_ref().map(String::as_str);
    choice("size", say!(words, common.size_label), &names, size.index(), action)
}

pub(crate) fn odds_choice<A: Action>(words: Words, odds: Odds, action: fn(usize) -> A) -> Widget {
    let names = Odds::ALL.map(|odds| words.odds(odds));
    choice("odds", say!(words, common.odds_label), &names, odds as usize, action)
}

pub(crate) fn slider<A: Action>(
    id: &str,
    label: &str,
    (value, max): (usize, usize),
    text: String,
    action: fn(usize) -> A,
) -> Widget {
    let kind = Kind::Slider { label: label.into(), value, max, text };
    Widget::control(id, kind, Binding::pick(action))
}

pub(crate) fn field(
    id: &str,
    label: &str,
    value: &str,
    placeholder: &str,
    binding: Binding,
) -> Widget {
    let (label, value, placeholder) = (label.into(), value.into(), placeholder.into());
    Widget::control(id, Kind::Field { label, value, placeholder }, binding)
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

/// The board, with its table. Given a binding, its cells can be pressed.
pub(crate) fn board_picture(
    words: Words,
    board: &Board,
    drawing: Drawing,
    binding: Option<Binding>,
) -> Widget {
    let cell = |&tile: &u8| if tile == 0 { String::new() } else { format!("{}", face_value(tile)) };
    let cells: Vec<String> = board.cells().iter().map(cell).collect();
    let name = |(index, cell): (usize, &String)| {
        let tile = if cell.is_empty() { say!(words, common.empty_cell) } else { cell };
        say!(words, common.cell_with_tile, cell = words.cell(board.size(), index), tile)
    };
    let names = cells.iter().enumerate().filter(|_| binding.is_some()).map(name).collect();
    let table = Some(Table { columns: board.size().columns(), cells, names });
    let kind = Kind::Picture { label: say!(words, common.board).into(), drawing, table };
    Widget { id: "board".into(), binding, ..leaf(kind) }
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

pub(crate) fn list(children: Vec<Widget>) -> Widget {
    Widget::new(Kind::List, children)
}
