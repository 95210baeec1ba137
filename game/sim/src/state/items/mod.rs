//! What heroes carry, and what lies about.

mod belongings;
pub(super) mod check;
mod drops;
mod market;

pub use belongings::*;
pub use drops::*;
pub use market::*;
