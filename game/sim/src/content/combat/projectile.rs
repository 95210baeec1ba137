//! What flies.

use serde::Serialize;

use crate::Fx;

/// Something that flies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ProjectileRow {
    /// The stable name.
    pub id: String,
    /// How fast it flies.
    pub speed: Fx,
    /// Its own size.
    pub radius: Fx,
    /// How long it flies before it fades.
    pub life_ticks: u16,
    /// Others this near its impact take half damage. Zero for no blast.
    pub blast_radius: Fx,
}
