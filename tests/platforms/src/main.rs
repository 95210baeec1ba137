//! Plays a fixed set of matches, and prints a line `SEED FRAME CHECKSUM` for every frame of each.
//!
//! `scripts/platforms` runs this on each platform and compares the lines. It needs no arguments,
//! files or clock, because bare WebAssembly has none.

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{ClassKind, Content, LAST_FLOOR, MatchOptions, SEATS, Seat, Setup};
use twox_hash::XxHash3_64;

/// The length of each match: one minute.
const FRAMES: u32 = 3_600;

const MATCHES: [Plan; 8] = [
    Plan { seed: 0, first_floor: 1, heroes: 1, brain: Bot::walker },
    Plan { seed: 1, first_floor: 1, heroes: 4, brain: Bot::walker },
    Plan { seed: 2, first_floor: 5, heroes: 3, brain: Bot::walker },
    Plan { seed: 3, first_floor: 12, heroes: SEATS, brain: Bot::walker },
    Plan { seed: 4, first_floor: LAST_FLOOR, heroes: 2, brain: Bot::walker },
    // This one loses bits wherever it passes through a 32-bit `usize`.
    Plan { seed: u64::MAX, first_floor: 26, heroes: 4, brain: Bot::walker },
    Plan { seed: 5, first_floor: 1, heroes: SEATS, brain: Bot::monkey },
    Plan { seed: 6, first_floor: 20, heroes: SEATS, brain: Bot::monkey },
];

struct Plan {
    seed: u64,
    first_floor: u16,
    heroes: usize,
    brain: fn(u64, Seat) -> Bot,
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
    fn play(&self, content: &Content, lines: &mut String) -> OfflineMatch {
        let Self { seed, first_floor, heroes, brain } = *self;
        let options = MatchOptions { seed, first_floor, ..MatchOptions::default() };
        let classes = (0..content.classes.len() as u16).map(ClassKind).cycle();
        let party: Vec<_> = classes.take(heroes).collect();
        let mut game =
            OfflineMatch::new(Setup { content: content.clone(), options }, &party, brain, 0);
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
