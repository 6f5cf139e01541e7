//! `cargo xtask test`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use tilewise_build::npm;
use tilewise_build::process::{run, say};
use walkdir::WalkDir;

use crate::sizes;
use crate::tools::{browser_node, cargo, hosts, install_extras, node, node_tool, program, root};

#[derive(clap::Args)]
pub(crate) struct Test {
    /// All but the last, if none is named
    parts: Vec<Part>,
    /// Run only the browser test files whose path holds this
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// rustfmt, clippy, biome, tsc, and what the oldest browsers lack
    Lint,
    Rust,
    /// The limits on what a player downloads
    Sizes,
    /// Everything under hosts/tests
    Browser,
    /// Tencent's validator and compiler, over the WeChat export. It downloads 300 MB, and runs only if named
    Tencent,
}

impl Test {
    pub(crate) fn run(self) -> Result<()> {
        let parts = if self.parts.is_empty() {
            vec![Part::Lint, Part::Rust, Part::Sizes, Part::Browser]
        } else {
            self.parts
        };
        let needs_extras = parts.contains(&Part::Rust) || parts.contains(&Part::Browser);
        let skipped = if needs_extras { install_extras()? } else { Vec::new() };
        for part in parts {
            match part {
                Part::Lint => lint()?,
                Part::Rust => run(&mut cargo("test --locked --workspace --all-features"))?,
                Part::Sizes => sizes::check()?,
                Part::Browser => browser(&self.only)?,
                Part::Tencent => tencent()?,
            }
        }
        skipped.iter().for_each(|extra| say(&format!("skipped the tests that need {extra}")));
        Ok(())
    }
}

fn lint() -> Result<()> {
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --locked --workspace --all-targets --all-features -- -D warnings"))?;
    run(&mut cargo("clippy --locked -p tilewise --no-default-features -- -D warnings"))?;
    run(node_tool("@biomejs/biome/bin/biome")?.args(["ci", "--error-on-warnings"]))?;
    let is_project = |name: &str| name.starts_with("tsconfig.") && name != "tsconfig.base.json";
    for project in host_files(is_project)? {
        say(&format!("checking the types of {}", project.display()));
        run(node_tool("typescript/bin/tsc")?.arg("-p").arg(project))?;
    }
    say("checking the web host against the oldest browsers");
    run(node().arg("tests/compat/main.js"))
}

fn browser(only: &str) -> Result<()> {
    let mut files = host_files(|name| name.ends_with(".test.js") || name.ends_with(".test.mjs"))?;
    files.retain(|file| file.to_string_lossy().contains(only));
    ensure!(!files.is_empty(), "no test file's path holds {only:?}");
    let mut node = browser_node(&program(false)?)?;
    // The timeout, which is for a whole file, only ends a hung browser.
    node.args(["--test", "--test-reporter=spec", "--test-concurrency=2", "--test-timeout=900000"]);
    run(node.args(files))
}

fn tencent() -> Result<()> {
    let folder = root().join("target/miniprogram-ci");
    if !folder.join("node_modules/miniprogram-ci").is_dir() {
        std::fs::create_dir_all(&folder)?;
        run(npm()?
            .args([
                "install",
                "--ignore-scripts",
                "--no-audit",
                "--no-fund",
                "miniprogram-ci@2.1.42",
                "--prefix",
            ])
            .arg(&folder))?;
    }
    run(node().env("TILEWISE", program(false)?).arg("tests/wechat/tencent.js").arg(folder))
}

/// Paths from `hosts`, in order.
fn host_files(is_wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(hosts()).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(|entry| entry.file_name() != "node_modules") {
        let entry = entry?;
        if is_wanted(&entry.file_name().to_string_lossy()) {
            files.push(entry.path().strip_prefix(hosts())?.into());
        }
    }
    Ok(files)
}
