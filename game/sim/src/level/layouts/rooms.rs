//! The `rooms` layout: the map is cut into plots, each plot holds a room, and corridors join them.
//!
//! Cuts leave a lane one cell wide between plots, and rooms keep a wall's width from the lanes.
//! Corridors leave rooms only on even rows or columns, so two never run side by side.

use super::furnish;
use crate::{
    Angle, Area, Cell, Content, Fx, Ground, Level, Placing, Rng, Role, Room, RoomKind, Side, Span,
    cm,
};

const WIDTH: i32 = 35;
const HEIGHT: i32 = 29;
pub(super) const CELLS: usize = (WIDTH * HEIGHT) as usize;
const MAP: Area = Area { min: Cell::new(0, 0), max: Cell::new(WIDTH - 1, HEIGHT - 1) };

const MIN_PLOT: i32 = 6;
const MAX_PLOT: i32 = 2 * MIN_PLOT + 1;
const MIN_ROOM: i32 = MIN_PLOT - 2;
pub(super) const MAX_ROOMS: usize =
    ((WIDTH + 1) / (MIN_PLOT + 1) * ((HEIGHT + 1) / (MIN_PLOT + 1))) as usize;
/// Plots that touch form a planar graph, which has fewer than three edges a node.
const MAX_BORDERS: usize = 3 * MAX_ROOMS;

const CORRIDOR_CEILING: Fx = cm(320);
const LOOPS: usize = 2;
const DOOR_PERCENT: u32 = 45;

/// Fills an emptied level with its spans, rooms, doors, torches, start and exit.
pub(super) fn lay_out(level: &mut Level, content: &Content, rng: &mut Rng) {
    level.begin(WIDTH, HEIGHT);
    let mut plots = List::new(MAP);
    cut(MAP, &mut plots, rng);
    let mut draft = Draft([None; CELLS]);
    for (number, &plot) in plots.items().iter().enumerate() {
        let room = room_in(plot, rng);
        for cell in room.area.cells() {
            draft.dig(cell, room.ceiling, Ground::Room, Some(number as u8));
        }
        level.rooms.push(room);
    }
    let borders = choose_borders(plots.items(), rng);
    let start = furthest_room(&level.rooms, borders.items(), 0);
    let exit = furthest_room(&level.rooms, borders.items(), start);
    for border in borders.items() {
        for (room, cell, side) in dig_corridor(&mut draft, &level.rooms, border, rng) {
            // Doors keep the first room quiet until the party is ready.
            if room == start || rng.chance(DOOR_PERCENT) {
                hang_door(level, content, cell, side);
            }
            if room == start {
                let middle = level.rooms[start].area.middle().centre();
                level.start_yaw = Angle::of(cell.edge(side) - middle);
            }
        }
    }
    furnish::furnish(&mut draft, level, start, exit, rng);
    (level.rooms[start].role, level.rooms[exit].role) = (Role::Start, Role::Exit);
    level.spans.extend(draft.0.iter().flatten());
}

/// The map while it is dug: at most one span a cell.
pub(super) struct Draft([Option<Span>; CELLS]);

impl Draft {
    /// The span of a cell on the map, or `None` while the cell is solid.
    pub fn at(&mut self, cell: Cell) -> &mut Option<Span> {
        &mut self.0[(cell.y * WIDTH + cell.x) as usize]
    }

    /// Every cell that is not on the map's rim.
    pub fn inner_cells() -> impl Iterator<Item = Cell> {
        MAP.inset(1).cells()
    }

    fn dig(&mut self, cell: Cell, ceiling: Fx, ground: Ground, room: Option<u8>) {
        let span = Span { room, ..Span::new(cell, Fx::ZERO, ceiling, ground) };
        self.at(cell).get_or_insert(span);
    }
}

/// A short list on the stack.
struct List<T, const MOST: usize>([T; MOST], usize);

impl<T: Copy, const MOST: usize> List<T, MOST> {
    fn new(filler: T) -> Self {
        Self([filler; MOST], 0)
    }

    fn push(&mut self, item: T) {
        self.0[self.1] = item;
        self.1 += 1;
    }

    fn items(&self) -> &[T] {
        &self.0[..self.1]
    }
}

/// Swaps x and y when `swap` is set, so that one piece of code serves both axes.
fn turned(cell: Cell, swap: bool) -> Cell {
    if swap { Cell::new(cell.y, cell.x) } else { cell }
}

fn turned_area(area: Area, swap: bool) -> Area {
    Area { min: turned(area.min, swap), max: turned(area.max, swap) }
}

fn cut(plot: Area, plots: &mut List<Area, MAX_ROOMS>, rng: &mut Rng) {
    let swap = plot.height() > plot.width();
    let Area { min, max } = turned_area(plot, swap);
    if max.x - min.x < MAX_PLOT {
        return plots.push(plot);
    }
    let lane = rng.between(min.x + MIN_PLOT, max.x - MIN_PLOT);
    cut(turned_area(Area { min, max: Cell::new(lane - 1, max.y) }, swap), plots, rng);
    cut(turned_area(Area { min: Cell::new(lane + 1, min.y), max }, swap), plots, rng);
}

