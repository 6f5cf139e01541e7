//! Replays as they come in mail and chat.

use tilewise_rules::replay::{self, ReplayError};
use tilewise_rules::{Direction, Game, Rules, Transcript};

fn game(moves: usize) -> (Transcript, String) {
    let mut game = Game::new(Rules::default(), 1);
    for turn in 0..moves {
        (0..4).find_map(|other| game.play(Direction::ALL[(turn + other) % 4]));
    }
    (game.transcript(), replay::write(&game.transcript(), None).unwrap())
}

fn wrapped(text: &str, line_break: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    characters.chunks(72).map(String::from_iter).collect::<Vec<_>>().join(line_break)
}

#[test]
fn a_greeting_and_a_signature_are_no_part_of_a_replay() {
    for moves in [3, 30, 50, 100, 101, 102] {
        let (transcript, text) = game(moves);
        for message in [
            format!("Hi, here is my replay:\n{text}"),
            format!("{text}\nLi"),
            format!("Look at `{text}`, not bad!"),
            format!("看看这局{text}谢谢"),
            format!("Hi Mum,\r\n\r\n{}\r\n\r\n-- \r\nSent from my phone", wrapped(&text, "\r\n")),
            format!("On Monday you wrote:\n> {}\n> Bye\n", wrapped(&text, "\n> ")),
            format!("{text}. Play at https://example.com/a/very/long/address/of/the/game"),
        ] {
            let read = replay::read(message.as_bytes()).map(|replay| replay.transcript);
            assert_eq!(read.as_ref(), Ok(&transcript), "{message}");
        }
    }
}

#[test]
fn a_damaged_replay_in_a_message_is_named_as_such_and_never_cut_short() {
    let text = wrapped(&game(100).1, "\n");
    for place in 10..text.chars().count() {
        let damage = |(at, c)| if at == place && c != '\n' { '#' } else { c };
        let damaged: String = text.chars().enumerate().map(damage).collect();
        if damaged != text {
            let read = replay::read(format!("Hello\n{damaged}\nBye").as_bytes());
            assert!(matches!(read, Err(ReplayError::Character(_, '#'))), "{place}");
        }
    }
}

#[test]
fn two_replays_in_a_message_are_not_taken_for_one() {
    let message = format!("First {} and then {}", game(3).1, game(4).1);
    assert_eq!(replay::read(message.as_bytes()), Err(ReplayError::Joined));
}
