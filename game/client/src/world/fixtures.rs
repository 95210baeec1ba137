//! The parts of a floor that move or shine: doors, the exit, and the glow round each flame.

use bevy::prelude::*;
use gloam_art::{Clip, prop};
use gloam_sim::Stage;

use super::{
    Seen, Shown,
    dressing::{EXIT_COLOR, doorway},
};
use crate::{
    Step,
    actors::{Look, Role, Troupe},
    render::{Lamps, Shape, Sprites, light},
    session::{Floor, Sight},
    space::{float, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (doors, exit, flares).in_set(Step::Draw));
}

/// A door rises into its lintel.
fn doors(
    floor: Res<Floor>,
    sight: Option<Res<Sight>>,
    seen: Res<Seen>,
    mut troupe: ResMut<Troupe>,
) {
    for (index, door) in
        floor.level.doors.iter().enumerate().filter(|(_, door)| seen.contains(point(door.pos)))
    {
        let openness = sight.as_ref().map_or(0.0, |sight| {
            sight.blended(|state| {
                if index < state.doors.len() {
                    float(state.doors.get(index).openness())
                } else {
                    0.0
                }
            })
        });
        if openness < 1.0 {
            let mut placement = doorway(door);
            placement.translation.y +=
                EaseFunction::SmoothStep.sample_clamped(openness) * float(door.height);
            troupe.cast(Role::Door(index), Look::Prop(prop::DOOR_LEAF, floor.key.floor), placement);
        }
    }
}

fn exit(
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
        Look::Prop(prop::EXIT, floor.key.floor),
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

fn flares(shown: Res<Shown>, seen: Res<Seen>, time: Res<Time>, mut sprites: ResMut<Sprites>) {
    for (index, flare) in
        shown.flares.iter().enumerate().filter(|(_, flare)| seen.contains(flare.place))
    {
        let seed = index as f32 * 1.618;
        let seconds = time.elapsed_secs() + seed;
        if !flare.burns {
            sprites.glow(flare.place, 0.6, flare.color * 0.22);
            continue;
        }
        let flicker = 1.0 + 0.08 * (seconds * 9.0).sin() + 0.05 * (seconds * 17.0).sin();
        sprites.glow(flare.place, 1.2 * flicker, flare.color * 0.3);
        let flame = [-0.16, 0.46].map(|height_m| flare.place + Vec3::Y * height_m);
        sprites.beam(Shape::Flame { seed }, flame, 0.2, (flare.color * 3.2).extend(0.9));
        for ember in 0..3_u8 {
            let flight = seconds * 0.55 + f32::from(ember) / 3.0;
            let (rise, wander) = (flight.fract(), flight.floor() * 2.4 + f32::from(ember) * 2.0);
            let drift = vec3(
                (wander + rise * 4.0).sin() * 0.2,
                1.1,
                (wander * 1.3 + rise * 3.0).cos() * 0.2,
            ) * rise;
            sprites.billboard(
                Shape::Chip,
                flare.place + drift,
                Vec2::splat(0.012),
                light(flare.color * 6.0 * (1.0 - rise)),
            );
        }
    }
}
