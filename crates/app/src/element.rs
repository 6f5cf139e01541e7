//! A widget together with what its controls do. The type of a screen's actions is part of its
//! elements' type, so a button cannot be given an action that its screen does not take.

use alloc::{string::String, vec, vec::Vec};

use crate::route::Go;
use crate::view::{ButtonStyle, Kind, Widget};

/// Marks the types that controls may be bound to.
pub(crate) trait Action: Clone + 'static {}

/// For a screen whose controls only lead elsewhere.
#[derive(Clone)]
pub(crate) enum NoAction {}

impl Action for NoAction {}

#[derive(Clone)]
pub(crate) enum Command<A> {
    Go(Go),
    Act(A),
}

impl<A> From<Go> for Command<A> {
    fn from(go: Go) -> Self {
        Self::Go(go)
    }
}

impl<A: Action> From<A> for Command<A> {
    fn from(action: A) -> Self {
        Self::Act(action)
    }
}

/// What the player did to a widget.
#[derive(Clone)]
pub(crate) enum Gesture {
    Press,
    Pick(usize),
    Type(String),
}

impl Gesture {
    /// Whether the widget is enabled, and the value in its range.
    pub(crate) fn fits(&self, widget: &Widget) -> bool {
        match (&widget.kind, self) {
            (Kind::Button { enabled, .. }, _) => *enabled,
            (Kind::Choice { options, .. }, Self::Pick(value)) => *value < options.len(),
            (Kind::Slider { max, .. }, Self::Pick(value)) => value <= max,
            (Kind::Picture { table: Some(table), .. }, Self::Pick(value)) => {
                *value < table.cells.len()
            }
            _ => true,
        }
    }
}

#[derive(Clone)]
pub(crate) enum Binding<A> {
    Press(Command<A>),
    Pick(fn(usize) -> A),
    /// For typing, and for confirming.
    Edit(fn(String) -> A, A),
}

impl<A> Binding<A> {
    /// `None` if the widget takes no such gesture.
    pub(crate) fn command(self, gesture: Gesture) -> Option<Command<A>> {
        Some(match (self, gesture) {
            (Self::Press(command), Gesture::Press) => command,
            (Self::Edit(_, action), Gesture::Press) => Command::Act(action),
            (Self::Pick(action), Gesture::Pick(value)) => Command::Act(action(value)),
            (Self::Edit(action, _), Gesture::Type(text)) => Command::Act(action(text)),
            _ => return None,
        })
    }
}

/// By the ids of their widgets.
pub(crate) type Bindings<A> = Vec<(String, Binding<A>)>;

#[derive(Clone)]
pub(crate) struct Element<A> {
    pub widget: Widget,
    bindings: Bindings<A>,
}

impl<A> Element<A> {
    pub(crate) fn new(kind: Kind, children: Vec<Self>) -> Self {
        let mut element = Self { widget: Widget::new(kind, Vec::new()), bindings: Vec::new() };
        children.into_iter().for_each(|child| element.push(child));
        element
    }

    pub(crate) fn control(id: &str, kind: Kind, binding: Binding<A>) -> Self {
        Self { bindings: vec![(id.into(), binding)], ..Self::new(kind, Vec::new()).named(id) }
    }

    pub(crate) fn named(mut self, id: &str) -> Self {
        self.widget.id = id.into();
        self
    }

    /// Whether it holds a control with this id.
    pub(crate) fn binds(&self, id: &str) -> bool {
        self.bindings.iter().any(|(bound, _)| bound == id)
    }

    pub(crate) fn push(&mut self, child: Self) {
        self.widget.children.push(child.unbind(&mut self.bindings));
    }

    /// The widget alone. What its controls do is added to `bindings`.
    pub(crate) fn unbind(mut self, bindings: &mut Bindings<A>) -> Widget {
        bindings.append(&mut self.bindings);
        self.widget
    }

    pub(crate) fn growing(mut self) -> Self {
        self.widget.grow = true;
        self
    }

    pub(crate) fn centered(mut self) -> Self {
        if let Kind::Text { centered, .. } = &mut self.widget.kind {
            *centered = true;
        }
        self
    }

    pub(crate) fn styled(mut self, new: ButtonStyle) -> Self {
        if let Kind::Button { style, .. } = &mut self.widget.kind {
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
        if let Kind::Button { enabled, .. } = &mut self.widget.kind {
            *enabled = condition;
        }
        self
    }

    pub(crate) fn compact(mut self) -> Self {
        if let Kind::Choice { compact, .. } = &mut self.widget.kind {
            *compact = true;
        }
        self
    }
}
