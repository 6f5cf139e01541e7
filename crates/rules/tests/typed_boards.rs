use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilewise_rules::replay::ReplayError;
use tilewise_rules::{
    Board, BoardError, Meaning, Odds, Pasted, Reading, Size, face_value, identify, parameter,
};

fn code(text: &str) -> Result<String, BoardError> {
    text.parse::<Board>().map(|board| board.code())
}

/// The board's rows, each as `left`, its cells with `gap` between them, and `right`.
fn rows(board: &Board, empty: &str, [left, gap, right]: [&str; 3]) -> Vec<String> {
    let cell = |&tile: &u8| if tile == 0 { empty.into() } else { face_value(tile).to_string() };
    let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(gap);
    board
        .cells()
        .chunks(board.size().columns())
        .map(|it| format!("{left}{}{right}", row(it)))
        .collect()
}

fn tables(board: &Board) -> Vec<String> {
    let columns = board.size().columns();
    let ruled = |bars, rule: &str| {
        format!("{rule}\n{}\n{rule}", rows(board, " ", bars).join(&format!("\n{rule}\n")))
    };
    let piped = rows(board, "", ["| ", " | ", " |"]);
    let (dashes, blank) = ("|:-:".repeat(columns) + "|", "|  ".repeat(columns) + "|");
    let tall = piped.iter().map(|row| format!("{blank}\n{row}\n{}|\n", "|___".repeat(columns)));
    vec![
        piped.join("\r\n"),
        format!("Score: 120\n> {}\nwhat now?", piped.join("\n> ")),
        format!("{}\n{dashes}\n{}", piped[0], piped[1..].join("\n")),
        format!("{}\n{dashes}\n{}", &"|A|B|C|D|E|F|"[..2 * columns + 1], piped.join("\n")),
        format!("{blank}\n{dashes}\n{}", rows(board, "0", ["|", "|", "|"]).join("\n")),
        tall.collect(),
        ruled(["| ", " | ", " |"], "+----+----+"),
        ruled(["║", "│", "║"], "╟──┼──╢"),
        ruled(["|| ", " || ", " ||"], "======"),
        ruled(["# ", " # ", " #"], "#########"),
        rows(board, " ", ["[", "][", "]"]).join("\n"),
        rows(board, "", ["", ";", ""]).join("\n"),
        rows(board, "", ["", "\t", ""]).join("\n"),
        format!("help\n```text\n{}\n```\nthanks", rows(board, "x", ["", "  ", ""]).join("\n")),
        format!("局面：\n{}", rows(board, ".", ["", " ", ""]).join("\n")),
    ]
}

fn literals(board: &Board) -> Vec<String> {
    let nested = |empty, brackets, gap| rows(board, empty, brackets).join(gap);
    let list = nested("None", ["[", ", ", "]"], ",\n");
    vec![
        format!("board = [\n{list},  # rows 1, 2 (top)\n]"),
        format!("np.array([{list}], dtype=np.int64).reshape(4, 4)"),
        format!("const grid = [{}]; // mine", nested("null", ["[", ",", "]"], ",")),
        format!("int b[4][4] = {{ /* top */ {} }};", nested("0", ["{", "u, ", "}"], ", ")),
        format!("[{}]", nested("0", ["[ ", ".  ", ".]"], "\n ")),
        format!("[{}]", nested("0", ["[np.int64(", "), np.int64(", ")]"], ", ")),
        format!("({})", nested("0", ["(", ", ", ")"], ", ")),
        format!("A = [{}];", nested("0", ["", " ", ""], "; ")),
        format!("[{}]", nested("", ["[\"", "\",\"", "\"]"], ",")),
        format!("{{\"board\": [{}], \"score\": 12}}", nested("0", ["[", ",", "]"], ",")),
    ]
}

