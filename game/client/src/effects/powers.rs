//! The effects of skills, statuses, bosses, traps and good fortune.

use bevy::prelude::*;
use gloam_sim::{Element, Event, EventKind, SkillKind, StatusKind, Who};

use super::{
    Burst, Effects, Form,
    reactions::{DUST, HEALING},
};
use crate::{
    library::Library,
    session::Sight,
    space::{facing, point, radians},
};

/// The light of treasure, quests and good fortune.
pub const GOLD: Vec3 = vec3(1.0, 0.65, 0.15);
const VOID: Vec3 = vec3(0.55, 0.2, 1.0);

pub(super) fn react(
    event: &Event,
    ground: Vec3,
    sight: &Sight,
    library: &Library,
    effects: &mut Effects,
) {
    let (content, waist) = (&library.content, ground + Vec3::Y * 0.9);
    match (event.kind, event.who) {
        (EventKind::Cast, Who::Hero(seat)) => {
            let color = library.colour_of(content.skill(SkillKind(event.row)).element);
            let hand =
                waist + facing(radians(sight.current.hero(seat).yaw), 0.0) * vec3(-0.3, 0.35, -0.9);
            effects.add(Form::Flash { radius_m: 0.35 }, hand, color, 0.25);
            effects.add(Form::Wave { radius_m: 1.6 }, ground, color, 0.4);
            effects.burst(
                hand,
                Burst {
                    count: 14.0,
                    speed: 2.0,
                    size_m: 0.012,
                    gravity: 0.0,
                    ..Burst::sparks(color)
                },
            );
        }
        (EventKind::Burst, _) => {
            let element = Element::ALL.get(usize::from(event.row)).copied().unwrap_or_default();
            blast(effects, ground, event.amount as f32 / 100.0, library.colour_of(element));
        }
        (EventKind::Afflict, _) => {
            let color = library.colour_of_status(StatusKind(event.row));
            effects.burst(waist, Burst { count: 6.0, ..Burst::rising(color) });
        }
        (EventKind::Heal, _) => {
            effects.burst(waist, Burst { count: 5.0, ..Burst::rising(HEALING) });
        }
        (EventKind::Blink, _) => {
            let from = point(event.from) + Vec3::Y * 0.9;
            effects.add(Form::Tracer { from }, waist, VOID, 0.4);
            [from, waist].into_iter().for_each(|end| effects.burst(end, Burst::rising(VOID)));
        }
        (EventKind::Summon, who) => {
            pillar(effects, ground, if matches!(who, Who::Ally(_)) { HEALING } else { VOID }, 0.7);
        }
        (EventKind::LevelUp, _) => pillar(effects, ground, GOLD, 1.4),
        (EventKind::Reclaim | EventKind::Objective, _) => effects.burst(waist, Burst::rising(GOLD)),
        (EventKind::BossPhase, _) => blast(effects, ground, 8.0, VOID),
        (EventKind::BossFall | EventKind::Victory, _) => {
            blast(effects, ground, 12.0, GOLD);
            pillar(effects, ground, GOLD, 3.0);
        }
        (EventKind::TrapFire | EventKind::SnareFire, _) => {
            effects.burst(ground, Burst { count: 16.0, ..Burst::debris(DUST) });
        }
        _ => {}
    }
}

/// A wave that runs out to the edge of a circle.
pub(super) fn blast(effects: &mut Effects, ground: Vec3, radius_m: f32, color: Vec3) {
    effects.add(Form::Wave { radius_m }, ground, color, 0.45);
    effects.add(
        Form::Flash { radius_m: (radius_m * 0.4).min(1.6) },
        ground + Vec3::Y * 0.4,
        color,
        0.25,
    );
    let spray = Burst {
        count: 8.0 + radius_m * 10.0,
        speed: 2.0 + radius_m * 1.6,
        drift: Vec3::Y * 2.5,
        ..Burst::sparks(color)
    };
    effects.burst(ground + Vec3::Y * 0.3, spray);
}

pub(super) fn pillar(effects: &mut Effects, ground: Vec3, color: Vec3, life_secs: f32) {
    effects.add(Form::Pillar { radius_m: 0.4 + life_secs * 0.3 }, ground, color, life_secs);
    effects.add(Form::Wave { radius_m: 1.0 + life_secs * 1.5 }, ground, color, life_secs);
    effects.burst(
        ground + Vec3::Y * 0.3,
        Burst { count: 30.0 * life_secs, speed: 2.5, ..Burst::rising(color) },
    );
}
