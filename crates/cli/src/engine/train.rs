//! `tilewise train`.

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tilewise_rules::{Odds, Rules, Size};
use tilewise_train::{Recipe, Run};

use super::options::{self, Threads};
use super::{progress, train_small};
use crate::{output, terminal};

const CHECK_GAMES: u32 = 100;
const MOVES: u64 = 2_350_000_000;
const MAX_BYTES: usize = 2_750_000;

#[derive(clap::Args)]
pub(crate) struct Train {
    /// Where to write the weights
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Rows by columns: 2x4, 3x3, 3x4 or 4x4
    #[arg(long, value_name = "RxC", default_value = "4x4", value_parser = options::size)]
    size: Size,
    /// How often a new tile is a 4: classic, third or even. 4x4 has one file for all three
    #[arg(long, default_value = "classic", value_parser = options::odds)]
    odds: Odds,
    /// Train until this many moves have been learnt from, earlier runs included [default: as for
    /// the built-in file]
    #[arg(long, value_name = "N")]
    moves: Option<u64>,
    /// Where a 4x4 run is saved (144 MB), and resumed from if it exists [default: OUT.checkpoint]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Save a 4x4 run after every so many moves
    #[arg(long, value_name = "N", default_value_t = 200_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    save_every: u64,
    /// Round the weights until their file is no larger than this [default: as for the built-in file]
    #[arg(long, value_name = "N")]
    max_bytes: Option<usize>,
    /// On one thread, the same seed gives the same weights
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

impl Train {
    pub(super) fn run(self) -> Result<()> {
        let rules = Rules { size: self.size, odds: self.odds };
        if let Some(mut recipe) = Recipe::of(rules) {
            ensure!(self.checkpoint.is_none(), "only 4x4 is trained with a checkpoint");
            recipe.moves = self.moves.unwrap_or(recipe.moves);
            recipe.max_bytes = self.max_bytes.unwrap_or(recipe.max_bytes);
            recipe.seed = self.seed;
            return train_small::run(recipe, &self.threads, &self.out);
        }
        ensure!(self.size == Size::STANDARD, "{} has no data to train", self.size.name());
        ensure!(self.odds == Odds::Classic, "4x4 is trained at classic odds, for all three");
        let (all_moves, max_bytes) =
            (self.moves.unwrap_or(MOVES), self.max_bytes.unwrap_or(MAX_BYTES));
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
        output::aside(&self.out).with_context(|| cannot("write", &self.out))?;
        run.save(&checkpoint).with_context(|| cannot("write", &checkpoint))?;
        if run.moves() > 0 {
            writeln!(terminal::stdout(), "Resuming after {} moves", run.moves())?;
        }

        let bar = progress::bar(all_moves, "moves").with_position(run.moves());
        while run.moves() < all_moves {
            let next_save = (run.moves() / self.save_every + 1).saturating_mul(self.save_every);
            let goal = next_save.min(all_moves);
            run.train(goal, self.threads.count(), self.seed, |moves| bar.set_position(moves));
            run.save(&checkpoint).with_context(|| cannot("write", &checkpoint))?;
            let (moves, score) = (run.moves(), run.mean_score(CHECK_GAMES));
            bar.suspend(|| {
                writeln!(terminal::stdout(), "{moves} moves: mean score {score:.0} without search")
            })?;
        }
        bar.finish_and_clear();

        let weights =
            run.pack(max_bytes).with_context(|| format!("no weights fit in {max_bytes} bytes"))?;
        output::replace(&self.out, &weights).with_context(|| cannot("write", &self.out))?;
        Ok(writeln!(terminal::stdout(), "Wrote {} bytes to {}", weights.len(), self.out.display())?)
    }
}
