//! Packs: how large they are, how they rise, and keeping count of them.

use bytemuck::Zeroable;

use super::by_the_clock;
use crate::math::in_circle;
use crate::rules::{World, creatures};
use crate::{
    ActionKind, Duty, Fx, MAX_PACKS, Pack, Pressure, Setup, State, Vec2, Vec3, Wile, cm, mix,
};

/// Monsters that are summoned this near a standing core guard it.
pub const GUARD_POST_RADIUS: Fx = cm(1_000);
/// A pack takes about this long to rise, so that no tick has to place it all.
const RISING_TICKS: u16 = 150;
const MOST_RISING_PER_TICK: u16 = 8;
const WIDEST_MUSTER: Fx = cm(700);
const CENSUS_TICKS: u32 = 32;

/// How many monsters an entry summons as things stand: more for a larger party, and more as the
/// match goes on. A boss is one, and a trap or bait none.
pub fn pack_size(setup: &Setup, state: &State, entry: u8) -> u16 {
    size_at(setup, state, entry, 100)
}

/// The radius of the ground from which so many rise.
pub fn muster_radius(size: u16) -> Fx {
    (cm(100) + cm(35) * i32::from(size.isqrt())).min(WIDEST_MUSTER)
}

/// The size of a pack that is so many percent of a summoned one.
pub(super) fn size_at(setup: &Setup, state: &State, entry: u8, percent: u16) -> u16 {
    match setup.content.entry(entry).wile {
        Wile::Pack { count, .. } => {
            let parts =
                u64::from(count) * u64::from(percent) * u64::from(swell_percent(setup, state));
            (parts / 10_000).clamp(1, setup.content.siege_terms().horde.most.into()) as u16
        }
        Wile::Boss(_) => 1,
        Wile::Trap { .. } | Wile::Bait => 0,
    }
}

/// What the party and the clock make of the size of packs. It is at least 100.
pub(super) fn swell_percent(setup: &Setup, state: &State) -> u32 {
    let last = setup.content.siege_terms().horde.last_swell_percent;
    Pressure::of(setup, state).numbers(by_the_clock(setup, state, 100, last).into()) as u32
}

/// How many more monsters the map has room for. A stress test's horde is all that there is.
pub(super) fn room(setup: &Setup, state: &State) -> usize {
    let most = match setup.options.horde {
        0 => setup.content.siege_terms().horde.most,
        horde => horde,
    };
    usize::from(most).saturating_sub(state.monsters.len())
}

/// Starts a pack. If every place is taken it has the smallest pack's, whose stragglers join it.
pub(super) fn muster(
    state: &mut State,
    entry: u8,
    size: u16,
    centre: Vec3,
    duty: Duty,
) -> &mut Pack {
    let packs = &mut state.siege.packs;
    let smallest = (0..MAX_PACKS).min_by_key(|&at| (packs[at].waiting > 0, packs[at].strength()));
    let pack = &mut packs[smallest.unwrap_or(0)];
    let (alive, waiting, warning_ticks) = (pack.alive, size, Pack::WARNING_TICKS);
    *pack = Pack { centre, alive, waiting, size, warning_ticks, entry, ..Pack::zeroed() };
    pack.send(duty);
    pack
}

/// Lets a few of each waiting pack rise, and now and then counts them all.
pub(super) fn run(world: &mut World) {
    let mut allowance = MOST_RISING_PER_TICK;
    for at in 0..MAX_PACKS {
        let pack = &mut world.state.siege.packs[at];
        if pack.warning_ticks > 0 {
            pack.warning_ticks -= 1;
        } else if pack.waiting > 0 {
            let due = pack.size.div_ceil(RISING_TICKS).min(pack.waiting).min(allowance);
            allowance -= due;
            (0..due).for_each(|_| raise_one(world, at));
        }
    }
    let (horde, totals) = (world.state.monsters.len() as u32, &mut world.state.siege.totals);
    totals.largest_horde = totals.largest_horde.max(horde);
    if world.state.siege.ticks.is_multiple_of(CENSUS_TICKS) {
        take_census(world.state);
    }
}

/// One that finds no room waits for some. A boss always has room.
fn raise_one(world: &mut World, at: usize) {
    let (pack, number) = (world.state.siege.packs[at], at as u8 + 1);
    let has_risen = match world.setup.content.entry(pack.entry).wile {
        Wile::Pack { monster, leaders, .. } => {
            let leader = leaders.filter(|&(_, one_in)| (pack.waiting - 1).is_multiple_of(one_in));
            let (champion, way) = (leader.map(|(kind, _)| kind), scatter(&pack, number));
            room(world.setup, world.state) > 0
                && creatures::raise_monster(world, monster, champion, (pack.centre, way), number)
        }
        Wile::Boss(kind) => creatures::raise_boss(world, kind, pack.centre, number),
        Wile::Trap { .. } | Wile::Bait => false,
    };
    if has_risen {
        let siege = &mut world.state.siege;
        (siege.packs[at].waiting, siege.packs[at].alive) =
            (pack.waiting - 1, pack.alive.saturating_add(1));
        siege.totals.summoned = siege.totals.summoned.saturating_add(1);
    }
}

/// Where the next of a pack rises, from its middle.
fn scatter(pack: &Pack, number: u8) -> Vec2 {
    in_circle(mix(number.into(), pack.waiting.into()), muster_radius(pack.size))
}

/// Finds each pack's middle, and corrects its count for those who ended with no blow.
fn take_census(state: &mut State) {
    /// Sixteenths of a metre, so that a whole pool's add up in 32 bits.
    const SHIFT: u32 = 12;
    let mut sums = [[0_i32; 3]; MAX_PACKS + 1];
    let columns = state.monsters.columns();
    for ((&pack, pos), action) in columns.pack.iter().zip(columns.pos).zip(columns.action) {
        if let Some([count, x, y]) = sums.get_mut(usize::from(pack))
            && !action.is(ActionKind::Dying)
        {
            *count += 1;
            *x += pos.x.to_bits() >> SHIFT;
            *y += pos.y.to_bits() >> SHIFT;
        }
    }
    for (pack, &[count, x, y]) in state.siege.packs.iter_mut().zip(&sums[1..]) {
        pack.alive = count as u16;
        if count > 0 && pack.waiting == 0 {
            [pack.centre.x, pack.centre.y] =
                [x, y].map(|sum| Fx::from_bits((sum / count) << SHIFT));
        }
    }
}
