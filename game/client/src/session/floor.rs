//! The level that the panes look at.

use std::sync::Arc;

use bevy::prelude::*;
use gloam_sim::{Level, LevelKey, Mode, Onward, Setup, Surface, TOWN_FLOOR, TierKind, WATER_DEPTH};

use crate::space::{float, point, spot};

/// The level of the match, or the one behind the menu. It changes only when the floor does.
#[derive(Resource)]
pub struct Floor {
    pub id: FloorId,
    pub level: Arc<Level>,
    /// The floors that could follow it.
    pub upcoming: Vec<FloorId>,
}

/// All that a level depends on.
#[derive(Clone)]
pub struct FloorId {
    pub setup: Arc<Setup>,
    pub key: LevelKey,
}

impl PartialEq for FloorId {
    /// The content is the same in every match.
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
            && (Arc::ptr_eq(&self.setup, &other.setup) || self.setup.options == other.setup.options)
    }
}

impl FloorId {
    pub fn tier(&self) -> TierKind {
        self.setup.tier_of_run(self.key.run)
    }
}

impl Floor {
    /// A floor that leads nowhere.
    pub fn alone(id: FloorId) -> Self {
        Self { level: Level::generate(&id.setup, id.key).into(), id, upcoming: Vec::new() }
    }

    /// A floor of a match. It ends in its exit, or in a wipe that leads to town.
    pub fn in_match(id: FloorId, deepest: u16) -> Self {
        let FloorId { setup, key } = &id;
        let town = LevelKey { floor: TOWN_FLOOR, ..*key };
        let next = match setup.onward_from(key.floor) {
            Onward::Down => LevelKey { floor: key.floor + 1, ..*key },
            Onward::Deepest => LevelKey { floor: deepest.max(1), ..*key },
            Onward::Home => town,
            Onward::Amulet => LevelKey { run: key.run.wrapping_add(1), ..town },
        };
        let keys = match setup.options.mode {
            Mode::Descent => vec![next, town],
            Mode::Siege | Mode::Arena => Vec::new(),
        };
        let upcoming = keys.into_iter().map(|key| FloorId { setup: setup.clone(), key }).collect();
        Self { upcoming, ..Self::alone(id) }
    }

    /// Adds the floor of the next match to those that could follow.
    pub(super) fn expect_rematch(&mut self) {
        let key = LevelKey { run: self.id.key.run.wrapping_add(1), ..self.id.key };
        self.upcoming = vec![FloorId { key, ..self.id.clone() }];
    }

    pub fn mode(&self) -> Mode {
        self.id.setup.options.mode
    }

    /// The place on the ground, furniture or water below another. Inside stone it is the place itself.
    pub fn ground_under(&self, place: Vec3) -> Vec3 {
        let span = self.level.span_under(spot(place)).map(|span| self.level.span(span));
        let water = span.filter(|span| span.surface == Surface::Water);
        let ground = point(self.level.grounded(spot(place)));
        water.map_or(ground, |span| ground.with_y(ground.y.max(float(span.floor + WATER_DEPTH))))
    }
}
