//! What a projectile does when it meets a body or a wall, or its life ends.

use super::{Meeting, Path, course, foes_of, mark_of, next_victim};
use crate::rules::World;
use crate::rules::combat::{SET_BACK, Source, perform, stats_of, strike_all, widened};
use crate::rules::damage::{Blow, hurt};
use crate::{Angle, Event, EventKind, Flight, Fx, Origin, Projectile, ProjectileRow, Vec3, Who};

/// A hit is reported as coming from this many ticks back along the flight.
const TRAIL_TICKS: Fx = Fx::const_from_int(8);

/// Takes a projectile through a tick in which something happens to it.
#[inline(never)]
pub(super) fn resolve(world: &mut World, row: usize, path: &Path, first: Option<Meeting>) {
    let mut shot = world.state.projectiles.get(row);
    shot.life_ticks = shot.life_ticks.saturating_sub(1);
    if !meet_bodies(world, &mut shot, path, first) {
        meet_the_end(world, &mut shot, path);
    }
    world.state.projectiles.set(row, shot);
}

/// Strikes each body on a path that it gets to, and says whether one of them stopped or turned it.
fn meet_bodies(
    world: &mut World,
    shot: &mut Projectile,
    path: &Path,
    mut next: Option<Meeting>,
) -> bool {
    while let Some((fraction, victim)) = next {
        let pos = short_of(shot.pos, path.line * fraction);
        let blow = blow_of(world, shot, pos);
        hurt(world, victim, &blow);
        shot.last_met = mark_of(victim);
        if shot.passes > 0 && path.kind.bounces == 0 {
            shot.passes -= 1;
            next = next_victim(world, shot, path, next);
            continue;
        }
        shot.pos = pos;
        match (shot.passes > 0).then(|| course::way_to_foe(world, shot)).flatten() {
            Some(way) => {
                (shot.vel, shot.passes) = (way.with_length(path.kind.speed), shot.passes - 1);
            }
            None => burst(world, shot, path.kind, victim),
        }
        return true;
    }
    false
}

/// Takes it to the end of its path, where it may turn back, rebound, burst or fade.
fn meet_the_end(world: &mut World, shot: &mut Projectile, path: &Path) {
    let kind = path.kind;
    shot.pos = if path.ends_at_wall { short_of(shot.pos, path.line) } else { shot.pos + path.line };
    if !path.ends_at_wall {
        if shot.life_ticks == 0 && kind.blast_radius > Fx::ZERO {
            burst(world, shot, kind, Who::Nobody);
        }
    } else if kind.flight == Flight::Returning && shot.life_ticks >= course::turning_ticks(kind) {
        shot.life_ticks = course::turning_ticks(kind);
    } else if kind.bounces > 0 && shot.passes > 0 {
        (shot.vel, shot.passes) = (course::reflected(world, shot.pos, shot.vel), shot.passes - 1);
    } else {
        burst(world, shot, kind, Who::Nobody);
    }
}

/// Ends a projectile where it is. Its blast spares whoever it has just struck.
fn burst(world: &mut World, shot: &mut Projectile, kind: &ProjectileRow, struck: Who) {
    shot.life_ticks = 0;
    report(world, shot, shot.pos);
    let (pos, blow) = (shot.pos, blow_of(world, shot, shot.pos));
    if kind.blast_radius > Fx::ZERO {
        let radius =
            widened(kind.blast_radius, &stats_of(world.setup, world.state, blow.source.who));
        let foes = foes_of(world, shot);
        strike_all(
            world,
            &Blow { from: pos, damage: blow.damage / 2, ..blow },
            foes,
            (pos.xy(), radius),
            |who, body| who != struck && (body.chest() - pos).within(radius + body.radius),
        );
    }
    perform(world, &Source { other: struck, ..blow.source }, kind.on_impact);
}

pub(super) fn report(world: &mut World, shot: &Projectile, pos: Vec3) {
    let who = shot.shooter().map_or(Who::Nobody, Who::Hero);
    let event = Event::new(EventKind::Impact, who, shot.id, pos);
    let (row, from, amount) = (shot.kind.0, pos - shot.vel, shot.element() as i32);
    world.events.push(Event { row, from, amount, tier: shot.tier(), ..event });
}

fn blow_of(world: &World, shot: &Projectile, pos: Vec3) -> Blow {
    let (who, level) = match shot.shooter().map(|seat| (Who::Hero(seat), world.state.hero(seat))) {
        Some((who, hero)) if shot.origin() == Origin::Weapon && !shot.is_echo() => {
            (who, hero.weapon_level)
        }
        Some((who, hero)) => (who, hero.growth.level),
        None => (Who::Nobody, world.state.depth(world.setup)),
    };
    let source = Source {
        who,
        eye: pos,
        percent: u16::from(shot.tenths) * 10,
        origin: shot.origin(),
        is_echo: shot.is_echo(),
        // What it sets off is not a new attack by its shooter.
        nesting: 1,
        ..Source::nobody(level, shot.id, pos, Angle::of(shot.vel.xy())).part(shot.passes)
    };
    Blow {
        source,
        from: pos - shot.vel * TRAIL_TICKS,
        damage: shot.damage,
        element: shot.element(),
        tier: shot.tier(),
        knockback: shot.knockback(),
        on_hit: shot.on_hit,
        can_be_guarded: true,
    }
}

fn short_of(from: Vec3, flown: Vec3) -> Vec3 {
    from + flown - flown.capped(SET_BACK)
}
