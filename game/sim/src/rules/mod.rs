//! The phases of a tick, and the rules they share.

pub(crate) mod arena;
pub(crate) mod attacks;
pub(crate) mod automap;
pub(crate) mod campaign;
pub(crate) mod combat;
pub(crate) mod commands;
pub(crate) mod creatures;
pub(crate) mod crowd;
pub(crate) mod damage;
pub(crate) mod draft;
pub(crate) mod fixtures;
pub(crate) mod floors;
pub(crate) mod grid;
pub(crate) mod hazards;
pub(crate) mod heroes;
pub(crate) mod items;
pub(crate) mod loot;
pub(crate) mod machines;
pub(crate) mod minds;
mod modes;
pub(crate) mod monsters;
pub(crate) mod party;
pub(crate) mod projectiles;
pub(crate) mod roster;
pub(crate) mod siege;
#[cfg(test)]
mod tests;
pub(crate) mod using;

// Each module's `pub` items are the crate's. Those for other rules are `pub(crate)` or narrower.
#[allow(unused_imports)]
pub use arena::*;
pub use campaign::*;
pub use combat::*;
pub use creatures::*;
pub use damage::*;
#[allow(unused_imports)]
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
pub use siege::*;
pub use using::*;

use crate::{
    Event, EventKind, Events, Hero, Input, Level, Monster, MonsterId, RosterEvent, Routes, SEATS,
    Seat, Setup, State, Vec3, Who, mix,
};

/// Everything that a phase may touch.
pub(crate) struct World<'a> {
    pub setup: &'a Setup,
    pub state: &'a mut State,
    /// The level that the state named when the phase began.
    pub level: &'a Level,
    pub routes: &'a mut Routes,
    /// Scratch space. A phase that reads it fills it first.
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

    /// Visits the row of each monster whose turn it is, of one in so many ticks. Its handle sets its
    /// turn. Rows are picked 64 at a time, since a branch on each would often be mispredicted.
    #[inline(always)]
    fn take_turns(&mut self, period_ticks: u32, mut visit: impl FnMut(&mut Self, usize)) {
        let frame = self.state.frame;
        for first in (0..self.state.monsters.len()).step_by(64) {
            let ids = self.state.monsters.columns().id[first..].iter().take(64);
            let is_due = |id: &MonsterId| frame.wrapping_add(id.0).is_multiple_of(period_ticks);
            let mut due = ids.rfold(0, |due, id| due << 1 | u64::from(is_due(id)));
            while due != 0 {
                visit(self, first + due.trailing_zeros() as usize);
                due &= due - 1;
            }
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
