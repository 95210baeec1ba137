//! Autoplay's inputs are ones that a person could give.

use gloam_bot::{Bot, Intent, OfflineMatch};
use gloam_sim::{Angle, Buttons, Command, EventKind, Setup, Who};

use crate::{CONTENT, FIRST, clear, count, effort, immortal, options, party, play_to, play_until};

#[test]
fn the_aim_never_snaps_and_a_shot_is_fired_only_at_a_foe() {
    let marksman = [CONTENT.find_class("marksman").unwrap()];
    let setup = Setup::new(CONTENT.clone(), immortal(3, 1));
    let mut game = OfflineMatch::new(setup, &marksman, Bot::autoplay, 0);
    play_until(&mut game, 10, |game| game.inputs[0].present != 0);
    let (mut shots, mut hits) = (0, 0);
    while shots < effort(60, 10) {
        assert!(game.state.frame < 30_000);
        let (before, eye) = (game.inputs[0], game.state.hero(FIRST).eye());
        game.tick();
        let input = game.inputs[0];
        assert!(before.yaw.gap_to(input.yaw) <= Angle::degrees(10) || game.state.visit.ticks < 3);
        if input.buttons.has(Buttons::ATTACK) {
            let Some(Intent::Fight(foe) | Intent::Survive(foe)) = game.bots[0].intent() else {
                panic!("it fired while {:?}", game.bots[0].doing());
            };
            let offset =
                game.state.monsters.get(game.state.monsters.row_of(foe).unwrap()).pos - eye;
            let stray = offset.xy().dot(input.yaw.direction().rightward()).abs();
            assert!(stray < 3, "it fired {stray} m wide");
        }
        let own = |kind, who: fn(&gloam_sim::Event) -> Who| {
            game.events.iter().any(|event| event.kind == kind && who(event) == Who::Hero(FIRST))
        };
        shots += u32::from(own(EventKind::Strike, |event| event.who));
        hits += u32::from(own(EventKind::Hit, |event| event.by));
    }
    assert!(hits * 2 > shots, "{hits} of {shots}");
}

#[test]
fn one_wound_costs_one_potion_however_late_inputs_arrive() {
    for delay in [0, 5, 12] {
        let setup = Setup::new(CONTENT.clone(), options(0, 1));
        let mut game = OfflineMatch::new(setup, &[Default::default()], Bot::autoplay, delay);
        game.tick();
        clear(&mut game);
        (game.state.heroes[0].health, game.state.belongings[0].potions) = (1, 5);
        let mut drinks = 0;
        play_until(&mut game, 201, |game| {
            drinks += count(game, EventKind::Drink);
            game.state.frame == 200
        });
        assert_eq!(drinks, 1, "{delay} frames late");
    }
}

#[test]
fn a_bot_that_takes_over_keeps_the_aim_and_repeats_no_command() {
    let mut game = party(immortal(0, 1), 1, Bot::autoplay);
    play_to(&mut game, EventKind::Death, 6_000);
    game.state.heroes[0].sequence = 77;
    let hero = *game.state.hero(FIRST);
    let mut heir = Bot::explorer(0, FIRST).succeeding(game.bots.remove(0));
    let input = heir.input(&game.setup, &game.state);
    assert_eq!((input.command(), input.sequence), (Command::None, 77));
    assert!(input.yaw.gap_to(hero.yaw) <= Angle::degrees(10));
}

#[test]
fn it_says_what_it_is_doing() {
    let mut game = party(immortal(0, 1), 1, Bot::autoplay);
    play_until(&mut game, 6_000, |game| matches!(game.bots[0].intent(), Some(Intent::Fight(_))));
    let foe = game.bots[0].doing().unwrap().strip_prefix("Fighting ").unwrap();
    assert!(CONTENT.monsters.iter().any(|row| row.name == foe), "{foe}");
    assert_eq!(Bot::walker(0, FIRST).doing(), None);
}

#[test]
fn playing_allocates_nothing_even_across_the_stairs() {
    let mut game = party(immortal(1, 5), 2, Bot::autoplay);
    play_until(&mut game, 10, |game| game.state.frame == 9);
    let counted = allocation_counter::measure(|| {
        while !game.state.is_in_town() && game.state.frame < effort(40_000, 600) {
            game.tick();
        }
        (0..300).for_each(|_| game.tick());
    });
    assert_eq!(counted.count_total, 0);
}
