//! Plays a fixed set of matches, and prints a line `SEED FRAME CHECKSUM` for every frame of each.
//!
//! `scripts/platforms` runs this on each platform and compares the lines. It needs no arguments,
//! files or clock, because bare WebAssembly has none.

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{ClassKind, Content, LAST_FLOOR, Layout, MatchOptions, SEATS, Seat, TOWN_FLOOR};
use twox_hash::XxHash3_64;

/// The length of each match: one minute.
const FRAMES: u32 = 3_600;

const SHEET: &str = include_str!("../../../content/dungeons/drowned-abbey.txt");

const MATCHES: [Plan; 15] = [
    Plan::walk(0, 1, 1, Floors::Chosen),
    Plan::walk(1, 1, 4, Floors::Sheet),
    Plan::walk(2, 5, 3, Floors::All(Layout::Cavern)),
    Plan::walk(3, 12, SEATS, Floors::All(Layout::Gauntlet)),
    Plan::walk(4, LAST_FLOOR, 2, Floors::All(Layout::Hub)),
    // This one loses bits wherever it passes through a 32-bit `usize`.
    Plan::walk(u64::MAX, 26, 4, Floors::Chosen),
    Plan::walk(7, 7, 3, Floors::All(Layout::Lava)),
    Plan::walk(8, 17, 4, Floors::All(Layout::VerticalHall)),
    Plan::walk(9, 22, 2, Floors::All(Layout::FourStory)),
    Plan { brain: Bot::monkey, ..Plan::walk(5, 1, SEATS, Floors::Chosen) },
    Plan { brain: Bot::monkey, ..Plan::walk(6, 20, SEATS, Floors::All(Layout::VerticalHall)) },
    // Between them these have every class use its skills, in town, on floors and against bosses.
    Plan { brain: Bot::autoplay, ..Plan::walk(10, TOWN_FLOOR, 2, Floors::Chosen) },
    Plan { brain: Bot::autoplay, ..Plan::walk(12, 10, 4, Floors::Chosen) },
    Plan { brain: Bot::autoplay, ..Plan::walk(16, 18, 4, Floors::Chosen) },
    Plan { brain: Bot::autoplay, ..Plan::walk(13, LAST_FLOOR, SEATS, Floors::Chosen) },
];

struct Plan {
    seed: u64,
    first_floor: u16,
    heroes: usize,
    floors: Floors,
    brain: fn(u64, Seat) -> Bot,
}

/// Where a match's floors come from.
#[derive(Clone, Copy, PartialEq)]
enum Floors {
    Chosen,
    All(Layout),
    Sheet,
}

fn main() {
    let content = gloam_content::embedded().expect("the built-in content is sound");
    // Builds that hash the same content differently would refuse to play together.
    let mut lines = format!("content 0 {:016x}\n", gloam_content::hash(&content));
    let (mut kills, mut descents) = (0, 0);
    for plan in &MATCHES {
        let tally = plan.play(&content, &mut lines).state.tally;
        (kills, descents) = (kills + tally.kills, descents + tally.descents);
    }
    assert!(kills > 0 && descents > 0, "the bots played nothing, so agreement proves nothing");
    print(&lines);
}

impl Plan {
    const fn walk(seed: u64, first_floor: u16, heroes: usize, floors: Floors) -> Self {
        Self { seed, first_floor, heroes, floors, brain: Bot::walker }
    }

    fn play(&self, content: &Content, lines: &mut String) -> OfflineMatch {
        let Self { seed, first_floor, heroes, floors, brain } = *self;
        let layout = if let Floors::All(layout) = floors { Some(layout) } else { None };
        let sheet = (floors == Floors::Sheet).then(|| SHEET.to_owned());
        let options = MatchOptions { seed, first_floor, layout, sheet, ..MatchOptions::default() };
        let setup =
            gloam_content::sheet::setup(content.clone(), options).expect("the sheet is sound");
        let classes = (0..content.classes.len() as u16).map(ClassKind).cycle();
        let party: Vec<_> = classes.skip((seed % 10) as usize).take(heroes).collect();
        let mut game = OfflineMatch::new(setup, &party, brain, 0);
        let mut saved = Vec::new();
        for frame in 0..=FRAMES {
            saved.clear();
            game.state.save(&mut saved);
            *lines += &format!("{seed} {frame} {:016x}\n", XxHash3_64::oneshot(&saved));
            game.tick();
        }
        game
    }
}

#[cfg(not(target_family = "wasm"))]
fn print(lines: &str) {
    print!("{lines}");
}

/// Bare WebAssembly has no stdout, and exporting a function takes an `unsafe` attribute. So the
/// lines are left in memory, between marks that `run-wasm.mjs` looks for.
#[cfg(target_family = "wasm")]
fn print(lines: &str) {
    // The marks are put together here so that only this one place in memory holds them.
    let mark = "~".repeat(32);
    std::hint::black_box([&mark, "<", lines, ">", &mark].concat().leak());
}
