use std::fs;

use super::app::Layers;

fn faults(files: &[(&str, &str)], table: Option<&Layers>) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    super::faults_of(&folder.path().join("lib.rs"), table).unwrap()
}

fn circles(source: &str) -> Vec<String> {
    faults(&[("lib.rs", source)], None)
}

/// `a` imports `b`, whose code is given.
fn circles_with(b: &str) -> Vec<String> {
    circles(&format!(
        "pub use a::{{A as Renamed, make}};
        mod all {{ pub use crate::a::*; pub use crate::all::*; }}
        mod a {{ use crate::b::B; pub struct A; pub fn make() {{}} #[cfg(test)] mod tests {{}} }}
        mod b {{ pub struct B; {b} }}"
    ))
}

#[test]
fn prints_a_circle_across_files() {
    let files = [
        ("lib.rs", "mod a; mod b;"),
        ("a.rs", "#[path = \"far/c.rs\"] mod c; pub fn f() { c::g() }"),
        ("far/c.rs", "pub fn g() { crate::b::h() }"),
        ("b/mod.rs", "use crate::a::f; pub fn h() {}"),
    ];
    let circle = "crate::a -> crate::a::c (for g) -> crate::b (for h) -> crate::a (for f)";
    assert_eq!(faults(&files, None), [format!("a circle: {circle}")]);
}

#[test]
fn sees_an_import_however_it_is_written() {
    for b in [
        "use crate::a::A;",
        "use super::{a::{A as _}};",
        "use crate::Renamed;",
        "use crate::all::A;",
        "use crate::a::*;",
        "use crate::a::{self as other}; type T = Vec<other::A>;",
        "fn f() { use crate::make; }",
        "fn f() { self::super::a::A::new() }",
        "fn f() { vec![(1, crate::Renamed::new())] }",
        "macro_rules! m { () => { $crate::a::make() } }",
        "pub use crate::a::A; impl A {}",
        "pub use crate::a::make; fn f() { assert!(make()) }",
    ] {
        assert_eq!(circles_with(b).len(), 1, "{b}");
    }
}

#[test]
fn passes_what_imports_nothing() {
    for b in [
        "pub use crate::a::A;",
        "pub(in crate::a) fn f() {}",
        "use other::a::A;",
        "#[cfg(test)] mod tests { use crate::a::A; }",
        "#[cfg(test)] use crate::a::A;",
        "fn f() { #[cfg(test)] crate::a::tests::count(); }",
        "pub use crate::a::make; fn f(make: u8) -> u8 { make }",
        "pub use crate::a::make; fn f() { vec![B.make(), C { make: 1 }] }",
    ] {
        assert_eq!(circles_with(b), [""; 0], "{b}");
    }
}

#[test]
fn a_parent_may_use_its_child_or_be_used_by_it() {
    let child = "mod child { use super::Shared; pub fn f() {} } struct Shared;";
    assert_eq!(circles(&format!("{child} pub use child::f;")), [""; 0]);
    assert_eq!(circles(&format!("{child} fn g() {{ child::f() }}")).len(), 1);
}

#[test]
fn tells_a_function_from_its_module() {
    let source = "pub use deal::deal; mod deal { use crate::b::B; pub fn deal() {} }
        mod b { pub struct B; use crate::deal; }";
    assert_eq!(circles(source).len(), 1);
}

#[test]
fn an_included_module_defines_whatever_is_asked_of_it() {
    let source = r#"mod words { pub use made::*; use crate::b::B; mod made { include!("x"); } }
        mod b { pub struct B; use crate::words::HELLO; }"#;
    assert_eq!(circles(source), [""; 0]);
    assert_eq!(circles(&source.replace(r#"include!("x");"#, "")).len(), 1);
}

const TABLE: Layers = Layers {
    top: &["app", "screens"],
    sides: [&["session"], &["words", "view"]],
    bottom: &["effect store"],
    upwards: &[("effect", "view")],
};

/// The faults of an app that has `TABLE`'s modules, with the given code in some.
fn app_faults(code: &[(&str, &str)]) -> Vec<String> {
    let module = |name| {
        let code = code.iter().find(|(it, _)| *it == name).map_or("", |(_, code)| code);
        format!("mod {name} {{ pub struct X; {code} }}")
    };
    let source = ["app", "screens", "session", "words", "view", "effect", "store"].map(module);
    faults(&[("lib.rs", &source.concat())], Some(&TABLE))
}

#[test]
fn imports_point_downwards_and_never_across() {
    let import = |from, to| app_faults(&[(from, &format!("type T = crate::{to}::X;"))]);
    for (from, to) in
        [("app", "view"), ("session", "store"), ("effect", "view"), ("store", "effect")]
    {
        assert_eq!(import(from, to), [""; 0]);
    }
    for (from, to) in [
        ("screens", "app"),
        ("view", "words"),
        ("session", "view"),
        ("words", "session"),
        ("store", "view"),
    ] {
        let fault = format!("crate::{from} imports crate::{to}::X, which is not below it");
        assert_eq!(import(from, to), [fault]);
    }
}

#[test]
fn one_row_has_no_circle_even_through_children() {
    let code = [
        ("effect", "mod a { use crate::store::X; }"),
        ("store", "mod a { use crate::effect::X; }"),
    ];
    assert_eq!(app_faults(&code), ["a circle: effect -> store (for X) -> effect (for X)"]);
}

#[test]
fn the_table_lists_exactly_the_modules() {
    let faults = faults(&[("lib.rs", "mod app {} mod extra { mod child {} }")], Some(&TABLE));
    assert!(faults[0].starts_with("extra is missing from the table"), "{faults:?}");
    assert!(faults[1].starts_with("screens is no module"), "{faults:?}");
}

#[test]
fn a_screen_imports_no_other() {
    let screens = "mod a { pub struct A; mod part { use super::A; } } mod b { use super::a::A; }";
    let fault = "crate::screens::b imports crate::screens::a::A, which is another screen's";
    assert_eq!(app_faults(&[("screens", screens)]), [fault]);
}

#[test]
fn app_is_implemented_in_one_module() {
    let app = "struct App; impl App {} impl Drop for App {}";
    assert_eq!(app_faults(&[("app", app)]), [""; 0]);
    assert_eq!(
        app_faults(&[("app", &format!("{app} mod more {{ impl super::App {{}} }}"))]),
        ["`impl App` must stand in one module: crate::app, crate::app::more"]
    );
}

#[test]
fn circles_through_one_module_are_told_once() {
    let source = "mod a { use crate::c::C; pub struct A; } mod b { use crate::c::C; pub struct B; }
        mod c { use crate::{a::A, b::B}; pub struct C; }";
    assert_eq!(circles(source), ["a circle: crate::a -> crate::c (for C) -> crate::a (for A)"]);
}
