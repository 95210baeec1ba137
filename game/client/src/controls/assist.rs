//! Helps a stick to aim. It only turns the view, as the player could have, so the rules know
//! nothing of it.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use gloam_sim::{Hero, Level, Mode, Seat};

use super::Aim;
use crate::{
    session::Sight,
    space::{aim_along, float, point, spot},
};

const REACH_M: f32 = 30.0;
/// How far beyond a body's edge the help begins.
const MARGIN_RADIANS: f32 = 0.09;
/// At full strength, the share of the stick's speed that is lost over a foe.
const FRICTION: f32 = 0.6;
/// At full strength, the share of the gap to a foe that closes in a second.
const PULL_PER_SEC: f32 = 5.0;

/// The foe nearest the crosshair.
#[derive(Clone, Copy)]
pub(super) struct Quarry {
    /// The turn that would centre it, to the right and up.
    gap: Vec2,
    /// From 0 at the margin to 1 over its body.
    nearness: f32,
}

impl Quarry {
    pub fn of(seat: Seat, aim: Aim, sight: &Sight, level: &Level) -> Option<Self> {
        let (state, content) = (&*sight.current, &sight.setup.content);
        let eye = state.hero(seat).eye();
        let monsters = state.monsters.iter().filter(|it| it.is_alive()).map(|monster| {
            let row = content.monster(monster.kind);
            (monster.pos, row.radius, row.height)
        });
        let is_rival = |&(other, _): &(Seat, _)| {
            sight.mode() == Mode::Arena
                && !state.arena.are_friends(seat, other)
                && !sight.is_hidden_from(seat, other)
        };
        let rivals = state.standing().filter(is_rival);
        let rivals = rivals.map(|(_, hero)| (hero.pos, Hero::RADIUS, Hero::HEIGHT));
        let near = monsters.chain(rivals).filter_map(|(feet, radius, height)| {
            let middle = point(feet) + Vec3::Y * float(height) * 0.6;
            let half_size = vec2(float(radius), float(height) * 0.4);
            Self::near(aim, middle - point(eye), half_size)
                .filter(|_| level.sees(eye, spot(middle), &state.fixtures))
        });
        near.min_by(|a, b| a.gap.length().total_cmp(&b.gap.length()))
    }

    fn near(aim: Aim, way: Vec3, half_size_m: Vec2) -> Option<Self> {
        let distance_m = Some(way.length()).filter(|it| (0.3..REACH_M).contains(it))?;
        let [yaw, pitch] = aim_along(way / distance_m);
        let gap = vec2((aim.yaw - yaw + PI).rem_euclid(TAU) - PI, pitch - aim.pitch);
        let half_size = half_size_m / distance_m;
        let beyond = (gap.abs() - half_size).max(Vec2::ZERO).length();
        // Anywhere up or down a body is a hit, so the view is not dragged to its waist.
        let gap = gap.with_y(gap.y - gap.y.clamp(-half_size.y, half_size.y));
        (beyond < MARGIN_RADIANS).then(|| Self { gap, nearness: 1.0 - beyond / MARGIN_RADIANS })
    }

    /// What a stick's `turn` becomes. `effort` is how hard either stick is worked, from 0 to 1:
    /// a view that is left alone never moves.
    pub fn steer(self, turn: Vec2, effort: f32, strength: f32, delta_secs: f32) -> Vec2 {
        let grip = self.nearness * strength;
        let pull = 1.0 - (-PULL_PER_SEC * grip * effort * delta_secs).exp();
        // Whoever turns away means it.
        let is_leaving = turn.dot(self.gap) < 0.0;
        turn * (1.0 - FRICTION * grip) + if is_leaving { Vec2::ZERO } else { self.gap * pull }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BODY_M: Vec2 = vec2(0.4, 0.7);

    /// A foe ten metres to the east and some way to the south, which is on the right.
    fn quarry(right_m: f32) -> Option<Quarry> {
        Quarry::near(Aim { yaw: TAU, pitch: 0.0 }, vec3(10.0, 0.0, right_m), BODY_M)
    }

    #[test]
    fn a_walking_player_s_view_drifts_to_a_foe_beside_the_crosshair_and_a_resting_one_s_stays() {
        let drift = |right_m, effort| quarry(right_m).unwrap().steer(Vec2::ZERO, effort, 1.0, 0.1);
        assert!(drift(0.7, 1.0).x > 0.01 && drift(-0.7, 1.0).x < -0.01);
        assert_eq!(drift(0.7, 0.0), Vec2::ZERO);
        assert!(quarry(1.5).is_none());
    }

    #[test]
    fn a_stick_slows_over_a_foe_but_can_always_leave_it() {
        let leaving = |strength| quarry(0.3).unwrap().steer(vec2(-0.001, 0.0), 1.0, strength, 0.1);
        assert!((-0.0005..-0.0003).contains(&leaving(1.0).x));
        assert_eq!(leaving(0.0), vec2(-0.001, 0.0));
    }
}
