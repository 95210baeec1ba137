//! Props and room layouts as designers get them wrong.

use gloam_content::{FILES, from_dir};
use serde_json::{Value, json};

/// The faults of the built-in content with one more row in one file, each without the file's name.
fn faults_of(file: &str, row: Value) -> Vec<String> {
    let dir = tempfile::tempdir().unwrap();
    for (name, bytes) in FILES {
        std::fs::write(dir.path().join(name), bytes).unwrap();
    }
    let path = dir.path().join(file);
    let mut rows: Vec<Value> = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    rows.insert(0, row);
    std::fs::write(path, Value::from(rows).to_string()).unwrap();
    let error = from_dir(dir.path()).unwrap_err();
    error
        .faults()
        .iter()
        .map(|fault| fault.to_string().split_once(file).unwrap().1.to_owned())
        .collect()
}

#[test]
fn a_wrong_step_is_named_by_row_and_field() {
    #[rustfmt::skip]
    let cases = [
        (json!({"step": "heap", "prop": "bed"}), "step: unknown variant `heap`"),
        (json!({"step": "single", "prop": "piano"}), "prop: "),
        (json!({"step": "single", "prop": "candle"}), "prop: `candle` has the place `surface`"),
        (json!({"step": "grid", "prop": "mirror"}), "prop: `mirror` has the place `wall`"),
        (json!({"step": "single", "prop": "bed", "on_top": ["bed"]}), "on_top: `bed` has the place `floor`"),
        (json!({"step": "single", "prop": "bed", "beside": "book"}), "beside: `book` has the place"),
        (json!({"step": "single", "prop": "bed", "most": 0}), "most: must be from 1 to 256"),
        (json!({"step": "single", "prop": "bed", "min_m2": -4}), "min_m2: must be from 0"),
        (json!({"step": "single", "prop": "bed", "gap": 1}), "gap: only a run"),
        (json!({"step": "run", "prop": "bed", "at": "corner"}), "at: a run is at"),
        (json!({"step": "grid", "prop": "bed", "pitch": [0, 2]}), "pitch: must be from 1 to 8"),
    ];
    for (step, expected) in cases {
        let row = json!({"id": "mine", "kind": "crypt", "theme": "steampunk", "steps": [step]});
        let faults = faults_of("room_layouts.json", row);
        let expected = format!(", row 1 (mine), steps[0].{expected}");
        assert!(faults.len() == 1 && faults[0].starts_with(&expected), "{expected}: {faults:?}");
    }
}

#[test]
fn two_templates_for_one_kind_and_theme_are_refused() {
    let faults =
        faults_of("room_layouts.json", json!({"id": "mine", "kind": "crypt", "steps": []}));
    assert_eq!(faults, [": `mine` and `crypt` have the same kind and theme"]);
}

#[test]
fn a_prop_that_could_block_a_way_is_refused() {
    for (place, size, field) in
        [("floor", [2.5, 1.0, 1.0], 0), ("wall", [1.0; 3], 1), ("underfoot", [1.0; 3], 2)]
    {
        let faults = faults_of(
            "props.json",
            json!({"id": "mine", "name": "Mine", "place": place, "size": size}),
        );
        assert!(
            faults.len() == 1 && faults[0].starts_with(&format!(", row 1 (mine), size[{field}]")),
            "{faults:?}"
        );
    }
}
