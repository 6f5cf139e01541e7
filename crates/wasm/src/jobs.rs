//! Jobs and answers, between the app's module and the engine's. Hosts pass them on unread.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Write;

use tilewise_app::{Answer, Findings, Job, Rating, Stage, Verdict};
use tilewise_rules::vrs::{Replay, ReplayError};
use tilewise_rules::{Board, Direction, Grade, Odds, Spawn, Step, Transcript};

use crate::events::{Fields, bytes_of_text, text_of_bytes};

pub fn write_job(job: &Job) -> String {
    match job {
        Job::Rate { board, odds, millis } => {
            format!("rate\t{}\t{}\t{millis}", odds.name(), board.code())
        }
        Job::Review { transcript, odds } => {
            format!("review\t{}\t{}", odds.name(), write_transcript(transcript))
        }
        Job::Import(bytes) => format!("import\t{}", text_of_bytes(bytes)),
    }
}

pub fn read_job(line: &str) -> Option<Job> {
    let mut fields = Fields(line);
    Some(match fields.word() {
        "rate" => Job::Rate {
            odds: Odds::from_name(fields.word())?,
            board: Board::from_code(fields.word()).ok()?,
            millis: fields.number()?,
        },
        "review" => Job::Review {
            odds: Odds::from_name(fields.word())?,
            transcript: read_transcript(&mut fields)?,
        },
        "import" => Job::Import(bytes_of_text(fields.0)),
        _ => return None,
    })
}

pub fn write_answer(answer: &Answer) -> String {
    match answer {
        Answer::Rated(Rating { best, values }) => {
            let values =
                values.map(|value| value.map_or(String::new(), |value| format!("{value}")));
            format!("rated\t{}\t{}", best.map_or(4, |best| best as usize), values.join("\t"))
        }
        Answer::Reviewed(findings) => write_findings(findings),
        Answer::Imported(Ok(Replay { transcript, play_ms })) => {
            format!("imported\t{play_ms}\t{}", write_transcript(transcript))
        }
        Answer::Imported(Err(error)) => {
            let (kind, first, second) = match *error {
                ReplayError::Empty => (0, 0, 0),
                ReplayError::TooLarge => (1, 0, 0),
                ReplayError::Header => (2, 0, 0),
                ReplayError::Size(rows, columns) => (3, rows, columns),
                ReplayError::Character(at, c) => (4, at, c as usize),
                ReplayError::Truncated(at) => (5, at, 0),
                ReplayError::IllegalMove(at, direction) => (6, at, direction as usize),
                ReplayError::BadTile(at) => (7, at, 0),
            };
            format!("refused\t{kind}\t{first}\t{second}")
        }
    }
}

pub fn read_answer(line: &str) -> Option<Answer> {
    let mut fields = Fields(line);
    Some(match fields.word() {
        "rated" => Answer::Rated(Rating {
            best: Direction::ALL.get(fields.number::<usize>()?).copied(),
            values: [(); 4].map(|()| fields.number()),
        }),
        "reviewed" => Answer::Reviewed(read_findings(&mut fields)?),
        "imported" => Answer::Imported(Ok(Replay {
            play_ms: fields.number()?,
            transcript: read_transcript(&mut fields)?,
        })),
        "refused" => {
            Answer::Imported(Err(match [fields.number()?, fields.number()?, fields.number()?] {
                [0, ..] => ReplayError::Empty,
                [1, ..] => ReplayError::TooLarge,
                [2, ..] => ReplayError::Header,
                [3, rows, columns] => ReplayError::Size(rows, columns),
                [4, at, c] => ReplayError::Character(at, char::from_u32(c as u32)?),
                [5, at, _] => ReplayError::Truncated(at),
                [6, at, direction] => ReplayError::IllegalMove(at, *Direction::ALL.get(direction)?),
                [_, at, _] => ReplayError::BadTile(at),
            }))
        }
        _ => return None,
    })
}

/// Two characters a step, counted from `0`: the direction and the tile, then the cell.
fn write_transcript(transcript: &Transcript) -> String {
    let mut text = transcript.start.code() + "\t";
    for Step { direction, spawn } in &transcript.steps {
        text.push(char::from(b'0' + *direction as u8 + 4 * spawn.exponent));
        text.push(char::from(b'0' + spawn.cell));
    }
    text
}

fn read_transcript(fields: &mut Fields) -> Option<Transcript> {
    let start = Board::from_code(fields.word()).ok()?;
    let step = |pair: &[u8]| {
        let (first, cell) = (pair[0].wrapping_sub(b'0'), pair[1].wrapping_sub(b'0'));
        Step {
            direction: Direction::ALL[usize::from(first & 3)],
            spawn: Spawn { cell, exponent: first / 4 },
        }
    };
    Some(Transcript { start, steps: fields.word().as_bytes().chunks_exact(2).map(step).collect() })
}

fn write_findings(findings: &Findings) -> String {
    let Findings { stage, percent, verdicts, accuracy_permille, decisive } = findings;
    let mut text =
        format!("reviewed\t{}\t{percent}\t{accuracy_permille}\t{}", *stage as u8, decisive.len());
    for index in decisive {
        let _ = write!(text, "\t{index}");
    }
    for (index, Verdict { best, grade, loss, loss_permille, health_permille }) in verdicts {
        let (best, grade) = (*best as u8, *grade as u8);
        let _ =
            write!(text, "\t{index}\t{best}\t{grade}\t{loss}\t{loss_permille}\t{health_permille}");
    }
    text
}

fn read_findings(fields: &mut Fields) -> Option<Findings> {
    let mut next = || fields.number::<usize>();
    let mut findings = Findings {
        stage: *[Stage::Grading, Stage::Confirming, Stage::Done].get(next()?)?,
        percent: next()? as u8,
        accuracy_permille: next()? as u16,
        decisive: Vec::new(),
        verdicts: Vec::new(),
    };
    for _ in 0..next()? {
        findings.decisive.push(next()?);
    }
    while let Some(index) = next() {
        let verdict = Verdict {
            best: *Direction::ALL.get(next()?)?,
            grade: *Grade::ALL.get(next()?)?,
            loss: next()? as u32,
            loss_permille: next()? as u16,
            health_permille: next()? as u16,
        };
        findings.verdicts.push((index, verdict));
    }
    Some(findings)
}
