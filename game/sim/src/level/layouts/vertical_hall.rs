//! The `vertical-hall` layout: nine areas on two storeys.
//!
//! A central void has an arcade on each side, with a balcony over it, and a room at each corner,
//! with a ramp up. A whole catwalk and a broken one cross the void, and pads throw heroes from its
//! floor to the balconies. The start and the exit open off opposite sides, on different storeys.
//!
//! Each quarter is the one before turned left, so all is measured from the middle, facing a side.

use super::annex::{self, Size};
use super::fitting::id;
use super::geometry::{Spot, Stance};
use super::lots::any_of;
use super::site::{MIDDLE, PASSAGE_HEIGHT, Site, space};
use crate::{Fx, Ground, JUMP_GAP_CELLS, Role, Side, Span, Surface, cm};

/// The height of the balconies and the catwalks.
const UPSTAIRS: Fx = cm(300);
/// The headroom under them.
const ARCADE_HEIGHT: Fx = cm(270);
const BALCONY_HEIGHT: Fx = cm(400);
const VOID_HEIGHT: Fx = cm(900);
const ARCADE_DEPTH: i32 = 3;
const RAMP_CELLS: i32 = 3;

/// The hall's proportions.
#[derive(Clone, Copy)]
struct Hall {
    /// How far the void reaches from the middle.
    void: i32,
    /// How far each catwalk is from the middle.
    catwalk: i32,
}

pub(super) fn dig(site: &mut Site) -> Option<()> {
    let hall = Hall { void: site.rng.between(6, 7), catwalk: site.rng.between(2, 3) };
    let front = MIDDLE.facing(any_of(&Side::ALL, &mut site.rng));
    let (left, back) = (front.turned_left(), front.turned_round());
    hall.dig_void(site);
    for side in [front, left, back, back.turned_left()] {
        hall.dig_side(site, side);
        hall.dig_corner(site, side.moved(hall.void + 2, hall.void + 2));
    }
    hall.span_void(site, left, false);
    hall.span_void(site, left.turned_round(), true);
    for side in Side::ALL.map(|side| MIDDLE.facing(side)) {
        site.fit_pad(side.at(hall.void - 1, 0), side.on(1).at(hall.void + 2, 0));
        hall.rail(site, side.on(1));
    }
    let storey = site.rng.below(2) as u8;
    let wall = hall.void + ARCADE_DEPTH;
    annex::dig(site, front.on(storey).moved(wall, 0), Role::Start, Size::PORCH)?;
    let door = annex::dig(site, back.on(1 - storey).moved(wall, 0), Role::Exit, Size::LARGE)?;
    // The gate's lever is in a corner room, so that the way down takes in the whole hall.
    let is_in_corner = |_: &Site, span: &Span| {
        let (x, y) = MIDDLE.offset_to(Spot::of(span));
        x.min(y) > hall.void + 1
    };
    site.fit_wired(id::GATE, (door, 1), is_in_corner)
}

impl Hall {
    fn dig_void(self, site: &mut Site) {
        let floor = site.add_room(Role::Plain, Fx::ZERO, VOID_HEIGHT);
        site.dig(MIDDLE.square(self.void), floor);
        site.change(MIDDLE.square(self.void - 2), |span| span.ceiling += cm(120));
        match site.rng.below(3) {
            0 => site.flood(MIDDLE.square(self.catwalk + 1), Surface::Water),
            1 => site.flood(MIDDLE.square(self.catwalk), Surface::Lava),
            _ => {
                site.raise(MIDDLE.square(self.catwalk + 1), cm(-35));
                site.flood(MIDDLE.square(self.catwalk - 1), Surface::Water);
            }
        }
    }

