//! The monsters, sorted by cell.

use crate::{ActionKind, Area, Body, Cell, Content, Fx, Hero, MAX_CELLS, Monsters, Vec2, cm};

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

/// What a monster's neighbours do to it.
pub(super) struct Press {
    /// The steps that would take it out of each, added up.
    pub overlaps: Vec2,
    /// How far it is into those that stand in its way, added up.
    pub ahead: Fx,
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

    /// What the neighbours on its storey do to a monster that is walking along `stride`.
    ///
    /// It has no branch, division or wide number, so that a cell's neighbours are done at once in
    /// one vector register. For that, each step is along one of twelve directions.
    #[inline]
    pub(super) fn press(&self, row: usize, body: Body, stride: Vec2) -> Press {
        let [x, y, z] = [body.pos.x, body.pos.y, body.pos.z].map(rough);
        let (row, radius) = (row as i16, rough(body.radius));
        let (below, above) = (-rough(Hero::HEIGHT), rough(body.height));
        let [way_x, way_y] = compass(stride);
        let [mut sums_x, mut sums_y, mut ahead] = [[0_i16; LANES]; 3];
        self.for_each_cell_near(body.pos.xy(), body.radius, |Stretch { start, count }| {
            let lanes = |column: &[i16; ENTRIES + LANES]| -> [i16; LANES] {
                column[usize::from(start) % ENTRIES..].first_chunk().copied().unwrap_or_default()
            };
            let [rows, xs, ys, zs, radii] = &*self.columns;
            let [rows, xs, ys, zs, radii] =
                [lanes(rows), lanes(xs), lanes(ys), lanes(zs), lanes(radii)];
            for lane in 0..LANES {
                let (order, rise) = (row.wrapping_sub(rows[lane]), zs[lane].wrapping_sub(z));
                let counts = ((lane as i16) < count as i16)
                    & (order != 0)
                    & (below <= rise)
                    & (rise < above);
                let away = [x.wrapping_sub(xs[lane]), y.wrapping_sub(ys[lane])];
                let clear = if counts { radius.wrapping_add(radii[lane]) } else { 0 };
                let [step_x, step_y] = step_apart(away, clear, order);
                let along = step_x.wrapping_mul(way_x).wrapping_add(step_y.wrapping_mul(way_y));
                sums_x[lane] = sums_x[lane].wrapping_add(step_x);
                sums_y[lane] = sums_y[lane].wrapping_add(step_y);
                ahead[lane] = ahead[lane].wrapping_sub(along.min(0) >> 2);
            }
        });
        let total = |sums: [i16; LANES]| {
            Fx::from_bits(i32::from(sums.into_iter().fold(0, i16::wrapping_add)) << ROUGH_SHIFT)
        };
        Press { overlaps: Vec2::new(total(sums_x), total(sums_y)), ahead: total(ahead) }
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

/// The nearest of eight directions, about four long.
#[inline(always)]
fn compass(way: Vec2) -> [i16; 2] {
    let part = |along: Fx, other: Fx| {
        let size = if along.abs() > other.abs() * 2 { 4 } else { 3 };
        let size = if other.abs() > along.abs() * 2 { 0 } else { size };
        size * along.to_bits().signum() as i16
    };
    [part(way.x, way.y), part(way.y, way.x)]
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
