//! Short ways to build widgets.

use alloc::{format, string::String, vec::Vec};

use tilewise_rules::{Board, Direction, Odds, Size, face_value};
use tilewise_words::{Words, say, size_text};

use crate::draw::scenery::scenery;
use crate::element::{Action, Binding, Command, Element};
use crate::view::{Badge, ButtonStyle, Drawing, Icon, Kind, Palette, StatStyle, Table, TextStyle};

pub(crate) fn leaf<A>(kind: Kind) -> Element<A> {
    Element::new(kind, Vec::new())
}

pub(crate) fn text<A>(style: TextStyle, text: &str) -> Element<A> {
    leaf(Kind::Text { text: text.into(), style, centered: false })
}

pub(crate) fn heading<A>(words: &str) -> Element<A> {
    text(TextStyle::Heading, words)
}

pub(crate) fn body<A>(words: &str) -> Element<A> {
    text(TextStyle::Body, words)
}

pub(crate) fn caption<A>(words: &str) -> Element<A> {
    text(TextStyle::Caption, words)
}

pub(crate) fn warning<A>(words: &str) -> Element<A> {
    text(TextStyle::Warning, words)
}

pub(crate) fn stat<A>(label: &str, value: String) -> Element<A> {
    let (label, badge, style) = (label.into(), String::new(), StatStyle::Boxed);
    leaf(Kind::Stat { label, value, badge, style, gain: None })
}

pub(crate) fn button<A>(id: &str, label: &str, action: impl Into<Command<A>>) -> Element<A> {
    bound_button(id, label, None, Binding::Press(action.into()))
}

pub(crate) fn icon_button<A>(
    id: &str,
    label: &str,
    icon: Icon,
    action: impl Into<Command<A>>,
) -> Element<A> {
    bound_button(id, label, Some(icon), Binding::Press(action.into()))
}

fn bound_button<A>(id: &str, label: &str, icon: Option<Icon>, binding: Binding<A>) -> Element<A> {
    let style = if icon.is_some() { ButtonStyle::Icon } else { ButtonStyle::Plain };
    Element::control(id, Kind::Button { label: label.into(), icon, style, enabled: true }, binding)
}

/// For a player who cannot swipe.
pub(crate) fn direction_buttons<A: Action>(
    words: Words,
    action: fn(Direction) -> A,
) -> [Element<A>; 4] {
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

pub(crate) fn logo<A>(words: Words) -> Element<A> {
    text(TextStyle::Logo, words.game_title())
}

pub(crate) fn item<A>(
    id: &str,
    badge: Option<Badge>,
    (title, detail): (&str, &str),
    action: impl Into<Command<A>>,
) -> Element<A> {
    let kind = Kind::Item { badge, title: title.into(), detail: detail.into() };
    Element::control(id, kind, Binding::Press(action.into()))
}

pub(crate) fn choice<A: Action>(
    id: &str,
    label: &str,
    options: &[&str],
    selected: usize,
    action: fn(usize) -> A,
) -> Element<A> {
    let options = options.iter().map(|&option| option.into()).collect();
    let kind = Kind::Choice { label: label.into(), options, selected, compact: false };
    Element::control(id, kind, Binding::Pick(action))
}

pub(crate) fn size_choice<A: Action>(
    words: Words,
    size: Size,
    action: fn(usize) -> A,
) -> Element<A> {
    let names = Size::ALL.map(size_text);
    let names = names.each_ref().map(String::as_str);
    choice("size", say!(words, common.size_label), &names, size.index(), action)
}

pub(crate) fn odds_choice<A: Action>(
    words: Words,
    odds: Odds,
    action: fn(usize) -> A,
) -> Element<A> {
    let names = Odds::ALL.map(|odds| words.odds(odds));
    choice("odds", say!(words, common.odds_label), &names, odds as usize, action)
}

pub(crate) fn slider<A: Action>(
    id: &str,
    label: &str,
    (value, max): (usize, usize),
    text: String,
    action: fn(usize) -> A,
) -> Element<A> {
    let kind = Kind::Slider { label: label.into(), value, max, text };
    Element::control(id, kind, Binding::Pick(action))
}

pub(crate) fn field<A>(
    id: &str,
    label: &str,
    value: &str,
    placeholder: &str,
    binding: Binding<A>,
) -> Element<A> {
    let (label, value, placeholder) = (label.into(), value.into(), placeholder.into());
    Element::control(id, Kind::Field { label, value, placeholder }, binding)
}

pub(crate) fn meter<A>(label: &str, text: String, fraction: f32) -> Element<A> {
    leaf(Kind::Meter { label: label.into(), icon: None, text, fraction, strong: false })
}

pub(crate) fn progress<A>(label: &str, percent: usize) -> Element<A> {
    meter(label, format!("{percent}%"), percent as f32 / 100.0)
}

pub(crate) fn picture<A>(id: &str, label: &str, drawing: Drawing) -> Element<A> {
    leaf(Kind::Picture { label: label.into(), drawing, table: None }).named(id)
}

/// It has no label, since it only repeats what the board says.
pub(crate) fn scenery_picture<A>(top: u8, goal: u8, palette: &Palette) -> Element<A> {
    picture("scenery", "", scenery(top, goal, palette))
}

/// The board, with its table. Given a binding, its cells can be pressed.
pub(crate) fn board_picture<A>(
    words: Words,
    board: &Board,
    drawing: Drawing,
    binding: Option<Binding<A>>,
) -> Element<A> {
    let cell = |&tile: &u8| if tile == 0 { String::new() } else { format!("{}", face_value(tile)) };
    let cells: Vec<String> = board.cells().iter().map(cell).collect();
    let name = |(index, cell): (usize, &String)| {
        let tile = if cell.is_empty() { say!(words, common.empty_cell) } else { cell };
        say!(words, common.cell_with_tile, cell = words.cell(board.size(), index), tile)
    };
    let names = cells.iter().enumerate().filter(|_| binding.is_some()).map(name).collect();
    let table = Some(Table { columns: board.size().columns(), cells, names });
    let kind = Kind::Picture { label: say!(words, common.board).into(), drawing, table };
    match binding {
        Some(binding) => Element::control("board", kind, binding),
        None => leaf(kind).named("board"),
    }
}

pub(crate) fn row<A>(children: Vec<Element<A>>) -> Element<A> {
    Element::new(Kind::Row, children)
}

/// A row whose children are equally wide.
pub(crate) fn even_row<A>(mut children: Vec<Element<A>>) -> Element<A> {
    children.iter_mut().for_each(|child| child.widget.grow = true);
    row(children)
}

pub(crate) fn card<A>(children: Vec<Element<A>>) -> Element<A> {
    Element::new(Kind::Card, children)
}

pub(crate) fn list<A>(children: Vec<Element<A>>) -> Element<A> {
    Element::new(Kind::List, children)
}

/// What speaks beside the board.
pub(crate) fn panel<A>(label: &str, children: Vec<Element<A>>) -> Element<A> {
    Element::new(Kind::Panel { label: label.into(), opacity: 1.0 }, children)
}
