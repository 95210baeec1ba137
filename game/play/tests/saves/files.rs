//! The files themselves: their formats, and what happens when they or the disk go wrong.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

use gloam_play::Pilot;
use gloam_play::saves::{Choice, Saves};
use gloam_sim::{ClassKind, Command, ItemKind, ItemOrder, TOWN_FLOOR};
use serde_json::Value;

use crate::evening::{CONTENT, Evening, Friend, in_god_mode};

fn json(path: &std::path::Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn binding(key: impl ToString) -> BTreeMap<String, String> {
    [("jump".to_owned(), key.to_string())].into()
}

#[test]
fn format_one_opens_whole() {
    let friend = Friend::from_fixture(1);
    let files = [friend.profile_file(), friend.folder.path().join("runs/a.json")];
    let before = files.each_ref().map(|path| json(path));
    Evening::of(&[&friend], friend.runs().remove(0).options, Pilot::Person).end();
    let mut after = files.each_ref().map(|path| json(path));
    let moving =
        [(0, "/played_at_ms"), (0, "/sittings"), (0, "/heroes/0/food_ticks"), (1, "/saved_at")];
    for (file, path) in moving {
        let (old, new) =
            (before[file].pointer(path).unwrap(), after[file].pointer_mut(path).unwrap());
        assert_ne!(std::mem::replace(new, old.clone()), *old, "{path} was not written again");
    }
    assert_eq!(after, before);
}

#[test]
fn every_id_that_format_one_can_hold_still_names_a_row() {
    let ids: BTreeMap<String, Vec<String>> =
        serde_json::from_str(include_str!("fixtures/ids-1.json")).unwrap();
    let tables = serde_json::to_value(&**CONTENT).unwrap();
    for (table, ids) in ids {
        let rows = tables[&table].as_array().unwrap();
        let lost: Vec<_> =
            ids.iter().filter(|&id| rows.iter().all(|row| row["id"] != *id)).collect();
        assert!(lost.is_empty(), "{table} has lost {lost:?}, which saves may hold");
    }
}

#[test]
fn ids_find_their_rows_wherever_those_have_moved() {
    let (friend, mut content) = (Friend::from_fixture(1), (**CONTENT).clone());
    content
        .items
        .insert(0, gloam_sim::ItemRow { id: "novelty".into(), ..content.items[0].clone() });
    let moved = Saves::new(&friend.folder, Arc::new(content));
    let hero = moved.profiles().remove(0).unwrap().heroes.remove(0).character.unwrap();
    let kinds =
        |hero: gloam_sim::Character| Vec::from_iter(hero.belongings.carried().map(|it| it.1.kind));
    let expected: Vec<_> =
        kinds(friend.hero()).into_iter().map(|kind| ItemKind(kind.0 + 1)).collect();
    assert!(!expected.is_empty());
    assert_eq!(kinds(hero), expected);
}

#[test]
fn a_hero_that_the_rules_could_not_have_made_is_refused_by_name_and_kept() {
    let faults: [(&str, Value, &str); 6] = [
        ("/heroes/0/class", "bard".into(), "no class `bard`"),
        ("/heroes/0/pack/0/item", "moon".into(), "no item `moon`"),
        ("/heroes/0/pack/0/count", 200.into(), "can be as the saved one is"),
        ("/heroes/0/level", 1.into(), "impossible value"),
        ("/heroes/0/potions", 99.into(), "potions"),
        ("/stash/0/item", "moon".into(), "no item `moon`"),
    ];
    for (path, value, cause) in faults {
        let friend = Friend::from_fixture(1);
        let (file, mut edited) = (friend.profile_file(), json(&friend.profile_file()));
        *edited.pointer_mut(path).unwrap() = value;
        fs::write(&file, edited.to_string()).unwrap();
        let profile = friend.profile();
        let refusal = friend.saves.seat(&profile.id, Choice::Known(profile.heroes[0].id)).err();
        assert!(refusal.as_ref().is_some_and(|it| it.0.contains(cause)), "{path}: {refusal:?}");
        friend.saves.set_bindings(&profile.id, profile.bindings).unwrap();
        assert_eq!(json(&file), edited);
    }
}

#[test]
fn a_file_that_an_editor_has_saved_reads_the_same() {
    let friend = Friend::from_fixture(1);
    let (file, clean) = (friend.profile_file(), friend.profile());
    let text =
        format!("\u{feff}\r\n{}\r\n", fs::read_to_string(&file).unwrap().replace('\n', "\r\n"));
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        fs::write(&file, bytes).unwrap();
        assert_eq!(friend.profile(), clean);
    }
}

