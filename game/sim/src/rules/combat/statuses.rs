//! Giving statuses, running them and ending them.

use super::stats::lasting_traits;
use super::{
    Source, body_of, event_about, health_of, is_up, perform, raised, rouse, run_seconds, stats_of,
};
use crate::math::percent_of;
use crate::rules::{World, damage};
use crate::{
    Ailment, Ailments, Condition, Conditions, Content, Effects, Event, EventKind, Origin, State,
    StatusKind, Vec2, Who,
};

/// Nothing stuns or roots a hero for longer than this at a time.
const LONGEST_HOLD_TICKS: u16 = 90;
/// Rows that creatures may not fill, so that heroes can always be given a status.
const HERO_HEADROOM: usize = 192;

/// Runs every status for a tick, and whatever else happens to people by the second.
pub(crate) fn run_statuses(world: &mut World) {
    let content = &world.setup.content;
    world.state.conditions.grow_older();
    let pulses = |it: &Condition| {
        let row = content.status(it.kind);
        row.pulse != Effects::NONE
            && it.age_ticks > 0
            && it.age_ticks.is_multiple_of(row.period_ticks)
    };
    let mut place = Default::default();
    while let Some(due) = world.state.conditions.next_after(place, |it| it.ticks == 0 || pulses(it))
    {
        place = due.place();
        let row = content.status(due.kind);
        if due.ticks == 0 {
            remove_statuses(content, world.state, due.bearer.who(), |kind| kind == due.kind);
        }
        if pulses(&due) {
            act(world, &due, row.pulse, 0);
        }
        if due.ticks == 0 {
            act(world, &due, row.on_end, 0);
        }
    }

    run_seconds(world);
}

/// Gives someone a status, or more stacks of it and the longer of the two times.
pub(crate) fn inflict(
    world: &mut World,
    source: &Source,
    who: Who,
    kind: StatusKind,
    ticks: u16,
    stacks: u8,
) {
    let row = world.setup.content.status(kind);
    let before = world.state.conditions.find(who, kind);
    // A hold must run out before it is given again, or two attackers could keep it on for ever.
    let is_held_already = holds(row.ailments) && before.is_some();
    if !is_up(world.state, who) || is_held_already || is_immune(world, who, kind) {
        return;
    }
    if !row.helps {
        rouse(world, source, who);
    }
    let (ticks, old) = (lasting(world, source, who, kind, ticks), before.unwrap_or_default());
    let ward = percent_of(health_of(world.state, who).1, row.absorbs_percent.into());
    let condition = Condition {
        bearer: who.into(),
        cause: source.cause(),
        key: source.key,
        ward: percent_of(ward, source.percent.into()).max(old.ward),
        kind,
        ticks: ticks.max(old.ticks),
        length: ticks.max(old.ticks),
        age_ticks: old.age_ticks,
        stacks: old.stacks.saturating_add(stacks).min(row.most_stacks),
    };
    if !store(&mut world.state.conditions, condition) {
        return;
    }
    if before.is_none() {
        take_hold(world, &condition);
    }
    if condition.stacks == row.most_stacks && old.stacks < row.most_stacks {
        act(world, &Condition { stacks: 1, ..condition }, row.on_full, source.nesting);
    }
}

/// Ends those of someone's statuses that `is_ended` picks, with none of their effects.
pub(crate) fn remove_statuses(
    content: &Content,
    state: &mut State,
    who: Who,
    is_ended: impl Fn(StatusKind) -> bool,
) {
    let is_stunned = |state: &State| state.conditions.ailments(content, who).has(Ailment::Stunned);
    let rows = state.conditions.rows_of(who);
    let was_stunned = !rows.is_empty() && is_stunned(state);
    for row in rows.rev() {
        if is_ended(state.conditions.get(row).kind) {
            state.conditions.remove(row);
        }
    }
    if was_stunned && !is_stunned(state) {
        damage::come_round(state, who);
    }
}

