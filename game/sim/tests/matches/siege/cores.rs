//! The cores, the springs, and what keeps heroes on their feet.

use gloam_sim::*;

use super::field::*;
use crate::yard::Yard;

fn healths(yard: &Yard) -> [(i32, i32); CORES] {
    yard.state.siege.cores.map(|core| (core.health, core.max_health))
}

#[test]
fn each_crack_tears_souls_away_once_and_more_for_each_broken_core() {
    let mut yard = field(1);
    for (health, cracks) in [(7_501, 0), (7_500, 1), (7_000, 1), (2_000, 3)] {
        yard.wear_core(0, health);
        assert_eq!(yard.state.siege.souls, START_SOULS - TOLL * cracks, "{health}");
    }
    yard.break_core(0);
    assert_eq!(yard.all(EventKind::CoreCrack).count(), 4);
    assert_eq!(crack_toll(&yard.setup, &yard.state), 2 * TOLL);
    yard.wear_core(1, 15_000);
    assert_eq!(yard.state.siege.totals.torn, 6 * TOLL);
}

#[test]
fn a_broken_core_hardens_the_others_and_leaves_their_wounds_as_they_were() {
    let mut yard = field(1);
    yard.wear_core(1, 1_000);
    yard.break_core(0);
    assert_eq!(healths(&yard), [(0, 10_000), (11_000, 20_000), (20_000, 20_000)]);
}

#[test]
fn cores_keep_their_share_of_health_as_heroes_come_and_go() {
    let mut yard = field(1);
    yard.wear_core(0, 8_000);
    yard.tick(&[RosterEvent::Join { seat: Seat(1), class: ClassKind(0), fresh: true }]);
    assert_eq!(healths(&yard)[0], (16_000, 20_000));
    yard.tick(&[RosterEvent::Leave { seat: Seat(1) }]);
    assert_eq!((healths(&yard)[0], yard.state.siege.totals.torn), ((8_000, 10_000), 0));
}

#[test]
fn a_core_is_neither_mended_nor_moved_and_raises_the_alarm_only_while_it_is_hit() {
    let mut yard = field(1);
    yard.wear_core(0, 9_000);
    let core = yard.state.siege.cores[0];
    assert!(core.is_under_attack());
    yard.state.update_creature(Who::Monster(core.monster), |body| {
        (body.health, body.vel) = (10_000, east(1) * (Fx::ONE / 2));
    });
    yard.run(PowerCore::ALARM_TICKS.into());
    let body = yard.creature(Who::Monster(core.monster));
    assert_eq!((body.health, body.pos), (9_000, core.pos));
    assert!(!yard.state.siege.cores[0].is_under_attack());
}

#[test]
fn a_spring_heals_those_in_it_until_it_runs_dry_and_then_refills() {
    let mut yard = field_with(2, |setup| {
        let (radius, period_ticks) = (cm(400), 10);
        setup.content.sieges[0].springs = SpringTerms {
            radius,
            period_ticks,
            heal_percent: 10,
            water_percent: 100,
            refill_percent: 1,
        };
    });
    let (level, plaza) = (yard.battlefield(), yard.plaza());
    let spring = |yard: &Yard| {
        heal_springs(&yard.setup, &yard.state, &level).find(|it| it.pos == plaza).unwrap()
    };
    (yard.state.heroes[0].pos, yard.state.heroes[1].pos) = (plaza + east(3), plaza + east(5));
    yard.run(30);
    assert_eq!(spring(&yard).water_percent, 100, "the whole take none");
    let (full, mut healed) = (yard.state.heroes[0].max_health, [0; 2]);
    for _ in 0..15 {
        yard.state.heroes[..2].iter_mut().for_each(|hero| hero.health = 1);
        yard.run(10);
        healed = [0, 1].map(|seat| healed[seat] + yard.state.heroes[seat].health - 1);
    }
    assert_eq!((healed, spring(&yard).heals), ([full / 10 * 10, 0], false));
    yard.state.heroes[0].pos = plaza + east(5);
    yard.run(100);
    assert_eq!((spring(&yard).water_percent, spring(&yard).heals), (15, true));
}

#[test]
fn a_downed_hero_gets_up_in_time_or_when_a_core_breaks() {
    let mut yard = field(2);
    yard.down(1);
    yard.run(590);
    assert_eq!(ticks_to_rise(&yard.setup, &yard.state, Seat(1)), Some(10));
    yard.run(10);
    assert!(yard.state.heroes[1].is_standing());
    yard.down(1);
    yard.break_core(0);
    assert_eq!((yard.state.standing().count(), yard.all(EventKind::Revive).count()), (2, 2));
}

#[test]
fn a_crush_lands_its_light_blows_one_at_a_time() {
    let mut yard = field_with(1, |setup| setup.options.god = true);
    for _ in 0..60 {
        let who = yard.loose(yard.kind_of("shambler"), 120, 0);
        yard.state.update_creature(who, |it| (it.health, it.max_health) = (9_999, 9_999));
    }
    yard.run(240);
    let by_monsters = |event: &&Event| matches!(event.who, Who::Monster(_));
    let blows = yard.all(EventKind::Strike).filter(by_monsters).count();
    let hits = yard.count_for(EventKind::Hit, Who::Hero(Seat(0)));
    assert!(
        blows > 2 * hits && (1..=240 / usize::from(HURT_TICKS)).contains(&hits),
        "{hits} of {blows}"
    );
}
