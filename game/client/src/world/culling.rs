//! Works out which spans each pane can see, so that rooms behind walls and floors cost nothing.

use std::sync::Arc;

use bevy::{math::Affine3A, platform::collections::HashMap, prelude::*};
use gloam_sim::{Area, Cell, Level, Span};
use rollback::limits::LOCAL_SEATS;

use super::{
    frustum::Frustum,
    sightlines::{self, index_of},
};
use crate::{
    Step,
    panes::{Eye, Pane},
    preferences::Preferences,
    render::{Audience, Puppet, Scenery, Shot},
    session::Floor,
    space::{adjoin, cell_at, float},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Seen>().add_systems(Update, look_around.in_set(Step::Cull));
}

const CHUNK_CELLS: i32 = 2;
/// Spans whose floors are further apart than this are never in one chunk.
const CHUNK_HEIGHT_M: f32 = 3.0;

/// A square of cells on one storey, whose stonework and furniture are seen or hidden as one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Chunk {
    square: [i32; 3],
    pub vantage: Vantage,
    /// Water and lava are chunks of their own, so that no other pays for their ripples.
    pub flows: bool,
}

/// Which cameras a piece of a floor is drawn for.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Vantage {
    #[default]
    Any,
    /// Roofs and whole walls, which would hide the floor from above.
    Within,
    /// The low walls that stand in for them.
    Above,
    /// Rooftops and the sky, which show over walls that hide the ground under them.
    Afar,
}

impl Chunk {
    pub fn of(span: &Span) -> Self {
        let storey = (float(span.floor) / CHUNK_HEIGHT_M).round() as i32;
        Self::at(span.cell, storey)
    }

    pub fn at(cell: Cell, storey: i32) -> Self {
        Self { square: [cell.x / CHUNK_CELLS, cell.y / CHUNK_CELLS, storey], ..default() }
    }

    pub fn seen_from(self, vantage: Vantage) -> Self {
        Self { vantage, ..self }
    }

    pub fn flowing(self, flows: bool) -> Self {
        Self { flows, ..self }
    }
}

/// What each pane might see. It errs towards seeing.
#[derive(Resource, Default)]
pub struct Seen {
    level: Arc<Level>,
    /// For each span, a bit for each pane whose eye is within the floor and has a line to it.
    panes: Vec<u8>,
    frustums: Vec<Frustum>,
}

/// For each pane that sees a thing, how it does.
pub type Glimpse = [Option<Sighting>; LOCAL_SEATS];

#[derive(Clone, Copy)]
pub struct Sighting {
    /// How many metres of the thing one pixel covers.
    pub pixel_m: f32,
    pub is_overhead: bool,
}

impl Seen {
    /// Whether any pane might see a place, in whichever direction an eye within the floor turns.
    pub fn contains(&self, place: Vec3) -> bool {
        /// The most that anything reaches from its place.
        const MARGIN_M: f32 = 5.0;
        let mut overhead = self.frustums.iter().filter(|frustum| frustum.is_overhead);
        overhead.any(|it| it.pixel_m(place, MARGIN_M).is_some()) || self.lines_to(place) != 0
    }

    /// How each pane sees a ball, if any has it in front of its eye.
    pub fn glimpse(&self, centre: Vec3, radius_m: f32) -> Option<Glimpse> {
        let mut glimpse = Glimpse::default();
        for frustum in &self.frustums {
            let has_line = || frustum.is_overhead || self.lines_to(centre) & 1 << frustum.pane != 0;
            let pixel_m = frustum.pixel_m(centre, radius_m).filter(|_| has_line());
            let is_overhead = frustum.is_overhead;
            glimpse[frustum.pane] = pixel_m.map(|pixel_m| Sighting { pixel_m, is_overhead });
        }
        glimpse.iter().any(Option::is_some).then_some(glimpse)
    }

    /// The panes that have some of a puppet in front of them.
    pub fn audience_of(&self, puppet: &Puppet, parts: &[Affine3A]) -> Audience {
        let Some(bounds) = puppet.bounds(parts) else { return Audience::NOBODY };
        let facing = self.frustums.iter().filter(|frustum| frustum.meets(bounds));
        facing.fold(Audience::NOBODY, |all, frustum| all | Audience::of(Shot::Pane(frustum.pane)))
    }

