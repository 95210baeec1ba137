//! Where drops come from: rooms, monsters, champions and bosses.

use super::Finder;
use super::rolls::Roller;
use crate::rules::floors::{random_point, random_span};
use crate::rules::{World, loot};
use crate::{
    BossKind, CELL, ClassKind, Content, DropKind, Item, Level, Loot, Monster, Rarity, Rng, Role,
    Setup, Sources, State, mix,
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

/// Leaves what a killed monster carried. The first drop falls where it did, and the rest round it.
pub(crate) fn drop_from(world: &mut World, monster: &Monster) {
    let (mut is_aside, carrier) = (false, Carrier::of(world.setup, world.state, monster));
    carrier.roll(&world.setup.content, |loot| {
        loot::scatter(world, loot, monster.pos, std::mem::replace(&mut is_aside, true));
    });
}

/// Each drop that a monster carries, not yet in any place. They are rolled from its handle, so
/// they are the same whenever and by whomever it is killed.
pub fn drops_of(setup: &Setup, state: &State, monster: &Monster, each: impl FnMut(Loot)) {
    Carrier::of(setup, state, monster).roll(&setup.content, each);
}

/// All that decides a monster's loot.
struct Carrier<'a> {
    monster: &'a Monster,
    boss: Option<BossKind>,
    depth: u16,
    rng: Rng,
}

impl<'a> Carrier<'a> {
    fn of(setup: &Setup, state: &State, monster: &'a Monster) -> Self {
        let floor = mix(state.run.number.into(), state.run.floor.into());
        let rng = Rng::new(mix(setup.options.seed, floor), monster.id.0.into());
        Self { monster, boss: state.lair.boss_of(monster), depth: state.depth(setup), rng }
    }

    fn roll(mut self, content: &Content, mut each: impl FnMut(Loot)) {
        // What was bred or summoned carries nothing, or it could be farmed.
        if self.monster.is_called() {
            return;
        }
        let mut names = Rng::new(self.rng.bits(), 0);
        let mut leave = |loot| each(Loot { id: names.bits() as u32, ..loot });
        if let Some(kind) = self.own_drop(content) {
            leave(Loot { kind, ..Loot::default() });
        }
        for (kind, row) in content.drop_rows() {
            (0..self.count_of(content, row.found))
                .for_each(|_| leave(Loot { kind, ..Loot::default() }));
        }
        // Every hero gets the same one of a boss's own legendaries.
        let finder = Finder { class: ClassKind::default(), depth: self.depth, luck: 0 };
        let mut roller = Roller { content, finder, rng: &mut self.rng, is_tailored: true };
        let Some(boss) = self.boss else { return };
        for (kind, _) in content.item_rows().filter(|(_, row)| row.boss == Some(boss)) {
            let item = roller.adorned(Item::new(content, kind, self.depth), Rarity::Legendary);
            leave(Loot { item, ..Loot::default() });
        }
    }

    /// At most one of the drops that the monster's own row lists.
    fn own_drop(&mut self, content: &Content) -> Option<DropKind> {
        let (roll, mut passed) = (self.rng.below(100), 0);
        let carried = content.monster(self.monster.kind).loot.iter().find(|(_, percent)| {
            passed += u32::from(*percent);
            roll < passed
        });
        carried.map(|&(kind, _)| kind)
    }

    /// How many it has of a drop that any monster may carry. A row that lists no loot has none.
    fn count_of(&mut self, content: &Content, found: Sources) -> u8 {
        let row = content.monster(self.monster.kind);
        if self.boss.is_some() {
            return found.boss_count;
        }
        let odds = u32::from(found.monster_percent) * row.health as u32;
        let is_carried = !row.loot.is_empty() && self.rng.below(100 * STANDARD_HEALTH) < odds;
        let is_champion = self.monster.champion().is_some();
        u8::from(is_carried)
            + u8::from(is_champion && self.rng.chance(found.champion_percent.into()))
    }
}
