//! What drifts in the air of each tier.

use bevy::prelude::*;

use crate::{
    Step,
    library::Library,
    panes::{Eye, Pane},
    render::{PrivateSprites, Shape, light, paint},
    session::Floor,
    space::linear,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw));
}

/// The same motes repeat through the air this far apart, and each pane draws those round its eye.
const PERIOD_M: f32 = 12.0;

fn draw(
    floor: Res<Floor>,
    library: Res<Library>,
    time: Res<Time>,
    panes: Query<(&Pane, &Eye)>,
    mut private: ResMut<PrivateSprites>,
) {
    let Some(motes) = library.weather_of(&floor.id).motes else { return };
    let (velocity, color, seconds) =
        (Vec3::from(motes.velocity), linear(motes.colour), time.elapsed_secs());
    for (pane, Eye(eye)) in panes.iter().filter(|(pane, _)| !pane.is_overhead()) {
        let mut dice = fastrand::Rng::with_seed(0);
        for _ in 0..motes.count {
            let home = vec3(dice.f32(), dice.f32(), dice.f32()) * PERIOD_M;
            let drifted = home
                + velocity * seconds * (0.7 + dice.f32() * 0.6)
                + (home.zxy() + seconds * 0.7).map(f32::sin) * 0.2;
            let offset =
                (drifted - eye.translation).rem_euclid(Vec3::splat(PERIOD_M)) - PERIOD_M / 2.0;
            let (place, share) = (
                eye.translation + offset,
                (2.0 - offset.length() * 4.0 / PERIOD_M).clamp(0.0, 1.0),
            );
            let ink = if motes.glows {
                light(color * 3.0 * share)
            } else {
                paint(color * 0.6, share * 0.8)
            };
            let sprites = &mut private[pane.index];
            if motes.length_m > 0.0 {
                let tail = place - velocity.normalize_or_zero() * motes.length_m;
                sprites.beam(Shape::Streak { tail: 0.0 }, [tail, place], 0.012, ink);
            } else {
                sprites.billboard(Shape::Chip, place, Vec2::splat(0.018), ink);
            }
        }
    }
}
