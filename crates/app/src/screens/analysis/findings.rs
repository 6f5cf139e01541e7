//! The coach's findings, one at a time, each with its two futures played out on the board.

use alloc::{format, vec, vec::Vec};

use tilewise_jobs::coaching::{Finding, Review};
use tilewise_rules::{Board, Position};
use tilewise_words::{say, story};

use super::act::Act;
use super::reel::Reel;
use crate::context::{Context, earliest};
use crate::draw::board::{mark_cells, mark_direction, still};
use crate::element::Element;
use crate::route::Go;
use crate::view::{Badge, Drawing, Icon, TextStyle};
use crate::widgets::{button, caption, even_row, heading, icon_button, item, list, row, text};

/// The time to read a finding before its futures begin, and to take in the end of each.
const READING_MS: f64 = 2200.0;
const ENDING_MS: f64 = 1500.0;
/// A future rests on its first board, and on each after that.
const FIRST_MS: f64 = 700.0;
const MOVE_MS: f64 = 620.0;
/// Slides are slower than in play, since nobody's hand says what is coming.
const SLOWNESS: f64 = 1.8;

#[derive(Default)]
pub(super) struct Findings {
    pub review: Option<Review>,
    /// The index of the move on show. The findings' order may change until the review is final.
    pub shown: Option<u32>,
    /// With its place among the finding's two.
    future: Option<(usize, Reel)>,
    /// While the futures play by themselves: when the next begins, or the last makes way.
    tour_at: Option<f64>,
}

impl Findings {
    pub(super) fn all(&self) -> &[Finding] {
        self.review.as_ref().map_or(&[], |review| &review.findings)
    }

    pub(super) fn is_final(&self) -> bool {
        self.review.as_ref().is_some_and(|review| !review.is_provisional())
    }

    pub(super) fn place_of(&self, index: usize) -> Option<usize> {
        self.all().iter().position(|finding| finding.lesson.move_index as usize == index)
    }

    pub(super) fn place(&self) -> Option<usize> {
        self.place_of(self.shown? as usize)
    }

    pub(super) fn current(&self) -> Option<&Finding> {
        self.all().get(self.place()?)
    }

    /// A review that starts again is not shown until it has caught up.
    pub(super) fn take(&mut self, review: Review) -> Option<&Review> {
        let is_behind = review.is_provisional() && review.findings.len() <= self.all().len();
        (!is_behind).then(|| &*self.review.insert(review))
    }

    /// Its futures then play by themselves, unless motion is off.
    pub(super) fn show(&mut self, place: usize, cx: &mut Context) -> Option<()> {
        let (finding, words) = (self.all().get(place)?, cx.words);
        cx.announce(
            &words.sentences(&story::title(finding, words), &story::finding(finding, words)),
        );
        (self.shown, self.future) = (Some(finding.lesson.move_index), None);
        self.tour_at = (cx.pace > 0.0).then(|| cx.now() + READING_MS);
        Some(())
    }

    pub(super) fn rest(&mut self) {
        (self.future, self.tour_at) = (None, None);
    }

    /// Plays a future, or puts the board back if that one is on show.
    pub(super) fn toggle(&mut self, side: usize, cx: &mut Context) -> Option<()> {
        let was_chosen =
            self.tour_at.is_none() && self.future.as_ref().is_some_and(|it| it.0 == side);
        self.rest();
        if !was_chosen {
            self.play(side, cx);
            cx.announce(&story::future(self.current()?, side, true, cx.words));
        }
        None
    }

    /// Gives the time at which it ends.
    fn play(&mut self, side: usize, cx: &Context) -> Option<f64> {
        let Finding { lesson, futures, .. } = self.current()?;
        let mut reel =
            Reel::new(Position::start(lesson.board), lesson.odds, &futures.get(side)?.steps);
        reel.run_after(FIRST_MS, cx);
        let ends_at = cx.now() + FIRST_MS + MOVE_MS * reel.end.moves.saturating_sub(1) as f64;
        self.future = Some((side, reel));
        Some(ends_at)
    }

