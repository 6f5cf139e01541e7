//! The page itself: what it shows, and what it asks of the coach and the engine.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_jobs::coaching::glance::strays;
use tilewise_jobs::coaching::{Report, Request};
use tilewise_jobs::{Answer, Job, Rating};
use tilewise_library::{Library, Origin, Own, Split, Start, Wait, WholeGame};
use tilewise_rules::{Board, Direction, Grade, Odds};
use tilewise_words::{Words, say, story};

use super::act::Act;
use super::chart::{Curve, moves_under};
use super::findings::Findings;
use super::game_card;
use super::grades::Grading;
use super::replay::Replay;
use crate::coach_memory::{CoachMemory, kept_review, played, teaches_the_coach};
use crate::context::{Context, earliest};
use crate::draw::board::{mark_direction, still};
use crate::element::Element;
use crate::player_profile::PlayerProfile;
use crate::route::{Go, Place, Puzzles, Retry, Route, Source};
use crate::screen::{Layout, Manner, Screen, Shortcut, Signal};
use crate::view::Drawing;
use crate::widgets::{
    board_picture, body, button, caption, card, choice, even_row, heading, progress, row,
};
use crate::{advice, sharing};

const RATING_MS: u32 = 150;

/// There is one job at a time.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    Review,
    /// Hints go by the profile, so it is brought up to date after a review.
    Profile,
    Grades,
    /// Of the board after this many moves.
    Rating(usize),
}

pub(crate) struct Analysis {
    library: Library,
    whole: WholeGame,
    is_replaying: bool,
    /// Stands in until the first finding comes.
    teaser: String,
    findings: Findings,
    replay: Replay,
    timeline: Curve,
    splits: Vec<Split>,
    /// Both are off until they are wanted, since a replay alone needs no engine and so no download.
    grading: Option<Grading>,
    is_comparing: bool,
    /// The latest, though its job may have ended or failed.
    asked: Option<Question>,
    percent: u8,
    rating: Option<Rating>,
    profile: PlayerProfile,
}

impl Analysis {
    pub(crate) fn new(library: Library, whole: WholeGame, place: Place, cx: &Context) -> Self {
        let mut replay = Replay::new(&whole.game, &whole.details().times);
        let (mut findings, moves) = (Findings::default(), replay.reel.end.moves);
        findings.review = kept_review(&whole);
        match place {
            Place::Finding(index) => findings.shown = index,
            Place::Move(Some(cursor)) | Place::Graded(cursor) => _ = replay.reel.game.seek(cursor),
            Place::Move(None) => {}
        }
        let transcript = whole.game.transcript();
        let is_graded = matches!(place, Place::Graded(_)) && moves > 0;
        Self {
            is_replaying: !matches!(place, Place::Finding(_)) || moves == 0,
            teaser: story::teaser(&transcript, whole.summary.odds, cx.words),
            timeline: Curve::of_replay(&replay, &transcript, cx.words),
            splits: whole.splits(),
            grading: is_graded.then(|| Grading::new(moves, false)),
            is_comparing: false,
            asked: None,
            percent: 0,
            rating: None,
            profile: PlayerProfile::default(),
            library,
            whole,
            findings,
            replay,
        }
    }

    fn memory(&self) -> CoachMemory {
        CoachMemory::new(&self.library)
    }

    fn place(&self) -> Place {
        match (self.is_replaying, &self.grading) {
            (false, _) => Place::Finding(self.findings.shown),
            (true, None) => Place::Move(Some(self.cursor())),
            (true, Some(_)) => Place::Graded(self.cursor()),
        }
    }

    fn cursor(&self) -> usize {
        self.replay.reel.cursor()
    }

    /// What the part on show still lacks.
    fn question(&self) -> Option<Question> {
        let reel = &self.replay.reel;
        match self.is_replaying {
            false if !self.findings.is_final() => Some(Question::Review),
            false => teaches_the_coach(&self.whole.summary).then_some(Question::Profile),
            true if self.grading.as_ref().is_some_and(|it| !it.is_done()) => Some(Question::Grades),
            true => {
                (self.is_comparing && !reel.is_running() && !reel.game.position().board.is_over())
                    .then_some(Question::Rating(reel.cursor()))
            }
        }
    }

