//! Dungeon sheets, as designers write them and get them wrong.

use std::fs;
use std::sync::LazyLock;

use gloam_bot::{Bot, OfflineMatch};
use gloam_content::sheet::{self, MAX_FLOORS, MAX_SHEET_BYTES, Place};
use gloam_sim::{
    Bar, Cell, ClassKind, Content, Fx, Ground, Level, MatchOptions, Rng, Role, RoomKind, Setup,
    Side, State, Surface, Theme, Wear, barred, cm,
};

const EXAMPLE: &str = include_str!("../../../content/dungeons/drowned-abbey.txt");

static CONTENT: LazyLock<Content> = LazyLock::new(|| gloam_content::embedded().unwrap());

fn setup(text: &str, seed: u64, first_floor: u16) -> Setup {
    let sheet = Some(text.to_owned());
    let options = MatchOptions { seed, first_floor, sheet, god: true, ..MatchOptions::default() };
    sheet::setup(CONTENT.clone(), options).unwrap_or_else(|it| panic!("{it}"))
}

fn level_of(setup: &Setup) -> Level {
    Level::generate(setup, State::new(setup).level_key(setup))
}

/// The level of a sheet with one floor, whose lines are parted by `/`.
fn level(lines: &str) -> Level {
    level_of(&setup(&format!("floor: Test\n{}", lines.replace('/', "\n")), 0, 1))
}

/// A floor's lines are parted by `/`, and count from 2.
#[track_caller]
fn assert_refused(lines: &str, (line, column): (usize, usize), words: &str) {
    let text = format!("floor: Test\n{}", lines.replace('/', "\n"));
    let error = sheet::parse(&text, &CONTENT).unwrap_err();
    assert_eq!(error.place, Some(Place { line, column }), "{error}");
    assert!(error.problem.contains(words), "{error}");
}

#[test]
fn walkers_get_down_the_example_and_into_the_campaigns_first_arena() {
    for seed in 0..if cfg!(debug_assertions) { 1 } else { 12 } {
        let party: Vec<_> =
            (0..=seed % 3).map(|seat| ClassKind((seed / 3 + seat) as u16 % 3)).collect();
        let mut game =
            OfflineMatch::new(setup(EXAMPLE, seed, 1), &party, Bot::walker, seed as usize % 4);
        while game.state.run.floor < 5 {
            assert!(
                game.state.frame < 30_000,
                "seed {seed} is stuck on floor {}",
                game.state.run.floor
            );
            game.tick();
        }
        assert!(game.state.boss().is_some());
    }
}

#[test]
fn no_furnishing_spoils_the_example() {
    let mut setup = setup(EXAMPLE, 0, 1);
    for seed in 0..if cfg!(debug_assertions) { 8 } else { 400 } {
        (setup.options.seed, setup.options.first_floor) = (seed, 1 + seed as u16 % 4);
        let level = level_of(&setup);
        assert_eq!((level.layout, level.flaw()), (None, None), "seed {seed}");
    }
}

#[test]
fn a_sheet_saved_on_windows_or_loosely_spaced_reads_the_same() {
    let (content, folder) = (CONTENT.clone(), tempfile::tempdir().unwrap());
    let windows = format!("\u{feff}{}\r\n\r\n", EXAMPLE.replace('\n', "\r\n"));
    let saved = [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into_bytes(),
        EXAMPLE.replace('\n', "\r").into_bytes(),
        EXAMPLE.replace('\n', " \t\n\n").into_bytes(),
        EXAMPLE.trim_end().replace("theme: f", "  Theme :F").into_bytes(),
    ];
    for bytes in saved {
        let path = folder.path().join("sheet.txt");
        fs::write(&path, bytes).unwrap();
        let text = sheet::load(&path, &content).unwrap();
        assert!(sheet::parse(&text, &content) == sheet::parse(EXAMPLE, &content));
    }
}

