//! Putting fixtures and drops on a site. A kind that the content lacks is left out.

use super::geometry::{Spot, Stance};
use super::site::{Site, is_free};
use crate::{
    Behaviour, Blocks, FixtureKind, FixtureRow, Fx, Placing, Role, Side, Span, Spawn, Spawned, cm,
};

/// The rows that layouts ask for by name.
pub(super) mod id {
    pub const CHEST: &str = "chest";
    pub const DOOR: &str = "door";
    pub const GATE: &str = "gate";
    pub const JUMP_PAD: &str = "jump_pad";
    pub const KEY: &str = "key";
    pub const LASER_PULSE: &str = "laser_pulse";
    pub const LASER_WALL: &str = "laser_wall";
    pub const LEVER: &str = "lever";
    pub const LIFT: &str = "lift";
    pub const LOCKED_DOOR: &str = "locked_door";
    pub const RAILING: &str = "railing";
    pub const SECRET_DOOR: &str = "secret_door";
}

impl Site<'_> {
    /// Puts a fixture on the edge ahead, or with its back to it.
    pub fn fit(&mut self, id: &str, at: Stance) -> Option<&mut Placing> {
        self.fit_kind(self.content.find_fixture(id)?, at)
    }

    pub fn fit_kind(&mut self, kind: FixtureKind, at: Stance) -> Option<&mut Placing> {
        let floor = self.get(at.spot)?.floor;
        self.claim([at.spot]);
        self.plan.fixtures.push(Placing::new(kind, at.spot.cell, floor, at.ahead));
        self.plan.fixtures.last_mut()
    }

    /// Puts a barrier on the edge ahead, running some cells to the left.
    pub fn fit_across(&mut self, id: &str, at: Stance, cells: u8) -> Option<&mut Placing> {
        let placing = self.fit(id, at)?;
        placing.cells = cells;
        Some(placing)
    }

    pub fn fit_pad(&mut self, at: Spot, landing: Spot) {
        let target = self.point(landing);
        self.claim([landing]);
        if let Some(pad) = self.fit(id::JUMP_PAD, at.facing(Side::East)) {
            pad.target = target;
        }
    }

    pub fn fit_lift(&mut self, at: Stance, rise: Fx) {
        self.claim([at.at(-1, 0)]);
        if let Some(lift) = self.fit(id::LIFT, at) {
            lift.target.z += rise;
        }
    }

    /// Puts a barrier across an opening, and a lever for it on the wall of a span that `suits`.
    pub fn fit_wired(
        &mut self,
        barrier: &str,
        (at, cells): (Stance, u8),
        suits: impl Fn(&Site, &Span) -> bool,
    ) -> Option<()> {
        let wall = self.search(|site, span, stance| {
            (is_free(span) && site.faces_wall(span, stance) && suits(site, span)).then_some(stance)
        })?;
        let circuit = Some(self.plan.fixtures.len() as u8);
        self.fit(id::LEVER, wall)?.circuit = circuit;
        self.fit_across(barrier, at, cells)?.circuit = circuit;
        Some(())
    }

    /// Shuts the edge ahead for good, with any barrier that the content offers.
    pub fn bar(&mut self, at: Stance) {
        self.fit_any(is_lasting_barrier, at);
    }

    /// Fits one of the rows that `suits`, and says which.
    pub fn fit_any(
        &mut self,
        suits: impl Fn(&FixtureRow) -> bool + Copy,
        at: Stance,
    ) -> Option<FixtureKind> {
        let kind = self.pick(suits)?;
        self.fit_kind(kind, at).map(|_| kind)
    }

    /// One of the rows that `suits`, by their frequencies.
    pub fn pick(&mut self, suits: impl Fn(&FixtureRow) -> bool + Copy) -> Option<FixtureKind> {
        let rows = self.content.fixtures.iter();
        let weights = rows.map(move |row| u32::from(row.frequency) * u32::from(suits(row)));
        self.rng.by_weight(weights).map(|at| FixtureKind(at as u16))
    }

    /// Leaves a drop on a spot.
    fn leave(&mut self, id: &str, at: Spot) {
        let (pos, kind) = (self.point(at), self.content.find_drop(id));
        self.claim([at]);
        self.plan.spawns.extend(kind.map(|kind| Spawn { pos, what: Spawned::Drop(kind) }));
    }

    /// Leaves a key in a plain room of a storey.
    pub fn hide_key(&mut self, storey: u8) {
        let found = self.search(|site, span, Stance { spot, .. }| {
            let is_plain = site.role_at(span) == Some(Role::Plain);
            (is_plain && is_free(span) && span.storey == storey).then_some(spot)
        });
        if let Some(spot) = found {
            self.leave(id::KEY, spot);
        }
    }

    /// Whether there is solid wall ahead of a span, as high as anyone reaches.
    pub fn faces_wall(&self, span: &Span, stance: Stance) -> bool {
        self.is_solid_between(stance.at(1, 0), span.floor, span.floor + cm(250))
    }
}

/// Whether a row is a barrier that nobody gets past.
pub(super) fn is_lasting_barrier(row: &FixtureRow) -> bool {
    let fills_opening = row.placement.is_barrier() && row.size.z == Fx::ZERO;
    row.behaviour == Behaviour::Fixed && fills_opening && row.blocks.has(Blocks::WALK)
}
