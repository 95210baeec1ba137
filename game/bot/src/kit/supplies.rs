//! When to eat, drink, read and zap. It knows of an item only what the party has identified.

use gloam_sim::{Fx, Item, ItemOrder, Purpose, Sort, TICKS_PER_SECOND, cm, is_known};

use super::{CLOSE_QUARTERS, FIELD};
use crate::combat::Fray;
use crate::scene::Scene;

/// It heals below the first share of its health in a fight, and below the second out of one.
const HEALING_PERCENTS: (i32, i32) = (42, 25);
const DESPERATE_PERCENT: i32 = 25;
/// It tries an unknown potion or scroll only with this much health to spare.
const DARING_PERCENT: i32 = 80;
const PECKISH_TICKS: u32 = 10 * TICKS_PER_SECOND as u32;
/// It spends on attack at most once in so many ticks, so that a pack lasts through a boss.
const SPENDING_TICKS: u32 = 4 * TICKS_PER_SECOND as u32;
/// Whatever it is for, it works at this range.
const SUPPLY_RANGE: Fx = cm(700);

pub(super) fn is_hurt(scene: &Scene, is_fighting: bool) -> bool {
    scene.health_percent() < if is_fighting { HEALING_PERCENTS.0 } else { HEALING_PERCENTS.1 }
}

pub(super) fn in_a_fight(scene: &Scene, fray: &Fray) -> Option<ItemOrder> {
    let is_cornered = scene.health_percent() < DESPERATE_PERCENT
        && scene.foes_near(scene.hero.pos, CLOSE_QUARTERS) > 0;
    let is_due = scene.floor_ticks % SPENDING_TICKS < SPENDING_TICKS / 5;
    let spends = is_due && fray.is_aimed && fray.is_hard(scene);
    use_first(scene, |item| {
        let is_wand = scene.content.item(item.kind).sort == Sort::Wand;
        match scene.purpose_of(item) {
            Some(Purpose::Mend) => is_hurt(scene, true),
            Some(Purpose::Escape) => is_cornered,
            Some(Purpose::Boost) => spends,
            Some(Purpose::Attack) => spends && (is_wand || fray.gap(scene) < SUPPLY_RANGE),
            None => is_wand && is_due && fray.is_aimed,
            Some(Purpose::Feed | Purpose::Improve | Purpose::Bane) => false,
        }
    })
}

pub(super) fn at_leisure(scene: &Scene) -> Option<ItemOrder> {
    let is_safe = || !scene.state.is_in_town() && scene.foes_near(scene.hero.pos, FIELD) == 0;
    use_first(scene, |item| match scene.purpose_of(item) {
        Some(Purpose::Feed) => scene.owned.food_ticks < PECKISH_TICKS,
        Some(Purpose::Mend) => is_hurt(scene, false),
        Some(Purpose::Improve) => is_safe(),
        _ => {
            !is_known(scene.content, scene.state, item.kind)
                && scene.content.item(item.kind).sort.stacks()
                && scene.health_percent() >= DARING_PERCENT
                && is_safe()
        }
    })
}

fn use_first(scene: &Scene, suits: impl Fn(Item) -> bool) -> Option<ItemOrder> {
    let (place, _) = scene.owned.carried().find(|&(_, item)| suits(item))?;
    Some(ItemOrder::Use { place }).filter(|order| scene.would_obey(order))
}
