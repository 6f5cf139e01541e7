//! The page itself.

use alloc::{format, vec};

use tilewise_library::{Day, DaysPlayed, Library};
use tilewise_words::say;

use super::month::Month;
use super::today::Today;
use crate::context::Context;
use crate::element::{Action, Element};
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::view::Icon;
use crate::widgets::{caption, card, even_row, heading, icon_button, row, stat};

pub(crate) struct Daily {
    library: Library,
    today: Today,
    days: DaysPlayed,
    month: Month,
    /// The month that the player has turned to, unless it is this one.
    turned_to: Option<Day>,
}

#[derive(Clone)]
pub(crate) enum Act {
    Share,
    /// To the month of this day.
    Turn(Day),
}

impl Action for Act {}

impl Daily {
    pub(crate) fn open(library: Library, turned_to: Option<Day>, cx: &Context) -> Self {
        let (today, days) =
            (Today::read(cx.today(), &library), library.get(()).unwrap_or_default());
        let month = Month::read(turned_to.unwrap_or(cx.today()), &days, &library);
        Self { library, today, days, month, turned_to }
    }

    fn calendar(&self, cx: &Context) -> Element<Act> {
        let (words, today, days, first) = (cx.words, cx.today(), &self.days, self.month.first);
        let (earlier, later) = (Day(first.0.saturating_sub(1)), first.first_of_next_month());
        let turn =
            |id, at, icon, to| icon_button(id, say!(words, daily.turn, at), icon, Act::Turn(to));
        card(vec![
            even_row(vec![
                stat(say!(words, daily.streak), format!("{}", days.streak(today))),
                stat(say!(words, daily.longest), format!("{}", days.runs().max().unwrap_or(0))),
                stat(say!(words, daily.days), format!("{}", days.runs().sum::<usize>())),
            ]),
            row(vec![
                turn("earlier", 0, Icon::Previous, earlier).enabled_if(days.begins_before(first)),
                heading(&self.month.title(words)).centered().growing(),
                turn("later", 1, Icon::Next, later).enabled_if(later.0 <= today.0),
            ]),
            self.month.picture(cx),
            caption(say!(words, daily.rule)),
        ])
    }
}

impl Screen for Daily {
    type Action = Act;
    const MANNER: Manner = Manner::page("daily");

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        match act {
            Act::Share => self.today.share(&self.library, cx),
            Act::Turn(day) => {
                let is_past = day.0 < cx.today().first_of_month().0;
                *self = Self::open(self.library.clone(), is_past.then_some(day), cx);
                cx.announce(&self.month.title(cx.words));
            }
        }
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        if let Signal::Shown | Signal::Refresh = signal {
            *self = Self::open(self.library.clone(), self.turned_to, cx);
        }
        None
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        cx.midnight()
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let today = &self.today;
        let body = vec![today.challenge(Act::Share, cx), today.puzzle(cx), self.calendar(cx)];
        let mut layout = Layout { body, ..Layout::page(cx.words, say!(cx.words, titles.daily)) };
        layout.beside_title(caption(&cx.today().text()));
        layout
    }
}
