//! The floors that are drawn.

use serde::Serialize;

use crate::{BossKind, SheetFloor};

/// The town and the arenas.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Places {
    /// Floor 0.
    pub town: Option<SheetFloor>,
    /// The floor of each boss that has its own. Any other boss waits on a generated one.
    pub arenas: Vec<(BossKind, SheetFloor)>,
}

impl Places {
    /// A boss's own floor.
    pub fn arena(&self, boss: BossKind) -> Option<&SheetFloor> {
        self.arenas.iter().find(|(kind, _)| *kind == boss).map(|(_, floor)| floor)
    }
}