#[test]
fn a_damaged_profile_is_reported_and_never_overwritten_and_its_backup_comes_back() {
    let friend = Friend::from_fixture(1);
    let (file, id) = (friend.profile_file(), friend.profile().id);
    let mut evening = Evening::of(&[&friend], in_god_mode(TOWN_FLOOR), Pilot::Person);
    evening.until("a save", |_| file.with_added_extension("backup").exists());
    let cut_short = fs::read(&file).unwrap()[..700].to_vec();
    fs::write(&file, &cut_short).unwrap();
    evening.pass(12.0);
    evening.machines[0].stop();
    let trouble = evening.machines[0].take_save_trouble();
    assert!(matches!(&trouble[..], [line] if line.contains("a.json: EOF")), "{trouble:?}");
    assert!(friend.saves.set_bindings(&id, binding("K")).is_err());
    assert!(friend.saves.profile_named("Anyone").is_err());
    assert_eq!(fs::read(&file).unwrap(), cut_short);

    friend.saves.restore(&friend.saves.profiles().remove(0).unwrap_err()).unwrap();
    assert_eq!(friend.hero().growth, Friend::from_fixture(1).hero().growth);
    assert_eq!(fs::read(file.with_added_extension("damaged-1")).unwrap(), cut_short);
}

#[test]
fn a_damaged_run_is_left_alone_and_the_party_saves_beside_it() {
    let friend = Friend::from_fixture(1);
    let (file, options) =
        (friend.folder.path().join("runs/a.json"), friend.runs().remove(0).options);
    fs::write(&file, "\0\0\0").unwrap();
    Evening::of(&[&friend], options, Pilot::Person).end();
    let (sound, damaged): (Vec<_>, _) = friend.saves.runs().into_iter().partition(Result::is_ok);
    assert_eq!((sound.len(), damaged.len(), fs::read(file).unwrap()), (1, 1, vec![0; 3]));
}

#[test]
fn a_newer_format_and_a_huge_file_are_refused_by_name() {
    let friend = Friend::new();
    let (file, id) = (friend.profile_file(), friend.profile().id);
    friend.saves.set_bindings(&id, binding("J")).unwrap();
    fs::write(&file, r#"{"version": 2, "anything": []}"#).unwrap();
    let newer = friend.saves.profiles().remove(0).unwrap_err();
    assert!(newer.cause.contains("format 2") && friend.saves.restore(&newer).is_err(), "{newer}");
    fs::File::create(&file).unwrap().set_len(1 << 30).unwrap();
    assert!(friend.saves.profiles().remove(0).unwrap_err().cause.contains("over the limit"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_loses_nothing_that_was_saved() {
    for draft in ["new", "backup.new"] {
        let friend = Friend::from_fixture(1);
        let (file, before) = (friend.profile_file(), friend.profile());
        std::os::unix::fs::symlink("/dev/full", file.with_added_extension(draft)).unwrap();
        let refusal = friend.saves.set_bindings(&before.id, binding("J")).unwrap_err();
        assert!(refusal.0.contains("No space left"), "{refusal}");
        assert_eq!(friend.profile(), before);
        friend.saves.set_bindings(&before.id, binding("J")).expect("there is room again");
    }
}

#[test]
fn a_profile_is_whole_at_every_instant_of_being_saved() {
    let friend = Friend::from_fixture(1);
    let (id, hero) = (friend.profile().id, friend.hero());
    std::thread::scope(|scope| {
        let save = |turn| friend.saves.set_bindings(&id, binding(turn)).unwrap();
        let writers = [0, 100].map(|first| scope.spawn(move || (first..first + 25).for_each(save)));
        while writers.iter().any(|writer| !writer.is_finished()) {
            assert_eq!(friend.hero(), hero);
        }
    });
}

#[test]
fn a_name_is_only_text() {
    let friend = Friend::with_no_profile();
    for name in ["../../Zoë \"<b>\"", "CON", "雪"] {
        let made = friend.saves.profile_named(name).unwrap();
        assert_eq!(friend.saves.profile_named(&name.to_lowercase()).unwrap(), made);
        assert!(made.name == name && friend.saves.create_profile(name).is_err());
    }
    for name in [" ", "two\nlines", &"x".repeat(25)] {
        assert!(friend.saves.create_profile(name).unwrap_err().0.contains("1 to 24 characters"));
    }
    assert_eq!(fs::read_dir(friend.folder.path().join("profiles")).unwrap().count(), 3);
}

#[test]
fn a_save_that_fails_as_a_hero_gets_up_is_tried_again() {
    let friend = Friend::from_fixture(1);
    let (file, rich) = (friend.profile_file(), friend.hero().belongings.gold);
    let host = Friend::new();
    let mut evening = Evening::of(&[&host, &friend], in_god_mode(TOWN_FLOOR), Pilot::Person);
    evening.pass(1.0);
    let obstacle = file.with_added_extension("new");
    fs::create_dir(&obstacle).unwrap();
    let to = evening.seat(0).unwrap();
    evening.machines[1].command(0, Command::Item(ItemOrder::Pay { percent: 100, to }));
    evening.pass(1.0);
    evening.machines[1].seat(0, None);
    evening.pass(12.0);
    assert_eq!((evening.seat(1), evening.machines[1].take_save_trouble().len()), (None, 1));
    assert!(rich > 0 && friend.hero().belongings.gold == rich);
    let sit_down = || friend.saves.seat(&friend.profile().id, Choice::New(ClassKind(0)));
    assert!(sit_down().is_err(), "the file is out of date");

    fs::remove_dir(obstacle).unwrap();
    evening.pass(6.0);
    assert_eq!(friend.hero().belongings.gold, 0);
    assert!(sit_down().is_ok());
    evening.end();
}
