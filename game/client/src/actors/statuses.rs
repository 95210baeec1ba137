//! Shows on a body the statuses that it has.

use std::f32::consts::TAU;

use bevy::prelude::*;
use gloam_sim::{Ailment, Element, StatusRow, Who};

use crate::{
    library::Library,
    render::{Shape, Sprites, light},
    session::Sight,
};

/// More would be a blur.
const MOST_SHOWN: usize = 3;
const MOTES: u8 = 6;

/// An upright cylinder that stands on `feet`.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub feet: Vec3,
    pub radius_m: f32,
    pub height_m: f32,
}

/// Each status that somebody has, with its colour.
pub(super) fn of<'a>(
    who: Who,
    sight: &'a Sight,
    library: &'a Library,
) -> impl Iterator<Item = (&'a StatusRow, Vec3)> {
    let kinds = sight.current.conditions.of(who).map(|condition| condition.kind);
    kinds
        .map(|kind| (library.content.status(kind), library.colour_of_status(kind)))
        .take(MOST_SHOWN)
}

/// The colour that statuses give a body, and how far. What stops it dead shows the most.
pub(super) fn tint<'a>(statuses: impl Iterator<Item = (&'a StatusRow, Vec3)>) -> Vec4 {
    let tint = |(row, color): (&StatusRow, Vec3)| match row {
        _ if row.ailments.has(Ailment::Unseen) => vec4(0.05, 0.03, 0.12, 0.85),
        _ if row.ailments.has(Ailment::Stunned) && row.element != Element::Physical => {
            color.extend(0.85)
        }
        _ => color.extend(if row.helps { 0.15 } else { 0.35 }),
    };
    statuses.map(tint).max_by(|a, b| a.w.total_cmp(&b.w)).unwrap_or_default()
}

pub(super) fn adorn(
    sprites: &mut Sprites,
    body: Figure,
    (row, color): (&StatusRow, Vec3),
    seconds: f32,
) {
    let Figure { feet, radius_m, height_m } = body;
    let is_dazed = [Ailment::Stunned, Ailment::Confused, Ailment::Feared]
        .into_iter()
        .any(|it| row.ailments.has(it));
    if row.ailments.has(Ailment::Rooted) {
        sprites.disc(Shape::Ring { thickness: 0.3 }, feet, radius_m * 1.5, light(color * 1.5));
    }
    if row.absorbs_percent > 0 || row.ailments.has(Ailment::Invulnerable) {
        bubble(sprites, body, color, seconds);
    }
    for mote in 0..MOTES {
        let (share, seed) =
            (f32::from(mote) / f32::from(MOTES), f32::from(mote) * 2.4 + color.x * 9.0);
        let life = (seconds * 0.9 + share).fract();
        let at = |turn: f32, up: f32| {
            feet + Quat::from_rotation_y(turn) * Vec3::X * radius_m + Vec3::Y * height_m * up
        };
        let mut chip = |place: Vec3, glow: f32| {
            sprites.billboard(Shape::Chip, place, Vec2::splat(0.03), light(color * 4.0 * glow));
        };
        match row.element {
            _ if is_dazed => chip(at(share * TAU + seconds * 4.0, 1.05), 1.0),
            _ if row.helps => chip(at(seed + seconds * 2.0, life), 1.0 - life),
            Element::Fire => {
                let base = at(seed, 0.15 + share * 0.65);
                let ends = [base, base + Vec3::Y * (0.3 + radius_m * 0.5)];
                sprites.beam(
                    Shape::Flame { seed },
                    ends,
                    0.1 + radius_m * 0.2,
                    (color * 3.0).extend(0.8),
                );
            }
            Element::Shock => {
                let jump = (seconds * 12.0).floor() * 1.7 + seed;
                let ends = [
                    at(jump, jump.sin() * 0.4 + 0.5),
                    at(jump + 0.9, (jump + 0.6).sin() * 0.4 + 0.5),
                ];
                sprites.beam(Shape::Streak { tail: 1.0 }, ends, 0.02, light(color * 4.0));
            }
            Element::Venom | Element::Gloam => chip(at(seed, 0.5 + life * 0.7), 1.0 - life),
            Element::Physical | Element::Frost => chip(at(seed, 0.8 * (1.0 - life * life)), 0.7),
        }
    }
}

/// A shell round a body, which blows will not get through.
pub(super) fn bubble(sprites: &mut Sprites, body: Figure, color: Vec3, seconds: f32) {
    let half_size = vec2(body.radius_m * 1.5 + 0.3, body.height_m * 0.62 + 0.15);
    let color = light(color * (0.8 + 0.2 * (seconds * 5.0).sin()));
    sprites.billboard(
        Shape::Ring { thickness: 0.05 },
        body.feet + Vec3::Y * body.height_m / 2.0,
        half_size,
        color,
    );
}
