//! The `gloam` program itself, on a virtual display, worked by real key presses and clicks.

mod desktop;
mod focus;
mod menu;
mod online;
mod picture;
mod refusals;
mod sizes;
mod steam;
mod termination;

use std::path::Path;
use std::sync::Arc;

use gloam_play::Gloam;
use gloam_sim::{Content, State};
use rollback::replay::{Player, Recording};

/// The last state of a recording that may still be being written, if it has one yet.
fn latest_state(content: &Content, recording: &Path) -> Option<Box<State>> {
    let content = Arc::new(content.clone());
    let mut player = Player::<Gloam>::new(&content, Recording::open(recording).ok()?).ok()?;
    player.seek(*player.span().end()).ok()?;
    Some(player.simulation().state().boxed_copy())
}
