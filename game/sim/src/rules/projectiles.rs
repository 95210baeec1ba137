//! Things in flight.

use super::World;
use super::attacks::{SET_BACK, meeting, strike_all};
use super::damage::{Blow, Team};
use crate::{
    Blocks, Event, EventKind, Fx, Hero, Projectile, ProjectileKind, Projectiles, State, Vec2, Vec3,
    Who,
};

/// Rows that monsters may not fill, so that heroes can always fire.
const HERO_HEADROOM: usize = 256;
/// A hit is reported as coming from this many ticks back along the flight.
const TRAIL_TICKS: Fx = Fx::const_from_int(8);

/// Fires a projectile from where the blow starts. If there is no room, the shot fizzles.
pub(super) fn launch(world: &mut World, kind: ProjectileKind, blow: &Blow, aim: Vec3) {
    let row = world.setup.content.projectile(kind);
    let (shooter, room) = match blow.by {
        Who::Hero(seat) => (seat.0, Projectiles::CAPACITY),
        _ => (Projectile::HOSTILE, Projectiles::CAPACITY - HERO_HEADROOM),
    };
    let Blow { key: id, from: pos, damage, knockback, .. } = *blow;
    let (vel, life_ticks, tier) = (aim * row.speed, row.life_ticks, blow.tier as u8);
    let shot = Projectile { id, pos, vel, damage, knockback, kind, life_ticks, tier, shooter };
    if world.state.projectiles.len() >= room || world.state.projectiles.spawn(shot).is_none() {
        report_impact(world, &shot, pos);
    }
}

/// Moves each projectile, and bursts it on the first foe or wall that it meets.
pub(crate) fn fly(world: &mut World) {
    if world.state.projectiles.is_empty() {
        return;
    }
    if world.state.projectiles.iter().any(|shot| shot.shooter().is_some()) {
        world.grid.fill(&world.state.monsters, &world.setup.content, world.level);
    }
    let party = party_bounds(world.state);
    for row in 0..world.state.projectiles.len() {
        let shot = world.state.projectiles.get(row);
        let fixtures = &world.state.fixtures;
        let wall = world.level.trace(shot.pos, shot.pos + shot.vel, Blocks::PROJECTILES, fixtures);
        let line = wall.map_or(shot.vel, |fraction| shot.vel * fraction);
        let victim = first_victim(world, &shot, line, party);
        let is_spent = wall.is_some() || victim.is_some();
        if is_spent {
            let flown = victim.map_or(line, |(fraction, _)| line * fraction);
            let pos = shot.pos + flown - flown.capped(SET_BACK);
            burst(world, &shot, pos, victim.map(|(_, index)| index));
        }
        let life_ticks = if is_spent { 0 } else { shot.life_ticks.saturating_sub(1) };
        world.state.projectiles.advance(row, line, life_ticks);
    }
    world.state.projectiles.retain(|shot| shot.life_ticks > 0);
}

/// The corners of the least rectangle that holds the heroes. Most shots are nowhere near it.
fn party_bounds(state: &State) -> [Vec2; 2] {
    let nowhere = [Vec2::new(Fx::MAX, Fx::MAX), Vec2::ZERO];
    state.party().fold(nowhere, |[low, high], (_, Hero { pos, .. })| {
        [
            Vec2::new(low.x.min(pos.x), low.y.min(pos.y)),
            Vec2::new(high.x.max(pos.x), high.y.max(pos.y)),
        ]
    })
}

/// The nearest foe along `line`, as a fraction and its place in its team. The lowest wins a tie.
#[inline]
fn first_victim(
    world: &World,
    shot: &Projectile,
    line: Vec3,
    party: [Vec2; 2],
) -> Option<(Fx, usize)> {
    let radius = world.setup.content.projectile(shot.kind).radius;
    let reach = radius + line.x.abs() + line.y.abs();
    let mut first = None;
    let mut offer = |team: Team, index| {
        let body = team.body(world, index);
        if let Some(fraction) = body.and_then(|body| meeting(world, body, shot.pos, line, radius)) {
            first = Some(first.unwrap_or((fraction, index)).min((fraction, index)));
        }
    };
    if shot.shooter().is_some() {
        world.grid.touching(world.level, shot.pos.xy(), reach, usize::MAX, |row| {
            offer(Team::Monsters, row);
        });
    } else if (shot.pos.xy() - shot.pos.xy().clamped(party[0], party[1]))
        .within(reach + Hero::RADIUS)
    {
        for (seat, hero) in world.state.party() {
            if (hero.pos - shot.pos).xy().within(reach + Hero::RADIUS) {
                offer(Team::Heroes, seat.index());
            }
        }
    }
    first
}

fn burst(world: &mut World, shot: &Projectile, pos: Vec3, victim: Option<usize>) {
    report_impact(world, shot, pos);
    let (by, from) = (shot.shooter().map_or(Who::Nobody, Who::Hero), pos - shot.vel * TRAIL_TICKS);
    let Projectile { id: key, damage, knockback, .. } = *shot;
    let blow = Blow { by, key, from, damage, tier: shot.tier(), knockback, can_be_guarded: true };
    if let Some(index) = victim {
        Team::against(by).hurt(world, index, &blow);
    }
    let radius = world.setup.content.projectile(shot.kind).blast_radius;
    if radius > Fx::ZERO {
        let blast = Blow { from: pos, damage: damage / 2, ..blow };
        strike_all(world, &blast, |index, body| {
            Some(index) != victim && (body.chest() - pos).within(radius + body.radius)
        });
    }
}

fn report_impact(world: &mut World, shot: &Projectile, pos: Vec3) {
    let who = shot.shooter().map_or(Who::Nobody, Who::Hero);
    let event = Event::new(EventKind::Impact, who, shot.id, pos);
    world.events.push(Event { row: shot.kind.0, from: pos - shot.vel, tier: shot.tier(), ..event });
}
