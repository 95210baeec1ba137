//! Chests. Some turn up by themselves and all are worth opening, which is what makes bait work.

use super::{dice, quotes};
use crate::rules::{World, campaign, draft, hero_event};
use crate::{
    Angle, Event, EventKind, Gait, LureChest, MAX_CHESTS, Seat, Setup, State, Vec3, cm,
    gems_needed, order_place,
};

/// Tells the chests' dice from the match's others.
const PLACING: u64 = 2;
/// No more than this many that turned up by themselves lie about, which leaves room for bait.
const MOST_HONEST: usize = 2;
/// How many places are tried for one.
const TRIES: usize = 8;

/// Puts a chest down, if there is a place for it.
pub(super) fn set(setup: &Setup, state: &mut State, pos: Vec3, is_bait: bool) {
    let (since_ticks, ticks_left) =
        (state.siege.ticks, setup.content.siege_terms().chests.stay_ticks.into());
    if let Some(free) = state.siege.chests.iter_mut().find(|chest| chest.ticks_left == 0) {
        *free =
            LureChest { pos, since_ticks, ticks_left, opening_ticks: 0, is_bait: is_bait.into() };
    }
}

/// Lets heroes open the chests that they stand at, and one turn up when it is due.
pub(super) fn run(world: &mut World) {
    let terms = world.setup.content.siege_terms().chests;
    for at in 0..MAX_CHESTS {
        let mut chest = world.state.siege.chests[at];
        if chest.ticks_left == 0 {
            continue;
        }
        let mut heroes = world.state.standing();
        let opener = heroes.find(|(_, hero)| (hero.pos - chest.pos).within(LureChest::REACH));
        let opener = opener.map(|(seat, _)| seat);
        drop(heroes);
        chest.opening_ticks = opener.map_or(0, |_| chest.opening_ticks.saturating_add(1));
        let opener = opener.filter(|_| chest.opening_ticks >= terms.opening_ticks);
        chest.ticks_left = opener.map_or(chest.ticks_left - 1, |_| 0);
        world.state.siege.chests[at] = chest;
        if let Some(seat) = opener {
            plunder(world, seat, &chest);
        }
    }
    // Each comes at a moment of its own, or the clock would tell heroes which are bait.
    let (now, period) = (world.state.siege.ticks, u32::from(terms.period_ticks));
    if now % period == dice(world.setup, world.state, PLACING, now / period).below(period) {
        turn_up(world);
    }
}

fn plunder(world: &mut World, seat: Seat, chest: &LureChest) {
    let terms = world.setup.content.siege_terms().chests;
    let event = hero_event(EventKind::Plunder, seat, world.state.hero(seat), chest.since_ticks);
    world.events.push(Event { pos: chest.pos, amount: chest.is_bait.into(), ..event });
    let experience =
        gems_needed(world.state.draft.level) * u32::from(terms.experience_percent) / 100;
    draft::drop_gem(world, chest.pos, experience);
    draft::draw_in_all(world, seat);
    campaign::befall(world, seat, chest.pos, chest.since_ticks, terms.effects);
}

/// Sets a chest a short run from one of the heroes, where they can get at it.
fn turn_up(world: &mut World) {
    let (setup, state, level) = (world.setup, &*world.state, world.level);
    let mut rng = dice(setup, state, PLACING, !state.siege.ticks);
    let chosen = rng.below(state.standing().count() as u32) as usize;
    let Some(hero) = state.standing().nth(chosen).map(|(_, hero)| hero.pos) else { return };
    if state.siege.shut_chests().filter(|chest| chest.is_bait == 0).count() >= MOST_HONEST {
        return;
    }
    world.routes.observe(level, &state.fixtures);
    let spot = (0..TRIES).find_map(|_| {
        let way = Angle(rng.bits() as u16).direction() * cm(rng.between(1_400, 2_400));
        let (x, y) = order_place(hero.xy() + way);
        let spot =
            quotes::order_ground(level, x, y).filter(|&it| quotes::is_free_for_chest(state, it))?;
        world.routes.steps(level, Gait::Walker, spot, hero).map(|_| spot)
    });
    if let Some(spot) = spot {
        set(setup, world.state, spot, false);
    }
}
