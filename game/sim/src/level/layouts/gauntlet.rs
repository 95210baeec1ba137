//! The `gauntlet` layout: a winding chain of arenas, each lower than the last, with one trial in
//! every passage between them.

use super::fitting::id;
use super::geometry::{Outline, Spot, Stance};
use super::interiors::{LEDGE, TIER};
use super::lots::{any_of, shuffled};
use super::site::{MIDDLE, Site, passage};
use crate::list::List;
use crate::{Cell, Fx, JUMP_GAP_CELLS, Rng, Role, Side, Surface, cm};

/// The chain wanders over a grid of this many plots.
const COLUMNS: i32 = 4;
const ROWS: i32 = 3;
const PITCH: i32 = 14;
const ARENAS: usize = 9;
/// How much lower each arena is than the one before.
const DESCENT: Fx = cm(100);
/// The outline and radius of each arena between the first and the last, in any order.
const SHAPES: [(Outline, i32); ARENAS - 2] = [
    (Outline::Round, 4),
    (Outline::Round, 5),
    (Outline::Octagon, 4),
    (Outline::Cross, 5),
    (Outline::Diamond, 5),
    (Outline::Square, 3),
    (Outline::Square, 4),
];

#[derive(Clone, Copy, Default)]
struct Arena {
    middle: Spot,
    radius: i32,
    floor: Fx,
}

/// What stands in the middle of an arena.
#[derive(Clone, Copy)]
enum Centrepiece {
    Pillars,
    Pool,
    FirePits,
    Ziggurat,
    Bowl,
    Perches,
    Column,
}

/// What makes a passage hard.
#[derive(Clone, Copy)]
enum Trial {
    Door,
    Gate,
    Lasers,
    PulsingLasers,
    Leap,
    Ford,
}

pub(super) fn dig(site: &mut Site) -> Option<()> {
    use Centrepiece::*;
    use Trial::*;
    let plots = wander(&mut site.rng)?;
    let rng = &mut site.rng;
    let pieces = shuffled([Pillars, Pool, FirePits, Ziggurat, Bowl, Perches, Column], rng);
    let trials = shuffled([Gate, Gate, Lasers, PulsingLasers, PulsingLasers, Leap, Ford], rng);
    let shapes = [(Outline::Square, 2)].into_iter().chain(shuffled(SHAPES, rng));
    let shapes = shapes.chain([(Outline::Octagon, 5)]).enumerate();
    let arenas: List<_, ARENAS> =
        shapes.map(|(number, shape)| dig_arena(site, number, plots[number], shape)).collect();
    let trials = [Door].into_iter().chain(trials);
    for ((pair, plots), trial) in arenas.windows(2).zip(plots.windows(2)).zip(trials) {
        let ahead = Side::ALL.into_iter().find(|&side| plots[0].beside(side) == plots[1])?;
        dig_passage(site, [pair[0], pair[1]], ahead, trial)?;
    }
    for (&arena, piece) in arenas[1..].iter().zip(pieces) {
        build(site, arena, piece);
    }
    let last = arenas[ARENAS - 1];
    build(site, last, Ziggurat);
    site.fill(Side::ALL.map(|side| last.middle.facing(side).at(3, 3)));
    site.exit_at(last.middle);
    Some(())
}

/// A random walk over the plots that never crosses itself.
fn wander(rng: &mut Rng) -> Option<List<Cell, ARENAS>> {
    fn extend(path: &mut List<Cell, ARENAS>, plot: Cell, rng: &mut Rng) -> bool {
        let is_inside = (0..COLUMNS).contains(&plot.x) && (0..ROWS).contains(&plot.y);
        if !is_inside || path.contains(&plot) {
            return false;
        }
        path.push(plot);
        let is_whole = path.len() == ARENAS
            || shuffled(Side::ALL, rng)
                .into_iter()
                .any(|side| extend(path, plot.beside(side), rng));
        if !is_whole {
            path.pop();
        }
        is_whole
    }
    let mut path = List::new();
    let first = Cell::new(rng.between(0, COLUMNS - 1), rng.between(0, ROWS - 1));
    extend(&mut path, first, rng).then_some(path)
}

