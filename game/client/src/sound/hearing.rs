//! How loud a sound is in each ear when several players share one pair of speakers.

use bevy::prelude::*;

/// Within this distance a sound is at full volume.
const NEAR_M: f32 = 2.5;
/// Beyond this distance it is not heard.
const FAR_M: f32 = 30.0;

/// The left and right gains of a sound at `place`. Only the nearest listener hears it, so a
/// sound among four players is no louder than beside one.
pub(super) fn balance(place: Vec3, listeners: &[Transform]) -> Vec2 {
    let distance = |listener: &Transform| listener.translation.distance(place);
    let Some(nearest) = listeners.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
        return Vec2::ZERO;
    };
    let distance_m = distance(nearest).max(NEAR_M);
    let loudness = (NEAR_M / distance_m).powf(0.8) * (1.0 - (distance_m / FAR_M).powi(3)).max(0.0);
    // Dividing by no less than `NEAR_M` keeps a hero's own sounds in the middle.
    let pan = nearest.right().dot(place - nearest.translation) / distance_m * 0.85;
    vec2((1.0 - pan).sqrt(), (1.0 + pan).sqrt()) * loudness
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_growl_beside_the_second_player_is_heard_on_that_player_s_side() {
        let listeners = [Transform::IDENTITY, Transform::from_xyz(80.0, 0.0, 0.0)];
        let growl = vec3(83.0, 0.0, 0.0);
        assert_eq!(balance(growl, &listeners[..1]), Vec2::ZERO);
        let heard = balance(growl, &listeners);
        assert!(heard.y > 0.8 && heard.x < heard.y / 2.0, "{heard}");
    }

    #[test]
    fn a_blast_among_four_players_is_as_loud_as_beside_one() {
        let party = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(Transform::from_translation);
        let loudness = |listeners| balance(Vec3::ZERO, listeners).length();
        assert!((loudness(&party) - loudness(&party[..1])).abs() < 1e-5);
    }
}
