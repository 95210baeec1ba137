//! Content as designers write, save and break it.

use gloam_bot::{Bot, OfflineMatch};
use gloam_content::{ContentError, FILES, MAX_FILE_BYTES, embedded, from_dir, hash};
use gloam_sim::{ClassKind, Content, LAST_FLOOR, MatchOptions, Rng, Setup};
use serde_json::{Value, json};

/// Reads a folder of the built-in files, each passed through `save` with its name.
fn read_saved(mut save: impl FnMut(&str, &str) -> Vec<u8>) -> Result<Content, ContentError> {
    let dir = tempfile::tempdir().unwrap();
    for (name, bytes) in FILES {
        std::fs::write(dir.path().join(name), save(name, str::from_utf8(bytes).unwrap())).unwrap();
    }
    from_dir(dir.path())
}

fn read_edited(mut edit: impl FnMut(&str, &mut Value)) -> Result<Content, ContentError> {
    read_saved(|name, text| {
        let mut rows = serde_json::from_str(text).unwrap();
        edit(name, &mut rows);
        rows.to_string().into()
    })
}

/// The error when the monsters' file is replaced by `change` of its text.
fn complaint(change: impl Fn(&str) -> Vec<u8>) -> String {
    let save =
        |name: &str, text: &str| if name == "monsters.json" { change(text) } else { text.into() };
    let line = read_saved(save).unwrap_err().to_string();
    assert!(!line.contains('\n') && !line.contains(" more)"), "{line}");
    line.split_once("monsters.json").expect("the file is named").1.to_owned()
}

#[test]
fn the_built_in_content_has_every_class_and_monster() {
    let content = embedded().unwrap();
    assert!(["warrior", "marksman", "sorcerer"].iter().all(|id| content.find_class(id).is_some()));
    assert_eq!(content.weapon_of(content.find_class("marksman").unwrap()).id, "crossbow");
    assert!(content.monsters.len() >= 6);
}

#[test]
fn however_a_file_is_saved_it_has_the_same_hash() {
    let savings: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{FEFF}\r\n{}\r\n\r\n", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| serde_json::from_str::<Value>(text).unwrap().to_string().into(),
        |text| text.replace("\"potions\": 2,", "\"potions\": 2.0,").into(),
    ];
    for save in savings {
        assert_eq!(hash(&read_saved(|_, text| save(text)).unwrap()), hash(&embedded().unwrap()));
    }
}

#[test]
fn one_changed_statistic_changes_the_hash() {
    let edit = |name: &str, rows: &mut Value| {
        if name == "monsters.json" {
            rows[3]["attack"]["damage"] = json!(777);
        }
    };
    assert_ne!(hash(&read_edited(edit).unwrap()), hash(&embedded().unwrap()));
}

#[test]
fn a_wrong_value_is_named_by_row_and_field() {
    let cases = [
        (
            "/1/attack/windup",
            json!(0.2),
            "2 (husk), attack.windup: must be from 0.35 to 10 seconds, not 0.2",
        ),
        ("/1/health", json!(-3), "2 (husk), health: must be from 1 to 100000, not -3"),
        ("/1/health", json!(2.5), "2 (husk), health: must be a whole number, not 2.5"),
        ("/1/speed", json!("3"), "2 (husk), speed: invalid type: string \"3\", expected a number"),
        ("/1/name", json!("Hu\tsk"), "2 (husk), name: must be one line"),
        ("/1/id", json!("gnawer"), "2 (gnawer), id: row 1 has the same id"),
        ("/1/id", json!("Big\nHusk"), "2 (Big Husk), id: must be 1 to 40 of a-z, 0-9 and _"),
        ("/1/attack/tier", json!("huge"), "2 (husk), attack.tier: unknown variant `huge`"),
        ("/1/loot/0/drop", json!("gem"), "drops.json has no `gem`, only potion, gold, heart"),
        (
            "/1/loot/0/percent",
            json!(100),
            "2 (husk), loot: the percents must add up to at most 100",
        ),
        (
            "/1/pack",
            json!({"least": 3, "most": 2}),
            "2 (husk), pack.most: must be from 3 to 9, not 2",
        ),
        ("/1/pack", json!({"least": 3}), "2 (husk), pack: missing field `most`"),
        ("/1/pack", json!({"lest": 3}), "2 (husk), pack.lest: unknown field `lest`"),
        ("/4/attack/strike", json!(0.05), "5 (tusker), attack.shape.charge: length / strike must"),
        ("/1", json!(7), "row 2: must be an object"),
    ];
    for (path, value, expected) in cases {
        let line = complaint(|text| {
            let mut rows: Value = serde_json::from_str(text).unwrap();
            *rows.pointer_mut(path).unwrap() = value.clone();
            rows.to_string().into()
        });
        assert!(line.contains(expected), "{line}");
    }
}

