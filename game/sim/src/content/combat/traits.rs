//! What a class, an item, an affix, a status, a champion or a tier gives its bearer.

use serde::Serialize;

/// Bonuses to stats, and effects that are set off by what the bearer does or suffers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Traits {}
