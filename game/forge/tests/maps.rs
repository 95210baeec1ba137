//! `gloam-forge import` and `gloam-forge map`, and the maps that they draw.

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use common::{Outcome, assert_refused, forge};
use gloam_art::map::{MOST_BYTES, SQUARE_PX, Scene};
use gloam_content::sheet;
use gloam_sim::{Layout, Level, Marked, MatchOptions, Mode, RoomKind, Setup, State, Surface};

const EXAMPLE: &str = include_str!("../../../content/dungeons/drowned-abbey.txt");

fn import(folder: &Path, text: &str) -> Outcome {
    fs::write(folder.join("sheet.txt"), text).unwrap();
    forge(folder, "import sheet.txt --out out")
}

fn arrive(options: MatchOptions) -> (Setup, Level, Box<State>) {
    let setup = sheet::setup(gloam_content::embedded().unwrap(), options).unwrap();
    let state = State::new(&setup);
    let level = Level::generate(&setup, state.level_key(&setup));
    (setup, level, state)
}

fn count<'a>(names: impl Iterator<Item = &'a str>) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name.to_lowercase()).or_default() += 1);
    counts
}

/// The `NAME COUNT` pairs of some text.
fn pairs(text: &str) -> BTreeMap<String, usize> {
    let pairs = text.split(", ").filter_map(|pair| pair.trim().split_once(' '));
    pairs.filter_map(|(name, count)| Some((name.to_owned(), count.parse().ok()?))).collect()
}

/// A PNG's width and height.
fn size(png: &[u8]) -> [i32; 2] {
    assert_eq!(&png[1..4], b"PNG");
    [16, 20].map(|at| i32::from_be_bytes(png[at..at + 4].try_into().unwrap()))
}

#[test]
fn the_summary_counts_what_the_levels_hold_and_each_floor_has_a_small_map() {
    let folder = tempfile::tempdir().unwrap();
    let output = import(folder.path(), EXAMPLE);
    let read = |name: &str| fs::read(folder.path().join("out").join(name)).unwrap();
    let [summary, report] =
        ["summary.txt", "report.txt"].map(|name| String::from_utf8(read(name)).unwrap());
    assert!(output.status == 0 && output.stdout == summary);
    assert!((1_500..=2_300).contains(&summary.len()), "{}", summary.len());
    let floors: Vec<_> = summary.split("\nFloor ").skip(1).collect();
    assert_eq!(floors.len(), 4);
    for (first_floor, text) in (1..).zip(floors) {
        let options =
            MatchOptions { first_floor, sheet: Some(EXAMPLE.to_owned()), ..Default::default() };
        let (Setup { content, .. }, level, state) = arrive(options);
        let expected = [
            count(level.rooms.iter().map(|room| room.kind.id())),
            count(level.fixtures.iter().map(|it| &*content.fixture(it.kind).id)),
            count(state.monsters.iter().map(|it| &*content.monster(it.kind).id)),
            count(state.drops.iter().map(|it| &*content.drop(it.kind).id)),
        ];
        let lines: Vec<_> = text.lines().collect();
        for (line, expected) in lines[2..6].iter().zip(expected) {
            let (total, kinds) = line.split_once(':').unwrap();
            assert_eq!(pairs(total).into_values().next(), Some(expected.values().sum()), "{line}");
            assert_eq!(pairs(kinds), expected, "{line}");
        }
        let water = level.spans.iter().filter(|span| span.surface == Surface::Water).count();
        let found = ["squares", "water", "furniture"].map(|name| pairs(lines[1])[name]);
        assert_eq!(found, [level.spans.len(), water, level.furniture.pieces().len()]);
        let png = read(&format!("floor-{first_floor}.png"));
        assert!(png.len() <= MOST_BYTES && size(&png)[0] > level.width * SQUARE_PX);
    }
    let drawings = EXAMPLE.lines().filter(|line| line.starts_with('#'));
    let husks = drawings.flat_map(str::chars).filter(|&mark| mark == 'h').count();
    assert_eq!(report.matches("husk at ").count(), husks);
    assert!(
        report.contains("start at 17,17/1") && report.contains("jump_pad at 13,9/1, to 19,9/1")
    );
}

#[test]
fn the_summary_of_the_longest_sheet_is_still_short() {
    let folder = tempfile::tempdir().unwrap();
    let output = import(folder.path(), &"floor: Again\n@.!.$\n....X\n".repeat(sheet::MAX_FLOORS));
    let summary = output.stdout;
    assert!(summary.len() <= 2_300 && summary.contains("Floor 32: squares 10"), "{summary}");
}

