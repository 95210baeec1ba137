//! Zones.

use serde::Serialize;

use crate::{Effects, Element, Fx};

/// A patch of ground that acts on those in it. Its effects happen at its middle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ZoneRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// Whether it does its maker's friends good, and their foes no harm.
    pub helps: bool,
    /// What it looks like.
    pub element: Element,
    /// How wide it is, unless the deed that lays it says.
    pub radius: Fx,
    /// How long it lasts, unless the deed that lays it says.
    pub ticks: u16,
    /// Whether it waits for a foe to step in and then ends. Untouched, it fades and does nothing.
    pub is_trap: bool,
    /// The time between pulses.
    pub period_ticks: u16,
    /// What happens at each.
    pub pulse: Effects,
    /// What happens as it ends.
    pub on_end: Effects,
}
