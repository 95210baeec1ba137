//! Bots reach all of the game, so that whatever tests the netcode with them tests all of it.

use std::collections::BTreeSet;

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{EventKind, LAST_FLOOR, Layout, MatchOptions, Rank, Seat, Who};

use crate::{CONTENT, effort, options, party};

/// Walkers on a floor, with a monkey at their heels or not.
fn prowlers(seed: u64) -> OfflineMatch {
    let floor = (seed * 5 % u64::from(LAST_FLOOR + 1)) as u16;
    let layout = (!seed.is_multiple_of(3)).then(|| Layout::ALL[seed as usize % Layout::ALL.len()]);
    let options = MatchOptions { layout, god: seed.is_multiple_of(2), ..options(seed, floor) };
    party(options, 1 << (seed / 2 % 3), Bot::walker)
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it takes minutes unoptimised")]
fn bots_cause_every_kind_of_event_and_meet_every_monster() {
    // Leaving is the netcode's doing, and joining is over before a test looks.
    let is_theirs = |kind: &EventKind| !matches!(kind, EventKind::Join | EventKind::Leave);
    let mut missing: BTreeSet<_> = EventKind::ALL.iter().copied().filter(is_theirs).collect();
    let foes = (0..).zip(&CONTENT.monsters).filter(|(_, row)| row.rank != Rank::Ally);
    let mut unmet: BTreeSet<u16> = foes.map(|(kind, _)| kind).collect();
    for seed in 0..effort(300, 0) {
        let mut game = prowlers(seed);
        let _ = Seat(0);
        while game.state.tally.descents + game.state.run.number == 0 && game.state.frame < 15_000 {
            game.tick();
            for event in game.events.iter() {
                missing.remove(&event.kind);
                if matches!((event.kind, event.who), (EventKind::Strike, Who::Monster(_))) {
                    unmet.remove(&event.row);
                }
            }
        }
        if seed % 20 == 19 {
            eprintln!(
                "{seed} {missing:?} {:?}",
                unmet.iter().map(|&k| &CONTENT.monsters[k as usize].id).collect::<Vec<_>>()
            );
        }
        if missing.is_empty() && unmet.is_empty() || seed == 99 {
            panic!();
        }
    }
    panic!("no {missing:?}, and no strike by {unmet:?}");
}
