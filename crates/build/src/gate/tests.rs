use std::fs;
use std::path::Path;

use crate::cache::Cache;
use crate::node::Node;
use crate::process::output;

fn gate(fields: &str) -> Result<(), String> {
    let cache = Cache::open().unwrap();
    let node = Node::prepare(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), &cache).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (text, module) = (folder.path().join("m.wat"), folder.path().join("m.wasm"));
    fs::write(&text, format!("(module {fields})")).unwrap();
    output(node.tool("wabt/bin/wat2wasm").arg(text).arg("-o").arg(&module)).unwrap();
    super::check(&node, &module).map_err(|error| error.to_string())
}

#[test]
fn passes_mvp_with_i64_and_globals_kept_inside() {
    let module = r#"(import "host" "f" (func (param f64))) (global (mut i32) (i32.const 0))
        (func (param i64)) (func (export "g") (param i32)) (memory (export "memory") 1)"#;
    assert_eq!(gate(module), Ok(()));
}

#[test]
fn refuses_later_instructions() {
    for module in [
        "(func (param i32) (result i32) (i32.extend8_s (local.get 0)))",
        "(func (param f32) (result i32) (i32.trunc_sat_f32_s (local.get 0)))",
        "(memory 1) (func (memory.fill (i32.const 0) (i32.const 0) (i32.const 0)))",
        "(func (result i32 i32) (i32.const 0) (i32.const 0))",
        "(func (drop (v128.const i32x4 0 0 0 0)))",
        "(func (param externref))",
    ] {
        assert_eq!(gate(module), Err("it is not MVP wasm".into()), "{module}");
    }
}

#[test]
fn refuses_globals_and_i64_at_the_boundary() {
    for (module, cause) in [
        (r#"(global (export "g") i32 (i32.const 0))"#, "it exports global g"),
        (r#"(import "host" "g" (global i32))"#, "it imports global g"),
        (r#"(import "host" "f" (func (param i64)))"#, "f passes an i64"),
        (
            r#"(import "host" "f" (func)) (func (export "e") (result i64) (i64.const 0))"#,
            "e passes an i64",
        ),
    ] {
        assert_eq!(gate(module), Err(cause.into()));
    }
}
