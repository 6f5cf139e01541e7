//! The controls that sort and filter the list.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_rules::{Odds, Size};
use tilewise_words::{Words, listed, say, size_text};

use super::selection::{Facet, ORDERS};
use crate::element::{Action, Element};
use crate::route::Selection;
use crate::widgets::{button, caption, choice, row};

/// More would not leave room for their names on a small phone.
const OPTIONS_PER_ROW: usize = 4;

/// By facet, as [`Facet::options`] gives them.
pub(super) type Options = [Vec<Option<usize>>; Facet::ALL.len()];

#[derive(Clone)]
pub(crate) enum Act {
    TurnTo(usize),
    ToggleFilters,
    Sort(usize),
    /// With the place of one of its options.
    Filter(Facet, usize),
    ShowAll,
}

impl Action for Act {}

fn name(facet: Facet, value: Option<usize>, words: Words) -> String {
    match (facet, value) {
        (_, None) => say!(words, history.all).into(),
        (Facet::Size, Some(index)) => size_text(Size::ALL[index]),
        (Facet::Odds, Some(index)) => words.odds(Odds::ALL[index]).into(),
        (Facet::Origin, Some(at)) => say!(words, history.origin, at).into(),
        (Facet::Ending, Some(at)) => say!(words, history.ending, at).into(),
        (Facet::Help, Some(at)) => say!(words, history.help, at).into(),
    }
}

/// What is chosen, and the button that shows or hides the choices.
pub(super) fn summary(selection: &Selection, is_open: bool, words: Words) -> Element<Act> {
    let mut facts: Vec<String> =
        vec![say!(words, history.sorted, at = selection.order as usize).into()];
    let chosen =
        Facet::ALL.into_iter().zip(selection.wanted).filter(|(_, wanted)| wanted.is_some());
    facts.extend(chosen.map(|(facet, wanted)| name(facet, wanted, words)));
    let label = say!(words, history.filters, at = usize::from(is_open));
    let toggle = button("filters", label, Act::ToggleFilters).quiet();
    row(vec![caption(&listed(&facts)).growing(), toggle])
}

/// A facet in which all the games are alike is left out.
pub(super) fn choices(selection: &Selection, options: &Options, words: Words) -> Vec<Element<Act>> {
    let orders = ORDERS.map(|order| say!(words, history.order, at = order as usize));
    let label = say!(words, history.order_label);
    let mut widgets = vec![choice("order", label, &orders, selection.order as usize, Act::Sort)];
    for (at, (facet, options)) in Facet::ALL.into_iter().zip(options).enumerate() {
        if options.len() <= 2 && selection.wanted[at].is_none() {
            continue;
        }
        let label = say!(words, history.facet, at);
        for (line, options) in options.chunks(OPTIONS_PER_ROW).enumerate() {
            let names: Vec<String> = options.iter().map(|&it| name(facet, it, words)).collect();
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            let chosen = options.iter().position(|&it| it == selection.wanted[at]);
            let (id, chosen) = (format!("filter-{at}-{line}"), chosen.unwrap_or(names.len()));
            widgets.push(match line {
                0 => choice(&id, label, &names, chosen, picker::<0>(facet)),
                _ => choice(&id, label, &names, chosen, picker::<OPTIONS_PER_ROW>(facet)).compact(),
            });
        }
    }
    widgets
}

/// For the row that begins at option `FIRST`. A choice takes a plain function, which can hold nothing.
fn picker<const FIRST: usize>(facet: Facet) -> fn(usize) -> Act {
    match facet {
        Facet::Size => |place| Act::Filter(Facet::Size, FIRST + place),
        Facet::Odds => |place| Act::Filter(Facet::Odds, FIRST + place),
        Facet::Origin => |place| Act::Filter(Facet::Origin, FIRST + place),
        Facet::Ending => |place| Act::Filter(Facet::Ending, FIRST + place),
        Facet::Help => |place| Act::Filter(Facet::Help, FIRST + place),
    }
}
