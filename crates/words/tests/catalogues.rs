//! What the build refuses in a catalogue, and what it cannot see.

#[path = "../build/catalogue.rs"]
mod reader;

use std::fs;

use reader::Catalogue;
use walkdir::WalkDir;

const MODEL: &str = r#"
[first.help]
skip = "Skip"
score = "Score {score}"
odds = ["Classic", "Third", "Even"]
"#;

fn shipped(code: &str) -> Catalogue {
    Catalogue::read(format!("catalogues/{code}").as_ref()).unwrap()
}

#[test]
fn the_shipped_catalogues_agree() {
    let chinese = shipped("zh");
    assert_eq!(chinese.faults(&shipped("en")), [""; 0]);
    assert_eq!([chinese.name, chinese.tag], ["中文", "zh-Hans"]);
}

#[test]
fn each_fault_is_named() {
    for (from, to, named) in [
        ("\nskip = \"Skip\"", "", "first.help.skip is missing"),
        ("\nskip = ", "\njump = \"\"\nskip = ", "first.help.jump is unknown"),
        ("{score}", "{points}", "first.help.score must have the placeholders"),
        (", \"Even\"", "", "first.help.odds must have 3 texts"),
    ] {
        let changed = Catalogue::parse(&MODEL.replacen(from, to, 1)).unwrap();
        let found = changed.faults(&Catalogue::parse(MODEL).unwrap());
        assert!(matches!(&found[..], [fault] if fault.starts_with(named)), "{found:?}");
    }
}

/// The compiler does not warn of an unused phrase, since other crates may use it.
#[test]
fn every_phrase_is_said_somewhere() {
    let files = WalkDir::new("..").into_iter().map(|entry| entry.unwrap().into_path());
    let sources = files.filter(|path| path.extension().is_some_and(|it| it == "rs"));
    let code: String = sources.map(|path| fs::read_to_string(path).unwrap()).collect();
    let is_said =
        |name: &str| [",", ")", "\n"].iter().any(|end| code.contains(&format!(" {name}{end}")));
    let english = shipped("en");
    let mut unsaid: Vec<String> = english.phrases().into_keys().collect();
    unsaid.retain(|name| !is_said(name.split_once('.').unwrap().1));
    assert_eq!(unsaid, [""; 0]);
}
