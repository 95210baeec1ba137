//! Finding somewhere for a creature to appear.

use super::Camp;
use crate::rules::World;
use crate::{Angle, Body, EventKind, Fx, Gait, Monster, MonsterKind, Vec2, Vec3};

/// The directions tried, in degrees from the one that is wanted.
const DETOURS: [i32; 8] = [0, 45, -45, 90, -90, 135, -135, 180];

/// The end of a straight walk along `way`, if a creature of a kind could take it and stand there.
pub(super) fn spot_from(world: &World, kind: MonsterKind, from: Vec3, way: Vec2) -> Option<Vec3> {
    let (level, row) = (world.level, world.setup.content.monster(kind));
    let point = from + way.with_z(Fx::ZERO);
    let id = level.span_under(point.raised(Fx::ONE))?;
    let pos = point.xy().with_z(level.span(id).floor_at(point.xy()));
    let is_clear = !level.is_awkward(id, Gait::Walker)
        && level.is_safe_step(from, way)
        && level.span(id).ceiling - pos.z >= row.height
        && !level.is_in_a_solid(Body { pos, radius: row.radius, height: row.height })
        && level.can_walk(from, pos, row.gait())
        && level.touches(from.raised(Fx::ONE), pos.raised(Fx::ONE), &world.state.fixtures);
    is_clear.then_some(pos)
}

/// A spot at a distance from a place, as nearly along a yaw as there is one.
pub(super) fn spot_near(
    world: &World,
    kind: MonsterKind,
    from: Vec3,
    yaw: Angle,
    distance: Fx,
) -> Option<Vec3> {
    let ways = DETOURS.map(|degrees| (yaw + Angle::degrees(degrees)).direction() * distance);
    ways.into_iter().find_map(|way| spot_from(world, kind, from, way))
}

/// Moves a creature to a place at once.
pub(super) fn blink<C: Camp>(world: &mut World, monster: &mut Monster, to: Vec3) {
    let from = std::mem::replace(&mut monster.pos, to);
    (monster.vel, monster.stride) = (Vec3::ZERO, Vec2::ZERO);
    world.note_jump(C::who(monster.id));
    C::report(world, EventKind::Blink, monster, |event| event.from = from);
}
