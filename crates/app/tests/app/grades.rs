use tilewise_app::Event;
use tilewise_jobs::{Answer, Grades, Job, Stage, Trust, Verdict, Worth};
use tilewise_rules::{Direction, Grade, Transcript};

use crate::tab::Tab;

fn reviewing(query: &str) -> (Tab, u32, Transcript) {
    let mut tab = Tab::new(query);
    tab.finish();
    tab.press("Review");
    tab.choose("Replay");
    tab.press("Engine’s grades");
    let Some((id, Job::Grade { transcript, .. })) = tab.job.clone() else {
        panic!("the grades are one press from the replay")
    };
    (tab, id, transcript)
}

fn graded(id: u32, stage: Stage, grades: &[(usize, Grade)], decisive: &[usize]) -> Event {
    let trust = Trust { worth: Worth::Estimate, least_grade: None };
    trusted_grades(id, stage, grades, decisive, trust)
}

fn trusted_grades(
    id: u32,
    stage: Stage,
    grades: &[(usize, Grade)],
    decisive: &[usize],
    trust: Trust,
) -> Event {
    let verdict = |grade| Verdict {
        played: Direction::Down,
        best: Direction::Up,
        grade,
        loss: 12_345.0,
        share: 0.310,
        health: 0.800,
    };
    let verdicts = grades.iter().map(|&(index, grade)| (index, verdict(grade))).collect();
    Event::Answer(
        id,
        Answer::Graded(Grades {
            stage,
            percent: 40,
            verdicts,
            accuracy_permille: 873,
            decisive: decisive.into(),
            trust,
        }),
    )
}

#[test]
fn grades_appear_as_they_come_and_lead_with_the_worst_move() {
    let (mut tab, id, transcript) = reviewing("seed=1");
    let board = |index| transcript.positions().nth(index).unwrap().board;
    tab.send(graded(
        id,
        Stage::Grading,
        &[(0, Grade::Best), (9, Grade::Blunder), (20, Grade::Mistake)],
        &[9, 20],
    ));
    for words in [
        "Grading moves: 40%",
        "Accuracy: 87.3",
        "worst first: 10 21",
        "· Blunder",
        "Up was better. This gave up 31% of the points that the engine would still win.",
    ] {
        tab.expect(words);
    }
    assert!(tab.board() == board(9) && !tab.shows("rougher"));

    tab.send(graded(id, Stage::Done, &[(9, Grade::Good)], &[20]));
    assert!(tab.shows("Blunder: 0") && tab.shows("Mistake: 1") && !tab.shows("Grading moves"));
    assert_eq!(tab.board(), board(20));
    tab.press("Try again from here");
    assert_eq!(tab.state(), (board(20).code(), transcript.positions().nth(20).unwrap().score));
    assert_eq!(tab.stat("Original"), transcript.end().score);
    tab.play(1);
    assert!(tab.view().can_go_back);
    tab.press("Back to review");
    assert!(tab.board() == board(20) && tab.shows("Mistake: 1"));
    assert!(tab.history()[0].contains("Practice") && tab.history().len() == 2);
}

#[test]
fn a_player_who_looks_elsewhere_is_not_pulled_back() {
    let (mut tab, id, transcript) = reviewing("seed=1");
    tab.slide_to(0);
    tab.send(graded(id, Stage::Done, &[(9, Grade::Blunder)], &[9]));
    assert_eq!(tab.board(), transcript.start);
    tab.press("Next mistake");
    tab.expect("Move 10: ");
}

#[test]
fn grading_stops_when_the_grades_are_hidden_and_can_go_on_after_a_failure() {
    let (mut tab, id, _) = reviewing("seed=1&size=3x3");
    tab.send(graded(id, Stage::Grading, &[(0, Grade::Best)], &[]));
    tab.send(Event::EngineFailed);
    assert!(tab.shows("Stopped") && tab.shows("Best: 1\n"));
    tab.press("Go on");
    assert!(matches!(tab.job, Some((again, Job::Grade { .. })) if again != id));
    tab.press("Hide grades");
    assert!(tab.job.is_none() && !tab.shows("Best: 1"));
}

#[test]
fn the_engines_good_grade_does_not_contradict_a_finding() {
    let mut tab = crate::review::reviewed("seed=1");
    tab.choose("Replay");
    tab.press("Engine’s grades");
    tab.send(graded(tab.job.as_ref().unwrap().0, Stage::Done, &[(9, Grade::Good)], &[]));
    assert!(
        tab.shows("Move 10: ") && tab.shows("for a person it is costly") && !tab.shows("as good")
    );
}

#[test]
fn grading_that_a_retry_cut_short_goes_on() {
    let (mut tab, id, transcript) = reviewing("seed=1");
    tab.send(graded(id, Stage::Grading, &[(9, Grade::Blunder)], &[9]));
    tab.press("Try again from here");
    tab.press("Back to review");
    let Some((id, Job::Grade { .. })) = tab.job else { panic!("{:?}", tab.job) };
    tab.send(graded(id, Stage::Confirming, &[(20, Grade::Blunder)], &[20]));
    assert_eq!(tab.board(), transcript.positions().nth(9).unwrap().board);
}

#[test]
fn no_more_is_shown_than_holds_on_the_board() {
    let shown = |worth, least_grade| {
        let (mut tab, id, _) = reviewing("seed=1&size=3x3");
        let grades =
            [(0, Grade::Best), (3, Grade::Inaccuracy), (5, Grade::Mistake), (9, Grade::Blunder)];
        tab.send(trusted_grades(id, Stage::Done, &grades, &[9], Trust { worth, least_grade }));
        tab
    };
    let exact = shown(Worth::Exact, None);
    assert!(exact.shows("are exact") && exact.shows("12,345 on average"), "{}", exact.text());
    for (least, is_shown) in [(Grade::Mistake, true), (Grade::Blunder, false)] {
        let mut tab = shown(Worth::Order, Some(least));
        tab.slide_to(5);
        assert_eq!(tab.shows("· Mistake"), is_shown, "{}", tab.text());
    }
    let mut rough = shown(Worth::Order, Some(Grade::Mistake));
    assert!(rough.shows("only clear mistakes") && rough.shows("was clearly better"));
    rough.slide_to(3);
    for figure in ["Accuracy", "12,3", "31%", "Inaccuracy", "Best: "] {
        assert!(!rough.shows(figure), "{figure} in {}", rough.text());
    }
}
