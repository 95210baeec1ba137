//! The effects of fixtures, water and lava.

use bevy::prelude::*;
use gloam_art::Rgb;
use gloam_sim::{Content, Event, EventKind};

use super::{
    Burst, Effects, Form,
    reactions::{DUST, STEEL},
};
use crate::{
    session::Floor,
    space::{float, linear, point},
};

const SPRAY: Vec3 = vec3(0.35, 0.55, 0.7);
const FIRE: Vec3 = vec3(1.0, 0.3, 0.05);

pub(super) fn react(event: &Event, content: &Content, floor: &Floor, effects: &mut Effects) {
    let ground = floor.ground_under(point(event.pos));
    match event.kind {
        EventKind::Splash => {
            effects.add(Form::Wave { radius_m: 1.3 }, ground, SPRAY * 0.4, 0.7);
            effects.burst(ground, Burst { count: 18.0, size_m: 0.025, ..Burst::debris(SPRAY) });
        }
        EventKind::Burn => effects.burst(point(event.pos) + Vec3::Y * 0.5, Burst::rising(FIRE)),
        _ => react_to_fixture(event, content, floor, effects),
    }
}

/// Each takes its fixture's map colour, so that a new row has effects of its own.
fn react_to_fixture(event: &Event, content: &Content, floor: &Floor, effects: &mut Effects) {
    let Some(fixture) = floor.level.fixtures.get(usize::from(event.row)) else { return };
    let (base, color) = (point(fixture.pos), linear(Rgb(content.fixture(fixture.kind).map_colour)));
    let [handle, top] = [1.1, float(fixture.height)].map(|height_m| base + Vec3::Y * height_m);
    match event.kind {
        EventKind::Door | EventKind::Secret => {
            let falling = Burst {
                count: 24.0,
                drift: Vec3::ZERO,
                gravity: 5.0,
                size_m: 0.02,
                ..Burst::debris(DUST)
            };
            fixture
                .parts()
                .for_each(|part| effects.burst(point(part).with_y(top.y - 0.2), falling));
        }
        EventKind::Kick => {
            effects.burst(handle, Burst { count: 20.0, ..Burst::debris(DUST * 2.0) });
        }
        EventKind::Unlock | EventKind::Lever => effects.burst(handle, Burst::sparks(STEEL)),
        EventKind::Chest | EventKind::Buy => {
            effects.burst(top, Burst::rising(color));
            effects.add(Form::Flash { radius_m: 0.8 }, top, color, 0.5);
        }
        EventKind::Shrine | EventKind::Launch => {
            effects.burst(
                base + Vec3::Y * 0.4,
                Burst { count: 36.0, speed: 3.0, ..Burst::rising(color) },
            );
            effects.add(Form::Wave { radius_m: 2.6 }, base, color, 0.7);
        }
        _ => {}
    }
}