    fn ask(&mut self, question: Question, cx: &mut Context) -> Wait<()> {
        let (odds, board) = (self.whole.summary.odds, self.replay.reel.game.position().board);
        cx.stop_thinking();
        (self.asked, self.percent, self.rating) = (None, 0, None);
        match question {
            Question::Review => cx.think(Job::Coach(self.review_request()?)),
            Question::Profile => self.profile = PlayerProfile::start(&self.memory(), cx),
            Question::Grades => {
                cx.think(Job::Grade { transcript: self.whole.game.transcript(), odds })
            }
            Question::Rating(_) => cx.think(Job::Rate { board, odds, millis: RATING_MS }),
        }
        self.asked = Some(question);
        Ok(())
    }

    fn review_request(&self) -> Wait<Request> {
        let (memory, summary) = (self.memory(), &self.whole.summary);
        // Practice is the player's own play, though it is too unlike a game to learn from.
        let is_theirs = summary.is_own || summary.meta.origin == Origin::Practice;
        let mut others = if is_theirs { memory.recent_games()? } else { Vec::new() };
        others.retain(|game| game.id != summary.id);
        let recent = memory.whole(&others)?.iter().map(played).collect();
        let harmful = if is_theirs { memory.pupil().harmful } else { Vec::new() };
        Ok(Request::Review { game: played(&self.whole), recent, harmful })
    }

    fn take(&mut self, answer: Answer, cx: &mut Context) -> Option<()> {
        let words = cx.words;
        match answer {
            Answer::Coached(report) if self.asked == Some(Question::Profile) => {
                self.profile.take(report, &self.memory());
            }
            Answer::Coached(Report::Progress(percent)) => self.percent = percent,
            Answer::Coached(Report::Reviewed(review)) => {
                let memory = self.memory();
                let review = self.findings.take(review)?;
                memory.keep_review(&self.whole.summary, review);
                if !review.is_provisional() {
                    let (count, story) =
                        (review.findings.len(), story::sentences(review, words).join(" "));
                    cx.announce(&say!(words, findings.finished, count, story));
                }
            }
            Answer::Graded(grades) => {
                let grading = self.grading.as_mut()?;
                self.percent = grades.percent;
                grading.take(grades);
                if let Some(&worst) = grading.decisive().first().filter(|_| grading.leads) {
                    self.replay.reel.go_to(worst, 0.0, cx);
                }
                let accuracy =
                    grading.accuracy().map(|accuracy| say!(words, grades.spoken, accuracy));
                if grading.is_done() {
                    cx.announce(&words.run_on(say!(words, grades.finished), accuracy));
                    self.announce_move(cx);
                }
            }
            Answer::Rated(rating) => {
                cx.announce(&advice::rating_sentence(&rating, words));
                self.rating = Some(rating);
            }
            _ => {}
        }
        None
    }

    fn look_at(&mut self, moves: usize, cx: &Context) {
        self.is_replaying = true;
        self.findings.rest();
        self.replay.reel.go_to(moves, cx.pace, cx);
        self.grading.iter_mut().for_each(|grading| grading.leads = false);
    }

    fn announce_move(&self, cx: &mut Context) {
        let [title, detail] = self.describe_move(cx.words);
        cx.announce(&cx.words.sentences(&title, &detail));
    }

    /// A finding, else the costliest graded move, else one that made a big tile.
    fn target_under(&self, column: usize) -> Act {
        let moves = moves_under(column, self.replay.reel.end.moves);
        let finding = moves.clone().find_map(|index| self.findings.place_of(index));
        let loss = |index| Some((self.grading.as_ref()?.verdict(index)?.share.to_bits(), index));
        let costliest = moves.clone().filter_map(loss).max().map(|(_, index)| index);
        let made =
            self.replay.milestones.iter().map(|it| it.1 - 1).rfind(|index| moves.contains(index));
        match finding.filter(|_| !self.is_replaying) {
            Some(place) => Act::Finding(place),
            None => Act::GoTo(costliest.or(made).unwrap_or(moves.start)),
        }
    }

    /// A game that is no challenge is shared as the position on show.
    fn share(&self, cx: &mut Context) {
        let board = self.replay.reel.game.position().board;
        match self.whole.summary.meta.origin.counts() || board.is_over() {
            true => sharing::share_game(&self.whole, &self.library, cx),
            false => sharing::share_board(board, self.whole.summary.odds, cx),
        }
    }

    /// Playing on from the position after this many moves.
    fn retry(&self, moves: usize) -> Go {
        let reel = &self.replay.reel;
        let from = reel.game.position_at(moves).unwrap_or(reel.end);
        let retry = Retry::new(from, self.whole.summary.odds, Source::Replay);
        Go::Open(Route::Retry(Retry { original: Some(reel.end.score), ..retry }))
    }

