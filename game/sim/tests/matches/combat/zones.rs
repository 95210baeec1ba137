//! Every zone acts on the side that it is meant for, inside its circle and while it lasts.

use gloam_sim::*;

use super::ring::*;
use super::{assert_all_differ, assert_covers};

/// A zone, whether it wounds a foe and heals a friend, and the status that it gives to each.
const CASES: &[(&str, bool, bool, &str, &str)] = &[
    ("fire", true, false, "burning", ""),
    ("frost", true, false, "chilled", ""),
    ("venom", true, false, "poisoned", ""),
    ("storm", true, false, "shocked", ""),
    ("web", false, false, "rooted", ""),
    ("smoke", false, false, "blinded", "unseen"),
    ("void", true, false, "", ""),
    ("healing", false, true, "", ""),
    ("warding", false, false, "", "stoneskin"),
    ("caltrops", true, false, "bleeding", ""),
    ("blast", true, false, "", ""),
    ("oil", false, false, "oiled", ""),
    ("snare", true, false, "rooted", ""),
    ("banner", false, false, "", "mighty"),
    ("arrows", true, false, "", ""),
    ("brambles", true, false, "rooted", ""),
    ("rain", true, true, "soaked", ""),
    ("cyclone", true, false, "", ""),
];

fn laying(ring: &Ring, id: &str) -> Laying {
    let kind = ring.setup.content.find_zone(id).unwrap();
    Laying { kind, radius: None, ticks: None, count: 1, scatter: Fx::ZERO, then: Effects::NONE }
}

#[test]
fn every_zone_acts_on_those_inside_it_and_then_goes() {
    assert_covers(CASES.iter().map(|case| case.0), crate::content().zones.iter().map(|it| &it.id));
    for &(id, wounds, heals, on_foe, on_friend) in CASES {
        let mut ring = Ring::plain();
        let (inside, outside) = (ring.dummy(150, 0), ring.dummy(900, 0));
        ring.state.heroes[0].health = 50;
        let laying = laying(&ring, id);
        ring.perform(&[always(Target::Here, Deed::Zone(laying))]);
        // A trap is sprung long before its time is up.
        let row = ring.setup.content.zone(laying.kind);
        let ticks = if row.is_trap { 10 } else { row.ticks };
        ring.run(ticks.into());
        assert_eq!((ring.wounds(inside) > 0, ring.hero().health > 50), (wounds, heals), "{id}");
        for (who, status) in [(inside, on_foe), (ME, on_friend)] {
            let is_as_said = if status.is_empty() {
                ring.count(EventKind::Afflict, who) == 0
            } else {
                ring.got(who, status)
            };
            assert!(is_as_said, "{id} on {who:?}");
        }
        assert!(ring.events.iter().all(|event| event.who != outside), "{id}");
        assert_eq!((ring.wounds(ME), ring.state.zones.len()), (0, 0), "{id}");
        assert_eq!(
            ring.setup.content.zone(laying.kind).helps,
            !wounds && on_foe.is_empty(),
            "{id}"
        );
    }
}

#[test]
fn no_two_zones_differ_only_in_numbers() {
    let content = crate::content();
    let outline = |row: &ZoneRow| content.outline(&(row.is_trap, row.pulse, row.on_end));
    assert_all_differ(content.zones.iter().map(|row| (&row.id, outline(row))));
}

#[test]
fn an_untouched_trap_fades_without_going_off() {
    let mut ring = Ring::plain();
    let foe = ring.dummy(300, 0);
    ring.perform(&[always(
        Target::Here,
        Deed::Zone(Laying { ticks: Some(30), ..laying(&ring, "snare") }),
    )]);
    ring.run(40);
    assert_eq!((ring.wounds(foe), ring.state.zones.len()), (0, 0));
}

#[test]
fn a_hostile_blast_waits_and_can_be_rolled_through() {
    let wounds_after = |buttons| {
        let mut ring = Ring::plain();
        let (kind, pos) = (laying(&ring, "blast").kind, ring.place(ME));
        let mut dungeon = Cause::default();
        (dungeon.level, dungeon.tenths) = (1, 10);
        let (cause, on_end) = (dungeon, ring.setup.content.zone(kind).on_end);
        let zone =
            Zone { pos, radius: cm(900), cause, kind, on_end, length: 60, ..Zone::default() };
        assert!(zone.is_hostile() && ring.state.zones.spawn(zone).is_some());
        ring.run(50);
        assert_eq!(ring.wounds(ME), 0);
        ring.tap(Seat(0), buttons);
        ring.run(20);
        ring.wounds(ME)
    };
    assert_eq!([Buttons::NONE, Buttons::ROLL].map(wounds_after), [25, 0]);
}

#[test]
fn several_zones_are_scattered_within_the_walls_and_end_in_turn() {
    let mut ring = Ring::plain();
    let laying = Laying { count: 16, scatter: cm(3_000), ..laying(&ring, "blast") };
    ring.perform(&[always(Target::Here, Deed::Zone(laying))]);
    let (zones, level) = (
        ring.state.zones.columns(),
        Level::generate(&ring.setup, ring.state.level_key(&ring.setup)),
    );
    assert!(zones.pos.len() == 16 && zones.pos.iter().all(|&pos| level.span_under(pos).is_some()));
    assert!(zones.pos.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(zones.length.windows(2).all(|pair| pair[0] < pair[1]));
}
