use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::{Halves, LINK_FLAG, split};
use crate::builder::Builder;
use crate::module::Module;
use crate::process::output;

const APP: &str = include_str!("tests/app.rs");
const BOARD_CODE: i64 = 0x0111_1111_1111_1111;
const STUDY_CODE: i64 = 0x0222_2222_2222_2222;
const SHARED_CODE: i64 = 0x0333_3333_3333_3333;

static BUILDER: LazyLock<Builder> =
    LazyLock::new(|| Builder::new(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap());
static HALVES: LazyLock<Halves> =
    LazyLock::new(|| BUILDER.halves(Module::Web, &compile(APP, &Module::Web.rustflags())).unwrap());

fn compile(source: &str, flags: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tilewise_library.rs"), source).unwrap();
    let mut rustc = BUILDER.toolchain.rustc();
    rustc.current_dir(&folder).arg("tilewise_library.rs").args(flags);
    let profile = "--edition=2024 --crate-type=cdylib -Copt-level=z -Clto -Cpanic=abort";
    output(rustc.args(profile.split(' '))).unwrap();
    fs::read(folder.path().join("tilewise_library.wasm")).unwrap()
}

/// What the app says, with commas between.
fn run(halves: &Halves, steps: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut node = BUILDER.node.script(include_str!("tests/run.cjs"));
    for (name, half) in [("first", &halves.first), ("later", &halves.later)] {
        fs::write(folder.path().join(name), half).unwrap();
        node.arg(name);
    }
    output(node.current_dir(&folder).args(steps.split(' '))).unwrap().trim().replace('\n', ", ")
}

/// Whether the first half holds it, and whether the later one does.
fn holders(bytes: &[u8]) -> [bool; 2] {
    [&HALVES.first, &HALVES.later].map(|half| half.windows(bytes.len()).any(|it| it == bytes))
}

fn holders_of_code(constant: i64) -> [bool; 2] {
    let mut code = Vec::new();
    wasm_encoder::InstructionSink::new(&mut code).i64_const(constant);
    holders(&code)
}

#[test]
fn the_first_half_runs_alone_up_to_a_gate() {
    let blank = "\0".repeat(14);
    let said = format!("the first board, 111, 101, {blank}, trap, the first board, 111");
    assert_eq!(run(&HALVES, "show count phrase open_study show"), said);
}

#[test]
fn the_halves_share_their_state() {
    let said = run(&HALVES, "count load count_later count count_later phrase");
    assert_eq!(said, "101, 111, 510, 112, 122, 520, a later phrase");
}

#[test]
fn both_halves_pass_wechats_gate_and_share_their_state() {
    let source = APP.replace("say_number(number: i64);", "say_small(number: i32);")
        + "fn say_number(number: i64) { say_small(number as i32) }";
    let source =
        source.replace("safe fn say_small", "#[link_name = \"say_number\"] safe fn say_small");
    let whole = compile(&source, &Module::Wechat.rustflags());
    let halves = BUILDER.halves(Module::Wechat, &whole).unwrap();
    assert_eq!(run(&halves, "count load count_later count"), "101, 111, 510, 112");
}

#[test]
fn the_first_half_calls_through_a_later_vtable() {
    let said = run(&HALVES, "load open_study show open_board show");
    assert_eq!(said, "a later study, 222, the first board, 111");
}

#[test]
fn what_only_a_gate_reaches_moves_and_the_rest_stays() {
    for first in [holders(b"the first board"), holders_of_code(BOARD_CODE)] {
        assert_eq!(first, [true, false]);
    }
    assert_eq!(holders_of_code(SHARED_CODE), [true, false]);
    for later in [holders(b"later study"), holders(b"later phrase"), holders_of_code(STUDY_CODE)] {
        assert_eq!(later, [false, true]);
    }
}

#[test]
fn a_panic_in_the_first_half_still_traps_and_brings_no_words() {
    let source = APP.replace(
        "Screen = &Board;",
        "Screen = &Board;
        #[unsafe(no_mangle)]
        extern \"C\" fn stumble() { core::hint::black_box([0; 2][core::hint::black_box(2)]); }",
    );
    let source = source.replace(
        "trap(_: &core::panic::PanicInfo) -> ! {",
        "trap(info: &core::panic::PanicInfo) -> ! { black_box(info);",
    );
    let whole = compile(&source, &Module::Web.rustflags());
    let halves = BUILDER.halves(Module::Web, &whole).unwrap();
    assert_eq!(run(&halves, "stumble show load stumble"), "trap, the first board, 111, trap");
    let names_its_file = |module: &[u8]| module.windows(10).any(|it| it == b"library.rs");
    assert!(names_its_file(&whole) && !names_its_file(&halves.first));
}

#[test]
fn a_vtable_that_the_first_half_also_reaches_stays() {
    let source = APP.replace("Screen = &Board;", r#"Screen = &Study("an early study");"#);
    let halves = split(&compile(&source, &Module::Web.rustflags())).unwrap();
    let said = run(&halves, "show load open_study show");
    assert_eq!(said, "an early study, 222, a later study, 222");
}

#[test]
fn gates_are_found_in_the_newer_mangling() {
    let halves = split(&compile(APP, &[LINK_FLAG, "-Csymbol-mangling-version=v0"])).unwrap();
    assert_eq!(run(&halves, "open_study load open_study show"), "trap, a later study, 222");
}

#[test]
fn another_run_is_no_gate() {
    let halves = split(&compile(&APP.replace("Later", "NotLater"), &[LINK_FLAG])).unwrap();
    assert_eq!(run(&halves, "open_study show load"), "a later study, 222");
}

#[test]
fn refuses_what_it_cannot_split_safely() {
    for (source, flags, cause) in [
        (APP.into(), &[][..], "without its relocations"),
        (APP.replace("</later-data>", ""), &[LINK_FLAG], "<later-data> without its"),
        (APP.replace("<later-data>", ""), &[LINK_FLAG], "</later-data> without its"),
    ] {
        let error = split(&compile(&source, flags)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
