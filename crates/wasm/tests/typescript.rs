//! Keeps `hosts/shared/wire.ts` as the Rust types have it.

use std::collections::BTreeMap;
use std::fs;

use tilewise_wasm::{app::Start, web, wechat};
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../hosts/shared/wire.ts");
const HEAD: &str = "// Generated from the Rust types. Do not edit it, but run:\n\
    // cargo test -p tilewise-wasm --features typescript --test typescript\n";

/// By name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        // Only a type that derives `TS` has a path, and a declaration.
        if T::output_path().is_none() {
            return;
        }
        let (name, docs) = (T::ident(&config), T::docs().unwrap_or_default());
        let text = format!("\n{docs}export {}\n", T::decl(&config));
        match self.0.insert(name.clone(), text.clone()) {
            None => T::visit_dependencies(self),
            Some(known) => assert_eq!(known, text, "two types are called {name}"),
        }
    }
}

#[test]
fn the_typescript_is_up_to_date() {
    let mut all = Declarations::default();
    all.visit::<Start>();
    all.visit::<tilewise_app::Brand>();
    all.visit::<tilewise_canvas::Input>();
    all.visit::<web::Reply>();
    all.visit::<wechat::Reply>();
    let text = String::from_iter(all.0.into_values()).replace(" } | { ", " }\n  | { ");
    let lines = HEAD.lines().chain(text.lines());
    let wanted = String::from_iter(lines.map(|line| format!("{}\n", line.trim_end())));
    if fs::read_to_string(FILE).ok().as_ref() != Some(&wanted) {
        fs::write(FILE, wanted).unwrap();
        panic!("hosts/shared/wire.ts was stale, and has been written again: commit it");
    }
}
