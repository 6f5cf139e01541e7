//! A whole game to move through, with its times and its big tiles.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_library::Split;
use tilewise_rules::{Game, face_value};
use tilewise_words::{Words, duration, grouped, listed, say, split_time, tenths};

use super::act::Act;
use super::reel::{Reel, STEP_MS};
use crate::context::Context;
use crate::element::Element;
use crate::view::Icon;
use crate::widgets::{
    button, choice, even_row, heading, icon_button, item, list, row, slider, tile_badge,
};

/// How many times faster than the usual speed. After these comes real time.
const SPEEDS: [u8; 3] = [1, 5, 50];
/// Smaller tiles come too quickly to be worth a jump.
const FIRST_MILESTONE: u8 = 6;

pub(super) struct Replay {
    pub reel: Reel,
    /// Each new top tile, and the move count at which it stands on the board.
    pub milestones: Vec<(u8, usize)>,
    /// Of each move, in milliseconds. Empty if none is known.
    pub times: Vec<Option<u32>>,
    /// The play time after each number of moves, for as long as every move has a time.
    clock: Vec<u64>,
    pub speed: usize,
}

impl Replay {
    /// At the end of the moves up to the game's undo cursor.
    pub(super) fn new(game: &Game, times: &[Option<u32>]) -> Self {
        let transcript = game.transcript();
        let mut reel = Reel::new(*game.first(), game.rules().odds, &transcript.steps);
        reel.game.seek(reel.end.moves);
        let (mut milestones, mut top) =
            (Vec::new(), transcript.start.top_exponent().max(FIRST_MILESTONE - 1));
        for position in transcript.positions() {
            if position.board.top_exponent() > top {
                top += 1;
                milestones.push((top, position.moves));
            }
        }
        let times: Vec<_> =
            if times.iter().any(|&ms| ms > Some(0)) { times.into() } else { Vec::new() };
        let mut clock = Vec::from_iter(times.first().map(|_| 0));
        // Replay files give the first move no time.
        for ms in times.iter().enumerate().map_while(|(index, ms)| ms.or((index == 0).then_some(0)))
        {
            clock.push(clock[clock.len() - 1] + u64::from(ms));
        }
        Self { reel, milestones, times, clock, speed: 0 }
    }

    /// From the start, if the end has been reached.
    pub(super) fn run(&mut self, speed: usize, cx: &Context) {
        self.speed = speed;
        if self.reel.next_step().is_none() {
            self.reel.go_to(0, 0.0, cx);
        }
        let first = stay_ms(self.speed, &self.times, self.reel.cursor());
        self.reel.run_after(first.min(STEP_MS / 2.0), cx);
    }

    pub(super) fn tick(&mut self, cx: &Context) {
        self.reel.tick(&|moves| stay_ms(self.speed, &self.times, moves), cx.pace, cx);
    }

    /// The score so far, and the times where they are known.
    pub(super) fn standing(&self, words: Words) -> String {
        let mut facts = vec![words.score(self.reel.game.position().score)];
        facts.extend(self.clock.get(self.reel.cursor()).copied().map(duration));
        let took = self.times.get(self.reel.cursor()).copied().flatten().filter(|&ms| ms > 0);
        facts.extend(took.map(|ms| say!(words, replay.took, seconds = tenths(ms.into()))));
        listed(&facts)
    }

    /// `place` is the position on show, in words.
    pub(super) fn transport(&self, place: String, words: Words) -> [Element<Act>; 2] {
        let (cursor, moves, is_running) =
            (self.reel.cursor(), self.reel.end.moves, self.reel.is_running());
        let (play, icon) = match is_running {
            true => (say!(words, replay.pause), Icon::Pause),
            false => (say!(words, replay.play), Icon::Play),
        };
        let step = |id, label, icon, to: usize| {
            icon_button(id, label, icon, Act::GoTo(to)).enabled_if(to <= moves)
        };
        let jump = |(label, by): (&str, isize)| {
            let to = cursor.saturating_add_signed(by).min(moves);
            button(&format!("jump{by}"), label, Act::GoTo(to)).enabled_if(to != cursor)
        };
        let jumps = [("−100", -100), ("−10", -10), ("+10", 10), ("+100", 100)];
        [
            row(vec![
                icon_button("playback", play, icon, Act::TogglePlayback).enabled_if(moves > 0),
                slider("scrub", say!(words, replay.slider), (cursor, moves), place, Act::Scrub)
                    .growing(),
                step(
                    "previous",
                    say!(words, replay.previous),
                    Icon::Previous,
                    cursor.wrapping_sub(1),
                ),
                step("next", say!(words, replay.next), Icon::Next, cursor + 1),
            ]),
            // Only one of the two is of use at a time, so they share a line.
            even_row(if is_running { vec![self.speeds(words)] } else { jumps.map(jump).into() }),
        ]
    }

    fn speeds(&self, words: Words) -> Element<Act> {
        let factors = SPEEDS.map(|speed| format!("{speed}×"));
        let mut names: Vec<&str> = factors.iter().map(String::as_str).collect();
        names.extend((!self.times.is_empty()).then(|| say!(words, replay.real_time)));
        choice("playback-speed", say!(words, replay.speed), &names, self.speed, Act::Speed)
            .compact()
    }

    /// The big tiles. `splits` are those that were kept in play: an import has only its moves' times.
    pub(super) fn milestones(&self, splits: &[Split], cx: &Context) -> Vec<Element<Act>> {
        let words = cx.words;
        let entry = |&(tile, moves): &(u8, usize)| {
            let split = splits.iter().find(|split| split.tile == tile);
            let mut facts = vec![say!(words, grades.numbered, number = grouped(moves as u64))];
            facts.extend(split.and_then(|split| split.gap()).map(|gap| match gap < 0 {
                true => say!(words, replay.ahead, seconds = tenths(gap.unsigned_abs())),
                false => say!(words, replay.behind, seconds = tenths(gap.unsigned_abs())),
            }));
            let (badge, value) = (tile_badge(tile, cx.palette), face_value(tile));
            let title = match split.and_then(|split| split.ms).or(self.clock.get(moves).copied()) {
                Some(ms) => say!(words, replay.split, tile = value, time = split_time(ms)),
                None => format!("{value}"),
            };
            item(&format!("milestone-{tile}"), badge, (&title, &listed(&facts)), Act::GoTo(moves))
        };
        match &self.milestones[..] {
            [] => Vec::new(),
            all => {
                vec![heading(say!(words, replay.milestones)), list(all.iter().map(entry).collect())]
            }
        }
    }
}

/// How long the position after this many moves stays on show.
fn stay_ms(speed: usize, times: &[Option<u32>], moves: usize) -> f64 {
    match SPEEDS.get(speed) {
        Some(&speed) => STEP_MS / f64::from(speed),
        None => times.get(moves).copied().flatten().map_or(STEP_MS, f64::from),
    }
}
