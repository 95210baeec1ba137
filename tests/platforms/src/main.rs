//! Plays a fixed set of matches, and prints a line `SEED FRAME CHECKSUM` for every frame of each.
//!
//! `scripts/platforms` runs this on each platform and compares the lines. It needs no arguments,
//! files or clock, because bare WebAssembly has none.

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{
    ClassKind, Content, LAST_FLOOR, Layout, MatchOptions, Mode, SEATS, Seat, TOWN_FLOOR,
};
use twox_hash::XxHash3_64;

/// The usual length of a match: one minute.
const FRAMES: u32 = 3_600;

const SHEET: &str = include_str!("../../../content/dungeons/drowned-abbey.txt");

const MATCHES: [Plan; 20] = [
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
    Plan { brain: Bot::autoplay, ..Plan::walk(20, 1, 4, Floors::Siege { horde: 0 }) },
    Plan { brain: Bot::monkey, ..Plan::walk(21, 1, 3, Floors::Siege { horde: 0 }) },
    Plan {
        brain: Bot::autoplay,
        frames: 400,
        ..Plan::walk(22, 1, 4, Floors::Siege { horde: 1_500 })
    },
    Plan { brain: Bot::autoplay, ..Plan::walk(23, 1, 4, Floors::Arena { teams: false }) },
    Plan { brain: Bot::monkey, ..Plan::walk(24, 1, SEATS, Floors::Arena { teams: true }) },
];

struct Plan {
    seed: u64,
    first_floor: u16,
    heroes: usize,
    floors: Floors,
    frames: u32,
    brain: fn(u64, Seat) -> Bot,
}

/// Where a match's floors come from.
#[derive(Clone, Copy)]
enum Floors {
    Chosen,
    All(Layout),
    Sheet,
    Siege { horde: u16 },
    Arena { teams: bool },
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
        Self { seed, first_floor, heroes, floors, frames: FRAMES, brain: Bot::walker }
    }

    fn play(&self, content: &Content, lines: &mut String) -> OfflineMatch {
        let Self { seed, first_floor, heroes, floors, frames, brain } = *self;
        let usual = MatchOptions { seed, first_floor, ..MatchOptions::default() };
        let options = match floors {
            Floors::Chosen => usual,
            Floors::All(layout) => MatchOptions { layout: Some(layout), ..usual },
            Floors::Sheet => MatchOptions { sheet: Some(SHEET.to_owned()), ..usual },
            Floors::Siege { horde } => MatchOptions { mode: Mode::Siege, horde, ..usual },
            Floors::Arena { teams } => MatchOptions { mode: Mode::Arena, teams, ..usual },
        };
        let setup =
            gloam_content::sheet::setup(content.clone(), options).expect("the sheet is sound");
        let classes = (0..content.classes.len() as u16).map(ClassKind).cycle();
        let party: Vec<_> = classes.skip((seed % 10) as usize).take(heroes).collect();
        let mut game = OfflineMatch::new(setup, &party, brain, 0);
        let mut saved = Vec::new();
        for frame in 0..=frames {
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
