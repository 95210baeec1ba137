//! What lies on the floor: how it falls, what each hero sees of it, and picking it up.

pub(super) use super::items::drop_from;
use super::items::item_event;
use super::{World, hero_event, party_mut};
use crate::math::percent_of;
use crate::{
    Angle, Belongings, Blocks, Body, DropKind, Event, EventKind, Find, Finder, Fx, Gift, Item,
    Loot, Rng, Seat, Setup, State, Vec3, cm, mix, place_for, power, put_away, raised, roll_item,
};

/// How near a hero must come to pick something up.
pub const PICKUP_REACH: Fx = cm(130);
/// Under half a cell, so that nothing is tossed into a wall or over an edge.
const TOSS_DISTANCE: Fx = cm(95);
const SETTLE_TICKS: u8 = 24;

/// What a hero sees lying there, if anything. Nobody sees another's share.
pub fn seen_by(setup: &Setup, state: &State, seat: Seat, loot: &Loot) -> Option<Find> {
    if loot.is_taken_by(seat) && loot.is_loose == 0 {
        return None;
    }
    match loot.item.is_some() {
        true => Some(Find::Item(loot.item)),
        false => share_of(setup, state, seat, loot.kind, loot.id, loot.luck),
    }
}

/// What a drop is to a hero. Each hero's item is rolled from the drop's handle and their own seat,
/// so everyone gets as many, and no one's luck depends on who comes first.
pub(super) fn share_of(
    setup: &Setup,
    state: &State,
    seat: Seat,
    kind: DropKind,
    id: u32,
    luck: u8,
) -> Option<Find> {
    let row = setup.content.drop(kind);
    if row.gives != Gift::Item {
        return Some(Find::Drop(kind));
    }
    let finder = Finder { class: state.hero(seat).class, depth: state.depth(setup), luck };
    let mut rng = Rng::new(mix(setup.options.seed, id.into()), seat.index() as u64);
    roll_item(&setup.content, &row.hoard, finder, &mut rng).map(Find::Item)
}

/// Whether a hero has room or need for a find.
pub fn has_room_for(setup: &Setup, state: &State, seat: Seat, find: Find) -> bool {
    let (hero, owned) = (state.hero(seat), &state.belongings[seat.index()]);
    match find {
        Find::Item(item) => place_for(&setup.content, &owned.pack, item).is_some(),
        Find::Drop(kind) => match setup.content.drop(kind).gives {
            Gift::Potions => owned.potions < Belongings::MOST_POTIONS,
            Gift::Health => hero.health < hero.max_health,
            Gift::Gold | Gift::Keys | Gift::Item => true,
        },
    }
}

/// What a hero would pick up by walking over something, if anything.
pub fn would_take(setup: &Setup, state: &State, seat: Seat, loot: &Loot) -> Option<Find> {
    let find = (!loot.is_taken_by(seat)).then(|| seen_by(setup, state, seat, loot)).flatten();
    find.filter(|&find| has_room_for(setup, state, seat, find))
}

/// Gives each hero in reach their share of each drop. Of those who reach a thing that there is only
/// one of, the nearest gets it, and the lowest seat wins a tie.
pub(crate) fn pick_up(world: &mut World) {
    for row in (0..world.state.drops.len()).rev() {
        let loot = world.state.drops.get(row);
        if loot.settle_ticks > 0 {
            world.state.drops.update(row, |loot| loot.settle_ticks -= 1);
            continue;
        }
        let is_near = |seat: &Seat| is_within_reach(world, *seat, loot.pos);
        let near = Seat::all().filter(is_near).fold(0, |seats, seat| seats | bit(seat));
        if loot.is_loose != 0 {
            world.state.drops.update(row, |loot| loot.taken &= near);
        }
        if near != 0 {
            share_out(world, row, near);
        }
    }
}

/// Lets some seats take from a row, nearest first, and removes it once nobody in play has a share.
fn share_out(world: &mut World, row: usize, mut seats: u8) {
    let mut loot = world.state.drops.get(row);
    let distance = |state: &State, seat| (state.hero(seat).pos - loot.pos).squared();
    while let Some(seat) =
        Seat::all().filter(|&it| seats & bit(it) != 0).min_by_key(|&it| distance(world.state, it))
    {
        seats &= !bit(seat);
        let Some(find) = would_take(world.setup, world.state, seat, &loot) else { continue };
        give(world, seat, find, loot.id, loot.pos);
        loot.taken |= bit(seat);
        let is_personal = match find {
            Find::Item(_) => loot.is_loose == 0,
            Find::Drop(kind) => world.setup.content.drop(kind).gives.is_personal(),
        };
        if !is_personal || world.state.party().all(|(seat, _)| loot.is_taken_by(seat)) {
            return world.state.drops.remove(row);
        }
        world.state.drops.set(row, loot);
    }
}

/// Whether a hero is standing where they could pick up something that lies at a place.
#[inline]
pub(super) fn is_within_reach(world: &World, seat: Seat, pos: Vec3) -> bool {
    let hero = world.state.hero(seat);
    hero.is_standing()
        && (hero.pos - pos).within(PICKUP_REACH)
        && world.level.touches(hero.eye(), pos.raised(cm(60)), &world.state.fixtures)
}

