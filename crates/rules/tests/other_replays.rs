//! The formats that are only read, each with an encoder written from its description.

use base64::Engine;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilewise_rules::replay::{self, ReplayError};
use tilewise_rules::{Board, Direction, Game, Odds, Rules, Size, Spawn, Step, Transcript};

fn sample(size: Size, seed: u64) -> Transcript {
    let mut game = Game::new(Rules { size, odds: Odds::Even }, seed);
    for direction in Direction::ALL.into_iter().cycle().take(40) {
        game.play(direction);
    }
    game.transcript()
}

fn opening(game: &Transcript) -> impl Iterator<Item = Spawn> {
    (0..)
        .zip(game.start.cells())
        .filter(|it| *it.1 > 0)
        .map(|(cell, &exponent)| Spawn { cell, exponent })
}

fn old(game: &Transcript) -> String {
    let digits: Vec<char> =
        (' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars()).collect();
    let (size, columns) = (game.start.size(), game.start.size().columns() as u8);
    let start = opening(game).map(|spawn| Step { direction: Direction::Up, spawn });
    let digit = |Step { direction, spawn: Spawn { cell, exponent } }| {
        digits[usize::from(
            cell / columns + cell % columns * 4 + (exponent - 1) * 16 + direction as u8 * 32,
        )]
    };
    format!(
        "replay_{}{}",
        size.name(),
        String::from_iter(start.chain(game.steps.clone()).map(digit))
    )
}

fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let shift = |sum: u32, _| (sum >> 1) ^ (0xedb8_8320 * (sum & 1));
    let sum = bytes.iter().fold(!0, |sum, &byte| (0..8).fold(sum ^ u32::from(byte), shift));
    bytes.extend((!sum).to_le_bytes());
    bytes
}

/// Each move takes 129 ms.
fn rpl1_move(Step { direction, spawn: Spawn { cell, exponent } }: Step) -> Vec<u8> {
    match cell {
        ..16 => vec![direction as u8 + cell * 4 + (exponent - 1) * 64, 0x81, 1],
        _ => vec![0x85, direction as u8, cell, exponent - 1, 0x81, 1],
    }
}

fn checkpoint(board: Board) -> Vec<u8> {
    let bits: Vec<u8> =
        board.cells().iter().flat_map(|tile| (0..5).map(move |at| tile >> at & 1)).collect();
    let bytes = bits.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte * 2 + bit));
    [0x82].into_iter().chain(bytes).collect()
}

fn rpl1(game: &Transcript, ending: &[u8]) -> Vec<u8> {
    let size = game.start.size();
    let is_long = size.cells() > 16;
    let flags = if is_long { 9 } else { 1 };
    let mut bytes =
        [&b"RPL1"[..], &[(size.rows() * 16 + size.columns()) as u8, flags, 2, 0xff, 1]].concat();
    bytes.extend(opening(game).map(|Spawn { cell, exponent }| {
        if is_long { cell * 2 + exponent - 1 } else { cell + (exponent - 1) * 16 }
    }));
    bytes.extend(b"\x83\x02\x04pow2\x83\x09\x01\x84");
    bytes.extend(game.steps.iter().copied().flat_map(rpl1_move));
    sealed([&bytes, ending, &[0x84]].concat())
}

fn base64(bytes: &[u8]) -> String {
    format!("REPLAY_v1RPL_B64_{}", base64::engine::general_purpose::STANDARD.encode(bytes))
}

fn andstatus(game: &Transcript) -> String {
    let columns = game.start.size().columns() as u8;
    let place = |Spawn { cell, exponent }| {
        let (x, y) = (cell % columns, cell / columns);
        format!(
            r#"{{"moves": [{{"first": {{"piece": {exponent}, "square": {{"x":{x},"y":{y}}}}}}}]}}"#
        )
    };
    let step =
        |it: &Step| format!("{{\"ply\":\"{}\"}}\r\n{}", it.direction.name(), place(it.spawn));
    format!(
        r#"{{"note":"a \"}}\"","finalBoard":{{"pieces":{:?}}},"type":"org.andstatus.game2048:GameRecord:2"}}{}"#,
        game.end().board.cells(),
        String::from_iter(opening(game).map(place).chain(game.steps.iter().map(step)))
    )
}

fn files(game: &Transcript) -> Vec<Vec<u8>> {
    let mut texts =
        vec![base64(&rpl1(game, &[])), andstatus(game), replay::write(game, None).unwrap()];
    texts.extend((game.start.size().cells() <= 16).then(|| old(game)));
    let saved = texts.iter().flat_map(|text| {
        let windows = format!("\u{feff}{text}\r\n");
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        [
            text.clone().into_bytes(),
            format!("```\n{text}\n```\n").into_bytes(),
            windows.into_bytes(),
            utf16,
        ]
    });
    saved.chain([rpl1(game, &[])]).collect()
}

