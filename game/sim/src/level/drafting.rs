//! How a layout writes a level: [`Level::begin`], then the public lists and [`Level::place`] in any
//! order, then [`Level::link`].

use super::clearings::Clearings;
use super::links::Links;
use super::solids::Solids;
use super::{
    Fixture, FixtureId, Furniture, Level, MAX_CELLS_ACROSS, MAX_LANDMARKS, MAX_PIECES, MAX_TRAPS,
    Notes, Placing,
};
use crate::{Behaviour, Content, MAX_MARKS};

/// The most cells that a level has.
pub const MAX_CELLS: usize = (MAX_CELLS_ACROSS * MAX_CELLS_ACROSS) as usize;
/// The most spans that a level has.
pub const MAX_SPANS: usize = 8_192;
/// The most rooms that a level has.
pub const MAX_ROOMS: usize = 128;
/// The most fixtures that a level has.
pub const MAX_FIXTURES: usize = 255;
/// The most torches that a level has.
pub const MAX_TORCHES: usize = 512;
/// The most authored monsters and drops that a level has.
pub const MAX_SPAWNS: usize = 1_024;

impl Level {
    /// Becomes solid rock of this size, keeping its memory, theme and wear.
    pub fn begin(&mut self, width: i32, height: i32) {
        (self.width, self.height, self.populate) = (width, height, true);
        self.spans.clear();
        self.rooms.clear();
        self.fixtures.clear();
        self.torches.clear();
        self.spawns.clear();
        self.landmarks.clear();
        self.traps.clear();
        self.marks.clear();
        self.props.clear();
        self.has_only_props = false;
        self.furniture.clear();
    }

    /// Adds a fixture, unless the level has its fill.
    pub fn place(&mut self, content: &Content, placing: Placing) -> Option<FixtureId> {
        let id = FixtureId(self.fixtures.len() as u8);
        (self.fixtures.len() < MAX_FIXTURES).then(|| {
            self.fixtures.push(Fixture::new(content.fixture(placing.kind), placing));
            id
        })
    }

    /// Sorts the spans and works out every way between them. Call it after any change, and before
    /// any question. The spans must be on the map, no more than [`MAX_SPANS`], and not overlap.
    pub fn link(&mut self) {
        self.connect();
        self.find_clearings();
    }

    /// All of [`Level::link`] that checking and furnishing need. The tables of open ground and air,
    /// which routes and ticks read, are left until the furniture is in.
    pub(super) fn connect(&mut self) {
        self.spans.sort_unstable_by_key(|span| (span.cell.y, span.cell.x, span.floor));
        self.storeys = self.spans.iter().map(|span| span.storey + 1).max().unwrap_or(1);
        self.first_span.clear();
        for (at, span) in self.spans.iter().enumerate() {
            let cell = (span.cell.y * self.width + span.cell.x) as usize;
            self.first_span.resize(cell + 1, at as u16);
        }
        self.first_span.resize((self.width * self.height) as usize + 1, self.spans.len() as u16);
        self.notes.clear();
        self.notes.resize(self.spans.len(), Notes::default());
        self.fixture_ids().for_each(|id| self.fit(id));
        self.index_solids();
        for id in self.span_ids() {
            self.notes[id.index()].shortcuts = self.find_shortcuts(id);
        }
        self.link_spans();
    }

    /// An empty level with room for any other, so that changing floor allocates nothing.
    pub(crate) fn reserved() -> Self {
        Self {
            spans: Vec::with_capacity(MAX_SPANS),
            rooms: Vec::with_capacity(MAX_ROOMS),
            fixtures: Vec::with_capacity(MAX_FIXTURES),
            torches: Vec::with_capacity(MAX_TORCHES),
            spawns: Vec::with_capacity(MAX_SPAWNS),
            landmarks: Vec::with_capacity(MAX_LANDMARKS),
            traps: Vec::with_capacity(MAX_TRAPS),
            marks: Vec::with_capacity(MAX_MARKS),
            props: Vec::with_capacity(MAX_PIECES),
            furniture: Furniture::reserved(MAX_SPANS),
            first_span: Vec::with_capacity(MAX_CELLS + 1),
            notes: Vec::with_capacity(MAX_SPANS),
            clearings: Clearings::reserved(),
            airways: Vec::with_capacity(MAX_CELLS),
            links: Links::reserved(),
            solids: Solids::reserved(),
            ..Self::default()
        }
    }

    /// Tells a fixture's spans of it, and makes a barrier no taller than its opening.
    fn fit(&mut self, id: FixtureId) {
        let fixture = *self.fixture(id);
        for cell in fixture.cells() {
            let Some(span) = self.span_under(cell.centre().with_z(fixture.pos.z)) else { continue };
            match fixture.behaviour {
                Behaviour::Lift { .. } => self.notes[span.index()].lift = Some(id),
                Behaviour::Pad => self.notes[span.index()].pad = Some(id),
                _ if fixture.is_barrier() => {
                    self.notes[span.index()].gates[fixture.side as usize] = Some(id);
                    let beyond = cell.beside(fixture.side).centre().with_z(fixture.pos.z);
                    let both = [Some(span), self.span_under(beyond)].into_iter().flatten();
                    let headroom = both.map(|span| self.span(span).ceiling - fixture.pos.z);
                    let height = headroom.fold(self.fixture(id).height, Ord::min);
                    self.fixtures[id.index()].height = height;
                }
                _ => {}
            }
        }
    }
}
