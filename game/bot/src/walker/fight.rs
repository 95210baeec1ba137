//! How the walker attacks and defends.

use gloam_sim::{
    ActionKind, Angle, Attack, Buttons, Fx, Hero, Monster, MonsterId, ROLL_STAMINA, Shape, Vec2,
    cm, mix,
};

use crate::hands::{Gaze, Motion};
use crate::scene::Scene;

/// A shooter backs away from anything nearer than this, and closes in from twice as far.
pub(super) const SHOOTING_DISTANCE: Fx = cm(500);
/// It circles one way for this long, then the other.
const CIRCLING_TICKS: u32 = 70;
/// It reacts this long before a blow, which leaves room for input delay.
const REACTION_TICKS: u16 = 11;

/// Closes to its weapon's distance, circles, and attacks when the aim is good. It tries
/// its skills in turn, whatever they are.
pub(super) fn attack(scene: &mut Scene, id: MonsterId, gaze: &Gaze) -> Motion {
    let Some(foe) = scene.monster(id) else { return Motion::default() };
    let (body, offset) = (foe.body(scene.content), (foe.pos - scene.hero.pos).xy());
    let (near, far, reach, tolerance) = match scene.weapon().shape {
        Shape::Cone { reach, .. } | Shape::Circle { radius: reach, .. } => {
            (reach / 2 + body.radius, reach * 4 / 5 + body.radius, reach * 5 / 4 + body.radius, 35)
        }
        _ => (SHOOTING_DISTANCE, SHOOTING_DISTANCE * 2, Fx::MAX, 5),
    };
    let turn = scene.floor_ticks / CIRCLING_TICKS + u32::from(scene.seat.0);
    let circling =
        if turn.is_multiple_of(2) { offset.rightward() } else { Vec2::ZERO - offset.rightward() };
    let is_clear = scene.has_shot(body.chest());
    let is_in_reach = is_clear
        && offset.within(far)
        && (reach == Fx::MAX || (foe.pos.z - scene.hero.pos.z).abs() < Hero::HEIGHT);
    let going = if let Some(shore) = scene.shore() {
        scene.travel(shore, Fx::ZERO)
    } else if !is_in_reach {
        scene.travel(foe.pos, Fx::ZERO)
    } else {
        Motion {
            walk: if offset.within(near) { circling - offset } else { circling },
            ..Motion::default()
        }
    };
    let is_on_target =
        gaze.yaw.gap_to(Angle::of(offset)) <= Angle::degrees(tolerance) || offset.within(cm(200));
    let skill = Buttons::SKILLS[turn as usize % Buttons::SKILLS.len()];
    let buttons = Buttons::ATTACK | skill.when(scene.floor_ticks % CIRCLING_TICKS < 2);
    let buttons = buttons.when(foe.is_alive() && is_clear && is_on_target && offset.within(reach));
    Motion { look: going.look.or(is_clear.then_some(body.chest())), buttons, ..going }
}

/// Answers a blow that is about to land with a guard, a roll or a jump, or now and then, while
/// it is healthy, not at all.
pub(super) fn defend(scene: &Scene, motion: &mut Motion) {
    let Some(threat) = scene.state.monsters.iter().find(|monster| threatens(scene, monster)) else {
        return;
    };
    let whim =
        mix(u64::from(threat.id.0) << 8 | u64::from(scene.seat.0), threat.attacks.into()) % 8;
    let is_slam =
        matches!(threat.attack(scene.content), Some(Attack { shape: Shape::Circle { .. }, .. }));
    let is_healthy = scene.health_percent() > 75;
    match if is_healthy { whim } else { whim % 6 } {
        0..=3 if is_slam => motion.hold(Buttons::JUMP),
        0..=3 => {
            motion.look = Some(threat.body(scene.content).chest());
            motion.buttons = Buttons::BLOCK;
        }
        4..=5 if scene.hero.stamina >= ROLL_STAMINA => {
            (motion.walk, motion.is_routed) =
                ((threat.pos - scene.hero.pos).xy().rightward(), false);
            motion.buttons = Buttons::ROLL;
        }
        _ => {}
    }
}

fn threatens(scene: &Scene, monster: &Monster) -> bool {
    let action = monster.action;
    let is_imminent = match action.kind() {
        ActionKind::WindUp => action.length.saturating_sub(action.ticks) <= REACTION_TICKS,
        ActionKind::Strike => true,
        _ => false,
    };
    is_imminent && monster.target == scene.seat && (monster.pos - scene.hero.pos).within(cm(500))
}
