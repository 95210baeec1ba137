//! Draws one storey of the automap, in plain pixels.

use glam::ivec2;
use gloam_art::Rgb;
use gloam_sim::{
    Cell, Content, FixtureId, Fx, Ground, Level, Opener, STEP_HEIGHT, Side, Span, SpanId, Surface,
};

use super::{Knowledge, span_at};
use crate::palette::{INK, WAY};
use crate::{Rect, words};

pub(super) const CELL_PX: i32 = 10;
const WHOLE_CELL: Rect = Rect::new(0, 0, CELL_PX, CELL_PX);
const WALL: Rgb = Rgb::hex(0xe2dacc);
const LEDGE: Rgb = Rgb::hex(0x8c86a8);
const ROOM: Rgb = Rgb::hex(0x544e70);
const PASSAGE: Rgb = Rgb::hex(0x3e3a54);
const BRIDGE: Rgb = Rgb::hex(0x8a6c4a);
const WATER: Rgb = Rgb::hex(0x3468ac);
const LAVA: Rgb = Rgb::hex(0xbe421a);
const DROP: Rgb = Rgb::hex(0x142230);

/// What [`Look::Map`](crate::Look::Map) shows a part of: one storey, with north at the top.
#[derive(Clone, Debug)]
pub struct Automap {
    /// The part of a map of the whole level that it covers, in pixels. It is the same on every
    /// storey, and its rim is clear.
    pub bounds: Rect,
    /// Rows of sRGB and alpha, from the top.
    pub pixels: Vec<[u8; 4]>,
    pub(super) legend: Vec<(String, Rgb)>,
}

impl Automap {
    /// Draws a storey, as far as the party knows it.
    pub fn new(content: &Content, level: &Level, known: &Knowledge, storey: u8) -> Self {
        let bounds = bounds(level, known);
        let pixels = vec![[0; 4]; (bounds.width * bounds.height) as usize];
        Self { bounds, pixels, legend: Vec::new() }.drawn(content, level, known, storey)
    }

    /// Its bounds and its legend alone, which cost far less than its pixels.
    pub(super) fn outline(content: &Content, level: &Level, known: &Knowledge, storey: u8) -> Self {
        let blank = Self { bounds: bounds(level, known), pixels: Vec::new(), legend: Vec::new() };
        blank.drawn(content, level, known, storey)
    }

    fn is_outline(&self) -> bool {
        self.pixels.is_empty()
    }

    fn drawn(mut self, content: &Content, level: &Level, known: &Knowledge, storey: u8) -> Self {
        let spans = || known.spans.iter().map(|&span| level.span(span));
        let on_storey = |span: &&Span| span.storey == storey;
        let floor =
            level.spans.iter().filter(on_storey).map(|span| span.floor).min().unwrap_or(Fx::MAX);
        let is_drop = |span: &&Span| span.storey < storey && span.ceiling - Fx::ONE > floor;
        spans().filter(is_drop).for_each(|span| self.draw_drop(span.cell));
        spans().filter(on_storey).for_each(|span| self.draw_ground(span, floor));
        if !self.is_outline() {
            spans().filter(on_storey).for_each(|span| self.draw_edges(level, span));
        }
        self.draw_fixtures(content, level, known, storey);
        let exit = span_at(level, level.exit)
            .filter(|exit| spans().filter(on_storey).any(|span| span == *exit));
        if let Some(exit) = exit {
            self.fill(exit.cell, Rect::new(1, 1, 8, 8), WAY);
            self.fill(exit.cell, Rect::new(4, 4, 2, 2), INK);
            self.explain("exit", WAY);
        }
        self
    }

    /// A hole, or the open air beside a balcony.
    fn draw_drop(&mut self, cell: Cell) {
        self.fill(cell, WHOLE_CELL, DROP);
        self.fill(cell, Rect::new(4, 4, 2, 2), PASSAGE);
        self.explain("drop", DROP);
    }