    fn resume_button(&self, words: Words) -> Option<Element<Act>> {
        let resume = Go::Play(Start::Stored(self.whole.summary.id));
        (self.whole.game.seed().is_some() && !self.replay.reel.end.board.is_over())
            .then(|| button("resume", say!(words, replay.resume), resume).primary())
    }

    /// How far the `question` has come, or a way to ask it again. `None` if it is not the one open.
    fn status(&self, question: Question, label: &str, cx: &Context) -> Option<Element<Act>> {
        let has_stopped = self.asked == Some(question) && !cx.is_thinking();
        (self.question() == Some(question)).then(|| match has_stopped {
            true => row(vec![
                caption(say!(cx.words, findings.stopped)).growing(),
                button("go-on", say!(cx.words, findings.go_on), Act::GoOn).quiet(),
            ]),
            false => cx.engine_progress().unwrap_or(progress(label, self.percent.min(100).into())),
        })
    }

    fn board(&self, cx: &Context) -> (Board, Drawing) {
        let (reel, palette) = (&self.replay.reel, cx.palette);
        if !self.is_replaying {
            let end = || (reel.end.board, still(&reel.end.board, palette));
            return self.findings.board(cx).unwrap_or_else(end);
        }
        let (board, mut drawing) = (reel.game.position().board, reel.drawing(cx));
        if let Some(step) = reel.next_step().filter(|_| !reel.is_running()) {
            let colors = match self.grading.as_ref().and_then(|it| it.verdict(reel.cursor())) {
                Some(verdict) if verdict.grade >= Grade::Inaccuracy => {
                    mark_direction(&mut drawing, board.size(), verdict.best, palette.advice());
                    palette.fault()
                }
                _ => (palette.button, palette.ground),
            };
            mark_direction(&mut drawing, board.size(), step.direction, colors);
        }
        (board, drawing)
    }

    /// A title for the move at the cursor, and what there is to say of it.
    fn describe_move(&self, words: Words) -> [String; 2] {
        let (reel, standing) = (&self.replay.reel, self.replay.standing(words));
        let Some(step) = reel.next_step() else {
            return [say!(words, replay.end).into(), standing];
        };
        let (number, direction) =
            (story::move_number(reel.cursor() as u32), words.direction(step.direction));
        let title = say!(words, replay.numbered, number, direction);
        let Some((grading, verdict)) =
            self.grading.as_ref().and_then(|it| Some((it, it.verdict(reel.cursor())?)))
        else {
            return [title, standing];
        };
        let is_doubted = self.findings.place_of(reel.cursor()).is_some()
            || strays(&reel.game.position().board, step.direction, verdict.best);
        let grade = say!(words, terms.grade, at = verdict.grade as usize);
        [format!("{title} · {grade}"), grading.explain(verdict, is_doubted, words)]
    }

    fn coach_tab(&self, layout: &mut Layout<Act>, cx: &Context) {
        let (words, findings, end) = (cx.words, &self.findings, &self.replay.reel.end);
        let working = say!(words, findings.working, at = findings.current().is_some().into());
        let mut status = self.status(Question::Review, working, cx);
        layout.body = match findings.current().map(|finding| finding.lesson.move_index) {
            Some(index) => {
                let puzzle =
                    Go::Open(Route::Puzzles(Puzzles::Finding(self.whole.summary.id, index)));
                findings.body([puzzle, self.retry(index as usize)], cx).unwrap_or_default()
            }
            None if findings.is_final() => vec![body(say!(words, findings.none)).centered()],
            None => [body(&self.teaser).centered()].into_iter().chain(status.take()).collect(),
        };
        let mut story = vec![heading(&story::headline(end, words))];
        let sentences = findings.review.iter().flat_map(|review| story::sentences(review, words));
        story.extend(sentences.map(|sentence| body(&sentence)).chain(status));
        let to_break = findings.review.as_ref().and_then(|review| review.broke).map(|broke| {
            button("break", say!(words, findings.see_break), Act::GoTo(broke.move_index as usize))
        });
        let again = || {
            button(
                "new-game",
                say!(words, titles.new_game),
                Go::Play(Start::New(self.whole.game.rules())),
            )
        };
        story.push(even_row(
            to_break.into_iter().chain([self.resume_button(words).unwrap_or_else(again)]).collect(),
        ));
        if teaches_the_coach(&self.whole.summary) {
            story
                .push(button("learn", say!(words, findings.learn), Go::Open(Route::Learn)).quiet());
        }
        layout.aside = Vec::from_iter(findings.list(cx).into_iter().chain([card(story)]));
        if let Some(review) = findings.review.as_ref().filter(|_| findings.is_final()) {
            let marks =
                Vec::from_iter(review.findings.iter().map(|it| it.lesson.move_index as usize));
            let cursor = findings.shown.map_or(end.moves, |index| index as usize);
            let chart = Curve::of_review(review, words)
                .and_then(|it| it.card(end.moves, &marks, cursor, cx));
            layout.aside.splice(..0, chart);
            layout.aside.push(caption(say!(words, findings.basis, at = review.basis as usize)));
        }
    }