#[test]
fn a_file_that_is_no_table_is_refused_with_the_reason() {
    let expect = |line: String, reason: &str| assert!(line.contains(reason), "{line}");
    expect(complaint(|text| text.replacen("\"gnawer\",", "\"gnawer\"", 1).into()), "at line 4");
    expect(
        complaint(|text| text.replacen("\"poise\"", "\"speed\": 1, \"poise\"", 1).into()),
        "duplicate field `speed`",
    );
    expect(
        complaint(|text| text.replace("\"first_floor\": 1,", "\"first_floor\": 2,").into()),
        "floor 1 is empty",
    );
    expect(complaint(|_| Vec::new()), "not a JSON list");
    expect(complaint(|_| "[]".into()), "it has 0 rows");
    expect(complaint(|_| "[".repeat(100_000).into()), "recursion limit");
    expect(complaint(|_| b"[\"caf\xE9\"]".into()), "not valid UTF-8");
    expect(complaint(|text| [text, &" ".repeat(MAX_FILE_BYTES)].concat().into()), "over the limit");
}

#[test]
fn a_missing_folder_or_file_is_named() {
    let dir = tempfile::tempdir().unwrap();
    let error = from_dir(&dir.path().join("nowhere")).unwrap_err();
    assert!(error.to_string().contains("nowhere: cannot open the content folder"));
    assert!(from_dir(dir.path()).unwrap_err().to_string().contains("classes.json: cannot read it"));
}

#[test]
fn every_wrong_row_is_listed_behind_one_line() {
    let error = read_edited(|_, rows| rows[1]["colour"] = json!("red")).unwrap_err();
    assert_eq!(error.faults().len(), FILES.len());
    assert!(error.faults().iter().all(|fault| fault.field.as_deref() == Some("colour")));
    assert!(error.to_string().ends_with("(and 4 more)"));
}

/// Every number is pushed to one end of whatever range the reader says it has.
#[test]
fn content_at_the_ends_of_its_ranges_breaks_no_rule() {
    for seed in 0..10 {
        let options = MatchOptions {
            seed,
            first_floor: LAST_FLOOR,
            god: seed % 2 == 0,
            ..MatchOptions::default()
        };
        let setup = Setup::new(extreme_content(&mut Rng::new(seed, 0)), options);
        let mut game =
            OfflineMatch::new(setup, &[0, 1, 2, 0, 1, 2, 0, 1].map(ClassKind), Bot::walker, 0);
        for _ in 0..1_500 {
            game.tick();
            game.state.check(&game.setup).unwrap();
        }
    }
}

fn extreme_content(rng: &mut Rng) -> Content {
    let mut files =
        FILES.map(|(name, bytes)| (name, serde_json::from_slice::<Value>(bytes).unwrap()));
    let read = |files: &[(&str, Value)]| {
        read_edited(|name, rows| {
            *rows = files.iter().find(|file| file.0 == name).unwrap().1.clone();
        })
    };
    for file in 0..files.len() {
        for path in number_paths(&files[file].1, "") {
            let mut trial = files.clone();
            let (wild, end) = if rng.chance(60) { (1e9, " to ") } else { (-1e9, " from ") };
            *trial[file].1.pointer_mut(&path).unwrap() = json!(wild);
            let problem = read(&trial).unwrap_err().faults().last().unwrap().problem.clone();
            let limit = problem.split(end).nth(1).and_then(|rest| rest.split([' ', ',']).next());
            *trial[file].1.pointer_mut(&path).unwrap() =
                json!(limit.and_then(|limit| limit.parse::<f64>().ok()));
            if read(&trial).is_ok() {
                files = trial;
            }
        }
    }
    let content = read(&files).unwrap();
    assert!(content.monsters.iter().all(|row| [1, 100_000].contains(&row.health)));
    content
}

fn number_paths(value: &Value, path: &str) -> Vec<String> {
    let below = |key: String, value| number_paths(value, &format!("{path}/{key}"));
    match value {
        Value::Number(_) => vec![path.to_owned()],
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(at, item)| below(at.to_string(), item)).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, field)| below(key.clone(), field)).collect()
        }
        _ => Vec::new(),
    }
}
