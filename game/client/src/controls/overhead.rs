//! The controls of a hero who is seen from above: walking by the compass, and facing the pointer.

use bevy::prelude::*;

use super::{Aim, AtWork, Devices, Gear, Intent, Strokes};
use crate::{
    panes::{Eye, Overhead, Pane},
    session::{Part, Player, Sight},
};

type Steerer<'a> = (&'a Player, &'a Pane, &'a Eye, &'a Devices, &'a Intent, &'a mut Aim);

/// A hero faces where the right stick leans, or else the mouse, or else the way they walk.
pub(super) fn face(
    sight: If<Res<Sight>>,
    strokes: Res<Strokes>,
    mut players: Query<Steerer, (With<Overhead>, AtWork)>,
) {
    for (player, pane, eye, devices, intent, mut aim) in &mut players {
        let waist = sight.feet(player.seat) + Vec3::Y;
        let to_pointer = || {
            let has_mouse = devices.gear() == Gear::Desk
                && !devices.is_touch()
                && strokes.pointer.min_element() > 0.0;
            let ray = Some(pane.ray(eye, strokes.pointer)).filter(|_| has_mouse)?;
            let way = ray.plane_intersection_point(waist, InfinitePlane3d::default())? - waist;
            vec2(way.x, -way.z).try_normalize()
        };
        let way = intent.lean.try_normalize().or_else(to_pointer).or(intent.walk.try_normalize());
        if let Some(way) = way.filter(|_| player.part == Part::Steers) {
            *aim = Aim { yaw: way.to_angle(), pitch: 0.0 };
        }
    }
}

/// A walk to the east and north, as one to the right of and ahead of a hero who faces `yaw`.
pub(super) fn from_compass(walk: Vec2, yaw: f32) -> Vec2 {
    let ahead = Vec2::from_angle(yaw);
    vec2(walk.dot(-ahead.perp()), walk.dot(ahead))
}
