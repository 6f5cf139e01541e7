//! `arena`, with bots in the shell and the example in Python.
#![cfg(unix)]

mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};
use support::{answer, assert_refused, run, tilewise};

const EXAMPLE: &str = "python3 ../../docs/examples/bot.py";
/// Plays as the engine does at depth 1.
const HINT: &str = concat!("'", env!("CARGO_BIN_EXE_tilewise"), "' hint --depth 1");

fn arguments<'a>(bots: &[&'a str], options: &'a str) -> Vec<&'a str> {
    let bots = bots.iter().flat_map(|&bot| ["--bot", bot]);
    ["arena"].into_iter().chain(bots).chain(options.split(' ')).collect()
}

fn json_answer(arguments: &[&str]) -> Value {
    serde_json::from_str(&answer(&[arguments, &["--json"]].concat(), b"")).unwrap()
}

/// Bots have far more time than they need, so that a busy machine fails no test.
fn arena(bots: &[&str], options: &str) -> Value {
    json_answer(&arguments(bots, &format!("{options} --timeout-ms 100000")))
}

fn column(bot: &Value, field: &str) -> Vec<Value> {
    bot["results"].as_array().unwrap().iter().map(|game| game[field].clone()).collect()
}

fn scores(bot: &Value) -> Vec<f64> {
    column(bot, "score").iter().map(|score| score.as_f64().unwrap()).collect()
}

fn assert_lost(bot: &Value, fault: &str, cause: &str) {
    assert_eq!(bot["faults"], bot["games"], "{bot}");
    for game in bot["results"].as_array().unwrap() {
        assert!(game["fault"] == fault && game["cause"].as_str().unwrap().contains(cause), "{bot}");
    }
}

fn is_running(pid: &str) -> bool {
    kill(Pid::from_raw(pid.trim().parse().unwrap()), None).is_ok()
}

fn assert_ended(pids: &Path, count: usize) {
    let pids = fs::read_to_string(pids).unwrap();
    assert_eq!(pids.lines().count(), count);
    assert!(!pids.lines().any(is_running), "{pids}");
}

#[test]
fn bots_play_the_games_of_selfplay_and_are_compared_seed_by_seed() {
    let options = "--games 4 --seed 7 --size 3x3 --odds third --depth 1";
    let hint = format!("{HINT} --odds $TILEWISE_ODDS");
    let report = arena(&[EXAMPLE, "engine", &hint], &format!("{options} --threads 3"));
    let [example, engine, hinted] = [0, 1, 2].map(|bot| &report["bots"][bot]);
    assert_eq!((&example["command"], &engine["command"]), (&json!(EXAMPLE), &json!("engine")));
    assert_eq!(column(example, "seed"), [7, 8, 9, 10]);
    assert_eq!(example["mean_score"], scores(example).iter().sum::<f64>() / 4.0);

    let selfplay = json_answer(&format!("selfplay {options}").split(' ').collect::<Vec<_>>());
    assert_eq!(column(engine, "board"), column(&selfplay, "board"));
    assert_eq!((scores(hinted), &hinted["reached"]), (scores(&selfplay), &selfplay["reached"]));

    let gaps: Vec<f64> = scores(example).iter().zip(scores(engine)).map(|(a, b)| a - b).collect();
    let mean = gaps.iter().sum::<f64>() / 4.0;
    let error = (gaps.iter().map(|gap| (gap - mean).powi(2)).sum::<f64>() / 12.0).sqrt();
    let [first, _, last] = &report["differences"].as_array().unwrap()[..] else { panic!() };
    assert_eq!((&first["bots"], &first["mean"]), (&json!([0, 1]), &json!(mean)));
    assert!((first["std_error"].as_f64().unwrap() - error).abs() < 1e-6);
    assert_eq!(first["losses"], gaps.iter().filter(|&&gap| gap < 0.0).count());
    let same =
        json!({"bots": [1, 2], "mean": 0.0, "std_error": 0.0, "wins": 0, "draws": 4, "losses": 0});
    assert_eq!(*last, same);
}