    fn replay_tab(&self, layout: &mut Layout<Act>, cx: &Context) {
        let (words, reel, cursor) = (cx.words, &self.replay.reel, self.cursor());
        let (board, [title, detail]) = (reel.game.position().board, self.describe_move(words));
        let mut about_move = vec![heading(&title), body(&detail)];
        if self.is_comparing && !board.is_over() {
            let rating = self.rating.filter(|_| self.asked == Some(Question::Rating(cursor)));
            let waiting = match self.question() {
                None => say!(words, replay.when_paused),
                Some(Question::Grades) => say!(words, replay.after_grading),
                _ if cx.is_thinking() => say!(words, practice.thinking),
                _ => "",
            };
            about_move.push(match rating {
                Some(rating) => advice::rating_meters(&rating, &board, words),
                None => even_row(vec![cx.engine_progress().unwrap_or(caption(waiting).centered())]),
            });
        }
        let again = button("try-again", say!(words, replay.try_again), self.retry(cursor))
            .enabled_if(!board.is_over());
        about_move.push(even_row(self.resume_button(words).into_iter().chain([again]).collect()));
        let compare = say!(words, replay.compare, at = self.is_comparing.into());
        let grade = say!(words, grades.toggle, at = self.grading.is_some().into());
        about_move.push(even_row(vec![
            button("grades", grade, Act::ToggleGrades).quiet().enabled_if(reel.end.moves > 0),
            button("compare", compare, Act::ToggleComparison).quiet(),
        ]));
        // The controls that are pressed again and again come before all that changes height.
        layout.body = self.replay.transport(title, words).into();
        layout.body.extend(self.grading.as_ref().map(|grading| grading.jumps(cursor, words)));
        layout.body.extend(self.status(Question::Grades, say!(words, grades.working), cx));
        layout.body.push(card(about_move));

        let health = self.grading.as_ref().map(|it| Curve::of_grades(it, &self.replay, words));
        let marks = self.grading.as_ref().map_or(&[][..], Grading::decisive);
        layout.aside.extend(health.as_ref().unwrap_or(&self.timeline).card(
            reel.end.moves,
            marks,
            cursor,
            cx,
        ));
        layout
            .aside
            .extend(self.grading.as_ref().map(|grading| card(grading.summary(cursor, words))));
        layout.aside.extend(self.replay.milestones(&self.splits, cx));
        layout.aside.push(game_card::view(&self.whole, cx));
    }
}

