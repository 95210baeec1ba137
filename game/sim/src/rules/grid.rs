//! Finding the monsters near a point.

use crate::{ActionKind, Cell, Content, Fx, Level, MAX_CELLS, Monsters, Vec2};

/// How many touching monsters are found before any is visited.
const BATCH: usize = 64;

/// The living monsters, sorted by cell. Filling and emptying it touch only the cells in use.
pub(crate) struct Grid {
    cells: Vec<Stretch>,
    /// Each cell's monsters together, newest first.
    entries: Vec<Entry>,
    /// The cell of each row that is in the grid.
    places: Vec<(u16, u16)>,
    used_cells: Vec<u16>,
    widest: Fx,
}

/// Where a cell's entries are.
#[derive(Clone, Copy, Default)]
struct Stretch {
    start: u16,
    count: u16,
}

/// A monster's footprint.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    pub pos: Vec2,
    pub feet: Fx,
    pub radius: Fx,
    pub row: u16,
}

impl Grid {
    /// Forgets what it held, and takes in the monsters as they stand.
    pub fn fill(&mut self, monsters: &Monsters, content: &Content, level: &Level) {
        self.clear();
        self.cells.resize((level.width * level.height) as usize, Stretch::default());
        let columns = monsters.columns();
        for (row, (pos, action)) in (0..).zip(columns.pos.iter().zip(columns.action)) {
            let cell = level.cell_index(Cell::of(pos.xy()));
            if let Some(cell) = cell.filter(|_| !action.is(ActionKind::Dying)) {
                self.places.push((row, cell as u16));
                self.cells[cell].count += 1;
                if self.cells[cell].count == 1 {
                    self.used_cells.push(cell as u16);
                }
            }
        }
        // Each stretch starts at its end, and is filled backwards.
        let mut end = 0;
        for &cell in &self.used_cells {
            let stretch = &mut self.cells[usize::from(cell)];
            end += stretch.count;
            stretch.start = end;
        }
        self.entries.resize(self.entries.len().max(end.into()), Entry::default());
        for &(row, cell) in &self.places {
            let (at, start) = (usize::from(row), &mut self.cells[usize::from(cell)].start);
            let (pos, radius) = (columns.pos[at], content.monster(columns.kind[at]).radius);
            *start -= 1;
            self.entries[usize::from(*start)] = Entry { pos: pos.xy(), feet: pos.z, radius, row };
            self.widest = self.widest.max(radius);
        }
    }

    pub fn clear(&mut self) {
        for cell in self.used_cells.drain(..) {
            self.cells[usize::from(cell)] = Stretch::default();
        }
        self.places.clear();
        self.widest = Fx::ZERO;
    }

    /// Visits the monsters whose footprints touch a circle, newest first within each cell. It
    /// looks at no more than `most_per_cell` in a cell, which bounds the cost of a crush.
    #[inline]
    pub fn touching(
        &self,
        level: &Level,
        centre: Vec2,
        radius: Fx,
        most_per_cell: usize,
        mut visit: impl FnMut(&Entry),
    ) {
        let reach = Vec2::new(radius + self.widest, radius + self.widest);
        let (min, max) = (Cell::of(centre - reach), Cell::of(centre + reach));
        // Whether one touches is a coin toss, so they are gathered with no branch on it.
        let (mut batch, mut found) = ([0_u16; BATCH], 0);
        let mut flush =
            |batch: &[u16]| batch.iter().for_each(|&at| visit(&self.entries[usize::from(at)]));
        for y in min.y.max(0)..(max.y + 1).min(level.height) {
            for x in min.x.max(0)..(max.x + 1).min(level.width) {
                let Stretch { start, count } = self.cells[(y * level.width + x) as usize];
                let entries = &self.entries[start.into()..][..most_per_cell.min(count.into())];
                for (at, entry) in (start..).zip(entries) {
                    if found == BATCH {
                        flush(&batch[..std::mem::take(&mut found)]);
                    }
                    batch[found % BATCH] = at;
                    found += usize::from((entry.pos - centre).within(radius + entry.radius));
                }
            }
        }
        flush(&batch[..found]);
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self {
            cells: Vec::with_capacity(MAX_CELLS),
            entries: Vec::with_capacity(Monsters::CAPACITY),
            places: Vec::with_capacity(Monsters::CAPACITY),
            used_cells: Vec::with_capacity(MAX_CELLS),
            widest: Fx::ZERO,
        }
    }
}
