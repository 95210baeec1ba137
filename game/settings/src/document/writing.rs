//! From a change of settings to a change of text.

use toml_edit::{Decor, Item, TableLike, Value as Toml};

use super::{lenient::Lenient, reading::settings_in};
use crate::{Kind, PLACES, Player, Problem, Row, Settings, Table, Value, row::DEFAULT};

/// What a new file begins with.
const HEADING: &str = "\
# Gloam's settings. What is not here has its default, and docs/settings.md lists them all.
# Your comments are kept.

";

/// A file's text, with the rows that differ between `before` and `after` changed. The rest stays
/// as it is, whoever wrote it.
pub fn rewrite(text: &str, before: &Settings, after: &Settings) -> Result<String, Problem> {
    let mut file = Lenient::parse(text)?;
    // What the file gives when a row is left out. The preset in force may be one run's alone.
    let mut usual = Settings::new(after.has_gpu());
    let has_new_preset = before.quality != after.quality;
    let saved = settings_in(&file.document, after.has_gpu()).0.quality;
    usual.choose(if has_new_preset { after.quality } else { saved });
    usual.quality = Settings::default().quality;

    let root = file.document.as_table_mut();
    for row in Settings::rows() {
        let is_reset = has_new_preset && Settings::preset_rows().any(|it| it.id == row.id);
        if is_reset || row.get(before) != row.get(after) {
            put(root, row.id, stored(row, after, &usual), true)?;
        }
    }
    for place in 0..PLACES {
        let (before, after) = (&before.places[place], &after.places[place]);
        for row in Player::rows().iter().filter(|row| row.get(before) != row.get(after)) {
            let name = format!("{}.{}", Settings::place_name(place), row.id);
            put(root, &name, stored(row, after, &Player::default()), true)?;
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

/// Sets or removes the value with a dotted name.
fn put(
    table: &mut dyn TableLike,
    name: &str,
    value: Option<Toml>,
    is_root: bool,
) -> Result<(), Problem> {
    // A name in quotes can hold dots.
    let Some((outer, inner)) = name.split_once('.').filter(|_| !table.contains_key(name)) else {
        put_here(table, name, value);
        return Ok(());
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

/// A line with a comment above or beside it is never removed, as the comment would go too.
fn put_here(table: &mut dyn TableLike, key: &str, value: Option<Toml>) {
    let has_comment = |decor: &Decor| {
        let sides = [decor.prefix(), decor.suffix()].into_iter().flatten();
        sides.filter_map(|side| side.as_str()).any(|side| side.contains('#'))
    };
    let has_comment_above = table.key(key).is_some_and(|key| has_comment(key.leaf_decor()));
    match (table.get_mut(key).and_then(Item::as_value_mut), value) {
        (Some(old), value) if value.is_some() || has_comment_above || has_comment(old.decor()) => {
            let decor = old.decor().clone();
            *old = value.unwrap_or_else(|| DEFAULT.into());
            *old.decor_mut() = decor;
        }
        (Some(_), _) => drop(table.remove(key)),
        (None, Some(value)) => drop(table.insert(key, Item::Value(value))),
        (None, None) => {}
    }
}
