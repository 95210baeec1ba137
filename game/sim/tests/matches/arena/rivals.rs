//! Weapons, skills, zones and allies find rivals and spare teammates.

use gloam_sim::*;

use super::pit::{FIRST, FOURTH, Pit, SECOND, THIRD, hall};

/// The first hero faces a rival at a distance, with a teammate almost in the same place.
fn face_off(setup: &Setup, class: &str, distance_cm: i32) -> Pit {
    let mut pit = Pit::of(setup.clone(), &[class, "marksman", "marksman"]);
    pit.put(FIRST, 800, 0);
    pit.put(SECOND, 800 + distance_cm, 0);
    pit.put(THIRD, 800 + distance_cm - 110, 0);
    pit
}

/// How often a hero has been wounded or given a status of one sort.
fn touches(pit: &Pit, seat: Seat, helps: bool) -> usize {
    let is_of_sort =
        |event: &&Event| pit.setup.content.status(StatusKind(event.row)).helps == helps;
    let is_given = |event: &&Event| event.who == Who::Hero(seat) && event.by != event.who;
    let statuses = pit.all(EventKind::Afflict).filter(is_given).filter(is_of_sort).count();
    statuses + pit.count(if helps { EventKind::Heal } else { EventKind::Hit }, seat)
}

#[test]
fn every_weapon_wounds_a_rival_through_a_teammate_whom_it_spares() {
    let setup = hall(true);
    for (kind, item) in setup.content.item_rows().filter(|(_, item)| item.weapon.is_some()) {
        let mut pit = face_off(&setup, "warrior", 200);
        pit.state.belongings[0].equipment[Slot::Weapon as usize] =
            Item::new(&setup.content, kind, 1);
        pit.run(1);
        pit.inputs[0].buttons = Buttons::ATTACK;
        pit.run(70);
        assert!(pit.wounds(SECOND) > 0, "{} did nothing", item.id);
        assert_eq!([FIRST, THIRD].map(|seat| touches(&pit, seat, false)), [0; 2], "{}", item.id);
    }
}

#[test]
fn every_skill_that_attacks_finds_a_rival_and_none_harms_a_teammate_or_helps_a_rival() {
    let setup = hall(true);
    for class in &setup.content.classes {
        for (place, &skill) in (0..).zip(&class.skills) {
            let row = setup.content.skill(skill);
            let distance_cm = (row.range.to_num::<i32>() * 50).clamp(220, 450);
            let mut pit = face_off(&setup, &class.id, distance_cm);
            pit.state.heroes[1].health /= 2;
            pit.cast(FIRST, place);
            pit.run(170);
            assert_eq!(pit.count(EventKind::Cast, FIRST), 1, "{}", row.id);
            let attacks = matches!(
                row.occasion,
                Occasion::Strike | Occasion::Barrage | Occasion::Nova | Occasion::Summon
            );
            assert!(!attacks || touches(&pit, SECOND, false) > 0, "{} did nothing", row.id);
            assert_eq!(touches(&pit, THIRD, false), 0, "{} harmed a teammate", row.id);
            assert_eq!(touches(&pit, SECOND, true), 0, "{} helped a rival", row.id);
        }
    }
}

#[test]
fn a_heal_goes_to_a_teammate_though_a_rival_is_worse_hurt() {
    let mut pit = face_off(&hall(true), "lamplighter", 600);
    (pit.state.heroes[1].health, pit.state.heroes[2].health) = (10, 100);
    pit.cast(FIRST, 1);
    assert_eq!(pit.hero(SECOND).health, 10);
    assert!(pit.hero(THIRD).health > 100);
}

#[test]
fn lightning_leaps_from_one_rival_to_another_in_a_free_for_all_and_never_back() {
    let mut pit = Pit::new(&["sorcerer", "marksman", "marksman"]);
    pit.put(FIRST, 0, 0);
    pit.put(SECOND, 400, 0);
    pit.put(THIRD, 400, 500);
    pit.cast(FIRST, 3);
    assert_eq!([FIRST, SECOND, THIRD].map(|seat| pit.wounds(seat) > 0), [false, true, true]);
}

#[test]
fn allies_win_frags_for_their_master_and_can_be_killed_only_by_rivals() {
    let mut pit = Pit::teams(&["tinker", "warrior", "warrior"]);
    pit.state.heroes[1].health = 1;
    pit.cast(FIRST, 0);
    pit.run_until(200, |pit| pit.hero(SECOND).is_downed());
    assert_eq!((pit.fighter(FIRST).frags, pit.fighter(SECOND).slayer()), (1, Some(FIRST)));
    pit.run(RESPAWN_TICKS.into());
    for (seat, is_harmed) in [(THIRD, false), (SECOND, true)] {
        let turret = pit.state.allies.get(0).creature;
        pit.state.heroes[seat.index()].pos = turret.pos - Vec3::new(cm(150), Fx::ZERO, Fx::ZERO);
        pit.tap(seat, Buttons::ATTACK);
        pit.run(20);
        assert_eq!(pit.state.allies.get(0).creature.health < turret.health, is_harmed);
    }
}

#[test]
fn allies_pass_over_an_unseen_rival() {
    let mut pit = Pit::new(&["tinker", "cutthroat"]);
    pit.cast(SECOND, 2);
    pit.cast(FIRST, 0);
    pit.run(200);
    assert_eq!(pit.wounds(SECOND), 0);
    pit.run_until(600, |pit| pit.wounds(SECOND) > 0);
}

#[test]
fn a_parry_staggers_the_rival_who_swung() {
    let mut pit = face_off(&hall(true), "warrior", 200);
    pit.inputs[1].yaw = Angle::HALF;
    pit.tap(FIRST, Buttons::ATTACK);
    pit.inputs[1].buttons = Buttons::BLOCK;
    pit.run(12);
    assert_eq!((pit.count(EventKind::Parry, SECOND), pit.wounds(SECOND)), (1, 0));
    assert!(pit.hero(FIRST).action.is(ActionKind::Stagger));
}

#[test]
fn heavy_blows_cannot_keep_a_hero_reeling() {
    let mut pit = Pit::new(&["reaver", "marksman"]);
    (0..3).for_each(|_| pit.wound(FIRST, SECOND));
    assert_eq!(pit.count(EventKind::Stagger, SECOND), 1);
}

#[test]
fn a_hero_walks_through_a_teammate_and_not_through_a_rival() {
    let mut pit = Pit::teams(&["warrior"; 4]);
    for (seat, east_cm) in [(FIRST, 0), (THIRD, 200), (SECOND, 600)] {
        pit.put(seat, east_cm, 0);
    }
    pit.inputs[0].forward = 127;
    pit.run(100);
    let east = |seat| pit.hero(seat).pos.x;
    assert!(east(THIRD) < east(FIRST) && east(FIRST) + Hero::RADIUS < east(SECOND));
    assert!(are_rivals(&pit.state, Who::Hero(FIRST), Who::Hero(FOURTH)));
}
