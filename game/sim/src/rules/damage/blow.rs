//! A blow before it lands.

use crate::math::percent_of;
use crate::rules::World;
use crate::rules::combat::{Happening, Source, body_of, damage_dealt, event_about, power, raised};
use crate::{
    Actor, Attack, Effects, Element, Event, EventKind, Fx, HitTier, MAX_SPEED, Moment, Stats, Vec3,
    Who,
};

/// One hit, on its way to a victim.
#[derive(Clone, Copy)]
pub(crate) struct Blow {
    pub source: Source,
    pub from: Vec3,
    /// With the attacker's level and stats, before any critical hit and the victim's defences.
    pub damage: i32,
    pub element: Element,
    pub tier: HitTier,
    pub knockback: Fx,
    pub on_hit: Effects,
    pub can_be_guarded: bool,
}

impl Blow {
    /// The blow of an attack by someone with these stats.
    pub fn new(source: &Source, attack: &Attack, stats: &Stats) -> Self {
        let Attack { element, tier, on_hit, .. } = *attack;
        let damage = percent_of(power(source.level, attack.damage), source.percent.into());
        let damage = damage_dealt(damage, element, source.origin, stats).max(attack.damage.min(1));
        let knockback =
            Fx::from_bits(raised(attack.knockback.to_bits(), stats.knockback)).min(MAX_SPEED);
        let (source, from) = (*source, source.eye);
        Self { source, from, damage, element, tier, knockback, on_hit, can_be_guarded: true }
    }

    /// Reports something that the blow does to its victim.
    pub(super) fn report(
        &self,
        world: &mut World,
        kind: EventKind,
        victim: Who,
        key: u32,
        amount: i32,
    ) {
        let event = event_about(world.state, kind, victim, key);
        let pos = body_of(world, victim).map_or(event.pos, |body| body.chest());
        let (from, by, tier) = (self.from, self.source.who, self.tier);
        world.events.push(Event { pos, from, by, tier, amount, ..event });
    }

    /// A moment of it, as it comes to one party from the other.
    pub(super) fn happening(&self, moment: Moment, other: Who) -> Happening {
        let Source { key, nesting, .. } = self.source;
        let key = key ^ Actor::from(other).0;
        Happening { other, element: Some(self.element), nesting, ..Happening::new(moment, key) }
    }
}
