//! Monsters, bosses and allies.

mod allies;
pub(super) mod check;
mod hostile;
mod lair;

pub use allies::*;
pub use hostile::*;
pub use lair::*;
