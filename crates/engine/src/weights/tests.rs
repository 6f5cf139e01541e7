use fastrand::Rng;
use tilewise_rules::{Direction, Odds};

use super::*;
use crate::engine::Engine;
use crate::network::WEIGHT_COUNT;
use crate::outlook::STAGES;

static SHIPPED: &[u8] = include_bytes!("../../data/4x4.bin");
/// From version 1.0.0: `train --moves 300000 --max-bytes 12000 --threads 1`.
static FIRST_FORMAT: &[u8] = include_bytes!("../../tests/first-format.bin");
/// From commit 9c9dffe, by the same command.
static SECOND_FORMAT: &[u8] = include_bytes!("../../tests/second-format.bin");
const HEADER_LEN: usize = TAG.len() + 5;

#[test]
fn the_shipped_file_fits_its_budget() {
    assert!(SHIPPED.len() <= 2_750_000);
}

#[test]
fn weights_come_back_within_half_their_step() {
    let entry = |index: usize| {
        let mut rng = Rng::with_seed(index as u64);
        if index / 1000 % 50 == 1 { (rng.i16(..), rng.u8(..=FINEST)) } else { (0, 0) }
    };
    let outlook = Outlook([[7; STAGES]; Odds::ALL.len()]);
    let mut read = Expander::new(&encode(&outlook, entry)).unwrap();
    let mut precisions = vec![0; WEIGHT_COUNT];
    read.advance(usize::MAX, |entry, precision| precisions[entry] = precision);
    assert_eq!((read.is_at_end(), read.outlook.0), (true, outlook.0));
    for (index, decoded) in read.coding.weights.iter().enumerate() {
        let (value, precision) = entry(index);
        assert_eq!(precisions[index], precision);
        assert!(precision == 0 || decoded.abs_diff(value) <= 1 << (FINEST - precision));
    }
}

#[test]
fn a_file_of_each_format_rates_as_the_version_that_wrote_it_did() {
    for (file, downs) in
        [(FIRST_FORMAT, [8758.178, 230_635.95]), (SECOND_FORMAT, [8207.476, 227_710.38])]
    {
        let mut engine = Engine::from_weights(file).unwrap();
        for (board, down) in ["1234002100010000", "edcb089a00120031"].into_iter().zip(downs) {
            let rating = engine.rate_to_depth(board.parse().unwrap(), Odds::Classic, 2);
            assert_eq!(rating.values[Direction::Down as usize], Some(down));
        }
    }
}

#[test]
fn each_kind_of_bad_file_is_named() {
    let error = |file: &[u8]| Engine::from_weights(file).err();
    assert_eq!(error(b""), Some(WeightsError::NotWeights));
    assert_eq!(error(b"<!doctype html>"), Some(WeightsError::NotWeights));
    assert_eq!(error(&[TAG, &[9][..]].concat()), Some(WeightsError::OtherVersion(9)));
    assert_eq!(error(&[SHIPPED, &[0]].concat()), Some(WeightsError::Damaged));
    for length in (TAG.len()..20).chain([SHIPPED.len() / 2, SHIPPED.len() - 1]) {
        assert_eq!(error(&SHIPPED[..length]), Some(WeightsError::Damaged));
    }
}

#[test]
fn any_changed_byte_is_noticed() {
    let mut rng = Rng::with_seed(1);
    for place in (0..HEADER_LEN).chain((0..100).map(|_| rng.usize(..SHIPPED.len()))) {
        let mut file = SHIPPED.to_vec();
        file[place] ^= 1 << (place % 8);
        assert!(Engine::from_weights(&file).is_err(), "byte {place}");
    }
}

/// With a right checksum, the damage reaches the decoder itself.
#[test]
fn damage_behind_a_right_checksum_is_refused_or_harmless() {
    let mut rng = Rng::with_seed(2);
    for case in 0..16 {
        let file = if case < 12 { SHIPPED } else { FIRST_FORMAT };
        let mut body = file[HEADER_LEN..].to_vec();
        // From the outlook at the front to the last weights.
        let place = rng.usize(..body.len() >> (case / 4 % 3 * 6));
        match case % 4 {
            0 => body[place] = !body[place],
            1 => body.truncate(place),
            2 => body[place..].fill(0xff),
            _ => rng.fill(&mut body[place..]),
        }
        let mut damaged = seal(&body);
        damaged[TAG.len()] = file[TAG.len()];
        match Engine::from_weights(&damaged) {
            Err(error) => assert_eq!(error, WeightsError::Damaged),
            Ok(mut engine) => {
                let board = "1100 0000 0000 0000".parse().unwrap();
                assert!(engine.rate_to_depth(board, Odds::Classic, 3).best.is_some());
            }
        }
    }
}
