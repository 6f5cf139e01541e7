//! The kinds of widget that both hosts can show.

use alloc::{string::String, vec::Vec};

use serde::Serialize;

use super::{Color, Drawing, Icon};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Widget {
    /// Stable, and unique in its view. Empty unless the widget takes input or is a picture.
    pub id: String,
    #[serde(flatten)]
    pub kind: Kind,
    pub children: Vec<Widget>,
    /// In a row, the growing widgets share the spare width equally; the rest take what they need.
    pub grow: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Kind {
    /// Wraps to its width. Any text with a no-break space breaks only at its plain spaces, even in
    /// Chinese.
    Text {
        text: String,
        style: TextStyle,
        centered: bool,
    },
    /// A small label over a figure. The figure shrinks to fit, so it never moves its neighbours.
    Stat {
        label: String,
        value: String,
        /// A word in a pill after the label, or nothing.
        badge: String,
        style: StatStyle,
        gain: Option<Gain>,
    },
    Button {
        label: String,
        icon: Option<Icon>,
        style: ButtonStyle,
        enabled: bool,
    },
    /// One of a few options, side by side. A compact one shows no label.
    Choice {
        label: String,
        options: Vec<String>,
        selected: usize,
        compact: bool,
    },
    /// From 0 to `max`. The label and `text`, the value in words, are for screen readers.
    Slider {
        label: String,
        value: usize,
        max: usize,
        text: String,
    },
    /// Text entry under its label. Pasted text may be long and may hold line breaks.
    Field {
        label: String,
        value: String,
        placeholder: String,
    },
    /// A label and `text` at either end of a line, over a bar. An icon takes the label's place, and
    /// is centred together with the text.
    Meter {
        label: String,
        icon: Option<Icon>,
        text: String,
        fraction: f32,
        strong: bool,
    },
    /// Leads to a page on the web.
    Link {
        label: String,
        address: String,
    },
    /// A row of a list. It can be pressed if it has an id.
    Item {
        badge: Option<Badge>,
        title: String,
        detail: String,
    },
    /// Scaled to the width that it is given.
    Picture {
        label: String,
        /// The tree has only its width over its height, and so stays the same while it moves.
        #[serde(rename = "aspect", with = "aspect")]
        #[cfg_attr(feature = "typescript", ts(as = "f32"))]
        drawing: Drawing,
        table: Option<Table>,
    },
    /// Children side by side, centred on one line that is at least a touch target high.
    Row,
    /// Texts or meters that share one low line equally. Its height is fixed, so nothing around it moves.
    Readout,
    /// A column on a raised ground.
    Card,
    /// A card of items.
    List,
    /// A compact card that fades in.
    Panel {
        label: String,
        opacity: f32,
    },
    /// A sheet with a title and a close button, which is its first child. The rest are a column.
    /// A press outside it is [`crate::Event::Back`].
    Dialog {
        title: String,
    },
    /// A message, followed on its line by its children, which are buttons.
    Notice {
        text: String,
        warning: bool,
    },
}

mod aspect {
    pub(super) fn serialize<S: serde::Serializer>(
        it: &super::Drawing,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.serialize_f32(it.width / it.height)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum TextStyle {
    /// The game's name, on one line.
    Logo,
    /// A page's title.
    Title,
    Heading,
    Body,
    Caption,
    Warning,
    /// Body text that keeps room for three lines, so that what is around it stays put.
    Passage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ButtonStyle {
    Primary,
    Plain,
    /// Words with no ground.
    Quiet,
    Danger,
    /// An icon over a small label.
    Tool,
    /// The tool that stands out. Its label is beside its icon where there is room.
    MainTool,
    /// An icon alone; the label is for screen readers.
    Icon,
    /// For screen readers and the keyboard only. It takes no room.
    Assistive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum StatStyle {
    Boxed,
    /// Large, at the start of a header.
    Lead,
    /// At the end of one.
    Trailing,
}

/// Points that float up from a figure and fade.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Gain {
    pub text: String,
    /// From 0 to 1.
    #[serde(skip)]
    pub progress: f32,
    /// Of the whole rise, for a host that can animate it unaided.
    pub duration_ms: usize,
}

/// A small tile at the start of an item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Badge {
    pub text: String,
    /// In place of the text, on a smaller tile.
    pub icon: Option<Icon>,
    pub fill: Color,
    pub ink: Color,
}

/// What a picture shows, as an even grid that covers it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub columns: usize,
    /// In reading order.
    pub cells: Vec<String>,
    /// What a screen reader calls each cell. Only pressable cells have names.
    pub names: Vec<String>,
}

impl Table {
    /// Whether pressing a cell is a [`crate::Event::Set`] with its index.
    pub fn is_pressable(&self) -> bool {
        !self.names.is_empty()
    }
}

impl Widget {
    pub fn new(kind: Kind, children: Vec<Widget>) -> Self {
        Self { id: String::new(), kind, children, grow: false }
    }

    pub(super) fn flatten<'a>(widgets: &'a [Widget], all: &mut Vec<&'a Widget>) {
        for widget in widgets {
            all.push(widget);
            Self::flatten(&widget.children, all);
        }
    }
}
