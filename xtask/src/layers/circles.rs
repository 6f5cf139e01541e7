//! Modules that import each other in a circle.

use std::collections::{BTreeSet, VecDeque};

use super::imports::Imports;

/// The shortest circles that share no module, since one wrong import can close dozens.
pub(super) fn describe(imports: &Imports) -> Vec<String> {
    let mut shown = BTreeSet::new();
    let mut circles = Vec::new();
    for start in imports.keys().map(|(from, _)| from).collect::<BTreeSet<_>>() {
        if let Some(circle) = shortest_circle(imports, start)
            && circle.iter().all(|(module, _)| !shown.contains(module))
        {
            shown.extend(circle.iter().map(|(module, _)| *module));
            let steps = circle.iter().map(|(module, item)| format!(" -> {module} (for {item})"));
            circles.push(format!("a circle: {start}{}", steps.collect::<String>()));
        }
    }
    circles
}

/// Each module after `start`, with the item for which it is imported.
fn shortest_circle<'a>(imports: &'a Imports, start: &str) -> Option<Vec<(&'a String, &'a String)>> {
    let mut seen = BTreeSet::new();
    let mut walks = VecDeque::from([(start, Vec::new())]);
    while let Some((end, walk)) = walks.pop_front() {
        for ((_, to), item) in imports.iter().filter(|((from, _), _)| from == end) {
            let longer = [&walk[..], &[(to, item)]].concat();
            if to == start {
                return Some(longer);
            }
            if seen.insert(to) {
                walks.push_back((to, longer));
            }
        }
    }
    None
}
