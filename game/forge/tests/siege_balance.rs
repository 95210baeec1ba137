//! `gloam-forge balance --mode siege`, on matches that are cut short so that they are quick.

mod common;

use std::fs;
use std::path::Path;

use common::{Outcome, assert_refused, edit_rows, forge, with_content};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder with two contents. In `mine/` the Master always holds out, and in `frail/` the first
/// blow to a core takes every Soul.
fn contents() -> TempDir {
    let [folder, other] = [(); 2].map(|()| with_content("", ""));
    fs::rename(other.path().join("mine"), folder.path().join("frail")).unwrap();
    for (name, health) in [("mine", 1_000_000), ("frail", 100)] {
        edit_rows(&folder.path().join(name).join("siege.json"), |rows| {
            let terms = &mut rows[0];
            (terms["seconds"], terms["horde"]["most"]) = (json!(60), json!(100));
            (terms["cores"]["health"], terms["cores"]["toll"]) =
                (json!(health), terms["souls"]["most"].clone());
            terms["horde"]["damage_percent"] = json!(1);
        });
    }
    folder
}

fn balance(folder: &Path, arguments: &str) -> Outcome {
    forge(folder, &format!("balance --mode siege {arguments}"))
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join("balance").join(name)).unwrap()
}

#[test]
fn a_seed_repeats_exactly_whatever_is_played_beside_it() {
    let folder = contents();
    let play = |arguments: &str| {
        let outcome = balance(folder.path(), &format!("--content mine --players 2 {arguments}"));
        assert_eq!(outcome.status, 0, "{}", outcome.stderr);
        assert!(outcome.stderr.contains("times real time"));
        (
            outcome.stdout,
            ["matches.csv", "minutes.csv", "index.html"].map(|it| read(folder.path(), it)),
        )
    };
    let (first, again) = (play("--seeds 0..3 --jobs 1"), play("--seeds 0..3 --jobs 3"));
    assert_eq!(first, again);
    let [matches, _, page] = &first.1;
    assert_eq!(play("--seed 2").1[0].lines().nth(1), matches.lines().nth(3));
    let rows: Vec<Vec<_>> = matches.lines().map(|line| line.split(',').collect()).collect();
    assert!(rows.len() == 4 && rows.iter().all(|row| row.len() == rows[0].len()));
    assert!(
        first.0.contains("won 0 of 3, 0% (0 to 56)") && page.contains("<polyline"),
        "{}",
        first.0
    );
}

#[test]
fn two_contents_are_compared_seed_by_seed_and_a_lopsided_one_fails() {
    let folder = contents();
    let outcome =
        balance(folder.path(), "--content mine --against frail --players 1 --seeds 0..7 --json");
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!((outcome.status, &report["ok"]), (1, &json!(false)));
    assert!(outcome.stderr.contains("should win 40% to 60%"), "{}", outcome.stderr);
    let (ours, theirs) = (&report["pairings"][0], &report["pairings"][0]["against"]);
    assert_eq!(
        (&ours["wins"], &theirs["wins"], &theirs["identical"]),
        (&json!(0), &json!(7), &json!(0))
    );
    assert!(theirs["change"]["low"].as_f64() > Some(0.0));
    assert!(report["drafts"].as_array().unwrap().iter().all(|draft| draft["matches"] == 1));

    let same = balance(folder.path(), "--content frail --against frail --players 1 --seeds 0..2");
    assert!(same.stdout.contains("by 0% (") && same.stdout.contains("2 matches ended identically"));
}

#[test]
fn skills_drafts_maps_and_classes_each_change_the_match() {
    let folder = contents();
    let mut checksums = Vec::new();
    for arguments in [
        "--draft weapons --map eye --class tinker --hero-skill novice,seasoned --master-skill novice,expert",
        "--draft survival --map eye --class tinker --hero-skill seasoned --master-skill expert",
        "--draft weapons --map bailey --class tinker --hero-skill seasoned --master-skill expert",
        "--draft weapons --map eye --class reaver --hero-skill seasoned --master-skill expert",
    ] {
        assert_eq!(
            balance(folder.path(), &format!("--content mine --seed 0 {arguments}")).status,
            0
        );
        let rows = read(folder.path(), "matches.csv");
        checksums
            .extend(rows.lines().skip(1).map(|row| row.rsplit(',').next().unwrap().to_owned()));
    }
    checksums.sort();
    checksums.dedup();
    assert_eq!(checksums.len(), 7);
}

#[test]
fn bad_options_are_refused_before_anything_is_played() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        ("--map moon", "unknown map"),
        ("--map ballroom", "--map ballroom is for arena"),
        ("--tier 2", "--tier is for descent"),
        ("--class bard", "unknown class"),
        ("--players 1 --class warrior,tinker", "2 classes for 1"),
        ("--against absent", "absent"),
    ] {
        assert_refused(&balance(folder.path(), arguments), &[cause]);
    }
    assert_refused(
        &forge(folder.path(), "balance --mode descent --draft reach"),
        &["--draft is for siege"],
    );
    assert_eq!(forge(folder.path(), "balance --mode chess").status, 2);
    assert!(!folder.path().join("balance").exists());
}
