//! The match as it should be drawn in this frame, somewhere between two ticks.

use std::sync::Arc;

use bevy::prelude::*;
use gloam_sim::{Action, FixtureId, Monster, Seat, Setup, State, Who};

use super::Names;
use crate::space::{float, point};

/// The two latest states. It exists while a match is being played.
#[derive(Resource)]
pub struct Sight {
    pub setup: Arc<Setup>,
    pub previous: Arc<State>,
    pub current: Arc<State>,
    /// How far this frame is from `previous` to `current`.
    pub blend: f32,
    /// Whether the whole party has fallen, in a frame that no rollback can undo.
    pub is_wiped: bool,
    pub names: Names,
    /// Each player at this screen who has a hero in play, counted from 0, with their seat.
    pub(super) seats: Vec<(usize, Seat)>,
    /// Whether bots play those seats.
    pub(super) has_bot: bool,
}

impl Sight {
    /// A number of the state, between its two values.
    pub fn blended(&self, number: impl Fn(&State) -> f32) -> f32 {
        number(&self.previous).lerp(number(&self.current), self.blend)
    }

    /// A position between its two values. A leap that nothing could walk is not smeared.
    pub fn glide(&self, before: gloam_sim::Vec3, after: gloam_sim::Vec3) -> Vec3 {
        const LEAP_M: f32 = 3.0;
        let (before, after) = (point(before), point(after));
        if before.distance(after) > LEAP_M { after } else { before.lerp(after, self.blend) }
    }

    /// Where a hero stands.
    pub fn feet(&self, seat: Seat) -> Vec3 {
        self.glide(self.previous.hero(seat).pos, self.current.hero(seat).pos)
    }

    /// How far a fixture has opened, been thrown or risen, from 0 to 1.
    pub fn fixture_pose(&self, id: FixtureId) -> f32 {
        let is_same_floor =
            self.previous.level_key(&self.setup) == self.current.level_key(&self.setup);
        let pose = |state: &State| float(state.fixtures.of(id).pose());
        if is_same_floor { self.blended(pose) } else { pose(&self.current) }
    }

    /// How many ticks an action has run, with the fraction of this one.
    pub fn ticks_into(&self, action: Action) -> f32 {
        f32::from(action.ticks) + self.blend
    }

    /// How far along an action is, from 0 to 1.
    pub fn progress(&self, action: Action) -> f32 {
        (self.ticks_into(action) / f32::from(action.length.max(1))).min(1.0)
    }

    /// The monster that an event names, if it is still there.
    pub fn monster(&self, who: Who) -> Option<Monster> {
        let Who::Monster(id) = who else { return None };
        Some(self.current.monsters.get(self.current.monsters.row_of(id)?))
    }
}
