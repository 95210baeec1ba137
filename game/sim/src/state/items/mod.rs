//! What heroes carry, and what lies about.

pub(super) mod check;
mod belongings;
mod drops;
mod market;

pub use belongings::*;
pub use drops::*;
pub use market::*;
