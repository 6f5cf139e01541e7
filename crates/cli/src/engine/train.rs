//! `tilewise train`.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use tilewise_train::Run;

use super::options::Threads;
use super::progress;

const CHECK_GAMES: u32 = 100;

#[derive(clap::Args)]
pub(crate) struct Train {
    /// Where to write the weights
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Train until this many moves have been learnt from, earlier runs included
    #[arg(long, value_name = "N", default_value_t = 1_600_000_000)]
    moves: u64,
    /// Where the run is saved (144 MB), and resumed from if it exists [default: OUT.checkpoint]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Save the run after every so many moves
    #[arg(long, value_name = "N", default_value_t = 200_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    save_every: u64,
    /// Round the weights until their file is no larger than this
    #[arg(long, value_name = "N", default_value_t = 2_800_000)]
    max_bytes: usize,
    /// On one thread, the same seed gives the same weights
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

impl Train {
    pub(super) fn run(self) -> Result<()> {
        let checkpoint = self.checkpoint.unwrap_or_else(|| {
            let mut name = self.out.clone().into_os_string();
            name.push(".checkpoint");
            name.into()
        });
        let cannot = |verb: &str, path: &PathBuf| format!("cannot {verb} {}", path.display());
        let run = match Run::load(&checkpoint) {
            Err(error) if error.kind() == ErrorKind::NotFound => Run::new()?,
            loaded => loaded.with_context(|| cannot("resume from", &checkpoint))?,
        };
        // A bad path should fail now, and not after an hour of training.
        let out = OpenOptions::new().create(true).append(true).open(&self.out);
        out.with_context(|| cannot("write", &self.out))?;
        run.save(&checkpoint).with_context(|| cannot("write", &checkpoint))?;
        if run.moves() > 0 {
            writeln!(io::stdout(), "Resuming after {} moves", run.moves())?;
        }

        let bar = progress::bar(self.moves, "moves").with_position(run.moves());
        while run.moves() < self.moves {
            let next_save = (run.moves() / self.save_every + 1).saturating_mul(self.save_every);
            let goal = next_save.min(self.moves);
            run.train(goal, self.threads.count(), self.seed, |moves| bar.set_position(moves));
            run.save(&checkpoint).with_context(|| cannot("write", &checkpoint))?;
            let (moves, score) = (run.moves(), run.mean_score(CHECK_GAMES));
            bar.suspend(|| {
                writeln!(io::stdout(), "{moves} moves: mean score {score:.0} without search")
            })?;
        }
        bar.finish_and_clear();

        let weights = run
            .pack(self.max_bytes)
            .with_context(|| format!("no weights fit in {} bytes", self.max_bytes))?;
        fs::write(&self.out, &weights).with_context(|| cannot("write", &self.out))?;
        Ok(writeln!(io::stdout(), "Wrote {} bytes to {}", weights.len(), self.out.display())?)
    }
}
