//! How the Master comes by Souls.

use gloam_sim::*;

use super::field::*;
use crate::yard::Yard;

fn motes_in_flight(yard: &Yard) -> u32 {
    yard.state.soul_flights.iter().map(|flight| flight.motes).sum()
}

#[test]
fn souls_refill_up_to_the_most_that_can_be_held_and_faster_as_the_match_goes_on() {
    let mut yard = field(1);
    let souls = &mut yard.setup.content.sieges[0].souls;
    (souls.per_second, souls.most) = (7, START_SOULS + 20);
    yard.run(120);
    assert_eq!(yard.state.siege.souls, START_SOULS + 14);
    yard.run(120);
    assert_eq!(yard.state.siege.souls, START_SOULS + 20);
    yard.setup.content.sieges[0].souls.last_per_second = 17;
    (yard.state.siege.souls, yard.state.siege.ticks) = (1, 18_000);
    yard.run(60);
    assert_eq!((souls_per_second(&yard.setup, &yard.state), yard.state.siege.souls), (12, 13));
}

#[test]
fn a_slain_monster_is_credited_only_once_its_soul_has_flown_to_the_nearest_core() {
    let mut yard = field(1);
    let husk = yard.bystander(800, 0);
    let grave = yard.creature(husk).pos;
    yard.smite(9_000);
    let (flight, core) =
        (yard.state.soul_flights.get(0), *yard.state.siege.nearest_core(grave).unwrap());
    assert_eq!(flight.goal(&yard.state.siege).xy(), core.pos.xy());
    let mut path = Vec::new();
    while !yard.state.soul_flights.is_empty() {
        assert_eq!(yard.state.siege.souls, START_SOULS);
        path.push(flight.pos(&yard.state.siege));
        yard.run(1);
    }
    assert!(path.len() >= 60 && (path[0] - grave).within(cm(100)));
    assert!((path[path.len() - 1] - core.pos).within(cm(500)));
    assert!(path.windows(2).all(|step| (step[1] - step[0]).within(cm(100))));
    let worth = yard.setup.content.monster(yard.kind_of("husk")).health / 10;
    assert_eq!(yard.state.siege.souls, START_SOULS + worth as u32);
    assert_eq!(yard.all(EventKind::Reap).map(|it| it.amount).collect::<Vec<_>>(), [worth]);
}

#[test]
fn those_slain_together_fly_together_and_nothing_is_lost_when_the_sky_is_full() {
    let mut yard = field_with(1, |setup| setup.content.sieges[0].horde.last_swell_percent = 100);
    let slay = |yard: &mut Yard, count| {
        (0..count).for_each(|_| _ = yard.bystander(800, 0));
        yard.smite(9_000);
    };
    slay(&mut yard, 1);
    let each = motes_in_flight(&yard);
    yard.state.soul_flights.clear();
    slay(&mut yard, 5);
    assert!(yard.state.soul_flights.len() < 5 && motes_in_flight(&yard) == 5 * each);

    let empty = SoulFlight { due_ticks: 9_999, ..SoulFlight::default() };
    while yard.state.soul_flights.spawn(empty).is_some() {}
    slay(&mut yard, 3);
    yard.state.soul_flights.clear();
    slay(&mut yard, 1);
    assert_eq!(motes_in_flight(&yard), 4 * each);
}

#[test]
fn downing_a_hero_pays_once_and_by_a_flight() {
    let mut yard = field(2);
    yard.down(1);
    yard.run(30);
    assert_eq!(
        (yard.state.siege.souls, motes_in_flight(&yard)),
        (START_SOULS, 100 * MOTES_PER_SOUL)
    );
    yard.run(400);
    assert_eq!((yard.state.siege.souls, yard.state.siege.totals.downs), (START_SOULS + 100, 1));
}

#[test]
fn no_order_takes_the_last_soul() {
    let mut yard = field(1);
    let (price, plaza) = (yard.setup.content.entry(yard.entry("shamblers")).price, yard.plaza());
    yard.state.siege.souls = price;
    assert_eq!(
        entry_rebuff(&yard.setup, &yard.state, yard.entry("shamblers")),
        Some(Rebuff::TooDear)
    );
    assert_eq!(yard.summon("shamblers", plaza), Some(Rebuff::TooDear));
    yard.state.siege.souls += 1;
    assert_eq!(yard.summon("shamblers", plaza), None);
    assert_eq!((yard.state.siege.souls, yard.state.siege.ending()), (1, None));
}

#[test]
fn no_pack_or_boss_gives_back_as_much_as_it_costs() {
    let content = crate::content();
    let health_per_soul = content.siege_terms().souls.health_per_soul;
    for row in &content.gallery {
        let Some(kind) = row.monster(&content) else { continue };
        let count = if let Wile::Pack { count, .. } = row.wile { count } else { 1 };
        let health = content.monster(kind).health as u32 * u32::from(count);
        assert!(health / health_per_soul < row.price, "{}", row.id);
    }
}
