//! Choosing among cards.

use gloam_sim::{Card, DraftOrder, Rng, card_worth, offer};

use super::playbook::{Playbook, Strategy, Temper};
use crate::scene::Scene;

/// It trades away an offer that has nothing for its strategy, unless some card adds this much.
const TEMPTING_PERCENT: i32 = 12;

/// What to do with the draft that waits, if one does.
pub(super) fn order(scene: &Scene, playbook: Playbook, rng: &mut Rng) -> Option<DraftOrder> {
    let offer = offer(scene.setup, scene.state, scene.seat)?;
    if rng.chance(Temper::of(playbook.proficiency).whim_percent) {
        return Some(offer.pick(rng.below(offer.cards.len() as u32) as u8));
    }
    let build = scene.state.draft.build(scene.seat);
    let appeal = |card| {
        (
            favours(scene, playbook.strategy, card),
            card_worth(scene.content, scene.hero, build, card),
        )
    };
    let ((is_favoured, worth), place) = offer.cards.into_iter().map(appeal).zip(0..).max()?;
    let is_poor = !is_favoured && worth < TEMPTING_PERCENT;
    Some(if is_poor && build.rerolls_left() > 0 { offer.reroll() } else { offer.pick(place) })
}

fn favours(scene: &Scene, strategy: Strategy, card: Card) -> bool {
    match (strategy, card) {
        (Strategy::Weapons, Card::Weapon { .. }) => true,
        (Strategy::Amplifiers(leaning), Card::Amplifier { kind, .. }) => {
            scene.content.amplifier(kind).leaning == leaning
        }
        _ => false,
    }
}
