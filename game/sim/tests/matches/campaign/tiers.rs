//! Each tier's rule does what its line says, and the first tier does not.

use std::collections::BTreeSet;

use gloam_sim::*;

use super::courier::finish_floor;
use super::{FIRST, plain_heroes};
use crate::yard::{HALL, Yard};

const HERO: Who = Who::Hero(FIRST);

fn hall(tier: &str) -> Yard {
    let tier = crate::content().find_tier(tier).unwrap();
    plain_heroes(HALL.to_owned(), tier, 1)
}

/// More health than a hero can take in a test.
const VAST: i32 = 90_000;

/// Adds a waking husk within reach, with so much of a vast health.
fn add_husk(yard: &mut Yard, health: i32) -> Who {
    let (kind, spot) = (yard.setup.content.find_monster("husk").unwrap(), yard.spot(150, 0));
    let id = spawn_monster(&yard.setup, &mut yard.state, kind, spot).unwrap();
    yard.state.monsters.update(yard.state.monsters.len() - 1, |husk| {
        (husk.health, husk.max_health, husk.action) = (health, VAST, Action::default());
    });
    Who::Monster(id)
}

/// Kills husks one after another.
fn slaughter(yard: &mut Yard, husks: usize) {
    for _ in 0..husks {
        yard.state.monsters.clear();
        add_husk(yard, 1);
        yard.tap(FIRST, Buttons::ATTACK);
        yard.run(50);
    }
}

/// Stands among three husks, unhurt, for half a minute.
fn take_a_beating(yard: &mut Yard) {
    yard.setup.options.god = true;
    (0..3).for_each(|_| _ = add_husk(yard, VAST));
    for _ in 0..30 {
        yard.state.heroes[0].pos =
            yard.state.monsters.get(0).pos + Vec3::new(cm(120), cm(0), cm(0));
        yard.run(60);
    }
}

fn was_given(yard: &Yard, status: &str, is_hero: bool) -> bool {
    let kind = yard.setup.content.find_status(status).unwrap();
    yard.all(EventKind::Afflict).any(|it| it.row == kind.0 && (it.who == HERO) == is_hero)
}

fn health_percent_after_the_stairs(yard: &mut Yard) -> i32 {
    (yard.state.heroes[0].health, yard.state.belongings[0].food_ticks) = (1, 0);
    finish_floor(yard, false);
    yard.state.hero(FIRST).health * 100 / yard.state.hero(FIRST).max_health
}

#[test]
fn every_tiers_rule_holds_in_that_tier_and_not_in_the_one_before() {
    type Rule = fn(&mut Yard) -> bool;
    let rules: [(&str, Rule); 10] = [
        ("dusk", |yard| health_percent_after_the_stairs(yard) >= 50),
        ("ember", |yard| {
            slaughter(yard, 16);
            yard.all(EventKind::Zone).count() > 0
        }),
        ("rime", |yard| {
            take_a_beating(yard);
            was_given(yard, "chilled", true)
        }),
        ("blight", |yard| {
            add_husk(yard, VAST / 2);
            yard.setup.options.god = true;
            yard.run(300);
            yard.state.monsters.get(0).health > VAST * 55 / 100
                && yard.state.hero(FIRST).stats.healing < 0
        }),
        ("gale", |yard| {
            let husk = add_husk(yard, VAST);
            stats_of(&yard.setup, &yard.state, husk).speed > 0
        }),
        ("famine", |yard| {
            let food_ticks = yard.state.belongings[0].food_ticks;
            yard.run(1_200);
            food_ticks - yard.state.belongings[0].food_ticks >= 2_000
                && health_percent_after_the_stairs(yard) < 5
        }),
        ("storm", |yard| {
            yard.run(900);
            yard.all(EventKind::Zone).count() == 1 && yard.all(EventKind::Hit).count() == 1
        }),
        ("bloodmoon", |yard| {
            add_husk(yard, VAST / 3 + 1);
            yard.tap(FIRST, Buttons::ATTACK);
            yard.run(50);
            was_given(yard, "enraged", false)
        }),
        ("eclipse", |yard| {
            take_a_beating(yard);
            yard.state.revealed.count() == 0 && was_given(yard, "blinded", true)
        }),
        ("midnight", |yard| {
            yard.setup.options.god = true;
            slaughter(yard, 40);
            yard.all(EventKind::Summon).count() > 0
        }),
    ];
    let tiers = crate::content().tiers;
    assert!(tiers.iter().map(|tier| tier.id.as_str()).eq(rules.map(|rule| rule.0)));
    for (place, (id, holds)) in rules.into_iter().enumerate() {
        assert!(holds(&mut hall(id)), "{id}");
        let before = rules[(place + rules.len() - 1) % rules.len()].0;
        assert!(!holds(&mut hall(before)), "{id}'s rule holds in {before}");
    }
}

#[test]
fn no_two_tiers_are_alike_and_each_is_deeper_than_the_last() {
    let content = crate::content();
    let outline = |tier: &TierRow| {
        (content.outline(&(&tier.heroes, &tier.monsters, tier.weather)), tier.maps)
    };
    assert_eq!(content.tiers.iter().map(outline).collect::<BTreeSet<_>>().len(), 10);
    assert!(content.tiers.is_sorted_by(|easier, harder| easier.depth < harder.depth));
}
