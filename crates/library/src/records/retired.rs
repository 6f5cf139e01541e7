//! Kinds of record that earlier releases wrote, and the present ones that take their place.

use alloc::string::String;

use super::{DayResult, Flag, SettingChanges, Settings, Year};
use crate::record::{ROOT, Record, Unreadable, unseal};
use crate::{Field, Reader};

/// Where records are kept.
pub(crate) trait Keeper {
    fn update<R: Record + Default>(&mut self, name: R::Name, change: impl FnOnce(&mut R));
}

const KEYS: [&str; 7] =
    ["settings", "sound", "timer", "assistance", "result/", "puzzle/", "last/told"];

/// The place of its kind among [`KEYS`], and the rest of the key.
fn split(key: &str) -> Option<(usize, &str)> {
    let name = key.strip_prefix(ROOT)?;
    KEYS.iter().enumerate().find_map(|(place, kind)| Some((place, name.strip_prefix(kind)?)))
}

pub(crate) fn is_retired(key: &str) -> bool {
    split(key).is_some()
}

/// Puts what a retired record says into its successor. Settings count as changed on `date`.
pub(crate) fn convert(
    key: &str,
    sealed: &str,
    date: u64,
    keeper: &mut impl Keeper,
) -> Result<(), Unreadable> {
    let words = &mut Reader::of(unseal(key, sealed, 1)?.1);
    split(key).and_then(|kind| take(kind, words, date, keeper)).ok_or(Unreadable::Damaged)
}

fn take(
    (kind, name): (usize, &str),
    words: &mut Reader,
    date: u64,
    keeper: &mut impl Keeper,
) -> Option<()> {
    let mut set = |change: &dyn Fn(&mut Settings)| {
        keeper.update((), |changes: &mut SettingChanges| {
            let mut settings = changes.settings();
            change(&mut settings);
            changes.change(date, &changes.settings(), &settings);
        });
    };
    match KEYS[kind] {
        "settings" => {
            let (brightness, code, speed) = (words.read()?, words.read::<String>()?, words.read()?);
            let (vibration, help_seen) = words.read::<(bool, bool)>()?;
            set(&|it| {
                (it.brightness, it.speed, it.vibration) = (brightness, speed, vibration);
                it.language = (code != "system").then(|| code.clone());
                it.help_seen |= help_seen;
            });
        }
        "sound" => words.read().map(|is_on| set(&|it| it.sound = is_on))?,
        "timer" => words.read().map(|is_on| set(&|it| it.timer = is_on))?,
        "assistance" => {
            words.read().map(|both| set(&|it| (it.coach_mode, it.accepts_help) = both))?
        }
        "last/told" => keeper.update(Flag::TOLD_OF_FORGETTING, |flag: &mut Flag| flag.0 = 1),
        day => {
            let (seed, mut theirs) = (u64::from_text(name)?, Year::default());
            match day {
                "puzzle/" => theirs.answer_puzzle(seed, words.read()?),
                _ => theirs
                    .fix_result(seed, DayResult { score: words.read()?, assisted: words.read()? }),
            }
            keeper.update(Year::of(seed), |year: &mut Year| {
                *year = core::mem::take(year).merge(theirs)
            });
        }
    }
    Some(())
}
