use fastrand::Rng;
use tilewise_rules::Odds;

use super::*;
use crate::engine::Engine;
use crate::network::features::WEIGHT_COUNT;

static SHIPPED: &[u8] = include_bytes!("../../data/4x4.bin");
const HEADER_LEN: usize = TAG.len() + 5;

#[test]
fn the_shipped_file_fits_its_budget() {
    assert!(SHIPPED.len() <= 2_800_000);
}

#[test]
fn weights_come_back_within_half_their_step() {
    let entry = |index: usize| {
        let mut rng = Rng::with_seed(index as u64);
        (rng.i16(..), if index / 1000 % 50 == 1 { rng.u8(..=FINEST) } else { 0 })
    };
    let mut encoder = Encoder::new();
    let [mut written, mut read] = [Coding::new(), Coding::new()];
    written.advance(usize::MAX, &mut encoder, entry);
    let bytes = encoder.finish();
    let mut decoder = Decoder::new(&bytes);
    while read.advance(777, &mut decoder, |_| (0, 0)) {}
    let decoded = read.weights;
    assert!(decoder.is_at_end() && decoded == written.weights);
    for index in 0..WEIGHT_COUNT {
        let (value, precision) = entry(index);
        assert!(precision == 0 || decoded[index].abs_diff(value) <= 1 << (FINEST - precision));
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
    for case in 0..12 {
        let mut body = SHIPPED[HEADER_LEN..].to_vec();
        // From the outlook at the front to the last weights.
        let place = rng.usize(..body.len() >> (case / 4 * 6));
        match case % 4 {
            0 => body[place] = !body[place],
            1 => body.truncate(place),
            2 => body[place..].fill(0xff),
            _ => rng.fill(&mut body[place..]),
        }
        match Engine::from_weights(&seal(&body)) {
            Err(error) => assert_eq!(error, WeightsError::Damaged),
            Ok(mut engine) => {
                let board = "1100 0000 0000 0000".parse().unwrap();
                assert!(engine.rate_to_depth(board, Odds::Classic, 3).best.is_some());
            }
        }
    }
}
