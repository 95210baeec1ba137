//! Poise, and being knocked off balance.

use super::Landing;
use crate::math::percent_of;
use crate::rules::World;
use crate::rules::combat::{base_of, event_about, is_up};
use crate::{
    ARENA_LEVEL, Action, ActionKind, Ailment, EventKind, HitTier, Mode, Monster, MonsterRow,
    Pressure, Rank, State, Vec2, Who,
};

const HERO_STAGGER_TICKS: u16 = 22;
const CREATURE_STAGGER_TICKS: u16 = 26;
/// After a stagger begins, blows cannot cause another for this long.
const STEADY_TICKS: u8 = 150;

/// Staggers the survivor of a blow, if it is enough to.
pub(super) fn shake(world: &mut World, landing: &Landing, damage: i32, reels: bool) {
    let Landing { blow, victim: who, defence, .. } = *landing;
    let (content, key) = (&world.setup.content, blow.source.key);
    if world.state.conditions.ailments(content, who).has(Ailment::Unstoppable) {
        return;
    }
    if let Who::Hero(seat) = who {
        let is_reeling = world.state.hero(seat).action.is(ActionKind::Stagger);
        let stands_firm = blow.source.part(0_u8).chance(defence.steadiness.into(), who);
        let steady_ticks = &mut world.state.arena.fighters[seat.index()].steady_ticks;
        if reels && !is_reeling && !stands_firm && *steady_ticks == 0 {
            // A rival's heavy weapon comes round sooner than a hero could get away from it.
            if world.setup.options.mode == Mode::Arena {
                *steady_ticks = STEADY_TICKS.into();
            }
            stagger(world, who, HERO_STAGGER_TICKS, key);
        }
        return;
    }
    // Poise is written for one hero on the first floor, as health is.
    let is_arena = world.setup.options.mode == Mode::Arena;
    let wear = base_of(if is_arena { ARENA_LEVEL } else { world.state.depth(world.setup) }, damage);
    let toughness = Pressure::of(world.setup, world.state).health_percent;
    let wear = percent_of(wear, (100 - i32::from(defence.steadiness)) * 100 / toughness);
    let is_broken = |it: &mut Monster| wear_down(it, content.monster(it.kind), blow.tier, wear);
    if world.state.update_creature(who, is_broken) == Some(true) {
        stagger(world, who, CREATURE_STAGGER_TICKS, key);
    }
}

/// Wears down poise, and says whether the creature staggers.
fn wear_down(creature: &mut Monster, row: &MonsterRow, tier: HitTier, damage: i32) -> bool {
    if creature.steady_ticks > 0 {
        return false;
    }
    let wear = percent_of(damage, tier.row().poise_percent).min(u16::MAX.into()) as u16;
    creature.shaken = creature.shaken.saturating_add(wear);
    // A party's heavy blows would cancel half of a boss's moves.
    let is_interrupted =
        tier == HitTier::Heavy && row.rank != Rank::Boss && creature.action.is(ActionKind::WindUp);
    is_interrupted || creature.shaken >= row.poise
}

/// Knocks someone off balance for at least so many ticks, ending whatever they were doing.
pub(crate) fn stagger(world: &mut World, who: Who, ticks: u16, key: u32) {
    let reeling = |before: Action| {
        let left = before.length.saturating_sub(before.ticks);
        let is_longer = before.is(ActionKind::Stagger) && left > ticks;
        if is_longer { before } else { Action::new(ActionKind::Stagger, ticks) }
    };
    if !is_up(world.state, who) {
        return;
    }
    if let Who::Hero(seat) = who {
        let hero = &mut world.state.heroes[seat.index()];
        hero.action = reeling(hero.action);
    }
    world.state.update_creature(who, |creature| {
        halt(creature, reeling(creature.action));
        (creature.shaken, creature.steady_ticks) = (0, STEADY_TICKS);
    });
    world.events.push(event_about(world.state, EventKind::Stagger, who, key));
}

/// Ends the reeling of someone whose stun has been lifted.
pub(crate) fn come_round(state: &mut State, who: Who) {
    let cut_short = |action: &mut Action| {
        if action.is(ActionKind::Stagger) {
            action.length = action.length.min(action.ticks.saturating_add(1));
        }
    };
    match who {
        Who::Hero(seat) => cut_short(&mut state.heroes[seat.index()].action),
        _ => _ = state.update_creature(who, |creature| cut_short(&mut creature.action)),
    }
}

pub(super) fn halt(creature: &mut Monster, action: Action) {
    (creature.action, creature.stride, creature.heading) = (action, Vec2::ZERO, creature.facing);
}
