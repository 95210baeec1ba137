//! Achievements: each counts some of the events that the rules report.
//!
//! They change no rule, so they are no part of [`Content`] or of its hash.

use std::io;
use std::ops::RangeInclusive;
use std::path::Path;

use gloam_sim::{Content, EventKind, Mode};
use serde::Deserialize;

use crate::fields::Checks;
use crate::table::Table;
use crate::{ContentError, read_bounded};

const FILE: &str = "achievements.json";
const BUILT_IN: &[u8] = include_bytes!("../../../content/achievements.json");

/// One row of `content/achievements.json`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Achievement {
    /// Names it in saved progress, in its icons' files, and to Steam.
    pub id: String,
    /// Its title.
    pub name: String,
    /// What it asks for.
    pub description: String,
    /// The look that its icons show, such as `monster/husk`.
    pub icon: String,
    /// The only mode in which it is earned.
    pub mode: Mode,
    /// The kind of event that counts.
    pub event: EventKind,
    /// The part that a local hero must have in that event.
    pub hero: Share,
    /// The place in [`Content::monsters`] of the only kind of monster that counts.
    pub monster: Option<u16>,
    /// The amounts that count.
    pub amounts: RangeInclusive<i32>,
    /// How many such events unlock it, over all matches.
    pub times: u32,
}

/// A hero's part in an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Share {
    /// It is the event's subject.
    Who,
    /// It caused the event.
    By,
    /// It is in the party.
    Present,
    /// It is no hero, but the Dungeon Master.
    Master,
}

/// The achievements built into the program.
pub fn embedded(content: &Content) -> Result<Vec<Achievement>, ContentError> {
    read(format!("content/{FILE}"), Ok(BUILT_IN.to_vec()), content)
}

/// The achievements in a content folder. It need not have any.
pub fn from_dir(dir: &Path, content: &Content) -> Result<Vec<Achievement>, ContentError> {
    let path = dir.join(FILE);
    match read_bounded(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        bytes => read(path.display().to_string(), bytes, content),
    }
}

fn read(
    file: String,
    bytes: io::Result<Vec<u8>>,
    content: &Content,
) -> Result<Vec<Achievement>, ContentError> {
    let mut faults = Vec::new();
    let rows = Table::parse(file, bytes, &mut faults).convert(achievement, content, &mut faults);
    if faults.is_empty() { Ok(rows) } else { Err(ContentError::new(faults)) }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    id: String,
    name: String,
    description: String,
    icon: String,
    mode: Option<Mode>,
    event: String,
    hero: Share,
    monster: Option<String>,
    #[serde(default)]
    least: f64,
    most: Option<f64>,
    times: Option<f64>,
}

fn achievement(row: Written, fields: &mut Checks<&Content>) -> Achievement {
    let monsters = fields.catalogue.monsters.iter().map(|monster| monster.id.clone());
    let events = EventKind::ALL.iter().map(|kind| format!("{kind:?}"));
    let least: i32 = fields.whole("least", row.least, 0..=1_000_000);
    let most = row.most.map_or(i32::MAX, |most| fields.whole("most", most, least..=1_000_000));
    Achievement {
        id: row.id,
        name: fields.text("name", &row.name),
        description: fields.text("description", &row.description),
        icon: fields.text("icon", &row.icon),
        mode: row.mode.unwrap_or(Mode::Descent),
        event: EventKind::ALL[one_of(fields, "event", &row.event, events.collect())],
        hero: row.hero,
        monster: row.monster.map(|id| one_of(fields, "monster", &id, monsters.collect()) as u16),
        amounts: least..=most,
        times: fields.whole("times", row.times.unwrap_or(1.0), 1..=1_000_000),
    }
}

fn one_of(fields: &mut Checks<&Content>, field: &str, name: &str, known: Vec<String>) -> usize {
    known.iter().position(|other| other == name).unwrap_or_else(|| {
        fields.refuse(field, format!("there is no `{name}`, only {}", known.join(", ")));
        0
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_wrong_field_is_named_and_a_file_from_windows_reads_the_same() {
        let content = crate::embedded().unwrap();
        let parse = |text: &str| read(FILE.into(), Ok(text.into()), &content);
        let text = str::from_utf8(BUILT_IN).unwrap();
        let from_windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
        assert_eq!(parse(&from_windows).unwrap(), embedded(&content).unwrap());

        let wrong = r#"[{"id": "a", "name": "A", "description": "B", "icon": "drop/gold",
            "event": "Sneeze", "hero": "by", "monster": "kitten", "times": 0}]"#;
        let error = parse(wrong).unwrap_err();
        let named: Vec<_> = error.faults().iter().filter_map(|it| it.field.as_deref()).collect();
        assert_eq!(named, ["event", "monster", "times"]);
    }
}
