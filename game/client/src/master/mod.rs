//! The Dungeon Master's pane: the god camera, and the console that is worked through it.
//!
//! `gloam-screens` decides all that the console says and does, and where its camera is.

mod gestures;

use bevy::prelude::*;
use gloam_screens::{Console, GodCamera, Ring};

use crate::{
    Step,
    controls::Roaming,
    panes::{Eye, Overhead, Pane},
    render::{PrivateSprites, Shape, light},
    screens::{Viewpoint, Views},
    session::Floor,
    space::{from_metres, linear},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(gestures::plugin)
        .add_systems(Update, (preside, frame).chain().in_set(Step::Arrange))
        .add_systems(Update, (look.in_set(Step::Look), draw_rings.in_set(Step::Draw)));
}

/// This player is the Dungeon Master, or watches whoever is.
#[derive(Component, Deref, DerefMut)]
pub struct Master(Console);

/// Each match has a console of its own, since it can be on another map.
fn preside(
    mut commands: Commands,
    (views, floor): (Views, Res<Floor>),
    players: Query<(Entity, Viewpoint, Has<Master>)>,
) {
    for (entity, viewpoint @ (player, ..), has_console) in &players {
        let mut entity = commands.entity(entity);
        match (views.sight.is_master(player.seat), has_console) {
            (true, _) if !has_console || floor.is_changed() => {
                entity.insert(Master(Console::open(&views.of_hud(viewpoint)))).remove::<Overhead>();
            }
            (false, true) => _ = entity.remove::<Master>().insert(Overhead::default()),
            _ => {}
        }
    }
}

fn frame(mut panes: Query<(&mut Pane, Has<Roaming>), With<Master>>) {
    for (mut pane, is_roaming) in &mut panes {
        pane.overhead_fov = (!is_roaming).then_some(GodCamera::FOV_RADIANS);
    }
}

fn look(mut masters: Query<(&Master, &mut Eye), Without<Roaming>>) {
    for (console, mut eye) in &mut masters {
        let [place, focus] = [console.camera().eye(), console.camera().focus].map(from_metres);
        eye.0 = Transform::from_translation(place).looking_at(focus, Vec3::Y);
    }
}

fn draw_rings(
    views: Views,
    masters: Query<(Viewpoint, &Master)>,
    mut private: ResMut<PrivateSprites>,
) {
    for (viewpoint @ (_, pane, _), console) in &masters {
        // A line keeps its width on the screen, however far off the camera is.
        let line_m = console.camera().distance_m * 0.003;
        for Ring { centre, radius_m, colour } in console.rings(&views.of_hud(viewpoint)) {
            let (sprites, color) = (&mut private[pane.index], linear(colour));
            let ring = Shape::Ring { thickness: (line_m / radius_m).min(0.4) };
            sprites.in_front(|it| it.disc(ring, from_metres(centre), radius_m, light(color * 2.0)));
        }
    }
}
