//! A series of games on consecutive seeds, whoever plays them.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use rayon::prelude::*;
use tilewise_rules::{Board, Direction, Game, Odds, Rules, Size, replay};

use super::options::{self, Threads};
use super::progress;
use super::summary::Outcome;
use crate::terminal;

#[derive(clap::Args)]
pub(super) struct Series {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) games: u32,
    /// The first game's seed; each further game takes the next
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
    /// Rows by columns
    #[arg(long, value_name = "RxC", default_value = "4x4", value_parser = options::size)]
    size: Size,
    /// How often a new tile is a 4: classic, third or even
    #[arg(long, default_value = "classic", value_parser = options::odds)]
    odds: Odds,
    /// Stop each game after this many moves [default: 100000 on 5x5 and 6x6, where games can last
    /// for millions]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_moves: Option<u32>,
    /// Print a line on stderr as each game ends
    #[arg(long)]
    log: bool,
}

impl Series {
    pub(super) fn rules(&self) -> Rules {
        Rules { size: self.size, odds: self.odds }
    }

    /// Has each of the `players` play every seed, on all threads, and gives each one's results in
    /// the order of the seeds. `play` gets a thread's own `state`, a player and a seed.
    pub(super) fn play_all<State: Clone + Sync, Played: Send>(
        &self,
        players: usize,
        state: &State,
        play: impl Fn(&mut State, usize, u64) -> Result<Played> + Sync,
        log_line: impl Fn(usize, &Played) -> String + Sync,
    ) -> Result<Vec<Vec<Played>>> {
        let bar = progress::bar(u64::from(self.games) * players as u64, "games");
        bar.tick();
        let play = |state: &mut State, (game, player): (u32, usize)| {
            let played = play(state, player, self.seed.wrapping_add(game.into()))?;
            if self.log {
                bar.suspend(|| writeln!(terminal::stderr(), "{}", log_line(player, &played)))?;
            }
            bar.inc(1);
            Ok((game, player, played))
        };
        // Games start in the order of their seeds, so the log of a run that is cut short is a
        // fair sample.
        let games = (0..self.games).flat_map(|game| (0..players).map(move |player| (game, player)));
        let games = games.par_bridge().map_init(|| state.clone(), play);
        let mut all = self.threads.pool()?.install(|| games.collect::<Result<Vec<_>>>())?;
        bar.finish_and_clear();

        all.sort_by_key(|&(game, ..)| game);
        let mut results: Vec<Vec<Played>> = (0..players).map(|_| Vec::new()).collect();
        all.into_iter().for_each(|(_, player, played)| results[player].push(played));
        Ok(results)
    }

    /// Plays until the game is over or `choose` gives up, and writes a replay into any `folder`.
    /// `choose` is only shown boards that have a legal move, and must make one.
    pub(super) fn play(
        &self,
        seed: u64,
        folder: Option<&Path>,
        clock: &dyn Fn() -> f64,
        mut choose: impl FnMut(Board) -> Option<Direction>,
    ) -> Result<Outcome> {
        let endless = self.size.cells() > Size::STANDARD.cells();
        let max_moves = self.max_moves.unwrap_or(if endless { 100_000 } else { u32::MAX });
        let mut game = Game::new(self.rules(), seed);
        let (mut ms, mut longest_move_ms, mut before) = (0.0, 0.0f64, clock());
        for _ in 0..max_moves {
            let board = Some(game.position().board).filter(|board| !board.is_over());
            let Some(direction) = board.and_then(&mut choose) else { break };
            game.play(direction);
            let now = clock();
            let move_ms = now - std::mem::replace(&mut before, now);
            (ms, longest_move_ms) = (ms + move_ms, longest_move_ms.max(move_ms));
        }

        let name = format!("{}-{}-{seed}.vrs", self.size.name(), self.odds.name());
        let replay = folder.map(|folder| folder.join(name));
        if let Some(path) = &replay {
            let bytes = replay::write_file(&game.transcript(), Some(self.odds))
                .context("the game has no replay")?;
            fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(Outcome { seed, end: *game.position(), ms, longest_move_ms, replay })
    }
}

pub(super) fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}
