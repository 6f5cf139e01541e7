//! Stands in for the engine and the coach. Its advice is not good, but it is of every kind and has
//! long figures, which is what a screen must cope with.

use tilewise_course::{Habit, Leanings, Rate};
use tilewise_jobs::coaching::glance::{Break, Harm};
use tilewise_jobs::coaching::{
    Basis, Choice, Fact, Finding, Future, HabitAdvice, Hint, Lesson, Level, Played, Point, Praise,
    Profile, Reason, Report, Request, Review, Role, Turn,
};
use tilewise_jobs::{Answer, Chances, Grades, Job, Rating, Stage, Tries, Trust, Verdict, Worth};
use tilewise_rules::{Board, ByDirection, Direction, Game, Grade, Odds, Position, Transcript};

/// The move that is called best.
pub(crate) type Taste = fn(&Board) -> Option<Direction>;

pub(crate) fn answer(job: Job, taste: Taste) -> Answer {
    match job {
        Job::Rate { board, .. } => {
            let (best, values) =
                (taste(&board), values(&board, taste).0.map(|it| Some(it? as f32)));
            let health = values.map(|it| Some(it? / 25e4));
            Answer::Rated(Rating {
                best,
                values,
                health,
                worth: Worth::Estimate,
                ..Rating::default()
            })
        }
        Job::Grade { transcript, .. } => Answer::Graded(grades(&transcript)),
        Job::Try { .. } => Answer::Tried(Tries { made: 348, played: 400, is_last: true }),
        Job::Weigh { transcript, .. } => {
            let weigh = |(index, position): (usize, Position)| {
                let values = values(&position.board, taste).0.map(|it| Some(it? as f32 / 25e4));
                Chances { values, is_exact: index > 0 }
            };
            Answer::Weighed(transcript.positions().enumerate().map(weigh).collect())
        }
        Job::Coach(request) => Answer::Coached(report(request, taste)),
    }
}

fn values(board: &Board, taste: Taste) -> ByDirection<Option<u64>> {
    let value = |to| if Some(to) == taste(board) { 200_000 } else { 190_000 };
    ByDirection::from_fn(|to| board.slide(to).map(|_| value(to)))
}

fn grades(transcript: &Transcript) -> Grades {
    let verdict = |index: usize| Verdict {
        played: Direction::Down,
        best: Direction::Up,
        grade: Grade::ALL[5 - index % 6],
        loss: 123_456.0,
        share: 0.480,
        health: (index * 37 % 1000) as f32 / 1e3,
    };
    let moves = 0..transcript.steps.len();
    Grades {
        stage: Stage::Done,
        percent: 100,
        verdicts: moves.clone().map(|index| (index, verdict(index))).collect(),
        accuracy_permille: 874,
        decisive: moves.step_by(6).take(3).collect(),
        trust: Trust { worth: Worth::Estimate, least_grade: None },
    }
}

/// Every move but the one to its taste is a mistake. `None` if there is no other.
fn lesson(move_index: usize, board: Board, taste: Taste) -> Option<Lesson> {
    let better = taste(&board)?;
    let played =
        Direction::ALL.into_iter().find(|&to| to != better && board.slide(to).is_some())?;
    let (fact, tile) = (Fact::ALL[(move_index + 2) % Fact::ALL.len()], board.top_exponent());
    let reason = Some(Reason { fact, tile, worse: 333, better: 100, cells: 0b11 });
    let choice = |to| match to == better {
        true => Choice { fine: true, cost: 0, reason: None },
        false => Choice { fine: false, cost: 1234, reason },
    };
    let choices = ByDirection::from_fn(|to| board.slide(to).map(|_| choice(to)));
    let (move_index, odds) = (move_index as u32, Odds::Classic);
    Some(Lesson {
        move_index,
        board,
        odds,
        played,
        better,
        is_exception: move_index == 29,
        choices,
    })
}

/// At moves 10, 20 and 30, where they had a choice.
fn lessons(game: &Played, taste: Taste) -> Vec<Lesson> {
    let positions = game.transcript.positions().enumerate().skip(9).step_by(10);
    positions.filter_map(|(index, position)| lesson(index, position.board, taste)).take(3).collect()
}

fn finding(lesson: Lesson, taste: Taste) -> Finding {
    let future = |first| {
        let mut game = Game::from_position(Position::start(lesson.board), lesson.odds, Some(1));
        game.play(first);
        for _ in 0..5 {
            taste(&game.position().board).and_then(|direction| game.play(direction));
        }
        Future { steps: game.steps().into(), is_real: first == lesson.played }
    };
    let role = if lesson.move_index == 19 { Role::Break } else { Role::Costly };
    Finding { role, lesson, futures: [lesson.played, lesson.better].map(future) }
}

fn review(game: &Played, taste: Taste) -> Review {
    let moves = game.transcript.steps.len() as u32;
    let point = |step: u32| Point {
        move_index: moves * step / 64,
        tile: 9 + u8::from(step > 40),
        chance: (step * 37 % 1000) as u16,
    };
    Review {
        basis: Basis::Player,
        turn: Some(Turn::Lesson),
        broke: (moves > 19).then_some(Break {
            move_index: 19,
            tile: 9,
            harm: Harm::Corner,
            was_forced: false,
        }),
        praise: Some(Praise::HeldCorner { moves }),
        chart: (0..64).map(point).collect(),
        findings: lessons(game, taste).into_iter().map(|lesson| finding(lesson, taste)).collect(),
    }
}

/// Each game more adds a hundredth to the chance of 2048.
fn profile(recent: &[Played]) -> Option<Profile> {
    recent.first()?;
    let home = Leanings::of(recent.iter().map(|game| &game.transcript)).home();
    let rate = Rate { offences: 31, opportunities: 100 };
    let advice = HabitAdvice {
        habit: Habit::Trap,
        worth: 2500,
        chance_of_2048: 120,
        rate,
        examples: vec![],
    };
    Some(Profile {
        level: if recent.len() > 2 { Level::Skilled } else { Level::Regular },
        mean_score: 4900,
        reached: vec![(9, 460), (10, 80), (11, 10 * recent.len() as u16)],
        step: Some(Habit::Trap),
        home,
        habits: vec![advice],
        avoided: None,
        model: vec![7],
    })
}

fn hint(board: Board, taste: Taste) -> Hint {
    let lesson = lesson(0, board, taste);
    Hint {
        board,
        values: values(&board, taste),
        advised: taste(&board),
        basis: Basis::Player,
        choices: lesson.map(|lesson| lesson.choices).unwrap_or_default(),
        is_exception: false,
        rival: lesson.map(|lesson| lesson.played),
        reason: lesson.and_then(|lesson| lesson.reason()),
    }
}

fn report(request: Request, taste: Taste) -> Report {
    match request {
        Request::Review { game, .. } => Report::Reviewed(review(&game, taste)),
        Request::Profile { recent } => Report::Profiled(profile(&recent)),
        Request::Daily { .. } => {
            Report::Puzzle(lesson(0, "2000300012518651".parse().unwrap(), taste))
        }
        Request::Hint { board, .. } => Report::Hinted(hint(board, taste)),
        Request::Check { board, played, .. } => {
            let costly = lesson(0, board, taste).filter(|lesson| lesson.better != played);
            Report::Checked(costly.map(|lesson| Lesson { played, ..lesson }))
        }
    }
}
