//! Gloam's window: it draws the match, and turns devices into inputs.
//!
//! Folders are features, and each file opens with a `plugin` function that lists its systems.
//! They run in the order of [`Step`].

mod actors;
mod console;
mod controls;
mod developer;
mod effects;
mod hud;
mod launch;
mod library;
mod master;
mod menu;
mod overlays;
mod panes;
mod preferences;
mod render;
mod screens;
mod session;
mod social;
mod sound;
mod space;
#[cfg(test)]
mod tests;
mod world;

use std::process::ExitCode;

use bevy::prelude::*;

fn main() -> ExitCode {
    launch::run()
}

/// The whole game, given Bevy's own plugins, a [`library::Library`] and a [`social::Social`].
fn plugin(app: &mut App) {
    use Step::*;
    app.configure_sets(
        Update,
        (
            Observe, Seat, Devices, Intents, Menus, Screens, Send, Arrange, Build, Age, React,
            Look, Cull, Mirror, Draw, Pose, Pack, Submit,
        )
            .chain(),
    )
    .add_plugins((
        preferences::plugin,
        session::plugin,
        controls::plugin,
        render::plugin,
        panes::plugin,
        world::plugin,
    ))
    .add_plugins((
        actors::plugin,
        effects::plugin,
        sound::plugin,
        hud::plugin,
        master::plugin,
        menu::plugin,
        screens::plugin,
        overlays::plugin,
        social::plugin,
        developer::plugin,
        console::plugin,
    ));
}

/// The steps of one drawn frame, in order.
#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug)]
enum Step {
    /// Takes the latest states and events from the match.
    Observe,
    /// Decides which floor is looked at, and who looks.
    Seat,
    /// Deals out pads, and takes or frees the mouse.
    Devices,
    /// Reads each player's devices.
    Intents,
    /// Works the menus.
    Menus,
    /// Works each seat's screen.
    Screens,
    /// Turns the view, and hands inputs to the match.
    Send,
    /// Lays out the panes.
    Arrange,
    /// Prepares floors, and shows the current one.
    Build,
    /// Moves effects on.
    Age,
    /// Starts effects for new events.
    React,
    /// Places each pane's eye.
    Look,
    /// Points the cameras, and finds what they can see.
    Cull,
    /// Lists what comes by the thousand: the horde, its shots, gems and souls.
    Mirror,
    /// Lists all else that is to be seen and heard.
    Draw,
    /// Settles each actor into its pose.
    Pose,
    /// Gathers those lists into draw calls.
    Pack,
    /// Hands all else to the renderer.
    Submit,
}
