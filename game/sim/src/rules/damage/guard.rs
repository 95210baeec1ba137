//! Guards, parries and shields.

use super::{Blow, stagger};
use crate::math::percent_of;
use crate::rules::combat::{base_of, set_off};
use crate::rules::heroes::spend;
use crate::rules::{World, creatures};
use crate::{ActionKind, Ailment, Angle, EventKind, HitTier, Moment, Seat, Shape, Who};

/// A guard raised no more than this many ticks ago parries.
pub const PARRY_TICKS: u16 = 10;
/// Nothing touches a hero for this many ticks of a roll.
pub const ROLL_SAFE_TICKS: u16 = 20;
/// A guard covers this far to each side.
const GUARD_HALF_ANGLE: Angle = Angle::degrees(75);
const STAMINA_PER_DAMAGE: i32 = 14;
/// However hard the blow, a fresh guard holds against it.
const MOST_STAMINA_PER_BLOW: i32 = 600;
const PARRIED_TICKS: u16 = 70;
const PARRIED_HERO_TICKS: u16 = 40;

/// What gets past a victim's guard.
pub(super) struct Past {
    pub damage: i32,
    pub is_guarded: bool,
    /// Whether it is enough to knock a hero off balance.
    pub reels: bool,
}

/// Meets a blow with whatever guard its victim has up. `None` if it is parried.
pub(super) fn meet(world: &mut World, victim: Who, blow: &Blow, damage: i32) -> Option<Past> {
    let open = Past { damage, is_guarded: false, reels: blow.tier == HitTier::Heavy };
    match victim {
        Who::Hero(seat) if is_guarding(world, seat, blow) => guard(world, seat, blow, damage),
        Who::Monster(id) => {
            let (row, key) = (world.state.monsters.row_of(id)?, blow.source.key);
            let damage = creatures::soften(world, row, blow.from, key, damage, blow.can_be_guarded);
            Some(Past { damage, ..open })
        }
        _ => Some(open),
    }
}

fn is_guarding(world: &World, seat: Seat, blow: &Blow) -> bool {
    let hero = world.state.hero(seat);
    blow.can_be_guarded
        && hero.action.is(ActionKind::Block)
        && Angle::of((blow.from - hero.pos).xy()).gap_to(hero.yaw) <= GUARD_HALF_ANGLE
}

/// Whether someone is a hero in the middle of a swing, whom a parry would throw off balance.
fn is_swinging(world: &World, who: Who) -> bool {
    let Who::Hero(seat) = who else { return false };
    let hero = world.state.hero(seat);
    let shape = world.setup.content.weapon(hero.weapon).attack.shape;
    hero.action.is(ActionKind::Strike)
        && matches!(shape, Shape::Cone { .. })
        && !hero.ailments.has(Ailment::Unstoppable)
}

fn guard(world: &mut World, seat: Seat, blow: &Blow, damage: i32) -> Option<Past> {
    let (who, by, key) = (Who::Hero(seat), blow.source.who, blow.source.key);
    let hero = &mut world.state.heroes[seat.index()];
    if hero.action.ticks < PARRY_TICKS {
        blow.report(world, EventKind::Parry, who, key, damage);
        if world.state.creature(by).is_some_and(|it| it.action.is(ActionKind::Strike)) {
            stagger(world, by, PARRIED_TICKS, key);
        } else if is_swinging(world, by) {
            stagger(world, by, PARRIED_HERO_TICKS, key);
        }
        set_off(world, who, &blow.happening(Moment::Parry, by));
        return None;
    }
    let own_percent = i32::from(world.setup.content.class(hero.class).block_percent);
    let stopped = percent_of(damage, (own_percent + i32::from(hero.stats.block)).min(100));
    let cost = base_of(hero.growth.level, damage).saturating_mul(STAMINA_PER_DAMAGE);
    let cost = cost.clamp(0, MOST_STAMINA_PER_BLOW) as u16;
    let reels = cost > hero.stamina;
    spend(hero, cost.min(hero.stamina));
    blow.report(world, EventKind::Block, who, key, stopped);
    set_off(world, who, &blow.happening(Moment::Block, by));
    let past = Past { damage: damage - stopped, is_guarded: true, reels };
    // What the guard set off may have come back and downed its bearer.
    world.state.hero(seat).is_standing().then_some(past)
}
