//! A review by a model of the player.

use tilewise_jobs::coaching::{Basis, Report, Review};

use super::chart::chart;
use super::checkpoint::Checkpoint;
use super::story::Story;
use crate::board::bits::Bits;
use crate::desk::Desk;
use crate::lessons::by_player::{add_chances, teach};
use crate::lessons::shortlist::{Candidate, Judge, Round};
use crate::player::model::Model;
use crate::player::policy::Policy;
use crate::player::rollout::Games;
use crate::player::values::Values;
use crate::record::Record;

const LEARNING_MOVES: u32 = 1_200_000;
const SCREENING: [Round; 3] = [
    Round { rollouts: 12, horizon: 8, keep: 180 },
    Round { rollouts: 36, horizon: 16, keep: 64 },
    Round { rollouts: 90, horizon: 30, keep: 28 },
];
const DECIDING: [Round; 2] = [
    Round { rollouts: 400, horizon: 50, keep: 12 },
    Round { rollouts: 900, horizon: 80, keep: 12 },
];

/// How closely a result's figures are measured.
struct Effort {
    lesson_rollouts: u32,
    /// For each chance: the most games, and the most moves.
    lesson_chances: (u32, u32),
    chart_chances: (u32, u32),
}

const PROVISIONAL: Effort =
    Effort { lesson_rollouts: 300, lesson_chances: (160, 20_000), chart_chances: (48, 8_000) };
const FINAL: Effort =
    Effort { lesson_rollouts: 1200, lesson_chances: (1000, 130_000), chart_chances: (400, 50_000) };

/// A `shortlist` is that of an earlier provisional review.
pub(super) async fn review(
    desk: &Desk,
    record: &Record,
    model: Model,
    shortlist: Option<Vec<usize>>,
) -> Review {
    desk.progress(20).await;
    let policy = &Policy::new(desk, &model, record.odds).await;
    let boards: Vec<Bits> = record.moves.iter().filter_map(|made| Bits::of(&made.board)).collect();
    let values = Values::learn(desk, policy, &boards, LEARNING_MOVES).await;
    let judge = Judge { desk, policy, values };
    let mut story = Story::of(desk, record).await;
    story.note_rarity(record, &Games::from_the_opening(desk, policy, 150_000).await);
    desk.progress(35).await;

    let candidate = |index| Candidate::new(0, record, index);
    let shortlist = match shortlist {
        Some(shortlist) => shortlist,
        None => {
            let mut list = (0..record.moves.len()).filter_map(candidate).collect();
            for round in &SCREENING {
                judge.narrow(&mut list, round, None).await;
            }
            desk.progress(45).await;
            let shortlist = list.iter().map(|candidate| candidate.index).collect();
            let checkpoint = Checkpoint { model: Some(model), shortlist };
            let early = conclude(&judge, record, &story, &list, &PROVISIONAL).await;
            desk.tell(Report::Reviewed(Review { resume: checkpoint.pack(record), ..early })).await;
            checkpoint.shortlist
        }
    };
    // Nothing but the checkpoint is carried over, so that a resumed review ends the same.
    let mut list = shortlist.into_iter().filter_map(candidate).collect();
    for (round, percent) in DECIDING.iter().zip([55, 65]) {
        desk.progress(percent).await;
        judge.narrow(&mut list, round, None).await;
    }
    desk.progress(80).await;
    conclude(&judge, record, &story, &list, &FINAL).await
}

async fn conclude(
    judge: &Judge<'_>,
    record: &Record,
    story: &Story,
    list: &[Candidate],
    effort: &Effort,
) -> Review {
    let taught = teach(judge, list, effort.lesson_rollouts, None).await;
    let share = taught.first().map_or(0.0, |first| first.share);
    let mut lessons: Vec<_> = taught.into_iter().map(|taught| taught.lesson).collect();
    for lesson in &mut lessons {
        add_chances(judge, lesson, record.top() + 1, effort.lesson_chances).await;
    }
    let chart = chart(judge, record, &lessons, effort.chart_chances).await;
    story.review(Basis::Player, lessons, share, chart)
}
