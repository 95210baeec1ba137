//! What can be worked out again from the setup and the state.

/// Levels, flow fields and scratch space. Nothing in it carries information between ticks.
#[derive(Default)]
pub struct Cache {}

impl Cache {
    /// Forgets everything. No checksum changes.
    pub fn clear(&mut self) {}
}
