//! What a screen is: private state, the handles that it was given, its own actions, and a view.

use alloc::{string::String, vec, vec::Vec};

use tilewise_jobs::Answer;
use tilewise_rules::Direction;
use tilewise_words::{Words, say};

use crate::Fetched;
use crate::context::Context;
use crate::element::{Action, Element};
use crate::route::{Go, Route};
use crate::view::{Drawing, Icon, TextStyle};
use crate::widgets::{icon_button, row, text};

pub(crate) trait Screen: 'static {
    type Action: Action;
    const MANNER: Manner;

    fn view(&self, cx: &Context) -> Layout<Self::Action>;

    /// A widget that is bound to a [`Go`] never comes here.
    fn update(&mut self, action: Self::Action, cx: &mut Context) -> Option<Go>;

    fn hear(&mut self, _: Signal, _: &mut Context) -> Option<Go> {
        None
    }

    fn shortcut(&self, _: Shortcut) -> Option<Self::Action> {
        None
    }

    /// As [`crate::App::wake_at`].
    fn wake_at(&self, _: &Context) -> Option<f64> {
        None
    }

    /// The stage's picture, for as long as ticks change nothing else in the view.
    fn moving_picture(&self, _: &Context) -> Option<Drawing> {
        None
    }

    /// What opens it as it is now, after a reload, if that is not the route that first opened it.
    fn bookmark(&self) -> Option<Route> {
        None
    }

    fn ignores_input(&self, _: &Context) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Manner {
    pub name: &'static str,
    /// It opens over a page, and closes when anything else opens.
    pub is_sheet: bool,
    /// Drags are swipes, and the page does not scroll.
    pub swipes: bool,
    /// It is found as it was left when it is opened again.
    pub is_kept: bool,
}

impl Manner {
    pub(crate) const fn page(name: &'static str) -> Self {
        Self { name, is_sheet: false, swipes: false, is_kept: false }
    }

    pub(crate) const fn sheet(name: &'static str) -> Self {
        Self { is_sheet: true, ..Self::page(name) }
    }
}

/// What a page is told without the player having touched it.
pub(crate) enum Signal {
    /// It has been opened, or the page over it has been closed. The engine is idle.
    Shown,
    /// A sheet or a page has opened over it, or it is about to be closed.
    Covered,
    /// The player is going back from it. `Covered` and `Closed` follow.
    Dismissed,
    Closed,
    /// An event has been handled, and the live game may have changed.
    Settled,
    /// What is stored has changed, here or in another tab; or the archive has answered, so that a
    /// read which had to wait should be tried again; or midnight has passed.
    Refresh,
    Tick,
    /// A finger has come down or been lifted.
    Touched {
        is_down: bool,
    },
    Answer(Answer),
    EngineFailed,
    /// From the server. It may be the reply to another page.
    Fetched(Fetched),
    /// Text that was pasted as a board.
    Board(String),
    /// From [`Go::Return`].
    Returned(usize),
}

/// Input that is aimed at no widget.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shortcut {
    Arrow(Direction),
    Swipe(Direction),
    Undo,
    Redo,
    Hint,
    Home,
    End,
    /// Goes back, unless the screen has a use for it.
    Escape,
    OtherKey,
}

/// A screen's part of the [`crate::view::View`]. A sheet has only a title and a body.
pub(crate) struct Layout<A> {
    pub title: String,
    pub header: Vec<Element<A>>,
    pub scenery: Option<Element<A>>,
    pub stage: Option<Element<A>>,
    pub panel: Option<Element<A>>,
    pub body: Vec<Element<A>>,
    pub aside: Vec<Element<A>>,
    /// As [`crate::view::View::part`].
    pub part: usize,
    /// It greets a new player, so the system's back button leaves the game.
    pub is_entrance: bool,
}

impl<A> Default for Layout<A> {
    fn default() -> Self {
        let (title, header, scenery, stage, panel, body, aside) = Default::default();
        Self { title, header, scenery, stage, panel, body, aside, part: 0, is_entrance: false }
    }
}

impl<A> Layout<A> {
    /// With a back button and the title as the first row of its header.
    pub(crate) fn page(words: Words, title: &str) -> Self {
        let back = icon_button("back", say!(words, common.back), Icon::Left, Go::Back);
        let header = vec![row(vec![back, text(TextStyle::Title, title).growing()])];
        Self { title: title.into(), header, ..Self::default() }
    }

    pub(crate) fn sheet(title: &str, body: Vec<Element<A>>) -> Self {
        Self { title: title.into(), body, ..Self::default() }
    }

    /// Adds to the end of a page's title row.
    pub(crate) fn beside_title(&mut self, element: Element<A>) {
        self.header[0].push(element);
    }
}