/// Gives a hero their share of all that lies on the floor, but for what heroes have dropped.
pub(super) fn gather(world: &mut World, seat: Seat) {
    for row in (0..world.state.drops.len()).rev() {
        if world.state.drops.get(row).is_loose == 0 && world.state.hero(seat).is_standing() {
            share_out(world, row, bit(seat));
        }
    }
}

/// Gives a hero a find that they have room for, and reports it.
pub(super) fn give(world: &mut World, seat: Seat, find: Find, id: u32, pos: Vec3) {
    let amount = receive(world, seat, find);
    let event = match find {
        Find::Item(item) => item_event(world, EventKind::Find, seat, item.kind, id),
        Find::Drop(kind) => {
            Event { row: kind.0, ..hero_event(EventKind::Pickup, seat, world.state.hero(seat), id) }
        }
    };
    world.events.push(Event { pos, amount, ..event });
}

/// Gives a hero a find that they have room for, and returns how much it was.
pub(super) fn receive(world: &mut World, seat: Seat, find: Find) -> i32 {
    let (content, state) = (&world.setup.content, &mut *world.state);
    let row = match find {
        Find::Drop(kind) => content.drop(kind),
        Find::Item(item) => {
            let is_taken = put_away(content, &mut state.belongings[seat.index()].pack, item);
            return i32::from(is_taken) * i32::from(item.pieces(content));
        }
    };
    let (hero, owned) = (&mut state.heroes[seat.index()], &mut state.belongings[seat.index()]);
    match row.gives {
        Gift::Potions => {
            let potions = u16::from(owned.potions).saturating_add(row.amount);
            owned.potions = potions.min(Belongings::MOST_POTIONS.into()) as u8;
        }
        Gift::Health => {
            let before = hero.health;
            let gift = percent_of(hero.max_health, row.amount.min(100).into());
            hero.health = (before + gift).min(hero.max_health);
            return hero.health - before;
        }
        Gift::Gold => {
            let gold = power(state.depth(world.setup), row.amount.into());
            for (friend, hero) in party_mut(&mut state.heroes) {
                state.belongings[friend.index()].earn(raised(gold, hero.stats.gold_find) as u32);
            }
            return raised(gold, state.hero(seat).stats.gold_find);
        }
        Gift::Keys => state.run.keys = state.run.keys.saturating_add(row.amount.into()),
        Gift::Item => {}
    }
    row.amount.into()
}

/// Gives one hero a drop outright. What they cannot take waits at their feet, for them alone.
pub(super) fn award(world: &mut World, seat: Seat, kind: DropKind, key: u32) {
    let (setup, hero) = (world.setup, *world.state.hero(seat));
    let (row, id) = (setup.content.drop(kind), mix(key.into(), kind.0.into()) as u32);
    let loot =
        Loot { id, kind, taken: !bit(seat), luck: party_luck(world.state), ..Loot::default() };
    if row.gives == Gift::Gold {
        let amount = power(world.state.depth(setup), row.amount.into());
        world.state.belongings[seat.index()].earn(amount as u32);
        let event = hero_event(EventKind::Pickup, seat, &hero, id);
        return world.events.push(Event { row: kind.0, amount, ..event });
    }
    match would_take(setup, world.state, seat, &loot).filter(|_| !hero.is_downed()) {
        Some(find) => give(world, seat, find, id, hero.pos),
        None => scatter(world, loot, hero.pos, true),
    }
}

/// Lets a drop fall near a place.
pub(super) fn conjure(world: &mut World, kind: DropKind, key: u32, near: Vec3) {
    let id = mix(key.into(), kind.0.into()) as u32;
    scatter(world, Loot { id, kind, ..Loot::default() }, near, true);
}

/// Lets fall what a hero has dropped. They pick it up again only after they have stepped away.
pub(super) fn let_fall(world: &mut World, seat: Seat, item: Item, id: u32) {
    let hero = world.state.hero(seat);
    let loot = Loot { id, item, taken: bit(seat), is_loose: 1, ..Loot::default() };
    throw(world, loot, hero.pos, hero.yaw);
}

/// Lets a drop fall between a chest and the hero who opened it, in a place hashed from its handle.
pub(super) fn toss(world: &mut World, kind: DropKind, id: u32, chest: Vec3, hero: Vec3) {
    let yaw = Angle::of((hero - chest).xy()) + Angle((id as u16 >> 2).wrapping_sub(1 << 13));
    let spot = chest + (yaw.direction() * TOSS_DISTANCE).with_z(Fx::ZERO);
    lay(world, Loot { id, kind, ..Loot::default() }, spot);
}

/// Lets loot fall at a place, or a little way `aside` in a direction hashed from its handle.
pub(super) fn scatter(world: &mut World, loot: Loot, from: Vec3, aside: bool) {
    if aside { throw(world, loot, from, Angle(loot.id as u16)) } else { lay(world, loot, from) }
}

/// Lets loot fall a little way off, or where it is if a wall or an edge is that near.
fn throw(world: &mut World, loot: Loot, from: Vec3, yaw: Angle) {
    let (level, spot) = (world.level, from + (yaw.direction() * TOSS_DISTANCE).with_z(Fx::ZERO));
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
pub(super) fn party_luck(state: &State) -> u8 {
    let best = state.party().map(|(_, hero)| hero.stats.item_find).max();
    best.unwrap_or(0).clamp(0, u8::MAX.into()) as u8
}

fn bit(seat: Seat) -> u8 {
    1 << seat.index()
}
