//! Monsters, bosses and allies.

pub(super) mod check;
mod allies;
mod hostile;
mod lair;

pub use allies::*;
pub use hostile::*;
pub use lair::*;
