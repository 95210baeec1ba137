//! Autoplay against the whole campaign.

use gloam_bot::{Bot, Ending, Referee, STALL_TICKS};
use gloam_sim::{EventKind, LAST_FLOOR, Layout, MatchOptions, Rng, Stage, TOWN_FLOOR, TierKind};

use crate::{CONTENT, clear, count, effort, immortal, options, party, play_to, play_until};

#[test]
fn each_class_wins_if_it_cannot_fall() {
    for seed in 0..effort(CONTENT.classes.len() as u64, 1) {
        let mut game = party(immortal(seed, effort(TOWN_FLOOR, LAST_FLOOR)), 1, Bot::autoplay);
        let ending = Referee::new(1).see_out(&mut game);
        assert_eq!(ending, Ending::Won, "seed {seed}, {:?}", game.bots[0].intent());
        assert_eq!(game.state.tally.deepest_floor, LAST_FLOOR);
    }
}

/// It stops as soon as it has seen both, which is usually within three runs.
#[test]
#[cfg_attr(debug_assertions, ignore = "whole campaigns take minutes unoptimised")]
fn four_mortals_win_some_runs_and_lose_others() {
    let mut endings = Vec::new();
    for seed in 0..20 {
        endings.push(Referee::new(1).see_out(&mut party(options(seed, 1), 4, Bot::autoplay)));
        assert!(!endings.contains(&Ending::Stalled), "seed {seed}");
        if endings.contains(&Ending::Won) && endings.contains(&Ending::Lost) {
            return;
        }
    }
    panic!("{endings:?}");
}

#[test]
fn it_gets_down_every_layout_and_is_never_refused() {
    for (layout, first) in Layout::ALL.into_iter().zip(0..effort(7, 1)) {
        for seed in (first..).step_by(5).take(effort(3, 1)) {
            let options = MatchOptions { layout: Some(layout), ..immortal(seed, 3 + seed as u16) };
            play_until(&mut party(options, 1 + seed % 2, Bot::autoplay), 40_000, |game| {
                assert_eq!(count(game, EventKind::Barred), 0);
                game.state.tally.descents > 0
            });
        }
    }
}

/// A tier may keep the map dark, or heal monsters as they fight.
#[test]
fn it_gets_down_a_floor_and_past_a_boss_on_every_tier() {
    for tier in (0..CONTENT.tiers.len() as u16).rev().take(effort(usize::MAX, 1)) {
        let options = MatchOptions { tier: TierKind(tier), ..immortal(tier.into(), effort(4, 5)) };
        play_until(&mut party(options, 1, Bot::autoplay), 60_000, |game| game.state.is_in_town());
    }
}

/// Under rollback a bot is shown guesses, and what it was shown is often taken back.
#[test]
fn it_gets_down_a_floor_though_what_it_sees_jumps_about_in_time() {
    let (mut game, mut rng) = (party(immortal(0, 1), 1, Bot::autoplay), Rng::new(0, 0));
    let mut mark = game.state.boxed_copy();
    while game.state.tally.descents == 0 {
        assert!(game.state.frame < 40_000, "{:?}", game.bots[0].intent());
        mark.copy_from(&game.state);
        (0..rng.below(6)).for_each(|_| game.tick());
        game.state.copy_from(&mark);
        (0..12).for_each(|_| game.tick());
    }
}

#[test]
fn after_a_wipe_it_goes_back_for_its_grave() {
    let mut game = party(options(1, 2), 1, Bot::autoplay);
    play_to(&mut game, EventKind::Death, 6_000);
    // An explorer stands still once a foe is near.
    (game.state.belongings[0].gold, game.bots[0]) = (1_000, Bot::explorer(0, crate::FIRST));
    play_to(&mut game, EventKind::Wipe, 20_000);
    game.bots[0] = Bot::autoplay(1, crate::FIRST);
    game.setup.options.god = true;
    play_to(&mut game, EventKind::Reclaim, 20_000);
    assert!(game.state.belongings[0].grave.is_empty() && game.state.run.floor == 2);
}

#[test]
fn the_referee_calls_a_stall_on_a_party_that_does_nothing_and_a_loss_on_one_that_is_wiped_out() {
    let mut game = party(options(0, 1), 1, Bot::autoplay);
    game.bots.clear();
    clear(&mut game);
    assert_eq!(Referee::new(1).see_out(&mut game), Ending::Stalled);
    assert!((STALL_TICKS..STALL_TICKS + 60).contains(&game.state.frame));

    let mut game = party(options(0, 24), 1, Bot::explorer);
    assert_eq!(Referee::new(1).see_out(&mut game), Ending::Lost);
    assert_eq!(game.state.run.stage(), Stage::Wiped);
}
