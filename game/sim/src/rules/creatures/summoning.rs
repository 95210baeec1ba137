//! Breeding and summoning, and the bounds that keep both from running away.

use super::spawning::{self, COMMON_ROWS};
use super::{Camp, Hostile, placing};
use crate::rules::{World, waking};
use crate::{
    Angle, CreatureDeed, Deed, Effects, EventKind, Fx, Monster, MonsterKind, Monsters, Seat, State,
    Vec3, Who, cm, mix,
};

/// The most that one monster calls up in its life. A boss has no such bound.
pub const MOST_CALLS: u8 = 10;
/// The most called monsters that a floor holds at once. A boss may call up as many again.
pub const MOST_CALLED: usize = 24;
/// What is called up starts with this many more calls spent than its caller, so every line dies out.
const CALLS_PER_GENERATION: u8 = 4;
/// A deed's `most` counts those this near.
const NEIGHBOURHOOD: Fx = cm(1_600);
/// How far from the middle of a summoning they appear.
pub(super) const CIRCLE: Fx = cm(190);

/// What a summoning asks for.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub kind: MonsterKind,
    pub count: u8,
    pub most: u8,
    pub pos: Vec3,
    pub key: u32,
    pub by: Who,
}

impl Call {
    /// Where the one with this number appears: in a ring, or else in the middle.
    pub fn spot(&self, world: &World, number: u8) -> Vec3 {
        let turn = (1 << 16) / u32::from(self.count.max(1)) * u32::from(number);
        let yaw = Angle((mix(self.key.into(), 0) as u16).wrapping_add(turn as u16));
        placing::spot_near(world, self.kind, self.pos, yaw, CIRCLE).unwrap_or(self.pos)
    }
}

/// Calls up as many monsters as there is room for, awake and after `target`.
pub(super) fn call_monsters(world: &mut World, call: &Call, target: Seat) {
    let content = &world.setup.content;
    if world.level.span_under(call.pos).is_none() {
        return;
    }
    let caller = world.state.creature(call.by);
    let room = room_for(world, caller.as_ref(), call.kind, call.most, call.pos);
    for number in 0..call.count.min(room) {
        let spent = world.state.update_creature(call.by, |caller| {
            caller.brood = caller.brood.saturating_add((!caller.is_boss(content)).into());
            caller.brood
        });
        let brood = spent.unwrap_or(0).saturating_add(CALLS_PER_GENERATION);
        let (pos, depth) = (call.spot(world, number), world.state.depth(world.setup));
        let monster = spawning::sleeper(content, world.state, call.kind, pos, depth);
        let monster = Monster { brood, called: 1, ..monster };
        let Some(row) = world.state.monsters.spawn(monster) else { return };
        waking::wake(world, row, target);
        Hostile::report(world, EventKind::Summon, &monster, |event| event.by = call.by);
    }
}

/// Whether a monster's effects would summon, and find no room to.
pub(super) fn would_fail(world: &World, monster: &Monster, effects: Effects) -> bool {
    world.setup.content.effects(effects).iter().any(|effect| match effect.deed {
        Deed::Creature(CreatureDeed::Summon { monster: kind, most, .. }) => {
            room_for(world, Some(monster), kind, most, monster.pos) == 0
        }
        _ => false,
    })
}

/// How many more of a kind can be called up at a place, by a monster or by the floor itself.
fn room_for(world: &World, caller: Option<&Monster>, kind: MonsterKind, most: u8, pos: Vec3) -> u8 {
    let monsters = &world.state.monsters;
    let calls_left = MOST_CALLS.saturating_sub(caller.map_or(0, |caller| caller.brood));
    if calls_left == 0 {
        return 0;
    }
    let is_boss = caller.is_some_and(|caller| caller.is_boss(&world.setup.content));
    let (rows, on_floor) =
        if is_boss { (Monsters::CAPACITY, 2 * MOST_CALLED) } else { (COMMON_ROWS, MOST_CALLED) };
    let (mut called, mut kin) = (0, 0);
    for other in living_called(world.state).take(on_floor) {
        called += 1;
        kin += u8::from(other.kind == kind && (other.pos - pos).within(NEIGHBOURHOOD));
    }
    let room = rows.saturating_sub(monsters.len()).min(on_floor - called);
    calls_left.min(most.saturating_sub(kin)).min(room as u8)
}

/// Whether anything that was called up lives.
pub(super) fn any_called(state: &State) -> bool {
    living_called(state).next().is_some()
}

/// Newest first, since that is where they mostly are.
fn living_called(state: &State) -> impl Iterator<Item = Monster> {
    let rows = state.monsters.columns().called.iter().enumerate().rev();
    let called = rows.filter(|(_, called)| **called != 0).map(|(row, _)| state.monsters.get(row));
    called.filter(Monster::is_alive)
}
