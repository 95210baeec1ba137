//! The tables of items as designers break them.

use gloam_content::{FILES, from_dir};
use serde_json::{Value, json};

/// The one complaint about the built-in content with a change to the rows of one file.
fn complaint(file: &str, change: impl Fn(&mut Vec<Value>)) -> String {
    let dir = tempfile::tempdir().unwrap();
    FILES.iter().for_each(|(name, bytes)| std::fs::write(dir.path().join(name), bytes).unwrap());
    let path = dir.path().join(file);
    let mut rows = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    change(&mut rows);
    std::fs::write(path, Value::from(rows).to_string()).unwrap();
    let error = from_dir(dir.path()).unwrap_err();
    assert_eq!(error.faults().len(), 1, "{error}");
    error.to_string()
}

#[test]
fn a_field_that_does_not_go_with_its_row_is_named() {
    let cases = [
        ("items.json", "apple", "weight", json!("heavy"), "is not for an item of sort food"),
        ("items.json", "cuirass", "weight", json!(null), "is needed"),
        ("items.json", "wand_fire", "charges", json!(null), "is needed"),
        ("items.json", "kingsgrave", "skill", json!(null), "is needed"),
        ("items.json", "cat_bell", "pet", json!("tiger"), "has no `tiger`"),
        ("weapons.json", "sword", "family", json!("bow"), "must be a volley"),
        ("affixes.json", "keen", "sorts", json!(["potion"]), "only a blessing or a curse"),
        ("affixes.json", "gall", "effects", json!([]), "must be given"),
        ("guises.json", "wand_oak", "colour", json!("brown"), "must be a colour"),
        ("drops.json", "gear", "hoard", json!(null), "must be given"),
        ("drops.json", "heart", "amount", json!(101), "from 1 to 100"),
    ];
    for (file, id, field, value, words) in cases {
        let line = complaint(file, |rows| {
            rows.iter_mut().find(|row| row["id"] == id).unwrap()[field] = value.clone();
        });
        assert!([file, id, words].iter().all(|part| line.contains(part)), "{line}");
    }
}

#[test]
fn tables_that_would_leave_a_roll_empty_are_refused() {
    let without = |file, field: &str, value: &str| {
        complaint(file, |rows| rows.retain(|row| row[field] != value))
    };
    assert!(without("guises.json", "sort", "wand").contains("the guises of a wand must be from"));
    assert!(without("items.json", "id", "rapier").contains("`rapier` needs an item"));
    assert!(without("items.json", "id", "greaves").contains("no feet that the warrior favours"));
    let crowded = complaint("drops.json", |rows| {
        rows.iter_mut().find(|row| row["id"] == "gear").unwrap()["found"]["shop_count"] = json!(16);
    });
    assert!(crowded.contains("add up to at most 16"), "{crowded}");
}
