//! Panels that belong to the whole screen and not to one player.

mod fault;
mod net_graph;
mod timeline;
mod toasts;

use bevy::prelude::*;

pub use self::toasts::Toast;
use crate::ui::palette;

pub fn plugin(app: &mut App) {
    app.add_plugins((net_graph::plugin, fault::plugin, timeline::plugin, toasts::plugin));
}

/// A dark plate over every pane.
fn plate(node: Node) -> impl Bundle {
    (
        Node { padding: px(8).all(), ..node },
        BackgroundColor(palette::INK.with_alpha(0.92)),
        GlobalZIndex(1),
    )
}
