//! No kind of record has a second version yet, so these tests give one to the best scores.

use alloc::{format, string::String};

use tilewise_rules::Rules;

use super::backup::Contents;
use super::kinds::Kind;
use super::{Best, Library, Vault, envelope, keys};

const FIXTURE: &str = include_str!("../../tests/fixtures/version-1.txt");

/// As if version 2 held the two scores the other way round.
fn swap(payload: &str) -> Option<String> {
    payload.split_once(' ').map(|(first, second)| format!("{second} {first}"))
}

static LATER_KINDS: [Kind; 2] = [
    Kind { prefix: "tilewise/best/", upgrades: &[swap], typical_length: 0, is_side: false },
    Kind { prefix: "", upgrades: &[], typical_length: 0, is_side: false },
];

fn fixture_in_a_later_release() -> Vault {
    let mut vault = Contents::read_all(FIXTURE.as_bytes()).unwrap().remove(0).vault;
    vault.kinds = &LATER_KINDS;
    vault
}

#[test]
fn an_old_record_is_upgraded_as_it_is_read_and_other_kinds_stay_whole() {
    let mut vault = fixture_in_a_later_release();
    let best = vault.merge_best(Rules::default(), Best::default());
    assert_eq!(best, Best { unassisted: 0, assisted: 2084 });
    assert_eq!(Library::whole(&mut vault).games.len(), 4);
    assert!(!vault.troubles.damaged && !vault.troubles.newer);
}

#[test]
fn a_record_is_written_in_its_kinds_version_which_an_older_release_leaves_alone() {
    let (key, [later, present]) = (keys::best(Rules::default()), &LATER_KINDS);
    let record = envelope::seal(later, &key, "1 2");
    assert!(record.starts_with("tw2 "));
    assert_eq!(envelope::open(later, &key, &record).as_deref(), Ok("1 2"));
    assert_eq!(envelope::open(present, &key, &record), Err(envelope::Refusal::Newer));
}

#[test]
fn a_record_that_its_upgrade_refuses_is_damaged() {
    let (key, [later, present]) = (keys::best(Rules::default()), &LATER_KINDS);
    let record = envelope::seal(present, &key, "7");
    assert_eq!(envelope::open(later, &key, &record), Err(envelope::Refusal::Damaged));
}
