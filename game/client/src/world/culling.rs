//! Works out which cells each pane can see, so that rooms behind walls cost nothing.

use std::f32::consts::TAU;

use bevy::{camera::visibility::RenderLayers, prelude::*};
use gloam_sim::{Area, Cell, Level};

use crate::{
    Step,
    panes::{Eye, Pane},
    session::Floor,
    space::{CELL_M, cell_at},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Seen>()
        .add_systems(Update, (look_around, hide_chunks).chain().in_set(Step::Cull));
}

/// The fog is opaque beyond this.
const SIGHT_M: f32 = 50.0;
/// Enough that neighbouring rays end less than a cell apart.
const RAYS: u16 = 200;
const CHUNK_CELLS: i32 = 4;

/// A square of cells whose stonework and props are one mesh.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Chunk(i32, i32);

impl Chunk {
    pub fn at(place: Vec3) -> Self {
        let cell = cell_at(place);
        Self(cell.x.div_euclid(CHUNK_CELLS), cell.y.div_euclid(CHUNK_CELLS))
    }

    fn area(self) -> Area {
        let min = Cell::new(self.0 * CHUNK_CELLS, self.1 * CHUNK_CELLS);
        Area { min, max: Cell::new(min.x + CHUNK_CELLS - 1, min.y + CHUNK_CELLS - 1) }
    }
}

/// For each cell, a bit for each pane that might see it. It errs towards seeing.
#[derive(Resource, Default)]
pub struct Seen {
    width: i32,
    panes: Vec<u8>,
}

impl Seen {
    /// Whether any pane might see a place.
    pub fn contains(&self, place: Vec3) -> bool {
        self.panes_seeing(cell_at(place)) != 0
    }

    fn panes_seeing(&self, cell: Cell) -> u8 {
        self.index(cell).map_or(0, |index| self.panes[index])
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let index = usize::try_from(cell.y * self.width + cell.x).ok()?;
        ((0..self.width).contains(&cell.x) && index < self.panes.len()).then_some(index)
    }

    /// Marks each open cell along a ray, and its neighbours for what the next ray misses.
    fn cast(&mut self, level: &Level, from: Vec3, direction: Vec3, pane: usize) {
        const STEP_M: f32 = CELL_M / 2.0;
        let cells = (0..(SIGHT_M / STEP_M) as u16)
            .map(|step| cell_at(from + direction * f32::from(step) * STEP_M));
        let is_solid = |cell: &Cell| level.spans_at(*cell).is_empty();
        // A free camera can start inside stone.
        for cell in cells.skip_while(is_solid).take_while(|cell| !is_solid(cell)) {
            for near in (Area { min: cell, max: cell }).inset(-1).cells() {
                if let Some(index) = self.index(near) {
                    self.panes[index] |= 1 << pane;
                }
            }
        }
    }
}

fn look_around(floor: Res<Floor>, panes: Query<(&Pane, &Eye)>, mut seen: ResMut<Seen>) {
    let level = &floor.level;
    seen.width = level.width;
    seen.panes.clear();
    seen.panes.resize((level.width * level.height) as usize, 0);
    for (pane, eye) in &panes {
        for ray in 0..RAYS {
            let (sine, cosine) = (f32::from(ray) / f32::from(RAYS) * TAU).sin_cos();
            seen.cast(level, eye.0.translation, vec3(cosine, 0.0, sine), pane.index);
        }
    }
}

fn hide_chunks(
    seen: Res<Seen>,
    panes: Query<&Pane>,
    mut chunks: Query<(&Chunk, &mut RenderLayers)>,
) {
    for (chunk, mut layers) in &mut chunks {
        let seeing = chunk.area().cells().fold(0, |seeing, cell| seeing | seen.panes_seeing(cell));
        layers.set_if_neq(
            panes.iter().filter(|pane| seeing & 1 << pane.index != 0).map(Pane::layer).collect(),
        );
    }
}
