//! What a wipe leaves behind, and fetching it.

use crate::rules::loot::is_within_reach;
use crate::rules::{World, hero_event, roster};
use crate::{
    Belongings, Event, EventKind, Fx, Grave, Level, Seat, Setup, State, Vec3, cm, mix, move_all,
};

/// In town, graves stand this far ahead of where the party arrives.
const TOWN_DISTANCE: Fx = cm(350);

/// Where a hero's grave is on this floor, if it is. One on a floor that the party will not see
/// again is brought to town.
pub fn grave_site(setup: &Setup, state: &State, level: &Level, seat: Seat) -> Option<Vec3> {
    let grave = &state.belongings[seat.index()].grave;
    if grave.is_empty() {
        return None;
    }
    let is_this_dungeon = grave.dungeon == dungeon(setup, state) && grave.run == state.run.number;
    if !state.is_in_town() {
        return (is_this_dungeon && grave.floor == state.run.floor).then_some(grave.pos);
    }
    let ahead = level.start_yaw.step(TOWN_DISTANCE);
    let is_ahead = is_this_dungeon && grave.floor >= state.progress.deepest.max(1);
    (!is_ahead).then(|| level.grounded(level.start + ahead))
}

/// Leaves each hero's pack and half their gold where they fell. An earlier grave moves there too,
/// and what it has no room for stays in the pack.
pub(crate) fn bury(world: &mut World) {
    let (content, run) = (&world.setup.content, world.state.run);
    let dungeon = dungeon(world.setup, world.state);
    for (hero, owned) in world.state.heroes.iter().zip(&mut world.state.belongings) {
        if hero.is_playing() {
            let Belongings { gold, pack, grave, .. } = owned;
            let pos = roster::firm_ground(world.level, hero.pos);
            *grave = Grave { dungeon, run: run.number, floor: run.floor, pos, ..*grave };
            move_gold(*gold / 2, gold, &mut grave.gold);
            move_all(content, pack, &mut grave.items);
        }
    }
}

/// Gives a hero who stands at their grave all that they have room for.
pub(super) fn reclaim(world: &mut World, seat: Seat) {
    let site = grave_site(world.setup, world.state, world.level, seat);
    let Some(pos) = site.filter(|&pos| is_within_reach(world, seat, pos)) else { return };
    let Belongings { gold, pack, grave, .. } = &mut world.state.belongings[seat.index()];
    let amount = move_gold(grave.gold, &mut grave.gold, gold) as i32;
    if move_all(&world.setup.content, &mut grave.items, pack) > 0 || amount > 0 {
        let left = grave.items.iter().filter(|item| item.is_some()).count();
        let key = mix(world.state.tally.wipes.into(), left as u64) as u32;
        let event = hero_event(EventKind::Reclaim, seat, world.state.hero(seat), key);
        world.events.push(Event { pos, amount, ..event });
    }
}

/// Moves as much of some gold as there is room for, and returns how much that was.
pub(super) fn move_gold(amount: u32, from: &mut u32, to: &mut u32) -> u32 {
    let moved = amount.min(*from).min(Belongings::MOST_GOLD.saturating_sub(*to));
    (*from, *to) = (*from - moved, *to + moved);
    moved
}

fn dungeon(setup: &Setup, state: &State) -> [u32; 2] {
    let options = &setup.options;
    let layout = options.layout.map_or(0, |layout| layout as u64 + 1);
    let sheet = setup.sheet.as_ref().map_or(0, |sheet| sheet.hash);
    let hash = [layout, sheet, state.tier(setup).0.into()].into_iter().fold(options.seed, mix);
    [hash as u32, (hash >> 32) as u32]
}
