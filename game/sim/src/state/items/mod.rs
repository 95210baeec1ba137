//! What heroes carry, and what lies about.

mod belongings;
pub(super) mod check;
mod drops;
mod item;
mod market;
mod orders;

pub use belongings::*;
pub use check::is_sound;
pub use drops::*;
pub use item::*;
pub use market::*;
pub use orders::*;