#[test]
fn a_sheet_at_the_limit_is_read_and_one_of_any_size_over_it_is_refused_unread() {
    let (content, folder) = (CONTENT.clone(), tempfile::tempdir().unwrap());
    let full = format!("{EXAMPLE}{}", "\n".repeat(MAX_SHEET_BYTES - EXAMPLE.len()));
    assert!(sheet::parse(&full, &content).is_ok());
    assert!(sheet::parse(&(full + "\n"), &content).unwrap_err().problem.contains("256 KiB"));
    let path = folder.path().join("huge.txt");
    fs::File::create(&path).unwrap().set_len(1 << 26).unwrap();
    let error = sheet::load(&path, &content).unwrap_err().to_string();
    assert!(error.contains("huge.txt") && error.contains("256 KiB"), "{error}");
}

#[test]
fn north_is_up_and_doors_and_passages_part_rooms() {
    let level =
        level("theme: house/wear: decayed/key L: room library, ceiling 6/@.#L.#../..+..,.X");
    assert_eq!(
        (level.theme, level.wear, level.width, level.height),
        (Theme::House, Wear::Decayed, 10, 4)
    );
    assert_eq!(
        [level.start, level.exit].map(|end| Cell::of(end.xy())),
        [Cell::new(1, 2), Cell::new(8, 1)]
    );
    let rooms: Vec<_> =
        level.rooms.iter().map(|room| (room.kind, room.role, room.ceiling)).collect();
    let expected = [
        (RoomKind::Entrance, Role::Start, cm(400)),
        (RoomKind::Library, Role::Plain, cm(600)),
        (RoomKind::Stairwell, Role::Exit, cm(400)),
    ];
    assert_eq!(rooms, expected);
}

#[test]
fn things_and_water_take_the_ground_around_them() {
    let level = level("key g: monster gnawer/key _: height 0.5/..###__~~~/@.,g,_~~g~/..###X_~~~");
    let at = |x, y| level.spans_at(Cell::new(x, y))[0];
    assert_eq!((at(4, 2).ground, at(4, 2).room), (Ground::Corridor, None));
    assert_eq!(
        (level.exit.z, at(9, 2).surface, at(9, 2).floor),
        (cm(50), Surface::Water, cm(50) - cm(40))
    );
    assert_eq!(level.spawns.len(), 2);
}

#[test]
fn a_ramp_climbs_evenly_through_air_to_the_storey_above() {
    let level = level("@>>>>./storey:/ooooo.X");
    let ramp: Vec<_> = (2..6).map(|x| level.spans_at(Cell::new(x, 1))[0]).collect();
    assert!(ramp.iter().map(|span| span.floor).eq((0..4).map(Fx::from_num::<i32>)));
    assert!(ramp.iter().all(|span| span.ceiling == cm(800) && span.top() == span.floor + Fx::ONE));
    let stack: Vec<_> =
        level.spans_at(Cell::new(6, 1)).iter().map(|it| (it.floor, it.storey)).collect();
    assert_eq!(stack, [(Fx::ZERO, 0), (cm(400), 1)]);
}

#[test]
fn a_line_of_one_barrier_is_one_fixture_on_the_circuit_of_its_lever() {
    let level = level(
        "key L: fixture laser_wall, circuit a/key 1: fixture lever, circuit a/1.L../@.L.X/..L..",
    );
    let [lever, lasers] = level.fixtures[..] else { panic!("{:?}", level.fixtures) };
    assert_eq!((lasers.cells, lasers.side, lever.side), (3, Side::West, Side::North));
    assert!(lever.circuit.is_some() && lever.circuit == lasers.circuit);
}

#[test]
fn only_a_populated_floor_has_random_monsters() {
    let drawing = format!("@.+{}X{}", ".".repeat(20), format!("\n###{}", ".".repeat(21)).repeat(8));
    let monsters = |setting| {
        State::new(&setup(&format!("floor: A\n{setting}\n{drawing}"), 0, 1)).monsters.len()
    };
    assert!(monsters("") == 0 && monsters("populate: yes") > 0);
}