    pub(super) fn tick(&mut self, cx: &Context) {
        if self.tour_at.take_if(|at| *at <= cx.now()).is_some() {
            let next = self.future.take().map_or(0, |(side, _)| side + 1);
            self.tour_at = self.play(next, cx).map(|end| end + ENDING_MS);
        }
        if let Some((_, reel)) = &mut self.future {
            reel.tick(&|_| MOVE_MS, SLOWNESS * cx.pace, cx);
        }
    }

    pub(super) fn wake_at(&self, cx: &Context) -> Option<f64> {
        earliest(&[self.tour_at, self.future.as_ref().and_then(|(_, reel)| reel.wake_at(cx))])
    }

    pub(super) fn board(&self, cx: &Context) -> Option<(Board, Drawing)> {
        let (lesson, palette) = (&self.current()?.lesson, cx.palette);
        if let Some((_, reel)) = self.future.as_ref().filter(|(_, reel)| reel.cursor() > 0) {
            return Some((reel.game.position().board, reel.drawing(cx)));
        }
        let (mut drawing, size) = (still(&lesson.board, palette), lesson.board.size());
        mark_cells(&mut drawing, size, lesson.reason().map_or(0, |reason| reason.cells), palette);
        let arrows = [(lesson.played, palette.fault()), (lesson.better, palette.advice())];
        for (side, (direction, colors)) in arrows.into_iter().enumerate() {
            if self.future.as_ref().is_none_or(|future| future.0 == side) {
                mark_direction(&mut drawing, size, direction, colors);
            }
        }
        Some((lesson.board, drawing))
    }

    /// `ways_on` lead to the puzzle of the finding on show, and to playing on from it.
    pub(super) fn body(&self, ways_on: [Go; 2], cx: &Context) -> Option<Vec<Element<Act>>> {
        let (words, place, finding) = (cx.words, self.place()?, self.current()?);
        let turn = |id, label, icon, to: usize| {
            icon_button(id, label, icon, Act::Finding(to)).enabled_if(to < self.all().len())
        };
        let watch = |side: usize| {
            let direction = words.towards([finding.lesson.played, finding.lesson.better][side]);
            let label = say!(
                words,
                findings.side,
                whose = say!(words, findings.sides, at = side),
                direction
            );
            let button = button(["played", "better"][side], &label, Act::Watch(side));
            if self.future.as_ref().is_some_and(|it| it.0 == side) {
                button.primary()
            } else {
                button
            }
        };
        let note = match &self.future {
            Some((side, reel)) => story::future(finding, *side, !reel.is_running(), words),
            None => story::cost(finding, self.review.as_ref()?.basis, words)
                .unwrap_or_else(|| say!(words, findings.watch).into()),
        };
        Some(vec![
            row(vec![
                turn(
                    "previous",
                    say!(words, findings.previous),
                    Icon::Previous,
                    place.wrapping_sub(1),
                ),
                heading(&story::title(finding, words)).centered().growing(),
                turn("next", say!(words, findings.next), Icon::Next, place + 1),
            ]),
            text(TextStyle::Passage, &story::finding(finding, words)).centered(),
            even_row([0, 1].map(watch).into()),
            caption(&note).centered(),
            even_row(vec![
                button("try", say!(words, findings.try_it), ways_on[0]).quiet(),
                button("play-on", say!(words, findings.play_on), ways_on[1]).quiet(),
            ]),
        ])
    }

    pub(super) fn list(&self, cx: &Context) -> Option<Element<Act>> {
        let entry = |(place, finding): (usize, &Finding)| {
            let (id, title) =
                (format!("finding-{}", finding.lesson.move_index), story::title(finding, cx.words));
            let (fill, ink) = match self.place() == Some(place) {
                true => cx.palette.advice(),
                false => (cx.palette.cell, cx.palette.ink),
            };
            let badge = Badge { text: format!("{}", place + 1), icon: None, fill, ink };
            item(&id, Some(badge), (&title, ""), Act::Finding(place))
        };
        (self.all().len() > 1).then(|| list(self.all().iter().enumerate().map(entry).collect()))
    }
}
