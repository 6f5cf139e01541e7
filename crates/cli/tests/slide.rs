mod support;

use std::io::{BufRead, BufReader, Write};

use support::{answer, assert_refused, run, tilewise};

#[test]
fn slides_its_arguments() {
    assert_eq!(answer(&["slide", "3340000000000000", "left"], b""), "4400000000000000\t16\n");
    assert_eq!(answer(&["slide", "- 2 2 / 0 0 0 / 0 0 4", "LEFT"], b""), "200000200\t4\n");
    let unquoted: Vec<_> = "slide - 2 2 / 0 - 0 / 0 0 4 left".split(' ').collect();
    assert_eq!(answer(&unquoted, b""), "200000200\t4\n");
    assert_eq!(answer(&["slide", "00000010", "down"], b""), "00000010\t0\n");
}

#[test]
fn reads_stdin_the_same_however_it_was_saved() {
    let plain = "11000000 right\n2 2 4 0 / 0 0 0 0\tleft\n";
    let windows = format!("\u{feff}{}\r\n", plain.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sheet = "\"11000000\",\"right\"\r11200000;left\r";
    for stdin in
        [plain, plain.trim(), &windows, sheet].map(str::as_bytes).into_iter().chain([&*utf16])
    {
        assert_eq!(answer(&["slide"], stdin), "00020000\t4\n22000000\t4\n");
    }
}

#[test]
fn answers_each_line_as_it_arrives_and_stops_quietly_when_nobody_listens() {
    let mut child = tilewise(&["slide"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, expected) in [("11000000 left", "20000000\t4"), ("10001000 down", "00002000\t4")] {
        writeln!(stdin, "{line}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    drop(answers);
    writeln!(stdin, "11000000 left").unwrap();
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn names_the_cause_of_bad_input() {
    assert_refused(&["slide", "11000000", "north"], b"", "\"north\" is not up");
    assert_refused(&["slide", "11000000"], b"", "DIRECTION");
    assert_refused(&["slide"], b"11000000 left\r\n110 left\n", "line 2: ");
    assert_refused(&["slide"], b"11000000\n", "a board and then a direction");
    assert_refused(&["slide"], b"\xc3\x28\x00 up\n", "line 1: ");
    assert_refused(&["slide"], &[b'1'; 1 << 20], "over 4096 bytes");
    assert_refused(&["slid"], b"", "slid");
}

#[test]
fn says_once_how_it_read_an_ambiguous_board_and_offers_a_flag() {
    let output = run(&["slide"], b"0x00000011 left\n0x00000022 left\n");
    assert_eq!(output.stdout, b"00002000\t4\n00003000\t8\n");
    let note = String::from_utf8(output.stderr).unwrap();
    assert!(note.lines().count() == 1 && note.contains("2x4 board 00000011"), "{note}");
    assert!(note.contains("--read leading-zeros"), "{note}");
    let flagged = ["slide", "--read", "leading-zeros", "0x00000011", "left"];
    assert_eq!(answer(&flagged, b""), "0000000000002000\t4\n");
    assert_refused(&["slide", "[[1,1,0,0],[0,0,0,3]]", "left"], b"", "--read exponents");
    let hint = answer(&["hint", "[[1,1,0,0],[0,0,0,3]]", "--read", "exponents", "--json"], b"");
    assert!(hint.contains(r#""board":"11000003""#), "{hint}");
}

#[test]
fn names_a_board_on_several_lines() {
    for first in [
        "2 4 8 16",
        "b100",
        "+---+---+",
        "| | | | |",
        "```text",
        "[[2, 4, 8, 16],",
        "{",
        "16k 8k 4k 2",
    ] {
        let stdin = format!("{first}\n2 4 8 16\n");
        assert_refused(&["slide"], stdin.as_bytes(), "several lines");
    }
}

#[test]
fn keep_going_answers_each_bad_line_in_its_place() {
    let stdin = format!("11000000 north\n\n{} left\r\n11000000 left\n", "1".repeat(10_000));
    let output = run(&["slide", "--keep-going"], stdin.as_bytes());
    let expected = "error: line 1: \"north\" is not up, right, down or left\n\
        error: line 3: it is over 4096 bytes\n20000000\t4\n";
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stderr, b"tilewise: 2 of the lines could not be answered\n");
    assert_eq!(answer(&["slide", "--keep-going"], b"11000000 left"), "20000000\t4\n");
}
