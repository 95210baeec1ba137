//! Finding the monsters near a point.

use crate::{ActionKind, Body, Cell, Content, Fx, Hero, Level, MAX_CELLS, Monsters, Vec2};

/// How many touching monsters are found before any is visited.
const BATCH: usize = 64;
/// A body heeds this many monsters in each cell. As 16-bit numbers they fill a vector register.
pub(super) const NEIGHBOURS_PER_CELL: usize = 8;
/// The grid keeps lengths in 128ths of a metre, in 16 bits that wrap. Only their differences count.
const ROUGH_SHIFT: u32 = 9;

/// The living monsters, sorted by cell. Filling and emptying it touch only the cells in use.
pub(crate) struct Grid {
    cells: Vec<Stretch>,
    /// The row, x, y, z and radius of each monster, a cell's together and newest first. Each has
    /// room to read a cell's fill of neighbours from anywhere.
    columns: [Vec<i16>; 5],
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
        let length = self.columns[0].len().max(usize::from(end) + NEIGHBOURS_PER_CELL);
        self.columns.iter_mut().for_each(|column| column.resize(length, 0));
        let [rows, xs, ys, zs, radii] = self.columns.each_mut().map(|column| &mut column[..length]);
        for &(row, cell) in &self.places {
            let (at, start) = (usize::from(row), &mut self.cells[usize::from(cell)].start);
            let (pos, radius) = (columns.pos[at], content.monster(columns.kind[at]).radius);
            *start -= 1;
            let to = usize::from(*start);
            (rows[to], radii[to]) = (row as i16, rough(radius));
            (xs[to], ys[to], zs[to]) = (rough(pos.x), rough(pos.y), rough(pos.z));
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

    /// Visits the row of each monster whose footprint touches a circle, and of a few that nearly do,
    /// newest first within each cell. It looks at no more than `most_per_cell` in a cell.
    #[inline]
    pub fn touching(
        &self,
        level: &Level,
        centre: Vec2,
        radius: Fx,
        most_per_cell: usize,
        mut visit: impl FnMut(usize),
    ) {
        let [rows, xs, ys, _, radii] = &self.columns;
        // Rounding can lose one from each radius, and add one to the gap along each axis.
        let (x, y, reach) = (rough(centre.x), rough(centre.y), rough(radius) + 4);
        let square = |length: i16| i64::from(length).pow(2);
        // Whether one touches is a coin toss, so they are gathered with no branch on it.
        let (mut batch, mut found) = ([0; BATCH], 0);
        let mut flush = |batch: &[i16]| batch.iter().for_each(|&row| visit(row as usize));
        self.for_each_cell_near(level, centre, radius, |Stretch { start, count }| {
            for at in (usize::from(start)..).take(most_per_cell.min(count.into())) {
                if found == BATCH {
                    flush(&batch[..std::mem::take(&mut found)]);
                }
                batch[found % BATCH] = rows[at];
                let gap = square(xs[at].wrapping_sub(x)) + square(ys[at].wrapping_sub(y));
                found += usize::from(gap <= square(radii[at] + reach));
            }
        });
        flush(&batch[..found]);
    }

    /// The steps that would take a monster out of each neighbour on its storey, added up.
    ///
    /// It has no branch, division or wide number, so that a cell's neighbours are done at once in
    /// one vector register. For that, each step is along one of twelve directions.
    #[inline]
    pub fn overlaps(&self, level: &Level, row: usize, body: Body) -> Vec2 {
        let [x, y, z] = [body.pos.x, body.pos.y, body.pos.z].map(rough);
        let (row, radius) = (row as i16, rough(body.radius));
        let (below, above) = (-rough(Hero::HEIGHT), rough(body.height));
        let [mut sums_x, mut sums_y] = [[0_i16; NEIGHBOURS_PER_CELL]; 2];
        self.for_each_cell_near(level, body.pos.xy(), body.radius, |Stretch { start, count }| {
            let [rows, xs, ys, zs, radii] = &self.columns;
            let lanes = |column: &[i16]| -> [i16; NEIGHBOURS_PER_CELL] {
                column[start.into()..].first_chunk().copied().unwrap_or_default()
            };
            let [rows, xs, ys, zs, radii] =
                [lanes(rows), lanes(xs), lanes(ys), lanes(zs), lanes(radii)];
            for lane in 0..NEIGHBOURS_PER_CELL {
                let (order, rise) = (row.wrapping_sub(rows[lane]), zs[lane].wrapping_sub(z));
                let counts = ((lane as i16) < count as i16)
                    & (order != 0)
                    & (below <= rise)
                    & (rise < above);
                let away = [x.wrapping_sub(xs[lane]), y.wrapping_sub(ys[lane])];
                let clear = if counts { radius.wrapping_add(radii[lane]) } else { 0 };
                let [step_x, step_y] = step_apart(away, clear, order);
                sums_x[lane] = sums_x[lane].wrapping_add(step_x);
                sums_y[lane] = sums_y[lane].wrapping_add(step_y);
            }
        });
        let total = |sums: [i16; NEIGHBOURS_PER_CELL]| {
            Fx::from_bits(i32::from(sums.into_iter().fold(0, i16::wrapping_add)) << ROUGH_SHIFT)
        };
        Vec2::new(total(sums_x), total(sums_y))
    }

    #[inline(always)]
    fn for_each_cell_near(
        &self,
        level: &Level,
        centre: Vec2,
        radius: Fx,
        mut visit: impl FnMut(Stretch),
    ) {
        let reach = Vec2::new(radius + self.widest, radius + self.widest);
        let (min, max) = (Cell::of(centre - reach), Cell::of(centre + reach));
        for y in min.y.max(0)..(max.y + 1).min(level.height) {
            for x in min.x.max(0)..(max.x + 1).min(level.width) {
                visit(self.cells[(y * level.width + x) as usize]);
            }
        }
    }
}

/// The step that would make `away` about `clear` long. Two bodies on one line part by their `order`.
#[inline(always)]
fn step_apart(away: [i16; 2], clear: i16, order: i16) -> [i16; 2] {
    let [x, y] = [away[0].wrapping_abs(), away[1].wrapping_abs()];
    // Within 7% of the true length, and much cheaper than a square root.
    let length = x.max(y).wrapping_mul(15).wrapping_add(x.min(y).wrapping_mul(7)) >> 4;
    let depth = if clear > 0 { clear.wrapping_sub(length).max(0) } else { 0 };
    let part = |along: i16, size: i16, other: i16| {
        let step = if size > other << 1 { depth } else { depth.wrapping_mul(3) >> 2 };
        let step = if other > size << 1 { depth >> 3 } else { step };
        let sign = if along == 0 { order } else { along };
        if sign < 0 { step.wrapping_neg() } else { step }
    };
    [part(away[0], x, y), part(away[1], y, x)]
}

#[inline]
fn rough(length: Fx) -> i16 {
    (length.to_bits() >> ROUGH_SHIFT) as i16
}

impl Default for Grid {
    fn default() -> Self {
        Self {
            cells: Vec::with_capacity(MAX_CELLS),
            columns: [Monsters::CAPACITY + NEIGHBOURS_PER_CELL; 5].map(Vec::with_capacity),
            places: Vec::with_capacity(Monsters::CAPACITY),
            used_cells: Vec::with_capacity(MAX_CELLS),
            widest: Fx::ZERO,
        }
    }
}
