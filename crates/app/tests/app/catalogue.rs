//! What the build refuses in a catalogue.

#[path = "../../build/catalogue.rs"]
mod reader;

use reader::Catalogue;

const ENGLISH: &str = include_str!("../../words/en.toml");
const CHINESE: &str = include_str!("../../words/zh.toml");

fn faults(changed: &str) -> Vec<String> {
    Catalogue::parse(changed).unwrap().faults(&Catalogue::parse(ENGLISH).unwrap())
}

#[test]
fn the_shipped_catalogues_agree() {
    assert_eq!(faults(CHINESE), [""; 0]);
    let Catalogue { name, tag, .. } = Catalogue::parse(CHINESE).unwrap();
    assert_eq!([name, tag], ["中文", "zh-Hans"]);
}

#[test]
fn each_fault_is_named() {
    for (from, to, named) in [
        ("\nskip = \"Skip\"", "", "first.help.skip is missing"),
        ("\nskip = ", "\njump = \"\"\nskip = ", "first.help.jump is unknown"),
        ("Score {score}\"", "Score {points}\"", "first.common.score must have the placeholders"),
        ("\"Third\", \"Even\"]", "\"Third\"]", "first.common.odds must have 3 texts"),
    ] {
        let found = faults(&ENGLISH.replacen(from, to, 1));
        assert!(matches!(&found[..], [fault] if fault.starts_with(named)), "{found:?}");
    }
}
