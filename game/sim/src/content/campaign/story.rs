//! The story.

use serde::Serialize;

use crate::Milestone;

/// A piece of the story: the premise, the opening of an act, or the ending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PassageRow {
    /// The stable name.
    pub id: String,
    /// Its title.
    pub name: String,
    /// When it is told. The premise is told on floor 0.
    pub milestone: Milestone,
    /// The words.
    pub paragraphs: Vec<String>,
}
