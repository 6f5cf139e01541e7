//! Values moves by what one player would make of them, and says why. See `docs/coach.md`.
//!
//! ```
//! use tilewise_coach::Job;
//! use tilewise_jobs::coaching::{Report, Request};
//! use tilewise_rules::{Direction, Odds};
//!
//! let board = "1212 2121 3453 8763".parse()?;
//! let played = Direction::Up;
//! let pupil = Default::default();
//! let mut job = Job::new(Request::Check { board, odds: Odds::Classic, played, pupil });
//! let report = job.work(None, &|| 0.0, f64::INFINITY);
//! assert!(matches!(report, Some(Report::Checked(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod check;
mod hint;
mod job;
mod job_context;
mod lessons;
mod plan;
mod player;
mod profile;
mod puzzle;
mod reasons;
mod record;
mod review;

pub use job::Job;
