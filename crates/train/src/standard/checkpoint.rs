//! A run on disk: a tag, the move count, weights, error sums, and then the starting positions.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::Path;

use fastrand::Rng;
use tilewise_rules::Bitboard;

use super::Run;

const TAG: [u8; 8] = *b"TWTRAIN1";

impl Run {
    /// Replaces the file whole, so that an interrupted save leaves the previous one.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let partial = path.with_extension("partial");
        let mut file = BufWriter::with_capacity(1 << 20, File::create(&partial)?);
        file.write_all(&TAG)?;
        file.write_all(&self.moves().to_le_bytes())?;
        for cell in self.student.0.weights.iter().chain(self.student.0.errors.iter()) {
            file.write_all(&cell.get().to_le_bytes())?;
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
        if next(file)? != TAG {
            return Err(damaged());
        }
        let mut run = Self::new()?;
        run.moves = u64::from_le_bytes(next(file)?).into();
        for cell in run.student.0.weights.iter().chain(run.student.0.errors.iter()) {
            let value = f32::from_le_bytes(next(file)?);
            if !value.is_finite() {
                return Err(damaged());
            }
            cell.set(value);
        }
        let starts = run.starts.get_mut().expect("the lock is new");
        for _ in 0..u64::from_le_bytes(next(file)?) {
            starts.keep(Bitboard(u64::from_le_bytes(next(file)?)), &mut Rng::with_seed(0));
        }
        Ok(run)
    }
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
