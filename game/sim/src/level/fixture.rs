//! A fixture in its place. What it does is its row's business, and how it stands is the state's.

use serde::Serialize;

use super::{CELL, Cell, Gait, Level, Side, SpanId};
use crate::{
    Behaviour, Blocks, FixtureKind, FixtureRow, FixtureState, Fx, Placement, State, UseAction,
    Vec2, Vec3, cm,
};

/// The height of a barrier whose row gives none, until a ceiling cuts it short.
const FULL_HEIGHT: Fx = cm(6_400);

/// A place in [`Level::fixtures`] and in [`State::fixtures`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FixtureId(pub u8);

impl FixtureId {
    /// The place, as an index.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Where a layout wants a fixture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Placing {
    /// What it is.
    pub kind: FixtureKind,
    /// Its cell, or the first of them.
    pub cell: Cell,
    /// The height of the floor that it stands on.
    pub floor: Fx,
    /// The edge that a barrier fills, or that anything else has its back to.
    pub side: Side,
    /// How many cells a barrier covers, running toward `side.left()`.
    pub cells: u8,
    /// A lever works every fixture that has its circuit.
    pub circuit: Option<u8>,
    /// Where a pad throws to. For a lift, only the height counts, which is that of its top.
    pub target: Vec3,
}

impl Placing {
    /// A fixture of one cell, on no circuit.
    pub fn new(kind: FixtureKind, cell: Cell, floor: Fx, side: Side) -> Self {
        let target = cell.centre().with_z(floor);
        Self { kind, cell, floor, side, cells: 1, circuit: None, target }
    }
}

/// A placed fixture, with as much of its row as geometry needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// What it is.
    pub kind: FixtureKind,
    /// See [`Placing::cell`].
    pub cell: Cell,
    /// See [`Placing::side`].
    pub side: Side,
    /// See [`Placing::cells`].
    pub cells: u8,
    /// See [`Placing::circuit`].
    pub circuit: Option<u8>,
    /// See [`Placing::target`].
    pub target: Vec3,
    /// On the floor: the middle of its cell if it stands there, and otherwise of the edge.
    pub pos: Vec3,
    /// From the floor to its top.
    pub height: Fx,
    /// The width and depth of its box. A barrier has none.
    pub footprint: Vec2,
    /// Its row's behaviour.
    pub behaviour: Behaviour,
    /// Its row's placement.
    pub placement: Placement,
    /// What it stops while it is shut.
    pub blocks: Blocks,
    /// Who can get it out of the way.
    pub opener: Opener,
}

/// Who can get a fixture out of the way, or a lift going. The later, the harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opener {
    /// Anyone: it opens at a push, or by itself.
    Anyone,
    /// A hero, with a key or a boot.
    Hero,
    /// Whoever pulls a lever of its circuit.
    Lever,
    /// A hero who finds it.
    Searcher,
    /// Nobody.
    Nobody,
}

impl Fixture {
    pub(super) fn new(row: &FixtureRow, placing: Placing) -> Self {
        let Placing { kind, cell, floor, side, cells, circuit, target } = placing;
        let FixtureRow { behaviour, placement, blocks, size, .. } = *row;
        let spot = if placement == Placement::Floor { cell.centre() } else { cell.edge(side) };
        Self {
            kind,
            cell,
            side,
            cells: if placement.is_barrier() { cells.max(1) } else { 1 },
            circuit,
            target,
            pos: spot.with_z(floor),
            height: if size.z > Fx::ZERO { size.z } else { FULL_HEIGHT },
            footprint: size.xy(),
            behaviour,
            placement,
            blocks,
            opener: Opener::of(row, circuit.is_some()),
        }
    }

    /// Whether it lies on an edge between cells.
    #[inline]
    pub fn is_barrier(&self) -> bool {
        self.placement.is_barrier()
    }

    /// Whether it works a circuit.
    pub fn is_lever(&self) -> bool {
        matches!(self.behaviour, Behaviour::Lever { .. })
    }

    /// The way its front looks: away from its edge, into its cell.
    pub fn facing(&self) -> Side {
        self.side.opposite()
    }

