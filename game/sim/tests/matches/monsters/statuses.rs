//! Monsters under statuses, and on higher tiers.

use gloam_sim::*;

use super::ring::{HERO, Ring};
use crate::yard::Yard;

/// Sets a monster on the hero from so far, with a status on it for a minute.
fn afflicted<'a>(ring: &'a mut Ring, id: &str, status: &str, east_cm: i32) -> (&'a mut Yard, Who) {
    let yard = ring.bout();
    let who = yard.loose(yard.kind_of(id), east_cm, 0);
    yard.by_hero(&[(Target::Foes(cm(3_000)), yard.inflicting(status, 30))]);
    (yard, who)
}

#[test]
fn statuses_change_how_far_a_monster_gets() {
    let mut ring = Ring::new("warrior");
    let gaps = ["hasted", "marked", "chilled", "rooted", "feared"].map(|status| {
        let (yard, who) = afflicted(&mut ring, "husk", status, 1_200);
        yard.run(100);
        yard.gap_to(who)
    });
    assert!(gaps.windows(2).all(|pair| pair[0] + cm(80) < pair[1]), "{gaps:?}");
    assert!(gaps[3] > cm(1_150));
}

#[test]
fn a_rooted_monster_strikes_what_it_can_reach_and_neither_charges_nor_leaps() {
    let mut ring = Ring::new("warrior");
    for (id, east_cm, strikes) in
        [("rattlebow", 700, true), ("tusker", 700, false), ("mouser", 700, false)]
    {
        let (yard, who) = afflicted(&mut ring, id, "rooted", east_cm);
        yard.run(200);
        assert!(yard.gap_to(who) > cm(600), "{id}");
        assert_eq!(yard.count_for(EventKind::Hit, HERO) > 0, strikes, "{id}");
    }
}

#[test]
fn the_stunned_and_the_feared_strike_nobody_and_the_silenced_call_nothing_up() {
    let mut ring = Ring::new("warrior");
    let moves = ["marked", "silenced", "stunned", "feared"].map(|status| {
        let (yard, who) = afflicted(&mut ring, "bonecaller", status, 1_500);
        yard.run(400);
        [EventKind::Cast, EventKind::Strike].map(|kind| yard.count_for(kind, who) > 0)
    });
    assert_eq!(moves, [[true, true], [false, true], [false, false], [false, false]]);
}

#[test]
fn haste_shortens_the_pause_between_attacks_and_never_the_warning() {
    let mut ring = Ring::new("warrior");
    let [plain, hasted] = ["marked", "hasted"].map(|status| {
        let (yard, who) = afflicted(&mut ring, "rattlebow", status, 900);
        yard.run(1_700);
        assert!(yard.all(EventKind::WindUp).all(|event| event.amount == 42));
        yard.count_for(EventKind::Strike, who)
    });
    assert!(hasted > plain);
}

#[test]
fn a_confused_monster_turns_on_its_neighbour() {
    let mut ring = Ring::new("warrior");
    let (yard, who) = afflicted(&mut ring, "husk", "confused", 900);
    let neighbour = yard.bystander(900, 350);
    assert!(
        yard.within(6, |yard| yard
            .all(EventKind::Hit)
            .any(|it| (it.by, it.who) == (who, neighbour)))
    );
    assert_eq!(yard.count_for(EventKind::Hit, HERO), 0);
}

#[test]
fn an_unseen_hero_is_left_alone_and_a_taunting_one_is_chosen_from_afar() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    yard.by_hero(&[(Target::Me, yard.inflicting("unseen", 4))]);
    let (kind, pos) = (yard.kind_of("husk"), yard.spot(0, 900));
    let sleeper = Who::Monster(spawn_monster(&yard.setup, &mut yard.state, kind, pos).unwrap());
    let who = yard.loose(kind, 200, 0);
    yard.run(200);
    assert!(yard.creature(sleeper).is_asleep() && yard.count_for(EventKind::WindUp, who) == 0);
    assert!(yard.within(3, |yard| yard.count_for(EventKind::WindUp, who) == 1));

    let yard = ring.bout();
    yard.tick(&[RosterEvent::Join { seat: Seat(1), class: ClassKind(0), fresh: true }]);
    yard.state.heroes[1].pos = yard.spot(1_000, 0);
    let who = yard.loose(kind, 1_200, 0);
    yard.run(10);
    assert_eq!(yard.creature(who).target, Seat(1));
    yard.by_hero(&[(Target::Me, yard.inflicting("taunting", 10))]);
    assert!(yard.within(3, |yard| yard.creature(who).target == Seat(0)));
}

#[test]
fn a_higher_tier_makes_monsters_stronger_and_gives_them_its_traits_but_allies_none() {
    let tried = |tier: &str| {
        let mut setup = Ring::new("warrior").yard.setup;
        setup.options.tier = setup.content.find_tier(tier).unwrap();
        let mut yard = Yard::with(setup, &[ClassKind(0)]);
        let monster = yard.kind_of("ally_turret");
        let deed = Deed::Creature(CreatureDeed::Summon { monster, count: 1, most: 1, ticks: 0 });
        yard.by_hero(&[(Target::Me, deed)]);
        let ally = Who::Ally(yard.state.allies.get(0).creature.id);
        assert_eq!(stats_of(&yard.setup, &yard.state, ally)[Stat::Speed], 0);
        yard.state.allies.clear();
        yard.state.belongings[0].equipment.fill(Item::NONE);
        let (who, start) = (yard.loose(yard.kind_of("husk"), 1_200, 0), yard.state.frame);
        assert!(yard.within(9, |yard| yard.count_for(EventKind::Hit, HERO) > 0), "{tier}");
        let damage = yard.all(EventKind::Hit).next().unwrap().amount;
        (yard.creature(who).max_health, damage, yard.state.frame - start)
    };
    let (first, gale) = (tried("dusk"), tried("gale"));
    assert!(
        gale.0 == power(81, first.0) && gale.1 > first.1 * 7 && gale.2 < first.2,
        "{first:?} {gale:?}"
    );
}
