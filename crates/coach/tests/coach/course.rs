//! The course, against the judge's own rules and players.

use tilewise_course::Leanings;
use tilewise_rules::{Direction, Size};

use crate::running::game_of;
use crate::simulation::players::SETTLERS;

#[test]
fn three_games_show_a_players_corner_and_avoided_direction() {
    for settler in &SETTLERS {
        let games = [1, 2, 3].map(|seed| game_of(settler.player.name, seed).0.transcript);
        let leanings = Leanings::of(&games);
        assert_eq!(leanings.avoided(), Some(Direction::ALL[settler.seat.avoided]));
        assert_eq!(leanings.home().corner(Size::STANDARD), settler.seat.corner);
    }
    assert_eq!(Leanings::of([&game_of("swirler", 1).0.transcript]).avoided(), None);
}
