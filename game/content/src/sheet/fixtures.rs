//! Fixtures: their circuits, lines of barriers, and where pads and lifts lead.

use gloam_sim::{
    Behaviour, Blueprint, Content, FixtureKind, Fx, LOW_HEADROOM, Placement, Placing, Vec3,
};

use super::Result;
use super::grid::Grid;
use super::spot::{Spot, spots};

/// The name of each circuit. Each must have a lever, and something for the lever to work.
pub(super) fn circuits<'a>(grid: &'a Grid<'a>, content: &Content) -> Result<Vec<&'a String>> {
    let is_lever = |spot: &Spot| matches!(spot.behaviour(content), Some(Behaviour::Lever { .. }));
    let wired: Vec<_> =
        spots(grid).filter(|spot| spot.square.key.circuit.is_some() || is_lever(spot)).collect();
    let mut names = Vec::new();
    for spot in &wired {
        let place = spot.square.place;
        let name = spot.square.key.circuit.as_ref();
        let name = name.ok_or_else(|| place.error("a lever needs a `circuit NAME` in its key"))?;
        if !names.contains(&name) {
            let mut others =
                wired.iter().filter(|other| other.square.key.circuit.as_ref() == Some(name));
            if !others.any(|other| is_lever(other) != is_lever(spot)) {
                let lack = if is_lever(spot) { "nothing but levers" } else { "no lever" };
                return Err(place.error(format!("the circuit `{name}` has {lack} on this floor")));
            }
            names.push(name);
        }
    }
    Ok(names)
}

impl Spot<'_> {
    /// Where a fixture goes. `None` if this square continues a barrier that starts on another.
    pub fn placing(
        &self,
        kind: FixtureKind,
        circuits: &[&String],
        content: &Content,
        plan: &Blueprint,
    ) -> Result<Option<Placing>> {
        let row = content.fixture(kind);
        let side = self.side(row.placement, plan)?;
        let mut placing = Placing::new(kind, self.at.cell(), self.span.floor, side);
        let is_its_own = |&name: &&String| Some(name) == self.square.key.circuit.as_ref();
        placing.circuit = circuits.iter().position(is_its_own).map(|at| at as u8);
        match row.behaviour {
            Behaviour::Pad => placing.target = self.landing()?,
            Behaviour::Lift { .. } => placing.target.z = self.lift_top()?,
            _ => {}
        }
        if row.placement == Placement::Across {
            let next = |spot: &Self, toward| {
                let next = spot.beside(toward).filter(|it| it.square.mark == self.square.mark)?;
                let is_in_line = next.side(row.placement, plan) == Ok(side);
                (is_in_line && next.span.floor == self.span.floor).then_some(next)
            };
            if next(self, side.left().opposite()).is_some() {
                return Ok(None);
            }
            placing.cells =
                std::iter::successors(Some(*self), |it| next(it, side.left())).count() as u8;
        }
        Ok(Some(placing))
    }

    fn landing(&self) -> Result<Vec3> {
        let place = self.square.place;
        let mark =
            self.square.key.to.ok_or_else(|| place.error("a pad needs a `to MARK` in its key"))?;
        let found: Vec<_> = spots(self.grid).filter(|spot| spot.square.mark == mark).collect();
        match found[..] {
            [landing] => Ok(landing.span.middle()),
            _ => Err(place.error(format!(
                "this pad throws to `{mark}`, which is on {} squares, not one",
                found.len()
            ))),
        }
    }

    /// A lift goes up by its `rise`, or else to the next storey.
    fn lift_top(&self) -> Result<Fx> {
        let place = self.square.place;
        let upstairs = self.grid.text.storeys.get(self.at.storey + 1).map(|storey| storey.floor);
        let top = self.square.key.rise.map(|rise| self.span.floor + rise).or(upstairs);
        let top = top.filter(|&top| top > self.span.floor);
        let top = top.ok_or_else(|| {
            place.error("a lift with no storey above it needs a `rise` in its key")
        })?;
        if self.span.ceiling - top < LOW_HEADROOM {
            return Err(place
                .error("this lift would crush its rider; raise its ceiling, or put air above it"));
        }
        Ok(top)
    }
}
