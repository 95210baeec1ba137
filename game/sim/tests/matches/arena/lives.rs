//! Entering, falling and coming back.

use gloam_sim::*;

use super::pit::{FIRST, Pit, SECOND, THIRD};

#[test]
fn every_class_enters_with_all_its_skills_and_nothing_to_spend() {
    let content = crate::content();
    for class in (0..content.classes.len() as u16).map(ClassKind) {
        let hero = contender(&content, class);
        hero.check(&content).unwrap();
        assert_eq!(content.contender_of(class).class, class);
        assert!(hero.growth.ranks.iter().all(|&rank| rank > 0) && hero.growth.points() == 0);
        let weapon = content.class(class).weapon;
        assert_eq!(wielded(&content, &hero.belongings, class), (weapon, ARENA_LEVEL));
    }
}

#[test]
fn the_slain_come_back_whole_at_the_end_that_their_rival_is_not() {
    for (east_cm, is_east) in [(0, true), (2_800, false)] {
        let mut pit = Pit::new(&["warrior", "warden"]);
        pit.cast(SECOND, 5);
        pit.run(30);
        let slots = pit.hero(SECOND).growth.slots;
        pit.slay(FIRST, SECOND);
        let wait_ticks = ticks_to_respawn(pit.hero(SECOND)).unwrap();
        assert!(wait_ticks >= RESPAWN_TICKS - 1);
        pit.run(u32::from(wait_ticks) - 1);
        pit.put(FIRST, east_cm, 0);
        assert!(pit.hero(SECOND).is_downed() && !pit.state.allies.is_empty());
        pit.run(1);
        let hero = pit.hero(SECOND);
        assert_eq!((hero.health, hero.cooldown_ticks[5]), (hero.max_health, 0));
        assert_eq!((hero.growth.slots, hero.pos.x > cm(2_000)), (slots, is_east));
        assert!(pit.state.allies.iter().all(|ally| !ally.creature.is_alive()));
    }
}

#[test]
fn grace_keeps_off_even_a_hook_and_ends_with_the_hero_s_own_attack() {
    let mut pit = Pit::new(&["reaver", "marksman"]);
    pit.state.heroes[1].grace_ticks = RESPAWN_GRACE_TICKS;
    pit.cast(FIRST, 3);
    pit.run(15);
    assert_eq!(pit.count(EventKind::Blink, SECOND), 0);
    pit.tap(SECOND, Buttons::ATTACK);
    pit.cast(FIRST, 3);
    assert_eq!(pit.count(EventKind::Blink, SECOND), 1);
}

#[test]
fn a_change_of_class_waits_for_a_fall_once_the_match_is_under_way() {
    let mut pit = Pit::new(&["warrior", "warrior"]);
    let change = |class| Command::Arena(ArenaOrder::Become { class });
    pit.order(SECOND, change(2));
    pit.order(SECOND, change(u8::MAX));
    assert_eq!(pit.hero(SECOND).class, ClassKind(0));
    pit.slay(FIRST, SECOND);
    pit.run(RESPAWN_TICKS.into());
    assert_eq!((pit.hero(SECOND).class, pit.fighter(SECOND).falls), (ClassKind(2), 1));
    pit.state.arena.ticks = 0;
    pit.order(SECOND, change(3));
    assert_eq!(pit.hero(SECOND).class, ClassKind(3));
}

#[test]
fn only_a_teammate_can_be_helped_up_and_the_frag_still_counts() {
    for (helper, is_revived) in [(FIRST, true), (SECOND, false)] {
        let mut pit = Pit::teams(&["warrior"; 3]);
        pit.slay(SECOND, THIRD);
        pit.put(helper, 700, -500);
        pit.inputs[helper.index()].buttons = Buttons::USE;
        pit.run(u32::from(RESPAWN_TICKS) - 5);
        assert_eq!((pit.hero(THIRD).is_standing(), pit.score(SECOND)), (is_revived, 1));
    }
}

#[test]
fn a_skill_that_revives_leaves_rivals_lying() {
    let mut pit = Pit::teams(&["lamplighter", "warrior", "warrior"]);
    pit.slay(SECOND, THIRD);
    pit.state.heroes[1].health = 1;
    pit.wound(FIRST, SECOND);
    pit.run(30);
    pit.cast(FIRST, 5);
    pit.run(25);
    assert!(pit.hero(THIRD).is_standing() && pit.hero(SECOND).is_downed());
}
