//! How the Master comes by Souls: a slow refill, and flights from the slain.

use super::{by_the_clock, packs, report};
use crate::math::instalment;
use crate::rules::World;
use crate::{
    EventKind, Fx, MOTES_PER_SOUL, Monster, Setup, SoulFlight, State, TICKS_PER_SECOND, Vec3, cm,
    cm_per_second,
};

const FLIGHT_SPEED: Fx = cm_per_second(2_400);
/// Every flight takes this long, besides the time for its distance.
const LIFT_TICKS: u16 = 75;
/// A death joins one of the newest flights if that set out this lately, and from this near.
const JOINABLE: usize = 4;
const JOINING_TICKS: u32 = 8;
const JOINING_REACH: Fx = cm(250);

/// The refill as things stand. It quickens with the clock.
pub fn souls_per_second(setup: &Setup, state: &State) -> u16 {
    let terms = setup.content.siege_terms().souls;
    by_the_clock(setup, state, terms.per_second, terms.last_per_second)
}

/// Refills, and credits the flights that arrive. Nothing saves a Master who has run out.
pub(super) fn gather(world: &mut World) {
    let rate = souls_per_second(world.setup, world.state);
    let (terms, siege) = (world.setup.content.siege_terms().souls, &mut world.state.siege);
    if siege.souls == 0 {
        return;
    }
    let now = siege.ticks;
    let refill = instalment(rate.into(), now, TICKS_PER_SECOND.into()) as u32;
    siege.souls = siege.souls.saturating_add(refill).min(terms.most);
    let due_ticks = world.state.soul_flights.columns().due_ticks;
    if due_ticks.iter().fold(false, |any, &due| any | (due <= now)) {
        for row in 0..world.state.soul_flights.len() {
            if world.state.soul_flights.columns().due_ticks[row] <= now {
                credit(world, world.state.soul_flights.get(row));
            }
        }
        world.state.soul_flights.retain(|flight| flight.due_ticks > now);
    }
}

fn credit(world: &mut World, flight: SoulFlight) {
    let (most, siege) = (world.setup.content.siege_terms().souls.most, &mut world.state.siege);
    let motes = siege.motes.saturating_add(flight.motes);
    let souls = (motes / MOTES_PER_SOUL).min(most - siege.souls);
    (siege.souls, siege.motes) = (siege.souls + souls, motes % MOTES_PER_SOUL);
    siege.totals.reaped = siege.totals.reaped.saturating_add(souls);
    if souls > 0 {
        let goal = flight.goal(siege);
        report(world, EventKind::Reap, flight.id, goal, flight.core, souls);
    }
}

/// Lets a slain monster's soul go. Each is worth less as packs swell, so that a pack always gives
/// back the same share of its price.
pub(super) fn release(world: &mut World, monster: &Monster) {
    let content = &world.setup.content;
    let health =
        content.monster(monster.kind).health as u64 * monster.worth_percent(content) as u64;
    let swell = packs::swell_percent(world.setup, world.state);
    let per_soul = u64::from(content.siege_terms().souls.health_per_soul) * u64::from(swell);
    let motes = (health * u64::from(MOTES_PER_SOUL)).div_ceil(per_soul);
    send(world, monster.id.0, monster.pos, motes.min(u32::MAX.into()) as u32);
}

/// Sends motes on their way from a place to the nearest standing core.
pub(super) fn send(world: &mut World, id: u32, from: Vec3, motes: u32) {
    let (siege, flights) = (&mut world.state.siege, &mut world.state.soul_flights);
    if motes == 0 {
        return;
    }
    let motes = motes.saturating_add(std::mem::take(&mut siege.stranded_motes));
    let can_join = |flight: SoulFlight| {
        let began = flight.due_ticks.saturating_sub(flight.length_ticks.into());
        siege.ticks.wrapping_sub(began) < JOINING_TICKS
            && (flight.from - from).within(JOINING_REACH)
    };
    if let Some(row) =
        (0..flights.len()).rev().take(JOINABLE).find(|&row| can_join(flights.get(row)))
    {
        return flights.update(row, |flight| flight.motes = flight.motes.saturating_add(motes));
    }
    let standing = (0..).zip(&siege.cores).filter(|(_, core)| core.is_standing());
    let Some((gap, core)) = standing.map(|(at, core)| ((core.pos - from).squared(), at)).min()
    else {
        return;
    };
    let length_ticks = LIFT_TICKS + (gap.root() / FLIGHT_SPEED).to_num::<u16>();
    let due_ticks = siege.ticks.saturating_add(length_ticks.into());
    if flights.spawn(SoulFlight { id, from, motes, due_ticks, length_ticks, core }).is_none() {
        siege.stranded_motes = motes;
    }
}
