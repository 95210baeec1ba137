//! Content as designers write, save and break it.

mod arena;
mod battlefields;
mod campaign;
mod draft;
mod extremes;
mod monsters;
mod siege;

use gloam_bot::{Bot, OfflineMatch};
use gloam_content::{ContentError, FILES, Fault, MAX_FILE_BYTES, embedded, from_dir, hash};
use gloam_sim::{
    Cell, ClassKind, Content, Fx, Gait, Ground, Level, MatchOptions, Placing, Seat, Setup, Side,
    Span, SpanId, State, cm, prompt,
};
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
        let Ok(mut rows) = serde_json::from_str(text) else { return text.into() };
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
    let marksman = content.class(content.find_class("marksman").unwrap());
    assert_eq!(content.weapon(marksman.weapon).id, "crossbow");
    assert!(content.monsters.len() >= 6);
}

#[test]
fn however_a_file_is_saved_it_has_the_same_hash() {
    let savings: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{FEFF}\r\n{}\r\n\r\n", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| serde_json::from_str(text).map_or(text.into(), |it: Value| it.to_string()).into(),
        |text| text.replace("\"health\": 24,", "\"health\": 24.0,").into(),
    ];
    for save in savings {
        assert_eq!(hash(&read_saved(|_, text| save(text)).unwrap()), hash(&embedded().unwrap()));
    }
}

#[test]
fn one_changed_statistic_changes_the_hash() {
    let edit = |name: &str, rows: &mut Value| {
        if name == "monsters.json" {
            rows[3]["moves"][0]["attack"]["damage"] = json!(777);
        }
    };
    assert_ne!(hash(&read_edited(edit).unwrap()), hash(&embedded().unwrap()));
}

#[test]
fn a_wrong_value_is_named_by_row_and_field() {
    let cases = [
        (
            "/1/moves/0/attack/windup",
            json!(0.2),
            "2 (husk), moves[0].attack.windup: must be from 0.35 to 10 seconds, not 0.2",
        ),
        ("/1/health", json!(-3), "2 (husk), health: must be from 1 to 100000, not -3"),
        ("/1/health", json!(2.5), "2 (husk), health: must be a whole number, not 2.5"),
        ("/1/speed", json!("3"), "2 (husk), speed: invalid type: string \"3\", expected a number"),
        ("/1/name", json!("Hu\tsk"), "2 (husk), name: must be one line"),
        (
            "/1/moves/0/attack/tier",
            json!("huge"),
            "2 (husk), moves[0].attack.tier: unknown variant `huge`",
        ),
        ("/1/loot/0/drop", json!("gem"), "drops.json has no `gem`, only "),
        (
            "/1/loot/0/percent",
            json!(100),
            "2 (husk), loot: the percents must add up to at most 100",
        ),
        ("/1/packs/most", json!(1), "2 (husk), packs.most: must be from 2 to 9, not 1"),
        ("/1/packs", json!({"least": 3}), "2 (husk), packs: missing field `first_floor`"),
        ("/1/packs", json!({"lest": 3}), "2 (husk), packs.lest: unknown field `lest`"),
        (
            "/4/moves/0/attack/strike",
            json!(0.05),
            "5 (tusker), moves[0].attack.shape.charge: length / strike must",
        ),
        ("/2/id", json!("gnawer"), "3 (gnawer), id: row 1 has the same id"),
        ("/2/id", json!("Big\nHusk"), "3 (Big Husk), id: must be 1 to 40 of a-z, 0-9 and _"),
        ("/2", json!(7), "row 3: must be an object"),
    ];
    for (path, value, expected) in cases {
        let line = complaint(|text| {
            let mut rows: Value = serde_json::from_str(text).unwrap();
            // The third row is one that no other table names.
            let mut spare = rows[1].clone();
            spare["id"] = json!("spare");
            let third = std::mem::replace(&mut rows[2], spare);
            rows.as_array_mut().unwrap().push(third);
            *rows.pointer_mut(path).unwrap() = value.clone();
            rows.to_string().into()
        });
        assert!(line.contains(expected), "{line}");
    }
}

