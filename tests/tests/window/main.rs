//! The `gloam` program itself, on a virtual display, worked by real key presses and clicks.

mod desktop;
mod menu;
mod online;
mod picture;
mod refusals;
mod sizes;

use std::path::Path;
use std::sync::Arc;

use gloam_play::Gloam;
use gloam_sim::{Setup, State};
use rollback::replay::{Player, Recording};

/// The last state of a recording that may still be being written, if it has one yet.
fn latest_state(recording: &Path) -> Option<(Arc<Setup>, Box<State>)> {
    let content = Arc::new(gloam_content::embedded().unwrap());
    let mut player = Player::<Gloam>::new(&content, Recording::open(recording).ok()?).ok()?;
    player.seek(*player.span().end()).ok()?;
    let simulation = player.simulation();
    Some((simulation.game().setup().clone(), simulation.state().boxed_copy()))
}
