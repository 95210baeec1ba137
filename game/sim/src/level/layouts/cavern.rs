//! The `cavern` layout: noise that a cellular automaton settles into a cave.
//!
//! The widest places become its rooms. The floor rolls in low steps down to pools, and the roof
//! climbs with the distance from the walls.

use super::annex;
use super::fitting::id;
use super::geometry::{Noise, Spot, distance_squared};
use super::interiors::LEDGE;
use super::lots::any_of;
use super::site::{MIDDLE, POOL_DEPTH, Site, space};
use crate::list::List;
use crate::{Area, Cell, Fx, Ground, Rng, Role, Side, Span, Surface, cm};

const WIDTH: i32 = 46;
const HEIGHT: i32 = 38;
const CELLS: usize = (WIDTH * HEIGHT) as usize;
const MAP: Area = Area { min: Cell::new(0, 0), max: Cell::new(WIDTH - 1, HEIGHT - 1) };
const ORIGIN: Spot = Spot::ground(Cell::new(MIDDLE.cell.x - WIDTH / 2, MIDDLE.cell.y - HEIGHT / 2));

const OPEN_PERCENT: u32 = 53;
const GENERATIONS: usize = 4;
/// The automaton is run again, up to so many times, while the cave is smaller than this.
const TRIES: usize = 6;
const LEAST_CELLS: usize = 620;

const MOST_GROTTOES: usize = 12;
const LEAST_GROTTOES: usize = 7;
const GROTTO_SPACING: i32 = 8;
const GROTTO_REACH: u8 = 5;

/// Ground below this share of the hills' height is under water.
const SHORE_PERCENT: i32 = 28;
const PERCENT_PER_STEP: i32 = 15;
const STEP: Fx = cm(30);

pub(super) fn dig(site: &mut Site) -> Option<()> {
    let cave = (0..TRIES).find_map(|_| Cave::grow(&mut site.rng))?;
    let is_edge = |&cell: &Cell| Side::ALL.iter().any(|&side| !cave.has(cell.beside(side)));
    let from_walls = cave.spread(cave.cells().filter(is_edge));
    let hearts = widest_places(&cave, &from_walls);
    if hearts.len() < LEAST_GROTTOES {
        return None;
    }
    hollow_out(site, &cave, &hearts, &from_walls);
    let furthest =
        |walks: &Walks| hearts.iter().copied().max_by_key(|&heart| walks.at(heart).steps);
    let last = furthest(&cave.spread([hearts[0]].into_iter()))?;
    let from_exit = cave.spread([last].into_iter());
    let first = furthest(&from_exit)?;
    drain(site, on_site(last));
    site.exit_at(on_site(last));
    for &heart in hearts.iter().filter(|&&heart| heart != last && from_walls.at(heart).steps >= 3) {
        raise_crag(site, on_site(heart));
    }
    let far = from_exit.at(first).steps / 4 * 3;
    annex::add_porch(site, |span| {
        let (x, y) = ORIGIN.offset_to(Spot::of(span));
        from_exit.at(Cell::new(x, y)).steps >= far
    })
}

fn on_site(cell: Cell) -> Spot {
    ORIGIN.shifted(cell.x, cell.y)
}

/// Which cells are open: a row a word, and a column a bit.
struct Cave([u64; HEIGHT as usize]);

impl Cave {
    /// One connected cave, if the automaton leaves one that is big enough.
    fn grow(rng: &mut Rng) -> Option<Self> {
        let mut cave = Self::from_fn(|_| rng.chance(OPEN_PERCENT));
        for _ in 0..GENERATIONS {
            cave = Self::from_fn(|cell| cave.open_around(cell) >= 5);
        }
        let seed = cave.cells().min_by_key(|&cell| distance_squared(cell, MAP.middle()))?;
        let walks = cave.spread([seed].into_iter());
        let cave = Self::from_fn(|cell| walks.at(cell).steps != UNREACHED);
        (cave.cells().count() >= LEAST_CELLS).then_some(cave)
    }

    /// The rim stays rock, so that no cell's neighbour is off the map.
    fn from_fn(mut is_open: impl FnMut(Cell) -> bool) -> Self {
        let mut rows = [0; HEIGHT as usize];
        for cell in MAP.inset(1).cells() {
            rows[cell.y as usize] |= u64::from(is_open(cell)) << cell.x;
        }
        Self(rows)
    }

