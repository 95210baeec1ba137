//! Places on a site, and ways of describing shapes that work in any direction.

use std::ops::RangeInclusive;

use crate::{Area, Cell, Rng, Side, Span, mix};

/// A cell on one storey.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    pub cell: Cell,
    pub storey: u8,
}

impl Spot {
    /// A cell on the lowest storey.
    pub const fn ground(cell: Cell) -> Self {
        Self { cell, storey: 0 }
    }

    pub fn of(span: &Span) -> Self {
        Self { cell: span.cell, storey: span.storey }
    }

    pub fn shifted(self, x: i32, y: i32) -> Self {
        Self { cell: Cell::new(self.cell.x + x, self.cell.y + y), ..self }
    }

    pub fn on(self, storey: u8) -> Self {
        Self { storey, ..self }
    }

    pub fn facing(self, ahead: Side) -> Stance {
        Stance { spot: self, ahead }
    }

    /// The spots of an outline that has this one in the middle.
    pub fn within(self, outline: Outline, radius: i32) -> impl Iterator<Item = Self> {
        let square = Area::of(self.cell).inset(-radius);
        let spots = square.cells().map(move |cell| Self { cell, ..self });
        spots.filter(move |&spot| outline.holds(radius, self.offset_to(spot)))
    }

    pub fn square(self, radius: i32) -> impl Iterator<Item = Self> {
        self.within(Outline::Square, radius)
    }

    /// How far another spot is in x and in y, whichever way.
    pub fn offset_to(self, other: Self) -> (i32, i32) {
        ((other.cell.x - self.cell.x).abs(), (other.cell.y - self.cell.y).abs())
    }
}

/// A spot and a direction, from which others are measured forward and to the left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stance {
    pub spot: Spot,
    pub ahead: Side,
}

impl Stance {
    pub fn at(self, forward: i32, left: i32) -> Spot {
        let Cell { x, y } = Cell::default().beside(self.ahead);
        self.spot.shifted(x * forward - y * left, y * forward + x * left)
    }

    pub fn moved(self, forward: i32, left: i32) -> Self {
        self.at(forward, left).facing(self.ahead)
    }

    pub fn on(self, storey: u8) -> Self {
        self.spot.on(storey).facing(self.ahead)
    }

    pub fn turned_left(self) -> Self {
        self.spot.facing(self.ahead.left())
    }

    pub fn turned_round(self) -> Self {
        self.spot.facing(self.ahead.opposite())
    }

    /// Every spot of a rectangle.
    pub fn patch(
        self,
        forward: RangeInclusive<i32>,
        left: RangeInclusive<i32>,
    ) -> impl Iterator<Item = Spot> + Clone {
        forward.flat_map(move |forward| left.clone().map(move |left| self.at(forward, left)))
    }
}

/// The outline of a hall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outline {
    Round,
    Octagon,
    Square,
    Cross,
    Diamond,
}

impl Outline {
    /// Whether an offset from the middle is inside. Each outline reaches `radius` along both axes,
    /// and is at least three cells wide there.
    pub fn holds(self, radius: i32, (x, y): (i32, i32)) -> bool {
        let (near, far) = (x.min(y), x.max(y));
        far <= radius
            && match self {
                Self::Round => x * x + y * y <= radius * radius + radius,
                Self::Octagon => near + far <= radius + (radius + 1) / 2,
                Self::Square => true,
                Self::Cross => near <= (radius / 2).max(1),
                Self::Diamond => near + far <= radius + 1,
            }
    }
}

/// The square of the distance between two cells.
pub(super) fn distance_squared(a: Cell, b: Cell) -> i32 {
    (a.x - b.x).pow(2) + (a.y - b.y).pow(2)
}

/// Smooth random hills.
#[derive(Clone, Copy)]
pub(super) struct Noise {
    seed: u64,
    period: i32,
}

impl Noise {
    /// Hills about `period` cells apart.
    pub fn new(period: i32, rng: &mut Rng) -> Self {
        Self { seed: rng.bits(), period }
    }

    /// A height from 0 to 100. Neighbours differ by at most 100 over the period, rounded up.
    pub fn percent_at(self, Cell { x, y }: Cell) -> i32 {
        let Self { seed, period } = self;
        let post = |east: i32, north: i32| {
            let place = ((x / period + east) << 8) + y / period + north;
            (mix(seed, place as u64) % 101) as i32
        };
        let blend =
            |from: i32, to: i32, at: i32| from * (period - at % period) + to * (at % period);
        let [south, north] = [0, 1].map(|row| blend(post(0, row), post(1, row), x));
        blend(south, north, y) / (period * period)
    }
}
