//! The coach's findings, for people.

use std::io::{Result, Write};

use tilewise_jobs::coaching::{Profile, Review};
use tilewise_rules::face_value;
use tilewise_words::reasons::chance as percent;
use tilewise_words::{Words, course, story};

use super::games::Game;
use crate::replay::grid;

pub(super) fn write_review(out: &mut impl Write, game: &Game, review: &Review) -> Result<()> {
    let (end, words) = (game.played.transcript.end(), Words::english());
    let size = end.board.size().name();
    writeln!(out, "\n== {}: {size}, {} moves, score {}", game.file, end.moves, end.score)?;
    for sentence in story::sentences(review, words) {
        writeln!(out, "{sentence}")?;
    }
    for finding in &review.findings {
        writeln!(out, "\n{}\n{}", story::title(finding, words), story::finding(finding, words))?;
        if let Some(cost) = story::cost(finding, review.basis, words) {
            writeln!(out, "{cost}")?;
        }
        writeln!(out, "{}   {}", grid(&finding.lesson.board), finding.lesson.board.code())?;
    }
    Ok(())
}

pub(super) fn write_profile(out: &mut impl Write, profile: Option<&Profile>) -> Result<()> {
    let Some(profile) = profile else {
        return writeln!(out, "There are too few moves on 4x4 to tell your level or habits.");
    };
    let chance = |&(tile, chance): &(u8, u16)| format!("{}: {}", face_value(tile), percent(chance));
    let chances: Vec<String> = profile.reached.iter().map(chance).collect();
    let level = profile.level.name();
    writeln!(out, "Level    {level}, with a mean score of about {}", profile.mean_score)?;
    writeln!(out, "Chances  {}", chances.join(", "))?;
    if profile.habits.is_empty() {
        return writeln!(
            out,
            "You are too strong to imitate, so the figures below are the engine's."
        );
    }
    if let Some(habit) = profile.step {
        let (name, words) = (habit.name(), Words::english());
        writeln!(out, "Work on  {name}: {}", course::rule(habit, profile.home, words))?;
    }
    writeln!(out, "\nHabit       Score with it  Chance of 2048  Missed")?;
    for advice in profile.habits.iter().filter(|advice| advice.rate.opportunities > 0) {
        let (name, worth) = (advice.habit.name(), format!("x{:.2}", f64::from(advice.worth) / 1e3));
        let (chance, rate) = (percent(advice.chance_of_2048), advice.rate);
        writeln!(out, "{name:12}{worth:15}{chance:16}{} of {}", rate.offences, rate.opportunities)?;
    }
    Ok(())
}
