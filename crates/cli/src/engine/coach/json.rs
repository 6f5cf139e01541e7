//! The coach's findings, for programs.

use serde_json::{Map, Value, json};
use tilewise_course::{Habit, Home, Leanings, Rates};
use tilewise_jobs::coaching::{Basis, Finding, HabitAdvice, Lesson, Profile, Review, Role, Turn};
use tilewise_rules::{Transcript, face_value};

use super::games::Game;
use tilewise_words::{Words, course, reasons};

pub(super) fn report(
    profile: Option<&Profile>,
    games: &[Game],
    reviews: &[Review],
    skipped: &[(String, String)],
    older: usize,
) -> Value {
    let habits = profile.iter().flat_map(|profile| &profile.habits);
    let leanings = || Leanings::of(games.iter().map(|game| &game.played.transcript));
    let home = profile.map_or_else(|| leanings().home(), |profile| profile.home);
    json!({
        "model": profile.map(model),
        "home": {
            "corner": (["top-left", "top-right", "bottom-left", "bottom-right"][course::corner_number(home)]),
            "avoided": home.avoided().name(),
        },
        "step": profile.and_then(|profile| profile.step).map(Habit::name),
        "habits": Value::from_iter(habits.map(|advice| habit(advice, home))),
        "games": Value::from_iter(games.iter().zip(reviews).map(|studied| game(studied, home))),
        "older": older,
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

fn habit(advice: &HabitAdvice, home: Home) -> Value {
    let example = |(game, example): &(u32, Lesson)| {
        let mut example = lesson(example);
        example["game"] = json!(game);
        example
    };
    json!({
        "name": advice.habit.name(),
        "rule": course::rule(advice.habit, home, Words::english()),
        "kept": !advice.rate.falls_short(advice.habit),
        "worth": share(advice.worth),
        "chance_of_2048": share(advice.chance_of_2048),
        "rate": advice.rate,
        "examples": Value::from_iter(advice.examples.iter().map(example)),
    })
}

fn game((game, review): (&Game, &Review), home: Home) -> Value {
    let end = game.played.transcript.end();
    let rates = Rates::of(&game.played.transcript, home);
    let fatal = review.findings.iter().find(|finding| finding.role == Role::Fatal);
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
            Some(Turn::Lesson) => "lesson",
            Some(Turn::BadLuck) => "bad_luck",
            Some(Turn::Gradual) => "gradual",
            Some(Turn::Unfinished) | None => "unfinished",
        },
        "fatal": fatal.map(|finding| finding.lesson.move_index),
        "broke": review.broke.map(|it| json!({"move": it.move_index, "tile": face_value(it.tile), "forced": it.was_forced})),
        "lessons": Value::from_iter(review.findings.iter().map(finding)),
        "rates": Map::from_iter(Habit::ALL.map(|habit| (habit.name().into(), json!(rates[habit])))),
        "chart": Value::from_iter(chart),
    })
}

fn finding(finding: &Finding) -> Value {
    let [played, better] = finding.futures.each_ref().map(|future| {
        let transcript = Transcript { start: finding.lesson.board, steps: future.steps.clone() };
        json!({
            "moves": Value::from_iter(future.steps.iter().map(|step| step.direction.name())),
            "boards": Value::from_iter(transcript.positions().skip(1).map(|it| it.board.code())),
            "real": future.is_real,
        })
    });
    let mut fields = lesson(&finding.lesson);
    fields["futures"] = json!({"played": played, "better": better});
    fields
}

fn lesson(lesson: &Lesson) -> Value {
    let fine = lesson.choices.iter().filter(|(_, choice)| choice.is_some_and(|choice| choice.fine));
    json!({
        "move": lesson.move_index,
        "board": lesson.board.code(),
        "played": lesson.played.name(),
        "better": lesson.better.name(),
        "exception": lesson.is_exception,
        "gain": (lesson.gain() > 0).then(|| lesson.gain()),
        "reason": lesson.reason().map(|reason| reason.fact.name()),
        "why": lesson.reason().map(|_| reasons::explain(lesson, lesson.played, true, Words::english())),
        "fine": Value::from_iter(fine.map(|(direction, _)| direction.name())),
    })
}
