//! Draws one storey of the automap, in plain pixels.

use bevy::prelude::*;
use gloam_art::Rgb;
use gloam_sim::{
    Cell, Content, FixtureId, Fx, Ground, Level, Opener, STEP_HEIGHT, Side, Span, SpanId, State,
    Surface,
};

use super::span_at;
use crate::{
    session::sentence,
    space::{adjoin, float},
    ui::{legible, palette},
};

const CELL_PX: i32 = 10;
const WALL: Color = Color::srgb_u8(226, 218, 204);
const LEDGE: Color = Color::srgb_u8(140, 134, 168);
const ROOM: Color = Color::srgb_u8(84, 78, 112);
const PASSAGE: Color = Color::srgb_u8(62, 58, 84);
const BRIDGE: Color = Color::srgb_u8(138, 108, 74);
const WATER: Color = Color::srgb_u8(52, 104, 172);
const LAVA: Color = Color::srgb_u8(190, 66, 26);
const DROP: Color = Color::srgb_u8(20, 34, 48);

/// All that a map depends on besides its level.
#[derive(PartialEq)]
pub(super) struct Knowledge {
    spans: Vec<SpanId>,
    /// Those on the map, each with whether it is open or spent.
    fixtures: Vec<(FixtureId, bool)>,
}

impl Knowledge {
    pub fn of(level: &Level, state: &State) -> Self {
        let mapped = level.fixture_ids().filter(|&id| level.is_mapped(state, id));
        Self {
            spans: level.span_ids().filter(|&span| state.revealed.has(span)).collect(),
            fixtures: mapped.map(|id| (id, state.fixtures.of(id).is_worked())).collect(),
        }
    }
}

/// A picture with north at the top.
pub(super) struct Drawing {
    /// It is the same on every storey, so that turning the page moves nothing.
    pub cells: IRect,
    pub pixels: Vec<[u8; 4]>,
    pub legend: Vec<(String, Color)>,
}

impl Drawing {
    pub fn new(content: &Content, level: &Level, known: &Knowledge, storey: u8) -> Self {
        let spans = || known.spans.iter().map(|&span| level.span(span));
        let corners = spans().map(|span| ivec2(span.cell.x, span.cell.y));
        let squares = corners.map(|corner| IRect::from_corners(corner, corner + 1));
        let cells = squares.reduce(|all, square| all.union(square)).unwrap_or_default().inflate(1);
        let mut drawing = Self { cells, pixels: Vec::new(), legend: Vec::new() };
        drawing.pixels.resize(drawing.size().element_product() as usize, [0; 4]);

        let on_storey = |span: &&Span| span.storey == storey;
        let floor =
            level.spans.iter().filter(on_storey).map(|span| span.floor).min().unwrap_or(Fx::MAX);
        let is_drop = |span: &&Span| span.storey < storey && span.ceiling - Fx::ONE > floor;
        spans().filter(is_drop).for_each(|span| drawing.draw_drop(span.cell));
        spans().filter(on_storey).for_each(|span| drawing.draw_ground(span, floor));
        spans().filter(on_storey).for_each(|span| drawing.draw_edges(level, span));
        drawing.draw_fixtures(content, level, known, storey);
        let exit = span_at(level, level.exit)
            .filter(|exit| spans().filter(on_storey).any(|span| span == *exit));
        if let Some(exit) = exit {
            drawing.fill(exit.cell, IRect::new(1, 1, 9, 9), palette::EXIT);
            drawing.fill(exit.cell, IRect::new(4, 4, 6, 6), palette::INK);
            drawing.explain("exit", palette::EXIT);
        }
        drawing
    }

    pub fn size(&self) -> UVec2 {
        (self.cells.size() * CELL_PX).as_uvec2()
    }

    /// A hole, or the open air beside a balcony.
    fn draw_drop(&mut self, cell: Cell) {
        self.fill(cell, IRect::new(0, 0, CELL_PX, CELL_PX), DROP);
        self.fill(cell, IRect::new(4, 4, 6, 6), PASSAGE);
        self.explain("drop", DROP);
    }

    /// Higher ground is paler.
    fn draw_ground(&mut self, span: &Span, lowest: Fx) {
        let (color, name) = match (span.surface, span.ground) {
            (Surface::Water, _) => (WATER, Some("water")),
            (Surface::Lava, _) => (LAVA, Some("lava")),
            (_, Ground::Bridge) => (BRIDGE, Some("bridge")),
            _ => (if span.room.is_some() { ROOM } else { PASSAGE }, None),
        };
        let height = float(span.middle().z - lowest).min(3.0);
        self.fill(span.cell, IRect::new(0, 0, CELL_PX, CELL_PX), color.lighter(height * 0.02));
        name.into_iter().for_each(|name| self.explain(name, color));
        if let Some(ramp) = span.ramp {
            [2, 6]
                .into_iter()
                .for_each(|from| self.fill(span.cell, strip(ramp.up, from, 1), LEDGE));
        }
    }

    /// An edge that leads on is left open, which shows where there is more to find.
    fn draw_edges(&mut self, level: &Level, span: &Span) {
        for side in Side::ALL {
            let (edge, beyond) = (span.cell.edge(side), level.spans_at(span.cell.beside(side)));
            let open = beyond.iter().filter(|other| adjoin(span, other));
            match open
                .map(|other| span.floor_at(edge) - other.floor_at(edge))
                .min_by_key(|fall| fall.abs())
            {
                None => self.fill(span.cell, strip(side, 0, 2), WALL),
                Some(fall) if fall > STEP_HEIGHT => self.fill(span.cell, strip(side, 0, 1), LEDGE),
                Some(_) => {}
            }
        }
    }

