//! The page itself.

use alloc::{format, vec, vec::Vec};

use tilewise_jobs::{Answer, Findings, Job, Stage};
use tilewise_library::{Library, Split, WholeGame};
use tilewise_rules::{Direction, Odds, replay};
use tilewise_words::say;

use super::act::Act;
use super::cards::Cards;
use super::comparison::Comparison;
use super::grading::Grading;
use super::playback::Playback;
use super::timeline::Timeline;
use super::{controls, grades, splits};
use crate::context::Context;
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen, Shortcut, Signal};
use crate::sharing;
use crate::widgets::{button, stat};

pub(crate) struct Study {
    library: Library,
    whole: WholeGame,
    playback: Playback,
    timeline: Timeline,
    splits: Vec<Split>,
    grading: Option<Grading>,
    comparison: Comparison,
}

impl Study {
    pub(crate) fn new(
        library: Library,
        whole: WholeGame,
        is_graded: bool,
        cursor: Option<usize>,
    ) -> Self {
        let mut playback = Playback::new(&whole);
        let moves = playback.end.moves;
        let grading = (is_graded && moves > 0).then(|| Grading::new(moves, cursor.is_none()));
        let (timeline, splits) = (Timeline::new(&playback), whole.splits());
        playback.game.seek(cursor.unwrap_or(moves));
        Self {
            library,
            whole,
            playback,
            timeline,
            splits,
            grading,
            comparison: Comparison::default(),
        }
    }

    fn cards<'a>(&'a self, cx: &'a Context) -> Cards<'a> {
        let verdict = self.grading.as_ref().and_then(|it| it.verdict(self.playback.cursor()));
        let worth = self.grading.as_ref().and_then(|it| it.trust).unwrap_or_default().worth;
        Cards { playback: &self.playback, verdict, worth, cx }
    }

    fn announce_position(&self, cx: &mut Context) {
        let cards = self.cards(cx);
        let speech = cx.words.sentences(&cards.move_title(), &cards.move_detail());
        cx.announce(&speech);
    }

    fn grade(&mut self, leads: bool, cx: &mut Context) {
        self.grading = Some(Grading::new(self.playback.end.moves, leads));
        self.comparison.forget();
        let odds = self.playback.game.rules().odds;
        cx.think(Job::Review { transcript: self.playback.transcript(), odds });
    }

    fn take_findings(&mut self, findings: Findings, cx: &mut Context) -> Option<()> {
        let grading = self.grading.as_mut()?;
        grading.take(findings, self.playback.game.rules().size);
        if let Some(&worst) = grading.decisive.first().filter(|_| grading.leads) {
            self.playback.game.seek(worst);
            self.playback.animation = None;
        }
        if grading.stage == Stage::Done {
            let accuracy =
                grading.accuracy().map(|accuracy| say!(cx.words, grades.spoken, accuracy));
            cx.announce(&cx.words.run_on(say!(cx.words, grades.finished), accuracy));
            self.announce_position(cx);
        }
        None
    }

    /// A game that is no challenge is shared as the position on show.
    fn share(&self, cx: &mut Context) {
        let Playback { meta, game, .. } = &self.playback;
        if meta.origin.counts() || game.position().board.is_over() {
            sharing::share_game(&self.whole, &self.library, cx);
        } else {
            sharing::share_board(game.position().board, game.rules().odds, cx);
        }
    }

    fn save_replay(&self, cx: &mut Context) -> Option<()> {
        let Playback { meta, game, end, .. } = &self.playback;
        let (day, size) = (cx.day_of(meta.updated).text(), game.rules().size.name());
        let name = format!("tilewise-{day}-{size}-{}.vrs", end.score);
        sharing::save_file(name, replay::file_bytes(&self.playback.export()?), cx);
        None
    }

    fn look_at(&mut self, moves: usize, cx: &Context) {
        self.playback.go_to(moves, cx);
        self.grading.iter_mut().for_each(|grading| grading.leads = false);
    }
}

