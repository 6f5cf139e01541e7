//! Logs of boards and moves, in the shapes that people's programs give them.

use tilewise_rules::replay::{self, ReplayError};
use tilewise_rules::{Board, Direction, Game, Rules, Size, Transcript};

fn game(size: Size, seed: u64) -> Transcript {
    let (mut game, mut rng) =
        (Game::new(Rules { size, ..Rules::default() }, seed), fastrand::Rng::with_seed(seed));
    (0..150).for_each(|_| _ = game.play(Direction::ALL[rng.usize(..4)]));
    game.transcript()
}

fn faces(board: &Board) -> Vec<u64> {
    board.cells().iter().map(|&tile| (1 << tile) & !1).collect()
}

fn nested(board: &Board) -> String {
    format!("{:?}", Vec::from_iter(faces(board).chunks(board.size().columns())))
}

fn joined(cells: impl IntoIterator<Item = impl ToString>, gap: &str) -> String {
    cells.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(gap)
}

/// A row for each board. The last has a move that leads to no board.
fn rows(game: &Transcript, row: impl Fn(usize, &Board, Direction) -> String) -> Vec<String> {
    let direction = |at: usize| game.steps.get(at).map_or(Direction::Up, |step| step.direction);
    game.positions().enumerate().map(|(at, it)| row(at, &it.board, direction(at))).collect()
}

fn logs(game: &Transcript) -> Vec<String> {
    let object = |_, board: &Board, to: Direction| {
        format!(r#"{{"board": {}, "direction": "{}"}}"#, nested(board), to.name())
    };
    let uneven = |at: usize, board: &Board, to| {
        format!(
            r#"{{"legal":{:?},"grid":{:?},"a":{},"q":{:?}}}"#,
            vec![1; at % 4],
            board.cells(),
            to as u8,
            vec![0.5; at % 3]
        )
    };
    let csv = |at, board: &Board, to| {
        format!(
            "2026-01-02 10:00:{:02},{at},{},{},{}",
            at % 60,
            joined(faces(board), ","),
            3 - to as u8,
            4 * at
        )
    };
    let blanks = |_, board: &Board, to| {
        format!(
            "{};{}",
            ["上", "右", "下", "左"][to as usize],
            joined(
                faces(board).iter().map(|&it| if it == 0 {
                    String::new()
                } else {
                    format!("{it}.0")
                }),
                ";"
            )
        )
    };
    let both = |at: usize, board: &Board, to| {
        let after = game.positions().nth(at + 1).map(|next| nested(&next.board));
        after
            .map(|after| format!("{at},\"{}\",Arrow{to:?},\"{after}\"", nested(board)))
            .unwrap_or_default()
    };
    let came_by = |at: usize, board: &Board, _| {
        format!(
            "{} {}",
            at.checked_sub(1).map_or("start", |it| game.steps[it].direction.name()),
            joined(board.cells(), " ")
        )
    };
    vec![
        format!("[{}]", rows(game, object).join(", ")),
        format!(
            "{{\n\"size\": [4, 4],\n\"moves\": [\n{}\n], \"score\": 9}}",
            rows(game, object).join(",\n").replace("], ", "],\n  ")
        ),
        rows(game, uneven).join("\n"),
        format!(
            "\u{feff}replay_id,turn,c0,c1\r\n{}\r\n\r\nGame over\r\n",
            rows(game, csv).join("\r\n")
        ),
        rows(game, blanks).join("\r"),
        rows(game, both).join("\n"),
        rows(game, came_by).join("\n"),
        rows(game, |_, board, to| {
            format!("{}\t{}\n", board.code(), "wdsa".as_bytes()[to as usize] as char).repeat(2)
        })
        .concat(),
    ]
}

#[test]
fn every_shape_gives_the_game_with_each_direction_as_it_was_played() {
    for game in Size::ALL.into_iter().flat_map(|size| [1, 2].map(|seed| game(size, seed))) {
        for log in logs(&game) {
            assert!(
                replay::read(log.as_bytes()).map(|it| it.transcript) == Ok(game.clone()),
                "{:?} in {log:.400}",
                replay::read(log.as_bytes()).err()
            );
        }
    }
}

#[test]
fn a_step_that_no_move_explains_is_named_by_its_row() {
    let whole = rows(&game(Size::STANDARD, 3), |_, board, _| joined(faces(board), ","));
    let read = |rows: &[String]| {
        replay::read(format!("a,b\n{}", rows.join("\n")).as_bytes())
            .map(|it| it.transcript.steps.len())
    };
    assert_eq!(read(&whole), Ok(whole.len() - 1));
    assert_eq!(read(&[&whole[..60], &whole[61..]].concat()), Err(ReplayError::Row(62)));
    assert_eq!(
        read(&[&whole[..9], &["2,3,oops".into()], &whole[10..]].concat()),
        Err(ReplayError::Row(11))
    );
    assert_eq!(read(&[&whole[..], &whole[..]].concat()), Err(ReplayError::Joined));
    assert_eq!(read(&whole[..1]), Err(ReplayError::Header));
}
