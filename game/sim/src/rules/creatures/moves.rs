//! A move from its wind-up to its recovery.

use super::{Camp, placing, style_of};
use crate::rules::World;
use crate::rules::combat::{self, Source};
use crate::rules::damage::stagger;
use crate::{
    Action, ActionKind, Ailment, Angle, Content, Effects, EventKind, Fx, GRAVITY, Hero, MAX_SPEED,
    Monster, MoveDelivery, Shape, Vec2, Vec3, Who, hastened, mix, stats_of,
};

/// How long a charger reels after running into a wall.
const CRASH_TICKS: u16 = 75;

/// Starts the wind-up of the move at a place.
pub(crate) fn begin<C: Camp>(world: &mut World, monster: &mut Monster, place: u8) {
    (monster.chosen, monster.attacks) = (place, monster.attacks.wrapping_add(1));
    let chosen = monster.current_move(&world.setup.content);
    let ([ticks, ..], tier) = (chosen.ticks(), chosen.attack().map(|attack| attack.tier));
    (monster.action, monster.stride) = (Action::new(ActionKind::WindUp, ticks), Vec2::ZERO);
    C::report(world, EventKind::WindUp, monster, |event| {
        (event.amount, event.tier) = (ticks.into(), tier.unwrap_or_default());
    });
}

/// Puts its move's circle on a quarry at this offset. One that goes there itself stops just short.
#[inline]
pub(super) fn mark(monster: &mut Monster, content: &Content, offset: Vec2) {
    let chosen = monster.current_move(content);
    let short = match chosen.delivery() {
        MoveDelivery::Direct | MoveDelivery::Burst { .. } => return,
        MoveDelivery::Lob => Fx::ZERO,
        MoveDelivery::Leap | MoveDelivery::Burrow => {
            content.monster(monster.kind).radius + Hero::RADIUS
        }
    };
    let steps = (offset.capped(chosen.far).length() - short) / Monster::MARK_STEP;
    monster.mark = steps.round().saturating_to_num();
}

/// How many ticks of a wind-up the aim holds for, so that the blow can be dodged. Projectiles can
/// be dodged in flight, so their aim holds last.
#[inline]
pub(super) fn held_ticks(shape: Option<Shape>, windup_ticks: u16) -> u16 {
    windup_ticks / if matches!(shape, Some(Shape::Volley { .. })) { 8 } else { 2 }
}

/// Early in a wind-up the aim follows the quarry, and a swinger keeps closing in. Then both hold.
#[inline]
pub(crate) fn take_aim<C: Camp>(world: &mut World, row: usize) {
    let content = &world.setup.content;
    let (quarry, is_rooted) = (C::quarry(content, world.state, row), is_rooted::<C>(world, row));
    C::update(world.state, row, |monster| {
        let shape = monster.current_move(content).attack().map(|attack| attack.shape);
        let Action { ticks, length, .. } = monster.action;
        (monster.heading, monster.stride) = (monster.facing, Vec2::ZERO);
        let is_tracking = ticks <= length - held_ticks(shape, length);
        let Some(quarry) = quarry.filter(|_| is_tracking) else { return };
        let offset = (quarry.body.pos - monster.pos).xy();
        monster.heading = Angle::of(offset);
        match shape {
            Some(Shape::Cone { reach, .. }) if !offset.within(reach * 3 / 4) && !is_rooted => {
                monster.stride = monster.facing.direction() * content.monster(monster.kind).speed;
            }
            Some(Shape::Circle { .. }) => mark(monster, content, offset),
            _ => {}
        }
    });
}

#[inline]
fn is_rooted<C: Camp>(world: &World, row: usize) -> bool {
    let who = C::who(C::get(world.state, row).id);
    world.state.conditions.ailments(&world.setup.content, who).has(Ailment::Rooted)
}

/// Ends a wind-up. One that has been rooted since it began cannot travel, and trips.
pub(crate) fn strike<C: Camp>(world: &mut World, row: usize) {
    let (content, mut monster) = (&world.setup.content, C::get(world.state, row));
    let chosen = monster.current_move(content);
    if chosen.travels() && is_rooted::<C>(world, row) {
        return stagger(world, C::who(monster.id), CRASH_TICKS, monster.attacks.into());
    }
    let [_, ticks, _] = chosen.ticks();
    monster.action = Action::new(ActionKind::Strike, ticks);
    let is_on_its_way = chosen.travels() && set_off::<C>(world, &mut monster);
    C::update(world.state, row, |stored| *stored = monster);
    announce::<C>(world, &monster);
    if !is_on_its_way {
        release::<C>(world, row);
        take_effect::<C>(world, row);
    }
}

/// Starts a charge or a leap, and says so, or else burrows.
fn set_off<C: Camp>(world: &mut World, monster: &mut Monster) -> bool {
    let (content, ticks) = (&world.setup.content, i32::from(monster.action.length));
    let length = match (
        monster.attack(content).map(|it| it.shape),
        monster.current_move(content).delivery(),
    ) {
        (Some(Shape::Charge { length, .. }), _) => length,
        (_, MoveDelivery::Leap) => {
            monster.vel.z = (GRAVITY * ticks / 2).min(MAX_SPEED);
            monster.marked_distance()
        }
        _ => {
            let way = monster.facing.direction() * monster.marked_distance();
            if let Some(spot) = placing::spot_from(world, monster.kind, monster.pos, way) {
                placing::blink::<C>(world, monster, spot);
                monster.mark = 0;
            }
            return false;
        }
    };
    monster.stride = monster.facing.direction() * (length / ticks).min(MAX_SPEED);
    monster.vel = monster.stride.with_z(monster.vel.z);
    true
}

