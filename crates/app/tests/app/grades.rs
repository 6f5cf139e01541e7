use tilewise_app::Event;
use tilewise_jobs::{Answer, Findings, Job, Stage, Trust, Verdict, Worth};
use tilewise_rules::{Direction, Grade, Transcript};

use crate::tab::Tab;

fn reviewing(query: &str) -> (Tab, u32, Transcript) {
    let mut tab = Tab::new(query);
    tab.finish();
    tab.press("Review");
    tab.press("Engine’s grades");
    let Some((id, Job::Review { transcript, .. })) = tab.job.clone() else {
        panic!("the grades are one press below the review")
    };
    (tab, id, transcript)
}

fn findings(id: u32, stage: Stage, grades: &[(usize, Grade)], decisive: &[usize]) -> Event {
    let trust = Trust { worth: Worth::Estimate, least_grade: None };
    trusted_findings(id, stage, grades, decisive, trust)
}

fn trusted_findings(
    id: u32,
    stage: Stage,
    grades: &[(usize, Grade)],
    decisive: &[usize],
    trust: Trust,
) -> Event {
    let verdict = |grade| Verdict {
        best: Direction::Up,
        grade,
        loss: 12_345,
        loss_permille: 310,
        health_permille: 800,
    };
    let verdicts = grades.iter().map(|&(index, grade)| (index, verdict(grade))).collect();
    Event::Answer(
        id,
        Answer::Reviewed(Findings {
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
fn findings_appear_as_they_come_and_lead_with_the_worst_move() {
    let (mut tab, id, transcript) = reviewing("seed=1");
    let board = |index| transcript.positions().nth(index).unwrap().board;
    tab.send(findings(
        id,
        Stage::Grading,
        &[(0, Grade::Best), (9, Grade::Blunder), (20, Grade::Mistake)],
        &[9, 20],
    ));
    for words in [
        "Grading moves: 40%",
        "Accuracy: 87.3",
        "worst first: Move 10 Move 21",
        "· Blunder",
        "Up (green arrow) was better. This gave up 31% of the points still to be won, or about 12,300",
    ] {
        tab.expect(words);
    }
    assert!(tab.board() == board(9) && !tab.shows("rougher"));

    tab.send(findings(id, Stage::Done, &[(9, Grade::Good)], &[20]));
    assert!(tab.shows("Blunder: 0") && tab.shows("Mistake: 1") && !tab.shows("Cancel"));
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
    tab.send(findings(id, Stage::Done, &[(9, Grade::Blunder)], &[9]));
    assert_eq!(tab.board(), transcript.start);
    tab.press("Next mistake");
    tab.expect("Move 10: ");
}

#[test]
fn a_review_can_be_cancelled_and_keeps_what_it_found() {
    let (mut tab, id, _) = reviewing("seed=1&size=3x3");
    tab.send(findings(id, Stage::Grading, &[(0, Grade::Best)], &[]));
    tab.press("Cancel");
    tab.send(findings(id, Stage::Grading, &[(1, Grade::Best)], &[]));
    assert!(tab.job.is_none() && tab.shows("Best: 1\n"));
    tab.press("Restart");
    assert!(tab.job.is_some());
    tab.home();
    assert!(tab.job.is_none());
    tab.review(0);
    assert!(tab.job.is_some());
}

#[test]
fn a_review_that_a_retry_cut_short_goes_on_unless_it_was_cancelled() {
    let (mut tab, id, transcript) = reviewing("seed=1");
    tab.send(findings(id, Stage::Grading, &[(9, Grade::Blunder)], &[9]));
    tab.press("Try again from here");
    tab.press("Back to review");
    let Some((id, Job::Review { .. })) = tab.job else { panic!("{:?}", tab.job) };
    tab.send(findings(id, Stage::Confirming, &[(20, Grade::Blunder)], &[20]));
    assert_eq!(tab.board(), transcript.positions().nth(9).unwrap().board);

    tab.press("Cancel");
    tab.press("Try again from here");
    tab.press("Back to review");
    assert!(tab.job.is_none() && tab.shows("not final"));
}

#[test]
fn no_more_is_shown_than_holds_on_the_board() {
    let graded = |worth, least_grade| {
        let (mut tab, id, _) = reviewing("seed=1&size=3x3");
        let grades =
            [(0, Grade::Best), (3, Grade::Inaccuracy), (5, Grade::Mistake), (9, Grade::Blunder)];
        tab.send(trusted_findings(id, Stage::Done, &grades, &[9], Trust { worth, least_grade }));
        tab
    };
    let exact = graded(Worth::Exact, None);
    assert!(exact.shows("are exact") && exact.shows("12,345 on average"), "{}", exact.text());
    for (least, is_shown) in [(Grade::Mistake, true), (Grade::Blunder, false)] {
        let mut tab = graded(Worth::Order, Some(least));
        tab.slide_to(5);
        assert_eq!(tab.shows("· Mistake"), is_shown, "{}", tab.text());
    }
    let mut rough = graded(Worth::Order, Some(Grade::Mistake));
    assert!(rough.shows("only clear mistakes") && rough.shows("was clearly better"));
    rough.slide_to(3);
    for figure in ["Accuracy", "12,3", "31%", "Inaccuracy", "Best: "] {
        assert!(!rough.shows(figure), "{figure} in {}", rough.text());
    }
}
