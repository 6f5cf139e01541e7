use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilewise_rules::replay::{self, Details, ReplayError};
use tilewise_rules::{Board, Direction, Game, Rules, Size, Transcript};

fn sample(size: Size) -> Transcript {
    let mut game = Game::new(Rules { size, ..Rules::default() }, 5);
    for direction in Direction::ALL.into_iter().cycle().take(80) {
        game.play(direction);
    }
    game.transcript()
}

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|c| u8::try_from(c).unwrap()).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn reads_a_replay_spelled_from_the_specification() {
    // Twos at the top left and beside it; then left, a 4 in row 1 and column 3, after 256 + 3 * 2 ms.
    let replay = replay::read(b"2x4-1_00000g19S").unwrap();
    let end = replay.transcript.end();
    assert_eq!((end.board.code().as_str(), end.score, replay.play_ms), ("20000002", 4, 262));
}

#[test]
fn every_size_encoding_and_line_ending_reads_the_same() {
    for transcript in Size::ALL.map(sample) {
        let text = replay::write(&transcript, None).unwrap();
        assert_eq!(replay::write_file(&transcript, None), Some(latin1(&text)));
        let lines: Vec<String> =
            text.chars().collect::<Vec<_>>().chunks(20).map(String::from_iter).collect();
        for ending in ["", "\n", "\r\n", "\r", " \n"] {
            let text = lines.join(ending) + ending;
            let marked = format!("\u{feff}{text}");
            for bytes in [
                latin1(&text),
                text.clone().into_bytes(),
                marked.clone().into_bytes(),
                utf16(&text, u16::to_le_bytes),
                utf16(&text, u16::to_be_bytes),
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
            ] {
                let replay = replay::read(&bytes).unwrap();
                assert_eq!((&replay.transcript, replay.play_ms), (&transcript, 0));
            }
        }
    }
}

#[test]
fn a_replay_is_written_with_the_records_that_it_was_read_from() {
    // The first has its starting tiles against reading order, and a move of unknown time.
    for text in ["2x4-1_¾úg¾ú019S¾új", "2x4-1_¾ú0¾úg19S"] {
        let replay = replay::read(text.as_bytes()).unwrap();
        let written = replay::write_in_detail(&replay.transcript, None, &replay.details);
        assert_eq!(written.as_deref(), Some(text));
    }
}

#[test]
fn a_time_is_written_as_the_nearest_that_the_format_has() {
    let transcript = sample(Size::STANDARD);
    let round_trip = |times: Vec<Option<u32>>| {
        let details = Details { times, ..Details::default() };
        let text = replay::write_in_detail(&transcript, None, &details).unwrap();
        replay::read(text.as_bytes()).unwrap().details.times
    };
    let times = round_trip([0, 255, 258, 1023, 60_000, u32::MAX].map(Some).into());
    assert_eq!(times[..6], [0, 255, 259, 1021, 59_968, 4_174_318].map(Some));
    assert!(times[6..].iter().all(Option::is_none));
    assert_eq!(round_trip(times.clone()), times);
}

#[test]
fn errors_name_the_first_bad_move() {
    for (text, error) in [
        ("\r\n", ReplayError::Empty),
        ("hello", ReplayError::Header),
        ("8x8-1_000", ReplayError::Size(8, 8)),
        ("2x4-1_000", ReplayError::Truncated(0)),
        ("2x4-1_000000", ReplayError::BadTile(0)),
        ("2x4-1_00000g19S0", ReplayError::Truncated(2)),
        ("2x4-1_00000g19S0?0", ReplayError::Character(2, '?')),
        ("2x4-1_00000g010", ReplayError::IllegalMove(1, Direction::Up)),
        ("2x4-1_00000g002", ReplayError::BadTile(1)),
        ("2x4-1_00000g022", ReplayError::BadTile(1)),
        ("2x4-1_00000g01a", ReplayError::BadTile(1)),
    ] {
        assert_eq!(replay::read(text.as_bytes()), Err(error), "{text}");
    }
    assert_eq!(replay::read(&vec![b'0'; replay::MAX_BYTES + 1]), Err(ReplayError::TooLarge));
}

#[test]
fn utf8_cut_inside_a_character_names_the_last_move() {
    let transcript = sample(Size::STANDARD);
    let text = replay::write(&transcript, None).unwrap();
    let error = replay::read(&text.as_bytes()[..text.len() - 2]).unwrap_err();
    assert!(error.to_string().starts_with(&format!("move {}:", transcript.steps.len())), "{error}");
}

#[test]
fn a_practice_start_cannot_be_written() {
    for code in ["11100000", "13000000"] {
        let start = Board::from_code(code).unwrap();
        assert_eq!(replay::write(&Transcript { start, steps: Vec::new() }, None), None);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_replay_is_refused_or_legal(at in 0..200usize, byte: u8, length in 0..260usize) {
        let mut bytes = replay::write_file(&sample(Size::STANDARD), None).unwrap();
        bytes[at] = byte;
        bytes.truncate(length);
        if let Ok(replay) = replay::read(&bytes) {
            prop_assert_eq!(replay.transcript.end().moves, replay.transcript.steps.len());
        }
    }
}
