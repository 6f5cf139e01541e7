//! `cargo xtask bench`. The measuring is done by hosts/tests/bench.

mod saves;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::json;
use tilewise_build::process::{run, say};

use crate::sizes;
use crate::tools::{browser_node, program};

#[derive(clap::Args)]
pub(crate) struct Bench {
    /// All but the server, if none is named
    #[arg(value_parser = ["start", "play", "engine", "scale", "autoplay", "server"])]
    parts: Vec<String>,
    /// How long autoplay runs
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    minutes: u16,
    /// How fast it plays
    #[arg(long, default_value = "Turbo", value_parser = ["Slow", "Medium", "Fast", "Turbo"])]
    speed: String,
    /// The folder of another 2048, whose start is timed in the same run
    #[arg(long, value_name = "DIR")]
    beside: Vec<PathBuf>,
    /// An empty PostgreSQL database, on which two servers are measured too
    #[arg(long, value_name = "URL")]
    database: Option<String>,
}

impl Bench {
    pub(crate) fn run(self) -> Result<()> {
        let Self { parts, minutes, speed, mut beside, database } = self;
        for folder in &mut beside {
            ensure!(folder.join("index.html").is_file(), "{} has no index.html", folder.display());
            *folder = std::path::absolute(&folder)?;
        }
        if parts == ["server"] {
            return run(browser_node(&program(true)?)?.arg("tests/bench/server.js").args(database));
        }
        ensure!(!parts.iter().any(|part| part == "server"), "the server is measured by itself");
        // The hosts are the same in every profile.
        let mut node = browser_node(&program(false)?)?;
        sizes::check()?;
        say("playing the games to measure with");
        let saves = tempfile::tempdir()?;
        saves::write_all(saves.path())?;
        let options =
            json!({ "parts": parts, "minutes": minutes, "speed": speed, "beside": beside });
        run(node.arg("tests/bench/main.js").arg(saves.path()).arg(options.to_string()))
    }
}
