//! What makes one rectangular room unlike the next: pillars, daises, pits, pools and lofts.
//!
//! Nothing here touches the cells inside a doorway.

use super::fitting::id;
use super::geometry::{Spot, Stance};
use super::lots::shuffled;
use super::site::Site;
use crate::{Area, Cell, Fx, Side, Surface, cm};

/// A rise that is walked up without a thought.
pub(super) const TIER: Fx = cm(35);
/// A rise that takes a jump.
pub(super) const LEDGE: Fx = cm(100);
/// A rise that takes a lift or a pad.
const LOFT: Fx = cm(240);
const LOFT_CEILING: Fx = cm(600);
const VAULT: Fx = cm(90);

/// Gives a room one feature.
pub(super) fn shape_floor(site: &mut Site, area: Area) {
    let is_spacious = area.width().min(area.height()) >= 5;
    match site.rng.below(10) {
        0 | 1 if is_spacious => pillars(site, area),
        2 if is_spacious => {
            site.flood(spots(area.inset(2)), Surface::Water);
            pillars(site, area);
        }
        3 if is_spacious => tiers(site, area.inset(1), -TIER),
        4 => site.flood(spots(area.inset(1)), Surface::Water),
        5 => tiers(site, area.inset(1), TIER),
        roll @ 6..=8 => match blind_wall(site, area) {
            Some((corner, length)) if roll == 8 => loft(site, area, corner, length),
            Some((corner, length)) => terrace(site, corner, length),
            None => {}
        },
        _ => {}
    }
}

/// Steps the ceiling up toward the middle.
pub(super) fn vault_ceiling(site: &mut Site, area: Area) {
    site.change(spots(area.inset(1)).chain(spots(area.inset(2))), |span| span.ceiling += VAULT);
}

/// Puts the way down on a dais in the middle of a room.
pub(super) fn raise_exit(site: &mut Site, area: Area) {
    let (middle, across) = (area.middle(), area.width().min(area.height()));
    site.raise(spots(Area::of(middle).inset(-i32::from(across >= 5))), TIER);
    if across >= 7 {
        pillars(site, area);
    }
    site.exit_at(Spot::ground(middle));
}

fn spots(area: Area) -> impl Iterator<Item = Spot> {
    area.cells().map(Spot::ground)
}

/// Two rings, each `rise` above the one outside it.
fn tiers(site: &mut Site, area: Area, rise: Fx) {
    site.raise(spots(area).chain(spots(area.inset(1))), rise);
}

/// A ring of columns one cell in from the walls, evenly spaced from each end.
fn pillars(site: &mut Site, area: Area) {
    let is_spaced = |at: i32, low: i32, high: i32| {
        let (near, far) = ((at - low).min(high - at), (at - low).max(high - at));
        near % 3 == 1 && far - near != 1
    };
    for spot @ Spot { cell, .. } in spots(area.inset(1)) {
        if !area.inset(2).contains(cell)
            && is_spaced(cell.x, area.min.x, area.max.x)
            && is_spaced(cell.y, area.min.y, area.max.y)
        {
            site.fill([spot]);
        }
    }
}

/// A wall with no doorway in it or next to it: the corner on its right, facing it, and its length.
fn blind_wall(site: &mut Site, area: Area) -> Option<(Stance, i32)> {
    let Area { min, max } = area;
    let walls = Side::ALL.map(|side| match side {
        Side::East => (Cell::new(max.x, min.y), side, area.height()),
        Side::North => (max, side, area.width()),
        Side::West => (Cell::new(min.x, max.y), side, area.height()),
        Side::South => (min, side, area.width()),
    });
    shuffled(walls, &mut site.rng).into_iter().find_map(|(corner, side, length)| {
        let corner = Spot::ground(corner).facing(side);
        let mut strip = corner.patch(0..=0, 0..=length - 1);
        let is_blind = strip.all(|spot| site.get(spot).is_some_and(|span| !span.keep_clear));
        is_blind.then_some((corner, length))
    })
}

/// A ledge along a wall. It takes a jump, or its one ramp.
fn terrace(site: &mut Site, corner: Stance, length: i32) {
    site.raise(corner.patch(0..=0, 0..=length - 1), LEDGE);
    site.slope([corner.at(-1, length / 2)], Fx::ZERO, corner.ahead, LEDGE);
    site.claim([corner.at(0, length / 2), corner.at(-2, length / 2)]);
}

/// A high shelf along a wall, with a chest at one end, and a lift or a pad to get up by.
fn loft(site: &mut Site, area: Area, corner: Stance, length: i32) {
    site.change(spots(area), |span| span.ceiling = span.ceiling.max(LOFT_CEILING));
    let has_lift = site.rng.chance(60);
    let shelf = corner.patch(0..=0, i32::from(has_lift)..=length - 1);
    site.raise(shelf.clone(), LOFT);
    site.claim(shelf);
    if has_lift {
        site.fit_lift(corner, LOFT);
    } else {
        site.fit_pad(corner.at(-2, 1), corner.at(0, 1));
    }
    site.fit(id::CHEST, corner.moved(0, length - 1).turned_left());
}
