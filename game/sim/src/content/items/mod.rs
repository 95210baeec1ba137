//! Items, weapons, affixes and drops.

mod affix;
mod deed;
mod drop;
mod guise;
mod item;
mod sorts;
mod weapon;

pub use affix::*;
pub use deed::*;
pub use drop::*;
pub use guise::*;
pub use item::*;
pub use sorts::*;
pub use weapon::*;
