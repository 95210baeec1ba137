//! Leading a foe, and knowing when the aim is good.

use gloam_sim::{Angle, Attack, Fx, Hero, Shape, Vec3, cm};

use super::Quarry;
use crate::doctrine::reach_of;
use crate::hands::Gaze;
use crate::scene::Scene;

/// No foe is trusted to keep its course for longer than this.
const LONGEST_LEAD_TICKS: i32 = 50;
/// A shot that would pass this near a body is worth taking.
const LATITUDE: Fx = cm(20);
/// A hand does not hold a mark. The aim drifts to each side by this share of the distance, so far
/// foes and small ones are hit less often.
const WANDER: Fx = Fx::lit("0.08");
/// How far round that drift goes in a tick, in [`Angle`] units.
const WANDER_PACE: u32 = 800;

/// How an attack on one foe stands.
pub(super) struct Aim {
    /// What to look at.
    pub mark: Vec3,
    /// Whether nothing is in the way.
    pub is_clear: bool,
    /// Whether the hero looks at the foe, however far off it is.
    pub is_on_target: bool,
    /// Whether an attack ordered now, with the aim as it is, would meet the foe.
    pub would_land: bool,
}

impl Aim {
    pub fn at(scene: &Scene, foe: &Quarry, attack: Attack, gaze: &Gaze) -> Self {
        let (body, hero) = (foe.body, scene.hero);
        let line = body.chest() - hero.eye();
        let drift = (foe.vel - hero.vel).xy().with_z(Fx::ZERO);
        let lead = lead(scene, attack, foe, line);
        let line_after = |ticks: i32| line + lead + drift * Fx::from_num(ticks);
        let delay_ticks = i32::from(gaze.delay_ticks);
        let (line, is_clear) = (line_after(delay_ticks), scene.has_shot(body.chest()));
        let is_in_reach = line.xy().within(reach_of(scene, attack.shape) + body.radius);
        let yaw_error = gaze.yaw.gap_to(Angle::of(line.xy()));
        let is_level = (body.pos.z - hero.pos.z).abs() < Hero::HEIGHT;
        let miss = gaze.yaw.look(gaze.pitch) * line.length() - line;
        let is_on_target = is_clear
            && miss.xy().within(body.radius + LATITUDE)
            && miss.z.abs() < body.height / 3 + LATITUDE;
        let is_true = match attack.shape {
            Shape::Cone { half_angle, .. } => {
                is_level && yaw_error <= half_angle.max(Angle::degrees(20))
            }
            Shape::Circle { ahead, radius } => {
                is_level && (line.xy() - gaze.yaw.direction() * ahead).within(radius + LATITUDE)
            }
            _ => is_on_target,
        };
        let phase = Angle(scene.floor_ticks.wrapping_mul(WANDER_PACE) as u16);
        let wander = line.xy().rightward() * (WANDER * phase.sin());
        let mark = hero.eye() + line_after(delay_ticks + Gaze::LAG_TICKS) + wander.with_z(Fx::ZERO);
        Self { mark, is_clear, is_on_target, would_land: is_clear && is_in_reach && is_true }
    }
}

/// How far ahead of a foe a projectile must be sent. The rules see to the arc of a lob.
fn lead(scene: &Scene, attack: Attack, foe: &Quarry, line: Vec3) -> Vec3 {
    let Shape::Volley { projectile, .. } = attack.shape else { return Vec3::ZERO };
    let row = scene.content.projectile(projectile);
    let ticks = line.length().checked_div(row.speed).map_or(0, |ticks| ticks.to_num::<i32>());
    (foe.stride * Fx::from_num(ticks.min(LONGEST_LEAD_TICKS))).with_z(Fx::ZERO)
}
