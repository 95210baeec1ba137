//! Skills.

use serde::Serialize;

/// Something a hero can learn, or be granted by an item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SkillRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
