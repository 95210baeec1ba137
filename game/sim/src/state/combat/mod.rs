//! What heroes have learned, and what is at work in a fight.

mod actor;
pub(super) mod check;
mod conditions;
mod growth;
mod projectiles;
mod zones;

pub use actor::*;
pub use conditions::*;
pub use growth::*;
pub use projectiles::*;
pub use zones::*;
