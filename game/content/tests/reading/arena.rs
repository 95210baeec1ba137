//! Pickups and contenders whose fields make no sense.

use serde_json::{Value, json};

use crate::monsters::fault_of;

#[test]
fn a_pickup_that_could_give_nothing_is_refused() {
    let loan = json!({ "item": "sword", "seconds": 5 });
    let cases = [
        ("ward", "/effects", json!([]), "effects: is needed"),
        ("ward", "/weapon", loan, "weapon: is only for a pickup of sort weapon"),
        ("ward", "/wait", json!(0), "wait: must be from 1 to 600 seconds"),
        ("maul", "/weapon", Value::Null, "weapon: is needed"),
        ("maul", "/weapon/item", json!("mawl"), "items.json has no `mawl`"),
    ];
    for (id, path, value, expected) in cases {
        let line = fault_of("pickups.json", id, path, &value);
        assert!(line.contains(id) && line.contains(expected), "{line}");
    }
    let content = gloam_content::embedded().unwrap();
    let other = &content.items.iter().find(|item| item.weapon.is_none()).unwrap().id;
    let line = fault_of("pickups.json", "maul", "/weapon/item", &json!(other));
    assert!(line.contains("which is not a weapon"), "{line}");
}

#[test]
fn a_contender_must_be_a_class_with_four_different_skills_at_hand() {
    let cases = [
        ("/id", json!("warier"), "classes.json has no `warier`"),
        ("/at_hand", json!([1, 2, 2, 3]), "at_hand[2]: 2 is listed twice"),
        ("/at_hand", json!([0, 1, 2, 3]), "at_hand[0]: must be from 1 to 6"),
    ];
    for (path, value, expected) in cases {
        let line = fault_of("contenders.json", "warrior", path, &value);
        assert!(line.contains(expected), "{line}");
    }
}
