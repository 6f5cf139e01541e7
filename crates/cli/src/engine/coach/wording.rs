//! The coach's findings, as sentences.

use tilewise_jobs::coaching::{Fact, Habit, Lesson, Level, Praise, Reason, Review, Turn};
use tilewise_rules::face_value;

/// A chance that is neither nil nor certain is not rounded to either.
pub(super) fn percent(permille: u16) -> String {
    match permille {
        1..5 => "under 1%".to_owned(),
        995..1000 => "over 99%".to_owned(),
        _ => format!("{}%", (permille + 5) / 10),
    }
}

pub(super) fn level(level: Level) -> &'static str {
    ["beginner", "learner", "regular", "skilled", "expert", "master"][level as usize]
}

pub(super) fn habit(habit: Habit) -> &'static str {
    match habit {
        Habit::Danger => "on a crowded board, look three tiles ahead",
        Habit::Trap => "do not let a new tile force you out of the corner",
        Habit::Pairs => "line up the next merge",
        Habit::Corner => "keep the largest tile in a corner",
        Habit::Room => "merge when few cells are free",
    }
}

pub(super) fn reason(lesson: &Lesson) -> Option<String> {
    let Reason { fact, tile, worse, better, cells } = lesson.reason()?;
    let (bad, good, tile) = (lesson.played.name(), lesson.better.name(), face_value(tile));
    let chances =
        || format!("{} after {bad}, and {} after {good}", percent(worse), percent(better));
    Some(match fact {
        Fact::Danger => format!("The risk of losing within three tiles is {}.", chances()),
        Fact::Corner => format!("After {good} your {tile} is in a corner; after {bad} it is not."),
        Fact::Trap => {
            format!("The risk that no move can then keep your {tile} in a corner is {}.", chances())
        }
        Fact::Pairs => format!(
            "After {good} two {tile}s are lined up, and the next move can leave {better} cells \
             free; after {bad}, only {worse}."
        ),
        Fact::Room => format!("After {good} {better} cells are free; after {bad}, only {worse}."),
        Fact::Chain => format!("After {good} {better} merges in a row are ready, up to {tile}."),
        Fact::Lift => {
            format!("Going {bad} takes your {tile} off the edge with your largest tiles.")
        }
        Fact::Unlock => {
            let line = if cells & cells >> 1 == 0 { "column" } else { "row" };
            format!(
                "After {good} the {line} of your {tile} is full and cannot shift; after {bad} it can."
            )
        }
        Fact::Gap => {
            format!("Going {bad} leaves a gap behind your {tile}, where a new tile can land.")
        }
    })
}

pub(super) fn turn(review: &Review) -> String {
    match review.turn {
        Turn::Lesson(at) => {
            format!("It turned at move {}.", review.lessons[usize::from(at)].move_index + 1)
        }
        Turn::BadLuck { move_index, risk } => format!(
            "It ended in bad luck: move {} was as safe as any, with a risk of {}.",
            move_index + 1,
            percent(risk)
        ),
        Turn::Gradual => "No one move decided it.".to_owned(),
        Turn::Unfinished => "It is not over yet.".to_owned(),
    }
}

pub(super) fn praise(praise: Praise) -> String {
    match praise {
        Praise::Rare { tile, chance } => {
            format!("You made {}, as you do in {} of games.", face_value(tile), percent(chance))
        }
        Praise::HeldCorner { moves } => {
            format!("You kept the largest tile in a corner for {moves} moves in a row.")
        }
        Praise::Escaped { move_index, risk } => format!(
            "Move {} was the safest, where another had a risk of {}.",
            move_index + 1,
            percent(risk)
        ),
        Praise::Kept { habit: which, kept, of } => {
            format!("You kept to a good habit {kept} times of {of}: {}.", habit(which))
        }
        Praise::Made { tile, move_index } => {
            format!("You made {} at move {}.", face_value(tile), move_index + 1)
        }
    }
}
