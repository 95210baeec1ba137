//! The `four-story` layout: one braided maze on four storeys, descended through drop holes.
//!
//! Each storey is a grid of junctions two cells across, parted by walls as thick as the widest gap
//! that a hero can jump. So a passage with no floor is such a gap, and whoever misses it falls a
//! storey. Each storey but the lowest has a hole in one dead end, and in another a shaft, up which
//! a pad in the dead end below throws heroes back.

use super::annex;
use super::geometry::{Spot, Stance, distance_squared};
use super::interiors::TIER;
use super::lots::{any_of, shuffled};
use super::site::{MIDDLE, Site, space};
use crate::list::List;
use crate::{Area, Cell, Fx, Ground, JUMP_GAP_CELLS, Rng, Role, Side, Span, Surface, cm};

const STOREYS: u8 = 4;
const STOREY_HEIGHT: Fx = cm(400);
const HEADROOM: Fx = cm(360);

/// Junctions along each side of a storey.
const ACROSS: i32 = 7;
const JUNCTIONS: usize = (ACROSS * ACROSS) as usize;
const GRID: Area = Area { min: Cell::new(0, 0), max: Cell::new(ACROSS - 1, ACROSS - 1) };
const LANE: i32 = 2;
const PITCH: i32 = LANE + JUMP_GAP_CELLS;

const CHAMBERS: usize = 3;
const GAPS: usize = 2;
/// The share of dead ends that are knocked through to make loops.
const BRAID_PERCENT: u32 = 75;

/// The junctions by which one storey is left for the one below.
#[derive(Clone, Copy, Default)]
struct Descent {
    hole: Cell,
    shaft: Cell,
}

pub(super) fn dig(site: &mut Site) -> Option<()> {
    let far = ACROSS - 2;
    let arrival = Cell::new(far * site.rng.between(0, 1), far * site.rng.between(0, 1));
    let descents = choose_descents(arrival, &mut site.rng)?;
    let mut mazes = [0, 1, 2, 3].map(Maze::new);
    for maze in &mut mazes {
        let storey = usize::from(maze.storey);
        let (down, up) = (storey.checked_sub(1).map(|below| descents[below]), descents.get(storey));
        let ends = down.into_iter().flat_map(|down| [down.hole, down.shaft]);
        let ends: List<_, 3> = ends.chain(up.map(|up| up.shaft)).collect();
        // The first chamber holds the start or the exit, or is as far as can be from the way in.
        let remoteness = |corner| {
            up.map_or(-steps(corner, arrival), |up| {
                steps(corner, up.hole).min(steps(corner, up.shaft))
            })
        };
        maze.carve(site, &ends, remoteness)?;
    }
    for (storey, descent) in (1..STOREYS).zip(descents) {
        open_descent(site, descent, storey)?;
    }
    for maze in &mazes[1..] {
        maze.open_gaps(site);
    }
    flood_cellar(site);
    mazes.iter().for_each(|maze| maze.raise_pillar(site));
    let middle = middle_of(site, mazes[0].first_room)?;
    site.raise(middle.square(1), TIER);
    site.exit_at(middle);
    let first = mazes[usize::from(STOREYS) - 1].first_room;
    annex::add_porch(site, |span| span.room == first)
}

/// The descent from each storey to the one below, from the lowest up. Each is far from the one
/// before. No two of their junctions touch, so no hole is above another and none walls a junction in.
fn choose_descents(arrival: Cell, rng: &mut Rng) -> Option<[Descent; STOREYS as usize - 1]> {
    let mut taken: List<_, JUNCTIONS> = block(arrival).cells().collect();
    let mut descents = [Descent::default(); _];
    let mut entries = [arrival; 2];
    for descent in descents.iter_mut().rev() {
        let mut pick = || {
            let mut all: List<_, JUNCTIONS> = GRID.cells().collect();
            let apart = shuffled(&mut all[..], rng).iter().copied().filter(|&junction| {
                taken.iter().all(|&other| distance_squared(junction, other) > 2)
            });
            let remoteness =
                |&junction: &Cell| steps(junction, entries[0]).min(steps(junction, entries[1]));
            let junction = apart.max_by_key(|junction| remoteness(junction).min(ACROSS - 1))?;
            taken.push(junction);
            Some(junction)
        };
        *descent = Descent { hole: pick()?, shaft: pick()? };
        entries = [descent.hole, descent.shaft];
    }
    Some(descents)
}

