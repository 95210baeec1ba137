//! How an effect can make, change or end a monster or an ally.

use serde::Serialize;

/// How an effect can make, change or end a monster or an ally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CreatureDeed {
    /// It dies, and leaves nothing.
    Perish,
}