impl Screen for Analysis {
    type Action = Act;
    const MANNER: Manner = Manner::page("analysis");

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        let was_running = self.replay.reel.pause();
        match act {
            Act::Tab(0) => self.is_replaying = false,
            // The replay takes up from the finding on show.
            Act::Tab(_) if !self.is_replaying => {
                self.look_at(self.findings.shown.map_or(self.cursor(), |index| index as usize), cx);
            }
            Act::Tab(_) => {}
            Act::Finding(place) => self.findings.show(place, cx)?,
            Act::Watch(side) => self.findings.toggle(side, cx)?,
            Act::GoTo(moves) => {
                self.look_at(moves, cx);
                self.announce_move(cx);
            }
            // A slider speaks for itself.
            Act::Scrub(moves) => self.look_at(moves, cx),
            Act::Column(column) => return self.update(self.target_under(column), cx),
            Act::Decisive(rank) => {
                return self.update(Act::GoTo(*self.grading.as_ref()?.decisive().get(rank)?), cx);
            }
            Act::TogglePlayback if was_running => self.announce_move(cx),
            Act::TogglePlayback => {
                self.look_at(self.cursor(), cx);
                self.replay.run(self.replay.speed, cx);
            }
            Act::Speed(speed) => self.replay.run(speed, cx),
            Act::ToggleComparison => self.is_comparing = !self.is_comparing,
            Act::ToggleGrades => {
                let fresh = Grading::new(self.replay.reel.end.moves, true);
                self.grading = self.grading.is_none().then_some(fresh);
            }
            Act::GoOn => self.asked = None,
            Act::Odds(index) => {
                let mut whole = self.whole.clone();
                self.library.games().set_odds(&mut whole, Odds::ALL[index]);
                cx.stop_thinking();
                *self = Self::new(self.library.clone(), whole, self.place(), cx);
            }
            Act::Owner(whose) => {
                self.whole.summary.is_own = whose == 0;
                self.library.games().note(self.whole.summary.id, &Own(whose == 0));
                cx.stop_thinking();
                self.asked = None;
            }
            Act::Share => self.share(cx),
            Act::SaveReplay => game_card::save_replay(&self.whole, cx)?,
            Act::CopyReplay => sharing::copy(game_card::export(&self.whole)?, cx),
        }
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown | Signal::Refresh
                if !self.library.games().may_have(self.whole.summary.id) =>
            {
                return Some(Go::Back);
            }
            Signal::Shown => self.asked = None,
            Signal::Refresh if self.asked == Some(Question::Profile) => {
                self.profile.go_on(&self.memory(), cx)
            }
            // The board stays where the player left it.
            Signal::Covered => {
                self.replay.reel.pause();
                self.findings.rest();
                self.grading.as_mut()?.leads = false;
            }
            Signal::Tick => {
                self.replay.tick(cx);
                self.findings.tick(cx);
            }
            Signal::Answer(answer) => self.take(answer, cx)?,
            Signal::Settled => {
                let awaits_own = self.findings.shown.is_some() && !self.findings.is_final();
                if !self.is_replaying && self.findings.current().is_none() && !awaits_own {
                    self.findings.show(0, cx);
                }
                match (self.question(), self.asked) {
                    (Some(question), asked) if asked != Some(question) => {
                        _ = self.ask(question, cx)
                    }
                    // A review goes on behind the replay.
                    (None, Some(Question::Grades | Question::Rating(_))) => {
                        cx.stop_thinking();
                        self.asked = None;
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        None
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Act> {
        use Direction::{Down, Left, Right, Up};
        let mistakes = self.grading.as_ref().map(|grading| grading.neighbours(self.cursor()));
        Some(match (shortcut, self.is_replaying) {
            (Shortcut::Arrow(Left), false) => Act::Finding(self.findings.place()?.checked_sub(1)?),
            (Shortcut::Arrow(Right), false) => Act::Finding(self.findings.place()? + 1),
            (Shortcut::Arrow(Up), false) => Act::Watch(0),
            (Shortcut::Arrow(Down), false) => Act::Watch(1),
            (Shortcut::Arrow(Left), true) => Act::GoTo(self.cursor().saturating_sub(1)),
            (Shortcut::Arrow(Right), true) => Act::GoTo(self.cursor() + 1),
            (Shortcut::Arrow(Up), true) => Act::GoTo(mistakes?[0]?),
            (Shortcut::Arrow(Down), true) => Act::GoTo(mistakes?[1]?),
            (Shortcut::Home, _) => Act::GoTo(0),
            (Shortcut::End, _) => Act::GoTo(usize::MAX),
            _ => return None,
        })
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Analysis(self.whole.summary.id, self.place()))
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        earliest(&[self.replay.reel.wake_at(cx), self.findings.wake_at(cx)])
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let (words, (board, drawing)) = (cx.words, self.board(cx));
        let mut layout = Layout::page(words, say!(words, common.review));
        (layout.stage, layout.part) =
            (Some(board_picture(words, &board, drawing, None)), self.is_replaying.into());
        if self.replay.reel.end.moves > 0 {
            let tabs = [0, 1].map(|at| say!(words, findings.tabs, at));
            let tabs = choice(
                "tab",
                say!(words, findings.show),
                &tabs,
                self.is_replaying.into(),
                Act::Tab,
            );
            layout.beside_title(tabs.compact());
        }
        match self.is_replaying {
            true => self.replay_tab(&mut layout, cx),
            false => self.coach_tab(&mut layout, cx),
        }
        layout
    }
}
