//! Reviews. The audit holds each to what it must never say.

use tilewise_coach::Job;
use tilewise_engine::{Engine, Trust, Worth};
use tilewise_jobs::coaching::{Basis, Fact, Played, Report, Request, Review, Role, Turn};
use tilewise_rules::{Direction, Game, Odds, Position, Rules, Size};

use crate::games::swirled;
use crate::running::{answer, game_of, player, profile, reports, request, review};
use crate::simulation::advisers::finish;
use crate::simulation::audit::{self, Audit};
use crate::simulation::judge;

fn audited(game: &Played, review: &Review, harmful: &[&str]) -> Audit {
    let mut audit = Audit::default();
    audit.add(game, review, audit::avoided(std::slice::from_ref(game)), harmful);
    audit
}

/// Checks that slicing changes nothing, and that no finding is taken back. Gives the final review.
fn steady_review(game: &Played) -> Review {
    let (mut percents, mut reviews) = (Vec::new(), Vec::new());
    for report in reports(request(game)) {
        match report {
            Report::Progress(percent) => percents.push(percent),
            Report::Reviewed(review) => reviews.push(review),
            other => panic!("{other:?}"),
        }
    }
    assert!(percents.len() > 3 && percents.is_sorted() && percents.last() < Some(&100));
    let last = reviews.pop().unwrap();
    assert!(!reviews.is_empty() && reviews.iter().all(Review::is_provisional));
    assert!(reviews.iter().flat_map(|it| &it.findings).all(|it| last.findings.contains(it)));
    assert_eq!(review(game), last);
    assert_eq!(audited(game, &last, &[]).faults, [""; 0]);
    last
}

#[test]
fn a_first_game_gives_lessons_that_help_its_real_player() {
    let (game, turns) = game_of("casual", 1);
    let review = steady_review(&game);
    assert_eq!((review.basis, review.findings.len()), (Basis::Player, 3));
    for lesson in review.findings.iter().map(|finding| finding.lesson) {
        let turn = turns[lesson.move_index as usize];
        let gain = judge::gain(player("casual"), turn, lesson.better as usize, 300);
        assert!((0.4..2.5).contains(&(gain / f64::from(lesson.gain()))), "{gain} for {lesson:?}");
    }
    let chances = Vec::from_iter(review.chart.iter().map(|point| point.chance));
    assert!(chances.len() <= 64 && chances.iter().max() > Some(&200), "{chances:?}");
    assert_eq!(chances.last(), Some(&0));
}

#[test]
fn a_settled_players_fatal_moves_are_named_and_their_plan_is_kept() {
    let (mut fatal, mut breaks) = (0, 0);
    for (name, seed) in [("novice", 1), ("homebody", 2), ("stacker", 3), ("tidier", 4)] {
        let (game, harmful) = (game_of(name, seed).0, vec![Fact::Pairs, Fact::Room, Fact::Chain]);
        let request = Request::Review { game: game.clone(), recent: vec![], harmful };
        let Report::Reviewed(review) = answer(request) else { panic!() };
        let audit = audited(&game, &review, &["pairs", "room", "chain"]);
        assert!(audit.faults.is_empty() && audit.needless <= 1, "{name}: {audit}");
        (fatal, breaks) = (fatal + audit.fatal, breaks + u32::from(review.broke.is_some()));
    }
    assert!(fatal >= 2 && breaks >= 1, "the games have {fatal} fatal moves and {breaks} breaks");
}

#[test]
fn the_audit_finds_each_fault() {
    let (game, _) = game_of("novice", 1);
    let sound = review(&game);
    assert_eq!((sound.turn, sound.findings[0].role), (Some(Turn::Lesson), Role::Fatal));
    type Spoiler = fn(&mut Review);
    let spoilers: [(&str, Spoiler); 4] = [
        ("is not named", |it| drop(it.findings.remove(0))),
        ("long after", |it| it.findings.sort_by_key(|finding| finding.lesson.move_index)),
        ("cannot happen", |it| it.findings[0].futures.swap(0, 1)),
        ("untrue", |it| {
            let lesson = &mut it.findings[0].lesson;
            lesson.choices.0[lesson.played as usize]
                .as_mut()
                .unwrap()
                .reason
                .as_mut()
                .unwrap()
                .better += 7;
        }),
    ];
    for (fault, spoil) in spoilers {
        let mut spoilt = sound.clone();
        spoil(&mut spoilt);
        assert!(audited(&game, &spoilt, &[]).faults.concat().contains(fault), "{fault}");
    }
}

#[test]
fn the_better_future_makes_the_fold_that_was_missed() {
    let start = Position::start("0022 0224 5675 a987".parse().unwrap());
    let mut game = Game::from_position(start, Odds::Classic, Some(1));
    game.play(Direction::Right);
    let missed = review(&Played { transcript: game.transcript(), odds: Odds::Classic });
    let [finding] = &missed.findings[..] else { panic!("{missed:?}") };
    let reason = finding.lesson.reason().unwrap();
    let ends = finding.futures.each_ref().map(|future| {
        future.steps.iter().fold(start, |position, &step| position.after(step).unwrap()).board
    });
    assert_eq!(reason.fact, Fact::Chain);
    assert_eq!(ends.map(|end| end.has_made(reason.tile, &start.board)), [false, true]);
}

#[test]
fn other_sizes_claim_only_what_the_engine_can() {
    for (size, odds) in [(Size::ALL[1], Odds::Classic), (Size::ALL[2], Odds::Even)] {
        let review = steady_review(&swirled(Game::new(Rules { size, odds }, 3)));
        let has_figures = Trust::of(Rules { size, odds }).worth != Worth::Order;
        assert!(review.basis != Basis::Player && !review.findings.is_empty());
        assert!(review.findings.iter().all(|finding| (finding.lesson.gain() > 0) == has_figures));
        assert_eq!(review.chart.is_empty(), !has_figures);
    }
}

#[test]
fn a_player_too_strong_to_imitate_gets_the_engines_values() {
    let start = Position::start("dba9 5678 2100 0000".parse().unwrap());
    let review = review(&swirled(Game::from_position(start, Odds::Classic, Some(1))));
    assert!(review.basis == Basis::Engine && !review.findings.is_empty(), "{review:?}");
}

#[test]
fn a_game_without_moves_has_no_findings() {
    let transcript = Game::new(Rules::default(), 1).transcript();
    let Review { turn, findings, chart, .. } = review(&Played { transcript, odds: Odds::Classic });
    assert_eq!((turn, findings.len(), chart.len()), (Some(Turn::Unfinished), 0, 0));
}

#[test]
fn a_review_cites_no_reason_that_its_profile_calls_harmful() {
    let (game, _) = game_of("casual", 1);
    let mut profile = profile(vec![game.clone()]);
    let mut cited = |worth| {
        profile.habits.iter_mut().for_each(|advice| advice.worth = worth);
        let job = Job::review_for(&profile, game.clone());
        let Report::Reviewed(review) = finish(job, &mut Engine::built_in()) else { panic!() };
        let facts = review.findings.iter().filter_map(|it| Some(it.lesson.reason()?.fact.name()));
        facts
            .filter(|name| ["corner", "pairs", "room", "chain", "trap", "big_pair"].contains(name))
            .count()
    };
    assert!(cited(1000) > 0 && cited(900) == 0);
}
