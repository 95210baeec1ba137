//! Experience, levels and skill points.

use gloam_sim::*;

use super::ring::*;

/// The first hero kills a monster that is worth so much.
fn slay(ring: &mut Ring, worth: i32) {
    let foe = ring.dummy(200, 0);
    let kind = ring.state.creature(foe).unwrap().kind;
    ring.setup.content.monsters[usize::from(kind.0)].health = worth;
    ring.change(foe, |it| it.health = 1);
    ring.swing();
}

fn order(ring: &mut Ring, order: SkillOrder) -> Growth {
    ring.order(Seat(0), Command::Skill(order));
    ring.hero().growth
}

#[test]
fn a_kill_teaches_the_whole_party_and_a_level_brings_health_and_a_point() {
    let mut ring = Ring::plain();
    let friend = &mut ring.state.heroes[1];
    (friend.health, friend.action) = (0, Action::new(ActionKind::Downed, 0));
    slay(&mut ring, 700);
    assert_eq!([0, 1].map(|seat| ring.state.heroes[seat].growth.experience), [700; 2]);
    slay(&mut ring, 700);
    let Hero { growth, max_health, .. } = *ring.hero();
    assert_eq!((growth.level, growth.experience, growth.points(), max_health), (2, 400, 1, 110));
    assert!(ring.state.heroes[1].is_downed() && ring.count(EventKind::LevelUp, FRIEND) == 1);
}

#[test]
fn levels_come_slowly_ahead_of_the_depth_and_then_not_at_all() {
    let mut ring = Ring::plain();
    (0..60).for_each(|_| slay(&mut ring, 1_000));
    assert_eq!(ring.hero().growth.level, 5);
    assert!(experience_percent(5, 9) > 2 * experience_percent(5, 5));
}

#[test]
fn a_point_is_spent_only_where_the_level_allows() {
    let mut ring = Ring::plain();
    let before = ring.hero().growth;
    assert_eq!(order(&mut ring, SkillOrder::Learn { skill: 1 }), before);
    ring.state.heroes[0].growth.level = 2;
    let why = |ring: &Ring, place| {
        can_learn(&ring.setup.content, ring.hero().class, &ring.hero().growth, place)
    };
    assert_eq!([0, 2].map(|place| why(&ring, place)), [3, 4].map(Unlearnable::NeedsLevel).map(Err));
    assert_eq!(why(&ring, 200), Err(Unlearnable::NotOfClass));
    let after = order(&mut ring, SkillOrder::Learn { skill: 1 });
    assert_eq!(
        (after.ranks, after.slots, after.points()),
        ([1, 1, 0, 0, 0, 0], [0, 1, 255, 255], 0)
    );
}

#[test]
fn assigning_trades_slots_takes_only_what_is_known_and_keeps_a_cooldown() {
    let mut ring = Ring::plain();
    ring.state.heroes[0].growth = grown(&ring.setup.content, ring.hero().class, 2);
    ring.tap(Seat(0), Buttons::SKILLS[0]);
    assert_eq!(order(&mut ring, SkillOrder::Assign { skill: 0, slot: 1 }).slots, [1, 0, 255, 255]);
    assert_eq!(can_cast(&ring.setup.content, ring.hero(), 1), Err(Uncastable::Cooling));
    for (skill, slot) in [(2, 2), (7, 2), (255, 0), (0, 4)] {
        assert_eq!(order(&mut ring, SkillOrder::Assign { skill, slot }).slots, [1, 0, 255, 255]);
    }
}

#[test]
fn a_hero_grown_to_any_level_is_sound_and_one_who_cheats_is_not() {
    let content = crate::content();
    let check =
        |class, growth| Character::new(class, growth, outfit(&content, class, 1)).check(&content);
    for class in (0..content.classes.len() as u16).map(ClassKind) {
        for level in (1..=31).chain([Growth::MAX_LEVEL]) {
            let growth = grown(&content, class, level);
            assert_eq!(
                (check(class, growth), growth.points()),
                (Ok(()), 0),
                "{class:?} at {level}"
            );
        }
    }
    let honest = grown(&content, ClassKind(0), 4);
    let cheats = [
        (Growth { level: Growth::MAX_LEVEL + 1, ..honest }, "growth.level"),
        (Growth { experience: u32::MAX, ..honest }, "growth.experience"),
        (Growth { ranks: [2, 2, 1, 0, 0, 0], ..honest }, "growth.ranks"),
        (Growth { ranks: [1, 1, 1, 0, 0, 1], ..honest }, "growth.ranks[5]"),
        (Growth { slots: [0, 1, 2, 5], ..honest }, "growth.slots[3]"),
    ];
    for (growth, path) in cheats {
        assert_eq!(check(ClassKind(0), growth).unwrap_err().path, path);
    }
}