#[test]
fn a_drawn_prop_that_would_block_the_way_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let rows = ["...#...", "...#...", "@.b.b.X", "...#...", "...#..b"].join("\n");
    let output = import(folder.path(), &format!("floor: A\nkey b: prop barrel\n{rows}\n"));
    assert!(output.stderr.contains("floor 1 leaves out the barrel at 3,3/1"), "{}", output.stderr);
    assert!(!output.stderr.contains("7,5/1"), "{}", output.stderr);
}

#[test]
fn a_wrong_sheet_gets_one_line_with_its_file_line_and_column_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let output = import(folder.path(), "floor: A\n@...\n.Q.X\n");
    assert_refused(&output, &["error: sheet.txt, line 3, column 2: `Q`"]);
    assert!(!folder.path().join("out").exists());
}

#[test]
fn every_layouts_map_is_small_and_its_legend_lists_just_what_is_there() {
    let maps = if cfg!(debug_assertions) { 7 } else { 28 };
    for (seed, layout) in (0..maps).zip(Layout::ALL.into_iter().cycle()) {
        let options =
            MatchOptions { seed, layout: Some(layout), first_floor: 9, ..Default::default() };
        let (Setup { content, .. }, level, state) = arrive(options);
        let map = Scene { content: &content, level: &level, state: &state }.floor_map("Title");
        assert!(map.png.len() <= MOST_BYTES, "{layout:?} {seed}");
        let names = (level.fixtures.iter().map(|it| &*content.fixture(it.kind).name))
            .chain(state.monsters.iter().map(|it| &*content.monster(it.kind).name))
            .chain(state.drops.iter().map(|it| &*content.drop(it.kind).name))
            .chain(level.traps.iter().map(|it| &*content.trap(it.kind).name))
            .chain(content.objectives_on(9).flat_map(|(_, objective)| {
                std::iter::repeat_n(&*objective.text, objective.task.landmarks().into())
            }));
        let things = map.legend.iter().filter(|(name, _)| name != "torch" && name != "furniture");
        let things = things.filter_map(|(name, count)| Some((name.clone(), (*count)?)));
        assert_eq!(things.collect::<BTreeMap<_, _>>(), count(names), "{layout:?} {seed}");
        for (name, surface) in [("water", Surface::Water), ("lava", Surface::Lava)] {
            let is_there = level.spans.iter().any(|span| span.surface == surface);
            assert_eq!(map.legend.iter().any(|line| line.0 == name), is_there, "{layout:?} {seed}");
        }
    }
}

#[test]
fn a_map_is_drawn_of_a_floor_and_of_a_room_of_every_kind() {
    let folder = tempfile::tempdir().unwrap();
    let rooms = RoomKind::ALL.map(|kind| (format!("--room {}", kind.id()), kind.id()));
    let floors = [("--layout hub", "hub"), ("--floor 0", "Lantern"), ("--floor 26", "Vault")];
    for (option, word) in
        rooms.into_iter().chain(floors.map(|(option, word)| (option.to_owned(), word)))
    {
        let output = forge(folder.path(), &format!("map --out maps/{word}.png {option}"));
        assert!(output.status == 0 && output.stdout.contains(word));
        let png = fs::read(folder.path().join(format!("maps/{word}.png"))).unwrap();
        assert!(size(&png).iter().all(|&pixels| pixels > 200));
    }
    let unknown = forge(folder.path(), "map --out a.png --room ballroom");
    assert!(unknown.status == 2 && unknown.stderr.contains("library"));
}

#[test]
fn a_battlefields_legend_counts_its_marks_and_has_no_way_down() {
    let (setup, level, state) = arrive(MatchOptions { mode: Mode::Siege, ..Default::default() });
    let map = Scene { content: &setup.content, level: &level, state: &state }.floor_map("Title");
    let legend: BTreeMap<_, _> = map.legend.into_iter().collect();
    for (name, what) in [("core", Marked::Core), ("spring", Marked::Spring), ("gate", Marked::Gate)]
    {
        assert_eq!(legend[name], Some(level.marks_of(what).count()));
    }
    assert!(!legend.contains_key("way down"));
}

#[test]
fn a_battlefield_is_drawn_by_its_id_or_its_mode_and_a_wrong_choice_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    for (choice, status, words) in [
        ("--map ballroom", 0, "The Last Ballroom"),
        ("--mode siege --seed 1", 0, "The Drowned Eye"),
        ("--map nowhere", 2, "the maps are bailey (siege), eye"),
        ("--mode arena --map eye", 2, "--map eye is for siege"),
    ] {
        let output = forge(folder.path(), &format!("map --out map.png {choice}"));
        let said = output.stdout + &output.stderr;
        assert!(output.status == status && said.contains(words), "{said}");
    }
}