    pub(super) fn frustums(&self) -> &[Frustum] {
        &self.frustums
    }

    /// Tells whether no wall hides a chunk from a pane, in whichever direction its eye turns.
    pub(super) fn chunks(&self) -> impl Fn(&Frustum, Chunk) -> bool {
        let mut seeing: HashMap<[i32; 3], u8> = default();
        for (span, panes) in self.level.spans.iter().zip(&self.panes).filter(|(_, it)| **it != 0) {
            *seeing.entry(Chunk::of(span).square).or_default() |= panes;
        }
        move |frustum, chunk| match (frustum.is_overhead, chunk.vantage) {
            (true, vantage) => vantage != Vantage::Within,
            (false, Vantage::Above) => false,
            (false, Vantage::Afar) => true,
            (false, _) => seeing.get(&chunk.square).is_some_and(|it| it & 1 << frustum.pane != 0),
        }
    }

    fn lines_to(&self, place: Vec3) -> u8 {
        let spans = self.level.spans_at(cell_at(place));
        let span = spans.iter().find(|span| place.y <= float(span.ceiling)).or(spans.last());
        span.map_or(0, |span| self.panes[index_of(span, &self.level)])
    }

    fn look(&mut self, eye: Vec3, pane: usize, sight_m: f32) {
        let level = &self.level;
        // Neighbours count too, for what lies between two rays and what leans over an edge.
        for span in sightlines::spans_seen(level, eye, sight_m) {
            let around = Area::of(span.cell).inset(-1).cells();
            let near = around.flat_map(|cell| level.spans_at(cell));
            for other in near.filter(|other| adjoin(span, other)) {
                self.panes[index_of(other, level)] |= 1 << pane;
            }
        }
    }
}

pub(super) fn look_around(
    (floor, scenery, preferences): (Res<Floor>, Res<Scenery>, Res<Preferences>),
    panes: Query<(&Pane, &Eye)>,
    mut seen: ResMut<Seen>,
) {
    let frustums = panes.iter().map(|(pane, eye)| Frustum::of(pane, eye)).collect();
    *seen = Seen { level: floor.level.clone(), panes: vec![0; floor.level.spans.len()], frustums };
    for (pane, eye) in panes.iter().filter(|(pane, _)| !pane.is_overhead()) {
        seen.look(eye.0.translation, pane.index, scenery.atmosphere.sight_m(&preferences));
    }
}

#[cfg(test)]
mod tests {
    use gloam_sim::{Fixtures, Hero, Layout};

    use super::*;
    use crate::{space::point, tests};

    fn seen_from(level: &Arc<Level>, span: &Span) -> Seen {
        let mut seen =
            Seen { level: level.clone(), panes: vec![0; level.spans.len()], ..default() };
        seen.look(point(span.middle().raised(Hero::EYE_HEIGHT)), 0, 60.0);
        seen
    }

    #[test]
    fn the_storey_over_a_whole_ceiling_is_not_drawn() {
        let level = Arc::new(tests::two_storeys());
        let seen = seen_from(&level, &level.spans[0]);
        for span in &level.spans {
            assert_eq!(seen.contains(point(span.middle())), span.storey == 0);
        }
    }

    /// A distant slit can be narrower than the gap between two rays.
    #[test]
    fn all_but_a_thousandth_of_what_a_hero_can_see_is_drawn_in_every_layout() {
        let nothing_shut: &Fixtures = &gloam_sim::State::blank().fixtures;
        for layout in Layout::ALL {
            let mut level = tests::level(layout);
            level.fixtures.clear();
            level.link();
            let level = Arc::new(level);
            let eye = |span: &Span| span.middle().raised(Hero::EYE_HEIGHT);
            let (mut visible, mut missed) = (0, 0);
            for from in level.spans.iter().step_by(37) {
                let seen = seen_from(&level, from);
                let near = level
                    .spans
                    .iter()
                    .map(eye)
                    .filter(|&to| point(eye(from)).distance(point(to)) < 40.0);
                for to in near.filter(|&to| level.sees(eye(from), to, nothing_shut)) {
                    visible += 1;
                    missed += usize::from(!seen.contains(point(to)));
                }
            }
            assert!(missed * 1_000 < visible, "{missed} of {visible} in {layout:?}");
        }
    }
}
