//! Where drops come from: rooms, monsters, champions and bosses.

use super::Finder;
use super::rolls::Roller;
use crate::rules::floors::{random_point, random_span};
use crate::rules::{World, loot};
use crate::{
    BossKind, CELL, ClassKind, Content, DropKind, Item, Level, Loot, Monster, MonsterKind, Rarity,
    Rng, Role, Setup, State, mix,
};

/// The health at which a monster has a drop's `monster_percent` of leaving it.
const STANDARD_HEALTH: u32 = 100;

/// Leaves loot in a floor's rooms.
pub(crate) fn stock_floor(setup: &Setup, state: &mut State, level: &Level) {
    let luck = loot::party_luck(state);
    for (room, number) in level.rooms.iter().zip(0..).filter(|(it, _)| it.role != Role::Start) {
        for (kind, row) in setup.content.drop_rows() {
            let waiting = if room.role == Role::Exit { row.found.exit_count } else { 0 };
            for _ in 0..waiting + u8::from(state.rng.chance(row.found.room_percent.into())) {
                let Some(span) = random_span(&mut state.rng, level, number) else { break };
                let pos = random_point(&mut state.rng, level, span, CELL / 4);
                let id = state.rng.bits() as u32;
                // On a floor already covered in loot, one more piece is not missed.
                _ = state.drops.spawn(Loot { id, pos, kind, luck, ..Loot::default() });
            }
        }
    }
}

/// Leaves what a killed monster carried. That is rolled from its handle, so it is the same
/// whenever and by whomever the monster is killed.
pub(crate) fn drop_from(world: &mut World, monster: &Monster) {
    if monster.is_called() {
        return;
    }
    let (content, run) = (&world.setup.content, world.state.run.number);
    let mut rng = Rng::new(mix(world.setup.options.seed, u64::from(run) + 1), monster.id.0.into());
    let boss = world.state.lair.boss_of(monster);
    let (name, mut count) = (rng.bits(), 0);
    let mut leave = |world: &mut World, loot: Loot| {
        let id = mix(name, count) as u32;
        // The first falls where the monster did, and the rest in a ring round it.
        loot::scatter(world, Loot { id, ..loot }, monster.pos, count > 0);
        count += 1;
    };
    let mut leave_drop = |kind| leave(world, Loot { kind, ..Loot::default() });
    monster_drops(content, monster.kind, monster.champion().is_some(), &mut rng, &mut leave_drop);
    let Some(boss) = boss else { return };
    content
        .drop_rows()
        .for_each(|(kind, row)| (0..row.found.boss_count).for_each(|_| leave_drop(kind)));
    for item in boss_drops(content, boss, world.state.depth(world.setup), &mut rng) {
        leave(world, Loot { item, ..Loot::default() });
    }
}

/// Rolls what a monster leaves: at most one drop from its own row, and then whatever the drops'
/// rows give any monster. One whose row lists no loot leaves nothing, unless it is a champion.
pub fn monster_drops(
    content: &Content,
    kind: MonsterKind,
    is_champion: bool,
    rng: &mut Rng,
    mut leave: impl FnMut(DropKind),
) {
    let (monster, roll, mut passed) = (content.monster(kind), rng.below(100), 0);
    let carried = monster.loot.iter().find(|(_, percent)| {
        passed += u32::from(*percent);
        roll < passed
    });
    carried.into_iter().for_each(|&(kind, _)| leave(kind));
    let health = if monster.loot.is_empty() { 0 } else { monster.health as u32 };
    for (kind, row) in content.drop_rows() {
        if rng.below(100 * STANDARD_HEALTH) < u32::from(row.found.monster_percent) * health {
            leave(kind);
        }
        if is_champion && rng.chance(row.found.champion_percent.into()) {
            leave(kind);
        }
    }
}

/// Rolls a boss's own legendaries. Each hero gets the same.
pub fn boss_drops<'a>(
    content: &'a Content,
    boss: BossKind,
    depth: u16,
    rng: &'a mut Rng,
) -> impl Iterator<Item = Item> + 'a {
    let finder = Finder { class: ClassKind::default(), depth, luck: 0 };
    let mut roller = Roller { content, finder, rng, is_tailored: true };
    let own = content.item_rows().filter(move |(_, row)| row.boss == Some(boss));
    own.map(move |(kind, _)| roller.adorned(Item::new(content, kind, depth), Rarity::Legendary))
}
