//! Things in flight.

use bevy::prelude::*;
use gloam_art::Clip;

use super::{Look, Role, Troupe};
use crate::{
    Step,
    effects::{Burst, Effects},
    panes::muzzle_offset,
    render::{Lamps, Shape, Sprites, light},
    session::Sight,
    space::{TICK_SECS, float, linear, point},
    world::Seen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, projectiles.in_set(Step::Draw));
}

fn projectiles(
    sight: If<Res<Sight>>,
    seen: Res<Seen>,
    time: Res<Time>,
    mut troupe: ResMut<Troupe>,
    mut sprites: ResMut<Sprites>,
    mut lamps: ResMut<Lamps>,
    mut effects: ResMut<Effects>,
) {
    for projectile in
        sight.current.projectiles.iter().filter(|projectile| seen.contains(point(projectile.pos)))
    {
        let row = sight.setup.content.projectile(projectile.kind);
        let velocity = point(projectile.vel);
        let heading = velocity.normalize_or(Vec3::X);
        let flown_m =
            (f32::from(row.life_ticks.saturating_sub(projectile.life_ticks)) + sight.blend - 1.0)
                .max(0.0)
                * velocity.length();
        let mut place = point(projectile.pos) - velocity * (1.0 - sight.blend);
        if projectile.shooter().is_some() {
            // The rules fire from the eye. It is drawn leaving the weapon, and joins its true line.
            place += muzzle_offset(heading) * (1.0 - flown_m / 5.0).max(0.0);
        }

        let scale = Vec3::splat((0.3 + flown_m / 3.0).min(1.0));
        let placement =
            Transform::from_translation(place).looking_to(heading, Vec3::Y).with_scale(scale);
        let actor = troupe.cast(
            Role::Projectile(projectile.id),
            Look::Projectile(projectile.kind),
            placement,
        );
        actor.play(Clip::Idle, time.elapsed_secs() * 2.0);

        let (color, radius_m) = (linear(actor.model.glow), float(row.radius) * scale.x);
        let tail = place - heading * flown_m.min(2.6);
        sprites.beam(
            Shape::Streak { tail: 0.0 },
            [tail, place],
            radius_m * 0.7,
            light(color * 2.0),
        );
        sprites.glow(place, radius_m * 3.6, color * 0.8);
        lamps.shine(place, 1.5 + float(row.radius) * 14.0, color * 2.0);
        let sparks = (time.delta_secs() / TICK_SECS * float(row.radius) * 4.0).min(3.0);
        effects.burst(
            place,
            Burst { count: sparks, speed: 0.7, gravity: -0.5, ..Burst::sparks(color) },
        );
    }
}
