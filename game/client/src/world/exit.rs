//! The way down.

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::Stage;

use super::Seen;
use crate::{
    Step,
    actors::{Look, Role, Troupe},
    render::{Lamps, Shape, Sprites, light},
    session::{Floor, Sight},
    space::point,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw));
}

/// It has one colour on every floor, which nothing else shares.
pub(super) const EXIT_COLOR: Vec3 = vec3(0.2, 0.85, 1.0);

fn draw(
    floor: Res<Floor>,
    sight: Option<Res<Sight>>,
    seen: Res<Seen>,
    time: Res<Time>,
    mut troupe: ResMut<Troupe>,
    mut sprites: ResMut<Sprites>,
    mut lamps: ResMut<Lamps>,
) {
    let place = point(floor.level.exit);
    if !seen.contains(place) {
        return;
    }
    let seconds = time.elapsed_secs();
    let actor = troupe.cast(
        Role::Exit,
        Look::Exit(floor.level.theme, floor.level.wear),
        Transform::from_translation(place),
    );
    actor.play(Clip::Idle, seconds / 4.0);

    let leaving = sight.is_some_and(|sight| sight.current.run.stage() == Stage::Leaving);
    let color = EXIT_COLOR * if leaving { 1.8 + 0.4 * (seconds * 6.0).sin() } else { 1.0 };
    sprites.disc(Shape::Vortex, place + Vec3::Y * 0.05, 0.85, light(color * 1.6));
    sprites.beam(Shape::Shaft, [place, place + Vec3::Y * 4.5], 0.95, light(color * 0.5));
    if leaving {
        lamps.shine(place + Vec3::Y, 8.0, color);
    }
    for mote in 0..14_u8 {
        let rise = (seconds * 0.3 + f32::from(mote) / 14.0).fract();
        let around = Quat::from_rotation_y(f32::from(mote) * 2.4 + seconds * 1.5)
            * Vec3::X
            * (0.9 - rise * 0.5);
        sprites.billboard(
            Shape::Chip,
            place + around + Vec3::Y * rise * 3.0,
            Vec2::splat(0.025),
            light(color * 4.0 * (1.0 - rise)),
        );
    }
}
