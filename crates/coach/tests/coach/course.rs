//! The course, against the judge's own rules and players.

use std::collections::HashSet;

use fastrand::Rng;
use tilewise_course::{
    Attempt, Ending, Habit, Home, Leanings, Mission, Outlook, Rates, Slip, Turn,
};
use tilewise_rules::{Board, Direction, Size};

use crate::running::{game_of, player};
use crate::simulation::advisers::recorded;
use crate::simulation::grid::{Grid, Seat};
use crate::simulation::habits::{HABITS, Schooling, best, rivals};
use crate::simulation::judge;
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

#[test]
fn the_habits_say_of_every_move_what_the_judges_do() {
    let mut broken = [0; 8];
    for (name, seed) in [("masher", 1), ("casual", 1), ("casual", 2), ("tidier", 1), ("greedy", 1)]
    {
        for (turn, home) in
            game_of(name, seed).1.iter().flat_map(|it| Home::all().map(|home| (it, home)))
        {
            let seat =
                Seat { corner: home.corner(Size::STANDARD), avoided: home.avoided() as usize };
            let outlook = Outlook::of(&Board::from_cells(&turn.before.0).unwrap(), home).unwrap();
            for way in (0..4).filter(|&way| turn.before.swipes()[way].is_some()) {
                for (rank, habit) in Habit::BY_RANK.into_iter().enumerate() {
                    let rivals = rivals(&HABITS[..rank], seat, &turn.before, way);
                    let best = best(HABITS[rank], seat, &turn.before, &rivals);
                    let verdict = (best != rivals).then(|| best.contains(&way));
                    assert_eq!(outlook.verdict(habit, Direction::ALL[way]), verdict, "{habit:?}");
                    assert_eq!(outlook.breaks(habit, Direction::ALL[way]), verdict == Some(false));
                    broken[rank] += u32::from(verdict == Some(false));
                }
            }
        }
    }
    assert!(broken.iter().all(|&count| count > 50), "{broken:?}");
}

#[test]
fn every_broken_habit_is_explained_with_a_move_that_keeps_it() {
    for (turn, home) in game_of("casual", 3).1.iter().zip(Home::all().into_iter().cycle()) {
        let board = Board::from_cells(&turn.before.0).unwrap();
        let outlook = Outlook::of(&board, home).unwrap();
        for (way, habit) in
            Direction::ALL.into_iter().flat_map(|it| Habit::ALL.map(|habit| (it, habit)))
        {
            let slip = Slip::of(&board, home, way, &[habit]);
            assert_eq!(slip.is_some(), outlook.breaks(habit, way));
            let Some(slip) = slip else { continue };
            assert!(!outlook.breaks(habit, slip.better));
            if let Some(spawn) = slip.spawn() {
                let jammed = board.slide(way).unwrap().board.with_spawn(spawn).unwrap();
                let mut others = Direction::ALL.into_iter().filter(|&it| it != home.avoided());
                assert!(others.all(|it| jammed.slide(it).is_none()), "{slip:?}");
            }
        }
    }
}

fn missions() -> impl Iterator<Item = Mission> {
    let places =
        (0..Mission::LEVELS).flat_map(|level| (0..Mission::VARIANTS).map(move |it| (level, it)));
    let of = move |habit| {
        places.clone().map(move |(level, round)| Mission::get(habit, level, round).unwrap())
    };
    Habit::ALL.into_iter().flat_map(of)
}

#[test]
fn the_guide_wins_every_mission_in_every_home_and_no_two_are_alike() {
    assert_eq!(missions().map(|it| it.start.0).collect::<HashSet<_>>().len(), 96);
    for (mission, home) in missions().flat_map(|it| Home::all().map(|home| (it, home))) {
        let mut attempt = Attempt::new(mission, home, false);
        while attempt.guide().and_then(|way| attempt.play(way)).is_some() {}
        assert_eq!(attempt.ending(), Some(Ending::Won { stars: 3 }), "{mission:?}");
        assert!(attempt.moves() >= 10 && mission.moves <= 40);
    }
}

/// The judge's rules up to the mission's own step, with any merge preferred and else a whim.
#[test]
fn whoever_follows_the_sentences_never_slips_and_nearly_always_wins() {
    const TRIES: usize = 16;
    let (random, mut all_wins) = (&mut Rng::with_seed(1), 0);
    for mission in missions() {
        let is_learnt =
            |name: &&str| Habit::ALL[..=mission.habit as usize].iter().any(|it| it.name() == *name);
        let mut wins = 0;
        for home in Home::all().into_iter().cycle().take(TRIES) {
            let seat =
                Seat { corner: home.corner(Size::STANDARD), avoided: home.avoided() as usize };
            let mut attempt = Attempt::new(mission, home, false);
            while attempt.ending().is_none() {
                let grid = Grid(attempt.board().cells().try_into().unwrap());
                let legal = rivals(&[], seat, &grid, 0);
                let habits = HABITS.into_iter().filter(is_learnt);
                let mut moves = habits.fold(legal, |moves, habit| best(habit, seat, &grid, &moves));
                random.shuffle(&mut moves);
                let way =
                    moves.into_iter().max_by_key(|&way| grid.swipes()[way].unwrap().points > 0);
                let turn = attempt.play(Direction::ALL[way.unwrap()]);
                assert!(matches!(turn, Some(Turn::Made(_))), "{turn:?} in {mission:?}");
            }
            wins += usize::from(attempt.ending() == Some(Ending::Won { stars: 3 }));
        }
        assert!(wins >= TRIES / 2, "{wins} in {mission:?}");
        all_wins += wins;
    }
    assert!(all_wins * 10 >= 9 * TRIES * missions().count(), "{all_wins}");
}

#[test]
fn a_step_is_passed_by_those_who_keep_it_and_not_by_those_who_do_not_know_it() {
    let home = Home::default();
    let passes = |knows: &[&str], habit: Habit| {
        let schooling = Schooling::new(Seat { corner: 12, avoided: 0 }, knows);
        let game = |seed| {
            let mut turns = Vec::new();
            judge::game(player("casual"), Some(&schooling), seed, |turn| turns.push(turn));
            recorded(&turns).transcript
        };
        let run =
            |run: u64| Rates::latest(&[0, 1, 2, 3, 4].map(|it| game(5 * run + it)), home)[habit];
        (0..5).map(run).filter(|rate| !rate.falls_short(habit)).count()
    };
    let names = Habit::ALL.map(Habit::name);
    // The trap includes most dangers, so whoever lacks a later habit lacks that one too.
    for (step, habit) in Habit::ALL.into_iter().enumerate() {
        let (before, after) =
            (passes(&names[..step.min(4)], habit), passes(&names[..=step], habit));
        assert!(after >= 4 && before < after, "{habit:?}: {before}, then {after}");
    }
}
