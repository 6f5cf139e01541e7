//! What a widget does. Only the screen that made an action knows its type.

use alloc::{rc::Rc, string::String};
use core::any::Any;
use core::fmt;

/// Marks the types that widgets may be bound to.
pub(crate) trait Action: Clone + 'static {}

/// What the player did to a widget.
pub(crate) enum Gesture {
    Press,
    Pick(usize),
    Type(String),
}

enum Bound<A> {
    Press(A),
    Pick(fn(usize) -> A),
    /// For typing, and for confirming.
    Edit(fn(String) -> A, A),
}

#[derive(Clone)]
pub(crate) struct Binding(Rc<dyn Any>);

impl Binding {
    pub(crate) fn press<A: Action>(action: A) -> Self {
        Self(Rc::new(Bound::Press(action)))
    }

    pub(crate) fn pick<A: Action>(action: fn(usize) -> A) -> Self {
        Self(Rc::new(Bound::Pick(action)))
    }

    pub(crate) fn edit<A: Action>(typed: fn(String) -> A, confirmed: A) -> Self {
        Self(Rc::new(Bound::Edit(typed, confirmed)))
    }

    /// `None` if the action is of another type, or the widget takes no such gesture.
    pub(crate) fn action<A: Action>(&self, gesture: &Gesture) -> Option<A> {
        match (self.0.downcast_ref::<Bound<A>>()?, gesture) {
            (Bound::Press(action) | Bound::Edit(_, action), Gesture::Press) => Some(action.clone()),
            (Bound::Pick(action), Gesture::Pick(value)) => Some(action(*value)),
            (Bound::Edit(action, _), Gesture::Type(text)) => Some(action(text.clone())),
            _ => None,
        }
    }
}

/// Two views are equal if they look the same.
impl PartialEq for Binding {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Binding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Binding")
    }
}
