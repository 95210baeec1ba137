//! From text to settings.

use std::collections::BTreeMap;

use toml_edit::{DocumentMut, Item, TableLike, Value as Toml};

use super::lenient::Lenient;
use crate::{PLACES, Player, Problem, Settings, Table};

/// The settings that a file's text gives on a machine, and all in it that could not be taken.
pub fn read(text: &str, has_gpu: bool) -> (Settings, Vec<Problem>) {
    match Lenient::parse(text) {
        Ok(Lenient { document, problems: skipped, .. }) => {
            let (settings, problems) = settings_in(&document, has_gpu);
            (settings, [skipped, problems].concat())
        }
        Err(problem) => (Settings::new(has_gpu), vec![problem]),
    }
}

/// Rows are taken in the table's order, so a preset comes before the rows that depart from it.
pub(super) fn settings_in(document: &DocumentMut, has_gpu: bool) -> (Settings, Vec<Problem>) {
    let (mut settings, mut problems) = (Settings::new(has_gpu), Vec::new());
    let mut texts = BTreeMap::new();
    gather(document.as_table(), "", &mut texts);
    let mut known = Vec::new();
    for row in Settings::rows() {
        problems.extend(texts.get(row.id).and_then(|text| row.set(&mut settings, text).err()));
        known.push(row.id.to_owned());
    }
    for place in 0..PLACES {
        let table = Settings::place_name(place);
        let (player, own) = Player::from_texts(|id| texts.get(&format!("{table}.{id}")).cloned());
        settings.places[place] = player;
        problems.extend(own.into_iter().map(|problem| problem.under(&table)));
        known.extend(Player::rows().iter().map(|row| format!("{table}.{}", row.id)));
    }
    problems.extend(texts.keys().filter(|it| !known.contains(it)).map(|it| stray(it, &known)));
    (settings, problems)
}

/// Every value as text, by its dotted name.
fn gather(table: &dyn TableLike, prefix: &str, texts: &mut BTreeMap<String, String>) {
    for (key, item) in table.iter() {
        let name = format!("{prefix}{key}");
        match item.as_table_like() {
            Some(inner) => gather(inner, &format!("{name}."), texts),
            None => drop(texts.insert(name, text_of(item))),
        }
    }
}

fn text_of(item: &Item) -> String {
    match item.as_value() {
        Some(Toml::String(text)) => text.value().clone(),
        Some(Toml::Integer(number)) => number.value().to_string(),
        Some(Toml::Float(number)) => number.value().to_string(),
        Some(other) => other.clone().decorated("", "").to_string(),
        None => item.type_name().into(),
    }
}

/// A line added at the end of the file lands under a player's heading, so the bare name is tried.
fn stray(name: &str, known: &[String]) -> Problem {
    match name.split_once('.').and_then(|(_, id)| Settings::row(id)) {
        Some(row) => {
            let near = Some(format!("{}, above the first [heading]", row.id));
            Problem::Unknown { name: crate::problem::excerpt(name), near }
        }
        None => Problem::unknown(name, known),
    }
}
