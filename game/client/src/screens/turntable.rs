//! A hero's turning model, which a camera of its own draws into a node.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{
    camera::{RenderTarget, visibility::RenderLayers},
    prelude::*,
    render::render_resource::TextureFormat,
};
use gloam_art::Clip;
use gloam_sim::{Angle, Seat};

use crate::{
    Step,
    actors::{Look, Role, Troupe},
    panes::{CameraOf, Cameras, Pane},
    render::{Finish, SceneCamera},
    session::Sight,
    space::{between, ease, facing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (film, pose).in_set(Step::Draw));
}

/// Far under any floor, so that no lamp is chosen for being near it.
const STAGE: Vec3 = vec3(0.0, -200.0, 0.0);
/// What the picture must hold of a hero, weapon and all.
const FRAMED_M: Vec2 = vec2(1.7, 2.35);
const DISTANCE_M: f32 = 6.0;
const RADIANS_PER_SEC: f32 = 0.5;
/// Each pane's turntable has a render layer, after those of the panes themselves.
const FIRST_LAYER: usize = 8;

/// The node that shows the model.
#[derive(Component)]
#[require(ImageNode, Spin)]
pub(super) struct Turntable {
    pub seat: Seat,
    /// How far the player has turned it.
    pub turn: Angle,
    pub size_px: UVec2,
}

#[derive(Component, Default)]
struct Spin {
    by_itself: f32,
    /// Trails the player's turn.
    by_hand: f32,
}

fn film(
    mut commands: Commands,
    mut turntables: Query<(Entity, &Turntable, &mut ImageNode)>,
    (panes, tree): (Query<&Pane>, Query<&ChildOf>),
    mut images: ResMut<Assets<Image>>,
) -> Result {
    for (entity, &Turntable { size_px, .. }, mut shown) in &mut turntables {
        if images.get(&shown.image).is_some_and(|picture| picture.size() == size_px) {
            continue;
        }
        let picture =
            Image::new_target_texture(size_px.x, size_px.y, TextureFormat::Rgba16Float, None);
        shown.image = images.add(Image { data: None, ..picture });
        let layer = FIRST_LAYER + panes.get(tree.root_ancestor(entity))?.index;
        let aspect_ratio = size_px.x as f32 / size_px.y as f32;
        let fov = 2.0 * (FRAMED_M.y.max(FRAMED_M.x / aspect_ratio) / 2.0 / DISTANCE_M).atan();
        commands.entity(entity).despawn_related::<Cameras>();
        commands.spawn((
            (CameraOf(entity), SceneCamera, RenderLayers::layer(layer)),
            Camera { order: -(layer as isize), clear_color: Color::NONE.into(), ..default() },
            RenderTarget::from(shown.image.clone()),
            Projection::from(PerspectiveProjection { fov, aspect_ratio, ..default() }),
            Transform::from_translation(STAGE + vec3(0.0, 1.6, DISTANCE_M))
                .looking_at(STAGE + Vec3::Y, Vec3::Y),
        ));
    }
    Ok(())
}

fn pose(
    sight: If<Res<Sight>>,
    time: Res<Time>,
    mut turntables: Query<(Entity, &Turntable, &mut Spin)>,
    (panes, tree): (Query<&Pane>, Query<&ChildOf>),
    mut troupe: ResMut<Troupe>,
) -> Result {
    for (entity, turntable, mut spin) in &mut turntables {
        let pane = panes.get(tree.root_ancestor(entity))?.index;
        spin.by_itself += time.delta_secs() * RADIANS_PER_SEC;
        spin.by_hand =
            between(crate::space::angle(spin.by_hand), turntable.turn, ease(12.0, &time));
        // It starts a little short of facing the camera, and comes round.
        let rotation = facing(spin.by_itself + spin.by_hand - FRAC_PI_2 - PI / 6.0, 0.0);
        let look = Look::Hero(sight.outfit(turntable.seat), sight.livery(turntable.seat));
        let actor = troupe.cast(
            Role::Portrait(pane),
            look,
            Transform::from_translation(STAGE).with_rotation(rotation),
        );
        (actor.finish, actor.layers) = (Finish::Portrait, RenderLayers::layer(FIRST_LAYER + pane));
        actor.play(Clip::Idle, time.elapsed_secs() / 2.0);
    }
    Ok(())
}
