//! The page itself: it shows the kept review, or has one made, and then turns to the profile.

use alloc::{string::String, vec, vec::Vec};

use tilewise_jobs::coaching::{Played, Report, Request, Review};
use tilewise_jobs::{Answer, Job};
use tilewise_library::{Origin, Own, Start, Summary, Wait, WholeGame};
use tilewise_rules::Rules;
use tilewise_words::{say, story};

use super::act::Act;
use super::chart;
use super::lesson_card::LessonCard;
use crate::coach_memory::{CoachMemory, kept_review, played, teaches_the_coach};
use crate::context::Context;
use crate::element::Element;
use crate::player_profile::PlayerProfile;
use crate::route::{Go, Puzzles, Route};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::widgets::{body, button, caption, card, choice, even_row, heading, progress, row};

pub(crate) struct ReviewPage {
    memory: CoachMemory,
    summary: Summary,
    game: Played,
    review: Option<Review>,
    percent: u8,
    /// The player's other games are still to be read from the archive.
    is_waiting: bool,
    /// The moves whose answers are shown.
    answers: Vec<u32>,
    profiling: Option<PlayerProfile>,
}

impl ReviewPage {
    pub(crate) fn new(memory: CoachMemory, whole: &WholeGame) -> Self {
        Self {
            memory,
            summary: whole.summary,
            game: played(whole),
            review: kept_review(whole),
            percent: 0,
            is_waiting: false,
            answers: Vec::new(),
            profiling: None,
        }
    }

    fn is_final(&self) -> bool {
        self.review.as_ref().is_some_and(|review| !review.is_provisional())
    }

    /// Asks for whatever is still missing.
    fn go_on(&mut self, cx: &mut Context) {
        if self.is_final() {
            let is_coached = teaches_the_coach(&self.summary);
            self.profiling = is_coached.then(|| PlayerProfile::start(&self.memory, cx));
        } else {
            self.is_waiting = self.ask_for_review(cx).is_err();
        }
    }

    fn ask_for_review(&self, cx: &mut Context) -> Wait<()> {
        let mut others = self.memory.recent_games()?;
        // Practice is the player's own play, though it is too unlike a game to learn from.
        let is_theirs = self.summary.is_own || self.summary.meta.origin == Origin::Practice;
        others.retain(|game| is_theirs && game.id != self.summary.id);
        let recent = self.memory.whole(&others)?.iter().map(played).collect();
        let resume = self.review.as_ref().map(|review| review.resume.clone()).unwrap_or_default();
        cx.think(Job::Coach(Request::Review { game: self.game.clone(), recent, resume }));
        Ok(())
    }

    /// Its odds may have been corrected, or its game played on or deleted.
    fn reopen(&mut self, cx: &mut Context) -> Option<Go> {
        match self.memory.games().game(self.summary.id) {
            Ok(None) => return Some(Go::Back),
            Ok(Some(whole)) => {
                let answers = core::mem::take(&mut self.answers);
                *self = Self { answers, ..Self::new(self.memory.clone(), &whole) };
                self.go_on(cx);
            }
            Err(_) => self.is_waiting = true,
        }
        None
    }

    fn take(&mut self, report: Report, cx: &mut Context) {
        match (report, &mut self.profiling) {
            (report, Some(profiling)) => profiling.take(report, &self.memory),
            (Report::Progress(percent), _) => self.percent = percent,
            (Report::Reviewed(review), _) => {
                self.memory.keep_review(&self.summary, &review);
                let story = story::sentences(&review, cx.words).join(" ");
                let count = review.lessons.len();
                self.review = Some(review);
                if self.is_final() {
                    cx.announce(&say!(cx.words, review.finished, count, story));
                    self.go_on(cx);
                }
            }
            _ => {}
        }
    }

    fn story_card(&self, cx: &Context) -> Element<Act> {
        let words = cx.words;
        let mut children = vec![heading(&story::headline(&self.summary.position, words))];
        let sentences = self.review.iter().flat_map(|review| story::sentences(review, words));
        children.extend(sentences.map(|sentence: String| body(&sentence)));
        if !self.is_final() {
            let label = say!(words, review.working, at = usize::from(self.review.is_some()));
            children.push(match cx.is_thinking() || self.is_waiting {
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

    fn findings(&self, review: &Review, cx: &Context) -> Vec<Element<Act>> {
        let lesson = |(rank, lesson): (usize, &_)| {
            let puzzle = Go::Open(Route::Puzzles(Puzzles::Lessons(self.summary.id, rank)));
            let mut card =
                LessonCard { lesson, basis: review.basis, rank, shows_answer: false, puzzle };
            card.shows_answer = self.answers.contains(&card.lesson.move_index);
            card.view(cx)
        };
        let mut widgets: Vec<Element<Act>> =
            review.lessons.iter().enumerate().map(lesson).collect();
        if widgets.is_empty() && self.is_final() {
            widgets.push(body(say!(cx.words, review.no_lessons)).centered());
        }
        widgets.extend(chart::chances(review, self.summary.position.moves, cx));
        widgets.push(caption(say!(cx.words, review.basis, at = review.basis as usize)));
        widgets
    }

    fn ways_on(&self, cx: &Context) -> Vec<Element<Act>> {
        let (words, id) = (cx.words, self.summary.id);
        let mut widgets = vec![even_row(vec![
            button("grades", say!(words, grades.title), Go::Open(Route::Grades(id, None))),
            button("replay", say!(words, study.replay), Go::Open(Route::Replay(id, None))),
        ])];
        if self.summary.meta.origin == Origin::Imported
            || self.summary.meta.assisted && self.summary.meta.origin.counts()
        {
            let (label, whose) = (say!(words, review.owner), usize::from(!self.summary.is_own));
            let owners = [0, 1].map(|at| say!(words, review.owners, at));
            widgets.push(choice("owner", label, &owners, whose, Act::Owner));
        }
        widgets
    }

    /// Goes on with this game if it can, and else starts one like it.
    fn play_button(&self, cx: &Context) -> Element<Act> {
        let rules = Rules { size: self.summary.position.board.size(), odds: self.game.odds };
        let (label, start) = match self.summary.position.board.is_over()
            || self.summary.meta.origin == Origin::Imported
        {
            true => (say!(cx.words, titles.new_game), Start::New(rules)),
            false => (say!(cx.words, study.resume), Start::Stored(self.summary.id)),
        };
        button("play-on", label, Go::Play(start))
    }
}

impl Screen for ReviewPage {
    type Action = Act;
    const MANNER: Manner = Manner::page("review");

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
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
                self.summary.is_own = whose == 0;
                self.memory.games().note(self.summary.id, &Own(self.summary.is_own));
                cx.stop_thinking();
                self.go_on(cx);
            }
            Act::GoOn => self.go_on(cx),
        }
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => return self.reopen(cx),
            Signal::Refresh if self.is_waiting => return self.reopen(cx),
            Signal::Refresh if !self.memory.games().may_have(self.summary.id) => {
                return Some(Go::Back);
            }
            Signal::Refresh => self.profiling.as_mut()?.go_on(&self.memory, cx),
            Signal::Answer(Answer::Coached(report)) => self.take(report, cx),
            _ => {}
        }
        None
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let mut layout = Layout::page(cx.words, say!(cx.words, common.review));
        layout.beside_title(self.play_button(cx));
        layout.body = vec![self.story_card(cx)];
        layout.body.extend(self.review.iter().flat_map(|review| self.findings(review, cx)));
        layout.body.extend(self.profiling.as_ref().map(|profiling| profiling.habit_card(cx)));
        layout.body.extend(self.ways_on(cx));
        layout
    }
}
