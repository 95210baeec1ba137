//! `gloam-forge balance --mode arena`.

mod common;

use std::fs;

use common::{assert_refused, edit_rows, forge, with_content};
use serde_json::json;

#[test]
fn a_class_that_dominates_fails_the_lab_and_a_seed_repeats_exactly() {
    let folder = with_content("", "");
    edit_rows(&folder.path().join("mine/contenders.json"), |rows| {
        assert_eq!(rows[0]["id"], "warrior");
        rows[0]["traits"] = json!({ "stats": { "health": 1_000, "damage": 1_000, "speed": 50 } });
    });
    let play = |jobs| {
        let arguments = "balance --mode arena --content mine --class warrior,sorcerer --seed 1";
        let outcome = forge(folder.path(), &format!("{arguments} --jobs {jobs}"));
        (outcome, fs::read_to_string(folder.path().join("balance/arena.csv")).unwrap())
    };
    let (outcome, table) = play(1);
    assert_eq!(outcome.status, 1);
    assert!(outcome.stderr.contains("failed: duel: the warrior takes"), "{}", outcome.stderr);
    assert!(outcome.stdout.lines().any(|line| line.starts_with("sorcerer")), "{}", outcome.stdout);
    assert_eq!((table.lines().count(), &table), (1 + 2 + 5 + 8, &play(3).1));
}

#[test]
fn one_class_is_too_few_to_compare() {
    let folder = tempfile::tempdir().unwrap();
    let outcome = forge(folder.path(), "balance --mode arena --class warrior");
    assert_refused(&outcome, &["--class", "two classes"]);
}
