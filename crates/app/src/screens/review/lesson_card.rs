//! One lesson. Its answer stays hidden until it is asked for, so that it can be a puzzle first.

use alloc::{format, vec};

use tilewise_jobs::coaching::{Basis, Lesson};
use tilewise_words::say;
use tilewise_words::story::move_number;

use super::act::Act;
use crate::context::Context;
use crate::element::Element;
use crate::lessons;
use crate::route::Go;
use crate::widgets::{body, button, caption, card, even_row, heading};

pub(super) struct LessonCard<'a> {
    pub lesson: &'a Lesson,
    pub basis: Basis,
    pub rank: usize,
    pub shows_answer: bool,
    pub puzzle: Go,
}

impl LessonCard<'_> {
    pub(super) fn view(&self, cx: &Context) -> Element<Act> {
        let Self { lesson, basis, rank, shows_answer, puzzle } = *self;
        let (words, id) = (cx.words, |part: &str| format!("lesson-{}-{part}", lesson.move_index));
        let (number, direction) = (move_number(lesson.move_index), words.towards(lesson.played));
        let mut children = vec![
            heading(&say!(words, review.lesson, rank = rank + 1, number, direction)),
            lessons::position_picture(&id("board"), lesson, shows_answer, cx),
            body(&lessons::explain(lesson, lesson.played, shows_answer, words)),
        ];
        children.extend(lessons::cost(lesson, lesson.played, basis, words).map(|it| caption(&it)));
        let toggle = say!(words, lessons.answer, at = usize::from(shows_answer));
        children.push(even_row(vec![
            button(&id("try"), say!(words, review.try_it), puzzle).primary(),
            button(&id("answer"), toggle, Act::ToggleAnswer(lesson.move_index)),
        ]));
        children.extend(shows_answer.then(|| lessons::outcomes(&id("outcomes"), lesson, cx)));
        card(children)
    }
}
