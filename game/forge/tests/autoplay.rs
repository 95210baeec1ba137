//! `gloam-forge autoplay`, as a script would run it.

mod common;

use std::path::Path;

use common::{Outcome, assert_refused, forge, with_content};
use serde_json::{Value, json};

fn autoplay(arguments: &str) -> Outcome {
    forge(Path::new("."), &format!("autoplay {arguments}"))
}

#[track_caller]
fn report(outcome: &Outcome, status: i32) -> Value {
    assert_eq!(outcome.status, status, "{}", outcome.stderr);
    serde_json::from_str(&outcome.stdout).unwrap()
}

#[test]
fn a_hero_who_cannot_fall_wins_and_the_same_seed_plays_the_same_run() {
    let [first, second] = [1, 2].map(|jobs| {
        report(&autoplay(&format!("--god --floor 25 --seeds 3..5 --jobs {jobs} --json")), 0)
    });
    assert_eq!(first, second);
    let keys = ["ok", "error", "won", "wins", "deepest_floor"].map(|key| first[key].clone());
    assert_eq!(keys, [json!(true), Value::Null, json!(true), json!(2), json!(26)]);
    assert_eq!(
        (&first["runs"][1]["seed"], &first["runs"][1]["ending"]),
        (&json!(4), &json!("won"))
    );
    assert!(first["kills"].as_u64() > Some(2) && first["mean_monsters"].as_f64() > Some(0.0));
}

#[test]
fn a_run_that_is_cut_short_is_not_won_and_is_no_failure() {
    let stopped = report(&autoplay("--frames 600 --class marksman,reaver --json"), 0);
    assert_eq!((&stopped["won"], &stopped["frames"]), (&json!(false), &json!(600)));
    let told = autoplay("--frames 3000 --by-floor --trace");
    assert!(told.stdout.contains("seed 0: stopped") && told.stdout.contains("worst wounds"));
    assert!(told.stderr.contains("Fighting"), "{}", told.stderr);
}

#[test]
fn a_stall_fails_and_says_what_the_bot_was_trying() {
    // Bosses that take one point from each blow cannot be worn down in the time that a floor is given.
    let folder = with_content(
        "\"stats\": { \"tenacity\": 70",
        "\"stats\": { \"vulnerability\": -100, \"tenacity\": 70",
    );
    let outcome = forge(folder.path(), "autoplay --content mine --god --floor 25 --json");
    let stalled = report(&outcome, 1);
    assert_eq!((&stalled["ok"], &stalled["runs"][0]["ending"]), (&json!(false), &json!("stalled")));
    for words in ["floor 25: the party stalled", "seat 0 (warrior) at ", "Fighting "] {
        assert!(outcome.stderr.contains(words) && stalled["error"].to_string().contains(words));
    }
}

#[test]
fn bad_usage_names_its_cause_and_still_prints_a_report() {
    assert_refused(&autoplay("--class bard"), &["bard", "warrior"]);
    assert_refused(&autoplay("--tier 11"), &["--tier", "10"]);
    assert_refused(&autoplay("--players 1 --class warrior,reaver"), &["2 classes for 1"]);
    assert_refused(&autoplay("--horde 100"), &["--horde", "--frames"]);
    assert_refused(&autoplay("--dungeon missing.txt"), &["missing.txt"]);
    for arguments in ["--class bard --json", "--floor 27 --json", "--seeds 5..5 --json"] {
        let refused = report(&autoplay(arguments), 2);
        assert!(refused["ok"] == false && refused["won"] == false && refused["error"].is_string());
    }
}
