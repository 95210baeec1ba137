//! The `lava` layout: islands in a burning lake, and bridges between them.
//!
//! Whole bridges join every island. The short cuts are broken bridges and jump pads. The lake lies
//! a jump below the islands, so whoever is knocked in can climb out anywhere.

use super::annex;
use super::geometry::{Noise, Spot, Stance, distance_squared};
use super::interiors::{LEDGE, TIER};
use super::network::Network;
use super::site::{MIDDLE, Site, space};
use crate::list::List;
use crate::{Fx, Ground, JUMP_GAP_CELLS, Role, Side, Span, Surface, cm};

const COLUMNS: usize = 4;
const ROWS: usize = 3;
const ISLANDS: usize = COLUMNS * ROWS;
const PITCH: i32 = 11;
const LOOPS: usize = 4;
/// The lake's half width and half height. The outer islands run into its walls.
const LAKE: (i32, i32) = (20, 14);
const ROOF: Fx = cm(640);
/// The widest strait that pads cross, in cells.
const LONGEST_THROW: i32 = 4;
const STACKS: usize = 8;

pub(super) fn dig(site: &mut Site) -> Option<()> {
    let roof = Noise::new(4, &mut site.rng);
    let islands: List<_, ISLANDS> = (0..ISLANDS).map(|at| raise_island(site, at)).collect();
    let corners = [0, COLUMNS - 1, ISLANDS - COLUMNS, ISLANDS - 1];
    let corner = site.rng.below(4) as usize;
    let (first, last) = (corners[corner], corners[3 - corner]);
    for (number, &middle) in islands.iter().enumerate() {
        if number == last || (number != first && site.rng.chance(30)) {
            site.raise(middle.square(1), TIER);
        }
    }
    let east = (0..ISLANDS).filter(|at| at % COLUMNS < COLUMNS - 1).map(|at| [at, at + 1]);
    let north = (0..ISLANDS - COLUMNS).map(|at| [at, at + COLUMNS]);
    let network = Network::choose(east.chain(north), LOOPS, &mut site.rng);
    for way in network.ways() {
        let ahead = if way.ends[1] == way.ends[0] + 1 { Side::East } else { Side::North };
        let (shore, length) = strait(site, way.ends.map(|island| islands[island]), ahead)?;
        cross(site, shore, length, way.is_loop);
    }
    pour_lake(site);
    for span in &mut site.plan.spans {
        span.ceiling += cm(60) * (roof.percent_at(span.cell) / 20);
    }
    for _ in 0..STACKS {
        raise_stack(site);
    }
    site.exit_at(islands[last]);
    annex::add_porch(site, |span| span.room == Some(first as u8))
}

/// A ragged disc near the middle of its plot. Returns its middle.
fn raise_island(site: &mut Site, number: usize) -> Spot {
    let mut offset = |at: usize, count: usize| {
        PITCH * at as i32 - PITCH * (count as i32 - 1) / 2 + site.rng.between(-1, 1)
    };
    let middle = MIDDLE.shifted(offset(number % COLUMNS, COLUMNS), offset(number / COLUMNS, ROWS));
    let (coast, size) = (Noise::new(3, &mut site.rng), site.rng.between(2, 11));
    let is_land = |spot: &Spot| {
        distance_squared(spot.cell, middle.cell) <= (size + coast.percent_at(spot.cell) / 12).max(5)
    };
    let floor = Span { ground: Ground::Rock, ..site.add_room(Role::Plain, Fx::ZERO, ROOF) };
    site.dig(middle.square(3).filter(is_land), floor);
    middle
}

/// Where to cross between two islands: the last land of the first, and how many cells follow before
/// the second. Their middles are at most two cells out of line, and each is three cells wide there.
fn strait(site: &Site, [from, to]: [Spot; 2], ahead: Side) -> Option<(Stance, i32)> {
    let (x, y) = (to.cell.x - from.cell.x, to.cell.y - from.cell.y);
    let line = from.facing(ahead).moved(0, if ahead == Side::East { y / 2 } else { -x / 2 });
    let shore = line.moved((0..PITCH).find(|&at| site.is_rock(line.at(at + 1, 0)))?, 0);
    Some((shore, (0..PITCH).find(|&at| !site.is_rock(shore.at(at + 1, 0)))?))
}

fn cross(site: &mut Site, shore: Stance, length: i32, is_short_cut: bool) {
    site.claim(shore.patch(-1..=length + 2, 0..=0));
    if is_short_cut && length <= LONGEST_THROW && site.rng.chance(60) {
        // Each pad throws past the other, so that nobody is bounced straight back.
        site.fit_pad(shore.spot, shore.at(length + 2, 0));
        site.fit_pad(shore.at(length + 1, 0), shore.at(-1, 0));
    } else {
        let gap = (length - JUMP_GAP_CELLS) / 2 + 1;
        let is_whole = |at: &i32| !is_short_cut || !(gap..gap + JUMP_GAP_CELLS).contains(at);
        let deck = Span { keep_clear: true, ..space(Fx::ZERO, ROOF, Ground::Bridge) };
        site.dig((1..=length).filter(is_whole).map(|at| shore.at(at, 0)), deck);
    }
    // The lake's own edge may not reach this far.
    site.dig(shore.patch(1..=length, -1..=1), Span { keep_clear: true, ..lava() });
}

fn lava() -> Span {
    Span { surface: Surface::Lava, ..space(-LEDGE, ROOF + LEDGE, Ground::Rock) }
}

/// Fills a rounded rectangle with a wavering edge.
fn pour_lake(site: &mut Site) {
    const WAVER: i32 = 130;
    let (edge, (wide, high)) = (Noise::new(4, &mut site.rng), LAKE);
    let is_lake = |&spot: &Spot| {
        let (x, y) = MIDDLE.offset_to(spot);
        let share = |at: i32, of: i32| (at * at * 100 / (of * of)).pow(2);
        let bulge = share(x, wide) + share(y, high) - 2_500;
        bulge <= 100 * WAVER && bulge <= WAVER * edge.percent_at(spot.cell)
    };
    site.dig(MIDDLE.square(wide + 3).filter(is_lake), lava());
}

/// A column of rock in open lava, to break the lines of fire.
fn raise_stack(site: &mut Site) {
    let found = site.search(|site, _, Stance { spot, .. }| {
        let is_open =
            |spot| site.get(spot).is_some_and(|it| it.surface == Surface::Lava && !it.keep_clear);
        spot.square(1).all(is_open).then_some(spot)
    });
    if let Some(spot) = found {
        site.claim(spot.square(1));
        site.fill([spot]);
    }
}