    fn draw_fixtures(&mut self, content: &Content, level: &Level, known: &Knowledge, storey: u8) {
        let is_here = |span: SpanId| level.span(span).storey == storey;
        for id in level.fixture_ids().filter(|&id| level.span_of(id).is_some_and(is_here)) {
            let (fixture, mapped) =
                (level.fixture(id), known.fixtures.iter().find(|(known, _)| *known == id));
            let Some(&(_, is_worked)) = mapped else {
                if fixture.opener == Opener::Searcher {
                    self.disguise(level, known, id);
                }
                continue;
            };
            let row = content.fixture(fixture.kind);
            let color = palette::of(Rgb(row.map_colour));
            let shape = match (fixture.is_barrier(), is_worked) {
                (true, false) => strip(fixture.side, -2, 4),
                (true, true) => strip(fixture.side, -1, 1),
                (false, false) => IRect::new(2, 2, 8, 8),
                (false, true) => IRect::new(4, 4, 7, 7),
            };
            fixture.cells().for_each(|cell| self.fill(cell, shape, color));
            self.explain(&row.name, color);
        }
    }

    /// A secret door that has not been found is a wall, from whichever side has been seen.
    fn disguise(&mut self, level: &Level, known: &Knowledge, id: FixtureId) {
        let door = level.fixture(id);
        for (cell, side) in door
            .cells()
            .flat_map(|cell| [(cell, door.side), (cell.beside(door.side), door.facing())])
        {
            if level
                .span_under(cell.centre().with_z(door.pos.z))
                .is_some_and(|span| known.spans.contains(&span))
            {
                self.fill(cell, strip(side, 0, 2), WALL);
            }
        }
    }

    fn explain(&mut self, name: &str, color: Color) {
        if self.legend.iter().all(|(_, listed)| *listed != color) {
            self.legend.push((sentence(&legible(name)), color));
        }
    }

    /// Colours a part of a cell, measured in pixels from its south-west corner.
    fn fill(&mut self, cell: Cell, part: IRect, color: Color) {
        let (size, pixel) = (self.size().as_ivec2(), color.to_srgba().to_u8_array());
        let corner = (ivec2(cell.x, cell.y) - self.cells.min) * CELL_PX;
        let part = IRect::from_corners(corner + part.min, corner + part.max)
            .intersect(IRect::from_corners(IVec2::ZERO, size));
        for y in (part.min.y..part.max.y).filter(|_| !part.is_empty()) {
            let row = (size.y - 1 - y) * size.x;
            self.pixels[(row + part.min.x) as usize..(row + part.max.x) as usize].fill(pixel);
        }
    }
}

/// A line along one side of a cell, starting `from_px` inside it.
fn strip(side: Side, from_px: i32, width_px: i32) -> IRect {
    let (near, far) = (from_px, from_px + width_px);
    match side {
        Side::West => IRect::new(near, 0, far, CELL_PX),
        Side::South => IRect::new(0, near, CELL_PX, far),
        Side::East => IRect::new(CELL_PX - far, 0, CELL_PX - near, CELL_PX),
        Side::North => IRect::new(0, CELL_PX - far, CELL_PX, CELL_PX - near),
    }
}

#[cfg(test)]
mod tests {
    use gloam_sim::Placing;

    use super::*;
    use crate::tests::two_storeys;

    fn draw(
        level: &Level,
        spans: impl Iterator<Item = SpanId>,
        fixtures: &[(FixtureId, bool)],
        storey: u8,
    ) -> Drawing {
        let known = Knowledge { spans: spans.collect(), fixtures: fixtures.into() };
        Drawing::new(&gloam_content::embedded().unwrap(), level, &known, storey)
    }

    fn fit(level: &mut Level, id: &str) -> FixtureId {
        let content = gloam_content::embedded().unwrap();
        let row = content.fixtures.iter().position(|row| row.id == id).unwrap();
        let placing = Placing::new(
            gloam_sim::FixtureKind(row as u16),
            level.spans[0].cell,
            Fx::ZERO,
            Side::East,
        );
        let fixture = level.place(&content, placing).unwrap();
        level.link();
        fixture
    }

    #[test]
    fn a_fixture_is_drawn_in_its_own_colour_and_only_on_its_own_storey() {
        let mut level = two_storeys();
        let grate = [(fit(&mut level, "grate"), false)];
        let [below, above] = [0, 1].map(|storey| draw(&level, level.span_ids(), &grate, storey));
        let colour = below
            .legend
            .iter()
            .find(|(name, _)| name == "Grate")
            .unwrap()
            .1
            .to_srgba()
            .to_u8_array();
        assert!(below.pixels.contains(&colour) && !above.pixels.contains(&colour));
    }

    #[test]
    fn a_secret_door_that_nobody_has_found_looks_exactly_like_a_wall() {
        let (mut secret, mut walled) = (two_storeys(), two_storeys());
        fit(&mut secret, "secret_door");
        let beyond = secret.spans[0].cell.beside(Side::East);
        walled.spans.retain(|span| span.cell != beyond);
        walled.link();
        let [secret, walled, open] = [secret, walled, two_storeys()]
            .map(|level| draw(&level, [SpanId(0)].into_iter(), &[], 0).pixels);
        assert!(secret == walled && secret != open);
    }
}