    /// Higher ground is paler.
    fn draw_ground(&mut self, span: &Span, lowest: Fx) {
        let (colour, name) = match (span.surface, span.ground) {
            (Surface::Water, _) => (WATER, Some("water")),
            (Surface::Lava, _) => (LAVA, Some("lava")),
            (_, Ground::Bridge) => (BRIDGE, Some("bridge")),
            _ => (if span.room.is_some() { ROOM } else { PASSAGE }, None),
        };
        name.into_iter().for_each(|name| self.explain(name, colour));
        if self.is_outline() {
            return;
        }
        let height = (span.middle().z - lowest).to_num::<f32>().min(3.0);
        self.fill(span.cell, WHOLE_CELL, colour.mix(Rgb::WHITE, height.max(0.0) * 0.04));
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
            let open = beyond
                .iter()
                .filter(|other| span.floor < other.ceiling && other.floor < span.ceiling);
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
                if fixture.opener == Opener::Searcher && !self.is_outline() {
                    self.disguise(level, known, id);
                }
                continue;
            };
            let row = content.fixture(fixture.kind);
            let colour = Rgb(row.map_colour);
            let shape = match (fixture.is_barrier(), is_worked) {
                (true, false) => strip(fixture.side, -2, 4),
                (true, true) => strip(fixture.side, -1, 1),
                (false, false) => Rect::new(2, 2, 6, 6),
                (false, true) => Rect::new(4, 4, 3, 3),
            };
            fixture.cells().for_each(|cell| self.fill(cell, shape, colour));
            self.explain(&row.name, colour);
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

    fn explain(&mut self, name: &str, colour: Rgb) {
        if self.legend.iter().all(|(_, listed)| *listed != colour) {
            self.legend.push((words::capitalised(name), colour));
        }
    }

    /// Colours a part of a cell, measured in pixels from its south-west corner.
    fn fill(&mut self, cell: Cell, part: Rect, Rgb([red, green, blue]): Rgb) {
        let (left, top) = (cell.x * CELL_PX + part.x, -cell.y * CELL_PX - part.bottom());
        let rect = Rect { x: left, y: top, ..part };
        if self.is_outline() || !self.bounds.holds(rect) {
            return;
        }
        for y in rect.y..rect.bottom() {
            let first = (y - self.bounds.y) * self.bounds.width + rect.x - self.bounds.x;
            self.pixels[first as usize..][..rect.width as usize].fill([red, green, blue, u8::MAX]);
        }
    }
}

/// The pixels of all the cells that are known, and of one more all round.
fn bounds(level: &Level, known: &Knowledge) -> Rect {
    let cells = known.spans.iter().map(|&span| level.span(span).cell);
    let corners = cells.map(|cell| [ivec2(cell.x, -cell.y - 1); 2]);
    let [low, high] =
        corners.reduce(|all, it| [all[0].min(it[0]), all[1].max(it[1])]).unwrap_or_default();
    let (corner, size) = ((low - 1) * CELL_PX, (high - low + 3) * CELL_PX);
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// A line along one side of a cell, starting `from_px` inside it.
fn strip(side: Side, from_px: i32, width_px: i32) -> Rect {
    let opposite_px = CELL_PX - from_px - width_px;
    match side {
        Side::West => Rect::new(from_px, 0, width_px, CELL_PX),
        Side::South => Rect::new(0, from_px, CELL_PX, width_px),
        Side::East => Rect::new(opposite_px, 0, width_px, CELL_PX),
        Side::North => Rect::new(0, opposite_px, CELL_PX, width_px),
    }
}

#[cfg(test)]
mod tests {
    use gloam_sim::{Placing, cm};

    use super::*;

    fn two_storeys() -> Level {
        let mut level = Level::default();
        level.begin(8, 3);
        for cell in (1..7).map(|x| Cell::new(x, 1)) {
            level.spans.push(Span::new(cell, Fx::ZERO, cm(290), Ground::Room));
            level.spans.push(Span { storey: 1, ..Span::new(cell, cm(310), cm(600), Ground::Room) });
        }
        level.link();
        level
    }

    fn draw(
        level: &Level,
        spans: impl Iterator<Item = SpanId>,
        fixtures: &[(FixtureId, bool)],
        storey: u8,
    ) -> Automap {
        let known = Knowledge { spans: spans.collect(), fixtures: fixtures.into() };
        Automap::new(&gloam_content::embedded().unwrap(), level, &known, storey)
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
        let Rgb([red, green, blue]) = below.legend.iter().find(|it| it.0 == "Grate").unwrap().1;
        let colour = [red, green, blue, u8::MAX];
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
