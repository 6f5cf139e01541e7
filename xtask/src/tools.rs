//! The programs that the chores run, installed where they are missing.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tilewise_build::npm;
use tilewise_build::process::{output, run, say};

/// What only some tests need: its name, and its packages on Debian.
const EXTRAS: [(&str, &str); 3] = [
    ("Firefox", "firefox-esr"),
    ("WebKit", "webkit2gtk-driver xvfb"),
    ("PostgreSQL", "postgresql"),
];

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the workspace")
}

pub(crate) fn hosts() -> PathBuf {
    root().join("hosts")
}

pub(crate) fn cargo(arguments: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root()).args(arguments.split(' '));
    // `cargo run` describes xtask in these. Build scripts that read them would run again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// Builds `tilewise` and returns its path. For tests it is built as the Rust tests build it, and so only once.
pub(crate) fn program(is_release: bool) -> Result<PathBuf> {
    say("building the program");
    let what = if is_release {
        "build --release -p tilewise"
    } else {
        "test --no-run --workspace --all-features"
    };
    let mut build = cargo(&format!("{what} --locked --message-format json-render-diagnostics"));
    let messages = output(build.stderr(std::process::Stdio::inherit()))?;
    let executable = |line: &str| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        (message["target"]["name"] == "tilewise" && message["profile"]["test"] == false)
            .then_some(())?;
        Some(message["executable"].as_str()?.into())
    };
    messages.lines().rev().find_map(executable).context("cargo built no program")
}

pub(crate) fn node() -> Command {
    let mut node = Command::new("node");
    node.current_dir(hosts());
    node
}

/// A command that runs a script of an npm package, such as `typescript/bin/tsc`.
pub(crate) fn node_tool(script: &str) -> Result<Command> {
    install_packages()?;
    let mut node = node();
    node.arg(hosts().join("node_modules").join(script));
    Ok(node)
}

fn install_packages() -> Result<()> {
    let lock = fs::read(hosts().join("package-lock.json"))?;
    let installed = hosts().join("node_modules/.installed-lock");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        say("installing the tests' npm packages");
        run(npm()?.current_dir(hosts()).args([
            "ci",
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
        ]))?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

/// Node, with the program and a Chromium at hand for hosts/tests/support.
pub(crate) fn browser_node(program: &Path) -> Result<Command> {
    install_packages()?;
    if output(node().arg("tests/support/find-chromium.js")).is_err() {
        install_chromium().context("install Chromium or Chrome, or set CHROMIUM to its path")?;
    }
    let mut node = node();
    node.env("TILEWISE", program);
    Ok(node)
}

fn install_chromium() -> Result<()> {
    say("installing Chromium");
    if can_use_apt() {
        apt_install(&["chromium", "fonts-noto-cjk"])
    } else {
        run(node_tool("playwright-core/cli.js")?.args(["install", "chromium", "--no-shell"]))
    }
}

/// Installs the extras if it may, and names those that are still missing. Their tests skip themselves, but never in CI.
pub(crate) fn install_extras() -> Result<Vec<String>> {
    let missing = || -> Result<Vec<_>> {
        let names = output(node().arg("tests/support/find-extras.js"))?;
        Ok(EXTRAS.into_iter().filter(|(name, _)| names.contains(name)).collect())
    };
    let packages: Vec<&str> =
        missing()?.iter().flat_map(|(_, packages)| packages.split(' ')).collect();
    if !packages.is_empty() && can_use_apt() {
        say(&format!("installing {}", packages.join(", ")));
        apt_install(&packages)?;
    }
    let skipped: Vec<String> = missing()?
        .iter()
        .map(|(name, packages)| format!("{name} (on Debian: {packages})"))
        .collect();
    ensure!(skipped.is_empty() || env::var_os("CI").is_none(), "CI needs {}", skipped.join(", "));
    Ok(skipped)
}

fn can_use_apt() -> bool {
    let is_root = output(Command::new("id").arg("-u")).is_ok_and(|id| id.trim() == "0");
    is_root && run(Command::new("apt-get").arg("update")).is_ok()
}

fn apt_install(packages: &[&str]) -> Result<()> {
    let mut apt = Command::new("apt-get");
    apt.env("DEBIAN_FRONTEND", "noninteractive");
    run(apt.args(["install", "-y", "--no-install-recommends"]).args(packages))
}
