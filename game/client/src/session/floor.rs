//! The level that the panes look at.

use std::sync::Arc;

use bevy::prelude::*;
use gloam_sim::{LAST_FLOOR, Level, LevelKey, Setup, Surface, WATER_DEPTH};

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

impl Floor {
    /// A floor that leads nowhere.
    pub fn alone(id: FloorId) -> Self {
        Self { level: Level::generate(&id.setup, id.key).into(), id, upcoming: Vec::new() }
    }

    /// A floor of a match, which ends in its exit or in a new run.
    pub fn in_match(id: FloorId) -> Self {
        let FloorId { setup, key } = &id;
        let below = LevelKey { floor: (key.floor + 1).min(LAST_FLOOR), ..*key };
        let next_run =
            LevelKey { run: key.run.wrapping_add(1), floor: setup.options.first_floor, ..*key };
        let upcoming = [below, next_run].map(|key| FloorId { setup: setup.clone(), key }).into();
        Self { upcoming, ..Self::alone(id) }
    }

    /// What its author called it, or else its act's name.
    pub fn name(&self) -> &str {
        let FloorId { setup, key } = &self.id;
        let written =
            setup.sheet.as_ref().and_then(|sheet| sheet.floors.get(usize::from(key.floor) - 1));
        written.map_or(&setup.content.act_of(key.floor).name, |floor| &floor.name)
    }

    /// The place on the ground, furniture or water below another. Inside stone it is the place itself.
    pub fn ground_under(&self, place: Vec3) -> Vec3 {
        let span = self.level.span_under(spot(place)).map(|span| self.level.span(span));
        let water = span.filter(|span| span.surface == Surface::Water);
        let ground = point(self.level.grounded(spot(place)));
        water.map_or(ground, |span| ground.with_y(ground.y.max(float(span.floor + WATER_DEPTH))))
    }

    /// What covers the floor below a place.
    pub fn surface_under(&self, place: Vec3) -> Surface {
        self.level
            .span_under(spot(place))
            .map_or(Surface::Dry, |span| self.level.span(span).surface)
    }
}
