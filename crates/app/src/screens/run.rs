//! The review of an attempt at a goal: how much of the chance each move gave away.

mod ledger;

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_jobs::{Answer, Job};
use tilewise_library::{Library, WholeGame};
use tilewise_rules::{Board, Odds, Transcript, face_value};
use tilewise_words::story::move_number;
use tilewise_words::{Words, percent, say};

use crate::coach_memory::CoachMemory;
use crate::context::Context;
use crate::draw::board::{mark_direction, still};
use crate::draw::chart::{Chart, MAX_POINTS};
use crate::element::{Action, Element};
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen, Shortcut, Signal};
use crate::tables::Lookup;
use crate::view::TextStyle;
use crate::widgets::{board_picture, caption, card, heading, item, list, picture, slider, text};
use ledger::Ledger;

pub(super) struct RunPage {
    memory: CoachMemory,
    /// Up to the move that made the goal.
    transcript: Transcript,
    odds: Odds,
    goal: u8,
    ledger: Ledger,
    /// The server's answer, while it is awaited.
    lookup: Option<Lookup>,
    /// The move on show.
    cursor: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Show(usize);

impl Action for Show {}

impl RunPage {
    pub(super) fn new(library: &Library, whole: &WholeGame, goal: u8) -> Self {
        let (mut transcript, odds) = (whole.game.transcript(), whole.summary.odds);
        let made = transcript.positions().position(|it| it.board.has_made(goal, &transcript.start));
        transcript.steps.truncate(made.unwrap_or(usize::MAX));
        let ledger = Ledger::new(&transcript);
        Self {
            memory: CoachMemory::new(library),
            transcript,
            odds,
            goal,
            ledger,
            lookup: None,
            cursor: 0,
        }
    }

    /// Once every move has its figures.
    fn conclude(&mut self, cx: &mut Context) -> Option<Go> {
        self.ledger.is_whole().then_some(())?;
        self.cursor = self.ledger.worst().first().copied().unwrap_or(0);
        cx.announce(&self.verdict(cx.words));
        // An estimate that a table is about to overrule must not become a puzzle.
        self.lookup.is_none().then_some(())?;
        self.memory.change_notebook(|notebook| {
            for noted in self
                .ledger
                .worst()
                .into_iter()
                .filter_map(|at| self.ledger.noted(at, self.goal, self.odds))
            {
                if notebook.puzzles().iter().all(|puzzle| puzzle.noted.board != noted.board) {
                    notebook.miss(noted, cx.today());
                }
            }
        });
        None
    }

    fn verdict(&self, words: Words) -> String {
        let kept = self.ledger.kept_so_far().last().unwrap_or(1.0);
        say!(words, run.kept, share = percent((kept * 1e3) as u64), tile = face_value(self.goal))
    }

    fn sentence(&self, index: usize, words: Words) -> Option<String> {
        let (played, chances) =
            (self.ledger.moves.get(index)?.played, self.ledger.moves[index].chances?);
        let (direction, better) = (words.towards(played), words.towards(chances.best()?));
        Some(match self.ledger.given_away(index) {
            0 => say!(words, run.fine, direction),
            lost => say!(
                words,
                run.lost,
                at = chances.is_exact.into(),
                direction,
                share = percent(lost),
                better
            ),
        })
    }

    fn chart(&self, worst: &[usize], cx: &Context) -> Element<Show> {
        let (words, moves) = (cx.words, self.ledger.moves.len());
        let heights: Vec<f32> = [1.0].into_iter().chain(self.ledger.kept_so_far()).collect();
        let point = |index: usize| (index as f32 / moves as f32, heights[index]);
        let mut chart = Chart::new(
            ["0%", "50%", "100%"],
            [say!(words, chart.start), &words.moves(moves)],
            cx.palette,
        );
        chart.curve(&Vec::from_iter(
            (0..moves).step_by(moves.div_ceil(MAX_POINTS)).chain([moves]).map(point),
        ));
        chart.cursor(point(self.cursor + 1).0);
        (1..).zip(worst).for_each(|(rank, index)| chart.numbered_dot(point(index + 1), rank));
        let exact =
            self.ledger.moves.iter().filter(|it| it.chances.is_some_and(|it| it.is_exact)).count();
        let at = usize::from(exact > 0) + usize::from(exact == moves);
        let verdict = self.verdict(words);
        card(vec![
            heading(&verdict),
            picture("chart", &verdict, chart.drawing),
            caption(&say!(words, run.basis, at, exact, moves)),
        ])
    }
}

impl Screen for RunPage {
    type Action = Show;
    const MANNER: Manner = Manner::page("run");

