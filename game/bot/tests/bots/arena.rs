//! Arena's bots on the real maps.

use gloam_bot::{Bot, OfflineMatch, Playbook};
use gloam_sim::*;

use crate::{FIRST, count, effort, party, play_until};

/// Seeds take the maps in turn.
fn bout(seed: u64, heroes: u64, teams: bool) -> OfflineMatch {
    let options = MatchOptions { mode: Mode::Arena, seed, teams, ..MatchOptions::default() };
    party(options, heroes, Bot::autoplay)
}

/// Two marksmen, of whom the first plays as well as it is told to and the second is seasoned.
fn duel(seed: u64, proficiency: Proficiency) -> OfflineMatch {
    let setup = bout(seed, 0, false).setup;
    let marksman = setup.content.find_class("marksman").unwrap();
    let mut game = OfflineMatch::new(setup, &[marksman; 2], Bot::autoplay, 2);
    game.bots[0].coach(Playbook { proficiency, ..Playbook::usual(seed, FIRST) });
    game
}

#[test]
#[cfg_attr(debug_assertions, ignore = "plays four whole matches")]
fn bots_finish_matches_on_every_map_and_use_its_heights_its_jump_pads_and_its_pickups() {
    for seed in 0..4 {
        let mut game = bout(seed, 8, seed >= 2);
        let (mut sorts, mut launches, mut high_frags) = (Vec::new(), 0, 0);
        play_until(&mut game, ARENA_TICKS + OVERTIME_TICKS + 1, |game| {
            for event in game.events.iter() {
                match event.kind {
                    EventKind::Claim => {
                        sorts.push(game.setup.content.pickup(PickupKind(event.row)).sort);
                    }
                    EventKind::Frag => high_frags += usize::from(event.pos.z > LEDGE_HEIGHT),
                    _ => {}
                }
            }
            launches += count(game, EventKind::Launch);
            game.state.arena.outcome().is_some()
        });
        assert_eq!(game.state.arena.outcome().unwrap().ending, Ending::Score, "seed {seed}");
        assert!(PickupSort::ALL.iter().all(|sort| sorts.contains(sort)), "seed {seed}: {sorts:?}");
        assert!(launches > 3 && high_frags > 0, "seed {seed}: {launches}, {high_frags}");
        assert!(standings(&game.state).all(|line| line.fighter.damage > 0), "seed {seed}");
    }
}

#[test]
fn a_bot_can_get_to_every_pad_from_where_it_starts() {
    for seed in 0..2 {
        let start = bout(seed, 1, false);
        let level = Level::generate(&start.setup, start.state.level_key(&start.setup));
        let pads: Vec<_> = pickup_pads(&start.setup, &start.state, &level).collect();
        for pad in pads.into_iter().step_by(effort(1, 4)) {
            let mut game = bout(seed, 1, false);
            game.state.arena.pads.iter_mut().for_each(|other| other.wait_ticks = u16::MAX);
            (game.state.arena.pads[pad.number].wait_ticks, game.state.heroes[0].health) = (0, 200);
            play_until(&mut game, 7_200, |game| game.state.arena.fighter(FIRST).claims > 0);
        }
    }
}

#[test]
fn every_bot_misses_often_and_a_better_one_less() {
    let hit_percents = Proficiency::ALL.map(|proficiency| {
        let (mut hits, mut shots) = (0, 0);
        for seed in 0..effort(4, 1) {
            let mut game = duel(seed, proficiency);
            // With nothing on the pads they keep their crossbows, whose every shot leaves a tracer.
            game.state.arena.pads.iter_mut().for_each(|pad| pad.wait_ticks = u16::MAX);
            for _ in 0..effort(9_000, 3_000) {
                game.tick();
                let is_shot =
                    |it: &&Event| (it.kind, it.who) == (EventKind::Tracer, Who::Hero(FIRST));
                for shot in game.events.iter().filter(is_shot) {
                    (hits, shots) = (hits + i32::from(shot.amount > 0), shots + 1);
                }
            }
        }
        100 * hits / shots
    });
    assert!(hit_percents.iter().all(|&percent| percent < 100), "{hit_percents:?}");
    if !cfg!(debug_assertions) {
        let [novice, _, expert] = hit_percents;
        assert!(15 < novice && novice + 10 < expert && expert < 85, "{hit_percents:?}");
    }
}

#[test]
fn a_bot_does_not_find_a_rival_who_is_unseen_and_makes_no_noise() {
    for (is_unseen, is_found) in [(false, true), (true, false)] {
        let mut game = duel(0, Proficiency::Expert);
        game.bots.truncate(1);
        game.tick();
        let level = Level::generate(&game.setup, game.state.level_key(&game.setup));
        let mut has_fought = false;
        for _ in 0..120 {
            // The rival is kept just ahead of it.
            let Hero { pos, yaw, .. } = *game.state.hero(FIRST);
            let ahead = pos + (yaw.direction() * cm(250)).with_z(Fx::ZERO);
            let rival = &mut game.state.heroes[1];
            if level.can_walk(pos, ahead, Gait::Walker) {
                rival.pos = level.grounded(ahead);
            }
            if is_unseen {
                rival.ailments = rival.ailments.and(Ailments::from_iter([Ailment::Unseen]));
            }
            game.tick();
            has_fought |= game.state.hero(FIRST).counts.attacks > 0;
        }
        assert_eq!(has_fought, is_found);
    }
}

/// `gloam-forge balance --mode arena` holds the classes to a narrower band, over many more matches.
#[test]
#[cfg_attr(debug_assertions, ignore = "plays ten whole matches")]
fn no_class_runs_away_with_the_frags() {
    let mut records = vec![(0, 0); crate::CONTENT.classes.len()];
    for seed in 0..10 {
        let mut game = bout(seed, 8, false);
        play_until(&mut game, u32::MAX, |game| game.state.arena.outcome().is_some());
        for Standing { seat, fighter, .. } in standings(&game.state) {
            let (frags, falls) = &mut records[usize::from(game.state.hero(seat).class.0)];
            (*frags, *falls) = (*frags + fighter.frags, *falls + fighter.falls);
        }
    }
    let shares: Vec<_> =
        records.iter().map(|(frags, falls)| 100 * frags / (frags + falls)).collect();
    assert!(shares.iter().all(|share| (35..=65).contains(share)), "{shares:?}");
}

#[test]
fn playing_a_bout_allocates_nothing() {
    let mut game = bout(0, 8, false);
    // What a bot says of a fight then outgrows all that it said before.
    game.setup.content.classes.iter_mut().for_each(|class| class.name = "A".repeat(60));
    (0..2).for_each(|_| game.tick());
    let counted = allocation_counter::measure(|| (0..effort(3_000, 600)).for_each(|_| game.tick()));
    assert_eq!(counted.count_total, 0);
}
