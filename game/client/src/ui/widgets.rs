//! Small pieces of interface.

use bevy::prelude::*;

use super::{Zoom, palette};

/// Words with a shadow, so that they read over any part of the scene.
pub fn text(words: impl Into<String>, zoom: Zoom, color: Color) -> impl Bundle {
    (Text::new(words), zoom, TextColor(color), TextShadow { color: palette::INK, ..default() })
}

/// The name of a key or a button, in a little frame.
pub fn key_cap(name: impl Bundle) -> impl Bundle {
    let node = Node {
        padding: UiRect::new(px(4), px(3), px(2), px(0)),
        border: px(1).all().with_bottom(px(2)),
        ..default()
    };
    (
        node,
        BackgroundColor(palette::INK.with_alpha(0.85)),
        BorderColor::all(palette::QUIET),
        children![name],
    )
}

/// A framed gauge. `level` goes on the coloured part, and sets its width.
pub fn gauge(size: Vec2, color: Color, level: impl Bundle) -> impl Bundle {
    let frame = Node { width: px(size.x), height: px(size.y), padding: px(2).all(), ..default() };
    let shine = (
        Node { height: percent(100), border: px(2).top(), ..default() },
        BorderColor::all(color.lighter(0.14)),
    );
    (
        frame,
        BackgroundColor(palette::INK.with_alpha(0.9)),
        children![(shine, BackgroundColor(color), level)],
    )
}

/// Children side by side, centred on one line.
pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }
}

/// Children one under another.
pub fn column(align_items: AlignItems, gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, align_items, row_gap: px(gap), ..default() }
}

/// The same node, stretched over all of its parent.
pub fn cover(node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..node
    }
}

/// The same node, at some distance from its parent's edges. `Val::Auto` leaves an edge free.
pub fn pin(UiRect { left, right, top, bottom }: UiRect, node: Node) -> Node {
    Node { position_type: PositionType::Absolute, left, right, top, bottom, ..node }
}
