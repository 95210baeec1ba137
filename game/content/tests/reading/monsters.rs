//! Moves, phases and champions whose fields make no sense together.

use serde_json::{Value, json};

use crate::read_edited;

/// The one fault that follows from setting a field, or adding it, in the row with an id.
pub fn fault_of(file: &str, id: &str, path: &str, value: &Value) -> String {
    let error = read_edited(|name, rows| {
        if name == file {
            let row = rows.as_array_mut().unwrap().iter_mut().find(|row| row["id"] == id).unwrap();
            let (parent, key) = path.rsplit_once('/').unwrap();
            row.pointer_mut(parent).unwrap()[key] = value.clone();
        }
    })
    .unwrap_err();
    assert_eq!(error.faults().len(), 1, "{error}");
    error.to_string()
}

#[test]
fn a_monster_that_could_not_fight_fairly_is_refused() {
    let cases = [
        ("husk", "/moves", json!([]), "moves: must have a move that is not a follow-up"),
        ("husk", "/moves/0/rest", json!(3), "moves[0]: is what it falls back on"),
        ("husk", "/moves/0/range", json!(1), "range: must be at least radius + 0.8"),
        ("husk", "/moves/0/then", json!("Claw"), "then: no later move is called `Claw`"),
        ("husk", "/moves/0/delivery", json!("lob"), "only a circle can be delivered so"),
        ("husk", "/guard_percent", json!(100), "guard_percent: must be from 0 to 90"),
        ("tusker", "/moves/0/delivery", json!("leap"), "delivery: a charge has none"),
        ("riveter", "/moves/0/attack/strike", json!(0.01), "strike: must be from 0.05"),
        ("bonecaller", "/moves/0/cast/windup", json!(0.1), "windup: must be from 0.35"),
        ("bonecaller", "/moves/0/cast", Value::Null, "must have either a `cast`, or an `attack`"),
        ("bonecaller", "/moves/1/name", json!("Toll"), "an earlier move has the same name"),
        (
            "bonecaller",
            "/moves/0/effects/0/do/creature/summon/monster",
            json!("last_dusk"),
            "a boss cannot be summoned",
        ),
        ("ballista", "/speed", json!(2), "speed: must be from 0 to 0"),
        ("belfry_bat", "/height", json!(2.5), "height: must be from 0.3 to 2 metres"),
        ("gnawer", "/rank", json!("ally"), "bosses and allies are not found in packs"),
    ];
    for (id, path, value, expected) in cases {
        let line = fault_of("monsters.json", id, path, &value);
        assert!(line.contains(id) && line.contains(expected), "{line}");
    }
}

#[test]
fn a_boss_whose_phases_cannot_be_played_is_refused() {
    let cases = [
        ("/phases", json!([]), "phases: must have from 1 to 8"),
        ("/phases/0/health_percent", json!(90), "must be from 100 to 100"),
        ("/phases/2/health_percent", json!(65), "must be from 1 to 64"),
        ("/phases/0/basic", json!("Juggle"), "the boss has no move called `Juggle`"),
        ("/phases/0/basic", json!("Muster"), "basic: must be an attack"),
        ("/phases/0/specials", json!(vec!["Reap"; 5]), "must name at most 4"),
        ("/phases/1/ward_percent", json!(100), "must be from 0 to 90"),
    ];
    for (path, value, expected) in cases {
        let line = fault_of("bosses.json", "ossuary_king", path, &value);
        assert!(line.contains(expected), "{line}");
    }
}
