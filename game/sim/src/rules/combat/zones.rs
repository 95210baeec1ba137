//! Laying zones and running them.

use super::aiming::ground_toward;
use super::{Source, Team, nearest, perform, stats_of, widened};
use crate::math::in_circle;
use crate::rules::World;
use crate::{Angle, Effects, Event, EventKind, Fx, Laying, Vec3, Who, Zone, Zones, mix};

/// Each zone of one laying ends this much later than the one before.
const STAGGER_TICKS: u16 = 8;
/// Rows that monsters and traps may not fill, so that heroes' skills always work.
const HERO_HEADROOM: usize = 32;

/// Lays zones where a source is. If there is no room, they fizzle.
pub(super) fn lay(world: &mut World, source: &Source, laying: &Laying) {
    let row = world.setup.content.zone(laying.kind);
    let stats = stats_of(world.setup, world.state, source.who);
    let radius = widened(laying.radius.unwrap_or(row.radius), &stats).min(Zone::MAX_RADIUS);
    let on_end = if laying.then == Effects::NONE { row.on_end } else { laying.then };
    let headroom = if Team::of(world, source.who) == Team::Monsters { HERO_HEADROOM } else { 0 };
    for number in 0..laying.count {
        let id = source.part(number).key;
        let zone = Zone {
            id,
            pos: scattered(world, source, id, if number == 0 { Fx::ZERO } else { laying.scatter }),
            radius,
            cause: source.cause(),
            kind: laying.kind,
            on_end,
            ticks: 0,
            length: laying
                .ticks
                .unwrap_or(row.ticks)
                .saturating_add(STAGGER_TICKS * u16::from(number)),
        };
        if world.state.zones.len() + headroom >= Zones::CAPACITY
            || world.state.zones.spawn(zone).is_none()
        {
            return;
        }
        let event = Event::new(EventKind::Zone, source.who, id, zone.pos);
        world.events.push(Event { row: laying.kind.0, ..event });
    }
}

/// The ground at a hashed spot near a source.
fn scattered(world: &World, source: &Source, id: u32, scatter: Fx) -> Vec3 {
    let way = in_circle(mix(id.into(), 0), scatter);
    ground_toward(world, source.pos, way.with_z(Fx::ZERO))
}

/// Runs every zone for a tick. One that another lays waits for the next.
pub(crate) fn run_zones(world: &mut World) {
    for row in 0..world.state.zones.len() {
        let mut zone = world.state.zones.get(row);
        let kind = world.setup.content.zone(zone.kind);
        let plain = Source::nobody(0, zone.id, zone.pos, Angle(0)).caused_by(zone.cause);
        let source = Source { radius: zone.radius, ..plain.part(zone.ticks) };
        if zone.ticks.is_multiple_of(kind.period_ticks) {
            perform(world, &Source { is_echo: true, ..source }, kind.pulse);
        }
        zone.ticks = zone.ticks.saturating_add(1);
        let is_sprung = kind.is_trap && is_trodden(world, &zone, source.who);
        if is_sprung {
            zone.length = zone.ticks;
        }
        world.state.zones.set(row, zone);
        if zone.ticks_left() == 0 && is_sprung == kind.is_trap {
            perform(world, &source, zone.on_end);
        }
    }
    world.state.zones.retain(|zone| zone.ticks_left() > 0);
}

/// Looking through a whole side is dear, so a trap does it once in a few ticks.
fn is_trodden(world: &World, zone: &Zone, maker: Who) -> bool {
    zone.ticks.is_multiple_of(4)
        && nearest(world, Team::against(world, maker), zone.pos, zone.radius, |_, _| true).is_some()
}
