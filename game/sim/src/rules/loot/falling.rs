//! Letting loot fall.

use super::bit;
use crate::rules::World;
use crate::{Angle, Blocks, Body, DropKind, Fx, Item, Loot, Seat, State, Vec3, cm, mix};

/// Under half a cell, so that nothing is tossed into a wall or over an edge.
const TOSS_DISTANCE: Fx = cm(95);
const SETTLE_TICKS: u8 = 24;

/// Lets a drop fall near a place.
pub(crate) fn conjure(world: &mut World, kind: DropKind, key: u32, near: Vec3) {
    let id = mix(key.into(), kind.0.into()) as u32;
    scatter(world, Loot { id, kind, ..Loot::default() }, near, true);
}

/// Lets fall what a hero has dropped. They pick it up again only after they have stepped away.
pub(crate) fn let_fall(world: &mut World, seat: Seat, item: Item, id: u32) {
    let hero = world.state.hero(seat);
    let loot = Loot { id, item, taken: bit(seat), is_loose: 1, ..Loot::default() };
    throw(world, loot, hero.pos, hero.yaw);
}

/// Lets a drop fall between a chest and the hero who opened it, in a place hashed from its handle.
pub(crate) fn toss(world: &mut World, kind: DropKind, id: u32, chest: Vec3, hero: Vec3) {
    let yaw = Angle::of((hero - chest).xy()) + Angle((id as u16 >> 2).wrapping_sub(1 << 13));
    let spot = chest + yaw.step(TOSS_DISTANCE);
    lay(world, Loot { id, kind, ..Loot::default() }, spot);
}

/// Lets loot fall at a place, or a little way `aside` in a direction hashed from its handle.
pub(crate) fn scatter(world: &mut World, loot: Loot, from: Vec3, aside: bool) {
    if aside { throw(world, loot, from, Angle(loot.id as u16)) } else { lay(world, loot, from) }
}

/// Lets loot fall a little way off, or where it is if a wall or an edge is that near.
fn throw(world: &mut World, loot: Loot, from: Vec3, yaw: Angle) {
    let (level, spot) = (world.level, from + yaw.step(TOSS_DISTANCE));
    let knee = |pos: Vec3| pos.raised(cm(60));
    let is_clear =
        level.trace(knee(from), knee(spot), Blocks::WALK, &world.state.fixtures).is_none()
            && level.grounded(spot).z == level.grounded(from).z
            && !level.is_in_a_solid(Body { pos: spot, radius: cm(20), height: cm(60) });
    lay(world, loot, if is_clear { spot } else { from });
}

fn lay(world: &mut World, loot: Loot, above: Vec3) {
    let (pos, luck) = (world.level.grounded(above), party_luck(world.state));
    // On a floor already covered in loot, only a boss's legendary or a reward would be missed.
    if loot.item.is_some() || loot.taken != 0 || !world.state.drops.is_crowded() {
        _ = world.state.drops.spawn(Loot { pos, luck, settle_ticks: SETTLE_TICKS, ..loot });
    }
}

/// The best luck of anyone in play, which everyone shares.
pub(crate) fn party_luck(state: &State) -> u8 {
    let best = state.party().map(|(_, hero)| hero.stats.item_find).max();
    best.unwrap_or(0).clamp(0, u8::MAX.into()) as u8
}