fn steps(from: Cell, to: Cell) -> i32 {
    (from.x - to.x).abs() + (from.y - to.y).abs()
}

/// The four junctions that a chamber takes the place of.
fn block(corner: Cell) -> Area {
    Area { min: corner, max: Cell::new(corner.x + 1, corner.y + 1) }
}

fn middle_of(site: &Site, chamber: Option<u8>) -> Option<Spot> {
    let spans = site.plan.spans.iter().filter(|span| span.room == chamber);
    let corner = spans.min_by_key(|span| span.cell).map(Spot::of)?;
    Some(corner.shifted((PITCH + LANE) / 2, (PITCH + LANE) / 2))
}

/// The first cell of a junction.
fn corner_of(junction: Cell, storey: u8) -> Spot {
    let offset = |at: i32| PITCH * at - PITCH * ACROSS / 2;
    MIDDLE.on(storey).shifted(offset(junction.x), offset(junction.y))
}

/// A junction's rear right cell, facing one of its sides.
fn stance_in(junction: Cell, storey: u8, side: Side) -> Stance {
    let (x, y) = [(0, 0), (1, 0), (1, 1), (0, 1)][side as usize];
    corner_of(junction, storey).shifted(x * (LANE - 1), y * (LANE - 1)).facing(side)
}

fn floor_of(junction: Stance) -> impl Iterator<Item = Spot> + Clone {
    junction.patch(0..=LANE - 1, 0..=LANE - 1)
}

fn passage_of(junction: Stance) -> impl Iterator<Item = Spot> + Clone {
    junction.patch(LANE..=PITCH - 1, 0..=LANE - 1)
}

/// The sides on which a junction is open.
fn ways_out(site: &Site, junction: Cell, storey: u8) -> impl Iterator<Item = Stance> {
    let stances = Side::ALL.into_iter().map(move |side| stance_in(junction, storey, side));
    stances.filter(|stance| !site.is_rock(stance.at(LANE, 0)))
}

/// One storey.
struct Maze {
    storey: u8,
    lane: Span,
    first_room: Option<u8>,
    /// Passages that the storey is connected without.
    loops: List<Option<Stance>, JUNCTIONS>,
}

impl Maze {
    fn new(storey: u8) -> Self {
        let lane = space(STOREY_HEIGHT * i32::from(storey), HEADROOM, Ground::Corridor);
        Self { storey, lane, first_room: None, loops: List::new() }
    }

    /// Digs the storey, leaving `dead_ends` so. Its first chamber goes where `merit` is highest.
    fn carve(
        &mut self,
        site: &mut Site,
        dead_ends: &[Cell],
        merit: impl Fn(Cell) -> i32,
    ) -> Option<()> {
        let is_open = |junction| GRID.contains(junction) && !dead_ends.contains(&junction);
        for chamber in 0..CHAMBERS {
            let mut corners: List<_, JUNCTIONS> = GRID.cells().collect();
            let corners = shuffled(&mut corners[..], &mut site.rng).iter().copied();
            let is_free =
                |junction| is_open(junction) && site.is_rock(corner_of(junction, self.storey));
            let free = corners.filter(|&corner| block(corner).cells().all(is_free));
            let corner = free.max_by_key(|&corner| if chamber == 0 { merit(corner) } else { 0 })?;
            let room = self.dig_chamber(site, corner);
            self.first_room = self.first_room.or(room);
        }
        for junction in GRID.cells() {
            site.dig(floor_of(stance_in(junction, self.storey, Side::East)), self.lane);
        }
        self.wander(site, GRID.cells().find(|&junction| is_open(junction))?, &is_open);
        GRID.cells().for_each(|junction| self.braid(site, junction, &is_open));
        Some(())
    }

    /// Gives a way out to a junction that has none, and a second to most open ones that have one.
    fn braid(&mut self, site: &mut Site, junction: Cell, is_open: &impl Fn(Cell) -> bool) {
        let ways = ways_out(site, junction, self.storey).count();
        let is_loop = ways == 1 && is_open(junction) && site.rng.chance(BRAID_PERCENT);
        let stances =
            shuffled(Side::ALL, &mut site.rng).map(|side| stance_in(junction, self.storey, side));
        let wall = stances
            .into_iter()
            .find(|wall| is_open(junction.beside(wall.ahead)) && site.is_rock(wall.at(LANE, 0)));
        if let Some(wall) = wall.filter(|_| ways == 0 || is_loop) {
            site.dig(passage_of(wall), self.lane);
            self.loops.push(is_loop.then_some(wall));
        }
    }

