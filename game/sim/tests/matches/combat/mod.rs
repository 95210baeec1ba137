//! Skills, statuses, zones, weapons and classes, each put to use.

mod classes;
mod combos;
mod effects;
mod growth;
mod projectiles;
mod ring;
mod skills;
mod statuses;
mod weapons;
mod zones;

/// Asserts that a table of cases has one for each row of a table of content, and no other.
#[track_caller]
fn assert_covers<'a>(cases: impl Iterator<Item = &'a str>, rows: impl Iterator<Item = &'a String>) {
    let (mut cases, mut rows): (Vec<_>, Vec<_>) =
        (cases.collect(), rows.map(String::as_str).collect());
    cases.sort_unstable();
    cases.dedup();
    rows.sort_unstable();
    assert_eq!(cases, rows);
}

/// Asserts that no two rows have one outline.
#[track_caller]
fn assert_all_differ<'a>(outlines: impl Iterator<Item = (&'a String, String)>) {
    let mut seen = std::collections::BTreeMap::new();
    for (id, outline) in outlines {
        let twin = seen.insert(outline, id);
        assert_eq!(twin, None, "{id} differs from it only in numbers");
    }
}
