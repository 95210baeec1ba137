//! What each deed does to its target.

use super::effects::{chain, show_burst};
use super::{
    Source, body_of, event_about, heal, health_of, inflict, level_as_strong_as, motion, perform,
    remove_statuses, set_health, stats_of, strike, weapons, widened, zones,
};
use crate::math::percent_of;
use crate::rules::damage::{Blow, hurt};
use crate::rules::{World, campaign, creatures, items, using};
use crate::{Angle, Attack, Deed, Event, EventKind, Fx, Hero, MonsterId, Seat, Shape, Vec3, Who};

/// Does a deed to one target, who is at `pos`.
pub(super) fn carry_out(world: &mut World, source: &Source, target: Who, pos: Vec3, deed: &Deed) {
    let (content, there) = (&world.setup.content, source.at(pos));
    match *deed {
        Deed::Damage { amount, element, tier } => {
            let stats = stats_of(world.setup, world.state, source.who);
            let attack = Attack { damage: amount, element, tier, ..Attack::default() };
            hurt(
                world,
                target,
                &Blow { can_be_guarded: false, ..Blow::new(source, &attack, &stats) },
            );
        }
        Deed::Sap(percent) => sap(world, source, target, percent),
        Deed::Heal(percent) => {
            let amount = percent_of(health_of(world.state, target).1, percent.into());
            heal(world, target, percent_of(amount, source.percent.into()).max(1), source.key);
        }
        Deed::Inflict { status, ticks, stacks } => {
            inflict(world, source, target, status, ticks, stacks);
        }
        Deed::Remove(status) => remove_statuses(content, world.state, target, |it| it == status),
        Deed::Cleanse | Deed::Dispel => {
            let helps = *deed == Deed::Dispel;
            remove_statuses(content, world.state, target, |it| content.status(it).helps == helps);
        }
        Deed::Push(speed) => motion::push(world, source, target, speed),
        Deed::Toss(speed) => motion::toss(world, source, target, speed),
        Deed::Dash(length) => motion::dash(world, target, length),
        Deed::Blink(length) => motion::blink(world, source, target, length),
        Deed::Swap => motion::swap(world, source, target),
        Deed::Drag => motion::drag(world, source, target),
        Deed::Strike(ref attack) => strike_from(world, &there, target, attack),
        Deed::Chain { jumps, reach, each } => chain(world, source, target, jumps, reach, each),
        Deed::Zone(ref laying) => zones::lay(world, &there, laying),
        Deed::All(list) => {
            let is_new_party = target != source.who && target != Who::Nobody;
            let other = if is_new_party { target } else { source.other };
            perform(world, &Source { other, ..there }, list);
        }
        Deed::Item(deed) => items::perform(world, &there, target, deed),
        Deed::Creature(deed) => {
            let first_new = world.state.next_monster;
            creatures::perform(world, &there, target, deed);
            strengthen_allies(world, first_new, source.percent);
        }
        Deed::Dungeon(deed) => campaign::perform(world, &there, deed),
        Deed::Mana(_)
        | Deed::Stamina(_)
        | Deed::Revive(_)
        | Deed::Refresh(_)
        | Deed::Reload
        | Deed::Weapon(_) => {
            if let Who::Hero(seat) = target {
                carry_out_on_hero(world, source, seat, deed);
            }
        }
    }
}

/// Does one of the deeds that mean nothing to a creature.
fn carry_out_on_hero(world: &mut World, source: &Source, seat: Seat, deed: &Deed) {
    let hero = &mut world.state.heroes[seat.index()];
    match *deed {
        Deed::Mana(percent) => hero.mana = shifted(hero.mana, hero.max_mana, percent),
        Deed::Stamina(percent) => hero.stamina = shifted(hero.stamina, Hero::MAX_STAMINA, percent),
        Deed::Refresh(ticks) => {
            hero.cooldown_ticks = hero.cooldown_ticks.map(|left| left.saturating_sub(ticks));
        }
        Deed::Revive(percent) if hero.is_playing() && hero.is_downed() => {
            using::stand_up(hero, hero.max_health);
            hero.health = percent_of(hero.max_health, percent.into()).max(1);
            let key = hero.counts.downs.into();
            let event = event_about(world.state, EventKind::Revive, Who::Hero(seat), key);
            world.events.push(Event { by: source.who, ..event });
        }
        Deed::Reload => weapons::refill(world, source, seat),
        Deed::Weapon(percent) if hero.is_standing() => {
            weapons::strike_at_once(world, source, seat, percent);
        }
        _ => {}
    }
}

/// Gives the allies that a skill has just called up the strength of its rank.
fn strengthen_allies(world: &mut World, first_new: MonsterId, percent: u16) {
    let allies = &mut world.state.allies;
    let first_row = allies.columns().creature.partition_point(|ally| ally.id < first_new);
    for row in first_row..allies.len() {
        // One may already have made way for another of the same call.
        if !allies.get(row).creature.is_alive() {
            continue;
        }
        allies.update(row, |ally| {
            let health = percent_of(ally.creature.max_health, percent.into()).max(1);
            (ally.creature.health, ally.creature.max_health) = (health, health);
            ally.level = level_as_strong_as(ally.level, percent);
        });
    }
}

/// A value moved by a percentage of its full amount, which is rounded away from zero.
fn shifted(value: u16, full: u16, percent: i8) -> u16 {
    let step = (u32::from(full) * u32::from(percent.unsigned_abs())).div_ceil(100) as u16;
    if percent < 0 { value.saturating_sub(step) } else { value.saturating_add(step).min(full) }
}

/// A boss loses a tenth as much, or sapping would be the only way to fight one.
fn sap(world: &mut World, source: &Source, target: Who, percent: u8) {
    motion::rouse(world, source, target);
    let (health, full) = health_of(world.state, target);
    let is_boss = world.state.creature(target).is_some_and(|it| it.is_boss(&world.setup.content));
    let amount = percent_of(full, percent.into()) / if is_boss { 10 } else { 1 };
    let amount = amount.min(health.saturating_sub(1));
    if amount <= 0 {
        return;
    }
    if !(world.setup.options.spares_heroes() && matches!(target, Who::Hero(_))) {
        set_health(world.state, target, health - amount);
    }
    let event = event_about(world.state, EventKind::Hit, target, source.key);
    world.events.push(Event { amount, by: source.who, from: event.pos, ..event });
}

/// Lets an attack go from a body or a place, and reports the ground that it sweeps.
fn strike_from(world: &mut World, there: &Source, target: Who, attack: &Attack) {
    let eye = match target {
        Who::Hero(seat) => world.state.hero(seat).eye(),
        _ => body_of(world, target).map_or(there.eye, |body| body.chest()),
    };
    let source = Source { eye, ..*there };
    let stats = stats_of(world.setup, world.state, source.who);
    let swept = match attack.shape {
        Shape::Cone { reach, half_angle } if half_angle > Angle::QUARTER => Some((Fx::ZERO, reach)),
        Shape::Cone { reach, .. } => Some((reach / 2, reach / 2)),
        Shape::Circle { ahead, radius } => Some((ahead, radius)),
        Shape::Ray { .. } | Shape::Volley { .. } | Shape::Charge { .. } => None,
    };
    if let Some((ahead, radius)) = swept {
        let middle = source.pos + source.yaw.step(ahead);
        show_burst(world, &source, middle, widened(radius, &stats), attack.element);
    }
    strike(world, &source, attack);
}
