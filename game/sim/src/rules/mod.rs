//! The phases of a tick, and the rules they share.

pub(crate) mod arena;
pub(crate) mod automap;
pub(crate) mod campaign;
pub(crate) mod combat;
pub(crate) mod commands;
pub(crate) mod creatures;
pub(crate) mod crowd;
pub(crate) mod damage;
pub(crate) mod draft;
mod finding;
pub(crate) mod fixtures;
pub(crate) mod floors;
pub(crate) mod grid;
pub(crate) mod hazards;
pub(crate) mod heroes;
pub(crate) mod items;
pub(crate) mod loot;
pub(crate) mod minds;
mod modes;
pub(crate) mod monsters;
pub(crate) mod party;
pub(crate) mod projectiles;
pub(crate) mod roster;
mod rows;
pub(crate) mod siege;
#[cfg(test)]
mod tests;
pub(crate) mod using;
mod waking;

// Each module's `pub` items are the crate's. Those for other rules are `pub(crate)` or narrower.
pub use arena::*;
pub use campaign::*;
pub use combat::*;
pub use creatures::*;
pub use damage::*;
pub use draft::*;
pub use fixtures::*;
pub(crate) use grid::Grid;
pub use hazards::*;
pub use heroes::*;
pub use items::*;
pub use loot::*;
pub use minds::*;
pub use party::*;
pub use roster::*;
pub(crate) use rows::Rows;
pub use siege::*;
pub use using::*;

use crate::{
    Event, EventKind, Events, Hero, Input, Level, Monster, RosterEvent, Routes, SEATS, Seat, Setup,
    State, Vec3, Who, mix,
};

/// Everything that a phase may touch.
pub(crate) struct World<'a> {
    pub setup: &'a Setup,
    pub state: &'a mut State,
    /// The level that the state named when the phase began.
    pub level: &'a Level,
    pub routes: &'a mut Routes,
    /// Only the crowd reads it directly. Other rules ask [`World::monsters_near`].
    pub grid: &'a mut Grid,
    pub inputs: &'a [Input; SEATS],
    pub roster: &'a [RosterEvent],
    pub events: &'a mut Events,
}

impl World<'_> {
    fn sees(&self, from: Vec3, to: Vec3) -> bool {
        self.level.sees(from, to, &self.state.fixtures)
    }

    fn has_shot(&self, from: Vec3, to: Vec3) -> bool {
        self.level.has_shot(from, to, &self.state.fixtures)
    }

    /// Runs `quick` on each row of a pool, and then `slow` on those for which it says so. Rows are
    /// taken 64 at a time, so that the first loop has no call in it, and no branch to mispredict.
    #[inline(always)]
    fn sift(
        &mut self,
        len: impl Fn(&State) -> usize,
        mut quick: impl FnMut(&mut State, usize) -> bool,
        mut slow: impl FnMut(&mut Self, usize),
    ) {
        for first in (0..len(self.state)).step_by(64) {
            let (state, mut flags) = (&mut *self.state, [0_u8; 64]);
            for (row, flag) in (first..len(state)).zip(&mut flags) {
                *flag = quick(state, row).into();
            }
            // The product gathers the low bit of each byte into the top one.
            let gather =
                |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let mut due =
                flags.as_chunks().0.iter().rfold(0, |due, &eight| due << 8 | gather(eight));
            while due != 0 {
                slow(self, first + due.trailing_zeros() as usize);
                due &= due - 1;
            }
        }
    }

    /// Visits the row of each monster whose turn it is, of one in so many ticks.
    #[inline(always)]
    fn take_turns(&mut self, period_ticks: u32, visit: impl FnMut(&mut Self, usize)) {
        let frame = self.state.frame;
        let is_due =
            |state: &mut State, row| state.monsters.get(row).id.has_turn(frame, period_ticks);
        self.sift(|state| state.monsters.len(), is_due, visit);
    }

    /// Hears that someone has moved by more than their velocity.
    fn note_jump(&mut self, who: Who) {
        if let Who::Monster(id) = who
            && let Some(row) = self.state.monsters.row_of(id)
        {
            self.grid.note_jump(row);
        }
    }

    /// An event about the party or the dungeon. A visit to a floor has one for each `detail`.
    fn floor_event(&self, kind: EventKind, detail: u16, pos: Vec3) -> Event {
        let (run, tally) = (self.state.run, self.state.tally);
        let visit = mix(mix(run.number.into(), tally.wipes.into()), tally.descents.into());
        Event::new(kind, Who::Nobody, mix(visit, detail.into()) as u32, pos)
    }
}

/// Starts a tick.
pub(crate) fn clock(world: &mut World) {
    world.state.frame = world.state.frame.wrapping_add(1);
    world.events.clear();
    world.grid.clear();
}

fn hero_event(kind: EventKind, seat: Seat, hero: &Hero, key: impl Into<u32>) -> Event {
    Event { row: hero.class.0, ..Event::new(kind, Who::Hero(seat), key.into(), hero.pos) }
}

fn monster_event(kind: EventKind, monster: &Monster, key: impl Into<u32>) -> Event {
    let who = Who::Monster(monster.id);
    Event { row: monster.kind.0, ..Event::new(kind, who, key.into(), monster.pos) }
}

/// The heroes in play, to change.
fn party_mut(heroes: &mut [Hero; SEATS]) -> impl Iterator<Item = (Seat, &mut Hero)> {
    Seat::all().zip(heroes).filter(|(_, hero)| hero.is_playing())
}
