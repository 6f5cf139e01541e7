use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilewise_rules::{Board, BoardError};

fn read(text: &str) -> Result<String, BoardError> {
    text.parse::<Board>().map(|board| board.code())
}

#[test]
fn every_spelling_reads_the_same() {
    for text in [
        "b100020000300004",
        " B100020000300004\r\n",
        "\u{feff}0xB100020000300004",
        "０Ｘｂ１０００２００００３００００４",
        "\"b100020000300004\"",
        "https://2048verse.com/p/b100020000300004",
        "2048verse.com/p/b100020000300004/?from=chat#top",
        "http://localhost/games/?lang=zh&board=b100020000300004&x=1",
        "b100 0200 0030 0004",
        "b100/0200/0030/0004",
        "2048 2 0 0 0 4 0 0 0 0 8 0 0 0 0 16",
        "2048/2/0/0/0/4/0/0/0/0/8/0/0/0/0/16",
        "2048 2 . . / . 4 . . / . . 8 . / . . . 16",
        "2048\t2\t-\t-\r\n-\t4\t-\t-\r\n\r\n-\t-\t8\t-\r\n-\t-\t-\t16\r\n",
        "2048, 2, 0, 0,\n0, 4, 0, 0,\n0, 0, 8, 0,\n0, 0, 0, 16,\n",
        "２０４８，２，０，０／０，４，０，０／０、０、８、０／０　０　０　１６",
        "2048,2,,\n,4,,\n,,8,\n,,,16",
        "[[2048,2,0,0],[0,4,0,0],[0,0,8,0],[0,0,0,16]]",
    ] {
        assert_eq!(read(text).as_deref(), Ok("b100020000300004"), "{text:?}");
    }
}

#[test]
fn blanks_and_stray_separators_do_not_change_the_size() {
    assert_eq!(read("2,2,2,2\n4,4,4,4\n8,8,8,8\n,,,").as_deref(), Ok("1111222233330000"));
    assert_eq!(read("2,2,2,\n4,4,4,\n8,8,8,").as_deref(), Ok("111222333"));
}

#[test]
fn errors_name_the_cause() {
    for (text, error) in [
        (" \n", BoardError::Empty),
        ("1234567", BoardError::CellCount(7)),
        ("12345678901234", BoardError::CellCount(14)),
        ("1234567!", BoardError::Character('!')),
        ("2 4 8 3 0 0 0 0", BoardError::Tile("3".into())),
        ("1 2 4 8 0 0 0 0", BoardError::Tile("1".into())),
        ("2 4/8 2/0 0/0 0", BoardError::Shape),
        ("2 4 8/2 0 0 0 0", BoardError::Shape),
        ("2200/0000/0040/0000", BoardError::Ambiguous),
        ("zz000000", BoardError::TooLarge),
        ("1099511627776 0 0 0 0 0 0 0", BoardError::TooLarge),
        (&"0".repeat(Board::MAX_TEXT + 1), BoardError::TooLong),
    ] {
        assert_eq!(read(text), Err(error), "{text:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_is_accepted_reads_back(text in "([0248b ,/\t\n.\\[\\]]{0,40}|[0-9a-z]{8,9}|\\PC{0,20})") {
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(Board::from_code(&board.code()), Ok(board));
        }
    }
}
