//! The monsters, sorted by cell.

mod press;

pub(super) use press::Press;

use crate::{ActionKind, Area, Cell, Content, Fx, MAX_CELLS, Monsters, Vec2, cm};

/// How many touching monsters are found before any is visited.
const BATCH: usize = 64;
/// A body heeds this many monsters in each cell. As 16-bit numbers they fill a vector register.
const LANES: usize = 8;
/// The grid keeps lengths in 128ths of a metre, in 16 bits that wrap. Only their differences count.
const ROUGH_SHIFT: u32 = 9;
/// A monster reaches no further than this out of the cells that it is entered in, so that one giant
/// does not widen every search.
const OVERHANG: Fx = cm(40);
/// A wide monster is entered in up to four cells. A power of two, so that no place is out of bounds.
const ENTRIES: usize = 4 * Monsters::CAPACITY;
/// Past so many monsters that have jumped, the grid is given up for the rest of the tick.
const MOST_STRAYS: usize = 64;

/// The monsters as they stood when the crowd's phase began. It is emptied before any of them moves
/// or is removed, and filling and emptying it touch only the cells in use.
pub(crate) struct Grid {
    cells: Box<[Stretch; MAX_CELLS]>,
    /// The row, x, y, z and radius of each entry, a cell's together and oldest first.
    columns: Box<[[i16; ENTRIES + LANES]; 5]>,
    places: Box<[Place; ENTRIES]>,
    /// The cells that have entries, and how many of them there are.
    used: (Box<[u16; ENTRIES]>, usize),
    rows: usize,
    strays: Vec<u16>,
}

/// Where a cell's entries are.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Stretch {
    start: u16,
    count: u16,
}

/// An entry that is waiting to be sorted.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Place {
    row: u16,
    cell: u16,
    /// How many came before it in its cell.
    rank: u16,
    radius: i16,
}

impl Grid {
    /// Forgets what it held, and takes in the living monsters as they stand.
    pub fn fill(&mut self, monsters: &Monsters, content: &Content) {
        self.clear();
        let entries = self.count(monsters, content);
        let mut start = 0_u16;
        for &cell in &self.used.0[..self.used.1] {
            let stretch = &mut self.cells[usize::from(cell) % MAX_CELLS];
            (stretch.start, start) = (start, start.wrapping_add(stretch.count));
        }
        let ([rows, xs, ys, zs, radii], places) = (&mut *self.columns, monsters.columns().pos);
        for &Place { row, cell, rank, radius } in &self.places[..entries] {
            let start = self.cells[usize::from(cell) % MAX_CELLS].start;
            let (to, pos) = (usize::from(start + rank) % ENTRIES, places[usize::from(row)]);
            (rows[to], radii[to]) = (row as i16, radius);
            (xs[to], ys[to], zs[to]) = (rough(pos.x), rough(pos.y), rough(pos.z));
        }
        self.rows = monsters.len();
    }

    /// Lists the entries, counts those of each cell, and says how many there are in all.
    fn count(&mut self, monsters: &Monsters, content: &Content) -> usize {
        let (cells, places, used) = (&mut *self.cells, &mut *self.places, &mut *self.used.0);
        let (mut entries, mut used_cells) = (0, 0);
        let mut enter = |row: usize, cell: Cell, radius: Fx| {
            let (cell, count) = (cell.key() as u16, &mut cells[cell.key()].count);
            let (row, radius) = (row as u16, rough(radius));
            places[entries % ENTRIES] = Place { row, cell, rank: *count, radius };
            // Whether a cell is new is a coin toss, so there is no branch on it.
            used[used_cells % ENTRIES] = cell;
            (entries, used_cells) = (entries + 1, used_cells + usize::from(*count == 0));
            *count += 1;
        };
        for (row, monster) in monsters.iter().enumerate() {
            let (pos, radius) = (monster.pos.xy(), content.monster(monster.kind).radius);
            if monster.action.is(ActionKind::Dying) {
                continue;
            }
            if radius <= OVERHANG {
                enter(row, Cell::of(pos), radius);
            } else {
                Area::around(pos, radius - OVERHANG).cells().for_each(|it| enter(row, it, radius));
            }
        }
        self.used.1 = used_cells;
        entries
    }

    pub fn clear(&mut self) {
        for &cell in &self.used.0[..std::mem::take(&mut self.used.1)] {
            self.cells[usize::from(cell) % MAX_CELLS].count = 0;
        }
        self.rows = 0;
        self.strays.clear();
    }

    /// How many of the pool's rows it has taken in. Later ones were spawned since.
    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn is_empty(&self) -> bool {
        self.rows == 0
    }

    /// How many monsters are entered in a cell.
    #[inline]
    pub(super) fn count_in(&self, cell: Cell) -> i32 {
        self.cells[cell.key()].count.into()
    }

    /// Hears that a monster has jumped to another place, so that every search looks at it.
    pub fn note_jump(&mut self, row: usize) {
        if self.strays.len() == MOST_STRAYS {
            self.clear();
        } else if row < self.rows {
            self.strays.push(row as u16);
        }
    }

    /// Visits the row of each monster whose footprint touches a circle, and of a few that do not.
    #[inline]
    pub fn near(&self, centre: Vec2, radius: Fx, mut visit: impl FnMut(usize)) {
        if self.is_empty() {
            return;
        }
        let [rows, xs, ys, _, radii] = &*self.columns;
        // Rounding can lose one from each radius, and add one to the gap along each axis.
        let (x, y, reach) =
            (rough(centre.x), rough(centre.y), (radius.to_bits() >> ROUGH_SHIFT) + 4);
        let square = |length: i32| i64::from(length).pow(2);
        // Whether one touches is a coin toss, so they are gathered with no branch on it.
        let (mut batch, mut found) = ([0; BATCH], 0);
        let mut flush = |batch: &[u16]| batch.iter().for_each(|&row| visit(row.into()));
        self.for_each_cell_near(centre, radius, |Stretch { start, count }| {
            for at in (usize::from(start)..).take(count.into()).map(|at| at % ENTRIES) {
                if found == BATCH {
                    flush(&batch[..std::mem::take(&mut found)]);
                }
                batch[found % BATCH] = rows[at] as u16;
                let [along_x, along_y] = [xs[at].wrapping_sub(x), ys[at].wrapping_sub(y)];
                let gap = square(along_x.into()) + square(along_y.into());
                found += usize::from(gap <= square(i32::from(radii[at]) + reach));
            }
        });
        flush(&batch[..found]);
        flush(&self.strays);
    }

    #[inline(always)]
    fn for_each_cell_near(&self, centre: Vec2, radius: Fx, mut visit: impl FnMut(Stretch)) {
        let Area { min, max } = Area::around(centre, radius + OVERHANG);
        for y in min.y..max.y + 1 {
            for x in min.x..max.x + 1 {
                visit(self.cells[Cell::new(x, y).key()]);
            }
        }
    }
}

#[inline]
fn rough(length: Fx) -> i16 {
    (length.to_bits() >> ROUGH_SHIFT) as i16
}

impl Default for Grid {
    fn default() -> Self {
        Self {
            cells: bytemuck::zeroed_box(),
            columns: bytemuck::zeroed_box(),
            places: bytemuck::zeroed_box(),
            used: (bytemuck::zeroed_box(), 0),
            rows: 0,
            strays: Vec::with_capacity(MOST_STRAYS),
        }
    }
}
