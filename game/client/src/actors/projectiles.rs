//! Things in flight.

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::{Mode, Projectile};

use super::{Look, Throng, throng::Mirror, warnings::DANGER};
use crate::{
    effects::{Burst, Effects},
    panes::muzzle_offset,
    render::{Finish, Lamps, Member, Shape, Sprites, baked_frame},
    session::Sight,
    space::{TICK_SECS, aim_along, float, point},
    world::Seen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Mirror, projectiles);
}

const TAIL_M: f32 = 2.6;
/// Only so many light what is round them and shed sparks.
const MOST_BRIGHT: usize = 24;

fn projectiles(
    (sight, seen, time): (If<Res<Sight>>, Res<Seen>, Res<Time>),
    (mut throng, mut sprites): (Throng, ResMut<Sprites>),
    (mut lamps, mut effects): (ResMut<Lamps>, ResMut<Effects>),
) {
    let is_siege = sight.mode() == Mode::Siege;
    let frame = baked_frame(Clip::Idle, time.elapsed_secs() * 2.0);
    let tags = [Vec4::ZERO, DANGER.extend(0.9)].map(|tint| Finish::Actor.tag(0.0, tint));
    let mut bright = 0;
    for projectile in sight.current.projectiles.iter() {
        let Some(glimpse) = seen.glimpse(point(projectile.pos), TAIL_M) else { continue };
        let Flight { place, heading, flown_m } = Flight::of(&projectile, &sight);
        // A horde's shots all mean the same, and at full brightness would add up to a white sheet.
        let is_hordes = is_siege && projectile.shooter().is_none();
        let (scale, tag) = ((0.3 + flown_m / 3.0).min(1.0), tags[usize::from(is_hordes)]);
        let [yaw, pitch] = aim_along(heading);
        let extra = throng.extra(Look::Projectile(projectile.kind));
        throng.show(extra, Member { place, yaw, pitch, scale, frame, tag }, glimpse);

        let (color, tail_m) = if is_hordes { (DANGER * 0.3, 1.0) } else { (extra.glow, TAIL_M) };
        let radius_m = float(sight.setup.content.projectile(projectile.kind).radius);
        let ends = [place - heading * flown_m.min(tail_m), place];
        sprites.beam(
            Shape::Streak { tail: 0.0 },
            ends,
            radius_m * scale * 0.7,
            (color * 2.0).extend(f32::from(is_hordes) * 0.6),
        );
        if is_hordes {
            continue;
        }
        sprites.glow(place, radius_m * scale * 3.6, color * 0.8);
        bright += 1;
        if bright <= MOST_BRIGHT {
            lamps.shine(place, 1.5 + radius_m * 14.0, color * 2.0);
            let density = if is_siege { 0.7 } else { 4.0 };
            let count = (time.delta_secs() / TICK_SECS * radius_m * density).min(3.0);
            effects
                .burst(place, Burst { count, speed: 0.7, gravity: -0.5, ..Burst::sparks(color) });
        }
    }
}

/// Where a projectile is drawn.
struct Flight {
    place: Vec3,
    heading: Vec3,
    flown_m: f32,
}

impl Flight {
    fn of(projectile: &Projectile, sight: &Sight) -> Self {
        let velocity = point(projectile.vel);
        let (heading, speed) = velocity.normalize_and_length();
        let row = sight.setup.content.projectile(projectile.kind);
        let ticks = f32::from(row.life_ticks.saturating_sub(projectile.life_ticks));
        let flown_m = (ticks + sight.blend - 1.0).max(0.0) * speed;
        let mut place = point(projectile.pos) - velocity * (1.0 - sight.blend);
        if projectile.shooter().is_some() && flown_m < 5.0 {
            // The rules fire from the eye. It is drawn leaving the weapon, and joins its true line.
            place += muzzle_offset(heading) * (1.0 - flown_m / 5.0);
        }
        Self { place, heading, flown_m }
    }
}
