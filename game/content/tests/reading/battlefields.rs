//! The maps of Siege and Arena, as designers write them and get them wrong.

use std::sync::LazyLock;

use gloam_content::sheet::{self, Place, SheetError};
use gloam_sim::{BattlefieldRow, Cell, Content, Marked, Mode, PickupSort, Side};

use crate::read_saved;

static CONTENT: LazyLock<Content> = LazyLock::new(|| gloam_content::embedded().unwrap());

const SHEET: &str = "\
key C: core
key S: spring
key G: gate, facing north
key A: respawn 1
key B: respawn 2
key p: pickup power
key H: height 1.2
key L: ceiling 2.5
key m: monster gnawer
key -: height -3
key %: core, lava
floor: Yard
map: yard
mode: siege
about: Small: and square.
C.G.C
..@..
S.G.C
floor: Pit
map: pit
mode: arena
AAAA.
.@p..
BBBB.
";

/// The sheet with one change. In both texts `/` parts the lines.
fn read(from: &str, to: &str) -> Result<Vec<BattlefieldRow>, SheetError> {
    let [from, to] = [from, to].map(|text| text.replace('/', "\n"));
    assert!(SHEET.contains(&from), "{from}");
    sheet::battlefields(&SHEET.replacen(&from, &to, 1), &CONTENT)
}

#[track_caller]
fn assert_refused(from: &str, to: &str, (line, column): (usize, usize), words: &str) {
    let error = read(from, to).unwrap_err();
    assert_eq!(error.place, Some(Place { line, column }), "{error}");
    assert!(error.problem.contains(words), "{error}");
}

#[test]
fn a_map_has_its_settings_and_its_marks_where_they_are_drawn() {
    let [yard, pit] = read("", "").unwrap().try_into().unwrap();
    assert_eq!((&*yard.id, yard.mode, &*yard.about), ("yard", Mode::Siege, "Small: and square."));
    let gate = yard.floor.plan.marks[1];
    let found = (gate.what, Cell::of(gate.pos.xy()), gate.facing);
    assert_eq!(found, (Marked::Gate, Cell::new(2, 0), Side::North));
    let marks = &pit.floor.plan.marks;
    assert_eq!((marks[0].what, marks[0].facing), (Marked::Respawn(0), Side::East));
    assert_eq!(
        (marks[4].what, marks[5].what),
        (Marked::Pickup(PickupSort::Power), Marked::Respawn(1))
    );
}

#[test]
fn a_map_that_lacks_what_its_mode_needs_is_refused() {
    assert_refused("C.G.C", "..G.C", (12, 1), "needs 3 of `core`, and has 2");
    assert_refused("..@..", "..@.C", (12, 1), "needs 3 of `core`, and has 4");
    assert_refused("S.G", "..G", (12, 1), "1 to 8 of `spring`, and has 0");
    assert_refused("S.G", "S..", (12, 1), "2 to 8 of `gate`, and has 1");
    assert_refused("AAAA", "AAA.", (19, 1), "`respawn 1`, and has 3");
    assert_refused("BBBB", "AAAA", (19, 1), "`respawn 2`, and has 0");
    assert_refused("@p", "@.", (19, 1), "`pickup`, and has 0");
    assert_refused("@p", &format!("@{}", "p".repeat(33)), (19, 1), "1 to 32 of `pickup`");
    assert_refused("@p", &format!("@{}", "p".repeat(61)), (23, 63), "at most 64");
    assert_refused("..@..", ".....", (12, 1), "no start");
    assert_refused("map: yard", "", (12, 1), "`map: ID`");
    assert_refused("mode: arena", "", (19, 1), "`mode: siege` or `mode: arena`");
}

#[test]
fn a_mark_that_cannot_be_reached_is_pointed_at() {
    assert_refused("C.G.C/..@..", "C.G#C/..@##", (16, 5), "cannot be reached from the start");
    assert_refused(".@p..", ".@...#p", (23, 7), "cannot be reached from the start");
    assert_refused(".@p..", ".@p..--", (23, 6), "can never get back to the start");
    assert_refused("C.G.C", "%.G.C", (16, 1), "cannot be in lava");
}

#[test]
fn a_siege_map_that_would_shut_the_horde_out_is_refused() {
    assert_refused("C.G.C/..@..", "C.GLC/..@##", (16, 5), "a monster 3 m tall cannot walk");
    assert_refused("..@..", "..@..H", (17, 6), "no walking monster can follow");
    assert_refused("S.G.C", "S.G.C/storey:/.", (19, 1), "has one storey");
    assert!(read(".@p..", ".@p..H").is_ok(), "a ledge is welcome in Arena");
}

#[test]
fn what_belongs_to_another_mode_is_refused() {
    assert_refused("..@..", "..@.p", (17, 5), "`p` is for arena, not for siege");
    assert_refused(".@p..", ".@pC.", (23, 4), "`C` is for siege, not for arena");
    assert_refused("..@..", "..@.X", (17, 5), "`X` is for descent, not for siege");
    assert_refused(".@p..", ".@pm.", (23, 4), "`m` is for descent, not for arena");
    assert_refused("map: pit", "populate: yes", (20, 1), "never populated");
    let dungeon = |text| sheet::parse(text, &CONTENT).unwrap_err().problem;
    assert!(dungeon("floor: A\nkey C: core\n@CX").contains("for siege, not for descent"));
    assert!(dungeon("floor: A\nmode: siege\n@X").contains("battlefields.txt takes `mode`"));
}

#[test]
fn a_wrong_setting_is_pointed_at() {
    assert_refused("map: pit", "map: yard", (19, 1), "already the id of `Yard`");
    assert_refused("map: pit", "map: The Pit", (20, 6), "an id in a-z");
    assert_refused("mode: arena", "mode: descent", (21, 7), "a mode (siege, arena)");
    assert_refused("respawn 2", "respawn 3", (5, 16), "a team (1, 2)");
    assert_refused("pickup power", "pickup", (6, 15), "health, ward, weapon, power");
    assert_refused("..@..", &".".repeat(127), (17, 127), "126 columns");
    assert!(read("..@..", &format!("{:.<126}", "..@")).is_ok());
}

#[test]
fn content_with_no_map_for_a_mode_is_refused_by_the_files_name() {
    let only_siege = SHEET.split("floor: Pit").next().unwrap();
    let save =
        |name: &str, text: &str| if name == "battlefields.txt" { only_siege } else { text }.into();
    let error = read_saved(save).unwrap_err().to_string();
    assert!(error.ends_with("battlefields.txt: no floor has `mode: arena`"), "{error}");
}
