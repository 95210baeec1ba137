//! What an order of the Master's costs, and whether it would be carried out. The rules, the
//! console and the bots all ask here.

use super::{packs, wave_gates};
use crate::{
    Cell, Duty, EVERY_PACK, Fx, Gait, GalleryRow, LEDGE_HEIGHT, Level, MAX_CHESTS, MAX_SNARES,
    MasterOrder, Pack, Rebuff, Setup, Stage, State, TIMELINE, Vec2, Vec3, Wile,
};

/// The Souls that an order would cost as things stand.
pub fn order_price(setup: &Setup, state: &State, order: MasterOrder) -> u32 {
    let (content, siege) = (&setup.content, &state.siege);
    let (terms, price) = (content.siege_terms(), |entry| content.entry(entry).price);
    match order {
        MasterOrder::Summon { entry, .. } => price(entry),
        MasterOrder::Unlock { entry } => content.entry(entry).lock.map_or(0, |lock| lock.price),
        MasterOrder::Post { pack, .. }
        | MasterOrder::Chase { pack, .. }
        | MasterOrder::Hunt { pack } => terms.souls.directing * named(state, pack).count() as u32,
        MasterOrder::MoveWave { .. } | MasterOrder::Reroute { .. } => 0,
        // The pack that it replaces is taken in part payment.
        MasterOrder::Enlist { wave, entry } => {
            let replaced = siege.place_of_wave(wave).map_or(0, |at| price(siege.waves[at].entry));
            price(entry).saturating_sub(replaced).max(terms.souls.directing)
        }
        // A whole gap gained is a whole wave gained.
        MasterOrder::Rush => {
            let gap_ticks = terms.waves.gap_ticks;
            let gained = u32::from(siege.wave_ticks.min(gap_ticks));
            (price(siege.waves[0].entry) * gained).div_ceil(gap_ticks.into())
        }
    }
}

/// Why an order would be refused as things stand, if it would. None may take the last Soul.
pub fn order_rebuff(
    setup: &Setup,
    state: &State,
    level: &Level,
    order: MasterOrder,
) -> Option<Rebuff> {
    let vetted = unless(state.run.stage() != Stage::Exploring, Rebuff::Over)
        .and_then(|()| vet(setup, state, level, order))
        .and_then(|()| afford(state, order_price(setup, state, order)));
    vetted.err()
}

/// Why an entry could not be summoned anywhere as things stand, if it could not.
pub fn entry_rebuff(setup: &Setup, state: &State, entry: u8) -> Option<Rebuff> {
    vet_entry(setup, state, entry).and_then(|row| afford(state, row.price)).err()
}

/// Where a place in an order is: the middle of its square, if a monster could stand there and
/// a hero could get at it. The top of a parapet is no such place.
pub fn order_ground(level: &Level, x: u8, y: u8) -> Option<Vec3> {
    let cell = Cell::of(Vec2::new(Fx::from_num(x), Fx::from_num(y)));
    let span = level.span_ids_at(cell).find(|&id| !level.is_awkward(id, Gait::Walker))?;
    Some(level.span(span).middle()).filter(|pos| pos.z - level.start.z <= LEDGE_HEIGHT)
}

/// The live packs that a number in an order names, with their own numbers.
pub(super) fn named(state: &State, pack: u8) -> impl Iterator<Item = (u8, &Pack)> {
    state.siege.live_packs().filter(move |&(number, _)| pack == EVERY_PACK || pack == number)
}

/// The packs that an order directs, and the duty that it gives them, if it is a sound one.
pub(super) fn direction(level: &Level, order: MasterOrder) -> Option<(u8, Duty)> {
    match order {
        MasterOrder::Post { pack, x, y } => Some((pack, Duty::Guard(order_ground(level, x, y)?))),
        MasterOrder::Chase { pack, seat } => Some((pack, Duty::Chase(seat))),
        MasterOrder::Hunt { pack } => Some((pack, Duty::Hunt)),
        _ => None,
    }
}

/// Whether a square has neither a chest nor a core.
pub(super) fn is_free_for_chest(state: &State, pos: Vec3) -> bool {
    !has_core(state, pos) && state.siege.shut_chests().all(|chest| chest.pos != pos)
}

type Vetted<T = ()> = Result<T, Rebuff>;

