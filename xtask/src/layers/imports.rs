//! Follows each path to the module that defines what it names.

use std::collections::BTreeMap;

use super::modules::{Modules, ROOT_MODULE};

/// By importing and imported module, the name of one imported item.
pub(super) type Imports = BTreeMap<(String, String), String>;

pub(super) fn find(modules: &Modules) -> Imports {
    let mut imports = Imports::new();
    for (from, module) in modules {
        for path in module.used() {
            let mut resolver = Resolver { modules, looking_for: Vec::new() };
            if let Some(Found::Item { home, name }) = resolver.resolve(from, path, Want::Item)
                && home != *from
            {
                imports.entry((from.clone(), home)).or_insert(name);
            }
        }
    }
    imports
}

enum Found {
    Module(String),
    Item {
        home: String,
        name: String,
    },
    /// Something of another crate, or of the tests.
    Outside,
}

/// A function may share its name with a module.
#[derive(Clone, Copy, PartialEq)]
enum Want {
    Module,
    Item,
}

struct Resolver<'a> {
    modules: &'a Modules,
    /// Modules and names, so that globs that lead back are not followed for ever.
    looking_for: Vec<(String, String)>,
}

impl Resolver<'_> {
    fn resolve(&mut self, from: &str, path: &[String], want: Want) -> Option<Found> {
        let mut at = from.to_owned();
        for (position, name) in path.iter().enumerate() {
            let want = if position + 1 == path.len() { want } else { Want::Module };
            let found = match name.as_str() {
                "crate" => Found::Module(ROOT_MODULE.into()),
                "super" => Found::Module(at.rsplit_once("::")?.0.into()),
                "self" => continue,
                _ if position == 0 => self.look_up(&at, name, want)?,
                _ => self.look_up(&at, name, want).unwrap_or_else(|| self.unseen(&at, name)),
            };
            let Found::Module(module) = found else { return Some(found) };
            at = module;
        }
        Some(Found::Module(at))
    }

    fn look_up(&mut self, at: &str, name: &str, want: Want) -> Option<Found> {
        let (module, child) = (&self.modules[at], format!("{at}::{name}"));
        let child = self.modules.contains_key(&child).then_some(Found::Module(child));
        let question = (at.into(), name.into());
        if child.is_some() && want == Want::Module || self.looking_for.contains(&question) {
            return child;
        }
        if module.defined.contains(name) {
            return Some(Found::Item { home: at.into(), name: name.into() });
        }
        if module.only_in_tests.contains(name) {
            return Some(Found::Outside);
        }
        self.looking_for.push(question);
        let found = match module.aliases.get(name) {
            Some(path) => self.resolve(at, path, want).or(Some(Found::Outside)),
            None => child.or_else(|| {
                let sources = self.glob_sources(at);
                sources.iter().find_map(|source| self.look_up(source, name, want))
            }),
        };
        self.looking_for.pop();
        found
    }

    /// An item that a macro writes: in a module made with `include!`, or else where it was sought.
    fn unseen(&mut self, at: &str, name: &str) -> Found {
        let opaque = self.glob_sources(at).into_iter().find(|it| self.modules[it].is_opaque);
        Found::Item { home: opaque.unwrap_or(at.into()), name: name.into() }
    }

    fn glob_sources(&mut self, at: &str) -> Vec<String> {
        let globs = self.modules[at].globs.iter();
        let sources = globs.filter_map(|path| match self.resolve(at, path, Want::Module)? {
            Found::Module(source) => Some(source),
            _ => None,
        });
        sources.collect()
    }
}
