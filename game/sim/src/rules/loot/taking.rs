//! Picking loot up, and being given it.

use super::{bit, party_luck, scatter, would_take};
use crate::math::percent_of;
use crate::rules::items::item_event;
use crate::rules::{World, hero_event, party_mut};
use crate::{
    Belongings, DropKind, Event, EventKind, Find, Fx, Gift, Loot, Seat, State, Vec3, cm, mix,
    power, put_away, raised,
};

/// How near a hero must come to pick something up.
pub const PICKUP_REACH: Fx = cm(130);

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
pub(crate) fn is_within_reach(world: &World, seat: Seat, pos: Vec3) -> bool {
    let hero = world.state.hero(seat);
    hero.is_standing()
        && (hero.pos - pos).within(PICKUP_REACH)
        && world.level.touches(hero.eye(), pos.raised(cm(60)), &world.state.fixtures)
}

/// Gives a hero their share of all that lies on the floor, but for what heroes have dropped.
pub(crate) fn gather(world: &mut World, seat: Seat) {
    for row in (0..world.state.drops.len()).rev() {
        if world.state.drops.get(row).is_loose == 0 && world.state.hero(seat).is_standing() {
            share_out(world, row, bit(seat));
        }
    }
}

/// Gives a hero a find that they have room for, and reports it.
pub(crate) fn give(world: &mut World, seat: Seat, find: Find, id: u32, pos: Vec3) {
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
pub(crate) fn receive(world: &mut World, seat: Seat, find: Find) -> i32 {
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
pub(crate) fn award(world: &mut World, seat: Seat, kind: DropKind, key: u32) {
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
