//! The layers of `crates/app`.

use super::circles;
use super::imports::Imports;
use super::modules::{Modules, ROOT_MODULE};

pub(super) const ROOT: &str = "crates/app/src/lib.rs";

/// Every top-level module, from the top down. A module may import those in the rows below it, and
/// those in its own row that do not import it back.
pub(super) const LAYERS: Layers = Layers {
    top: &[
        "app",
        "screens",
        "running",
        "screen route reports sharing advice profiling sounds",
        "lessons",
    ],
    sides: [&["session", "saves", "shared_link"], &["context", "brand", "widgets", "draw", "view"]],
    bottom: &["effect event forms friends store later calendar medals swipe"],
    upwards: &[("effect", "view"), ("friends", "view"), ("event", "brand")],
};

/// In a row, names have spaces between them.
type Rows = &'static [&'static str];

pub(super) struct Layers {
    pub(super) top: Rows,
    /// Neither side may import the other.
    pub(super) sides: [Rows; 2],
    pub(super) bottom: Rows,
    /// Imports that are allowed against the order.
    pub(super) upwards: &'static [(&'static str, &'static str)],
}

impl Layers {
    pub(super) fn faults(&self, modules: &Modules, imports: &Imports) -> Vec<String> {
        let mut faults = self.unlisted(modules);
        let mut among_peers = Imports::new();
        for ((from, to), item) in imports {
            let (upper, lower) = (top_level(from), top_level(to));
            if screen(from).zip(screen(to)).is_some_and(|(one, other)| one != other) {
                faults.push(format!("{from} imports {to}::{item}, which is another screen's"));
            } else if upper == lower || !self.lists(upper) || !self.lists(lower) {
                continue;
            } else if !self.allows(upper, lower) {
                faults.push(format!("{from} imports {to}::{item}, which is not below it"));
            } else if self.allows(lower, upper) {
                among_peers.insert((upper.into(), lower.into()), item.clone());
            }
        }
        faults.extend(circles::describe(&among_peers));

        let homes = modules.iter().filter(|(_, module)| module.implemented.contains("App"));
        let homes: Vec<&str> = homes.map(|(name, _)| name.as_str()).collect();
        if homes.len() > 1 {
            faults.push(format!("`impl App` must stand in one module: {}", homes.join(", ")));
        }
        faults
    }

    fn unlisted(&self, modules: &Modules) -> Vec<String> {
        let present = || modules.keys().map(|name| top_level(name));
        let missing = present().filter(|name| !self.lists(name));
        let missing =
            missing.map(|name| format!("{name} is missing from the table in {}", file!()));
        let rows = [self.top, self.sides[0], self.sides[1], self.bottom].concat();
        let listed = rows.iter().flat_map(|row| row.split(' '));
        let gone = listed.filter(|listed| !present().any(|name| name == *listed));
        let gone = gone.map(|name| format!("{name} is no module, but is in {}", file!()));
        let mut faults: Vec<String> = missing.chain(gone).collect();
        faults.dedup();
        faults
    }

    fn lists(&self, name: &str) -> bool {
        self.allows(name, name)
    }

    fn allows(&self, upper: &str, lower: &str) -> bool {
        self.upwards.contains(&(upper, lower))
            || self.sides.iter().any(|side| {
                let rows = [&[ROOT_MODULE], self.top, side, self.bottom].concat();
                let row = |name| rows.iter().position(|row| row.split(' ').any(|it| it == name));
                row(upper).zip(row(lower)).is_some_and(|(upper, lower)| upper <= lower)
            })
    }
}

fn top_level(module: &str) -> &str {
    module.split("::").nth(1).unwrap_or(ROOT_MODULE)
}

fn screen(module: &str) -> Option<&str> {
    module.strip_prefix("crate::screens::")?.split("::").next()
}
