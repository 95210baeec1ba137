//! When to use a skill. Each row names its occasion, so no skill is named here.

use gloam_sim::{
    Buttons, Fx, Gait, Hero, Occasion, SKILL_SLOTS, SkillRow, Vec2, Who, can_cast, cm, rounds_of,
};

use super::Fray;
use crate::doctrine::{Doctrine, Stance};
use crate::scene::{Scene, health_percent};

/// Foes this near one another are worth a skill that strikes many.
const CLUSTER: Fx = cm(450);
/// A skill that moves the hero needs this much safe ground.
const RUN_OUT: Fx = cm(700);
const HEAL_BELOW_PERCENT: i32 = 65;
const GUARD_BELOW_PERCENT: i32 = 70;

/// The skill to press now, if there is one, or a reload between fights.
pub(crate) fn presses(scene: &Scene, doctrine: &Doctrine, fray: Option<&Fray>) -> Buttons {
    let is_low = rounds_of(scene.content, scene.hero).is_some_and(|(left, full)| left < full);
    let reload = Buttons::RELOAD.when(is_low && fray.is_none());
    // A button that is held is pressed only once, which may have been too soon.
    skill_to_use(scene, doctrine, fray).unwrap_or(reload).when(scene.floor_ticks % 4 < 2)
}

/// The button of the first skill whose occasion has come.
pub(crate) fn skill_to_use(
    scene: &Scene,
    doctrine: &Doctrine,
    fray: Option<&Fray>,
) -> Option<Buttons> {
    let slot = (0..SKILL_SLOTS).find(|&slot| {
        can_cast(scene.content, scene.hero, slot).is_ok_and(|skill| {
            let row = scene.content.skill(skill.kind);
            helps_a_friend(scene, row) || fray.is_some_and(|fray| suits(scene, doctrine, fray, row))
        })
    });
    slot.map(|slot| Buttons::SKILLS[slot])
}

fn helps_a_friend(scene: &Scene, skill: &SkillRow) -> bool {
    let needs_it = |friend: &Hero| match skill.occasion {
        Occasion::Heal => friend.is_standing() && health_percent(friend) < HEAL_BELOW_PERCENT,
        Occasion::Revive => friend.is_downed(),
        _ => false,
    };
    scene.state.party().any(|(seat, friend)| {
        needs_it(friend)
            && !scene.is_rival(Who::Hero(seat))
            && (friend.pos - scene.hero.pos).within(skill.range)
            && scene.has_shot(friend.body().chest())
    })
}

fn suits(scene: &Scene, doctrine: &Doctrine, fray: &Fray, skill: &SkillRow) -> bool {
    let (hero, gap) = (scene.hero, fray.gap(scene));
    if gap > skill.range {
        return false;
    }
    let (ahead, is_brawling) = (hero.yaw.direction(), doctrine.stance == Stance::Brawler);
    let is_rested = hero.mana >= hero.max_mana - hero.max_mana / 10;
    let is_worth =
        |place, radius, foes| fray.foe.is_strong || scene.foes_near(place, radius) >= foes;
    let has_run_out =
        |way: Vec2| scene.is_safe(way, RUN_OUT) && scene.room_toward(way, RUN_OUT) > RUN_OUT / 2;
    match skill.occasion {
        Occasion::Strike => fray.is_aimed,
        Occasion::Barrage => {
            fray.is_aimed && (is_rested || is_worth(fray.foe.body.pos, CLUSTER, 2))
        }
        Occasion::Nova => is_worth(hero.pos, skill.range, if is_rested { 1 } else { 2 }),
        Occasion::Engage => {
            let is_open = || scene.level.can_walk(hero.pos, fray.foe.body.pos, Gait::Hero);
            is_brawling
                && fray.is_aimed
                && gap > skill.range / 2
                && is_open()
                && scene.is_safe(ahead, skill.range)
        }
        Occasion::Retreat => !is_brawling && has_run_out(Vec2::ZERO - ahead),
        Occasion::Travel => !is_brawling && has_run_out(ahead),
        Occasion::Guard => {
            scene.health_percent() < GUARD_BELOW_PERCENT || is_worth(hero.pos, skill.range, 4)
        }
        Occasion::Boost => is_worth(fray.foe.body.pos, 2 * CLUSTER, 3),
        Occasion::Summon => true,
        Occasion::Heal | Occasion::Revive => false,
    }
}
