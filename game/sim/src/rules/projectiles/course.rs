//! Arcs, homing, returning and rebounds.

use super::{foes_of, mark_of};
use crate::rules::World;
use crate::rules::combat::{Source, aim, nearest};
use crate::{Blocks, Flight, Fx, MAX_SPEED, Projectile, ProjectileRow, Vec3, Who, cm};

/// An arc is lifted to come down on what is aimed at, as far as this.
const LONGEST_LOB: Fx = cm(2_000);
/// A projectile looks this far for a foe to home on or to rebound toward.
const SEEKING_RANGE: Fx = cm(1_000);
/// One that homes looks once in so many ticks.
const SEEKING_TICKS: u16 = 3;
/// One that returns is caught this near its thrower.
const CATCH: Fx = cm(100);

pub(super) fn first_velocity(
    world: &World,
    source: &Source,
    row: &ProjectileRow,
    look: Vec3,
) -> Vec3 {
    let Flight::Arc(gravity) = row.flight else { return look * row.speed };
    let ticks = (aim(world, source, LONGEST_LOB) - source.eye).length() / row.speed;
    (look * row.speed).raised(gravity.saturating_mul(ticks / 2).min(row.speed)).capped(MAX_SPEED)
}

/// Changes the velocity of a projectile that does not fly straight.
#[inline(never)]
pub(super) fn bend(world: &mut World, row: usize, kind: &ProjectileRow) {
    let mut shot = world.state.projectiles.get(row);
    match kind.flight {
        Flight::Straight => {}
        Flight::Arc(gravity) => shot.vel = shot.vel.raised(-gravity).capped(MAX_SPEED),
        Flight::Homing(pull) if shot.life_ticks.is_multiple_of(SEEKING_TICKS) => {
            if let Some(way) = way_to_foe(world, &shot).filter(|way| way.dot(shot.vel) > Fx::ZERO) {
                let pull = way.with_length(pull * i32::from(SEEKING_TICKS));
                shot.vel = (shot.vel + pull).with_length(kind.speed);
            }
        }
        Flight::Homing(_) => {}
        Flight::Returning => come_back(world, &mut shot, kind),
    }
    world.state.projectiles.set(row, shot);
}

/// The life at which a projectile that returns turns round.
pub(super) fn turning_ticks(kind: &ProjectileRow) -> u16 {
    kind.life_ticks * 3 / 5
}

fn come_back(world: &World, shot: &mut Projectile, kind: &ProjectileRow) {
    if shot.life_ticks == turning_ticks(kind) {
        (shot.vel, shot.last_met) = (Vec3::ZERO - shot.vel, mark_of(Who::Nobody));
    }
    if let Some(seat) = shot.shooter().filter(|_| shot.life_ticks <= turning_ticks(kind)) {
        let way = world.state.hero(seat).body().chest() - shot.pos;
        shot.vel = way.with_length(kind.speed);
        if way.within(CATCH) {
            shot.life_ticks = 1;
        }
    }
}

/// The way to the nearest foe other than the one met last.
pub(super) fn way_to_foe(world: &World, shot: &Projectile) -> Option<Vec3> {
    let foes = foes_of(world, shot);
    let is_new = |who, _| mark_of(who) != shot.last_met;
    nearest(world, foes, shot.pos, SEEKING_RANGE, is_new).map(|(_, body)| body.chest() - shot.pos)
}

/// The velocity with which a projectile leaves a wall: reversed along each axis that is blocked.
pub(super) fn reflected(world: &World, pos: Vec3, vel: Vec3) -> Vec3 {
    let turned = |part: Vec3| {
        let wall = world.level.trace(pos, pos + part, Blocks::PROJECTILES, &world.state.fixtures);
        if wall.is_some() { Vec3::ZERO - part } else { part }
    };
    let zero = Fx::ZERO;
    let parts =
        [Vec3::new(vel.x, zero, zero), Vec3::new(zero, vel.y, zero), Vec3::new(zero, zero, vel.z)];
    let reflected = parts.map(turned).into_iter().fold(Vec3::ZERO, |sum, part| sum + part);
    if reflected == vel { Vec3::ZERO - vel } else { reflected }
}