    fn update(&mut self, Show(index): Show, cx: &mut Context) -> Option<Go> {
        self.cursor = index.min(self.ledger.moves.len().checked_sub(1)?);
        cx.announce(&self.sentence(self.cursor, cx.words)?);
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown if !self.ledger.is_whole() => {
                let boards: Vec<Board> = self.ledger.moves.iter().map(|it| it.board).collect();
                self.lookup = Lookup::begin(&boards, self.goal, self.odds, cx);
                cx.think(Job::Weigh {
                    transcript: self.transcript.clone(),
                    odds: self.odds,
                    goal: self.goal,
                });
                return None;
            }
            Signal::Answer(Answer::Weighed(all)) => self.ledger.enter(all.into_iter().map(Some)),
            Signal::Fetched(reply) if self.lookup.is_some_and(|it| it.0 == reply.id) => {
                self.ledger.enter(self.lookup.take()?.chances(&reply).into_iter().flatten());
            }
            Signal::EngineFailed if !self.ledger.is_whole() => return Some(Go::Back),
            _ => return None,
        }
        self.conclude(cx)
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Show> {
        use tilewise_rules::Direction::{Left, Right};
        Some(Show(match shortcut {
            Shortcut::Arrow(Left) => self.cursor.saturating_sub(1),
            Shortcut::Arrow(Right) => self.cursor + 1,
            _ => return None,
        }))
    }

    fn view(&self, cx: &Context) -> Layout<Show> {
        let words = cx.words;
        let mut layout = Layout::page(words, say!(words, run.title));
        let shown = self.ledger.moves.get(self.cursor).filter(|_| self.ledger.is_whole());
        let (Some(shown), Some(sentence)) = (shown, self.sentence(self.cursor, words)) else {
            let waiting = || caption(say!(words, practice.thinking)).centered();
            layout.body = vec![cx.engine_progress().unwrap_or_else(waiting)];
            return layout;
        };
        let (mut drawing, size) = (still(&shown.board, cx.palette), shown.board.size());
        let better = shown
            .chances
            .and_then(|it| it.best())
            .filter(|_| self.ledger.given_away(self.cursor) > 0);
        better
            .into_iter()
            .for_each(|_| mark_direction(&mut drawing, size, shown.played, cx.palette.fault()));
        mark_direction(&mut drawing, size, better.unwrap_or(shown.played), cx.palette.advice());
        layout.stage = Some(board_picture(words, &shown.board, drawing, None));

        let (worst, last) = (self.ledger.worst(), self.ledger.moves.len() - 1);
        let name = |index: usize| say!(words, run.numbered, number = move_number(index as u32));
        layout.body = vec![
            text(TextStyle::Passage, &sentence).centered(),
            slider("move", say!(words, run.moves), (self.cursor, last), name(self.cursor), Show),
            self.chart(&worst, cx),
        ];
        let entry = |(rank, &index): (usize, &usize)| {
            let detail = self.sentence(index, words).unwrap_or_default();
            item(
                &format!("worst-{rank}"),
                None,
                (&format!("{rank}. {}", name(index)), &detail),
                Show(index),
            )
        };
        layout
            .body
            .extend((!worst.is_empty()).then(|| list((1..).zip(&worst).map(entry).collect())));
        layout.body.push(caption(say!(words, run.noted, at = worst.len().min(1))).centered());
        layout
    }
}
