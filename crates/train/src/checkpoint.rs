//! A run on disk: a tag, the move count, the weights with their sums, and then the starting positions.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::Path;

use fastrand::Rng;
use tilewise_engine::internals::{Bitboard, FIRST_CROWDED};

use crate::learner::EARLY_USE;
use crate::run::Run;
use crate::table::{Cell, Entry};

const TAG: [u8; 8] = *b"TWTRAIN2";
const FIRST_TAG: [u8; 8] = *b"TWTRAIN1";

impl Run {
    /// Replaces the file whole, so that an interrupted save leaves the previous one.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let partial = path.with_extension("partial");
        let mut file = BufWriter::with_capacity(1 << 20, File::create(&partial)?);
        file.write_all(&TAG)?;
        file.write_all(&self.moves().to_le_bytes())?;
        for entry in self.table.iter() {
            let is_touched = entry.absolute_errors.get() > 0.0;
            file.write_all(&[is_touched.into()])?;
            if is_touched {
                file.write_all(entry.cells().map(|cell| cell.get().to_le_bytes()).as_flattened())?;
            }
        }
        let boards: Vec<_> = self.starts.read().expect("no trainer panics").boards().collect();
        file.write_all(&(boards.len() as u64).to_le_bytes())?;
        for board in boards {
            file.write_all(&board.0.to_le_bytes())?;
        }
        file.flush()?;
        drop(file);
        fs::rename(partial, path)
    }

    pub fn load(path: &Path) -> io::Result<Self> {
        let file = &mut BufReader::with_capacity(1 << 20, File::open(path)?);
        let read_entries = match next(file)? {
            TAG => read_entries,
            FIRST_TAG => read_first_entries,
            _ => return Err(damaged()),
        };
        let mut run = Self::new()?;
        run.moves = u64::from_le_bytes(next(file)?).into();
        read_entries(file, &run.table)?;
        let starts = run.starts.get_mut().expect("the lock is new");
        for _ in 0..u64::from_le_bytes(next(file)?) {
            starts.keep(Bitboard(u64::from_le_bytes(next(file)?)), &mut Rng::with_seed(0));
        }
        Ok(run)
    }
}

fn read_entries(file: &mut BufReader<File>, entries: &[Entry]) -> io::Result<()> {
    for entry in entries {
        match next(file)? {
            [0] => {}
            [1] => entry.cells().into_iter().try_for_each(|cell| read_cell(file, cell))?,
            _ => return Err(damaged()),
        }
    }
    Ok(())
}

/// The first format has the roomy network alone: all its weights, and then their error sums.
fn read_first_entries(file: &mut BufReader<File>, entries: &[Entry]) -> io::Result<()> {
    let entries = &entries[..FIRST_CROWDED];
    entries.iter().try_for_each(|entry| read_cell(file, &entry.weight))?;
    for entry in entries {
        read_cell(file, &entry.signed_errors)?;
        read_cell(file, &entry.absolute_errors)?;
        entry.usage.set(EARLY_USE * entry.absolute_errors.get());
    }
    Ok(())
}

fn read_cell(file: &mut impl Read, cell: &Cell) -> io::Result<()> {
    cell.set(f32::from_le_bytes(next(file)?));
    if cell.get().is_finite() { Ok(()) } else { Err(damaged()) }
}

fn next<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    match file.read_exact(&mut bytes) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(damaged()),
        result => result.map(|()| bytes),
    }
}

fn damaged() -> io::Error {
    io::Error::new(ErrorKind::InvalidData, "it is damaged, or not a training checkpoint")
}