fn dig_arena(
    site: &mut Site,
    number: usize,
    plot: Cell,
    (outline, radius): (Outline, i32),
) -> Arena {
    let offset = |at: i32, count: i32| PITCH * at - PITCH * (count - 1) / 2;
    let middle = MIDDLE.shifted(offset(plot.x, COLUMNS), offset(plot.y, ROWS));
    let role = if number == 0 { Role::Start } else { Role::Plain };
    let floor = DESCENT * (ARENAS - 1 - number) as i32;
    let plain = site.add_room(role, floor, cm(300) + cm(50) * radius);
    site.dig(middle.within(outline, radius), plain);
    let dome = (1..=2).flat_map(|inset| middle.within(outline, radius - inset));
    site.change(dome, |span| span.ceiling += cm(80));
    Arena { middle, radius, floor }
}

/// A passage starts level, with its trial, and ends in a ramp down.
fn dig_passage(site: &mut Site, [from, to]: [Arena; 2], ahead: Side, trial: Trial) -> Option<()> {
    let length = PITCH - from.radius - to.radius - 1;
    let is_narrow = matches!(trial, Trial::Door | Trial::Gate);
    let half = i32::from(!is_narrow);
    let mouth = from.middle.facing(ahead).moved(from.radius + 1, 0);
    let rows = |first: i32, last: i32| mouth.patch(first..=last, -half..=half);
    site.dig(rows(0, length - 1), passage(from.floor));
    site.slope(rows(length - 1, length - 1), to.floor, ahead.opposite(), DESCENT);
    site.claim(rows(-1, length));
    let across = |row: i32| mouth.moved(row, half).turned_round();
    match trial {
        Trial::Door => {
            site.fit(id::DOOR, across(0));
            site.start_at(from.middle.facing(ahead));
        }
        Trial::Gate => lock(site, from, id::GATE, across(0), 1)?,
        Trial::Lasers => lock(site, from, id::LASER_WALL, across(1), 3)?,
        Trial::PulsingLasers => _ = site.fit_across(id::LASER_PULSE, across(1), 3),
        Trial::Leap => {
            // One side keeps its floor, so that monsters and the careful have a way round.
            let side = any_of(&[-1, 0], &mut site.rng);
            site.flood(mouth.patch(0..=JUMP_GAP_CELLS - 1, side..=side + 1), Surface::Lava);
        }
        Trial::Ford => site.flood(rows(0, length - 3), Surface::Water),
    }
    Some(())
}

/// Shuts a passage with something that a lever in the arena before it opens.
fn lock(site: &mut Site, arena: Arena, barrier: &str, across: Stance, cells: u8) -> Option<()> {
    let room = site.get(arena.middle)?.room;
    site.fit_wired(barrier, (across, cells), |_, span| span.room == room)
}

fn build(site: &mut Site, Arena { middle, .. }: Arena, piece: Centrepiece) {
    let disc = |radius| middle.within(Outline::Round, radius);
    let corners = |out| Side::ALL.map(|side| middle.facing(side).at(out, out));
    match piece {
        Centrepiece::Pillars => site.fill(corners(2)),
        Centrepiece::Pool => site.flood(disc(2).filter(|&spot| spot != middle), Surface::Water),
        Centrepiece::FirePits => {
            site.flood(corners(1), Surface::Lava);
        }
        Centrepiece::Ziggurat => site.raise((0..=2).flat_map(disc), TIER),
        Centrepiece::Bowl => site.raise((1..=2).flat_map(disc), -TIER),
        Centrepiece::Perches => {
            site.raise(disc(1), LEDGE);
            site.claim(disc(1));
            let back = any_of(&Side::ALL, &mut site.rng);
            site.fit(id::CHEST, middle.facing(back));
        }
        Centrepiece::Column => site.fill(disc(1).filter(|spot| !corners(1).contains(spot))),
    }
}
