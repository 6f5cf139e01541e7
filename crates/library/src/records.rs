//! Every kind of record but a game's moves. docs/saves.md gives their payloads.

mod bests;
mod coaching;
mod course;
mod days;
mod device;
mod notebook;
mod notes;
mod progress;
pub(crate) mod retired;
mod settings;
mod syncing;
mod times;

pub use bests::{Best, Fastest, Split, Splits};
pub use coaching::{KeptProfile, KeptReview, WorkedOut, stamp};
pub use course::{CourseProgress, CourseStep};
pub use days::{DayResult, DaysPlayed, Year};
pub use device::{Choices, Flag, Followed, SentChallenge};
pub(crate) use device::{Current, Remembered, Replacing};
pub use notebook::{Notebook, NotedChoice, NotedMove, NotedReason, Puzzle};
pub use notes::{KnownOdds, Own};
pub(crate) use notes::{ReversedOpening, SeenSeed};
pub use progress::{Mark, Progress};
pub use settings::{Brightness, SettingChanges, Settings, Speed};
pub use syncing::{Access, Invitation, Synced};
pub(crate) use syncing::{Deleted, Pending, SentMark, Unsent};
pub(crate) use times::{MOVES_PER_PAGE, TICK_MS, Times};
