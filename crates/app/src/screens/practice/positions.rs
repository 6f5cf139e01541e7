//! The sheet that offers the shipped positions, and stages of the player's own games.

use alloc::{format, vec::Vec};

use tilewise_course::Exercise;
use tilewise_library::{Games, Wait};
use tilewise_rules::{Odds, Size, face_value};
use tilewise_words::say;

use crate::context::Context;
use crate::element::NoAction;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::widgets::{caption, item, list, tile_badge};

/// Stages are cut from so many of the longest games, among so many of the latest.
const GAMES: (usize, usize) = (2, 50);
/// The last of a game are the hardest.
const STAGES_PER_GAME: usize = 3;

struct Stage {
    exercise: Exercise,
    odds: Odds,
    moves: usize,
    /// Of the whole game.
    score: u64,
}

pub(crate) struct Positions(Vec<Stage>);

impl Positions {
    pub(crate) fn read(games: &Games) -> Wait<Self> {
        let mut own = games.list()?;
        own.retain(|game| {
            game.is_own && game.meta.origin.counts() && game.rules().size == Size::STANDARD
        });
        own.truncate(GAMES.1);
        let mut stages = Vec::new();
        let longest = core::iter::from_fn(|| {
            let place = (0..own.len()).max_by_key(|&it| own[it].position.moves)?;
            Some(own.swap_remove(place).id)
        });
        for whole in games.several(&Vec::from_iter(longest.take(GAMES.0)))? {
            let (odds, score, first) =
                (whole.summary.odds, whole.summary.position.score, whole.game.first().moves);
            let last =
                Exercise::stages(&whole.game.transcript()).into_iter().rev().take(STAGES_PER_GAME);
            stages.extend(last.rev().map(|(moves, exercise)| Stage {
                exercise,
                odds,
                moves: first + moves,
                score,
            }));
        }
        Ok(Self(stages))
    }
}

/// What the sheet's result stands for. A stage brings the odds of its game.
pub(super) fn picked(place: usize, games: &Games) -> Option<(Exercise, Option<Odds>)> {
    let Some(own) = place.checked_sub(Exercise::shipped().count()) else {
        return Some((Exercise::shipped().nth(place)?, None));
    };
    Positions::read(games).ok()?.0.get(own).map(|stage| (stage.exercise, Some(stage.odds)))
}

impl Screen for Positions {
    type Action = NoAction;
    const MANNER: Manner = Manner::sheet("positions-sheet");

    fn update(&mut self, action: NoAction, _: &mut Context) -> Option<Go> {
        match action {}
    }

    fn view(&self, cx: &Context) -> Layout<NoAction> {
        let (words, shipped) = (cx.words, Exercise::shipped().count());
        let entry = |at: usize, goal, texts: (&str, &str)| {
            item(&format!("position-{at}"), tile_badge(goal, cx.palette), texts, Go::Return(at))
        };
        let named = |(at, it): (usize, Exercise)| {
            entry(at, it.goal, (say!(words, positions.name, at), say!(words, positions.tip, at)))
        };
        let own = |(at, stage): (usize, &Stage)| {
            let Exercise { board, goal } = stage.exercise;
            let title = say!(
                words,
                positions.stage,
                tile = face_value(goal),
                top = face_value(board.top_exponent() + 1)
            );
            let detail = say!(
                words,
                positions.stage_of,
                number = stage.moves,
                score = words.score(stage.score)
            );
            entry(shipped + at, goal, (&title, &detail))
        };
        let mut entries: Vec<_> = Exercise::shipped().enumerate().map(named).collect();
        entries.extend(self.0.iter().enumerate().map(own));
        let mut body = Vec::new();
        for (at, first) in Exercise::GROUPS
            .into_iter()
            .chain([shipped])
            .collect::<Vec<_>>()
            .into_iter()
            .enumerate()
            .rev()
        {
            let group = entries.split_off(first);
            if !group.is_empty() {
                body.splice(..0, [caption(say!(words, positions.group, at)), list(group)]);
            }
        }
        Layout::sheet(say!(words, positions.title), body)
    }
}