    /// An arcade behind a row of piers, and the balcony that they carry.
    fn dig_side(self, site: &mut Site, side: Stance) {
        let Self { void, .. } = self;
        let strip = |storey| side.on(storey).patch(void + 1..=void + ARCADE_DEPTH, -void..=void);
        let arcade = site.add_room(Role::Plain, Fx::ZERO, ARCADE_HEIGHT);
        site.dig(strip(0), arcade);
        let piers = (-void..=void).filter(|left| left.abs() % 3 == 2);
        site.fill(piers.map(|left| side.at(void + 1, left)));
        let balcony = site.add_room(Role::Plain, UPSTAIRS, BALCONY_HEIGHT);
        site.dig(strip(1), balcony);
    }

    /// A tall room, measured from its inner corner. Its ramp climbs to a landing over that corner,
    /// and both storeys have a doorway to each of the two sides that it stands between.
    fn dig_corner(self, site: &mut Site, corner: Stance) {
        let floor = site.add_room(Role::Plain, Fx::ZERO, UPSTAIRS + BALCONY_HEIGHT);
        let (depth, width) = (RAMP_CELLS + site.rng.between(2, 3), site.rng.between(4, 5));
        site.dig(corner.patch(0..=depth, 0..=width), floor);
        roof_over(site, corner.patch(0..=1, 0..=1), Span { floor: UPSTAIRS, ..floor });
        for step in 0..RAMP_CELLS {
            let (row, rise) = (1 + RAMP_CELLS - step, UPSTAIRS / RAMP_CELLS);
            site.slope(corner.patch(row..=row, 0..=1), rise * step, corner.ahead.opposite(), rise);
        }
        site.claim(corner.patch(0..=RAMP_CELLS + 2, 0..=1));
        for storey in [0, 1] {
            let level = i32::from(storey);
            let (floor, corner) = (UPSTAIRS * level, corner.on(storey));
            let height = if storey == 0 { ARCADE_HEIGHT } else { PASSAGE_HEIGHT };
            for door in [corner.moved(-1, level), corner.moved(level, -1).turned_left()] {
                site.dig([door.spot], space(floor, height, Ground::Corridor));
                site.claim(door.patch(-1..=1, 0..=0));
                if storey == 0 {
                    site.fit(id::DOOR, door);
                }
            }
        }
    }

    /// A catwalk from one balcony to the one opposite, to the left of the middle.
    fn span_void(self, site: &mut Site, across: Stance, is_broken: bool) {
        let Self { void, catwalk } = self;
        let is_gap = |at: i32| is_broken && (2..2 + JUMP_GAP_CELLS).contains(&at.abs());
        let spots = (-void..=void).filter(|&at| !is_gap(at)).map(|at| across.at(at, catwalk));
        roof_over(site, spots, space(UPSTAIRS, Fx::ZERO, Ground::Bridge));
        site.claim(across.on(1).patch(-void - 1..=void + 1, catwalk..=catwalk));
    }

    /// Railings along a balcony, but for where a catwalk joins it and where its pad lands.
    fn rail(self, site: &mut Site, side: Stance) {
        let edge = side.moved(self.void + 1, self.void).turned_round();
        let is_railed = |site: &Site, at: i32| {
            at <= 2 * self.void && (at - self.void).abs() > 1 && site.is_rock(edge.at(1, at))
        };
        let mut first = 0;
        while first <= 2 * self.void {
            let cells = (first..).take_while(|&at| is_railed(site, at)).count();
            if cells > 0 {
                site.fit_across(id::RAILING, edge.moved(0, first), cells as u8);
            }
            first += cells as i32 + 1;
        }
    }
}

/// Lays a slab through tall spots, and makes what is above it a span of the upper storey.
fn roof_over(site: &mut Site, spots: impl Iterator<Item = Spot>, deck: Span) {
    for spot in spots {
        let Some(&Span { ceiling, .. }) = site.get(spot) else { continue };
        site.change([spot], |span| span.ceiling = ARCADE_HEIGHT);
        site.dig([spot.on(1)], Span { ceiling, keep_clear: true, ..deck });
    }
}
