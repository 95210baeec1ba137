//! `gloam-forge balance`, and the target bands.

mod common;

use std::fs;

use common::{assert_refused, edit_rows, forge, with_content};

#[test]
fn every_build_kills_lives_and_finds_weapons_within_the_bands() {
    let folder = tempfile::tempdir().unwrap();
    let outcome = forge(folder.path(), "balance --tier 1,5,10 --seed 0");
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""), "{}", outcome.stdout);

    let read = |name| fs::read_to_string(folder.path().join("balance").join(name)).unwrap();
    let (floors, content) = (read("floors.csv"), gloam_content::embedded().unwrap());
    let rows: Vec<Vec<_>> = floors.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows.len(), 1 + 3 * 26 * content.classes.len());
    assert!(rows.iter().all(|row| row.len() == rows[0].len()));
    let weapons = rows[0].iter().position(|&column| column == "weapons").unwrap();
    assert!(rows[1..].iter().all(|row| row[weapons].parse::<f64>().unwrap() >= 1.0));
    assert_eq!(read("weapons.csv").lines().count(), 1 + content.weapons.len());
    let page = read("index.html");
    assert!(page.contains("<polyline") && !page.contains("NaN") && !page.contains("inf,"));
}

#[test]
fn no_tiers_rule_takes_a_build_out_of_the_bands() {
    let outcome = forge(tempfile::tempdir().unwrap().path(), "balance --class warden --seed 1");
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""), "{}", outcome.stdout);
}

#[test]
fn content_that_is_out_of_band_fails_with_the_same_lines_each_time() {
    let folder = with_content("\"exit_count\": 1", "\"exit_count\": 0");
    edit_rows(&folder.path().join("mine/weapons.json"), |weapons| {
        weapons.iter_mut().for_each(|weapon| weapon["attack"]["damage"] = 2_000.into());
    });
    let [first, again] = [1, 2].map(|jobs| {
        let what = "balance --content mine --tier 1 --class warrior --seeds 0..2";
        forge(folder.path(), &format!("{what} --jobs {jobs}"))
    });
    assert_eq!((first.status, &first.stdout, &first.stderr), (1, &again.stdout, &again.stderr));
    assert!(first.stderr.starts_with("failed: sword: ") && first.stderr.ends_with(" more\n"));
    let page = fs::read_to_string(folder.path().join("balance/index.html")).unwrap();
    for words in ["sword: damage_per_second is", "warrior, act 1: kill_seconds", "no weapon found"]
    {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn bad_options_are_refused_before_anything_is_measured() {
    let folder = tempfile::tempdir().unwrap();
    assert_refused(&forge(folder.path(), "balance --tier 11"), &["--tier", "1 to 10"]);
    assert_refused(&forge(folder.path(), "balance --class bard"), &["bard", "warrior"]);
    fs::write(folder.path().join("taken"), "").unwrap();
    assert_refused(&forge(folder.path(), "balance --out taken"), &["cannot make taken"]);
}