fn room_in(plot: Area, rng: &mut Rng) -> Room {
    let inner = plot.inset(1);
    let mut extent = |low: i32, high: i32| {
        let spare = rng.between(0, (high - low + 1 - MIN_ROOM).min(2));
        let before = rng.between(0, spare);
        (low + before, high - (spare - before))
    };
    let (x, y) = (extent(inner.min.x, inner.max.x), extent(inner.min.y, inner.max.y));
    let area = Area { min: Cell::new(x.0, y.0), max: Cell::new(x.1, y.1) };
    let grandeur = area.width().min(area.height()) - MIN_ROOM;
    let ceiling = cm(420) + cm(40) * rng.between(grandeur / 2, grandeur + 1);
    let kind = RoomKind::ALL[rng.between(2, 15) as usize];
    Room { area, floor: Fx::ZERO, ceiling, storey: 0, kind, role: Role::Plain }
}

/// Two plots on either side of a lane. The first has the lower x, or the lower y if `swap`.
#[derive(Clone, Copy, Default)]
struct Border {
    rooms: [usize; 2],
    swap: bool,
    lane: i32,
}

/// The borders that get a corridor: a random spanning tree, and a few more to make loops.
fn choose_borders(plots: &[Area], rng: &mut Rng) -> List<Border, MAX_BORDERS> {
    let mut all = List::<_, MAX_BORDERS>::new(Border::default());
    for (first, second) in (0..plots.len()).flat_map(|a| (0..plots.len()).map(move |b| (a, b))) {
        for swap in [false, true] {
            let (low, high) = (turned_area(plots[first], swap), turned_area(plots[second], swap));
            let shared = low.max.y.min(high.max.y) - low.min.y.max(high.min.y);
            if low.max.x + 2 == high.min.x && shared >= 1 {
                all.push(Border { rooms: [first, second], swap, lane: low.max.x + 1 });
                let last = all.1 - 1;
                all.0.swap(last, rng.below(last as u32 + 1) as usize);
            }
        }
    }
    let mut groups: [usize; MAX_ROOMS] = std::array::from_fn(|room| room);
    let (mut chosen, mut loops) = (List::new(Border::default()), 0);
    for &border in all.items() {
        let [kept, merged] = border.rooms.map(|room| groups[room]);
        loops += usize::from(kept == merged);
        if kept != merged || loops <= LOOPS {
            chosen.push(border);
            groups = groups.map(|group| if group == merged { kept } else { group });
        }
    }
    chosen
}

/// The room with the longest walk from `origin`. The last wins a tie.
fn furthest_room(rooms: &[Room], borders: &[Border], origin: usize) -> usize {
    let mut walks = [i32::MAX / 2; MAX_ROOMS];
    walks[origin] = 0;
    for border in rooms.iter().flat_map(|_| borders) {
        let [a, b] = border.rooms;
        let (from, to) = (rooms[a].area.middle(), rooms[b].area.middle());
        let length = (from.x - to.x).abs() + (from.y - to.y).abs();
        (walks[a], walks[b]) = (walks[a].min(walks[b] + length), walks[b].min(walks[a] + length));
    }
    (0..rooms.len()).max_by_key(|&room| walks[room]).unwrap_or(origin)
}

/// Digs out from one room, along the lane and in to the other. Returns both mouths: the room, the
/// corridor's cell beside it, and that cell's side toward the room.
fn dig_corridor(
    draft: &mut Draft,
    rooms: &[Room],
    &Border { rooms: pair, swap, lane }: &Border,
    rng: &mut Rng,
) -> [(usize, Cell, Side); 2] {
    let [low, high] = pair.map(|room| turned_area(rooms[room].area, swap));
    let mut even_row = |area: Area| 2 * rng.between((area.min.y + 2) / 2, (area.max.y - 1) / 2);
    let (out, back) = (Cell::new(low.max.x + 1, even_row(low)), even_row(high));
    let straight = out.y > high.min.y && out.y < high.max.y;
    let into = Cell::new(high.min.x - 1, if straight { out.y } else { back });
    let legs = [
        (out, Cell::new(lane, out.y)),
        (Cell::new(lane, out.y.min(into.y)), Cell::new(lane, out.y.max(into.y))),
        (Cell::new(lane, into.y), into),
    ];
    for cell in legs.into_iter().flat_map(|(min, max)| Area { min, max }.cells()) {
        draft.dig(turned(cell, swap), CORRIDOR_CEILING, Ground::Corridor, None);
    }
    let rising = if swap { Side::North } else { Side::East };
    [(pair[0], turned(out, swap), rising.opposite()), (pair[1], turned(into, swap), rising)]
}

fn hang_door(level: &mut Level, content: &Content, cell: Cell, side: Side) {
    if let Some(kind) = content.find_fixture("door") {
        level.place(content, Placing::new(kind, cell, Fx::ZERO, side));
    }
}
