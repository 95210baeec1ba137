//! Doing a list of effects.

use super::targets::{for_each_target, radius_of};
use super::{Source, Team, body_of, deeds, health_of, nearest};
use crate::rules::{World, draft};
use crate::{
    Actor, Content, Deed, Effect, Effects, Element, Event, EventKind, Fx, MOST_CHAIN_JUMPS, Target,
    Test, Vec3, Who,
};

/// Lists that set each other off stop this deep, so that no loop of triggers is endless.
const MOST_NESTING: u8 = 6;

/// Does each effect of a list, in order.
#[inline]
pub(crate) fn perform(world: &mut World, source: &Source, list: Effects) {
    if list != Effects::NONE && source.nesting < MOST_NESTING {
        perform_list(world, &Source { nesting: source.nesting + 1, ..source.part(list.0) }, list);
    }
}

fn perform_list(world: &mut World, source: &Source, list: Effects) {
    let effects = world.setup.content.effects(list);
    show_area(world, source, effects);
    for (effect, number) in effects.iter().zip(0_u8..) {
        let source = source.part(number);
        for_each_target(world, &source, effect.on, |world, target, pos| {
            if source.chance(effect.percent.into(), target)
                && effect.when.is_none_or(|test| passes(world, target, test))
                && draft::afford_effect(world, &source, target)
            {
                let source = source.part(Actor::from(target).0);
                show_reach(world, &source, effect, target);
                deeds::carry_out(world, &source, target, pos, &effect.deed);
            }
        });
    }
}

fn passes(world: &World, who: Who, test: Test) -> bool {
    let stacks_of = |status| world.state.conditions.find(who, status).map_or(0, |it| it.stacks);
    let against_share = |percent: u8| {
        let (health, full) = health_of(world.state, who);
        (i64::from(health) * 100).cmp(&(i64::from(full) * i64::from(percent)))
    };
    match test {
        Test::Has { status, stacks } => stacks_of(status) >= stacks,
        Test::Lacks(status) => stacks_of(status) == 0,
        Test::Below(percent) => against_share(percent).is_lt(),
        Test::Above(percent) => against_share(percent).is_gt(),
    }
}

/// Does a list at one body, and then at each next one on its side that is near and not yet reached.
pub(super) fn chain(
    world: &mut World,
    source: &Source,
    first: Who,
    jumps: u8,
    reach: Fx,
    each: Effects,
) {
    let mut reached = [Who::Nobody; MOST_CHAIN_JUMPS as usize + 1];
    let (mut next, mut from) = (body_of(world, first).map(|body| (first, body)), source.eye);
    let side = Team::with(world, source.who, first);
    for link in 0..=jumps.min(MOST_CHAIN_JUMPS) {
        let Some((who, body)) = next else { return };
        reached[usize::from(link)] = who;
        let source = Source { other: who, ..source.part(link).at(body.pos) };
        show_line(world, &source, from, body.chest(), element_of_list(&world.setup.content, each));
        perform(world, &source, each);
        from = body.chest();
        next = nearest(world, side, body.pos, reach, |who, _| !reached.contains(&who));
    }
}

/// Reports the first area that a list covers, unless that is a zone's, which is seen already.
fn show_area(world: &mut World, source: &Source, effects: &[Effect]) {
    let is_pulse = source.is_echo && source.radius > Fx::ZERO;
    let mut areas = effects.iter().filter_map(|it| Some((radius_of(world, source, it.on)?, it)));
    if let Some((radius, effect)) = areas.find(|&(radius, _)| radius >= Fx::ONE && !is_pulse) {
        show_burst(
            world,
            source,
            source.pos,
            radius,
            element_of(&world.setup.content, &effect.deed),
        );
    }
}

/// Reports the line to a target who was picked out from afar.
fn show_reach(world: &mut World, source: &Source, effect: &Effect, target: Who) {
    if matches!(effect.on, Target::Nearest { .. } | Target::Sighted(_))
        && !matches!(effect.deed, Deed::Chain { .. })
        && let Some(body) = body_of(world, target)
    {
        let element = element_of(&world.setup.content, &effect.deed);
        show_line(world, source, source.eye, body.chest(), element);
    }
}

pub(crate) fn show_burst(
    world: &mut World,
    source: &Source,
    pos: Vec3,
    radius: Fx,
    element: Element,
) {
    let event = Event::new(EventKind::Burst, source.who, source.key, pos);
    let amount = ((i64::from(radius.to_bits()) * 100) >> 16) as i32;
    world.events.push(Event { row: element as u16, amount, ..event });
}

pub(crate) fn show_line(
    world: &mut World,
    source: &Source,
    from: Vec3,
    to: Vec3,
    element: Element,
) {
    let event = Event::new(EventKind::Tracer, source.who, source.key, to);
    world.events.push(Event { from, row: element as u16, amount: 1, ..event });
}

/// What a deed looks like.
fn element_of(content: &Content, deed: &Deed) -> Element {
    match *deed {
        Deed::Damage { element, .. } => element,
        Deed::Inflict { status, .. } => content.status(status).element,
        Deed::Zone(laying) => content.zone(laying.kind).element,
        Deed::All(list) => element_of_list(content, list),
        _ => Element::Physical,
    }
}

fn element_of_list(content: &Content, list: Effects) -> Element {
    content.effects(list).first().map(|it| element_of(content, &it.deed)).unwrap_or_default()
}
