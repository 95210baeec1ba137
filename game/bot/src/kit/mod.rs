//! Looking after a hero's belongings and skills. Each function here picks one command, and asks
//! the rules first whether it would be obeyed.

mod gear;
mod shopping;
mod supplies;
mod training;

use gloam_sim::{Command, Fx, ItemOrder, cm, refusal};
pub(crate) use shopping::{has_business, is_a_bargain};

use crate::combat::Fray;
use crate::scene::Scene;

/// Foes this near are upon the hero.
const CLOSE_QUARTERS: Fx = cm(500);
/// Foes this near are part of the fight.
const FIELD: Fx = cm(1_400);

impl Fray {
    /// Whether the fight is worth something that does not come back.
    fn is_hard(&self, scene: &Scene) -> bool {
        let is_boss = scene.state.boss().is_some_and(|boss| !boss.is_asleep());
        is_boss || self.foe.is_champion || scene.foes_near(scene.hero.pos, FIELD) >= 7
    }
}

/// The most pressing order: what keeps the hero alive, and then what can wait for a quiet moment.
pub(crate) fn order(scene: &Scene, fray: Option<&Fray>) -> Option<Command> {
    if !scene.hero.is_standing() {
        return None;
    }
    let item_order = || match fray {
        Some(fray) => supplies::in_a_fight(scene, fray),
        None => gear::put_on(scene)
            .or_else(|| shopping::order(scene))
            .or_else(|| supplies::at_leisure(scene))
            .or_else(|| gear::make_room(scene)),
    };
    let is_thirsty = scene.owned.potions > 0 && supplies::is_hurt(scene, fray.is_some());
    let drink = is_thirsty.then_some(Command::Drink);
    drink.or_else(|| item_order().map(Command::Item)).or_else(|| train(scene))
}

/// Spends a point, or puts a better skill at hand.
pub(crate) fn train(scene: &Scene) -> Option<Command> {
    training::order(scene).map(Command::Skill)
}

impl Scene<'_> {
    fn would_obey(&self, order: &ItemOrder) -> bool {
        refusal(self.setup, self.state, self.level, self.seat, *order).is_none()
    }
}
