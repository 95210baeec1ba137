//! What can have the focus, and where a direction takes it.

use gloam_sim::Slot;

use crate::{Point, Rect};

/// Something that can have the focus. It stays the same while the page round it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A place in the pack.
    Pack(u8),
    /// A place in the stash.
    Stash(u8),
    /// Where something is worn.
    Worn(Slot),
    /// A row of a list, or a button.
    Row(usize),
}

impl Spot {
    /// Names nothing, so the page's first spot stands in for it.
    pub const FIRST: Self = Self::Row(usize::MAX);
}

/// A spot and its place. One that is scrolled out of sight is where it would be on a long page.
#[derive(Clone, Copy)]
pub struct Placed {
    pub spot: Spot,
    pub rect: Rect,
    pub is_shown: bool,
}

/// The nearest spot one way from another, where a step aside counts as three ahead. At the edge
/// it is the furthest spot in line the other way.
pub fn next(spots: &[Placed], from: Spot, way: Point) -> Option<Spot> {
    let start = spots.iter().find(|placed| placed.spot == from)?.rect;
    let breadth = (start.width * way.y.abs() + start.height * way.x.abs()) / 2;
    let offsets = spots.iter().map(|placed| {
        let (from, to) = (start.centre(), placed.rect.centre());
        let (across, down) = (to.x - from.x, to.y - from.y);
        (placed.spot, across * way.x + down * way.y, (across * way.y + down * way.x).abs())
    });
    let ahead =
        offsets.clone().filter(|&(_, ahead, aside)| ahead > 0 && (way.x == 0 || aside <= breadth));
    let behind = offsets.filter(|&(_, ahead, aside)| ahead < 0 && aside <= breadth);
    let cost = |&(_, ahead, aside): &(Spot, i32, i32)| ahead + 3 * aside;
    ahead.min_by_key(cost).or_else(|| behind.min_by_key(cost)).map(|(spot, ..)| spot)
}