#[test]
fn a_room_keeps_every_prop_that_is_drawn_in_it_however_many() {
    let (rugs, aisle) = ("r".repeat(30), ".".repeat(28));
    let level = level(&format!("key r: prop rug/@{aisle}X/.{aisle}./{}", [&*rugs; 12].join("/")));
    assert_eq!(level.props_left_out().count(), 0);
    assert!(level.furniture.pieces().len() >= 360);
}

#[test]
fn a_sheet_is_told_from_another_by_its_floors_and_not_by_its_bytes() {
    let hash = |text: &str| sheet::parse(text, &CONTENT).unwrap().hash;
    assert_eq!(hash("floor: A\n@..X\n"), hash("\r\nfloor:  A\r\n@..X\r\n"));
    assert_ne!(hash("floor: A\n@..X\n"), hash("floor: A\n@.X.\n"));
}

#[test]
fn people_traps_and_props_stand_where_they_are_drawn_with_their_backs_to_the_wall() {
    let keys = "key p: person cook/key t: trap darts/key b: prop bed/key _: floor, clear";
    let level = level(&format!("{keys}/..p..b../t______./.______./@_____X./........"));
    let ([person], [trap]) = (&level.landmarks[..], &level.traps[..]) else { panic!("{level:?}") };
    assert_eq!((Cell::of(person.pos.xy()), person.facing), (Cell::new(3, 5), Side::South));
    assert_eq!((Cell::of(trap.pos.xy()), trap.facing), (Cell::new(1, 4), Side::East));
    let bed = level.furniture.pieces()[0];
    assert_eq!((level.span(bed.span).cell, bed.facing), (Cell::new(6, 5), Side::South));
    assert!(level.furniture.pieces().iter().all(|it| !it.solid || !level.span(it.span).keep_clear));
}

#[test]
fn a_boss_bars_a_sheets_exit_so_nobody_may_drop_past_it() {
    let setup = setup("floor: A\nkey B: boss toymaker\n@.B.X", 0, 1);
    let (state, level) = (State::new(&setup), level_of(&setup));
    assert_eq!(barred(&setup.content, &state, &level), Some(Bar::Boss("The Toymaker")));
    let keys = "key B: boss toymaker/key _: height -3";
    assert_refused(&format!("{keys}/B.@.__X"), (4, 1), "from which this cannot be reached");
    assert_refused(&format!("{keys}/@BB.X"), (4, 3), "at most one boss");
    assert_refused("key p: person cook/@.p.X", (3, 5), "cannot be reached");
    assert_refused("key p: prop candle/@.p.X", (3, 3), "sits on others");
}

#[test]
fn a_wrong_word_or_mark_is_named_with_its_line_and_column() {
    assert_refused("@.Z.X", (2, 3), "`Z` has no key");
    assert_refused("@.\t.X", (2, 3), "tab");
    assert_refused("key é: monster  dragon", (2, 17), "gnawer, husk");
    assert_refused("key g: height 3,5", (2, 17), "found `5`");
    assert_refused("key g: ceiling 99", (2, 16), "from 2 to 20");
    assert_refused("key g: water, lava", (2, 15), "clashes");
    assert_refused("key g: rock, exit", (2, 14), "clashes");
    assert_refused("key gg: water", (2, 5), "one character");
    assert_refused("key g: water/key g: lava", (3, 5), "already");
    assert_refused("  thème: house", (2, 3), "a setting");
    assert_refused("theme: gothic", (2, 8), "fantasy, eldritch");
    assert_refused("@X/storey: height -1/..", (3, 1), "lowest up");
    assert_refused("", (1, 1), "no drawing");
}