    /// The cells that it belongs to.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let along = self.side.left();
        std::iter::successors(Some(self.cell), move |cell| Some(cell.beside(along)))
            .take(self.cells.into())
    }

    /// What [`Fixture::pos`] is to its first cell, for each of its cells.
    pub fn parts(&self) -> impl Iterator<Item = Vec3> + use<> {
        let offset = self.pos - self.cell.centre().with_z(Fx::ZERO);
        self.cells().map(move |cell| cell.centre().with_z(Fx::ZERO) + offset)
    }

    /// The lowest and the highest corner of its box. A barrier's has no thickness.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let (ahead, along) = (self.facing().yaw().direction(), self.side.left().yaw().direction());
        let Vec2 { x: width, y: depth } = self.footprint;
        let (back, size) = match self.placement {
            Placement::Floor => (along * (width / 2) + ahead * (depth / 2), self.footprint),
            Placement::Wall => (along * (width / 2), self.footprint),
            _ => (along * (CELL / 2), Vec2::new(CELL * i32::from(self.cells), Fx::ZERO)),
        };
        let one = self.pos.xy() - back;
        let other = one + along * size.x + ahead * size.y;
        (
            Vec3::new(one.x.min(other.x), one.y.min(other.y), self.pos.z),
            Vec3::new(one.x.max(other.x), one.y.max(other.y), self.pos.z + self.height),
        )
    }

    /// The point of its box that is nearest to another.
    pub fn nearest_point(&self, point: Vec3) -> Vec3 {
        let (low, high) = self.bounds();
        point.clamped(low, high)
    }

    /// The height of a lift's deck, which tops a solid column.
    #[inline]
    pub fn lift_height(&self, state: FixtureState) -> Fx {
        self.pos.z + (self.target.z - self.pos.z) * state.pose()
    }

    /// Whether something of this gait gets past it with no lever pulled for it.
    #[inline]
    pub fn yields_to(&self, gait: Gait) -> bool {
        let is_obstacle = self.blocks.has(gait.mover())
            || matches!(self.behaviour, Behaviour::Laser { .. })
            || matches!(self.behaviour, Behaviour::Lift { .. }) && gait != Gait::Flyer;
        match self.opener {
            _ if !is_obstacle => true,
            Opener::Anyone => true,
            Opener::Hero => matches!(gait, Gait::Hero | Gait::Searcher),
            Opener::Searcher => gait == Gait::Searcher,
            Opener::Lever | Opener::Nobody => false,
        }
    }
}

impl Opener {
    fn of(row: &FixtureRow, is_wired: bool) -> Self {
        match (row.behaviour, &row.action) {
            (Behaviour::Secret { .. }, UseAction::Open) => Self::Searcher,
            (_, UseAction::Open) => Self::Anyone,
            (_, UseAction::Unlock { .. }) => Self::Hero,
            (Behaviour::Laser { off_ticks: 1.., .. }, _) => Self::Anyone,
            (Behaviour::Lift { .. }, _) if is_wired => Self::Lever,
            (Behaviour::Lift { .. }, _) => Self::Anyone,
            (behaviour, _) if is_wired && behaviour.gives_way() => Self::Lever,
            _ => Self::Nobody,
        }
    }
}

impl Level {
    /// A fixture by its place.
    #[inline]
    pub fn fixture(&self, id: FixtureId) -> &Fixture {
        &self.fixtures[id.index()]
    }

    /// The place of every fixture.
    pub fn fixture_ids(&self) -> impl Iterator<Item = FixtureId> + Clone + use<> {
        (0..self.fixtures.len() as u8).map(FixtureId)
    }

    /// The span that a fixture's first cell holds it in.
    pub fn span_of(&self, id: FixtureId) -> Option<SpanId> {
        let fixture = self.fixture(id);
        self.span_under(fixture.cell.centre().with_z(fixture.pos.z))
    }

    /// Whether the party's map shows a fixture: it has seen either side, and it is no secret.
    pub fn is_mapped(&self, state: &State, id: FixtureId) -> bool {
        let fixture = self.fixture(id);
        let is_hidden = fixture.opener == Opener::Searcher && !state.fixtures.of(id).is_worked();
        let is_seen = |cell: Cell| {
            let span = self.span_under(cell.centre().with_z(fixture.pos.z));
            span.is_some_and(|span| state.revealed.has(span))
        };
        let either_side =
            |cell| is_seen(cell) || fixture.is_barrier() && is_seen(cell.beside(fixture.side));
        !is_hidden && fixture.cells().any(either_side)
    }
}
