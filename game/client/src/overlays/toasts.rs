//! Notes that slide in at the top of the screen, one after another.

use std::collections::VecDeque;

use bevy::prelude::*;
use gloam_art::Sprite;

use crate::{
    Step,
    ui::{
        Skin, Zoom, legible, palette,
        widgets::{column, pin, row, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>().add_systems(Update, (show_next, slide).chain().in_set(Step::Draw));
}

const STAY_SECS: f32 = 5.0;
const SLIDE_SECS: f32 = 0.25;

/// Something to tell everyone at this screen.
#[derive(Message, Clone)]
pub struct Toast {
    pub icon: Option<Handle<Image>>,
    pub heading: Option<String>,
    pub words: String,
}

impl Toast {
    /// Words alone.
    pub fn remark(words: &str) -> Self {
        Self { icon: None, heading: None, words: legible(words) }
    }
}

#[derive(Component, Default)]
#[require(UiTransform)]
struct Showing {
    age_secs: f32,
}

fn show_next(
    mut commands: Commands,
    mut toasts: MessageReader<Toast>,
    mut waiting: Local<VecDeque<Toast>>,
    showing: Query<(), With<Showing>>,
    skin: Res<Skin>,
) {
    waiting.extend(toasts.read().cloned());
    let Some(toast) = waiting.pop_front_if(|_| showing.is_empty()) else { return };
    let top = pin(UiRect { bottom: Val::Auto, ..UiRect::ZERO }, column(AlignItems::Center, 0.0));
    let plate = Node {
        max_width: px(380),
        margin: px(6).top(),
        padding: UiRect::axes(px(12), px(8)),
        ..row(8.0)
    };
    let root = commands.spawn((Showing::default(), top, GlobalZIndex(2))).id();
    commands.spawn((skin.frame(Sprite::Panel), plate, ChildOf(root))).with_children(|plate| {
        if let Some(icon) = toast.icon {
            plate
                .spawn((ImageNode::new(icon), Node { width: px(43), height: px(43), ..default() }));
        }
        plate.spawn(column(AlignItems::Start, 1.0)).with_children(|lines| {
            if let Some(heading) = toast.heading {
                lines.spawn(text(heading, Zoom::BODY, palette::GOLD));
            }
            lines.spawn(text(toast.words, Zoom::BODY, palette::PLAIN));
        });
    });
}

fn slide(
    mut commands: Commands,
    toast: Single<(Entity, &mut Showing, &mut UiTransform)>,
    time: Res<Time>,
) {
    let (entity, mut showing, mut transform) = toast.into_inner();
    showing.age_secs += time.delta_secs();
    let shown = EaseFunction::QuadraticOut
        .sample_clamped(showing.age_secs.min(STAY_SECS - showing.age_secs) / SLIDE_SECS);
    transform.translation.y = percent((shown - 1.0) * 100.0);
    if showing.age_secs > STAY_SECS {
        commands.entity(entity).despawn();
    }
}