fn links(board: &Board) -> Vec<String> {
    let links = ["https://2048verse.com/p/", "https://example.org/?lang=en&amp;board="];
    let sentences =
        ["see @.", "(@)", "[this one](@), please", "<@>", "看@。怎么走", "**@**", "@ 2 days ago"];
    links
        .iter()
        .flat_map(|link| sentences.map(|it| it.replace('@', &format!("{link}{}", board.code()))))
        .collect()
}

fn saved_state(board: &Board) -> String {
    let side = board.size().columns();
    let cell = |x: usize, y: usize| match face_value(board.cells()[y * side + x]) {
        0 => "null".into(),
        value => format!(r#"{{"position": {{"x":{x},"y":{y}}}, "value": {value}}}"#),
    };
    let column = |x| (0..board.size().rows()).map(|y| cell(x, y)).collect::<Vec<_>>().join(",\n");
    let cells = (0..side).map(column).collect::<Vec<_>>().join("],[");
    format!(r#"{{"grid":{{"size":{side},"cells":[[{cells}]]}},"score":3120,"over":false}}"#)
}

/// Often with blank rows, which are what gets lost.
fn boards() -> impl Strategy<Value = Board> {
    let tiles = prop::collection::vec(prop_oneof![Just(0), 1..18_u8], 36);
    (0..6_usize, tiles, any::<u8>(), any::<u8>()).prop_map(|(size, mut tiles, a, b)| {
        let size = Size::ALL[size];
        for (_, row) in tiles
            .chunks_mut(size.columns())
            .enumerate()
            .filter(|(at, _)| (a & b) >> (at % 8) & 1 == 1)
        {
            row.fill(0);
        }
        tiles[size.cells() - 2..size.cells()].copy_from_slice(&[3, 0]);
        Board::from_cells(&tiles[..size.cells()]).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_style_reads_back(board in boards()) {
        for text in [tables(&board), literals(&board), links(&board)].concat() {
            prop_assert_eq!(code(&text), Ok(board.code()), "\n{}", text);
        }
        let state = saved_state(&board);
        for text in [format!("{state:?}").replace("\\n", ""), state] {
            prop_assert_eq!(Reading::of(&text).map(|it| (it.board, it.score)), Ok((board, 3120)));
        }
    }

    #[test]
    fn a_damaged_text_is_refused_or_a_board(board in boards(), at: prop::sample::Index, cut in 0..6_usize, noise in "[ -~\n\t│─。]{0,3}") {
        for text in [tables(&board), literals(&board), links(&board), vec![saved_state(&board)]].concat() {
            let mut text: Vec<char> = text.chars().collect();
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + cut), noise.chars());
            if let Pasted::Board(Ok(Reading { board, .. })) = identify(String::from_iter(text).as_bytes()) {
                prop_assert_eq!(code(&board.code()), Ok(board.code()));
            }
        }
    }
}

#[test]
fn numbers_and_labels_of_every_kind() {
    for (text, expected) in [
        ("16k 65k 64K 1k / 2^11 2.048e+03 2.0 nan", "eggabb10"),
        ("| **2048** | 16,384 | - | |\n| 2 | 2 | 2 | 2 |", "be001111"),
        ("uint64_t board = 0x0123'4567'89AB'CDEFull;", "0123456789abcdef"),
        ("0x123456789abcdefL", "0123456789abcdef"),
        ("0x1234_5678_u64", "0000000012345678"),
        ("0x21", "0000000000000021"),
        ("   0  1  2\n0  2  4  8\n1  0  0  0\n2  0  0  2", "123000001"),
        ("| | | | | | 2 | 4 | 8 | 16 | | 2 | 2 | 2 | 2 | | 4 | 4 | 4 | 4 |", "0000123411112222"),
        ("```\nedcb\n0000\n0010\n0001\n```", "edcb000000100001"),
    ] {
        assert_eq!(code(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn a_row_that_cannot_be_read_is_never_dropped() {
    for text in [
        "[[0]*4, [2,2,2,2], [4,4,4,4], [8,8,8,8]]",
        "[top, [2,2,2,2], [4,4,4,4], [8,8,8,8]]",
        "[[2,2,2,2], [4,4,4,4], [8,8,8,8], [null,null",
        "|2|4|\n|2|4|\n|2|4|\n|2|4|",
        "oo oo oo oo\n2 2 2 2\n4 4 4 4\n8 8 8 8",
        "|2|4|8|15|\n|---|---|---|---|\n|2|2|2|2|\n|4|4|4|4|\n|8|8|8|8|",
    ] {
        assert!(code(text).is_err(), "{text}");
    }
}

#[test]
fn ambiguous_text_keeps_its_meaning_and_offers_the_other() {
    let markdown = |last| format!("| | | | |\n|--|--|--|--|\n|2|2|2|2|\n|4|4|4|4|\n|8|8|8|{last}|");
    for (text, usual, meaning, other) in [
        ("0x123456789", "123456789", Meaning::LeadingZeros, "0000000123456789"),
        ("[[4,2,0,0],[0,0,0,8]]", "21000003", Meaning::Exponents, "42000008"),
        ("ffff12345670ffff", "ffff12345670ffff", Meaning::Walls, "12345670"),
        ("123f456f120fffff", "123f456f120fffff", Meaning::Walls, "123456120"),
        ("123456781230ffff", "123456781230ffff", Meaning::Walls, "123456781230"),
        ("18ff07f015001334", "18ff07f015001334", Meaning::LargeTiles, "18fg07h015001334"),
        (&markdown(" "), "0000111122223330", Meaning::Heading, "111122223330"),
        (&markdown("0"), "111122223330", Meaning::TopRow, "0000111122223330"),
    ] {
        let (reading, other) = (Reading::of(text).unwrap(), Board::from_code(other).unwrap());
        assert_eq!((reading.board.code().as_str(), reading.others[0]), (usual, (meaning, other)));
        assert_eq!(Reading::meaning(text, meaning).unwrap().board, other);
    }
    for text in ["f123000000000000", "[[2048,2,0,0],[0,0,0,0]]", "123456789"] {
        assert_eq!(Reading::of(text).unwrap().others, [], "{text}");
    }
}

#[test]
fn our_links_survive_pages_and_sentences() {
    for end in ["", ".", "。", "%E3%80%82快来2048", ")", ").", ",", "）", "】"] {
        let query = format!("seed=12&amp;amp;board=12345678{end}&amp;odds=even{end}");
        let values = ["seed", "board", "odds"].map(|name| parameter(&query, name).unwrap());
        assert_eq!(values, ["12", "12345678", "even"], "{query}");
        assert_eq!(Reading::of(&query).unwrap().odds, Some(Odds::Even));
    }
    for value in ["1.5", "12万", "2,.,.,.,.,.,.,."] {
        assert_eq!(parameter(&format!("board={value}"), "board").unwrap(), value);
    }
}

#[test]
fn says_what_was_pasted() {
    let what = |text: &str| identify(text.as_bytes());
    assert!(matches!(what("replay_(!äfC"), Pasted::Replay(Ok(_))));
    assert_eq!(what("4x4-1_0"), Pasted::Replay(Err(ReplayError::Truncated(0))));
    assert_eq!(
        what("beat me? (https://a.org/?seed=7&size=3x3) go"),
        Pasted::Link("seed=7&size=3x3".into())
    );
    assert!(matches!(what("board=[[2,2,0,0],[0,0,0,0]]"), Pasted::Board(Ok(_))));
    assert_eq!(what("2 4 8 3 0 0 0 0"), Pasted::Board(Err(BoardError::Tile("3".into()))));
    for text in ["", "shopping", "see you at 10", "https://a.org/?q=1", &"ab ".repeat(2 << 20)] {
        assert_eq!(what(text), Pasted::Unknown);
    }
}
