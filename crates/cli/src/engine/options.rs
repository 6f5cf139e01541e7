//! Flags that several engine commands share.

use std::fs::File;
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use tilewise_engine::{Engine, Limit};
use tilewise_rules::{Odds, Size, fold_width};

/// Far above any real weights file, so that a wrong path is not read without end.
const MAX_WEIGHTS_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub(super) struct Weights {
    /// Use weights that `tilewise train` wrote instead of the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl Weights {
    pub(super) fn engine(&self) -> Result<Engine> {
        let Some(path) = &self.weights else { return Ok(Engine::built_in()) };
        let load = || -> Result<Engine> {
            let mut bytes = Vec::new();
            File::open(path)?.take(MAX_WEIGHTS_BYTES).read_to_end(&mut bytes)?;
            Ok(Engine::from_weights(&bytes)?)
        };
        load().with_context(|| path.display().to_string())
    }
}

#[derive(clap::Args)]
pub(super) struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub(super) fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }

    pub(super) fn pool(&self) -> Result<rayon::ThreadPool> {
        Ok(rayon::ThreadPoolBuilder::new().num_threads(self.count()).build()?)
    }
}

pub(super) fn depth() -> impl clap::builder::TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(1..=i64::from(Limit::MAX_DEPTH))
}

pub(super) fn milliseconds(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|ms: &f64| ms.is_finite() && *ms > 0.0);
    number.ok_or("expected a number of milliseconds above 0")
}

pub(super) fn odds(text: &str) -> Result<Odds, &'static str> {
    Odds::from_name(&fold_width(text)).ok_or("expected classic, third or even")
}

pub(super) fn size(text: &str) -> Result<Size, String> {
    let expected = || format!("expected one of {}", Size::ALL.map(Size::name).join(", "));
    Size::from_name(&fold_width(text)).ok_or_else(expected)
}