impl Screen for Study {
    type Action = Act;
    const MANNER: Manner = Manner::page("study");

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        let (was_running, mut target) = (self.playback.pause(), None);
        match act {
            Act::GoTo(moves) => target = Some(moves),
            // A slider speaks for itself.
            Act::Scrub(moves) => self.look_at(moves, cx),
            Act::Decisive(rank) => target = self.grading.as_ref()?.decisive.get(rank).copied(),
            Act::Timeline(bar) => target = self.timeline.target(bar),
            Act::Health(column) => {
                let moves = self.playback.end.moves;
                target = Some(grades::health_target(self.grading.as_ref()?, moves, column));
            }
            Act::Speed(speed) => {
                self.playback.speed = speed;
                self.playback.run(cx);
            }
            Act::ToggleComparison => {
                self.comparison.toggle(cx);
            }
            Act::TogglePlayback => target = (!was_running).then(|| self.playback.run(cx)),
            Act::Grade => self.grade(true, cx),
            Act::StopGrading => {
                cx.stop_thinking();
                self.grading.as_mut()?.is_cancelled = true;
            }
            Act::Odds(index) => {
                let mut whole = self.whole.clone();
                self.library.games().set_odds(&mut whole, Odds::ALL[index]);
                cx.stop_thinking();
                *self = Self::new(
                    self.library.clone(),
                    whole,
                    self.grading.is_some(),
                    Some(self.playback.cursor()),
                );
                return self.hear(Signal::Shown, cx);
            }
            Act::Share => self.share(cx),
            Act::SaveReplay => self.save_replay(cx)?,
            Act::CopyReplay => sharing::copy(self.playback.export()?, cx),
        }
        self.look_at(target?, cx);
        self.announce_position(cx);
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown | Signal::Refresh if !self.library.games().may_have(self.playback.id) => {
                return Some(Go::Back);
            }
            Signal::Shown => {
                self.comparison.forget();
                let grading = self.grading.as_ref();
                let unfinished =
                    grading.filter(|it| it.stage != Stage::Done && !it.is_cancelled)?;
                self.grade(unfinished.leads, cx);
            }
            // The board stays where the player left it.
            Signal::Covered => {
                self.playback.pause();
                self.grading.as_mut()?.leads = false;
            }
            Signal::Settled => self.comparison.follow(&self.playback, cx),
            Signal::Answer(Answer::Rated(rating)) => {
                self.comparison.take(rating, cx);
            }
            Signal::Tick => self.playback.tick(cx),
            Signal::Answer(Answer::Reviewed(findings)) => self.take_findings(findings, cx)?,
            _ => {}
        }
        None
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Act> {
        Some(Act::GoTo(match shortcut {
            Shortcut::Arrow(Direction::Right) => self.playback.cursor() + 1,
            Shortcut::Arrow(Direction::Left) => self.playback.cursor().saturating_sub(1),
            Shortcut::Home => 0,
            Shortcut::End => usize::MAX,
            _ => return None,
        }))
    }

    fn bookmark(&self) -> Option<Route> {
        let (id, cursor) = (self.playback.id, Some(self.playback.cursor()));
        Some(if self.grading.is_some() {
            Route::Grades(id, cursor)
        } else {
            Route::Replay(id, cursor)
        })
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        self.playback.wake_at(cx)
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let (words, playback, cards) = (cx.words, &self.playback, self.cards(cx));
        let title = match self.grading {
            Some(_) => say!(words, grades.title),
            None => say!(words, study.replay),
        };
        let mut layout = Layout { stage: Some(cards.board()), ..Layout::page(words, title) };
        // The controls that are pressed again and again come before all that changes height.
        layout.body = vec![
            controls::transport(playback, cards.move_title(), words),
            controls::speeds_or_jumps(playback, words),
        ];
        let move_card = cards.move_card(self.comparison.view(playback, cx));
        if let Some(grading) = &self.grading {
            let accuracy = grading.accuracy().unwrap_or_else(|| "–".into());
            if grading.holds_all_grades() {
                layout.beside_title(stat(say!(words, grades.accuracy), accuracy));
            }
            let is_under_way = cx.is_thinking() && !self.comparison.has_the_engine();
            layout.body.push(grades::jumps(grading, playback, words));
            layout.body.extend(grades::lead(grading, is_under_way, playback, cx));
            layout.body.push(move_card);
            layout.body.extend(grades::summary(grading, playback, cx));
        } else {
            let review = Go::Open(Route::Review(playback.id));
            let review = button("review", say!(words, common.review), review).primary();
            layout.beside_title(review.enabled_if(playback.end.moves > 0));
            layout.body.push(move_card);
            layout.body.extend(self.timeline.card(playback, cx));
        }
        layout.body.extend(splits::splits(playback, &self.splits, cx));
        layout.body.push(cards.game_card());
        layout
    }
}
