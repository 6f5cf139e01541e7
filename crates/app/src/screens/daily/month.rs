//! A month of daily challenges, as a calendar.

use alloc::{format, string::String, vec::Vec};

use tilewise_library::daily::Medal;
use tilewise_library::{Day, DayResult, DaysPlayed, Library, daily};
use tilewise_words::{Words, say};

use crate::context::Context;
use crate::draw::WIDTH;
use crate::draw::medal::medal_colors;
use crate::element::Element;
use crate::medals::medal_name;
use crate::view::{Drawing, Rect};
use crate::widgets::picture;

const COLUMN: f32 = WIDTH / 7.0;
const ROW: f32 = 128.0;
const WEEKDAYS: f32 = 80.0;

pub(super) struct Month {
    pub first: Day,
    /// For each day that was played, its medal if any.
    days: Vec<Option<Option<Medal>>>,
}

impl Month {
    pub(super) fn read(day: Day, played: &DaysPlayed, library: &Library) -> Self {
        let first = day.first_of_month();
        let read = |day| {
            played
                .contains(day)
                .then(|| daily::result(library, Day::seed(day)).ok()?.and_then(DayResult::medal))
        };
        Self { first, days: (first.0..first.first_of_next_month().0).map(Day).map(read).collect() }
    }

    pub(super) fn title(&self, words: Words) -> String {
        let (year, month, _) = self.first.civil();
        say!(words, daily.month, month = say!(words, daily.months, at = month - 1), year)
    }

    pub(super) fn picture<A>(&self, cx: &Context) -> Element<A> {
        let (words, palette, blanks) = (cx.words, cx.palette, self.first.weekday());
        // Always six weeks, so that turning the month moves no button.
        let mut drawing = Drawing::blank(WEEKDAYS + 6.0 * ROW);
        for at in 0..7 {
            let rect = Rect::new(at as f32 * COLUMN, 0.0, COLUMN, WEEKDAYS);
            drawing.label(say!(words, daily.weekdays, at), rect, 40.0, palette.muted);
        }
        let mut played: Vec<String> = Vec::new();
        for (index, &outcome) in self.days.iter().enumerate() {
            let (week, weekday) = ((blanks + index) / 7, (blanks + index) % 7);
            let (x, y) = (weekday as f32 * COLUMN, WEEKDAYS + week as f32 * ROW);
            let (cell, day) = (Rect::new(x, y, COLUMN, ROW).scaled(0.84), self.first.0 + index);
            let (fill, ink) = match outcome {
                Some(Some(medal)) => medal_colors(medal),
                Some(None) => (palette.accent, palette.ground),
                None if day <= cx.today().0 => (palette.well, palette.muted),
                None => (palette.surface, palette.muted),
            };
            if day == cx.today().0 {
                drawing.fill(cell.scaled(1.14), 26.0, palette.ink);
            }
            drawing.fill(cell, 20.0, fill);
            let (mut date, mut face) = (format!("{}", index + 1), cell);
            if let Some(Some(medal)) = outcome {
                face.height *= 0.72;
                drawing.stars(medal, (cell.center().0, cell.y + 0.77 * cell.height), 16.0, ink);
            }
            drawing.label(&date, face, 46.0, ink);
            date.extend(outcome.flatten().map(|medal| format!(" {}", medal_name(medal, words))));
            played.extend(outcome.map(|_| date));
        }
        let label = match played.is_empty() {
            true => say!(words, daily.none_played).into(),
            false => say!(words, daily.played, days = played.join(", ")),
        };
        picture("month", &label, drawing)
    }
}
