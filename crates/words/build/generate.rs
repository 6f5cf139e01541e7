//! Catalogues as the code and tables that `src` reads.

use std::fmt::Write;

use crate::catalogue::{Catalogue, Phrase, Sections};

/// The build of the web's module moves whatever lies between these to its second file.
const LATER_MARKS: [&str; 2] = ["<later-data>", "</later-data>"];
/// In a table, the nth placeholder in alphabetical order is this character plus n.
const FIRST_PLACEHOLDER: u8 = 1;
const MOST_PLACEHOLDERS: usize = 8;

/// A phrase with a count takes two places, whether or not this language has a plural.
fn places(phrase: &Phrase) -> Vec<&str> {
    match phrase {
        Phrase::Text(text) if phrase.placeholders().contains("count") => vec![text, text],
        _ => phrase.texts(),
    }
}

/// The texts end to end, after where each starts and the last ends as 16-bit offsets.
fn table(sections: &Sections) -> Vec<u8> {
    let mut texts = Vec::new();
    for phrase in sections.values().flat_map(|phrases| phrases.values()) {
        let names = phrase.placeholders();
        assert!(names.len() <= MOST_PLACEHOLDERS, "too many placeholders: {names:?}");
        texts.extend(places(phrase).into_iter().map(|text| {
            names.iter().zip(FIRST_PLACEHOLDER..).fold(text.to_owned(), |text, (name, mark)| {
                text.replace(&format!("{{{name}}}"), &char::from(mark).to_string())
            })
        }));
    }
    let (mut bytes, mut offset) = (Vec::new(), 2 * (texts.len() + 1));
    for length in texts.iter().map(String::len).chain([0]) {
        bytes.extend(u16::try_from(offset).expect("a table holds 64 KiB").to_le_bytes());
        offset += length;
    }
    [bytes, texts.concat().into_bytes()].concat()
}

/// The list of languages. Each comes with its code.
pub(crate) fn languages(catalogues: &[(String, Catalogue)]) -> String {
    let [open, close] = LATER_MARKS.map(str::as_bytes);
    let mut code = format!("const LATER_MARK_LENGTH: usize = {};\n", open.len());
    code += "pub static LANGUAGES: &[Language] = &[\n";
    for (language, Catalogue { name, tag, first, later }) in catalogues {
        let (first, later) = (table(first), [open, &table(later), close].concat());
        let _ = writeln!(
            code,
            "Language {{ code: {language:?}, name: {name:?}, tag: {tag:?}, \
            first: b\"{}\", later: b\"{}\" }},",
            first.escape_ascii(),
            later.escape_ascii()
        );
    }
    code + "];\n"
}

/// A struct for each phrase, whose fields are its placeholders. So the compiler refuses a wrong
/// or missing placeholder.
pub(crate) fn phrases(model: &Catalogue) -> String {
    let mut code = String::new();
    for (part, sections) in [("first", &model.first), ("later", &model.later)] {
        let mut place = 0;
        for (section, phrases) in sections {
            let _ = writeln!(code, "pub mod {section} {{ use super::*;");
            for (name, phrase) in phrases {
                code += &phrase_struct(name, phrase, part, place);
                place += places(phrase).len();
            }
            code += "}\n";
        }
    }
    code
}

fn phrase_struct(name: &str, phrase: &Phrase, part: &str, place: usize) -> String {
    let (mut fields, mut values, mut offset) = (String::new(), String::new(), String::new());
    if let Phrase::List(texts) = phrase {
        fields += "pub at: &'a usize,";
        offset = format!(".plus((*self.at).min({}))", texts.len() - 1);
    }
    for placeholder in phrase.placeholders() {
        if placeholder == "count" {
            fields += "pub count: &'a usize,";
            values += "&grouped(*self.count as u64),";
            offset = ".plus(usize::from(*self.count != 1))".into();
        } else {
            let _ = write!(fields, "pub {placeholder}: &'a dyn Display,");
            let _ = write!(values, "self.{placeholder},");
        }
    }
    let place = format!("Place::{part}({place}){offset}");
    let (result, body) = match values.is_empty() {
        true => ("&'static str", format!("words.text({place})")),
        false => ("String", format!("words.fill({place}, &[{values}])")),
    };
    let (declared, elided) = if fields.is_empty() { ("", "") } else { ("<'a>", "<'_>") };
    format!(
        "pub struct {name}{declared} {{ {fields} }}\n\
        impl {name}{elided} {{ #[inline(always)] \
        pub fn say(self, words: Words) -> {result} {{ {body} }} }}\n"
    )
}
