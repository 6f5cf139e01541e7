//! The page itself: it shows the kept review, or has one made, and then turns to the profile.

use alloc::{string::String, vec, vec::Vec};

use tilewise_jobs::coaching::{Played, Report, Request, Review};
use tilewise_jobs::{Answer, Job};
use tilewise_rules::{Position, Rules, Size};
use tilewise_words::say;
use tilewise_words::story;

use super::act::Act;
use super::chart;
use super::lesson_card::LessonCard;
use crate::context::Context;
use crate::profiling::Profiling;
use crate::route::{Go, Puzzles, Route};
use crate::saves::{GameId, Meta, Origin};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::session::{Session, Start};
use crate::view::Widget;
use crate::widgets::{body, button, caption, card, choice, even_row, heading, progress, row};

pub(crate) struct ReviewPage {
    meta: Meta,
    game: Played,
    end: Position,
    is_own: bool,
    review: Option<Review>,
    percent: u8,
    /// The moves whose answers are shown.
    answers: Vec<u32>,
    profiling: Option<Profiling>,
}

impl ReviewPage {
    pub(crate) fn open(id: GameId, session: &mut Session) -> Option<Self> {
        let saved = session.load_whole(id)?;
        let (meta, game) = (saved.meta, saved.game());
        let end = *game.position();
        Some(Self {
            meta,
            game: Played { transcript: game.transcript(), odds: game.rules().odds },
            end,
            is_own: session.is_own(&meta, &end),
            review: session.review(id, &end),
            percent: 0,
            answers: Vec::new(),
            profiling: None,
        })
    }

    fn is_final(&self) -> bool {
        self.review.as_ref().is_some_and(|review| !review.is_provisional())
    }

    /// Asks for whatever is still missing.
    fn go_on(&mut self, session: &mut Session, cx: &mut Context) {
        if self.is_final() {
            let is_coached = self.is_own && self.end.board.size() == Size::STANDARD;
            self.profiling = is_coached.then(|| Profiling::start(session, cx));
            return;
        }
        let mut others = session.recent_games();
        // Practice is the player's own play, though it is too unlike a game to learn from.
        let is_theirs = self.is_own || self.meta.origin == Origin::Practice;
        others.retain(|head| is_theirs && head.meta.id != self.meta.id);
        let recent = others.iter().filter_map(|head| session.played(head)).collect();
        let resume = self.review.as_ref().map(|review| review.resume.clone()).unwrap_or_default();
        cx.think(Job::Coach(Request::Review { game: self.game.clone(), recent, resume }));
    }

    fn take(&mut self, report: Report, session: &mut Session, cx: &mut Context) {
        match (report, &mut self.profiling) {
            (report, Some(profiling)) => profiling.take(report, session),
            (Report::Progress(percent), _) => self.percent = percent,
            (Report::Reviewed(review), _) => {
                session.keep_review(self.meta.id, &self.end, &review);
                let story = story::sentences(&review, cx.words).join(" ");
                let count = review.lessons.len();
                self.review = Some(review);
                if self.is_final() {
                    cx.announce(&say!(cx.words, review.finished, count, story));
                    self.go_on(session, cx);
                }
            }
            _ => {}
        }
    }

    fn story_card(&self, cx: &Context) -> Widget {
        let words = cx.words;
        let mut children = vec![heading(&story::headline(&self.end, words))];
        let sentences = self.review.iter().flat_map(|review| story::sentences(review, words));
        children.extend(sentences.map(|sentence: String| body(&sentence)));
        if !self.is_final() {
            let label = say!(words, review.working, at = usize::from(self.review.is_some()));
            children.push(match cx.is_thinking() {
                true => {
                    cx.engine_progress().unwrap_or(progress(label, self.percent.min(100).into()))
                }
                false => row(vec![
                    caption(say!(words, grades.stopped)).growing(),
                    button("go-on", say!(words, review.go_on), Act::GoOn).quiet(),
                ]),
            });
        }
        card(children)
    }

