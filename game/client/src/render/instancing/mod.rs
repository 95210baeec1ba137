//! Draws each camera's whole scene in one pass. No entity stands for anything in it.
//!
//! A pane takes two draw calls for the floor, one for each model and level of detail that it sees,
//! one for all its cutouts, and at most eight for its sprites, however many there are.

mod manifest;
mod pass;
mod pipelines;
mod upload;

use bevy::{prelude::*, render::RenderApp};

pub use self::manifest::{Load, Manifest};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(manifest::plugin);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_plugins((upload::plugin, pipelines::plugin, pass::plugin));
    }
}