#[test]
fn a_drawing_that_cannot_be_built_is_refused_at_its_square() {
    assert_refused("@...", (1, 1), "no exit");
    assert_refused("@.X/..@", (3, 3), "line 2, column 1");
    assert_refused("@o.X", (2, 2), "no floor below");
    assert_refused("@>.X", (2, 2), "no higher floor");
    assert_refused("@>/storey:/ooX", (2, 2), "4.0 m a square");
    assert_refused("@.X/storey: height 2/#.", (2, 2), "headroom");
    assert_refused("@../.+./..X", (3, 2), "facing");
    assert_refused("key A: room crypt/@A.AX", (3, 4), "line 3, column 2");
    assert_refused("key 1: fixture lever/@1X", (3, 2), "circuit");
    assert_refused("key G: fixture gate, circuit a/@GX", (3, 2), "no lever");
    assert_refused("key J: fixture jump_pad, to j/@JX", (3, 2), "0 squares");
    assert_refused("key J: fixture jump_pad, to X/@J#.X", (3, 2), "misses");
    assert_refused("key U: fixture lift, rise 3/@UX", (3, 2), "crush");
    assert_refused("key W: monster warden/storey: ceiling 2.5/@WX", (4, 2), "tall");
    assert_refused("key g: monster gnawer, rise 2/@gX", (3, 2), "only a lift");
}

#[test]
fn a_floor_that_cannot_be_played_is_refused_at_its_flaw() {
    assert_refused("@.|.X", (2, 5), "cannot be reached");
    assert_refused("@.?.X", (2, 5), "secret door");
    assert_refused("@X#../###..", (2, 4), "this room cannot be reached");
    assert_refused("@X#$", (2, 4), "this cannot be reached");
    assert_refused("key _: height -3/_@.X", (3, 1), "never get to the exit");
    assert_refused("key _: lava, height -3/__.@X", (3, 2), "never get to the exit");
    assert_refused("key V: room vault/@X,V./###..", (3, 4), "exactly one way in");
    assert_refused("key V: room vault/@.+V./X.#../..+..", (3, 4), "exactly one way in");
    let wired = "key 1: fixture lever, circuit a/key G: fixture gate, circuit a, height -3";
    assert_refused(&format!("{wired}/key _: height -3/1@.__G_X"), (5, 4), "never get to the exit");
    assert_eq!(level(&format!("{wired}/key _: height -3/@._1_G_X")).flaw(), None);
}

#[test]
fn each_limit_is_refused_where_it_is_passed() {
    let block = |mark: &str, rows| format!("/{}", mark.repeat(64)).repeat(rows);
    assert_refused(&".".repeat(65), (2, 65), "64 columns");
    assert_refused(&"./".repeat(65), (66, 1), "64 rows");
    assert_refused(&"storey:/./".repeat(5), (10, 1), "4 storeys");
    assert_refused(&"@X/floor: B/".repeat(MAX_FLOORS), (2 * MAX_FLOORS + 1, 1), "32 floors");
    assert_refused(&format!("@X{}", block("!", 17)), (19, 1), "1024 monsters and items");
    assert_refused(&format!("@X{}", block("$", 4)), (6, 64), "255 fixtures");
    assert_refused(&format!("storey:{}/", block(".", 64)).repeat(3), (133, 1), "8192 open squares");
}

#[test]
fn no_slip_of_the_keyboard_panics_and_every_error_has_a_place() {
    let (content, mut rng) = (CONTENT.clone(), Rng::new(0, 0));
    let marks: Vec<_> = EXAMPLE.chars().collect();
    let mut refused = 0;
    for _ in 0..if cfg!(debug_assertions) { 40 } else { 1_000 } {
        let mut typed = marks.clone();
        for _ in 0..3 {
            let [at, from] = [(); 2].map(|()| rng.below(marks.len() as u32) as usize);
            typed[at] = marks[from];
        }
        if let Err(error) = sheet::parse(&String::from_iter(typed), &content) {
            assert!(error.place.is_some(), "{error}");
            refused += 1;
        }
    }
    assert!(refused > 0);
}
