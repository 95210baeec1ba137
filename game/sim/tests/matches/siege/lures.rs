//! Concealed traps, and chests.

use gloam_sim::*;

use super::field::*;
use crate::yard::Yard;

const HERO: Who = Who::Hero(Seat(0));

/// Level ground beside the plaza's spring.
fn clearing(yard: &Yard) -> Vec3 {
    let (x, y) = order_place((yard.plaza() + east(16)).xy());
    order_ground(&yard.battlefield(), x, y).unwrap()
}

#[test]
fn every_trap_is_concealed_until_a_hero_sets_it_off_and_gives_its_warning() {
    let mut yard = field_with(1, open_gallery);
    let (start, content, spot) =
        (yard.state.boxed_copy(), yard.setup.content.clone(), clearing(&yard));
    for row in &content.gallery {
        let Wile::Trap { kind, .. } = row.wile else { continue };
        yard.state.copy_from(&start);
        (yard.events, yard.inputs[MASTER.index()]) = (Vec::new(), Input::aiming(Angle(0), 0));
        assert_eq!(yard.summon(&row.id, spot), None);
        let husk = spawn_monster(
            &yard.setup,
            &mut yard.state,
            content.find_monster("husk").unwrap(),
            spot,
        );
        yard.rouse(husk.unwrap());
        yard.run(20);
        assert!(yard.state.siege.snares[0].is_concealed(), "{}", row.id);
        yard.state.monsters.remove(CORES);

        yard.state.heroes[0].pos = spot;
        yard.run(content.trap(kind).windup_ticks.into());
        let suffered =
            |yard: &Yard| [EventKind::Hit, EventKind::Afflict].map(|it| yard.count_for(it, HERO));
        assert!(
            !yard.state.siege.snares[0].is_concealed() && suffered(&yard) == [0; 2],
            "{}",
            row.id
        );
        yard.run(1);
        assert_ne!(suffered(&yard), [0; 2], "{}", row.id);
        assert_eq!(yard.state.soul_flights.get(0).motes, 40 * MOTES_PER_SOUL, "{}", row.id);
    }
}

#[test]
fn a_trap_that_is_dodged_earns_nothing_and_is_gone_after_its_last_strike() {
    let mut yard = field(1);
    let (spot, entry) = (clearing(&yard), usize::from(yard.entry("spikes")));
    let Wile::Trap { strikes, .. } = yard.setup.content.gallery[entry].wile else { panic!() };
    assert_eq!(yard.summon("spikes", spot), None);
    for _ in 0..strikes {
        assert_eq!(yard.state.siege.set_snares().count(), 1);
        yard.state.heroes[0].pos = spot;
        yard.run(2);
        yard.state.heroes[0].pos = spot - east(4);
        yard.run(200);
    }
    assert_eq!((yard.state.siege.set_snares().count(), yard.state.siege.totals.catches), (0, 0));
    assert_eq!(yard.all(EventKind::SnareFire).count(), usize::from(strikes));
}

#[test]
fn a_chest_opens_for_a_hero_who_stays_at_it_and_is_worth_it() {
    let mut yard = field(1);
    let (spot, opening_ticks) =
        (clearing(&yard), yard.setup.content.siege_terms().chests.opening_ticks);
    assert_eq!(yard.summon("bait", spot), None);
    for pos in [spot, spot - east(2), spot] {
        (yard.state.heroes[0].pos, yard.state.heroes[0].health) = (pos, 10);
        yard.run(u32::from(opening_ticks) - 1);
    }
    assert_eq!(yard.state.siege.shut_chests().count(), 1, "stepping away starts it again");
    yard.run(90);
    assert_eq!(
        (yard.state.siege.shut_chests().count(), yard.count_for(EventKind::Plunder, HERO)),
        (0, 1)
    );
    assert!(yard.state.heroes[0].health > 10 && yard.count_for(EventKind::Gem, HERO) > 0);
}

#[test]
fn touching_bait_sets_off_the_trap_under_it() {
    let mut yard = field(1);
    let spot = clearing(&yard);
    assert_eq!([yard.summon("bait", spot), yard.summon("spikes", spot)], [None; 2]);
    yard.state.heroes[0].pos = spot + east(1) * Fx::lit("1.2");
    assert!(yard.within(1, |yard| yard.count_for(EventKind::Hit, HERO) > 0));
    assert_eq!(yard.state.siege.totals.catches, 1);
}

#[test]
fn chests_turn_up_by_themselves_within_a_short_run_and_go_if_they_are_left() {
    let mut yard = field_with(1, |setup| {
        let chests = &mut setup.content.sieges[0].chests;
        (chests.period_ticks, chests.stay_ticks) = (60, 300);
    });
    assert!(yard.within(10, |yard| yard.state.siege.shut_chests().count() > 0));
    let chest = *yard.state.siege.shut_chests().next().unwrap();
    assert!(chest.is_bait == 0 && (chest.pos - yard.state.heroes[0].pos).within(cm(2_600)));
    yard.run(300);
    assert!(yard.state.siege.shut_chests().all(|it| it.since_ticks != chest.since_ticks));
}

#[test]
fn a_square_holds_one_trap_and_one_chest_and_the_map_only_so_many() {
    let mut yard = field_with(1, open_gallery);
    let level = yard.battlefield();
    let squares = level
        .span_ids()
        .skip(level.spans.len() / 2)
        .filter(|&id| level.is_plain_ground(id))
        .map(|id| level.span(id));
    let mut squares = squares.filter(|span| span.floor == Fx::ZERO).map(Span::middle);
    for (id, most, why) in
        [("jaws", MAX_SNARES, Rebuff::TooManyTraps), ("bait", MAX_CHESTS, Rebuff::TooManyChests)]
    {
        assert_eq!(yard.summon(id, yard.state.siege.cores[0].pos), Some(Rebuff::Occupied));
        for (count, pos) in (1..=most).zip(&mut squares) {
            let again = if count == most { why } else { Rebuff::Occupied };
            assert_eq!([(); 2].map(|()| yard.summon(id, pos)), [None, Some(again)]);
        }
    }
}

#[test]
fn what_disarms_the_campaigns_traps_disarms_the_masters() {
    let mut yard = field(1);
    assert_eq!(yard.summon("jaws", clearing(&yard)), None);
    yard.by_hero(&[(Target::Me, Deed::Dungeon(DungeonDeed::Disarm(cm(20_000))))]);
    assert_eq!(yard.state.siege.set_snares().count(), 0);
}
