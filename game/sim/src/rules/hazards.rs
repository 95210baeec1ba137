//! What the dungeon itself does to bodies: lava and lasers burn.

use super::combat::{Source, Team};
use super::damage::{Blow, hurt};
use super::{World, hero_event, monster_event};
use crate::math::percent_of;
use crate::{
    Angle, Behaviour, Blocks, Body, Effects, Element, Event, EventKind, FixtureState, Fx, Hero,
    HitTier, Seat, Surface, Vec3, Who, cm, cm_per_second, mix,
};

/// A hazard burns a body once in so many ticks.
pub const BURN_TICKS: u32 = 24;
/// The share of full health that lava takes each time.
pub const LAVA_PERCENT: i32 = 6;
/// Beams burn a body this near, which one pressed against them is.
const BEAM_REACH: Fx = cm(6);
const BEAM_KNOCKBACK: Fx = cm_per_second(500);

/// Burns the heroes who stand in lava or touch lit beams, and have not just been burnt.
pub(crate) fn burn_heroes(world: &mut World) {
    for seat in Seat::all() {
        let hero = &mut world.state.heroes[seat.index()];
        hero.scorched_ticks = hero.scorched_ticks.saturating_sub(1);
        let is_due = hero.scorched_ticks == 0;
        let Some((who, body)) = Team::Heroes.exposed(world, seat.index()).filter(|_| is_due) else {
            continue;
        };
        let lava = || {
            let span = world.level.span(world.level.span_under(body.pos)?);
            let is_in = span.surface == Surface::Lava && body.pos.z <= span.floor_at(body.pos.xy());
            is_in.then_some((LAVA_PERCENT, body.pos, Fx::ZERO))
        };
        let Some((percent, from, knockback)) = lava().or_else(|| beam_touching(world, body)) else {
            continue;
        };
        let hero = &mut world.state.heroes[seat.index()];
        (hero.scorched_ticks, hero.counts.burns) =
            (BURN_TICKS as u16, hero.counts.burns.wrapping_add(1));
        let event = hero_event(EventKind::Burn, seat, hero, hero.counts.burns);
        let blow = Blow { from, knockback, ..burn(event, hero.max_health, percent) };
        hurt(world, who, &blow);
        world.events.push(event);
    }
}

/// Burns a monster that stands in lava, if its turn has come. The hero it is after gets the credit.
pub(super) fn burn_monster(world: &mut World, row: usize) {
    let monster = world.state.monsters.get(row);
    if monster.is_alive() && monster.id.has_turn(world.state.frame, BURN_TICKS) {
        let event = monster_event(EventKind::Burn, &monster, monster.health as u32);
        let blow = burn(event, monster.max_health, LAVA_PERCENT * 2);
        hurt(world, Who::Monster(monster.id), &blow);
        world.events.push(event);
    }
}

/// A burn is a share of full health, which armour and resistance to fire soften.
fn burn(event: Event, full_health: i32, percent: i32) -> Blow {
    let plain = Source::nobody(1, mix(event.key.into(), 0) as u32, event.pos, Angle(0));
    Blow {
        source: Source { is_echo: true, ..plain },
        from: event.pos,
        damage: percent_of(full_health, percent).max(1),
        element: Element::Fire,
        tier: HitTier::Light,
        knockback: Fx::ZERO,
        on_hit: Effects::NONE,
        can_be_guarded: false,
    }
}

/// The damage, the place and the knockback of lit beams that a body touches.
fn beam_touching(world: &World, body: Body) -> Option<(i32, Vec3, Fx)> {
    world.level.fixtures.iter().zip(world.state.fixtures.columns().progress).find_map(
        |(laser, &out)| {
            let Behaviour::Laser { damage_percent, .. } = laser.behaviour else { return None };
            let nearest = laser.nearest_point(body.chest());
            let is_touching = out < FixtureState::HALFWAY
                && (nearest - body.pos).xy().within(Hero::RADIUS + BEAM_REACH)
                && (body.pos.z..body.pos.z + body.height).contains(&nearest.z);
            let knockback = if laser.blocks.has(Blocks::WALK) { BEAM_KNOCKBACK } else { Fx::ZERO };
            is_touching.then_some((damage_percent.into(), nearest, knockback))
        },
    )
}