#[test]
fn the_example_is_twenty_lines_that_finish_games_on_every_size() {
    assert!(include_str!("../../../docs/examples/bot.py").lines().count() <= 20);
    for size in ["2x4", "3x3", "3x4", "4x4", "5x5", "6x6"] {
        let bot =
            &arena(&[EXAMPLE], &format!("--games 2 --size {size} --max-moves 1500"))["bots"][0];
        assert_eq!(bot["faults"], 0, "{bot}");
        for game in bot["results"].as_array().unwrap() {
            assert!(game["over"] == true || game["moves"] == 1500, "{game}");
        }
    }
}

#[test]
fn a_bot_is_shown_the_boards_of_its_replay_and_never_the_seed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().display();
    let spy = format!("env > {path}/env; tee {path}/boards | {EXAMPLE}");
    let report =
        arena(&["false", &spy], &format!("--games 1 --seed 918273645 --size 2x4 --out {path}"));
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("env").contains("TILEWISE_SIZE=2x4") && !read("env").contains("918273645"));

    let [lost, played] = [0, 1].map(|bot| &report["bots"][bot]["results"][0]);
    assert_eq!(played["replay"], format!("{path}/bot-2/2x4-classic-918273645.vrs"));
    for game in [lost, played] {
        let replay = json_answer(&["replay", game["replay"].as_str().unwrap()]);
        assert_eq!((&replay["score"], &replay["board"]), (&game["score"], &game["board"]));
    }
    let review = json_answer(&["review", played["replay"].as_str().unwrap()]);
    let boards = review["moves"].as_array().unwrap().iter().map(|it| it["board"].as_str().unwrap());
    assert_eq!(read("boards").lines().collect::<Vec<_>>(), boards.collect::<Vec<_>>());
    assert!(report["bots"][1]["std_error"].is_null());
}

#[test]
fn answers_are_read_as_people_print_them() {
    let styles = [r"%s\r\n", r"\n  %s \t\n\n", r#""%s"\n"#, r"\357\273\277%s\r", r"%s (I hope)\n"];
    let styled = styles.map(|style| {
        format!("{EXAMPLE} | while read way; do printf '{style}' $(echo $way | tr a-z A-Z); done")
    });
    let bots: Vec<&str> = [EXAMPLE].into_iter().chain(styled.iter().map(String::as_str)).collect();
    let report = arena(&bots, "--games 1 --size 2x4");
    for bot in report["bots"].as_array().unwrap() {
        assert_eq!((&bot["faults"], scores(bot)), (&json!(0), scores(&report["bots"][0])), "{bot}");
    }
}

#[test]
fn a_faulty_bot_loses_its_games_with_the_cause_and_the_others_play_on() {
    let faulty = [
        (
            "read board; echo 'first\nout of cheese' >&2; exit 3",
            "crash",
            "3) after saying \"out of",
        ),
        ("./no-such-bot", "crash", "no-such-bot"),
        ("kill -KILL $$", "crash", "SIGKILL"),
        ("sleep 1000 & exit 4", "crash", "status: 4"),
        ("exec >&-; sleep 1000", "crash", "closed its output"),
        ("head -c 1000000 /dev/zero >&2; exit 5", "crash", "status: 5"),
        ("cat /dev/zero", "flood", "over 4096 bytes"),
        ("yes ''", "flood", "over 4096 bytes"),
        ("read board; echo 0", "illegal", "\"0\" is not up, right, down or left"),
        (r"read board; printf '\377\033[2J\n'", "illegal", "\\u{1b}[2J\" is not up"),
        ("while read board; do echo left; done", "illegal", "left moves nothing on "),
    ];
    let bots: Vec<&str> = faulty.iter().map(|&(bot, ..)| bot).chain([EXAMPLE]).collect();
    let report = arena(&bots, "--games 2 --size 3x3");
    for (index, (_, fault, cause)) in faulty.into_iter().enumerate() {
        assert_lost(&report["bots"][index], fault, cause);
    }
    assert_eq!(column(&report["bots"][faulty.len()], "over"), [true, true]);
}

#[test]
fn a_second_line_is_not_taken_for_the_next_answer() {
    let twice = format!(r"{EXAMPLE} | while read way; do printf '%s\nup\n' $way; done");
    assert_lost(&arena(&[&twice], "--games 1")["bots"][0], "flood", "\"up\" after its answer");
}

#[test]
fn a_bot_that_stops_keeps_the_score_that_it_had() {
    let tired = format!("for move in $(seq 20); do read board; echo $board; done | {EXAMPLE}");
    let bot = &arena(&[&tired], "--games 2")["bots"][0];
    assert_lost(bot, "crash", "it ended");
    assert_eq!(scores(bot), scores(&arena(&[EXAMPLE], "--games 2 --max-moves 20")["bots"][0]));
    assert!(scores(bot)[0] > 0.0);
}

#[test]
fn a_silent_bot_runs_out_of_time() {
    let bots = ["sleep 1000", "cat > /dev/null"];
    let report = json_answer(&arguments(&bots, "--games 2 --timeout-ms 30 --start-ms 20"));
    for bot in report["bots"].as_array().unwrap() {
        assert_lost(bot, "timeout", "no answer in 50 ms");
    }
}

/// Elsewhere the system, and not the arena, clears away what has been ended.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn nothing_that_a_bot_starts_outlives_the_arena() {
    let folder = tempfile::tempdir().unwrap();
    let pids = folder.path().join("pids");
    let note = format!(">> {}", pids.display());
    let daemon = format!("setsid sh -c 'sleep 1000 > /dev/null & echo $!' {note}");
    let start = format!("trap '' TERM; echo $$ {note}; sleep 1000 & echo $! {note}; {daemon}");
    let bots = [format!("{EXAMPLE}; wait"), "exit 1".into(), "echo no; wait".into(), "yes".into()];
    let bots = bots.map(|rest| format!("{start}; {rest}"));
    arena(&bots.each_ref().map(String::as_str), "--games 2 --size 2x4");
    assert_ended(&pids, 4 * 2 * 3);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore)]
