//! The coach's findings, for programs.

use serde_json::{Map, Value, json};
use tilewise_jobs::coaching::{Basis, Habit, HabitAdvice, Lesson, Profile, Review, Turn};
use tilewise_rules::face_value;

use super::games::Game;
use tilewise_words::{Words, reasons};

pub(super) fn report(
    profile: Option<&Profile>,
    games: &[Game],
    reviews: &[Review],
    skipped: &[(String, String)],
) -> Value {
    let habits = profile.iter().flat_map(|profile| &profile.habits);
    json!({
        "model": profile.map(model),
        "habits": Value::from_iter(habits.map(habit)),
        "games": Value::from_iter(games.iter().zip(reviews).map(game)),
        "skipped": Value::from_iter(skipped.iter().map(|(file, cause)| json!({"file": file, "cause": cause}))),
    })
}

fn share(permille: impl Into<f64>) -> f64 {
    permille.into() / 1e3
}

fn model(profile: &Profile) -> Value {
    let entry = |&(tile, chance): &(u8, u16)| (face_value(tile).to_string(), share(chance).into());
    json!({
        "mean_score": profile.mean_score,
        "reached": Map::from_iter(profile.reached.iter().map(entry)),
        "level": profile.level.name(),
    })
}

fn habit(advice: &HabitAdvice) -> Value {
    let example = |(game, example): &(u32, Lesson)| {
        let mut example = lesson(example);
        example["game"] = json!(game);
        example
    };
    json!({
        "name": advice.habit.name(),
        "worth": share(advice.worth),
        "chance_of_2048": share(advice.chance_of_2048),
        "rate": advice.rate,
        "examples": Value::from_iter(advice.examples.iter().map(example)),
    })
}

fn game((game, review): (&Game, &Review)) -> Value {
    let end = game.played.transcript.end();
    let rates = Habit::ALL.into_iter().zip(review.rates);
    let chart = review.chart.iter().map(|point| {
        let tile = (point.tile > 0).then(|| face_value(point.tile));
        json!({"move": point.move_index, "tile": tile, "chance": share(point.chance)})
    });
    json!({
        "file": game.file,
        "size": end.board.size().name(),
        "odds": game.played.odds.name(),
        "moves": end.moves,
        "score": end.score,
        "basis": match review.basis {
            Basis::Player => "player",
            Basis::Engine => "engine",
            Basis::Exact => "exact",
        },
        "turn": match review.turn {
            Turn::Lesson(_) => "lesson",
            Turn::BadLuck { .. } => "bad_luck",
            Turn::Gradual => "gradual",
            Turn::Unfinished => "unfinished",
        },
        "lessons": Value::from_iter(review.lessons.iter().map(lesson)),
        "rates": Map::from_iter(rates.map(|(habit, rate)| (habit.name().into(), json!(rate)))),
        "chart": Value::from_iter(chart),
    })
}

fn lesson(lesson: &Lesson) -> Value {
    let fine = lesson.choices.iter().filter(|(_, choice)| choice.is_some_and(|choice| choice.fine));
    json!({
        "move": lesson.move_index,
        "board": lesson.board.code(),
        "played": lesson.played.name(),
        "better": lesson.better.name(),
        "gain": (lesson.gain() > 0).then(|| lesson.gain()),
        "reason": lesson.reason().map(|reason| reason.fact.name()),
        "why": lesson.reason().map(|_| reasons::explain(lesson, lesson.played, true, Words::english())),
        "fine": Value::from_iter(fine.map(|(direction, _)| direction.name())),
    })
}