fn vet(setup: &Setup, state: &State, level: &Level, order: MasterOrder) -> Vetted {
    let place = |wave| state.siege.place_of_wave(wave).ok_or(Rebuff::NoSuchWave);
    let waves = &state.siege.waves;
    match order {
        MasterOrder::Summon { entry, x, y } => {
            let wile = vet_entry(setup, state, entry)?.wile;
            vet_spot(setup, state, wile, order_ground(level, x, y).ok_or(Rebuff::BadGround)?)
        }
        MasterOrder::Unlock { entry } => vet_unlock(setup, state, entry),
        MasterOrder::Post { .. } | MasterOrder::Chase { .. } | MasterOrder::Hunt { .. } => {
            let (pack, duty) = direction(level, order).ok_or(Rebuff::BadGround)?;
            vet_duty(state, pack, duty)
        }
        MasterOrder::MoveWave { wave, place: to } => {
            unless(place(wave)? == usize::from(to).min(TIMELINE - 1), Rebuff::NoChange)
        }
        MasterOrder::Reroute { wave, gate } => {
            unless(waves[place(wave)?].gate == gate, Rebuff::NoChange)?;
            unless(usize::from(gate) >= wave_gates(level).count(), Rebuff::NoSuchGate)
        }
        MasterOrder::Enlist { wave, entry } => {
            unless(waves[place(wave)?].entry == entry, Rebuff::NoChange)?;
            unless(!ready(setup, state, entry)?.is_pack(), Rebuff::NotAPack)
        }
        MasterOrder::Rush => vet_room(setup, state),
    }
}

/// An entry that is unlocked and has recharged.
fn ready<'a>(setup: &'a Setup, state: &State, entry: u8) -> Vetted<&'a GalleryRow> {
    let row = setup.content.gallery.get(usize::from(entry)).ok_or(Rebuff::NoSuchEntry)?;
    unless(!state.siege.is_unlocked(entry), Rebuff::Locked)?;
    unless(state.siege.recharge_ticks[usize::from(entry)] > 0, Rebuff::Recharging)?;
    Ok(row)
}

fn vet_entry<'a>(setup: &'a Setup, state: &State, entry: u8) -> Vetted<&'a GalleryRow> {
    let (row, siege) = (ready(setup, state, entry)?, &state.siege);
    let is_rising_boss =
        |pack: &Pack| pack.waiting > 0 && !setup.content.entry(pack.entry).is_pack();
    match row.wile {
        Wile::Pack { .. } => vet_room(setup, state),
        Wile::Boss(_) => unless(
            state.boss().is_some() || siege.packs.iter().any(is_rising_boss),
            Rebuff::BossAbroad,
        ),
        Wile::Trap { .. } => unless(siege.set_snares().count() == MAX_SNARES, Rebuff::TooManyTraps),
        Wile::Bait => unless(siege.shut_chests().count() == MAX_CHESTS, Rebuff::TooManyChests),
    }?;
    Ok(row)
}

fn vet_room(setup: &Setup, state: &State) -> Vetted {
    let waiting: usize = state.siege.packs.iter().map(|pack| usize::from(pack.waiting)).sum();
    unless(packs::room(setup, state) <= waiting, Rebuff::HordeFull)
}

fn vet_spot(setup: &Setup, state: &State, wile: Wile, pos: Vec3) -> Vetted {
    let clearance = setup.content.siege_terms().horde.clearance;
    let is_near = state.standing().any(|(_, hero)| (hero.pos - pos).xy().within(clearance));
    unless(is_near, Rebuff::NearHeroes)?;
    let is_taken = match wile {
        Wile::Pack { .. } | Wile::Boss(_) => false,
        Wile::Trap { .. } => {
            has_core(state, pos) || state.siege.set_snares().any(|snare| snare.pos == pos)
        }
        Wile::Bait => !is_free_for_chest(state, pos),
    };
    unless(is_taken, Rebuff::Occupied)
}

fn vet_unlock(setup: &Setup, state: &State, entry: u8) -> Vetted {
    let row = setup.content.gallery.get(usize::from(entry)).ok_or(Rebuff::NoSuchEntry)?;
    let lock =
        row.lock.filter(|_| !state.siege.is_unlocked(entry)).ok_or(Rebuff::AlreadyUnlocked)?;
    let is_blocked = lock.after.is_some_and(|after| !state.siege.is_unlocked(after.0 as u8));
    unless(is_blocked, Rebuff::NeedsAnother)?;
    unless(state.siege.ticks < lock.from_ticks, Rebuff::TooEarly)
}

fn vet_duty(state: &State, pack: u8, duty: Duty) -> Vetted {
    unless(named(state, pack).next().is_none(), Rebuff::NoSuchPack)?;
    if let Duty::Chase(quarry) = duty {
        unless(state.standing().all(|(seat, _)| seat != quarry), Rebuff::NoSuchHero)?;
    }
    unless(named(state, pack).all(|(_, pack)| pack.duty() == duty), Rebuff::NoChange)
}

fn has_core(state: &State, pos: Vec3) -> bool {
    state.siege.standing_cores().any(|core| core.pos == pos)
}

fn afford(state: &State, price: u32) -> Vetted {
    unless(price >= state.siege.souls, Rebuff::TooDear)
}

fn unless(is_refused: bool, why: Rebuff) -> Vetted {
    if is_refused { Err(why) } else { Ok(()) }
}
