//! The middle of the pane: the crosshair, hit markers, what "use" would do, and what it did.

use bevy::prelude::*;
use gloam_sim::{Hero, Prompt, Seat, UseTarget, prompt};

use super::{
    Viewer,
    binding::{button_for, caption, fading, meter, when},
};
use crate::{
    controls::Action,
    ui::{
        Zoom, legible, palette,
        widgets::{column, pin, row},
    },
};

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    let middle =
        || pin(UiRect { left: percent(50), top: percent(50), ..UiRect::AUTO }, Node::DEFAULT);
    hud.spawn((middle(), when(|viewer| aims(viewer) && !viewer.map.is_open())))
        .with_children(|cross| ticks(cross, 0.0, [3.0, 5.0], Color::WHITE));
    hud.spawn((middle(), fading(|viewer| viewer.feel.hit * 2.0 * f32::from(aims(viewer)))))
        .with_children(|cross| ticks(cross, 45.0, [7.0, 6.0], Color::WHITE));
    hud.spawn((middle(), fading(|viewer| viewer.feel.kill * 2.0 * f32::from(aims(viewer)))))
        .with_children(|cross| ticks(cross, 45.0, [7.0, 10.0], palette::ALARM));

    let below = UiRect { left: px(0), right: px(0), top: percent(60), bottom: Val::Auto };
    hud.spawn((
        pin(below, column(AlignItems::Center, 6.0)),
        children![
            offer(true, palette::PLAIN),
            offer(false, palette::QUIET),
            (
                caption(Zoom::BODY, palette::GOLD, |viewer| viewer
                    .log
                    .message_for(viewer.seat)
                    .unwrap_or_default()
                    .into()),
                TextLayout::justify(Justify::Center),
                Node { max_width: percent(70), ..default() },
            ),
            (
                Node::DEFAULT,
                when(|viewer| revival(viewer) > 0.0),
                children![meter(vec2(130.0, 11.0), palette::HEALING, revival)],
            ),
        ],
    ));
}

fn aims(viewer: &Viewer) -> bool {
    viewer.hero.is_standing() && !viewer.is_overhead
}

/// Four short strokes round the middle.
fn ticks(
    cross: &mut ChildSpawnerCommands,
    first_degrees: f32,
    [gap, length]: [f32; 2],
    color: Color,
) {
    for quarter in 0..4_u8 {
        let rotation = Rot2::degrees(first_degrees + f32::from(quarter) * 90.0);
        let centre = rotation * Vec2::X * (gap + length / 2.0);
        let corner =
            UiRect { left: px(centre.x - length / 2.0), top: px(centre.y - 0.7), ..UiRect::AUTO };
        let stroke = Node { width: px(length), height: px(1.4), ..default() };
        cross.spawn((
            pin(corner, stroke),
            UiTransform::from_rotation(rotation),
            BackgroundColor(color),
            Outline::new(px(1), px(0), palette::INK.with_alpha(0.45)),
        ));
    }
}

fn at_hand<'a>(viewer: &Viewer<'a>) -> Option<Prompt<'a>> {
    prompt(&viewer.sight.setup, &viewer.sight.current, &viewer.floor.level, viewer.seat)
}

/// What "use" would do, in one colour if it would work and in another if not.
fn offer(is_possible: bool, color: Color) -> impl Bundle {
    let words = |viewer: &Viewer| match at_hand(viewer) {
        Some(Prompt { target: UseTarget::Revive(seat), .. }) => {
            format!("Hold to revive {}", viewer.sight.names.of(seat))
        }

        prompt => prompt.map(|prompt| legible(&prompt.to_string())).unwrap_or_default(),
    };
    (
        row(6.0),
        when(move |viewer| at_hand(viewer).is_some_and(|prompt| prompt.is_possible == is_possible)),
        children![button_for(Action::Use), caption(Zoom::BODY, color, words)],
    )
}

/// How far along the helping up is, for the helper and the helped alike.
fn revival(viewer: &Viewer) -> f32 {
    let state = &viewer.sight.current;
    let share =
        |seat: Seat| f32::from(state.hero(seat).revive_ticks) / f32::from(Hero::REVIVE_TICKS);
    match at_hand(viewer).map(|prompt| prompt.target) {
        Some(UseTarget::Revive(seat)) => share(seat),
        _ if viewer.hero.is_downed() => share(viewer.seat),
        _ => 0.0,
    }
}
