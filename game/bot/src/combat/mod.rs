//! How a bot that plays to win fights: where it stands, where it aims, and what it gets out of the way of.

mod aim;
mod casting;
mod dangers;
mod dodging;
mod footwork;
mod patch;
mod quarry;

use aim::Aim;
pub(crate) use casting::{presses, skill_to_use};
pub(crate) use dangers::Dangers;
use gloam_sim::{Buttons, Fx, Hero};
pub(crate) use quarry::{Fray, Quarry};

use crate::doctrine::Doctrine;
use crate::hands::{Gaze, Motion};
use crate::scene::Scene;

/// Takes up its doctrine's distance from a foe, and attacks whenever the blow would land.
pub(crate) fn fight(
    scene: &mut Scene,
    foe: Quarry,
    doctrine: &Doctrine,
    gaze: &Gaze,
) -> (Motion, Fray) {
    let (body, aim) = (foe.body, Aim::at(scene, &foe, scene.weapon(), gaze));
    let offset = body.pos - scene.hero.pos;
    let is_level = offset.z.abs() < Hero::HEIGHT.max(doctrine.far);
    let is_placed = aim.is_clear && is_level && offset.xy().within(doctrine.far + body.radius);
    let going = match scene.shore() {
        Some(shore) => scene.travel(shore, Fx::ZERO),
        None if is_placed => {
            Motion { walk: footwork::step(scene, body, doctrine), ..Motion::default() }
        }
        None => scene.travel(body.pos, Fx::ZERO),
    };
    let buttons = Buttons::ATTACK.when(aim.would_land);
    let look = going.look.or(aim.is_clear.then_some(aim.mark));
    (Motion { look, buttons, ..going }, Fray { foe, is_aimed: aim.is_on_target })
}
