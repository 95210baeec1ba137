//! How a sound reaches one pair of speakers that several players share.

use glam::{Vec2, vec2};
use gloam_sim::{Blocks, Fx, Vec3};

use crate::mixer::Ears;
use crate::{Listener, Scene};

/// Within this distance a sound is at full volume.
const NEAR_M: f32 = 2.5;
/// Beyond this distance nothing is heard.
pub(crate) const FAR_M: f32 = 30.0;
/// What is left of a sound behind a wall.
const THROUGH_WALLS: f32 = 0.5;
/// A door is not behind itself, nor a shot behind the wall that it struck.
const OWN_DEPTH_M: f32 = 1.3;

/// How a sound at `place` that carries for `reach_m` is heard. Only the listener who hears it best
/// counts, so it is no louder among four players than beside one.
pub(crate) fn hear(scene: &Scene, place: Vec3, reach_m: f32) -> Ears {
    let mut best = Ears::DEAF;
    for listener in scene.listeners {
        let open = in_open_air(listener, place, reach_m);
        if open.loudness() <= best.loudness() {
            continue;
        }
        let heard = match is_behind_wall(scene, listener, place) {
            true => Ears { gains: open.gains * THROUGH_WALLS, dullness: 0.85, ..open },
            false => open,
        };
        if heard.loudness() > best.loudness() {
            best = heard;
        }
    }
    best
}

/// How far a place is from the nearest listener.
pub(crate) fn distance_m(listeners: &[Listener], place: Vec3) -> f32 {
    let squared = |listener: &Listener| metres(place).distance_squared(metres(listener.pos));
    listeners.iter().map(squared).fold(f32::INFINITY, f32::min).sqrt()
}

pub(crate) fn metres(at: Vec3) -> glam::Vec3 {
    glam::vec3(at.x.to_num(), at.y.to_num(), at.z.to_num())
}

/// Gains of equal power, from -1 on the left to 1 on the right. In the middle both are 1.
pub(crate) fn panned(pan: f32) -> Vec2 {
    vec2((1.0 - pan).sqrt(), (1.0 + pan).sqrt())
}

fn in_open_air(listener: &Listener, place: Vec3, reach_m: f32) -> Ears {
    let (offset, right) = (metres(place) - metres(listener.pos), metres(listener.right));
    // Dividing by no less than `NEAR_M` keeps a hero's own sounds in the middle.
    let distance_m = offset.length().max(NEAR_M);
    let far = (distance_m / reach_m).min(1.0);
    let loudness = (NEAR_M / distance_m).powf(0.8) * (1.0 - far.powi(3));
    let pan = (right.dot(offset) / distance_m).clamp(-1.0, 1.0) * 0.85;
    let ahead = right.truncate().perp().dot(offset.truncate()) / distance_m;
    let behind = if listener.is_overhead { 0.0 } else { (-ahead).max(0.0) };
    Ears {
        gains: panned(pan) * loudness,
        dullness: 0.45 * (distance_m - NEAR_M).min(FAR_M) / FAR_M + 0.2 * behind,
        // The room's answer fades more slowly than the sound, which is how the ear judges distance.
        echo: loudness.powf(0.6),
    }
}

fn is_behind_wall(scene: &Scene, listener: &Listener, place: Vec3) -> bool {
    let Some(play) = scene.play.filter(|_| !listener.is_overhead) else { return false };
    // From the feet, every step and stool would be in the way.
    let mouth = Vec3 { z: place.z.max(scene.level.grounded(place).z + Fx::ONE), ..place };
    let blocked_at = scene.level.trace(listener.pos, mouth, Blocks::VISION, &play.state.fixtures);
    let distance_m = metres(mouth).distance(metres(listener.pos));
    blocked_at.is_some_and(|share| (1.0 - share.to_num::<f32>()) * distance_m > OWN_DEPTH_M)
}
