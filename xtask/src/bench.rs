//! `cargo xtask bench`. The measuring is done by hosts/tests/bench.

mod saves;

use anyhow::Result;
use tilewise_build::process::{run, say};

use crate::sizes;
use crate::tools::{browser_node, program};

#[derive(clap::Args)]
pub(crate) struct Bench {
    /// All of them, if none is named
    #[arg(value_parser = ["play", "access", "engine", "scale", "autoplay"])]
    parts: Vec<String>,
    /// How long autoplay runs
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    minutes: u16,
    /// How fast it plays
    #[arg(long, default_value = "Turbo", value_parser = ["Slow", "Medium", "Fast", "Turbo"])]
    speed: String,
}

impl Bench {
    pub(crate) fn run(self) -> Result<()> {
        // The hosts are the same in every profile.
        let mut node = browser_node(&program("dev")?)?;
        sizes::check()?;
        say("playing the games to measure with");
        let saves = tempfile::tempdir()?;
        saves::write_all(saves.path())?;
        node.arg("tests/bench/main.js").arg(saves.path()).arg(self.minutes.to_string());
        run(node.arg(self.speed).args(self.parts))
    }
}
