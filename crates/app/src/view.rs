//! What the app shows: one tree of a small, closed set of widgets.

mod icon;
mod palette;
mod shape;
mod widget;

use alloc::{string::String, vec::Vec};

use serde::Serialize;

pub use icon::Icon;
pub use palette::{Color, Face, Name, Palette, Scenery, TILE_COUNT, TileColors, TileStyle};
pub use shape::{Align, Drawing, Rect, Shape};
pub use widget::{Badge, ButtonStyle, Gain, Kind, StatStyle, Table, TextStyle, Widget};

/// A whole frame.
///
/// Upright, a page is its header, stage, body and aside in one column. A wide window sets them side
/// by side. The stage is always wholly visible, and the rest scrolls unless the page [`View::fits`].
/// Nothing lies over anything else, apart from a dialog.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Names the page. A new name means a new page, scrolled to its top.
    pub page: &'static str,
    /// Which part of a long list it shows. A new part is scrolled to its top as well.
    pub part: usize,
    pub title: String,
    /// A language tag.
    pub language: &'static str,
    #[serde(serialize_with = "crate::forms::page_colors")]
    #[cfg_attr(feature = "typescript", ts(as = "crate::forms::PageColors"))]
    pub palette: &'static Palette,
    /// Whether the host may animate things of its own, such as a dialog's entrance.
    pub motion: bool,
    /// Whether drags are swipes: anywhere on a page that fits, and on the stage of one that scrolls.
    pub swipes: bool,
    /// Whether [`crate::Event::Back`] has somewhere to go.
    pub can_go_back: bool,
    /// Whether a page that was asked for is still on its way.
    pub busy: bool,
    /// Whether leaving now would lose moves.
    pub unsaved: bool,
    pub header: Vec<Widget>,
    /// A picture that fills the spare height above the stage of a page that fits. It is only decoration.
    pub scenery: Option<Widget>,
    /// A picture.
    pub stage: Option<Widget>,
    /// A [`Kind::Panel`]. It stands where the notices do on a page that fits, and else heads the body.
    pub panel: Option<Widget>,
    pub body: Vec<Widget>,
    /// A third column in a wide window. Elsewhere it follows the body.
    pub aside: Vec<Widget>,
    /// A [`Kind::Dialog`]. While it is open, the page takes no input.
    pub dialog: Option<Widget>,
    /// [`Kind::Notice`]s. They stand above the stage of a page that fits, and else at the foot of the
    /// page or the dialog.
    pub notices: Vec<Widget>,
}

impl View {
    /// Whether the page must fit its window. It holds only while no dialog is open.
    pub fn fits(&self) -> bool {
        self.swipes && (self.scenery.is_some() || self.aside.is_empty())
    }

    /// Every widget that is shown, parents first.
    pub fn widgets(&self) -> Vec<&Widget> {
        let mut all = Vec::new();
        let layers = [
            &self.header[..],
            self.stage.as_slice(),
            self.scenery.as_slice(),
            self.panel.as_slice(),
            &self.body,
            &self.aside,
            self.dialog.as_slice(),
            &self.notices,
        ];
        for layer in layers {
            Widget::flatten(layer, &mut all);
        }
        all
    }

    /// What each picture shows, with its id.
    pub fn drawings(&self) -> Vec<(String, Drawing)> {
        let drawing = |widget: &Widget| match &widget.kind {
            Kind::Picture { drawing, .. } => Some((widget.id.clone(), drawing.clone())),
            _ => None,
        };
        self.widgets().into_iter().filter_map(drawing).collect()
    }

    /// The widgets that can take input: a dialog shuts out the page.
    pub fn reachable(&self) -> Vec<&Widget> {
        if self.dialog.is_none() {
            return self.widgets();
        }
        let mut all = Vec::new();
        Widget::flatten(self.dialog.as_slice(), &mut all);
        Widget::flatten(&self.notices, &mut all);
        all
    }
}
