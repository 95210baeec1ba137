//! The floors that are drawn.

use serde::Serialize;

/// The town and the arenas.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Places {}
