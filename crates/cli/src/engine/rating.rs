//! Printing how the directions of a board compare.

use serde_json::{Map, Value, json};
use tilewise_engine::{Rating, Worth};
use tilewise_rules::Direction;

pub(super) fn as_json(rating: &Rating) -> Value {
    let entry = |direction: Direction| {
        (direction.name().to_owned(), json!(rating.values[direction as usize].map(f64::from)))
    };
    json!({
        "best": rating.best.map(Direction::name),
        "moves": Direction::ALL.into_iter().map(entry).collect::<Map<_, _>>(),
        "depth": rating.depth,
        "worth": rating.worth.name(),
    })
}

/// One line that starts with the best direction, so that it also suits a simple bot.
pub(super) fn as_text(rating: &Rating) -> String {
    let Some(best) = rating.best else { return "none: no direction moves".to_owned() };
    let value = |direction: Direction| rating.values[direction as usize];
    let mut directions = Direction::ALL;
    let heading = match rating.worth {
        Worth::Exact => "exact further points".to_owned(),
        Worth::Estimate => format!("expected further points at depth {}", rating.depth),
        Worth::Order => {
            let rank = |direction| value(direction).unwrap_or(f32::MIN);
            directions.sort_by(|&a, &b| rank(b).total_cmp(&rank(a)));
            format!("best first at depth {}", rating.depth)
        }
    };
    let entries = directions.map(|direction| match (direction.name(), value(direction)) {
        (name, None) => format!("{name} illegal"),
        (name, Some(points)) => match rating.worth {
            Worth::Exact => format!("{name} {points:.1}"),
            Worth::Estimate => format!("{name} {points:.0}"),
            Worth::Order => name.to_owned(),
        },
    });
    format!("{} ({heading}: {})", best.name(), entries.join(", "))
}
