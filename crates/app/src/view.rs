//! What the app shows: one tree of a small, closed set of widgets.

mod icon;
mod palette;
mod shape;
mod widget;

use alloc::{string::String, vec::Vec};

use serde::Serialize;

pub use icon::Icon;
pub use palette::{Color, Palette};
pub use shape::{Align, Drawing, Rect, Shape};
pub use widget::{Badge, ButtonStyle, Gain, Kind, Table, TextStyle, Widget};

/// A whole frame.
///
/// Upright, a page is its header, stage and body in one centred column. On a wide, low screen the
/// stage stands at the left, and the header and body beside it. The stage is always wholly
/// visible, and the body scrolls if it must.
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
    pub palette: &'static Palette,
    /// Whether the host may animate things of its own, such as a dialog's entrance.
    pub motion: bool,
    /// Whether drags are swipes. The page must then fit the screen, and nothing scrolls.
    pub swipes: bool,
    /// Whether [`crate::Event::Back`] has somewhere to go.
    pub can_go_back: bool,
    /// Whether a page that was asked for is still on its way.
    pub busy: bool,
    /// Whether leaving now would lose moves.
    pub unsaved: bool,
    pub header: Vec<Widget>,
    /// A picture.
    pub stage: Option<Widget>,
    /// A [`Kind::Panel`], at the head of the body.
    pub panel: Option<Widget>,
    pub body: Vec<Widget>,
    /// Cards beside the page. There are none unless the host has sent [`crate::Event::Wide`].
    pub aside: Vec<Widget>,
    /// A [`Kind::Dialog`]. While it is open, the page takes no input.
    pub dialog: Option<Widget>,
    /// [`Kind::Notice`]s, which float over everything, clear of the body of a page that cannot scroll.
    pub notices: Vec<Widget>,
}

impl View {
    /// Every widget that is shown, parents first.
    pub fn widgets(&self) -> Vec<&Widget> {
        let mut all = Vec::new();
        let layers = [
            &self.header[..],
            self.stage.as_slice(),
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
