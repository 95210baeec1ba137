//! A hero's turning model, which a camera of its own draws for a page.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{camera::RenderTarget, prelude::*, render::render_resource::TextureFormat};
use gloam_art::Clip;
use gloam_sim::{Angle, Seat};

use crate::{
    Step,
    actors::{Look, Role, Troupe},
    panes::{CameraOf, Cameras, Pane},
    render::{Audience, Finish, SceneCamera, Shot},
    session::Sight,
    space::{angle, between, ease, facing},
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

/// The model that a page shows, and the picture of it.
#[derive(Component, Default)]
pub(super) struct Turntable {
    pub model: Option<Model>,
    picture: Option<(Handle<Image>, UVec2)>,
    spun_by_itself: f32,
    /// Trails the player's turn.
    spun_by_hand: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Model {
    seat: Seat,
    /// How far the player has turned it.
    turn: Angle,
    size_px: UVec2,
}

impl Turntable {
    /// Shows a hero for one frame more.
    pub fn ask(&mut self, seat: Seat, turn: Angle, size_px: UVec2) -> Option<AssetId<Image>> {
        self.model = Some(Model { seat, turn, size_px: size_px.max(UVec2::ONE) });
        self.picture.as_ref().map(|(picture, _)| picture.id())
    }
}

fn film(
    mut commands: Commands,
    mut turntables: Query<(Entity, &mut Turntable)>,
    (panes, tree): (Query<&Pane>, Query<&ChildOf>),
    mut images: ResMut<Assets<Image>>,
) -> Result {
    for (entity, mut turntable) in &mut turntables {
        let wanted_px = turntable.model.map(|model| model.size_px);
        if wanted_px == turntable.picture.as_ref().map(|(_, size_px)| *size_px) {
            continue;
        }
        commands.entity(entity).despawn_related::<Cameras>();
        let Some(size_px) = wanted_px else {
            *turntable = default();
            continue;
        };
        let picture =
            Image::new_target_texture(size_px.x, size_px.y, TextureFormat::Rgba16Float, None);
        let picture = images.add(Image { data: None, ..picture });
        turntable.picture = Some((picture.clone(), size_px));
        let shot = Shot::Portrait(panes.get(tree.root_ancestor(entity))?.index);
        let aspect_ratio = size_px.x as f32 / size_px.y as f32;
        let fov = 2.0 * (FRAMED_M.y.max(FRAMED_M.x / aspect_ratio) / 2.0 / DISTANCE_M).atan();
        commands.spawn((
            (CameraOf(entity), SceneCamera, shot),
            Camera { order: shot.order(), clear_color: Color::NONE.into(), ..default() },
            RenderTarget::from(picture),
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
    mut turntables: Query<(Entity, &mut Turntable)>,
    (panes, tree): (Query<&Pane>, Query<&ChildOf>),
    mut troupe: ResMut<Troupe>,
) -> Result {
    for (entity, mut turntable) in &mut turntables {
        let Some(Model { seat, turn, .. }) = turntable.model else { continue };
        let pane = panes.get(tree.root_ancestor(entity))?.index;
        turntable.spun_by_itself += time.delta_secs() * RADIANS_PER_SEC;
        turntable.spun_by_hand = between(angle(turntable.spun_by_hand), turn, ease(12.0, &time));
        // It starts a little short of facing the camera, and comes round.
        let yaw = turntable.spun_by_itself + turntable.spun_by_hand - FRAC_PI_2 - PI / 6.0;
        let actor = troupe.cast(
            Role::Portrait(pane),
            Look::Hero(sight.outfit(seat), sight.livery(seat)),
            Transform::from_translation(STAGE).with_rotation(facing(yaw, 0.0)),
        );
        (actor.finish, actor.audience) = (Finish::Portrait, Audience::of(Shot::Portrait(pane)));
        actor.play(Clip::Idle, time.elapsed_secs() / 2.0);
    }
    Ok(())
}
