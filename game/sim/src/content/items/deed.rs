//! What an effect can do to what a hero carries.

use serde::Serialize;

/// What an effect can do to what a hero carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ItemDeed {
    /// Makes it known.
    Identify,
}
