//! Choosing among cards.

use gloam_sim::{Card, DraftOrder, Rng, card_worth, offer};

use super::playbook::{Playbook, Strategy, Temper};
use crate::scene::Scene;

/// It trades away an offer in which no card adds this much, with its favour counted in.
const TEMPTING_PERCENT: i32 = 12;

/// What to do with the draft that waits, if one does.
pub(super) fn order(scene: &Scene, playbook: Playbook, rng: &mut Rng) -> Option<DraftOrder> {
    let offer = offer(scene.setup, scene.state, scene.seat)?;
    let temper = Temper::of(playbook.proficiency);
    if rng.chance(temper.whim_percent) {
        return Some(offer.pick(rng.below(offer.cards.len() as u32) as u8));
    }
    let build = scene.state.draft.build(scene.seat);
    let appeal = |card| {
        let favour = temper.loyalty_percent * i32::from(favours(scene, playbook.strategy, card));
        card_worth(scene.content, scene.hero, build, card).saturating_add(favour)
    };
    let (best, place) = offer.cards.into_iter().map(appeal).zip(0..).max()?;
    let rerolls = best < TEMPTING_PERCENT && build.rerolls_left() > 0;
    Some(if rerolls { offer.reroll() } else { offer.pick(place) })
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
