//! Dropping things and picking them up.

use super::heroes::heal;
use super::{World, hero_event};
use crate::{
    Angle, Content, DropKind, Event, EventKind, Fx, Gift, Hero, Loot, Monster, Rng, Seat, Vec3, cm,
    mix,
};

const PICKUP_REACH: Fx = cm(130);
/// Under half a cell, so that nothing is tossed into a wall or over an edge.
const TOSS_DISTANCE: Fx = cm(95);
const SETTLE_TICKS: u8 = 24;

/// Whether walking over a drop of this kind would pick it up.
pub fn can_take(content: &Content, hero: &Hero, kind: DropKind) -> bool {
    match content.drop(kind).gives {
        Gift::Potions => hero.potions < Hero::MAX_POTIONS,
        Gift::Gold | Gift::Keys => true,
        Gift::Health => hero.health < content.class(hero.class).health,
    }
}

/// Leaves what a killed monster carried. That is rolled from its handle, so it is the same
/// whenever and by whomever the monster is killed.
pub(super) fn drop_from(world: &mut World, monster: &Monster) {
    let mut rng = Rng::new(mix(world.setup.options.seed, 1), monster.id.0.into());
    let (id, roll, mut passed) = (rng.bits() as u32, rng.below(100), 0);
    let carried = world.setup.content.monster(monster.kind).loot.iter().find(|(_, percent)| {
        passed += u32::from(*percent);
        roll < passed
    });
    if let Some(&(kind, _)) = carried {
        lay(world, kind, id, monster.pos);
    }
}

/// Lets a drop fall between a chest and the hero who opened it, in a place hashed from its handle.
pub(super) fn toss(world: &mut World, kind: DropKind, id: u32, chest: Vec3, hero: Vec3) {
    let yaw = Angle::of((hero - chest).xy()) + Angle((id as u16 >> 2).wrapping_sub(1 << 13));
    let spot = chest + (yaw.direction() * TOSS_DISTANCE).with_z(Fx::ZERO);
    lay(world, kind, id, spot);
}

fn lay(world: &mut World, kind: DropKind, id: u32, above: Vec3) {
    let pos = world.level.grounded(above);
    // On a floor already covered in loot, one more piece is not missed.
    let _ = world.state.drops.spawn(Loot { id, pos, kind, settle_ticks: SETTLE_TICKS });
}

/// Gives each drop to the nearest hero in reach who can take it. The lowest seat wins a tie.
pub(crate) fn pick_up(world: &mut World) {
    for row in (0..world.state.drops.len()).rev() {
        let loot = world.state.drops.get(row);
        if loot.settle_ticks > 0 {
            world.state.drops.update(row, |loot| loot.settle_ticks -= 1);
            continue;
        }
        let takers = world.state.standing().filter(|(_, hero)| {
            (hero.pos - loot.pos).within(PICKUP_REACH)
                && can_take(&world.setup.content, hero, loot.kind)
                && world.level.touches(hero.eye(), loot.pos.raised(cm(60)), &world.state.fixtures)
        });
        if let Some((_, seat)) =
            takers.map(|(seat, hero)| ((hero.pos - loot.pos).squared(), seat)).min()
        {
            let amount = give(world, seat, loot.kind).into();
            let event = hero_event(EventKind::Pickup, seat, world.state.hero(seat), loot.id);
            world.events.push(Event { pos: loot.pos, row: loot.kind.0, amount, ..event });
            world.state.drops.remove(row);
        }
    }
}

/// Gives a hero what a drop holds, and returns how much that is.
pub(super) fn give(world: &mut World, seat: Seat, kind: DropKind) -> u16 {
    let (hero, content) = (&mut world.state.heroes[seat.index()], &world.setup.content);
    let row = content.drop(kind);
    match row.gives {
        Gift::Potions => {
            let potions = u16::from(hero.potions).saturating_add(row.amount);
            hero.potions = potions.min(Hero::MAX_POTIONS.into()) as u8;
        }
        Gift::Gold => hero.gold = hero.gold.saturating_add(row.amount.into()),
        Gift::Keys => world.state.run.keys = world.state.run.keys.saturating_add(row.amount.into()),
        Gift::Health => {
            heal(hero, row.amount.into(), content.class(hero.class).health);
        }
    }
    row.amount
}