    fn has(&self, cell: Cell) -> bool {
        self.0[cell.y as usize] >> cell.x & 1 != 0
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        MAP.cells().filter(|&cell| self.has(cell))
    }

    /// How many of a cell and its eight neighbours are open.
    fn open_around(&self, Cell { x, y }: Cell) -> u32 {
        let rows = &self.0[y as usize - 1..=y as usize + 1];
        rows.iter().fold(0, |bits, row| bits << 3 | row >> (x - 1) & 0b111).count_ones()
    }

    /// How far each cell is from the nearest of some sources, through the cave.
    fn spread(&self, sources: impl Iterator<Item = Cell>) -> Walks {
        let mut walks = Walks([Walk { steps: UNREACHED, source: 0 }; CELLS]);
        let mut queue: List<Cell, CELLS> = sources.collect();
        for (number, &cell) in queue.iter().enumerate() {
            walks.0[Walks::place(cell)] = Walk { steps: 0, source: number as u16 };
        }
        let mut searched = 0;
        while let Some(&cell) = queue.get(searched) {
            let here = walks.at(cell);
            for next in Side::ALL.map(|side| cell.beside(side)) {
                if self.has(next) && walks.at(next).steps == UNREACHED {
                    let steps = (here.steps + 1).min(UNREACHED - 1);
                    walks.0[Walks::place(next)] = Walk { steps, ..here };
                    queue.push(next);
                }
            }
            searched += 1;
        }
        walks
    }
}

const UNREACHED: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Walk {
    steps: u8,
    source: u16,
}

struct Walks([Walk; CELLS]);

impl Walks {
    fn place(cell: Cell) -> usize {
        (cell.y * WIDTH + cell.x) as usize
    }

    fn at(&self, cell: Cell) -> Walk {
        self.0[Self::place(cell)]
    }
}

/// The cells furthest from any wall, widest first, and none near another.
fn widest_places(cave: &Cave, from_walls: &Walks) -> List<Cell, MOST_GROTTOES> {
    let mut hearts = List::new();
    let widest = cave.cells().map(|cell| from_walls.at(cell).steps).max().unwrap_or(0);
    for steps in (2..=widest).rev() {
        for cell in cave.cells().filter(|&cell| from_walls.at(cell).steps == steps) {
            if hearts.iter().all(|&heart| distance_squared(heart, cell) >= GROTTO_SPACING.pow(2)) {
                hearts.push(cell);
            }
        }
    }
    hearts
}

fn hollow_out(site: &mut Site, cave: &Cave, hearts: &[Cell], from_walls: &Walks) {
    let (hills, roof) = (Noise::new(7, &mut site.rng), Noise::new(3, &mut site.rng));
    let floor_at = |cell| match hills.percent_at(cell) - SHORE_PERCENT {
        ..0 => -POOL_DEPTH,
        above => STEP * (above / PERCENT_PER_STEP),
    };
    for &heart in hearts {
        site.add_room(Role::Plain, floor_at(heart), cm(400));
    }
    let from_hearts = cave.spread(hearts.iter().copied());
    for cell in cave.cells() {
        let (floor, walk) = (floor_at(cell), from_hearts.at(cell));
        let dome = cm(90) * i32::from(from_walls.at(cell).steps.min(4));
        let height = cm(360) + dome + cm(30) * (roof.percent_at(cell) / 34);
        let surface = if floor < Fx::ZERO { Surface::Water } else { Surface::Dry };
        let room = (walk.steps <= GROTTO_REACH).then_some(walk.source as u8);
        site.dig([on_site(cell)], Span { surface, room, ..space(floor, height, Ground::Rock) });
    }
}

/// Lifts a spot and its neighbours out of any water.
fn drain(site: &mut Site, middle: Spot) {
    site.change(middle.square(1), |span| {
        (span.floor, span.surface) = (span.floor.max(Fx::ZERO), Surface::Dry);
    });
}

/// A flat-topped rock that takes a jump, which may have a chest on it.
fn raise_crag(site: &mut Site, corner: Spot) {
    let corner = corner.facing(any_of(&Side::ALL, &mut site.rng));
    let top = site.point(corner.spot).z + LEDGE;
    site.change(corner.patch(0..=1, 0..=1), |span| {
        (span.floor, span.surface, span.keep_clear) = (top, Surface::Dry, true);
    });
    if site.rng.chance(35) {
        site.fit(id::CHEST, corner.turned_round());
    }
}
