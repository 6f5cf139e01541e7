//! One language's phrases, and the check that they match the English ones.

use std::collections::{BTreeMap, BTreeSet};

use std::{fs, path::Path};

use serde::Deserialize;

/// Phrases by section and name.
pub(crate) type Sections = BTreeMap<String, BTreeMap<String, Phrase>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Catalogue {
    /// The language's name for itself.
    pub name: String,
    pub tag: String,
    pub first: Sections,
    pub later: Sections,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub(crate) enum Phrase {
    Text(String),
    List(Vec<String>),
    Plural { one: String, other: String },
}

impl Phrase {
    pub(crate) fn texts(&self) -> Vec<&str> {
        match self {
            Self::Text(text) => vec![text],
            Self::List(texts) => texts.iter().map(String::as_str).collect(),
            Self::Plural { one, other } => vec![one, other],
        }
    }

    pub(crate) fn placeholders(&self) -> BTreeSet<&str> {
        self.texts().into_iter().flat_map(placeholders).collect()
    }

    fn list_length(&self) -> Option<usize> {
        if let Self::List(texts) = self { Some(texts.len()) } else { None }
    }
}

fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).map(|rest| rest.split_once('}').map_or(rest, |(name, _)| name))
}

impl Catalogue {
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        basic_toml::from_str(text).map_err(|error| error.to_string())
    }

    /// Joins the files of a language's folder.
    pub(crate) fn read(folder: &Path) -> Result<Self, Box<dyn std::error::Error>> {
        let mut whole = Self::default();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let part = Self::parse(&fs::read_to_string(&path)?);
            let part = part.map_err(|error| format!("{}: {error}", path.display()))?;
            whole.name += &part.name;
            whole.tag += &part.tag;
            whole.first.extend(part.first);
            whole.later.extend(part.later);
        }
        Ok(whole)
    }

    pub(crate) fn phrases(&self) -> BTreeMap<String, &Phrase> {
        let mut all = BTreeMap::new();
        for (part, sections) in [("first", &self.first), ("later", &self.later)] {
            for (section, phrases) in sections {
                all.extend(
                    phrases.iter().map(|(name, it)| (format!("{part}.{section}.{name}"), it)),
                );
            }
        }
        all
    }

    /// Every way in which this catalogue differs from `model`.
    pub(crate) fn faults(&self, model: &Self) -> Vec<String> {
        let (ours, wanted) = (self.phrases(), model.phrases());
        let extra = ours.keys().filter(|name| !wanted.contains_key(*name));
        let mut faults: Vec<String> = extra.map(|name| format!("{name} is unknown")).collect();
        for (name, wanted) in wanted {
            let fault = match ours.get(&name) {
                None => "is missing".into(),
                Some(ours) if ours.list_length() != wanted.list_length() => {
                    format!("must have {} texts", wanted.list_length().unwrap_or(1))
                }
                Some(ours) if ours.placeholders() != wanted.placeholders() => {
                    format!("must have the placeholders {:?}", wanted.placeholders())
                }
                Some(ours @ Phrase::Plural { .. }) if !ours.placeholders().contains("count") => {
                    "has plural forms but no {count}".into()
                }
                Some(_) => continue,
            };
            faults.push(format!("{name} {fault}"));
        }
        faults
    }
}
