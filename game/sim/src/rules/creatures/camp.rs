//! Monsters and allies have the same bodies and moves, so those rules are written once, for a camp.

use crate::rules::{World, monster_event};
use crate::{
    Body, Content, Event, EventKind, Focus, Monster, MonsterId, MonsterMut, State, Vec3, Who,
};

/// A monster looks this many rows to each side of its own for friends. A pack is spawned together,
/// so that finds its own, at a cost that does not grow with a horde.
const PACK_ROWS: usize = 12;

/// One of the two pools of creatures.
pub(crate) trait Camp {
    const IS_HOSTILE: bool;

    fn len(state: &State) -> usize;

    fn get(state: &State, row: usize) -> Monster;

    fn update<T>(state: &mut State, row: usize, change: impl FnOnce(&mut Monster) -> T) -> T;

    fn get_mut(state: &mut State, row: usize) -> MonsterMut<'_>;

    fn who(id: MonsterId) -> Who;

    /// Whom the creature in a row aims its move at.
    fn quarry(content: &Content, state: &State, row: usize) -> Option<Quarry>;

    /// Those on its side whom the creature in a row might help.
    fn friends(state: &State, row: usize) -> impl Iterator<Item = Friend>;

    fn report(world: &mut World, kind: EventKind, monster: &Monster, fill: impl Fn(&mut Event)) {
        let mut event = monster_event(kind, monster, monster.attacks);
        event.who = Self::who(monster.id);
        fill(&mut event);
        world.events.push(event);
    }
}

/// Whom a creature is after.
#[derive(Clone, Copy)]
pub(crate) struct Quarry {
    pub who: Who,
    pub body: Body,
}

/// Someone on a creature's own side.
pub(crate) struct Friend {
    pub pos: Vec3,
    pub is_hurt: bool,
}

impl Friend {
    fn new(pos: Vec3, health: i32, max_health: i32) -> Self {
        Self { pos, is_hurt: health <= max_health - max_health / 5 }
    }
}

/// The floor's monsters.
pub(crate) struct Hostile;

impl Camp for Hostile {
    const IS_HOSTILE: bool = true;

    #[inline(always)]
    fn len(state: &State) -> usize {
        state.monsters.len()
    }

    #[inline(always)]
    fn get(state: &State, row: usize) -> Monster {
        state.monsters.get(row)
    }

    #[inline(always)]
    fn update<T>(state: &mut State, row: usize, change: impl FnOnce(&mut Monster) -> T) -> T {
        state.monsters.update(row, change)
    }

    #[inline(always)]
    fn get_mut(state: &mut State, row: usize) -> MonsterMut<'_> {
        state.monsters.get_mut(row)
    }

    #[inline]
    fn who(id: MonsterId) -> Who {
        Who::Monster(id)
    }

    #[inline]
    fn quarry(content: &Content, state: &State, row: usize) -> Option<Quarry> {
        let monster = state.monsters.get(row);
        match monster.focus() {
            Focus::Hero => {
                let seat = monster.target;
                Some(Quarry { who: Who::Hero(seat), body: state.hero(seat).body() })
            }
            Focus::Ally => nearest_ally(content, state, monster.pos),
            Focus::Nobody => None,
        }
    }

    fn friends(state: &State, row: usize) -> impl Iterator<Item = Friend> {
        let rows = row.saturating_sub(PACK_ROWS)..state.monsters.len().min(row + PACK_ROWS + 1);
        let others = rows.filter(move |&other| other != row).map(|row| state.monsters.get(row));
        let active = others.filter(|other| other.is_alive() && !other.is_asleep());
        active.map(|other| Friend::new(other.pos, other.health, other.max_health))
    }
}

/// The living ally nearest a place. The oldest wins a tie.
pub(crate) fn nearest_ally(content: &Content, state: &State, pos: Vec3) -> Option<Quarry> {
    let living = state.allies.columns().creature.iter().filter(|ally| ally.is_alive());
    let nearest = living.min_by_key(|ally| (ally.pos - pos).squared())?;
    Some(Quarry { who: Who::Ally(nearest.id), body: nearest.body(content) })
}

/// The heroes' pets and summons.
pub(crate) struct Friendly;

impl Camp for Friendly {
    const IS_HOSTILE: bool = false;

    fn len(state: &State) -> usize {
        state.allies.len()
    }

    fn get(state: &State, row: usize) -> Monster {
        state.allies.get(row).creature
    }

    fn update<T>(state: &mut State, row: usize, change: impl FnOnce(&mut Monster) -> T) -> T {
        state.allies.update(row, |ally| change(&mut ally.creature))
    }

    fn get_mut(state: &mut State, row: usize) -> MonsterMut<'_> {
        state.allies.get_mut(row).creature.into()
    }

    fn who(id: MonsterId) -> Who {
        Who::Ally(id)
    }

    fn quarry(content: &Content, state: &State, row: usize) -> Option<Quarry> {
        let who = state.allies.get(row).prey.who();
        if let Who::Hero(seat) = who {
            let rival = state.hero(seat);
            return rival.is_standing().then(|| Quarry { who, body: rival.body() });
        }
        state
            .creature(who)
            .filter(Monster::is_alive)
            .map(|it| Quarry { who, body: it.body(content) })
    }

    fn friends(state: &State, row: usize) -> impl Iterator<Item = Friend> {
        let master = state.allies.get(row).master;
        let own = state.standing().filter(move |&(seat, _)| state.arena.are_friends(seat, master));
        own.map(|(_, hero)| Friend::new(hero.pos, hero.health, hero.max_health))
    }
}