fn announce<C: Camp>(world: &mut World, monster: &Monster) {
    match monster.current_move(&world.setup.content).attack() {
        Some(attack) => C::report(world, EventKind::Strike, monster, |it| it.tier = attack.tier),
        None => C::report(world, EventKind::Cast, monster, |it| it.amount = monster.chosen.into()),
    }
}

/// Runs a tick of a strike that lasts: a charge, a leap or a burst.
#[inline]
pub(crate) fn follow_through<C: Camp>(world: &mut World, row: usize) {
    let monster = C::get(world.state, row);
    let chosen = monster.current_move(&world.setup.content);
    match (chosen.attack().map(|attack| attack.shape), chosen.delivery()) {
        (Some(Shape::Charge { .. }), _) => charge::<C>(world, row),
        (_, MoveDelivery::Burst { shots, sweep }) => fire_again::<C>(world, row, shots, sweep),
        _ => {}
    }
}

/// A charge goes on until it meets a foe, or a wall takes half its speed.
fn charge<C: Camp>(world: &mut World, row: usize) {
    let monster = C::get(world.state, row);
    if release::<C>(world, row) {
        // A parry has staggered it already.
        if C::get(world.state, row).action.is(ActionKind::Strike) {
            finish::<C>(world, row);
        }
    } else if !monster.vel.xy().within(monster.stride.length() / 2) {
        C::update(world.state, row, |monster| monster.vel = monster.stride.with_z(monster.vel.z));
    } else {
        stagger(world, C::who(monster.id), CRASH_TICKS, monster.attacks.into());
    }
}

fn fire_again<C: Camp>(world: &mut World, row: usize, shots: u8, sweep: Angle) {
    let Action { ticks, length, .. } = C::get(world.state, row).action;
    let gap = (length / u16::from(shots.max(1))).max(1);
    if !ticks.is_multiple_of(gap) || ticks / gap >= u16::from(shots) {
        return;
    }
    let monster = C::update(world.state, row, |monster| {
        monster.attacks = monster.attacks.wrapping_add(1);
        monster.facing = monster.facing + sweep;
        monster.heading = monster.facing;
        *monster
    });
    announce::<C>(world, &monster);
    release::<C>(world, row);
}

/// Ends a strike: lands what has travelled, and goes on to the next move of a chain or recovers.
pub(crate) fn finish<C: Camp>(world: &mut World, row: usize) {
    let content = &world.setup.content;
    let chosen = C::get(world.state, row).current_move(content);
    let is_leap = chosen.delivery() == MoveDelivery::Leap;
    if is_leap {
        C::update(world.state, row, |monster| (monster.mark, monster.vel) = (0, Vec3::ZERO));
        release::<C>(world, row);
    }
    if chosen.travels() && chosen.delivery() != MoveDelivery::Burrow {
        take_effect::<C>(world, row);
    }
    let mut monster = C::get(world.state, row);
    if !monster.action.is(ActionKind::Strike) {
        return;
    }
    // Up to half as long again, so that a pack does not strike in unison.
    let cooldown = style_of(content, world.state, &monster).cooldown_ticks;
    let extra = mix(monster.id.0.into(), monster.attacks.into()) % u64::from(cooldown / 2 + 1);
    let haste = stats_of(world.setup, world.state, C::who(monster.id)).attack_speed;
    monster.cooldown_ticks = hastened(cooldown + extra as u16, haste);
    if let Some(next) = chosen.then {
        begin::<C>(world, &mut monster, next);
    } else {
        let [.., ticks] = chosen.ticks();
        (monster.action, monster.stride) = (Action::new(ActionKind::Recover, ticks), Vec2::ZERO);
    }
    C::update(world.state, row, |stored| *stored = monster);
}

/// Lets its attack go, along its facing and at the height of its quarry. Says whether it met anyone.
fn release<C: Camp>(world: &mut World, row: usize) -> bool {
    let (content, monster) = (&world.setup.content, C::get(world.state, row));
    let Some(attack) = monster.attack(content) else { return false };
    let source = source_of::<C>(world, row);
    combat::strike(world, &source, &attack)
}

/// Does the effects of its move, from where a lob lands or else from its own feet.
fn take_effect<C: Camp>(world: &mut World, row: usize) {
    let monster = C::get(world.state, row);
    let chosen = monster.current_move(&world.setup.content);
    if chosen.effects == Effects::NONE {
        return;
    }
    let mut source = source_of::<C>(world, row);
    if chosen.delivery().is_placed() {
        let way = monster.facing.direction() * monster.marked_distance();
        let spot = monster.pos + way.with_z(Fx::ONE);
        if world.level.span_under(spot).is_some() {
            source = source.at(world.level.grounded(spot));
        }
    }
    combat::perform(world, &source, chosen.effects);
}

fn source_of<C: Camp>(world: &World, row: usize) -> Source {
    let quarry = C::quarry(&world.setup.content, world.state, row);
    let own = Source::of(world, C::who(C::get(world.state, row).id));
    Source { pitch: 0, ..own }.at_other(world, quarry.map_or(Who::Nobody, |quarry| quarry.who))
}
