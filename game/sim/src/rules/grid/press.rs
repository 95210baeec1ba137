//! How a monster's neighbours push it.

use super::{ENTRIES, Grid, LANES, ROUGH_SHIFT, Stretch, rough};
use crate::{Body, Fx, Hero, Vec2};

/// What a monster's neighbours do to it.
pub(crate) struct Press {
    /// The steps that would take it out of each, added up.
    pub overlaps: Vec2,
    /// How far it is into those that stand in its way, added up.
    pub ahead: Fx,
}

impl Grid {
    /// What the neighbours on its storey do to a monster that is walking along `stride`.
    ///
    /// It has no branch, division or wide number, so that a cell's neighbours are done at once in
    /// one vector register. For that, each step is along one of twelve directions.
    #[inline]
    pub fn press(&self, row: usize, body: Body, stride: Vec2) -> Press {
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
