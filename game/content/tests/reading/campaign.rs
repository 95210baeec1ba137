//! Quests, traps and places that could not be played.

use serde_json::json;

use crate::monsters::fault_of;
use crate::read_saved;

#[test]
fn a_quest_that_could_not_be_met_or_that_needs_a_talk_is_refused() {
    let den = |monster, count| json!({ "clear": [{ "monster": monster, "count": count }] });
    let talk = json!({ "text": "Talk", "task": { "talk": "cook" }, "met": "Hello." });
    let cases = [
        ("/objectives/0/gate", json!("Talk first."), "objectives[0].gate: is not for a talk"),
        ("/objectives", json!([talk]), "one that is no talk"),
        ("/objectives/0/task", json!({ "talk": "squire" }), "`squire` is not in the town"),
        ("/objectives/2/floor", json!(6), "objectives[2].floor: must be from 1 to 5"),
        ("/objectives/2/floor", json!(null), "objectives[2].floor: is needed"),
        ("/objectives/3/floor", json!(4), "must be a floor with a boss"),
        ("/objectives/2/task", den("pet_cat", 1), "`pet_cat` is a boss or an ally"),
        ("/objectives/2/task", json!({ "clear": [] }), "must have 1 to 9 monsters"),
    ];
    for (path, value, words) in cases {
        let fault = fault_of("quests.json", "relieve_the_watch", path, &value);
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn a_trap_that_gives_no_fair_warning_is_refused() {
    let cases = [
        ("spikes", "/windup", json!(0.2), "windup: must be from 0.35"),
        ("spikes", "/spring", json!("lane"), "menace: must be a lane"),
        ("crusher", "/reset", json!(null), "reset: is needed"),
    ];
    for (id, path, value, words) in cases {
        let fault = fault_of("traps.json", id, path, &value);
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn a_wrong_place_is_named_with_its_file() {
    let cases = [
        ("boss toymaker", "monster husk", "places.txt: `The Nursery` has no `boss`"),
        ("boss toymaker", "boss overboiler", "has the same boss as `The Boiler Floor`"),
        ("key _: floor, clear", "key _: flor", "places.txt: line 9, column 8: expected"),
    ];
    for (old, new, words) in cases {
        let save = |name: &str, text: &str| match name {
            "places.txt" => text.replace(old, new).into(),
            _ => text.into(),
        };
        let error = read_saved(save).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
