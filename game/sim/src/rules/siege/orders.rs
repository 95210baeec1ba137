//! Carrying out the Master's orders.

use super::{
    GUARD_POST_RADIUS, chests, order_ground, order_price, order_rebuff, pack_size, packs, quotes,
    report, snares, timeline,
};
use crate::rules::World;
use crate::{Duty, EventKind, MAX_PACKS, MasterOrder, TIMELINE, Vec3, Wave, Wile};

/// Takes an order's price and carries it out, or says why not.
pub(crate) fn obey(world: &mut World, order: MasterOrder) {
    world.state.siege.orders = world.state.siege.orders.wrapping_add(1);
    if let Some(why) = order_rebuff(world.setup, world.state, world.level, order) {
        return announce(world, EventKind::Rebuff, world.level.start, 0, why as u32);
    }
    let (price, siege) = (order_price(world.setup, world.state, order), &mut world.state.siege);
    siege.souls -= price;
    siege.totals.spent = siege.totals.spent.saturating_add(price);
    match order {
        MasterOrder::Summon { entry, x, y } => summon(world, entry, x, y),
        MasterOrder::Unlock { entry } => {
            siege.unlocked |= 1 << entry;
            announce(world, EventKind::Unveil, world.level.start, entry, 0);
        }
        MasterOrder::Post { .. } | MasterOrder::Chase { .. } | MasterOrder::Hunt { .. } => {
            direct(world, order);
        }
        MasterOrder::MoveWave { wave, place } => rearrange(world, wave, |waves, at| {
            timeline::shift(waves, at, usize::from(place).min(TIMELINE - 1));
        }),
        MasterOrder::Reroute { wave, gate } => {
            rearrange(world, wave, |waves, at| waves[at].gate = gate);
        }
        MasterOrder::Enlist { wave, entry } => {
            recharge(world, entry);
            rearrange(world, wave, |waves, at| {
                waves[at] = Wave { entry, is_enlisted: 1, ..waves[at] }
            });
        }
        MasterOrder::Rush => timeline::send_next(world),
    }
}

fn summon(world: &mut World, entry: u8, x: u8, y: u8) {
    let Some(pos) = order_ground(world.level, x, y) else { return };
    recharge(world, entry);
    let (setup, state) = (world.setup, &mut *world.state);
    let size = pack_size(setup, state, entry);
    match setup.content.entry(entry).wile {
        Wile::Pack { .. } | Wile::Boss(_) => {
            let core = state.siege.nearest_core(pos).map(|core| core.pos);
            let post = core.filter(|&core| (core - pos).within(GUARD_POST_RADIUS));
            packs::muster(state, entry, size, pos, post.map_or(Duty::Hunt, Duty::Guard));
        }
        Wile::Trap { kind, strikes } => snares::set(state, entry, kind, strikes, pos),
        Wile::Bait => chests::set(setup, state, pos, true),
    }
    let kind = if size > 0 { EventKind::Muster } else { EventKind::Conceal };
    announce(world, kind, pos, entry, size.into());
}

fn recharge(world: &mut World, entry: u8) {
    let ticks = world.setup.content.entry(entry).recharge_ticks;
    world.state.siege.recharge_ticks[usize::from(entry)] = ticks;
}

fn direct(world: &mut World, order: MasterOrder) {
    let Some((pack, duty)) = quotes::direction(world.level, order) else { return };
    let (mut is_named, mut centre) = ([false; MAX_PACKS], Vec3::ZERO);
    for (number, named) in quotes::named(world.state, pack) {
        (is_named[usize::from(number) - 1], centre) = (true, named.centre);
    }
    let packs = world.state.siege.packs.iter_mut().zip(is_named);
    packs.filter(|&(_, is_named)| is_named).for_each(|(pack, _)| pack.send(duty));
    let pos = match duty {
        Duty::Hunt => centre,
        Duty::Chase(seat) => world.state.hero(seat).pos,
        Duty::Guard(post) => post,
    };
    announce(world, EventKind::Direct, pos, pack, 0);
}

/// Changes the timeline, given the place of the wave with a number.
fn rearrange(world: &mut World, wave: u8, change: impl FnOnce(&mut [Wave; TIMELINE], usize)) {
    if let Some(at) = world.state.siege.place_of_wave(wave) {
        change(&mut world.state.siege.waves, at);
        announce(world, EventKind::Reorder, world.level.start, wave, 0);
    }
}

fn announce(world: &mut World, kind: EventKind, pos: Vec3, row: u8, amount: u32) {
    report(world, kind, world.state.siege.orders.into(), pos, row.into(), amount);
}
