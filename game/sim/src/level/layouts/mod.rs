//! The generators, which draft a level from its key.

mod furnish;
mod rooms;

use serde::Serialize;

use super::{Level, LevelKey, Theme};
use crate::{Layout, Rng, Setup, mix};

/// Five floors with one theme.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ActRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// What its floors look like.
    pub theme: Theme,
    /// How often each of [`Layout::ALL`] is picked.
    pub weights: [u8; Layout::ALL.len()],
}

/// A dungeon that a designer wrote.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {}

/// The generators' scratch space, which takes all its memory when it is made.
#[derive(Default)]
pub struct Workshop {}

/// Drafts and links the level that a key names.
pub(super) fn lay_out(level: &mut Level, setup: &Setup, key: LevelKey, _: &mut Workshop) {
    let mut rng = Rng::new(key.seed, mix(key.run.into(), key.floor.into()));
    rooms::lay_out(level, &setup.content, &mut rng);
    level.layout = Some(Layout::Rooms);
    level.link();
}
