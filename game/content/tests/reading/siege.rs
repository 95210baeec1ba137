//! Terms and gallery entries that no Siege could be played by.

use serde_json::{Value, json};

use crate::monsters::fault_of;
use crate::read_edited;

#[test]
fn terms_that_could_not_be_played_are_refused() {
    let cases = [
        ("/seconds", json!(0), "seconds: must be from 10 to 3600"),
        ("/souls/start", json!(0), "souls.start: must be from 1 to"),
        ("/souls/health_per_soul", json!(0), "souls.health_per_soul: must be from 1"),
        ("/horde/most", json!(9_000), "horde.most: must be from 100 to 8128"),
        ("/cores/monster", json!("husk"), "`husk` must be of rank boss, with a speed of 0"),
        ("/waves/gaps", json!(9), "unknown field `gaps`"),
    ];
    for (path, value, expected) in cases {
        let line = fault_of("siege.json", "siege", path, &value);
        assert!(line.contains(expected), "{line}");
    }
}

#[test]
fn an_entry_that_could_not_be_unlocked_or_set_down_is_refused() {
    let cases = [
        ("shamblers", "/wile/pack/monster", json!("last_dusk"), "is a boss or an ally"),
        ("shamblers", "/price", json!(0), "price: must be from 1"),
        ("gnawers", "/unlock/after", json!("mine"), "unlock.after: must name an earlier row"),
        ("overboiler", "/wile/boss", json!("husk"), "bosses.json has no `husk`"),
        ("jaws", "/wile/trap/kind", json!("crusher"), "must be set off by a plate or from near"),
    ];
    for (id, path, value, expected) in cases {
        let line = fault_of("gallery.json", id, path, &value);
        assert!(line.contains(id) && line.contains(expected), "{line}");
    }
}

#[test]
fn a_gallery_must_have_a_first_wave_and_fit_and_there_is_one_set_of_terms() {
    let complaint = |file: &str, edit: fn(&mut Vec<Value>)| {
        let read = read_edited(|name, rows| {
            if name == file {
                edit(rows.as_array_mut().unwrap());
            }
        });
        read.unwrap_err().to_string()
    };
    let lock_all = |rows: &mut Vec<Value>| {
        rows.iter_mut().for_each(|row| row["unlock"] = json!({ "price": 1 }));
    };
    let swell = |rows: &mut Vec<Value>| {
        for number in rows.len()..33 {
            rows.push(rows[0].clone());
            rows[number]["id"] = json!(format!("copy_{number}"));
        }
    };
    assert!(complaint("gallery.json", lock_all).contains("the first waves need a pack"));
    assert!(complaint("gallery.json", swell).contains("it has 33 rows, and can have 32"));
    assert!(complaint("siege.json", swell).contains("it must have just one row"));
}
