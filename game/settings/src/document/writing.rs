//! From a change of settings to a change of text.

use toml_edit::{Item, TableLike, Value as Toml};

use super::{lenient::Lenient, reading::texts_in};
use crate::{Kind, Player, Problem, Quality, Row, Settings, Table, Value, row::DEFAULT};

/// What a new file begins with.
const HEADING: &str = "\
# Gloam's settings. What is not here has its default, and docs/reference/settings.md lists them all.
# Your comments are kept.

";

/// A file's text, with the rows that differ between `before` and `after` changed. The rest stays
/// as it is, whoever wrote it.
pub fn rewrite(text: &str, before: &Settings, after: &Settings) -> Result<String, Problem> {
    let mut file = Lenient::parse(text)?;
    let texts = texts_in(&file.document);
    let root = file.document.as_table_mut();

    // What the file gives where it is silent. The preset in force may be one run's alone.
    let mut usual = Settings::new(after.has_gpu());
    let has_new_preset = before.quality != after.quality;
    let saved = texts.get("quality").and_then(|text| text.parse().ok()).unwrap_or_default();
    usual.choose(if has_new_preset { after.quality } else { saved });
    usual.quality = Quality::default();
    for row in Settings::rows() {
        let is_reset = has_new_preset && Settings::preset_rows().any(|it| it.id == row.id);
        if is_reset || row.get(before) != row.get(after) {
            put(root, row.id, stored(row, after, &usual), true)?;
        }
    }

    for (place, (before, after)) in before.places.iter().zip(&after.places).enumerate() {
        for row in Player::rows() {
            let name = format!("{}.{}", Settings::place_name(place), row.id);
            // One line can move two actions, and the second would go back once that line changed.
            let is_unsaid = matches!(row.kind, Kind::Binding(..)) && !texts.contains_key(&name);
            if row.get(before) != row.get(after) || (is_unsaid && before.bindings != after.bindings)
            {
                put(root, &name, stored(row, after, &Player::default()), true)?;
            }
        }
    }
    let heading = if text.trim().is_empty() { HEADING } else { "" };
    Ok(format!("{heading}{}", file.print()))
}

/// What to write for a row, unless leaving it out says the same.
fn stored<Of: Table>(row: &Row<Of>, table: &Of, usual: &Of) -> Option<Toml> {
    let value = row.get(table);
    (value != row.get(usual)).then(|| match (row.kind, value) {
        (Kind::Switch, value) => (value.number() != 0).into(),
        (Kind::Range { .. } | Kind::Limit { .. }, Value::Number(it)) => i64::from(it).into(),
        _ => row.text(table).into(),
    })
}

/// Sets or resets the value with a dotted name.
fn put(
    table: &mut dyn TableLike,
    name: &str,
    value: Option<Toml>,
    is_root: bool,
) -> Result<(), Problem> {
    // A name in quotes can hold dots.
    let Some((outer, inner)) = name.split_once('.').filter(|_| !table.contains_key(name)) else {
        return put_here(table, name, value);
    };
    if !table.contains_key(outer) && value.is_some() {
        let mut section = toml_edit::Table::new();
        section.set_dotted(!is_root);
        table.insert(outer, Item::Table(section));
    }
    match table.get_mut(outer).map(Item::as_table_like_mut) {
        Some(Some(section)) => put(section, inner, value, false),
        Some(None) => Err(Problem::Unreadable(format!("{outer} is a value, and must be a table"))),
        None => Ok(()),
    }
}

/// A line is never removed, as its comments would go with it.
fn put_here(table: &mut dyn TableLike, key: &str, value: Option<Toml>) -> Result<(), Problem> {
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        let decor = old.decor().clone();
        *old = value.unwrap_or_else(|| DEFAULT.into());
        *old.decor_mut() = decor;
    } else if let Some(value) = value {
        if table.contains_key(key) {
            return Err(Problem::Unreadable(format!("{key} is a table, and must be a value")));
        }
        table.insert(key, Item::Value(value));
    }
    Ok(())
}
