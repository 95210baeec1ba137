//! Classes, skills, attacks, and the effects that everything is composed from.

mod attack;
mod class;
mod effect;
mod hit_tiers;
mod outline;
mod projectile;
mod skill;
mod stats;
mod status;
mod traits;
mod zone;

pub use attack::*;
pub use class::*;
pub use effect::*;
pub use hit_tiers::*;
pub use projectile::*;
pub use skill::*;
pub use stats::*;
pub use status::*;
pub use traits::*;
pub use zone::*;
