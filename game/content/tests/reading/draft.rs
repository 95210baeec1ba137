//! Amplifiers whose fields make no sense together.

use serde_json::{Value, json};

use crate::monsters::fault_of;

#[test]
fn an_amplifier_that_could_not_act_or_be_shown_is_refused() {
    let cases = [
        ("chain", "/on", Value::Null, "on: must say when this twist acts"),
        ("orbit", "/on", json!("hit"), "on: must be left out"),
        ("chain", "/on", json!("touch"), "on: cannot be touch"),
        ("reap", "/on", json!("roll"), "on: must be hit, crit or touch"),
        ("ember", "/element", Value::Null, "element: must say what weapons are imbued with"),
        ("chain", "/ranks", json!([]), "ranks: must list from 1 to 5 ranks"),
        ("chain", "/ranks/1/count", json!(0), "ranks[1].count: must be from 1 to 24"),
        ("chain", "/detail", json!("{jumps} foes."), "detail: can name only {chance}"),
        ("chain", "/blurb", json!("z".repeat(51)), "blurb: must be at most 50 characters"),
        ("seekers", "/do/throw/projectile", json!("brick"), "has no `brick`"),
    ];
    for (id, path, value, expected) in cases {
        let fault = fault_of("amplifiers.json", id, path, &value);
        assert!(fault.contains(expected), "{fault}");
    }
}
