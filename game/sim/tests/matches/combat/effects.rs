//! Targets, tests, triggers and the arithmetic of a blow.

use gloam_sim::*;

use super::ring::*;

fn trigger(ring: &mut Ring, on: Moment, effect: Effect, change: impl FnOnce(&mut Trigger)) {
    let effects = ring.list(&[effect]);
    let mut trigger =
        Trigger { on, percent: 100, every: 1, element: None, cooldown_ticks: 0, effects };
    change(&mut trigger);
    ring.traits().triggers.push(trigger);
}

#[test]
fn each_target_picks_whom_it_names() {
    let picked = |target| {
        let mut ring = Ring::plain();
        let foes = [ring.dummy(0, -150), ring.dummy(400, 0), ring.dummy(-900, 0)];
        ring.state.heroes[1].health = 60;
        ring.perform(&[always(target, Deed::Sap(1))]);
        let everyone = [ME, FRIEND].into_iter().chain(foes).zip("mfabc".chars());
        everyone
            .filter(|&(who, _)| ring.wounds(who) > 0)
            .map(|(_, letter)| letter)
            .collect::<String>()
    };
    let five = cm(500);
    let cases = [
        (Target::Me, "m"),
        (Target::Other, ""),
        (Target::Friends(five), "mf"),
        (Target::Foes(five), "ab"),
        (Target::Everyone(five), "mfab"),
        (Target::Nearest { radius: cm(2_000), count: 2 }, "ab"),
        (Target::Weakest(five), "f"),
        (SIGHTED, "b"),
        (Target::Sighted(cm(300)), ""),
        (Target::Here, ""),
    ];
    for (target, expected) in cases {
        assert_eq!(picked(target), expected, "{target:?}");
    }
}

#[test]
fn a_test_and_a_chance_are_asked_of_each_target() {
    let mut ring = Ring::plain();
    let foes: Vec<_> =
        (0..200).map(|at| ring.dummy(300 + at / 10 * 90, at % 10 * 90 - 400)).collect();
    let all = always(Target::Foes(cm(4_000)), damage(1, Element::Physical));
    ring.perform(&[Effect { percent: 30, ..all }]);
    let struck = foes.iter().filter(|&&foe| ring.wounds(foe) == 1).count();
    assert!((40..80).contains(&struck), "{struck}");
    ring.perform(&[Effect { when: Some(Test::Below(100)), ..all }]);
    assert_eq!(foes.iter().filter(|&&foe| ring.wounds(foe) > 0).count(), struck);
    assert_eq!(foes.iter().filter(|&&foe| ring.wounds(foe) == 2).count(), struck);
}

#[test]
fn armour_and_resistance_multiply_and_neither_stops_everything() {
    let taken = |armour, fire_resist, element| {
        damage_taken(200, element, &Stats { armour, fire_resist, ..Stats::default() })
    };
    assert_eq!([taken(50, 50, Element::Fire), taken(50, 50, Element::Frost)], [50, 100]);
    assert_eq!([taken(900, 0, Element::Fire), taken(0, -50, Element::Fire)], [50, 300]);
    assert_eq!(damage_taken(1, Element::Fire, &Stats { armour: 75, ..Stats::default() }), 1);
}

#[test]
fn critical_hits_come_at_their_chance_and_are_reported() {
    let mut ring = Ring::plain();
    let foe = ring.dummy(200, 0);
    ring.grant(Stat::CritChance, 25);
    ring.grant(Stat::CritDamage, 25);
    ring.rearm(|attack, _| (attack.strike_ticks, attack.recover_ticks) = (1, 1));
    ring.hold(Buttons::ATTACK, 600);
    let crits = ring.count(EventKind::Crit, foe) as i32;
    assert!((50..100).contains(&crits), "{crits} of 300");
    assert_eq!(ring.wounds(foe), (300 + crits) * BLOW);
}

#[test]
fn lifesteal_and_regeneration_give_exactly_their_share() {
    let mut ring = Ring::plain();
    ring.dummy(200, 0);
    ring.grant(Stat::Lifesteal, 25);
    ring.state.heroes[0].health = 10;
    ring.swing();
    assert_eq!(ring.hero().health, 15);
    ring.grant(Stat::Regeneration, 7);
    ring.run(600);
    assert_eq!(ring.hero().health, 22);
}

#[test]
fn more_or_less_full_health_keeps_the_share() {
    let mut ring = Ring::plain();
    ring.state.heroes[0].health = 40;
    ring.grant(Stat::Health, 50);
    assert_eq!((ring.hero().health, ring.hero().max_health), (60, 150));
}

#[test]
fn a_trigger_keeps_to_its_count_and_its_cooldown() {
    let fired = |change: fn(&mut Trigger)| {
        let mut ring = Ring::plain();
        trigger(&mut ring, Moment::Attack, always(Target::Me, Deed::Sap(1)), change);
        ring.hold(Buttons::ATTACK, 12 * 30);
        ring.wounds(ME)
    };
    assert_eq!(
        [fired(|_| {}), fired(|it| it.every = 4), fired(|it| it.cooldown_ticks = 90)],
        [12, 3, 4]
    );
}

#[test]
fn triggers_that_set_each_other_off_come_to_an_end() {
    let mut ring = Ring::plain();
    trigger(&mut ring, Moment::Reload, always(Target::Me, Deed::Reload), |_| {});
    let burn = always(Target::Me, damage(1, Element::Fire));
    trigger(&mut ring, Moment::Hurt, burn, |it| it.element = Some(Element::Fire));
    ring.perform(&[always(Target::Me, Deed::Reload), burn]);
    assert!((2..10).contains(&ring.wounds(ME)));
}

#[test]
fn the_same_trigger_twice_happens_twice_under_two_names() {
    let mut ring = Ring::plain();
    trigger(&mut ring, Moment::Roll, always(Target::Me, Deed::Sap(1)), |_| {});
    let twin = ring.traits().triggers[0];
    ring.traits().triggers.push(twin);
    ring.tap(Seat(0), Buttons::ROLL);
    let names: Vec<_> = ring.all(EventKind::Hit).map(Event::id).collect();
    assert!(names.len() == 2 && names[0] != names[1]);
}

#[test]
fn a_trigger_on_death_can_stand_its_bearer_up() {
    let mut ring = Ring::plain();
    let foe = ring.dummy(200, 0);
    trigger(&mut ring, Moment::Death, always(Target::Me, Deed::Revive(50)), |it| {
        it.cooldown_ticks = 6_000;
    });
    let healths = [(); 2].map(|()| {
        (ring.state.heroes[0].health, ring.state.heroes[0].grace_ticks) = (1, 0);
        ring.provoke(foe);
        ring.hero().health
    });
    assert_eq!(healths, [50, 0]);
}

#[test]
fn a_blink_stops_at_a_wall() {
    let mut ring = Ring::plain();
    ring.inputs[0].yaw = Angle::HALF;
    ring.perform(&[always(Target::Me, Deed::Blink(cm(3_000)))]);
    assert!((CELL..CELL + cm(50)).contains(&ring.place(ME).x));
}
