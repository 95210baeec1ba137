//! Gems, and the levels that they buy.

use gloam_sim::*;

use super::range::{ME, Range, plain_setup};

fn on_the_ground(range: &Range) -> u32 {
    range.state.gems.columns().worth.iter().sum()
}

fn husk_worth(range: &Range) -> u32 {
    let content = &range.setup.content;
    content.monster(content.find_monster("husk").unwrap()).health as u32
}

#[test]
fn a_gem_lies_until_a_hero_comes_near_and_then_flies_to_them() {
    let mut range = Range::holding(&[("crossbow", 1)]);
    range.dummy(1_000, 0, 1);
    range.run(90);
    assert_eq!((on_the_ground(&range), range.state.draft.experience), (husk_worth(&range), 0));
    assert!(range.state.drops.is_empty());
    range.state.heroes[0].pos.x += cm(600);
    range.run(12);
    assert!(range.state.gems.get(0).pos.x < cm(4_100), "it has not set off");
    range.run(40);
    assert_eq!((on_the_ground(&range), range.state.draft.experience), (0, husk_worth(&range)));
    assert_eq!(range.count(EventKind::Gem), 1);
}

#[test]
fn a_lodestone_draws_from_further_and_its_gems_throw_discs() {
    for (cards, is_drawn) in
        [(&[("crossbow", 1)][..], false), (&[("crossbow", 1), ("lodestone", 1)], true)]
    {
        let mut range = Range::holding(cards);
        range.make_certain("lodestone");
        range.dummy(700, 0, 1);
        range.run(60);
        assert_eq!(range.state.gems.is_empty(), is_drawn);
        assert_eq!(range.state.projectiles.is_empty(), !is_drawn);
    }
}

#[test]
fn a_full_pool_of_gems_merges_and_loses_nothing() {
    let mut range = Range::holding(&[("crossbow", 1)]);
    let pos = Vec3::new(cm(500), cm(500), range.hero().pos.z);
    while range.state.gems.spawn(Gem { pos, worth: 3, ..Gem::default() }).is_some() {}
    let foes = [800, 900, 1_000].map(|east_cm| range.dummy(east_cm, 0, 1));
    range.run(30);
    assert_eq!(on_the_ground(&range), 3 * (Gems::CAPACITY as u32 + husk_worth(&range)));
    let is_newest = |gem: Gem| Who::Monster(MonsterId(gem.id)) == foes[2] && gem.pos != pos;
    assert!(range.state.gems.iter().any(is_newest), "the latest kill is not seen to drop one");
}

#[test]
fn one_heros_gems_raise_everyone_a_level_at_a_time() {
    let mut range = Range::with(plain_setup(), 3);
    let (before, pos) = (*range.state.hero(Seat(2)), range.hero().pos);
    let worth = 2 * (1..5).map(gems_needed).sum::<u32>();
    range.state.gems.spawn(Gem { pos, worth, ..Gem::default() }).unwrap();
    range.run(40);
    assert_eq!((range.state.draft.level, range.state.draft.experience), (5, 0));
    assert_eq!(range.count(EventKind::LevelUp), 3 * 4);
    let after = range.state.hero(Seat(2));
    assert!(after.max_health > before.max_health && after.weapon_level > before.weapon_level);
    assert_eq!((after.growth.level, after.growth.points()), (5, 0), "skills learn themselves");
    assert_eq!(range.state.draft.waiting(Seat(2)), 5);
}

#[test]
fn the_level_stops_at_its_highest() {
    let mut range = Range::holding(&[("sword", 1)]);
    range.state.draft.experience = u32::MAX;
    range.run(100);
    assert_eq!(range.state.draft.level, Draft::MAX_LEVEL);
    assert_eq!(range.state.draft.waiting(ME), Draft::MAX_LEVEL);
}
