//! Jobs and answers survive the trip between the two modules.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tilewise_app::{Answer, Findings, Job, Rating, Stage, Verdict};
use tilewise_rules::vrs::{Replay, ReplayError};
use tilewise_rules::{Board, Direction, Grade, Odds, Size, Spawn, Step, Transcript};
use tilewise_wasm::jobs::{read_answer, read_job, write_answer, write_job};

fn direction() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL)
}

fn board() -> impl Strategy<Value = Board> {
    let cells = select(&Size::ALL).prop_flat_map(|size| vec(0..=Board::MAX_EXPONENT, size.cells()));
    cells.prop_map(|cells| Board::from_cells(&cells).unwrap())
}

fn transcript() -> impl Strategy<Value = Transcript> {
    let step = (direction(), 0..36_u8, 1..=2_u8).prop_map(|(direction, cell, exponent)| Step {
        direction,
        spawn: Spawn { cell, exponent },
    });
    (board(), vec(step, 0..40)).prop_map(|(start, steps)| Transcript { start, steps })
}

fn job() -> impl Strategy<Value = Job> {
    let odds = || select(&Odds::ALL);
    prop_oneof![
        (board(), odds(), any::<u32>()).prop_map(|(board, odds, millis)| Job::Rate {
            board,
            odds,
            millis
        }),
        (transcript(), odds()).prop_map(|(transcript, odds)| Job::Review { transcript, odds }),
        any::<Vec<u8>>().prop_map(Job::Import),
    ]
}

fn findings() -> impl Strategy<Value = Findings> {
    let verdict = (direction(), select(&Grade::ALL), any::<(u32, u16, u16)>()).prop_map(
        |(best, grade, (loss, loss_permille, health_permille))| Verdict {
            best,
            grade,
            loss,
            loss_permille,
            health_permille,
        },
    );
    let stage = select(&[Stage::Grading, Stage::Confirming, Stage::Done]);
    (stage, vec((any::<usize>(), verdict), 0..9), any::<(u8, u16, Vec<usize>)>()).prop_map(
        |(stage, verdicts, (percent, accuracy_permille, decisive))| Findings {
            stage,
            percent,
            verdicts,
            accuracy_permille,
            decisive,
        },
    )
}

fn refusal() -> impl Strategy<Value = ReplayError> {
    (any::<(usize, usize, char)>(), direction()).prop_flat_map(|((at, other, c), direction)| {
        select(vec![
            ReplayError::Empty,
            ReplayError::TooLarge,
            ReplayError::Header,
            ReplayError::Size(at, other),
            ReplayError::Character(at, c),
            ReplayError::Truncated(at),
            ReplayError::IllegalMove(at, direction),
            ReplayError::BadTile(at),
        ])
    })
}

fn answer() -> impl Strategy<Value = Answer> {
    prop_oneof![
        (proptest::option::of(direction()), any::<[Option<u64>; 4]>())
            .prop_map(|(best, values)| Answer::Rated(Rating { best, values })),
        findings().prop_map(Answer::Reviewed),
        (transcript(), any::<u64>())
            .prop_map(|(transcript, play_ms)| Answer::Imported(Ok(Replay { transcript, play_ms }))),
        refusal().prop_map(|error| Answer::Imported(Err(error))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn jobs_read_back(job in job()) {
        prop_assert_eq!(read_job(&write_job(&job)), Some(job));
    }

    #[test]
    fn answers_read_back(answer in answer()) {
        prop_assert_eq!(read_answer(&write_answer(&answer)), Some(answer));
    }

    #[test]
    fn neither_is_taken_for_the_other(job in job(), answer in answer()) {
        prop_assert_eq!(read_answer(&write_job(&job)), None);
        prop_assert_eq!(read_job(&write_answer(&answer)), None);
    }
}
