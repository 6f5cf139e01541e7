//! `tilewise solve --formation`: the chance of a goal while some tiles stay where they are.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use indicatif::HumanBytes;
use tilewise_engine::{Limit, Rating, Worth};
use tilewise_rules::{Bitboard, Board, Direction, Formation, Misfit, Odds, face_value, fold_width};
use tilewise_train::{Chances, Plan, Stage};

use crate::engine::progress;
use crate::engine::rating::as_json;
use crate::terminal;

#[derive(clap::Args)]
pub(super) struct Endgame {
    /// Solve an endgame for its chance: a board code with f for each locked cell and 0 for the others
    #[arg(long, value_name = "CODE", requires = "goal", value_parser = pattern)]
    formation: Option<Board>,
    /// The tile that is to be made in the free cells, such as 256
    #[arg(long, value_name = "TILE", requires = "formation", value_parser = goal)]
    goal: Option<u8>,
    /// The cells where it counts, from 0 in reading order, such as 7,10 [default: every free cell]
    #[arg(long, value_name = "CELLS", requires = "formation", value_parser = cells)]
    at: Option<Cells>,
    /// Keep the solution in this file, or answer from it if it is there
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
}

#[derive(Clone)]
struct Cells(Vec<usize>);

fn pattern(text: &str) -> Result<Board> {
    let is_mark = |mark: &char| mark.is_alphanumeric();
    let code: String = fold_width(text).to_lowercase().chars().filter(is_mark).collect();
    ensure!(
        code.chars().all(|mark| "f0".contains(mark)),
        "expected f for a locked cell and 0 for a free one"
    );
    let size = tilewise_rules::Size::with_cells(code.len()).filter(|size| size.cells() <= 16);
    let mut board = Board::empty(
        size.with_context(|| format!("expected 8, 9, 12 or 16 cells, not {}", code.len()))?,
    );
    code.match_indices('f').for_each(|(cell, _)| board.set(cell, 1));
    Ok(board)
}

fn goal(text: &str) -> Result<u8> {
    let (least, most) =
        (face_value(*Formation::GOALS.start()), face_value(*Formation::GOALS.end()));
    let is_it = |&goal: &u8| fold_width(text).trim() == face_value(goal).to_string();
    Formation::GOALS
        .into_iter()
        .find(is_it)
        .with_context(|| format!("expected a tile from {least} to {most}"))
}

fn cells(text: &str) -> Result<Cells> {
    let text = fold_width(text);
    let numbers =
        text.split([',', '、', ' ']).filter(|it| !it.is_empty()).map(|it| it.parse().ok());
    let cells = numbers.collect::<Option<Vec<usize>>>().filter(|cells| !cells.is_empty());
    cells.map(Cells).context("expected numbers of cells, such as 7,10")
}

impl Endgame {
    /// Reads the table, or else solves it. `given` is checked first.
    pub(super) fn chances(&self, odds: Option<Odds>, given: Option<&Board>) -> Result<Chances> {
        let wanted = self.wanted()?;
        let stored = self
            .table
            .as_deref()
            .map(|path| stored(path).with_context(|| path.display().to_string()));
        let name = || self.table.as_deref().unwrap_or(Path::new("")).display();
        if let Some(chances) = stored.transpose()?.flatten() {
            let held = flags(chances.formation(), chances.odds());
            let asked = flags(
                wanted.as_ref().unwrap_or(chances.formation()),
                odds.unwrap_or(chances.odds()),
            );
            ensure!(held == asked, "{} holds another table: {held}", name());
            return Ok(chances);
        }
        let Some(formation) = wanted else {
            bail!("{} holds no finished table: give --formation and --goal to solve one", name())
        };
        given.map(|board| pack(&formation, board)).transpose()?;
        let plan = Plan::new(formation, odds.unwrap_or_default())?;
        let create = |path: &PathBuf| {
            OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)
        };
        let file = self
            .table
            .as_ref()
            .map(create)
            .transpose()
            .with_context(|| format!("cannot write {}", name()))?;
        writeln!(
            terminal::stderr(),
            "Solving needs at most {} of memory.",
            HumanBytes(plan.memory() as u64)
        )?;
        let bar = progress::bar(0, "");
        let show = |stage| match stage {
            // The free cells seldom hold twice the goal.
            Stage::Listing { layers, .. } => progress::show(
                &bar,
                layers as u64,
                (layers as u64).max(1 << formation.goal),
                "layers listed",
            ),
            Stage::Valuing { done, boards } => progress::show(&bar, done, boards, "boards valued"),
        };
        plan.solve(file, &show).context("cannot solve the formation")
    }

    fn wanted(&self) -> Result<Option<Formation>> {
        let Some(formation) = self
            .formation
            .zip(self.goal)
            .and_then(|(pattern, goal)| Formation::new(&pattern, goal))
        else {
            return Ok(None);
        };
        ensure!(formation.free().count() >= 2, "a formation needs at least two free cells");
        let Some(Cells(cells)) = &self.at else { return Ok(Some(formation)) };
        formation.at(cells).map(Some).with_context(|| {
            format!(
                "--at takes only free cells, which are {}",
                listed(&formation, formation.free().0)
            )
        })
    }
}

fn stored(path: &Path) -> io::Result<Option<Chances>> {
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        file => Chances::open(file?),
    }
}

fn listed(formation: &Formation, places: u64) -> String {
    let cells = (0..formation.size().cells())
        .filter(|&cell| places >> Bitboard::place(formation.size(), cell) & 1 == 1);
    cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(",")
}

fn flags(formation: &Formation, odds: Odds) -> String {
    let (code, goal, at) =
        (formation.code(), face_value(formation.goal), listed(formation, formation.at.0));
    format!("--formation {code} --goal {goal} --at {at} --odds {}", odds.name())
}

fn pack(formation: &Formation, board: &Board) -> Result<Bitboard> {
    formation.pack(board).map_err(|misfit| match misfit {
        Misfit::Size => {
            anyhow!("the board is {}, not {}", board.size().name(), formation.size().name())
        }
        Misfit::Empty(cell) => anyhow!("cell {cell} is locked, but holds no tile"),
        Misfit::TooLarge(cell) => anyhow!("cell {cell} is free, but holds more than the goal"),
    })
}

pub(super) fn answer(chances: &Chances, board: &Board, json: bool) -> Result<String> {
    let values = chances.rate(pack(chances.formation(), board)?)?;
    let (best, goal) = (Rating::best_of(values), face_value(chances.formation().goal));
    if json {
        let mut json = as_json(&Rating {
            best,
            values,
            depth: Limit::MAX_DEPTH,
            worth: Worth::Exact,
            ..Rating::default()
        });
        (json["board"], json["goal"]) = (board.code().into(), goal.into());
        return Ok(json.to_string());
    }
    let Some(best) = best else { return Ok("none: no direction keeps the formation".to_owned()) };
    let entries = Direction::ALL.map(|direction| match values[direction as usize] {
        None => format!("{} not allowed", direction.name()),
        Some(chance) => format!("{} {chance:.4}", direction.name()),
    });
    Ok(format!("{} (exact chance of {goal}: {})", best.name(), entries.join(", ")))
}
