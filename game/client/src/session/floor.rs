//! The level that the panes look at.

use bevy::prelude::*;
use gloam_sim::{LAST_FLOOR, Level, LevelKey, Setup};

use crate::space::{cell_at, float};

/// The level of the match, or the one behind the menu. It changes only when the floor does.
#[derive(Resource)]
pub struct Floor {
    pub key: LevelKey,
    pub level: Level,
    /// The levels that could follow it.
    pub upcoming: Vec<LevelKey>,
}

impl Floor {
    /// A floor that leads nowhere.
    pub fn alone(key: LevelKey) -> Self {
        Self { key, level: Level::generate(key), upcoming: Vec::new() }
    }

    /// A floor of a match, which ends in its exit or in a new run.
    pub fn in_match(key: LevelKey, setup: &Setup) -> Self {
        let below = LevelKey { floor: (key.floor + 1).min(LAST_FLOOR), ..key };
        let next_run =
            LevelKey { run: key.run.wrapping_add(1), floor: setup.options.first_floor, ..key };
        Self { upcoming: vec![below, next_run], ..Self::alone(key) }
    }

    /// The place on the ground below another. Inside stone it is the place itself.
    pub fn ground_under(&self, place: Vec3) -> Vec3 {
        let floors = self.level.spans_at(cell_at(place)).iter().map(|span| float(span.floor));
        floors.rev().find(|&floor| floor < place.y + 0.5).map_or(place, |floor| place.with_y(floor))
    }
}
