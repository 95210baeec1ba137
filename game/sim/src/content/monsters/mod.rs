//! Monsters, champions and bosses.

mod boss;
mod champion;
mod deed;
mod kinds;
mod monster;
mod moves;

pub use boss::*;
pub use champion::*;
pub use deed::*;
pub use kinds::*;
pub use monster::*;
pub use moves::*;
