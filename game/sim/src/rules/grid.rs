//! Finding the monsters near a point.

use crate::level::RESERVED_CELLS;
use crate::{ActionKind, Cell, Content, Fx, Level, Monsters, Vec2};

const END: u16 = u16::MAX;

/// The living monsters, chained by cell. Filling and emptying it touch only the cells in use.
pub(crate) struct Grid {
    /// Each cell's newest monster, as its row.
    heads: Vec<u16>,
    /// One for each row of the pool.
    entries: Vec<Entry>,
    used_cells: Vec<u16>,
    widest: Fx,
}

/// A monster's footprint.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub pos: Vec2,
    pub radius: Fx,
    pub row: u16,
    next: u16,
}

impl Grid {
    /// Forgets what it held, and takes in the monsters as they stand.
    pub fn fill(&mut self, monsters: &Monsters, content: &Content, level: &Level) {
        self.clear();
        self.heads.resize((level.width * level.height) as usize, END);
        let columns = monsters.columns();
        let rows =
            columns.pos.iter().zip(columns.kind).zip(columns.action).zip(0..monsters.len() as u16);
        self.entries.extend(rows.map(|(((pos, &kind), action), row)| {
            let (pos, radius, mut next) = (pos.xy(), content.monster(kind).radius, END);
            if !action.is(ActionKind::Dying)
                && let Some(cell) = level.cell_index(Cell::of(pos))
            {
                next = std::mem::replace(&mut self.heads[cell], row);
                if next == END {
                    self.used_cells.push(cell as u16);
                }
                self.widest = self.widest.max(radius);
            }
            Entry { pos, radius, row, next }
        }));
    }

    pub fn clear(&mut self) {
        for cell in self.used_cells.drain(..) {
            self.heads[usize::from(cell)] = END;
        }
        self.entries.clear();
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
        for y in min.y.max(0)..(max.y + 1).min(level.height) {
            for x in min.x.max(0)..(max.x + 1).min(level.width) {
                let mut at = self.heads[(y * level.width + x) as usize];
                for _ in 0..most_per_cell {
                    let Some(entry) = self.entries.get(usize::from(at)) else { break };
                    if (entry.pos - centre).within(radius + entry.radius) {
                        visit(entry);
                    }
                    at = entry.next;
                }
            }
        }
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self {
            heads: Vec::with_capacity(RESERVED_CELLS),
            entries: Vec::with_capacity(Monsters::CAPACITY),
            used_cells: Vec::with_capacity(RESERVED_CELLS),
            widest: Fx::ZERO,
        }
    }
}