    fn findings(&self, review: &Review, cx: &Context) -> Vec<Widget> {
        let lesson = |(rank, lesson): (usize, &_)| {
            let puzzle =
                Go::Open(Route::Puzzles(Puzzles::Lessons { id: self.meta.id, first: rank }));
            let mut card =
                LessonCard { lesson, basis: review.basis, rank, shows_answer: false, puzzle };
            card.shows_answer = self.answers.contains(&card.lesson.move_index);
            card.view(cx)
        };
        let mut widgets: Vec<Widget> = review.lessons.iter().enumerate().map(lesson).collect();
        if widgets.is_empty() && self.is_final() {
            widgets.push(body(say!(cx.words, review.no_lessons)).centered());
        }
        widgets.extend(chart::chances(review, self.end.moves, cx));
        widgets.push(caption(say!(cx.words, review.basis, at = review.basis as usize)));
        widgets
    }

    fn ways_on(&self, cx: &Context) -> Vec<Widget> {
        let (words, id) = (cx.words, self.meta.id);
        let mut widgets = vec![even_row(vec![
            button("grades", say!(words, grades.title), Go::Open(Route::Grades(id))),
            button("replay", say!(words, study.replay), Go::Open(Route::Replay(id))),
        ])];
        if self.meta.origin == Origin::Imported || self.meta.assisted && self.meta.origin.counts() {
            let (label, whose) = (say!(words, review.owner), usize::from(!self.is_own));
            let owners = [0, 1].map(|at| say!(words, review.owners, at));
            widgets.push(choice("owner", label, &owners, whose, Act::Owner));
        }
        widgets
    }

    /// Goes on with this game if it can, and else starts one like it.
    fn play_button(&self, cx: &Context) -> Widget {
        let rules = Rules { size: self.end.board.size(), odds: self.game.odds };
        let (label, start) = match self.end.board.is_over() || self.meta.origin == Origin::Imported
        {
            true => (say!(cx.words, titles.new_game), Start::New(rules)),
            false => (say!(cx.words, study.resume), Start::Stored(self.meta.id)),
        };
        button("play-on", label, Go::Play(start))
    }
}

impl Screen for ReviewPage {
    type Action = Act;
    const MANNER: Manner = Manner::page("review");

    fn update(&mut self, act: Act, session: &mut Session, cx: &mut Context) -> Option<Go> {
        match act {
            Act::ToggleAnswer(index) if self.answers.contains(&index) => {
                self.answers.retain(|&other| other != index);
            }
            Act::ToggleAnswer(index) => {
                self.answers.push(index);
                let lessons = &self.review.as_ref()?.lessons;
                let lesson = lessons.iter().find(|lesson| lesson.move_index == index)?;
                cx.announce(&crate::lessons::explain(lesson, lesson.played, true, cx.words));
            }
            Act::Owner(whose) => {
                self.is_own = whose == 0;
                session.set_own(self.meta.id, self.is_own);
                cx.stop_thinking();
                self.go_on(session, cx);
            }
            Act::GoOn => self.go_on(session, cx),
        }
        None
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown | Signal::Refresh if !session.has_game(self.meta.id) => {
                return Some(Go::Back);
            }
            Signal::Shown => {
                // Its odds may have been corrected, or its game played on.
                let answers = core::mem::take(&mut self.answers);
                *self = Self { answers, ..Self::open(self.meta.id, session)? };
                self.go_on(session, cx);
            }
            Signal::Answer(Answer::Coached(report)) => self.take(report, session, cx),
            _ => {}
        }
        None
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let mut layout = Layout::page(cx.words, say!(cx.words, common.review));
        layout.beside_title(self.play_button(cx));
        layout.body = vec![self.story_card(cx)];
        layout.body.extend(self.review.iter().flat_map(|review| self.findings(review, cx)));
        layout.body.extend(self.profiling.as_ref().map(|profiling| profiling.habit_card(cx)));
        layout.body.extend(self.ways_on(cx));
        layout
    }
}