#[test]
fn rpl1_follows_undos_and_checkpoints() {
    let game = sample(Size::STANDARD, 1);
    let (last, end) = (*game.steps.last().unwrap(), game.end());
    let read = |ending: &[u8]| replay::read(&rpl1(&game, ending));
    let redone =
        read(&[&[0x80, 5][..], &rpl1_move(last), &checkpoint(end.board)].concat()).unwrap();
    assert_eq!((&redone.transcript, redone.play_ms), (&game, 129 * (end.moves as u64 + 1) + 5));
    assert_eq!(redone.details.times, vec![Some(129); end.moves]);
    assert_eq!(
        read(b"\x81\x03\xff\xff\xff\xff\x0f").unwrap().transcript.steps,
        game.steps[..end.moves - 3]
    );
    assert_eq!(read(&[0x81, 99, 0]), Err(ReplayError::Record(end.moves + 1)));
    assert_eq!(read(&checkpoint(game.start)), Err(ReplayError::Mismatch(end.moves)));
    let with_tile = |value| {
        let as_two = Step { spawn: Spawn { exponent: 1, ..last.spawn }, ..last };
        read(&[&[0x80, 5, 0x83, 8, 1, value][..], &rpl1_move(as_two)].concat())
            .map(|it| it.transcript.steps[end.moves - 1].spawn.exponent)
    };
    assert_eq!([2, 4, 8].map(with_tile), [Ok(1), Ok(2), Err(ReplayError::BadTile(end.moves))]);
    assert_eq!(read(b"\x83\x02\x03fib"), Err(ReplayError::OtherRules));

    let practice = sealed([b"RPL1\x44\x04\x00", &checkpoint(end.board)[..]].concat());
    assert_eq!(replay::read(&practice).unwrap().transcript.start, end.board);
}

#[test]
fn refusals_name_the_cause() {
    let game = sample(Size::STANDARD, 2);
    let (json, raw, moves) = (andstatus(&game), rpl1(&game, &[]), game.steps.len());
    let last_move = json.rfind("{\"ply").unwrap();
    for (bytes, error) in [
        (&b"replay_fib_(!"[..], ReplayError::Fibonacci),
        (b"replay:4x3(!", ReplayError::Size(4, 3)),
        (b"replay(", ReplayError::Truncated(0)),
        (&raw[..raw.len() - 1], ReplayError::Checksum),
        (&json.as_bytes()[..json.len() - 1], ReplayError::Truncated(moves)),
        (&json.as_bytes()[..last_move], ReplayError::Mismatch(moves - 1)),
        (&vec![b'{'; replay::MAX_JSON_BYTES + 1], ReplayError::TooLarge),
    ] {
        assert_eq!(replay::read(bytes), Err(error));
    }
    let long = json + &" ".repeat(replay::MAX_BYTES);
    assert_eq!(replay::read(long.as_bytes()).unwrap().transcript, game);
    for file in files(&game) {
        assert_eq!(replay::read(&file.repeat(2)), Err(ReplayError::Joined));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_format_reads_back_and_only_ours_carries_odds(size in 0..6_usize, seed: u64) {
        let game = sample(Size::ALL[size], seed);
        let ours = Odds::ALL.map(|odds| (replay::write_file(&game, Some(odds)).unwrap(), Some(odds)));
        for (file, odds) in files(&game).into_iter().map(|file| (file, None)).chain(ours) {
            prop_assert_eq!(replay::read(&file).map(|it| (it.transcript, it.odds)), Ok((game.clone(), odds)));
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_legal(size in 0..6_usize, at: prop::sample::Index, cut in 0..4_usize, noise in prop::collection::vec(any::<u8>(), 0..4)) {
        for mut file in files(&sample(Size::ALL[size], 3)) {
            let at = at.index(file.len());
            file.splice(at..file.len().min(at + cut), noise.clone());
            if file.starts_with(b"RPL1") {
                file = sealed(file[..file.len() - 4].into());
            }
            if let Ok(replay) = replay::read(&file) {
                prop_assert_eq!(replay.transcript.end().moves, replay.transcript.steps.len());
            }
        }
    }
}

#[test]
fn a_last_space_in_the_old_format_is_a_move_only_if_it_can_be() {
    let moves = |text: &str| replay::read(text.as_bytes()).map(|it| it.transcript.steps.len());
    assert_eq!(moves("replay_&* \n"), Ok(1));
    assert_eq!(moves("replay_(!äfC  \n \n"), Ok(3));
}
