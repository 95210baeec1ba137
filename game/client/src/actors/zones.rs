//! Patches of ground that act on those in them. Red marks the ones that harm heroes.

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::{Effects, Zone};

use super::{
    Look, Role, Set,
    warnings::{self, DANGER},
};
use crate::{
    Step,
    render::{Shape, light},
    session::Sight,
    space::{float, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, zones.in_set(Step::Draw));
}

/// It grows in, and shrinks away, over this many ticks.
const FADE_TICKS: f32 = 10.0;

fn zones(sight: If<Res<Sight>>, mut set: Set) {
    for zone in sight.current.zones.iter() {
        if set.seen.contains(point(zone.pos)) {
            draw(&zone, &sight, &mut set);
        }
    }
}

fn draw(zone: &Zone, sight: &Sight, set: &mut Set) {
    let row = sight.setup.content.zone(zone.kind);
    let (ground, radius_m) =
        (set.floor.ground_under(point(zone.pos) + Vec3::Y * 0.1), float(zone.radius));
    let (age_ticks, life_ticks) =
        (f32::from(zone.ticks) + sight.blend, f32::from(zone.length).max(1.0));
    let (color, is_threat) = (set.library.colour_of(row.element), zone.is_hostile() && !row.helps);
    if row.pulse == Effects::NONE && !row.is_trap {
        let ink = if is_threat { DANGER } else { vec3(0.25, 0.5, 0.9) };
        return warnings::circle(&mut set.sprites, ground, radius_m, age_ticks / life_ticks, ink);
    }
    let grown = (age_ticks.min(life_ticks - age_ticks) / FADE_TICKS).clamp(0.01, 1.0);
    let placement = Transform::from_translation(ground).with_scale(vec3(radius_m, grown, radius_m));
    let seconds = set.time.elapsed_secs() + (zone.id % 16) as f32 / 8.0;
    set.troupe
        .cast(Role::Zone(zone.id), Look::Zone(zone.kind), placement)
        .play(Clip::Idle, seconds / 2.0);
    let (rim, thickness_m) = if is_threat { (DANGER * 2.5, 0.07) } else { (color * 0.8, 0.04) };
    set.sprites.disc(Shape::Shadow, ground, radius_m * 1.15, light(color * 0.2 * grown));
    set.sprites.disc(
        Shape::Ring { thickness: thickness_m / radius_m },
        ground,
        radius_m,
        light(rim * grown),
    );
    set.lamps.shine(ground + Vec3::Y * 0.6, radius_m + 1.5, color * 0.7 * grown);
}
