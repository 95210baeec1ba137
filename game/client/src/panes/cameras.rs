//! Gives each pane a camera and a picture to draw into.

use bevy::{
    camera::RenderTarget, image::ImageSampler, prelude::*, render::render_resource::TextureFormat,
};

use super::{Eye, Pane};
use crate::{
    Step,
    render::{Lens, LensMaterial, SceneCamera, Scenery, Shot},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn, resize, follow).chain().in_set(Step::Cull));
}

/// The node that shows what a camera draws.
#[derive(Component)]
#[relationship(relationship_target = Cameras)]
pub struct CameraOf(pub Entity);

/// A camera goes when its node does.
#[derive(Component)]
#[relationship_target(relationship = CameraOf, linked_spawn)]
pub struct Cameras(Vec<Entity>);

fn spawn(
    mut commands: Commands,
    panes: Query<(Entity, &Pane), Added<Pane>>,
    mut lenses: ResMut<Assets<LensMaterial>>,
) {
    for (entity, pane) in &panes {
        commands
            .entity(entity)
            .insert((Lens::default(), MaterialNode(lenses.add(LensMaterial::default()))));
        commands.spawn((CameraOf(entity), SceneCamera, pane.shot()));
    }
}

/// A pane whose size has changed gets a new picture.
fn resize(
    mut cameras: Query<(&CameraOf, &mut RenderTarget)>,
    panes: Query<(&Pane, &MaterialNode<LensMaterial>)>,
    mut images: ResMut<Assets<Image>>,
    mut lenses: ResMut<Assets<LensMaterial>>,
) -> Result {
    for (owner, mut target) in &mut cameras {
        let Ok((pane, node)) = panes.get(owner.0) else { continue };
        let size = pane.scene_size();
        if target
            .as_image()
            .and_then(|image| images.get(image))
            .is_none_or(|image| image.size() != size)
        {
            let picture =
                Image::new_target_texture(size.x, size.y, TextureFormat::Rgba16Float, None);
            let picture =
                images.add(Image { data: None, sampler: ImageSampler::nearest(), ..picture });
            *target = picture.clone().into();
            lenses.get_mut(node).ok_or("a pane's lens is missing")?.picture = picture;
        }
    }
    Ok(())
}

type Optics<'a> = (&'a mut Transform, &'a mut Projection, &'a mut Camera);

fn follow(
    mut cameras: Query<(&CameraOf, &mut Shot, Optics)>,
    panes: Query<(&Pane, &Eye)>,
    scenery: Res<Scenery>,
) {
    for (owner, mut shot, (mut transform, mut projection, mut camera)) in &mut cameras {
        let Ok((pane, eye)) = panes.get(owner.0) else { continue };
        (*transform, *shot) = (eye.0, pane.shot());
        camera.order = shot.order();
        *projection = PerspectiveProjection {
            fov: pane.fov(),
            aspect_ratio: pane.aspect(),
            near: 0.05,
            near_clip_plane: vec4(0.0, 0.0, -1.0, -0.05),
            ..default()
        }
        .into();
        let distance = if pane.is_overhead() { Vec3::ZERO } else { scenery.atmosphere.fog.xyz() };
        camera.clear_color = Color::from(LinearRgba::from_vec3(distance)).into();
    }
}