#[test]
fn a_file_that_is_no_table_is_refused_with_the_reason() {
    let expect = |line: String, reason: &str| assert!(line.contains(reason), "{line}");
    expect(complaint(|text| text.replacen("\"gnawer\",", "\"gnawer\"", 1).into()), "at line 3");
    expect(
        complaint(|text| text.replacen("\"poise\"", "\"speed\": 1, \"poise\"", 1).into()),
        "row 1 (gnawer), speed: is given twice",
    );
    expect(
        complaint(|text| text.replace("\"first_floor\": 1,", "\"first_floor\": 2,").into()),
        "lives on floor 1",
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
    let error = read_edited(|_, rows| rows[0]["colour"] = json!("red")).unwrap_err();
    let tables = FILES.iter().filter(|(name, _)| name.ends_with(".json")).count();
    assert_eq!(error.faults().len(), tables);
    assert!(error.faults().iter().all(|fault| fault.field.as_deref() == Some("colour")));
    assert!(error.to_string().ends_with(&format!("(and {} more)", tables - 1)));
}

#[test]
fn faults_of_every_sort_in_one_row_and_in_many_are_all_listed() {
    let spoil = |name: &str, text: &str| match name {
        "monsters.json" => text
            .replacen("\"health\": 24", "\"helth\": 1, \"hue\": 1, \"health\": 0", 1)
            .replacen("\"tier\": \"heavy\"", "\"tier\": \"light\", \"tier\": \"heavy\"", 2),
        "fixture_kinds.json" => {
            text.replacen("#c8924e", "brown", 1).replacen("\"kicks\": 3", "\"kicks\": 0", 1)
        }
        _ => text.into(),
    };
    let error = read_saved(|name, text| spoil(name, text).into()).unwrap_err();
    let place = |fault: &Fault| {
        format!("{} {}", fault.row.as_ref().unwrap(), fault.field.as_ref().unwrap())
    };
    let expected = [
        "1 (door) map_colour",
        "2 (locked_door) use.unlock.kicks",
        "1 (gnawer) helth",
        "1 (gnawer) hue",
        "1 (gnawer) health",
        "5 (tusker) moves[0].attack.tier",
        "6 (warden) moves[0].attack.tier",
    ];
    assert_eq!(error.faults().iter().map(place).collect::<Vec<_>>(), expected);
}

#[test]
fn a_fixture_whose_fields_do_not_go_together_is_refused() {
    let cases = [
        ("use", json!("pull"), "use: must be none, look, open or unlock"),
        ("placement", json!("wall"), "placement: must be passage or across"),
        ("messages", json!({}), "messages.prompt: is needed"),
        ("size", json!({"width": 1}), "size.width: is not for a barrier"),
        ("blocks", json!({"walk": true}), "blocks: missing field `flight`"),
    ];
    for (field, value, expected) in cases {
        let spoil = |name: &str, rows: &mut Value| {
            if name == "fixture_kinds.json" {
                rows[0][field] = value.clone();
            }
        };
        let error = read_edited(spoil).unwrap_err();
        assert!(error.faults().iter().any(|it| it.to_string().contains(expected)), "{error}");
    }
}

#[test]
fn a_new_barrier_is_one_row_and_no_code() {
    let add_curtain = |name: &str, rows: &mut Value| {
        if name == "fixture_kinds.json" {
            rows.as_array_mut().unwrap().push(json!({
                "id": "force_curtain", "name": "force curtain", "model": "window",
                "behaviour": "fixed", "placement": "passage",
                "blocks": { "walk": true, "flight": false, "vision": false, "projectiles": true },
                "use": "look", "map_colour": "#00ffcc",
                "messages": { "prompt": "Touch it", "screen": "It hums.", "log": "is tickled" }
            }));
        }
    };
    let (content, mut level) = (read_edited(add_curtain).unwrap(), Level::default());
    level.begin(2, 1);
    let spans = [0, 1].map(|x| Span::new(Cell::new(x, 0), Fx::ZERO, cm(300), Ground::Corridor));
    level.spans.extend(spans);
    let kind = content.find_fixture("force_curtain").unwrap();
    level.place(&content, Placing::new(kind, spans[0].cell, Fx::ZERO, Side::East));
    level.link();

    let setup = Setup::new(content.clone(), MatchOptions::default());
    let mut state = State::new(&setup);
    let [near, far] = spans.map(|span| span.middle().raised(cm(100)));
    assert!(level.sees(near, far, &state.fixtures) && !level.has_shot(near, far, &state.fixtures));
    let passes = |gait| level.reach(SpanId(0), gait).has(SpanId(1));
    assert_eq!([Gait::Hero, Gait::Flyer].map(passes), [false, true]);

    let mut game = OfflineMatch::new(setup, &[ClassKind(0)], Bot::walker, 0);
    game.tick();
    state.heroes = game.state.heroes;
    (state.heroes[0].pos, state.heroes[0].yaw) = (spans[0].middle(), Side::East.yaw());
    assert_eq!(prompt(&game.setup, &state, &level, Seat(0)).unwrap().to_string(), "Touch it");
}
