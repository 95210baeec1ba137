//! What the harness relies on the walker to do.

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{Angle, ClassKind, Layout, MatchOptions, Rng, Setup};

use crate::{CONTENT, effort, play_until};

/// A match of walkers. The seed also picks the party's classes and the input delay.
fn walkers(seed: u64, heroes: u64, first_floor: u16) -> OfflineMatch {
    let options = MatchOptions { seed, first_floor, ..MatchOptions::default() };
    let setup = Setup::new(CONTENT.clone(), options);
    let (mut rng, choices) = (Rng::new(seed, 0), setup.content.classes.len() as u32);
    let classes: Vec<_> = (0..heroes).map(|_| ClassKind(rng.below(choices) as u16)).collect();
    OfflineMatch::new(setup, &classes, Bot::walker, rng.below(5) as usize)
}

#[test]
fn any_party_draws_blood_in_1800_frames_and_goes_down_two_floors_in_10000() {
    for seed in 0..effort(320, 8) {
        let mut game = walkers(seed, 1 + seed % 8, 1);
        play_until(&mut game, 1_800, |game| game.state.tally.damage_dealt > 0);
        play_until(&mut game, 10_000, |game| game.state.tally.deepest_floor >= 3);
        assert!(game.state.tally.kills >= 10);
    }
}

/// Walkers who cannot fall, on one layout. Their inputs are up to six frames late.
fn explorers(layout: Layout, seed: u64) -> OfflineMatch {
    let OfflineMatch { mut setup, .. } = walkers(seed, 1, 4 + (seed % 20) as u16);
    (setup.options.layout, setup.options.god) = (Some(layout), true);
    let classes: Vec<_> =
        (0..1 << (seed % 3)).map(|seat| ClassKind((seed / 3 + seat) as u16 % 10)).collect();
    OfflineMatch::new(setup, &classes, Bot::walker, (seed % 7) as usize)
}

#[test]
fn walkers_get_down_every_layout() {
    for layout in Layout::ALL {
        for seed in 0..effort(21, 1) {
            play_until(&mut explorers(layout, seed), 24_000, |game| game.state.tally.descents > 0);
        }
    }
}

#[test]
fn a_lone_walker_starts_again_after_each_wipe() {
    let mut game = walkers(1, 1, 24);
    while game.state.tally.wipes < 3 {
        assert!(game.state.frame < 20_000, "{:?}", game.state.tally);
        game.state.heroes[0].health = game.state.heroes[0].health.min(1);
        game.tick();
    }
}

#[test]
fn the_aim_moves_on_nearly_every_frame_and_never_snaps() {
    let (mut game, mut still_frames) = (walkers(2, 1, 1), 0);
    play_until(&mut game, 10, |game| game.inputs[0].present != 0);
    for _ in 0..1_000 {
        let before = game.inputs[0];
        game.tick();
        still_frames +=
            u32::from((before.yaw, before.pitch) == (game.inputs[0].yaw, game.inputs[0].pitch));
        assert!(before.yaw.gap_to(game.inputs[0].yaw) <= Angle::degrees(10));
    }
    assert!(still_frames < 50, "{still_frames}");
}
