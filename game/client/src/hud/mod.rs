//! What each player is told over their own pane.
//!
//! `gloam-screens` lays all of it out. This tells it what happened and where the eye is.

mod atlas;
mod map;
mod marks;
mod page;
mod recollection;
mod thumbs;
mod tint;

use bevy::prelude::*;

#[cfg(test)]
pub use self::recollection::Recollection;
pub use self::{atlas::Atlas, map::MapPage};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        atlas::plugin,
        map::plugin,
        marks::plugin,
        page::plugin,
        thumbs::plugin,
        recollection::plugin,
        tint::plugin,
    ));
}
