//! The audit passes on the built-in content, and fails on content that is lacking.

mod common;

use std::fs;
use std::path::Path;

use common::{Outcome, assert_refused, edit_rows, forge, with_content};
use serde_json::{Value, json};

/// Audits the built-in content with some files edited, and some recipes added.
fn audit(edit: impl Fn(&str, &mut Vec<Value>), recipes: Value) -> Outcome {
    let folder = with_content("", "");
    for (name, _) in gloam_content::FILES.iter().filter(|(name, _)| name.ends_with(".json")) {
        edit_rows(&folder.path().join("mine").join(name), |rows| edit(name, rows));
    }
    fs::write(folder.path().join("mine/art/mine.json"), recipes.to_string()).unwrap();
    forge(folder.path(), "audit --content mine")
}

fn with_templates(templates: Value) -> Outcome {
    let edit = |name: &str, rows: &mut Vec<Value>| {
        if name == "room_layouts.json" {
            rows.clone_from(templates.as_array().unwrap());
        }
    };
    audit(edit, json!({}))
}

#[track_caller]
fn assert_fails_only_with(outcome: &Outcome, words: &str) {
    let failures: Vec<_> =
        outcome.stderr.lines().filter(|line| line.starts_with("failed")).collect();
    let is_as_expected = !failures.is_empty() && failures.iter().all(|line| line.contains(words));
    assert!(outcome.status == 1 && is_as_expected, "{}", outcome.stderr);
}

#[test]
fn the_built_in_content_passes_and_the_report_has_every_kind_and_the_thinnest_rooms() {
    let outcome = forge(Path::new("."), "audit");
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    for kind in gloam_sim::RoomKind::ALL {
        let line = outcome.stdout.lines().find(|line| line.starts_with(kind.id())).unwrap();
        assert_eq!(line.matches('(').count(), gloam_sim::Theme::ALL.len());
    }
    assert_eq!(outcome.stdout.matches("pieces for a quota of").count(), 10);
}

#[test]
fn fewer_than_thirty_floors_are_refused() {
    let outcome = forge(Path::new("."), "audit --floors 29");
    assert!(outcome.status == 2 && outcome.stderr.contains("30"), "{}", outcome.stderr);
    assert_refused(&forge(Path::new("."), "audit --content nowhere"), &["nowhere"]);
}

#[test]
fn a_prop_with_only_a_stand_in_in_one_wear_state_of_one_theme_fails() {
    let add_piano = |name: &str, rows: &mut Vec<Value>| match name {
        "props.json" => rows.push(
            json!({"id": "piano", "name": "Piano", "place": "surface", "size": [0.3, 0.3, 0.3]}),
        ),
        "room_layouts.json" => rows[0]["steps"][0]["on_top"] = json!(["piano"]),
        _ => {}
    };
    let tags = ["peak", "declining", "fantasy", "eldritch", "cyberpunk", "house@decayed"];
    let look = |tag| (format!("prop/piano@{tag}"), json!({"plan": "item", "features": ["desk"]}));
    let outcome = audit(add_piano, json!({"looks": serde_json::Map::from_iter(tags.map(look))}));
    assert_fails_only_with(&outcome, "`piano` has no model in decayed steampunk");
    assert!(outcome.stderr.ends_with("in decayed steampunk\n"));
}

#[test]
fn an_empty_room_fails() {
    let outcome = with_templates(json!([{"id": "bare", "steps": []}]));
    assert!(outcome.status == 1 && outcome.stderr.contains("failed: an empty room"));
}

#[test]
fn a_thin_room_fails() {
    let steps = json!([{"step": "single", "prop": "rubble", "at": "anywhere"}, {"step": "single", "prop": "picture"}]);
    assert_fails_only_with(
        &with_templates(json!([{"id": "sparse", "steps": steps}])),
        "a thin room",
    );
}
