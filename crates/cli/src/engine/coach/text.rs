//! The coach's findings, for people.

use std::io::{Result, Write};

use tilewise_jobs::coaching::{Basis, Lesson, Profile, Review};
use tilewise_rules::face_value;
use tilewise_words::reasons::{self, chance as percent};
use tilewise_words::{Words, say, story};

use super::games::Game;
use crate::replay::grid;

/// A habit that is worth less than this, in permille, is within the noise of its measure.
const HELPFUL: u32 = 1050;

pub(super) fn write_report(
    out: &mut impl Write,
    profile: Option<&Profile>,
    games: &[Game],
    reviews: &[Review],
) -> Result<()> {
    match profile {
        Some(profile) => write_profile(out, profile)?,
        None => writeln!(out, "There are too few moves on 4x4 to tell your level or habits.")?,
    }
    for (game, review) in games.iter().zip(reviews) {
        let end = game.played.transcript.end();
        let size = end.board.size().name();
        writeln!(out, "\n== {}: {size}, {} moves, score {}", game.file, end.moves, end.score)?;
        for sentence in story::sentences(review, Words::english()) {
            writeln!(out, "{sentence}")?;
        }
        for lesson in &review.lessons {
            write_lesson(out, lesson, review.basis)?;
        }
    }
    Ok(())
}

fn write_profile(out: &mut impl Write, profile: &Profile) -> Result<()> {
    let chance = |&(tile, chance): &(u8, u16)| format!("{}: {}", face_value(tile), percent(chance));
    let chances: Vec<String> = profile.reached.iter().map(chance).collect();
    let level = profile.level.name();
    writeln!(out, "Level    {level}, with a mean score of about {}", profile.mean_score)?;
    writeln!(out, "Chances  {}", chances.join(", "))?;
    let Some(first) = profile.habits.first() else {
        return writeln!(
            out,
            "You are too strong to imitate, so the figures below are the engine's."
        );
    };
    if first.worth >= HELPFUL {
        writeln!(
            out,
            "Work on  {}",
            say!(Words::english(), habits.tip, at = first.habit as usize)
        )?;
    }
    writeln!(out, "\nHabit   Score with it  Chance of 2048  Missed")?;
    for advice in &profile.habits {
        let (name, worth) = (advice.habit.name(), format!("x{:.2}", f64::from(advice.worth) / 1e3));
        let (chance, rate) = (percent(advice.chance_of_2048), advice.rate);
        writeln!(out, "{name:8}{worth:15}{chance:16}{} of {}", rate.offences, rate.opportunities)?;
    }
    Ok(())
}

fn write_lesson(out: &mut impl Write, lesson: &Lesson, basis: Basis) -> Result<()> {
    let (played, better) = (lesson.played.name(), lesson.better.name());
    write!(out, "\nMove {}: {better} was better than {played}", lesson.move_index + 1)?;
    match (lesson.gain(), basis) {
        (0, _) => writeln!(out, ".")?,
        (gain, Basis::Player) => writeln!(out, ", by about {gain} of your points.")?,
        (gain, Basis::Engine) => writeln!(out, ", by about {gain} points if the engine plays on.")?,
        (gain, Basis::Exact) => writeln!(out, ", by {gain} points with perfect play.")?,
    }
    writeln!(out, "{}", reasons::explain(lesson, lesson.played, true, Words::english()))?;
    if lesson.goal > 0 {
        let [worse, higher] = [lesson.played, lesson.better]
            .map(|direction| percent(lesson.choices[direction].map_or(0, |choice| choice.chance)));
        let goal = face_value(lesson.goal);
        writeln!(
            out,
            "Your chance of {goal} is {worse} after {played}, and {higher} after {better}."
        )?;
    }
    writeln!(out, "{}   {}", grid(&lesson.board), lesson.board.code())
}
