//! From text to settings.

use std::collections::BTreeMap;

use toml_edit::{DocumentMut, Item, TableLike, Value as Toml};

use super::lenient::Lenient;
use crate::{PLACES, Player, Problem, Settings, Switch, Table, problem::excerpt};

/// Past this many, unknown names are only counted.
const MOST_STRAYS: usize = 20;

/// The settings that a file's text gives on a machine, and all in it that could not be taken.
pub fn read(text: &str, has_gpu: bool) -> (Settings, Vec<Problem>) {
    let mut settings = Settings::new(has_gpu);
    let Lenient { document, mut problems, .. } = match Lenient::parse(text) {
        Ok(parsed) => parsed,
        Err(problem) => return (settings, vec![problem]),
    };
    let (texts, mut known) = (texts_in(&document), Vec::new());
    // In the table's order a preset comes before the rows that depart from it.
    for row in Settings::rows() {
        problems.extend(texts.get(row.id).and_then(|text| row.set(&mut settings, text).err()));
        known.push(row.id.to_owned());
    }
    for place in 0..PLACES {
        let table = Settings::place_name(place);
        let text_of = |id: &str| texts.get(&format!("{table}.{id}")).cloned();
        let (player, own) = Player::from_texts(text_of, Switch::is_reserved);
        settings.places[place] = player;
        problems.extend(own.into_iter().map(|problem| problem.under(&table)));
        known.extend(Player::rows().iter().map(|row| format!("{table}.{}", row.id)));
    }
    let mut strays = texts.keys().filter(|name| !known.contains(name));
    problems.extend(strays.by_ref().take(MOST_STRAYS).map(|name| stray(name, &known)));
    problems.extend(Some(strays.count()).filter(|more| *more > 0).map(Problem::MoreUnknown));
    (settings, problems)
}

/// Every value as text, by its dotted name.
pub(super) fn texts_in(document: &DocumentMut) -> BTreeMap<String, String> {
    let mut texts = BTreeMap::new();
    gather(document.as_table(), "", &mut texts);
    texts
}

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

/// A row under the wrong heading is the likeliest slip.
fn stray(name: &str, known: &[String]) -> Problem {
    let bare = name.split_once('.').map_or(name, |(_, bare)| bare);
    let near = match (Settings::row(bare), Player::row(name)) {
        (Some(row), _) => format!("{}, above the first [heading]", row.id),
        (_, Some(row)) => format!("{}, under [{}]", row.id, Settings::place_name(0)),
        _ => return Problem::unknown(name, known),
    };
    Problem::Unknown { name: excerpt(name), near: Some(near) }
}