    /// A room in place of four junctions and the walls between them.
    fn dig_chamber(&self, site: &mut Site, corner: Cell) -> Option<u8> {
        let floor = site.add_room(Role::Plain, self.lane.floor, HEADROOM);
        let last = PITCH + LANE - 1;
        site.dig(stance_in(corner, self.storey, Side::East).patch(0..=last, 0..=last), floor);
        floor.room
    }

    /// Joins the open junctions by a depth-first walk, which makes long winding ways.
    fn wander(&self, site: &mut Site, first: Cell, is_open: &impl Fn(Cell) -> bool) {
        let mut path: List<_, JUNCTIONS> = [first].into_iter().collect();
        let mut visited: List<_, JUNCTIONS> = [first].into_iter().collect();
        while let Some(&here) = path.last() {
            let is_new =
                |&side: &Side| is_open(here.beside(side)) && !visited.contains(&here.beside(side));
            let sides = shuffled(Side::ALL, &mut site.rng);
            let is_dug =
                |&side: &Side| !site.is_rock(stance_in(here, self.storey, side).at(LANE, 0));
            // Going round a chamber before leaving it keeps it from having a way in at every junction.
            let mut new = sides.into_iter().filter(is_new);
            match new.clone().find(is_dug).or_else(|| new.next()) {
                Some(side) => {
                    site.dig(passage_of(stance_in(here, self.storey, side)), self.lane);
                    path.push(here.beside(side));
                    visited.push(here.beside(side));
                }
                None => path.pop(),
            }
        }
    }

    /// Gives the storey's last chamber a pillar to fight round, unless a hole opens into it.
    fn raise_pillar(&self, site: &mut Site) {
        let last = self.first_room.map(|first| first + CHAMBERS as u8 - 1);
        let is_plain = |spot| site.get(spot).is_some_and(|span| !span.keep_clear);
        let middle = middle_of(site, last).filter(|middle| middle.square(PITCH - 1).all(is_plain));
        site.fill(middle);
    }

    /// Takes the floor out of some loops, where the storey below has a floor to land on.
    fn open_gaps(&self, site: &mut Site) {
        let mut opened = 0;
        for &stance in self.loops.iter().flatten() {
            let is_plain = |spot| site.get(spot).is_some_and(|span| !span.keep_clear);
            let with_banks = stance.patch(LANE - 1..=PITCH, 0..=LANE - 1);
            let is_sound = |spot: Spot| is_plain(spot) && is_plain(spot.on(self.storey - 1));
            if opened < GAPS && with_banks.clone().all(is_sound) {
                site.claim(with_banks);
                open_floor(site, passage_of(stance));
                opened += 1;
            }
        }
    }
}

/// Opens a storey's hole and its shaft, and sets the pad under the shaft.
fn open_descent(site: &mut Site, Descent { hole, shaft }: Descent, storey: u8) -> Option<()> {
    for junction in [hole, shaft] {
        let way = ways_out(site, junction, storey).next()?;
        site.claim(way.patch(LANE..=PITCH, 0..=LANE - 1));
        open_floor(site, floor_of(way));
        if junction == shaft {
            let lane = any_of(&[0, LANE - 1], &mut site.rng);
            site.fit_pad(way.at(0, lane).on(storey - 1), way.at(LANE, lane));
        }
    }
    Some(())
}

/// Removes the floor from some spots, so that the storey below reaches up to their ceiling.
fn open_floor(site: &mut Site, spots: impl Iterator<Item = Spot>) {
    for spot in spots {
        let below = [spot.on(spot.storey - 1)];
        site.change(below, |span| span.ceiling += STOREY_HEIGHT);
        site.claim(below);
        site.fill([spot]);
    }
}

/// Puts some of the lowest storey's junctions under water.
fn flood_cellar(site: &mut Site) {
    for junction in GRID.cells() {
        let spots = floor_of(stance_in(junction, 0, Side::East));
        let is_lane =
            |spot| site.get(spot).is_some_and(|span| span.room.is_none() && !span.keep_clear);
        if spots.clone().all(is_lane) && site.rng.chance(30) {
            site.flood(spots, Surface::Water);
        }
    }
}
