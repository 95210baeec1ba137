//! The way onward: open, sealed, or the Amulet itself.

use bevy::prelude::*;
use gloam_art::{Clip, device};
use gloam_sim::{Mode, Onward, Stage, barred};

use crate::{
    Step,
    actors::{Look, Role, Set},
    render::{Shape, Sprites, light},
    session::Sight,
    space::point,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw));
}

/// It has one colour on every floor, which nothing else shares.
pub(super) const EXIT_COLOR: Vec3 = vec3(0.2, 0.85, 1.0);

const SEALED: Vec3 = vec3(0.55, 0.1, 0.9);
const DAWN: Vec3 = vec3(1.0, 0.7, 0.25);

fn draw(sight: Option<Res<Sight>>, mut set: Set) {
    let level = set.floor.level.clone();
    let (place, seconds) = (point(level.exit), set.time.elapsed_secs());
    if set.floor.mode() != Mode::Descent || !set.seen.contains(place) {
        return;
    }
    let state = sight.as_ref().map(|sight| &sight.current);
    let stage = state.map_or(Stage::Exploring, |state| state.run.stage());
    let (look, color) = match level.onward {
        Onward::Amulet => (Look::Device(device::AMULET), DAWN),
        _ => (Look::Exit(level.theme, level.wear), EXIT_COLOR),
    };
    let placement = Transform::from_translation(place);
    set.troupe.cast(Role::Exit, look, placement).play(Clip::Idle, seconds / 4.0);

    if state.is_some_and(|state| barred(&set.library.content, state, &level).is_some()) {
        set.troupe
            .cast(Role::Seal, Look::Device(device::SEAL), placement)
            .play(Clip::Idle, seconds / 4.0);
        set.sprites.disc(Shape::Ring { thickness: 0.08 }, place, 1.3, light(SEALED * 2.0));
        return set.lamps.shine(place + Vec3::Y, 5.0, SEALED * 2.0);
    }
    let is_taken = matches!(stage, Stage::Leaving | Stage::Won);
    let color = color * if is_taken { 1.8 + 0.4 * (seconds * 6.0).sin() } else { 1.0 };
    if is_taken || level.onward == Onward::Amulet {
        set.lamps.shine(place + Vec3::Y * 1.5, if stage == Stage::Won { 30.0 } else { 8.0 }, color);
    }
    whirl(&mut set.sprites, place, color, seconds);
}

fn whirl(sprites: &mut Sprites, place: Vec3, color: Vec3, seconds: f32) {
    sprites.disc(Shape::Vortex, place + Vec3::Y * 0.05, 0.85, light(color * 1.6));
    sprites.beam(Shape::Shaft, [place, place + Vec3::Y * 4.5], 0.95, light(color * 0.5));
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