/// Lets someone's wards take what they can of some damage, and returns the rest.
pub(crate) fn absorb(world: &mut World, who: Who, mut damage: i32) -> i32 {
    let conditions = &mut world.state.conditions;
    for row in conditions.rows_of(who).rev() {
        let (ward, taken) = (conditions.get(row).ward, conditions.get(row).ward.min(damage));
        if taken > 0 {
            damage -= taken;
            conditions.update(row, |condition| condition.ward -= taken);
            if taken == ward {
                conditions.remove(row);
            }
        }
    }
    damage
}

/// The source of a status's effects, if its bearer is still here.
pub(super) fn source_of(world: &World, condition: &Condition, nesting: u8) -> Option<Source> {
    let (bearer, helps) =
        (condition.bearer.who(), world.setup.content.status(condition.kind).helps);
    body_of(world, bearer)?;
    let given = Source::of(world, bearer).caused_by(condition.cause);
    let (who, other) = if helps { (bearer, Who::Nobody) } else { (given.who, bearer) };
    let percent = given.percent.saturating_mul(condition.stacks.into());
    // A hero whom a skill sets whirling is still using that skill, and hits like it.
    let is_echo = !helps || given.origin != Origin::Skill;
    Some(Source { who, other, key: condition.key, percent, is_echo, nesting, ..given })
}

fn act(world: &mut World, condition: &Condition, effects: Effects, nesting: u8) {
    if effects != Effects::NONE
        && is_up(world.state, condition.bearer.who())
        && let Some(source) = source_of(world, condition, nesting)
    {
        perform(world, &source.part(condition.age_ticks), effects);
    }
}

fn holds(ailments: Ailments) -> bool {
    ailments.has(Ailment::Stunned) || ailments.has(Ailment::Rooted)
}

fn is_immune(world: &World, who: Who, kind: StatusKind) -> bool {
    let (content, state) = (&world.setup.content, &*world.state);
    let passing = state.conditions.of(who).map(|it| &content.status(it.kind).traits);
    let is_unstoppable = || state.conditions.ailments(content, who).has(Ailment::Unstoppable);
    lasting_traits(world.setup, state, who).chain(passing).any(|it| it.immune.contains(&kind))
        || (holds(content.status(kind).ailments) && is_unstoppable())
}

/// How long a status lasts, for its giver's stats and rank and its bearer's tenacity.
fn lasting(world: &World, source: &Source, who: Who, kind: StatusKind, ticks: u16) -> u16 {
    let (row, stats) =
        (world.setup.content.status(kind), |who| stats_of(world.setup, world.state, who));
    let by_rank = if source.is_echo { 0 } else { source.percent.saturating_sub(100) / 2 };
    let mut ticks =
        raised(ticks.into(), stats(source.who).duration.saturating_add_unsigned(by_rank));
    if !row.helps {
        ticks = raised(ticks, stats(who).tenacity.saturating_neg());
    }
    let is_held_hero = holds(row.ailments) && matches!(who, Who::Hero(_));
    ticks.clamp(1, if is_held_hero { LONGEST_HOLD_TICKS } else { u16::MAX }.into()) as u16
}

fn store(conditions: &mut Conditions, condition: Condition) -> bool {
    let who = condition.bearer.who();
    if let Some(row) = conditions.row_of(who, condition.kind) {
        conditions.set(row, condition);
        return true;
    }
    let has_room = conditions.len() < Conditions::CAPACITY - HERO_HEADROOM;
    (has_room || matches!(who, Who::Hero(_))) && conditions.insert(condition)
}

/// Reports a new status, and stops its bearer at once if it is a hold.
fn take_hold(world: &mut World, condition: &Condition) {
    let (who, ailments) =
        (condition.bearer.who(), world.setup.content.status(condition.kind).ailments);
    let event = event_about(world.state, EventKind::Afflict, who, condition.key);
    world.events.push(Event { row: condition.kind.0, by: condition.cause.by.who(), ..event });
    if ailments.has(Ailment::Stunned) {
        damage::stagger(world, who, condition.ticks, condition.key);
    } else if ailments.has(Ailment::Rooted) {
        world.state.update_creature(who, |creature| creature.stride = Vec2::ZERO);
    }
}
