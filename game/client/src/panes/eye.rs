//! Puts each player's eye in their hero's head, and moves it with what the hero feels.
//!
//! Bob and shake only shift and roll the view. They never turn it, so the middle of the pane is
//! always the aim that is sent.

use std::f32::consts::PI;

use bevy::prelude::*;
use gloam_sim::{ActionKind, Hero};
use gloam_sound::FOOTFALL_M;

use super::{Overhead, Pane};
use crate::{
    Step,
    controls::{Aim, Roaming},
    effects::Feel,
    master::Master,
    preferences::Preferences,
    session::{Player, Sight},
    space::{TICK_SECS, ease, facing, float, point, radians},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Gait>()
        .add_systems(Update, follow_hero.in_set(Step::Look));
}

/// Where a pane looks from.
#[derive(Component, Default)]
pub struct Eye(pub Transform);

impl Eye {
    /// Where its player is felt to be: at the eye, or on the ground in the middle of a view from above.
    pub fn standpoint(&self, pane: &Pane) -> Vec3 {
        let Transform { translation, .. } = self.0;
        let reach_m = if pane.is_overhead() { translation.y / -self.0.forward().y } else { 0.0 };
        translation + self.0.forward() * reach_m
    }
}

/// From a hero's eye to the tip of the weapon, for a shot along `heading`.
pub fn muzzle_offset(heading: Vec3) -> Vec3 {
    Transform::IDENTITY.looking_to(heading, Vec3::Y).rotation * vec3(0.24, -0.2, -0.7)
}

/// What smooths a hero's movement into a head's.
#[derive(Component, Default)]
struct Gait {
    /// The height of the feet, easing up and down steps.
    feet_m: f32,
    /// Advances by a half turn with each footfall.
    phase: f32,
    /// From 0 when still to 1 at a run.
    effort: f32,
    lean: f32,
}

type Head = (&'static Player, &'static Aim, &'static Feel, &'static mut Gait, &'static mut Eye);

/// The players whose eye is nowhere else.
pub type InHead = (Without<Roaming>, Without<Overhead>, Without<Master>);

fn follow_hero(
    (sight, time): (If<Res<Sight>>, Res<Time>),
    preferences: Res<Preferences>,
    mut players: Query<Head, InHead>,
) {
    for (player, aim, feel, mut gait, mut eye) in &mut players {
        let hero = sight.current.hero(player.seat);
        let feet = sight.feet(player.seat);
        let rotation = facing(aim.yaw, aim.pitch);
        gait.advance(hero, feet, rotation * Vec3::X, &time);

        let height_m = sight.blended(|state| float(state.hero(player.seat).eye_height()));
        let bob = vec3(gait.phase.cos() * 0.014, (gait.phase.sin().abs() - 0.6) * 0.04, 0.0)
            * gait.effort
            * f32::from(preferences.bobs());
        let sway = f32::from(!preferences.reduced_motion);
        let knees = Vec3::NEG_Y * (feel.landing * PI).sin() * 0.1 * sway;
        let tremor = feel.tremor(time.elapsed_secs()) * preferences.shake();
        let shake = tremor.with_z(0.0) * 0.06;
        eye.0.translation = feet.with_y(gait.feet_m + height_m) + knees + rotation * (bob + shake);
        eye.0.rotation = rotation * Quat::from_rotation_z(gait.lean * sway + tremor.z * 0.035);
    }
}

impl Gait {
    fn advance(&mut self, hero: &Hero, feet: Vec3, right: Vec3, time: &Time) {
        let on_foot = hero.air_ticks == 0;
        let is_step = on_foot && (feet.y - self.feet_m).abs() < 1.0;
        self.feet_m =
            self.feet_m.lerp(feet.y, if is_step { ease(16.0, time) } else { ease(60.0, time) });

        let velocity = point(hero.vel).with_y(0.0) / TICK_SECS;
        self.phase =
            (self.phase + velocity.length() * time.delta_secs() / FOOTFALL_M * PI) % (2.0 * PI);
        let effort = if on_foot { (velocity.length() / 6.0).min(1.0) } else { 0.0 };
        self.effort = self.effort.lerp(effort, ease(10.0, time));

        let lean = match hero.action.kind() {
            ActionKind::Downed => 0.3,
            ActionKind::Roll => (facing(radians(hero.roll_yaw), 0.0) * Vec3::Z).dot(right) * 0.16,
            _ => -velocity.dot(right) * 0.002,
        };
        self.lean = self.lean.lerp(lean, ease(9.0, time));
    }
}