fn an_interrupted_arena_ends_its_bots() {
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let bot = "sleep 1000 & echo $$ $! >&2; wait";
        let options = "--games 9 --threads 2 --timeout-ms 1000000 --show-stderr";
        let mut arena = tilewise(&arguments(&[bot], options)).spawn().unwrap();
        let started = BufReader::new(arena.stderr.take().unwrap()).lines().take(2);
        let pids = started.map(Result::unwrap).collect::<Vec<_>>().join(" ");
        assert_eq!(pids.split(' ').filter(|pid| is_running(pid)).count(), 4);
        kill(Pid::from_raw(arena.id() as i32), signal).unwrap();
        assert_eq!(arena.wait().unwrap().code(), Some(130));
        assert!(!pids.split(' ').any(is_running), "{pids}");
    }
}

#[test]
fn the_table_compares_the_bots_and_names_their_faults() {
    let (bots, options) = (["engine", "echo north"], "--games 3 --size 2x4 --log");
    let output = run(&arguments(&bots, options), b"");
    let [table, log] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    let engine = &arena(&bots, options)["bots"][0];
    let [mean, error] = ["mean_score", "std_error"].map(|field| engine[field].as_f64().unwrap());
    for expected in [
        "Bot 2: echo north\n",
        "\nReached 256 ",
        &format!("Bot 1 - bot 2: {mean:.0} ± {error:.0} (won 3, drew 0, lost 0)"),
        "Bot 2 forfeited 3 games (illegal). Seed 1, move 1: \"north\" is not up",
    ] {
        assert!(table.contains(expected), "{table}");
    }
    assert_eq!(log.lines().filter(|line| line.starts_with("bot 2 seed ")).count(), 3, "{log}");
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (bots, options, cause) in [
        (&[][..], "--games 1", "--bot"),
        (&[" "], "--games 1", "expected a command"),
        (&["engine"], "--games 0", "--games"),
        (&["engine"; 2], "--games 500001", "at most 1000000 games"),
        (&["engine"; 65], "--games 1", "at most 64 bots"),
        (&["engine"], "--games 1 --timeout-ms 0", "--timeout-ms"),
        (&["engine"], "--games 1 --out Cargo.toml", "cannot create"),
        (&["engine"], "--games 1 --weights missing.bin", "missing.bin"),
    ] {
        assert_refused(&arguments(bots, options), b"", cause);
    }
}
