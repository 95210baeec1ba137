//! Monsters, champions and bosses.

mod boss;
mod champion;
mod deed;
mod monster;

pub use boss::*;
pub use champion::*;
pub use deed::*;
pub use monster::*;
