//! A square with a floor, and which way whatever stands on it is turned.

use gloam_sim::{Behaviour, Blueprint, Content, Placement, Role, Side, Span};

use super::Result;
use super::grid::{At, Grid, Square};
use super::key::Thing;

/// A square with a floor, and the grid that it is in.
#[derive(Clone, Copy)]
pub(super) struct Spot<'a> {
    pub grid: &'a Grid<'a>,
    pub at: At,
    pub square: &'a Square<'a>,
    pub span: Span,
}

/// Every square with a floor, in the order of the blueprint's spans.
pub(super) fn spots<'a>(grid: &'a Grid<'a>) -> impl Iterator<Item = Spot<'a>> {
    grid.floors().filter_map(|(at, square)| Some(Spot { grid, at, square, span: square.span? }))
}

impl Spot<'_> {
    /// Where its key faces, or else the way with the longest view.
    pub fn outlook(&self) -> Side {
        let view = |side| {
            let line = std::iter::successors(Some(self.at), |at| Some(at.beside(side)));
            line.take_while(|&at| self.grid.get(at).is_some()).count()
        };
        let longest = || Side::ALL.into_iter().max_by_key(|&side| view(side));
        self.square.key.facing.or_else(longest).unwrap_or(Side::East)
    }

    pub fn behaviour(&self, content: &Content) -> Option<Behaviour> {
        let Some(Thing::Fixture(kind)) = self.square.key.thing else { return None };
        Some(content.fixture(kind).behaviour)
    }

    /// The front of something that stands on the floor.
    pub fn facing(&self, plan: &Blueprint) -> Result<Side> {
        self.side(Placement::Floor, plan).map(Side::opposite)
    }

    pub fn beside(&self, side: Side) -> Option<Self> {
        let at = self.at.beside(side);
        let square = self.grid.get(at)?;
        Some(Self { at, square, span: square.span?, ..*self })
    }

    /// The edge that a barrier fills, or that anything else has its back to.
    pub fn side(&self, placement: Placement, plan: &Blueprint) -> Result<Side> {
        let (facing, place) = (self.square.key.facing, self.square.place);
        let is_rock = |side| self.grid.get(self.at.beside(side)).is_none();
        let walls = [Side::North, Side::South, Side::West, Side::East].into_iter();
        let back = facing.map(Side::opposite).or_else(|| walls.clone().find(|&side| is_rock(side)));
        match placement {
            Placement::Floor => Ok(back.unwrap_or(Side::North)),
            Placement::Wall => back
                .filter(|&back| is_rock(back))
                .ok_or_else(|| place.error("this hangs on a wall, and has no rock behind it")),
            Placement::Passage | Placement::Across => {
                let problem =
                    "this is neither between two walls nor beside air, so its key needs a `facing`";
                facing.or_else(|| self.edge(plan)).ok_or_else(|| place.error(problem))
            }
        }
    }

    /// The edge toward air, or else one between two walls: toward a vault, or else toward the start.
    fn edge(&self, plan: &Blueprint) -> Option<Side> {
        let is_post =
            |side| self.grid.get(self.at.beside(side)).is_none_or(|it| it.mark == self.square.mark);
        let is_way = |&side: &Side| {
            !is_post(side) && is_post(side.left()) && is_post(side.left().opposite())
        };
        let is_vault = |side| {
            let room = self.grid.span(self.at.beside(side)).and_then(|span| span.room);
            room.is_some_and(|room| plan.rooms[usize::from(room)].role == Role::Vault)
        };
        let distance = |side| (self.at.cell().edge(side) - plan.start.xy()).length();
        let ways = Side::ALL.into_iter().filter(is_way);
        let brink = Side::ALL.into_iter().find(|&side| self.grid.is_air(self.at.beside(side)));
        brink.or_else(|| ways.min_by_key(|&side| (!is_vault(side), distance(side))))
    }
}
