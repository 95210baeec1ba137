//! Pickups: what lies on each pad, taking it, and its coming back.

use super::lives;
use crate::rules::combat::{Source, perform};
use crate::rules::{World, hero_event, loot};
use crate::{
    Event, EventKind, Hero, Level, MOST_PADS, Marked, PadState, PickupKind, PickupRow, PickupSort,
    Seat, Setup, State, Vec3, Who, mix,
};

/// A pad as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PickupPad {
    /// Its place in [`Arena::pads`](crate::Arena::pads).
    pub number: usize,
    /// Its middle, on the floor.
    pub pos: Vec3,
    /// What lies on it, or will next.
    pub kind: PickupKind,
    /// How much longer it is bare.
    pub wait_ticks: u16,
}

/// The level's pads.
pub fn pickup_pads<'a>(
    setup: &'a Setup,
    state: &'a State,
    level: &'a Level,
) -> impl Iterator<Item = PickupPad> + 'a {
    marked_pads(level).filter_map(|marked| pad_of(setup, state, marked))
}

/// Whether a hero would take a pickup by walking over it.
pub fn would_claim(hero: &Hero, pickup: &PickupRow) -> bool {
    pickup.sort != PickupSort::Health || hero.health < hero.max_health
}

/// Holds the power-ups back, so that they are not won by whoever starts nearest.
pub(super) fn set_out_pads(setup: &Setup, state: &mut State, level: &Level) {
    for marked in marked_pads(level).filter(|&(.., sort)| sort == PickupSort::Power) {
        leave_bare(setup, state, marked);
    }
}

/// Restocks pads, and gives each pickup to the nearest hero in reach. The lowest seat wins a tie.
pub(super) fn run_pads(world: &mut World) {
    for marked in marked_pads(world.level) {
        let Some(pad) = pad_of(world.setup, world.state, marked) else { continue };
        if pad.wait_ticks > 0 {
            wait(world, pad);
        } else if let Some(seat) = claimant(world, pad) {
            claim(world, seat, pad);
            let claims = &mut world.state.arena.pads[pad.number].claims;
            *claims = claims.wrapping_add(1);
            leave_bare(world.setup, world.state, marked);
        }
    }
}

/// Starts the wait for what a pad will deal next.
fn leave_bare(setup: &Setup, state: &mut State, marked: MarkedPad) {
    if let Some(pad) = pad_of(setup, state, marked) {
        state.arena.pads[pad.number].wait_ticks = setup.content.pickup(pad.kind).wait_ticks;
    }
}

fn wait(world: &mut World, pad: PickupPad) {
    world.state.arena.pads[pad.number].wait_ticks -= 1;
    if pad.wait_ticks == 1 {
        let event = Event::new(EventKind::Restock, Who::Nobody, key_of(world, pad), pad.pos);
        world.events.push(Event { row: pad.kind.0, ..event });
    }
}

fn claimant(world: &World, pad: PickupPad) -> Option<Seat> {
    let row = world.setup.content.pickup(pad.kind);
    let takers = world.state.standing().filter(|&(seat, hero)| {
        loot::is_within_reach(world, seat, pad.pos) && would_claim(hero, row)
    });
    takers.min_by_key(|(_, hero)| (hero.pos - pad.pos).squared()).map(|(seat, _)| seat)
}

fn claim(world: &mut World, seat: Seat, pad: PickupPad) {
    let (row, key) = (world.setup.content.pickup(pad.kind), key_of(world, pad));
    let event = hero_event(EventKind::Claim, seat, world.state.hero(seat), key);
    world.events.push(Event { row: pad.kind.0, pos: pad.pos, ..event });
    let fighter = &mut world.state.arena.fighters[seat.index()];
    fighter.claims = fighter.claims.saturating_add(1);
    if row.weapon.is_some() {
        fighter.weapon_ticks = row.weapon_ticks;
        lives::arm(world, seat, row.weapon);
    }
    perform(world, &Source { key, ..Source::of(world, Who::Hero(seat)) }, row.effects);
}

/// Names one pickup of one pad of one match.
fn key_of(world: &World, pad: PickupPad) -> u32 {
    let claims = u64::from(world.state.arena.pads[pad.number].claims);
    mix(world.state.run.number.into(), claims << 8 | pad.number as u64) as u32
}

/// The number, the place and the sort of a pad.
type MarkedPad = (usize, Vec3, PickupSort);

fn marked_pads(level: &Level) -> impl Iterator<Item = MarkedPad> {
    let pads = level.marks.iter().filter_map(|mark| match mark.what {
        Marked::Pickup(sort) => Some((mark.pos, sort)),
        _ => None,
    });
    (0..MOST_PADS).zip(pads).map(|(number, (pos, sort))| (number, pos, sort))
}

/// How a pad stands, if any row is of its sort. All the pads of a sort begin a match with the same
/// row, so that neither end of a map is favoured.
fn pad_of(setup: &Setup, state: &State, (number, pos, sort): MarkedPad) -> Option<PickupPad> {
    let PadState { wait_ticks, claims } = state.arena.pads[number];
    let rows = (0..).map(PickupKind).zip(&setup.content.pickups);
    let mut alike = rows.filter(|(_, row)| row.sort == sort).map(|(kind, _)| kind);
    let first = mix(setup.options.seed, state.run.number.into()) >> 32;
    let turn = (first + u64::from(claims)).checked_rem(alike.clone().count() as u64)?;
    Some(PickupPad { number, pos, kind: alike.nth(turn as usize)?, wait_ticks })
}
