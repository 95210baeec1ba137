//! The `rooms` layout: the map is cut into plots, each plot holds a room, and corridors join them.
//!
//! Cuts leave a lane one cell wide between plots, and rooms keep a wall's width from the lanes.
//! Corridors leave rooms only on even rows or columns, so two never run side by side.

use super::fitting::id;
use super::geometry::{Spot, Stance};
use super::interiors;
use super::network::{MOST_PLACES, Network, Way};
use super::site::{MIDDLE, Site, passage};
use crate::list::List;
use crate::{Angle, Area, Cell, Fx, Rng, Role, Side, cm};

const MAP: Area = Area {
    min: Cell::new(MIDDLE.cell.x - 17, MIDDLE.cell.y - 14),
    max: Cell::new(MIDDLE.cell.x + 17, MIDDLE.cell.y + 14),
};
const MIN_PLOT: i32 = 6;
const MAX_PLOT: i32 = 2 * MIN_PLOT + 1;
const MIN_ROOM: i32 = MIN_PLOT - 2;

const LOOPS: usize = 3;
const DOOR_PERCENT: u32 = 45;
const BARRED_LOOP_PERCENT: u32 = 35;
const LOCKED_EXIT_PERCENT: u32 = 30;

/// A plot, and the room in it.
#[derive(Clone, Copy, Default)]
struct Plot {
    bounds: Area,
    room: Area,
}

pub(super) fn dig(site: &mut Site) {
    let mut plots = List::new();
    cut(MAP, &mut plots, &mut site.rng);
    let numbers = || 0..plots.len();
    let pairs = numbers().flat_map(|a| numbers().map(move |b| [a, b]));
    let touching = pairs.filter(|pair| border(pair.map(|plot| plots[plot])).is_some());
    let network = Network::choose(touching, LOOPS, &mut site.rng);
    let [start, exit] = network.far_ends(&mut site.rng);
    for (number, plot) in plots.iter().enumerate() {
        let role = if number == start { Role::Start } else { Role::Plain };
        let grandeur = plot.room.width().min(plot.room.height()) - MIN_ROOM;
        let height = cm(420) + cm(40) * site.rng.between(grandeur / 2, grandeur + 1);
        let floor = site.add_room(role, Fx::ZERO, height);
        site.dig(plot.room.cells().map(Spot::ground), floor);
    }
    site.start_at(Spot::ground(plots[start].room.middle()).facing(Side::East));
    let is_locked = site.rng.chance(LOCKED_EXIT_PERCENT);
    for way in network.ways() {
        join(site, &plots, way, [start, exit], is_locked);
    }
    for (number, plot) in plots.iter().enumerate() {
        interiors::vault_ceiling(site, plot.room);
        if number == exit {
            interiors::raise_exit(site, plot.room);
        } else if number != start {
            interiors::shape_floor(site, plot.room);
        }
    }
    if is_locked {
        site.hide_key(0);
    }
}

/// Digs a corridor, and hangs its doors.
fn join(
    site: &mut Site,
    plots: &[Plot],
    way: &Way,
    [start, exit]: [usize; 2],
    is_exit_locked: bool,
) -> Option<()> {
    for (room, mouth) in way.ends.into_iter().zip(dig_corridor(site, way.ends.map(|at| plots[at]))?)
    {
        // A mouth that is already claimed serves an earlier corridor too.
        if site.get(mouth.spot)?.keep_clear {
            continue;
        }
        site.claim([mouth.spot, mouth.at(1, 0)]);
        if room == start {
            // Doors keep the first room quiet until the party is ready.
            site.fit(id::DOOR, mouth);
            site.plan.start_yaw = Angle::of(mouth.spot.cell.centre() - site.plan.start.xy());
        } else if room == exit && is_exit_locked {
            site.fit(id::LOCKED_DOOR, mouth);
        } else if way.is_loop && room == way.ends[0] && site.rng.chance(BARRED_LOOP_PERCENT) {
            site.bar(mouth);
        } else if site.rng.chance(DOOR_PERCENT) {
            site.fit(id::DOOR, mouth);
        }
    }
    Some(())
}

/// Swaps x and y when `swap` is set, so that one piece of code serves both axes.
fn turned(cell: Cell, swap: bool) -> Cell {
    if swap { Cell::new(cell.y, cell.x) } else { cell }
}

fn turned_area(area: Area, swap: bool) -> Area {
    Area { min: turned(area.min, swap), max: turned(area.max, swap) }
}

fn cut(bounds: Area, plots: &mut List<Plot, MOST_PLACES>, rng: &mut Rng) {
    let swap = bounds.height() > bounds.width();
    let Area { min, max } = turned_area(bounds, swap);
    if max.x - min.x < MAX_PLOT {
        return plots.push(Plot { bounds, room: room_in(bounds, rng) });
    }
    let lane = rng.between(min.x + MIN_PLOT, max.x - MIN_PLOT);
    cut(turned_area(Area { min, max: Cell::new(lane - 1, max.y) }, swap), plots, rng);
    cut(turned_area(Area { min: Cell::new(lane + 1, min.y), max }, swap), plots, rng);
}

fn room_in(plot: Area, rng: &mut Rng) -> Area {
    let inner = plot.inset(1);
    let mut extent = |low: i32, high: i32| {
        let spare = rng.between(0, (high - low + 1 - MIN_ROOM).min(2));
        let before = rng.between(0, spare);
        (low + before, high - (spare - before))
    };
    let (x, y) = (extent(inner.min.x, inner.max.x), extent(inner.min.y, inner.max.y));
    Area { min: Cell::new(x.0, y.0), max: Cell::new(x.1, y.1) }
}

/// If one lane parts two plots, and the first is before it: whether x and y must be swapped for the
/// lane to be a column, and that column.
fn border(plots: [Plot; 2]) -> Option<(bool, i32)> {
    [false, true].into_iter().find_map(|swap| {
        let [low, high] = plots.map(|plot| turned_area(plot.bounds, swap));
        let shared = low.max.y.min(high.max.y) - low.min.y.max(high.min.y);
        (low.max.x + 2 == high.min.x && shared >= 1).then_some((swap, low.max.x + 1))
    })
}

/// Digs out from one room, along the lane and in to the other. Returns the corridor's two mouths,
/// each facing its room.
fn dig_corridor(site: &mut Site, plots: [Plot; 2]) -> Option<[Stance; 2]> {
    let (swap, lane) = border(plots)?;
    let [low, high] = plots.map(|plot| turned_area(plot.room, swap));
    let mut even_row =
        |area: Area| 2 * site.rng.between((area.min.y + 2) / 2, (area.max.y - 1) / 2);
    let (out, back) = (Cell::new(low.max.x + 1, even_row(low)), even_row(high));
    let straight = out.y > high.min.y && out.y < high.max.y;
    let into = Cell::new(high.min.x - 1, if straight { out.y } else { back });
    let legs = [
        (out, Cell::new(lane, out.y)),
        (Cell::new(lane, out.y.min(into.y)), Cell::new(lane, out.y.max(into.y))),
        (Cell::new(lane, into.y), into),
    ];
    let spot = |cell| Spot::ground(turned(cell, swap));
    let cells = legs.into_iter().flat_map(|(min, max)| Area { min, max }.cells());
    site.dig(cells.map(spot), passage(Fx::ZERO));
    let rising = if swap { Side::North } else { Side::East };
    Some([spot(out).facing(rising.opposite()), spot(into).facing(rising)])
}
